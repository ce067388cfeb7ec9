"""The experiments' automatic metrics for a stored study."""

from pathlib import Path

from evalsite.experiments import metrics, rated
from evalsite.experiments.errors import BadExperiment
from evalsite.experiments.journal import run_in
from evalsite.experiments.rated.replies import Row, read_replies
from evalsite.experiments.report import Report
from evalsite.results.tables import TABLES, participants_of
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study


def automatic_metrics(
    study: Study, out: Path | None = None, *, include_pilot: bool = False, nli_model: str | None = None, seed: int = 0
) -> Report:
    """Writes the NLI judgments and the report to `out`. Judgments that are there already are not made again."""

    def counted(source: Study, table: str) -> list[Row]:
        return [row for row in _exported(source, table) if not row["excluded"] and (include_pilot or not row["pilot"])]

    spec = study.current_protocol().spec
    # In this order, a reply that arrives meanwhile is not read without its facts.
    replies = read_replies(*(counted(study, table) for table in ("messages", "replies", "memory")))
    if not replies or not spec.agents:
        cure = "" if include_pilot else " Those of pilots count only with --include-pilot."
        raise BadExperiment(f"The study {study.slug} has no replies of its own agents to measure.{cure}")
    # Third parties may have rated copies in any study, and a copy keeps its source's id.
    others = Study.objects.filter(pools__isnull=False).exclude(pk=study.pk).distinct().order_by("pk")
    ratings = {each.slug: counted(each, "ratings") for each in (study, *others)}
    people = _exported(study, "participants")
    left_out = {
        "pilot participants": sum(row["pilot"] and not include_pilot for row in people),
        "excluded participants": sum(row["excluded"] for row in people if include_pilot or not row["pilot"]),
    }
    judge = metrics.judge_config(spec.config(next(iter(spec.agents))), nli_model)
    settings = {"experiment": "metrics", "study": study.slug, "nli_model": judge.nli_model}
    return run_in(out, settings, lambda journal: rated.report(journal, judge, replies, ratings, left_out, seed))


def _exported(study: Study, name: str) -> list[Row]:
    """The one way in, so that the metrics know only what an export would tell."""
    table, participants = TABLES[name], participants_of(study, include_pilot=True)
    columns = list(table.columns_in(coding := Coding.of(study)))
    return [dict(zip(columns, row, strict=True)) for row in table.rows(participants, coding)]
