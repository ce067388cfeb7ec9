"""The experiments' automatic metrics for a study's own replies, beside what people made of those replies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from statistics import mean
from typing import Any

from agents.memory.working import LABELS, Label
from agents.memory_store import read_log
from agents.models import Reply
from agents.schema import Language
from evalsite.experiments import metrics
from evalsite.experiments.base import BadExperiment
from evalsite.experiments.bootstrap import MIN_CLUSTERS, interval_text, rank_correlation
from evalsite.experiments.journal import Journal, Record, run_in
from evalsite.experiments.report import Report, Table
from evalsite.results.tables import participants_of, ratings
from evalsite.results.tables.base import Row, select
from evalsite.studies.models import Chat, Study

RATERS = {"participants": "participants", "third_parties": "third parties"}
METRICS = {"words": "Words", "dist_1": "Dist-1", "dist_2": "Dist-2"}
METRICS |= {label: label.capitalize() for label in LABELS} | {"c_score_avg": "C.Score.AVG"}
_CHAT = "message__conversation__chat__"
_PERSON = f"{_CHAT}step__session__participant"


@dataclass
class Passage:
    """A reply, a conversation's replies, or all of an agent's."""

    participant: str
    agent: str
    texts: list[str] = field(default_factory=list)
    labels: list[list[Label]] = field(default_factory=list)

    def measure(self, language: Language) -> dict[str, Any]:
        words = mean(len(metrics.words_only(text, language)) for text in self.texts)
        return {"words": float(words)} | metrics.of_replies(self.texts, self.labels, language)


def automatic_metrics(
    study: Study, out: Path | None = None, *, include_pilot: bool = False, nli_model: str | None = None, seed: int = 0
) -> Report:
    """Writes the NLI judgments and the report to `out`. Judgments that are there already are not made again."""
    spec, replies = study.current_protocol().spec, _replies(study, include_pilot)
    if not replies or not spec.agents:
        cure = "" if include_pilot else " Those of pilots count only with --include-pilot."
        raise BadExperiment(f"The study {study.slug} has no replies of its own agents to measure.{cure}")
    judge = metrics.judge_config(spec.config(next(iter(spec.agents))), nli_model)

    def run(journal: Journal) -> Report:
        log_of = lru_cache(maxsize=1)(read_log)

        # Without the agent's name or the reply's text, which stay in the database.
        def predict(reply: Row) -> Record:
            facts = metrics.facts_to_judge(reply["facts"], log_of(reply["memory"])[: reply["memory_size"]])
            return {"labels": metrics.judge(journal.models(judge), reply["text"], facts)}

        for reply, record in zip(replies.values(), journal.each("judged", replies, predict), strict=True):
            reply["labels"] = record["labels"]
        return _report(_figures(study, list(replies.values()), include_pilot, spec.language, seed))

    return run_in(out, {"experiment": "metrics", "study": study.slug, "nli_model": judge.nli_model}, run)


def _replies(study: Study, include_pilot: bool) -> dict[str, Row]:
    """By id. Line-ups are left out, since nobody rates them."""
    people = participants_of(study, include_pilot=include_pilot).filter(rater__exclusion="")
    replies = Reply.objects.filter(
        status=Reply.Status.DONE, **{f"{_PERSON}__in": people, f"{_CHAT}role": Chat.Role.PARTNER}
    )
    rows = select(
        replies.order_by("message__conversation__memory", "pk"),
        f"{_PERSON}__",
        item="public_id",
        conversation="message__conversation__public_id",
        agent="message__conversation__version__agent__name",
        memory="message__conversation__memory",
        **{name: name for name in ("text", "facts", "memory_size")},
    )
    return {row["item"]: row for row in rows}


def _passages(replies: Sequence[Row], key: str) -> dict[str, Passage]:
    passages: dict[str, Passage] = {}
    for reply in replies:
        passage = passages.setdefault(reply[key], Passage(reply["participant"], reply["agent"]))
        passage.texts.append(reply["text"])
        passage.labels.append(reply["labels"])
    return passages


def _scores(study: Study, include_pilot: bool) -> Iterator[tuple[str, Row]]:
    """With who gave each. Third parties may have rated copies in any study, and a copy keeps its source's id."""
    others = Study.objects.filter(pools__isnull=False).exclude(pk=study.pk).distinct().order_by("pk")
    for each in (study, *others):
        for row in ratings.TABLE.fetch(participants_of(each, include_pilot=include_pilot)):
            if row["score"] is not None and not row["excluded"] and (include_pilot or not row["pilot"]):
                yield "third_parties" if row["step"] is None else "participants", row


