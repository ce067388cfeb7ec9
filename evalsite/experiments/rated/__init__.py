"""The automatic metrics of a study's own replies, beside what people made of those replies."""

from collections.abc import Mapping, Sequence

from agents.config import AgentConfig
from evalsite.experiments import metrics
from evalsite.experiments.journal import Journal, Record
from evalsite.experiments.rated import figures, tables
from evalsite.experiments.rated.replies import Reply, Row
from evalsite.experiments.report import Report


def report(
    journal: Journal,
    judge: AgentConfig,
    replies: Sequence[Reply],
    ratings: Mapping[str, Sequence[Row]],
    left_out: Mapping[str, int],
    seed: int,
) -> Report:
    """`ratings` has the rows of each study, by its slug."""

    def predict(reply: Reply) -> Record:
        """Without the agent's name or any text, which stay in the database."""
        return {"labels": metrics.judge(journal.models(judge), reply.text, reply.facts)}

    readable = [reply for reply in replies if not reply.is_blacked_out]
    records = journal.each("judged", {reply.item: reply for reply in readable if reply.facts}, predict)
    labels = {record["id"]: record["labels"] for record in records}
    found = figures.of_study(readable, labels, ratings, judge.language, seed)
    found["left_out"] = {**left_out, "blacked-out replies": len(replies) - len(readable)}
    return Report(found, tables.tables(found), tables.notes(found))
