"""What raters said about the items of a pool."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Left
from pydantic_core import from_json

from annotations.items import asking, quality
from annotations.items.drafts import CARRIED
from annotations.models import Assignment, Item, Judgment
from annotations.questions.base import whole_number
from annotations.questions.choice import SIDES
from annotations.questions.spans import Spans, marks_of
from evalsite.results.tables import answering, base
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed

_NOT_COUNTED = {
    "open": "unfinished",
    "expired": "their lease ran out",
    "skipped": "skipped",
    "returned": "others rated it while they were excluded",
}
OF_SIDES = {
    "participant_a": "The person who chatted on side a.",
    "participant_b": "The person who chatted on side b.",
    "conversation_a": "The conversation of side a.",
    "conversation_b": "The conversation of side b.",
}
_CARRIED = (*CARRIED, "agent", "flags", *OF_SIDES)
ANSWER = ("question", "score", "text", "seconds", "answered_at")
RATER = "The pseudonymous id of the person who judged."
EXCLUSION = "Why the row does not count: an exclusion, or an item that is unfinished, skipped, withheld or reassigned."


_whole_number = lru_cache(maxsize=256, typed=True)(whole_number)


@lru_cache(maxsize=1)  # the answers about one item follow each other
def _about_item(details_json: str, sides_json: str) -> Row:
    details, sides = from_json(details_json), from_json(sides_json)
    about = {name: details.get(name) for name in _CARRIED}
    for name in ("session", "turn", "agent_version"):
        if name in details and (number := _whole_number(about[name])) is not None:
            about[name] = number
    agent_a, agent_b = details["agents"] if "agents" in details and "target" not in details else (None, None)
    shown = [details["agents"][side] for side in sides]
    return about | {"details": details, "side_order": sides, "shown": shown, "agent_a": agent_a, "agent_b": agent_b}


def item_columns(item: str) -> dict[str, Any]:
    """What to select for `about_item`, of the item at that prefix."""
    return {
        "item": f"{item}name",
        "pool": Left(f"{item}pool__key", 8),
        "details": unparsed(f"{item}details"),
        "withheld": f"{item}withheld",
    }


def about_item(row: Row, own_exclusion: str | None = None) -> Row:
    """The row, with where its item came from. Its `side_order` comes as JSON."""
    row |= _about_item(row["details"], row["side_order"])
    details = row["details"]
    of_item = "withheld" if row["withheld"] else "excluded in its file" if details.get("excluded") else ""
    row["excluded"] = row["exclusion"] = own_exclusion or of_item
    row["pilot"] = 1 if details.get("pilot") else row["pilot"]
    return row


def about_question(row: Row, kind: str) -> Row:
    """A reply of a conversation is an item of its own in the tables, and marks are counted."""
    name, turn = asking.subject(row["question"])
    if turn is not None:
        row |= {"question": name, "turn": turn, "conversation": row["conversation"] or row["item"]}
        row["item"] = f"{row['item']}/{turn}"
    if kind == Spans.key and row["text"]:
        labels = [mark.label for mark in marks_of(row["text"])]
        row |= {"score": len(labels), "text": sorted(set(labels))}
    return row


def chosen_side(row: Row) -> Row:
    """The columns for a choice between a pair's sides, from the position in its `score`."""
    choice = quality.side_chosen(row["score"], row["side_order"]) if row["score"] else None
    return {"choice": choice, "winner": row.get(f"agent_{choice}"), "shown_first": SIDES[row["side_order"][0]]}


@lru_cache(maxsize=256)
def _types(asked_json: str) -> dict[str, str]:
    return {name: question["type"] for name, question in from_json(asked_json)}


def _with_item(rows: Any, assignment: str, *fields: str, **columns: Any) -> Iterator[Row]:
    for row in select(
        rows,
        f"{assignment}rater__participant__",
        *fields,
        status=f"{assignment}status",
        side_order=unparsed(f"{assignment}order"),
        **item_columns(f"{assignment}item__"),
        **columns,
    ):
        row["rater"] = row["participant"]
        yield about_item(row, row["excluded"] or _NOT_COUNTED.get(row["status"]))


def _answer(question: str, column: str) -> Subquery:
    return Subquery(Judgment.objects.filter(form=OuterRef("form"), question=question).values(column))


def _judgments(participants: Participants, *only: Q, of_sides: bool, **columns: Any) -> Iterator[Row]:
    """Either the choices between an item's sides, or all other answers."""
    judgments = Judgment.objects.filter(
        *only, form__rater__in=participants.values("rater"), form__assignment__role=Assignment.Role.ITEM
    )
    ordered = judgments.order_by("form__rater", "form", "question")
    rows = _with_item(ordered, "form__assignment__", *ANSWER, asked=unparsed("form__asked"), **columns)
    return (row for row in rows if (_types(row["asked"])[row["question"]] == "position") == of_sides)


def ratings(participants: Participants) -> Iterator[Row]:
    for row in _judgments(participants, of_sides=False, **answering.LOOKUPS):
        row |= {"step": None, "order": None, "baseline": 0, "shown_options": answering.shown_options(row)}
        yield about_question(row, _types(row["asked"])[row["question"]])


def identifications(participants: Participants) -> Iterator[Row]:
    matches = Q(form__assignment__item__kind=Item.Kind.MATCH)
    for row in _judgments(participants, matches, of_sides=True, confidence=_answer("confidence", "score")):
        target = row["side_order"].index(row["details"]["target"]) + 1
        yield row | {
            "decoys": [name for position, name in enumerate(row["shown"], start=1) if position != target],
            "target_position": target,
            "chosen_position": row["score"],
            "correct": row["score"] == target,
            "lineup": len(row["side_order"]),
            "conversations": None,
        }


def _comparisons(participants: Participants) -> Iterator[Row]:
    pairs = Q(form__assignment__item__kind__in=(Item.Kind.REPLY_PAIR, Item.Kind.CONVERSATION_PAIR))
    for row in _judgments(participants, pairs, of_sides=True, reason=_answer("reason", "text")):
        yield row | chosen_side(row)


def marked(participants: Participants) -> Iterator[Row]:
    """The answers to questions of the type `spans` that have any marks, each with its item's `content`."""
    may_be = Q(text__startswith="[{")
    for row in _judgments(participants, may_be, of_sides=False, content="form__item__content"):
        if _types(row["asked"])[row["question"]] == Spans.key:
            yield row


def _assignments(participants: Participants) -> Iterator[Row]:
    fields = ("role", "started_at", "finished_at", "seconds", "is_right", "skip_reason")
    rows = Assignment.objects.filter(rater__in=participants.values("rater")).order_by("rater", "pk")
    return _with_item(rows, "", *fields, rater_session="batch")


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
        "conversation": "The conversation, if both sides are from one.",
        "pool": base.POOL,
        **OF_SIDES,
    },
    _comparisons,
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
        "pool": base.POOL,
    },
    _assignments,
)
