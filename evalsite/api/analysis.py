"""Analyzing answers, and planning how many to collect."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from agents.lib.schema import unknown
from evalsite.api.arguments import Amount, Count, Encoding, Label, Margin, Points, user_file
from evalsite.api.calls import call, open_database, watched
from evalsite.api.errors import BadInput
from evalsite.api.results import Power, Results
from evalsite.api.stored import Study
from evalsite.operations import Progress, unwatched

if TYPE_CHECKING:
    import pandas as pd

    from evalsite.operations.sources import Named

    Answers = Study | pd.DataFrame | str | os.PathLike[str]


@call
def analyze(
    source: "Answers",
    *,
    include_pilot: bool = False,
    z_scores: Literal["rater", "rater_and_question"] | bool | None = None,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    scale: Sequence[str] | None = None,
    missing: Sequence[Label] | None = None,
    judge: Label | Sequence[Label] | None = None,
    encoding: Encoding | None = None,
    primary: str | None = None,
    contrast: tuple[Label, Label] | None = None,
    sessions: Sequence[Count] | None = None,
    margin: Margin | None = None,
    planned: Count | None = None,
    progress: Progress | None = None,
) -> Results:
    """The statistics of a study or its slug, of an exported folder, or of a table as a file or a data frame.

    The arguments are the options of `evalsite analyze`. Those from `columns` to `planned` are for your own table:
    they say how to read it, which raters are model judges, and what its primary test is. `z_scores=True` standardizes
    each rater's scores.
    """
    from django.conf import settings
    from django.utils import translation

    from evalsite.operations import analyzing
    from evalsite.operations.primary import Stated

    if language not in dict(settings.LANGUAGES):
        raise BadInput(unknown("language", language, dict(settings.LANGUAGES)))
    with translation.override(language), watched(progress or unwatched) as report:
        found = analyzing.analyze(
            _named(source),
            include_pilot=include_pilot,
            z_scores="rater" if z_scores is True else z_scores or None,
            encoding=encoding,
            reading=analyzing.told(
                columns or {}, scale or (), missing, [judge] if isinstance(judge, str) else judge or ()
            ),
            stated=Stated(primary, contrast, sessions, margin, planned),
            progress=report,
        )
    return Results(found, language)


@call
def power(
    file: Path | str,
    *,
    variances: Mapping[str, Amount] | None = None,
    pilot: "Answers | None" = None,
    mean: Points | None = None,
    shares: Sequence[Amount] | None = None,
    difference: Points | None = None,
    participants: Count | None = None,
    power: Annotated[float, Field(ge=0.1, le=0.99)] = 0.8,
    drop_out: Annotated[float, Field(ge=0, le=0.9)] = 0,
    question: str | None = None,
    contrast: tuple[Label, Label] | None = None,
    sessions: Sequence[Count] | None = None,
    margin: Margin | None = None,
    repeats: Count | Sequence[Count] | None = None,
    studies: Annotated[int, Field(ge=100, le=100_000)] = 2000,
    seed: Count = 1,
    encoding: Encoding | None = None,
    curve: bool = True,
    progress: Progress | None = None,
) -> Power:
    """The participants that a study file needs for a `difference`, or the difference that `participants` detect.

    With both, it gives the power. The scores are expected to have these `variances`, or to be like a `pilot`'s. The
    arguments are the options of `evalsite power`. `curve` also finds the power of five other sizes.
    """
    from evalsite.operations import finding, planning
    from evalsite.results.planning import Asked

    open_database()
    read = finding.read_study_file(Path(file), encoding)
    asked = Asked(question, contrast, sessions, margin, [repeats] if isinstance(repeats, int) else repeats)
    expected = planning.Expected(variances, None if pilot is None else _named(pilot), mean, shares)
    wanted = planning.Wanted(participants, difference, power, drop_out, studies, seed, curve)
    with watched(progress) as report:
        found = planning.plan(read, str(file), asked, expected, wanted, report)
    return Power(found.answer, found.words, found.curve)


def _named(source: "Answers") -> "Named":
    from evalsite.operations import sources

    if isinstance(source, Study):
        return source._row()
    if isinstance(source, str) and sources.may_be_slug(source):
        open_database()
        return sources.study_or_path(source)
    return Path(source) if isinstance(source, str | os.PathLike) else user_file(source)
