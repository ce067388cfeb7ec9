"""Choices between two sides: the votes of a `compare` step, and then third parties' choices."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import combinations, islice

from django.db.models import F, OuterRef, Subquery

from agents.chat.transcripts import shown_at
from agents.lib.markdown import formatting
from agents.models import Reply
from annotations.models import Form, Item, Judgment
from evalsite.results.tables import base, third_party
from evalsite.results.tables.base import Participants, Row, select
from evalsite.studies.models import Chat

_OF_EACH_SIDE = {
    "position": "Where side {side} stood in the round, from 1 at the left or top.",
    "length": "The characters in side {side}'s replies.",
    "headings": "The Markdown headings in them.",
    "list_items": "The list items in them.",
    "bold": "The bold passages in them.",
}
_OF_A_ROUND = {
    "round": "The round of a `compare` step, from 1. It and the columns after it are empty for a third party.",
    "step": "That step's position in its session, from 1.",
    "sides": "How many agents answered in the round.",
    "turns": "How many replies of each side the vote is about.",
    **{f"{name}_{side}": meaning.format(side=side) for side in "ab" for name, meaning in _OF_EACH_SIDE.items()},
}
_EMPTY = dict.fromkeys([*third_party.COMPARISONS.own_columns, *_OF_A_ROUND])


@dataclass(frozen=True)
class _Side:
    agent: str
    position: int
    conversation: str
    replies: list[tuple[datetime, str]]  # each with when it was shown


def _fetch(participants: Participants) -> Iterator[Row]:
    votes = _votes(participants)
    while chunk := list(islice(votes, base.CHUNK)):
        sides = _sides([vote["step_id"] for vote in chunk])
        for vote in chunk:
            for a, b in _decided(sides[vote["step_id"]], vote["score"]):
                yield _row(vote, a, b) | {"sides": len(sides[vote["step_id"]])}
    yield from (_EMPTY | row for row in third_party.COMPARISONS.fetch(participants))


def _votes(participants: Participants) -> Iterator[Row]:
    forms = Form.objects.filter(
        rater__in=participants.values("rater"), item__kind=Item.Kind.CONVERSATION_PAIR, item__pool=None
    )
    reason = Judgment.objects.filter(form=OuterRef("form"), question="reason").values("text")
    step = "form__steps__"
    rows = select(
        Judgment.objects.filter(form__in=forms).order_by("form__rater", "form", "question"),
        "form__rater__participant__",
        *("question", "score", "seconds"),
        item="form__item__public_id",
        asked="form__asked",
        reason=Subquery(reason),
        exclusion="form__rater__exclusion",
        session=f"{step}session__number",
        step=f"{step}position",
        round=f"{step}round",
        step_id=f"{step}id",
        # A vote stands for the whole round once it is finished. Until then, more replies may come that it has not seen.
        finished_at=F(f"{step}finished_at"),
        answered_at=F("answered_at"),
    )
    return (row for row in rows if dict(row["asked"])[row["question"]]["type"] == "position")


def _sides(steps: Sequence[int]) -> dict[int, list[_Side]]:
    """By step, in the order of their agents' names."""
    chats = Chat.objects.filter(step__in=steps)
    replies = Reply.objects.filter(message__conversation__chat__in=chats).annotate(at=shown_at())
    said = defaultdict(list)
    for conversation, at, text in replies.values_list("message__conversation__public_id", "at", "text"):
        if at:
            said[conversation].append((at, text))
    found = defaultdict(list)
    columns = ("conversation__version__agent__name", "position", "conversation__public_id", "step")
    for agent, position, conversation, step in sorted(chats.values_list(*columns)):
        found[step].append(_Side(agent, position, conversation, said[conversation]))
    return found


def _decided(sides: Sequence[_Side], chosen: int) -> Iterator[tuple[_Side, _Side]]:
    """The winner with each other side, since a vote says nothing of two losers. A tie is one between all.

    The pairs come in the screen's order, since that of the names would tell a blind analyst who is who.
    """
    for a, b in sorted(combinations(sides, 2), key=lambda pair: sorted(side.position for side in pair)):
        if chosen > len(sides) or chosen in (a.position, b.position):
            yield a, b


def _row(vote: Row, a: _Side, b: _Side) -> Row:
    choice, winner = {a.position: ("a", a.agent), b.position: ("b", b.agent)}.get(vote["score"], ("tie", None))
    row = _EMPTY | vote | {"rater": vote["participant"], "choice": choice, "winner": winner}
    row["shown_first"] = "a" if a.position < b.position else "b"
    for letter, side in (("a", a), ("b", b)):
        texts = [text for at, text in side.replies if at <= (vote["finished_at"] or vote["answered_at"])]
        counts = sum(map(formatting, texts), Counter[str]())
        own = {name: counts[name] for name in ("headings", "list_items", "bold")}
        own_side = {"agent": side.agent, "position": side.position, "conversation": side.conversation}
        for name, value in (own | own_side | {"length": sum(map(len, texts))}).items():
            row[f"{name}_{letter}"] = value
        row["turns"] = len(texts)
    return row


TABLE = replace(
    third_party.COMPARISONS,
    description="One row for each choice between two replies or conversations, and for each pair that a vote decides.",
    own_columns={
        **third_party.COMPARISONS.own_columns,
        "item": "The pair's id in its file; its replies' or conversations' ids, joined with `|`; or the round's id.",
        **_OF_A_ROUND,
    },
    fetch=_fetch,
)