def _figures(study: Study, replies: list[Row], include_pilot: bool, language: Language, seed: int) -> dict[str, Any]:
    agents: dict[str, Any] = {
        name: passage.measure(language) | {"scores": {raters: {} for raters in RATERS}}
        for name, passage in sorted(_passages(replies, "agent").items())
    }
    levels = {"reply": _passages(replies, "item"), "conversation": _passages(replies, "conversation")}
    scores: dict[tuple[str, str, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for raters, row in _scores(study, include_pilot):
        for level in (level for level, passages in levels.items() if row["item"] in passages):
            scores[raters, row["question"], level][row["item"]].append(row["score"])
    correlations = []
    for (raters, question, level), by_item in sorted(scores.items()):
        rated = [(levels[level][item], given) for item, given in by_item.items()]
        for name, own in agents.items():
            given = [score for passage, its in rated if passage.agent == name for score in its]
            found = {"n": len(given), "mean": float(mean(given)) if given else None}
            own["scores"][raters].setdefault(question, {})[level] = found
        correlations.append(
            {"raters": raters, "question": question, "level": level} | _correlate(rated, language, seed)
        )
    people = study.participants
    pilots = 0 if include_pilot else people.filter(pilot=True).count()
    excluded = people.filter(pilot__in=[False, include_pilot]).exclude(rater__exclusion="").count()
    return {"agents": agents, "correlations": correlations, "left_out": {"pilots": pilots, "excluded": excluded}}


def _correlate(rated: list[tuple[Passage, list[int]]], language: Language, seed: int) -> dict[str, Any]:
    """An item counts once, with its mean score. Those of one participant's chats are drawn together."""
    rows = [(passage.participant, passage.measure(language), mean(given)) for passage, given in rated]
    found = {
        key: rank_correlation([(who, own[key], score) for who, own, score in rows if own[key] is not None], seed)
        for key in METRICS
    }
    return {"items": len(rows), "participants": len({who for who, _own, _score in rows}), "metrics": found}


def _report(figures: dict[str, Any]) -> Report:
    agents, correlations = figures["agents"], figures["correlations"]
    names = [f"{each['question']} ({RATERS[each['raters']]}, each {each['level']})" for each in correlations]
    rows = [
        [label, *(own[key] for own in agents.values())] for key, label in ({"replies": "Replies"} | METRICS).items()
    ]
    for name, each in zip(names, correlations, strict=True):
        means = (own["scores"][each["raters"]][each["question"]][each["level"]]["mean"] for own in agents.values())
        rows.append([name, *means])
    tables = [Table("Automatic metrics, and mean scores.", ["", *agents], rows), *map(_table, names, correlations)]
    notes = [f"Participants left out: {count} ({why})." for why, count in figures["left_out"].items() if count]
    if not correlations:
        notes.append("No reply or conversation has a score yet, so there is no correlation.")
    if any(each["participants"] < MIN_CLUSTERS for each in correlations):
        notes.append(f"An interval needs the chats of {MIN_CLUSTERS} participants.")
    return Report(figures, tables, notes)


def _table(name: str, found: dict[str, Any]) -> Table:
    rows = [[METRICS[key], own["n"], own["rho"], interval_text(own["ci"])] for key, own in found["metrics"].items()]
    title = f"Correlation with {name}. Participants: {found['participants']:,}."
    return Table(title, ["Metric", "Items", "Spearman's rho", "95% interval"], rows)
