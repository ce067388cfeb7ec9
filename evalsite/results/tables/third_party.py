"""What raters said about the items of a pool."""

from collections.abc import Iterator
from typing import Any

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Left

from annotations.models import Assignment, Item, Judgment
from annotations.questions.base import whole_number
from evalsite.results.tables import base
from evalsite.results.tables.base import Participants, Row, Table, select

_NOT_COUNTED = {
    "expired": "their lease ran out",
    "skipped": "skipped",
    "returned": "others rated it while they were excluded",
}
_CARRIED = (
    "participant",
    "session",
    "conversation",
    "turn",
    "agent",
    "agent_version",
    "persona_id",
    "scenario",
    "flags",
)
RATER = "The pseudonymous id of the person who judged."
EXCLUSION = "Why the row does not count: the rater's exclusion, or an item that was skipped, withheld or reassigned."


def _with_item(rows: Any, assignment: str, **columns: Any) -> Iterator[Row]:
    for row in select(
        rows,
        f"{assignment}rater__participant__",
        item=f"{assignment}item__name",
        kind=f"{assignment}item__kind",
        pool=Left(f"{assignment}pool__key", 8),
        details=f"{assignment}item__details",
        withheld=f"{assignment}item__withheld",
        status=f"{assignment}status",
        sides=f"{assignment}order",
        **columns,
    ):
        details, carried = row["details"], {name: row["details"].get(name) for name in _CARRIED}
        numbers = {
            name: number
            for name in ("session", "turn", "agent_version")
            if (number := whole_number(carried[name])) is not None
        }
        reason = row["excluded"] or _NOT_COUNTED.get(row["status"], "")
        reason = reason or (
            "withheld" if row["withheld"] else "excluded in its file" if details.get("excluded") else ""
        )
        marks = {
            "excluded": reason,
            "exclusion": reason,
            "pilot": row["pilot"] or bool(details.get("pilot")),
        }
        shown = [details["agents"][side] for side in row["sides"]]
        yield row | carried | numbers | marks | {"rater": row["participant"], "shown": shown}


def _answer(question: str, column: str) -> Subquery:
    return Subquery(Judgment.objects.filter(form=OuterRef("form"), question=question).values(column))


def _judgments(participants: Participants, **columns: Any) -> Iterator[Row]:
    """Each with `is_side`: whether it is a choice between the item's sides."""
    judgments = Judgment.objects.filter(
        form__rater__participant__in=participants, form__assignment__role=Assignment.Role.ITEM
    )
    same = {name: name for name in ("question", "score", "text", "seconds", "answered_at")}
    ordered = judgments.order_by("form__rater", "form", "question")
    for row in _with_item(ordered, "form__assignment__", asked="form__asked", **same, **columns):
        yield row | {"is_side": dict(row["asked"])[row["question"]]["type"] == "position"}


def ratings(participants: Participants) -> Iterator[Row]:
    return (row | {"step": None, "order": None} for row in _judgments(participants) if not row["is_side"])


def identifications(participants: Participants) -> Iterator[Row]:
    for row in _judgments(participants, confidence=_answer("confidence", "score")):
        if row["is_side"] and row["kind"] == Item.Kind.MATCH:
            target = row["sides"].index(row["details"]["target"]) + 1
            yield row | {
                "decoys": [name for position, name in enumerate(row["shown"], start=1) if position != target],
                "target_position": target,
                "chosen_position": row["score"],
                "correct": row["score"] == target,
                "lineup": len(row["sides"]),
                "conversations": None,
            }


def _comparisons(participants: Participants) -> Iterator[Row]:
    for row in _judgments(participants, reason=_answer("reason", "text")):
        if row["is_side"] and row["kind"] != Item.Kind.MATCH:
            chosen = row["sides"][row["score"] - 1] if row["score"] <= 2 else None
            agents = row["details"]["agents"]
            yield row | {
                "agent_a": agents[0],
                "agent_b": agents[1],
                "choice": "tie" if chosen is None else "ab"[chosen],
                "winner": None if chosen is None else agents[chosen],
                "shown_first": "ab"[row["sides"][0]],
            }


def _assignments(participants: Participants) -> Iterator[Row]:
    same = {name: name for name in ("role", "started_at", "finished_at", "seconds", "is_right", "skip_reason")}
    rows = Assignment.objects.filter(rater__participant__in=participants).order_by("rater", "pk")
    return _with_item(rows, "", rater_session="batch", **same)


COMPARISONS = Table(
    "comparisons",
    "One row for each choice between two replies or two conversations.",
    {
        "rater": RATER,
        "item": "The pair's id in its file; or its two replies' or conversations' ids, joined with `|`.",
        "question": "The question's name.",
        "agent_a": "The agent of the pair's side a.",
        "agent_b": "The agent of its side b.",
        "choice": "`a`, `b` or `tie`, whichever way round they were shown.",
        "winner": "The agent that was chosen; empty for a tie.",
        "shown_first": "`a` or `b`: the side that stood on the left, or on top.",
        "reason": "The answer to the question `reason`.",
        "seconds": "From when the item was shown to this answer.",
        "participant": "The person who chatted, if both sides are theirs.",
        "session": base.SESSION,
        "scenario": base.SCENARIO,
        "exclusion": EXCLUSION,
    },
    _comparisons,
    added_columns={"conversation": "The conversation, if both sides are from one.", "pool": base.POOL},
)

ASSIGNMENTS = Table(
    "assignments",
    "One row for each item that a third party was given, in that order, checks included.",
    {
        "rater": RATER,
        "rater_session": "The rater's own session, from 1.",
        "item": "The item's id.",
        "agent": "Its agent; empty for a pair.",
        "shown": "The agents of its sides in the order shown, joined with `|`.",
        "role": "`item`, `practice`, `qualification` or `gold`. Only answers about an `item` are in other tables.",
        "status": "`open`, `done`, `skipped`, `expired` or `returned` (done by a rater who was then excluded).",
        "is_right": "For a check, 1 if it was answered as its key says.",
        "skip_reason": "Why they skipped it.",
        "started_at": "When it was shown.",
        "finished_at": "When they went on.",
        "seconds": "The time between those two.",
        "exclusion": EXCLUSION,
    },
    _assignments,
)
