"""The analysis of a study, of an export or of any table of ratings."""

from collections.abc import Mapping, Sequence

from agents.lib.refusals import Invalid
from annotations.files.ratings.answers import Answers, parse_scale
from annotations.files.results import Told
from annotations.stats.plan import Standardize
from evalsite.operations import Progress, unwatched
from evalsite.operations.primary import Stated, stated_plan
from evalsite.operations.sources import Named, find_source
from evalsite.results.report import Report


def told(
    columns: Mapping[str, str], scale: Sequence[str], missing: Sequence[str] | None, judges: Sequence[str]
) -> Told:
    try:
        return Told(columns, Answers(parse_scale(scale), missing), tuple(judges))
    except ValueError as error:
        raise Invalid("invalid_scale", f"--scale: {error}.") from None


def analyze(
    named: Named,
    *,
    include_pilot: bool = False,
    z_scores: Standardize | None = None,
    encoding: str | None = None,
    reading: Told | None = None,
    stated: Stated | None = None,
    progress: Progress = unwatched,
) -> Report:
    """`encoding`, `reading` and `stated` say of a user's own table what a study knows of itself."""
    progress("Analyzing", 0, 2)
    source = find_source(named, include_pilot=include_pilot, encoding=encoding, told=reading)
    progress("Analyzing", 1, 2)
    report = source.report(
        include_pilot=include_pilot, z_scores=z_scores, stated=stated_plan(source, stated or Stated())
    )
    progress("Analyzing", 2, 2)
    return report
