"""The passages that raters and judges have marked."""

from collections.abc import Iterator

from annotations.items import marking
from annotations.items.blackout import REDACTED
from annotations.models import Pool
from annotations.questions.choice import SIDES
from annotations.questions.spans import Spans, marks_of
from evalsite.results.tables import third_party
from evalsite.results.tables.base import Participants, Row, Table
from evalsite.results.tables.items import judges
from evalsite.results.tables.items.base import ITEM, ItemTable

_MARK = {
    **ITEM,
    "question": "The question's name.",
    "side": "For a pair, the side that holds the passage, `a` or `b`, whichever way round they were shown.",
    "message": "Its message's place in the conversation, from 1; empty if it is in the reply or fact that is rated.",
    "speaker": "Who wrote that message: `participant` or `agent`.",
    "start": "Where it begins in that text, in Unicode code points from 0, before any Markdown is rendered.",
    "end": "Where it ends: in Python, the passage is `message[start:end]`.",
    "label": "What it was marked as.",
    "text": "The passage, with any Markdown inside it.",
    "position": "Where it begins if all the item's texts that can be marked are laid end to end.",
    "length": "The length of all those texts.",
    "exclusion": third_party.EXCLUSION,
}


def _marks(answer: Row) -> Iterator[Row]:
    parts = marking.parts(answer["content"], answer["side_order"])
    length = sum(len(part.text) for part in parts.values())
    for mark in marks_of(answer["text"]):
        part = parts[mark.part]
        yield answer | {
            "side": None if part.side is None else SIDES[part.side],
            "message": part.message,
            "speaker": part.speaker,
            "start": mark.start,
            "end": mark.end,
            "label": mark.label,
            "text": REDACTED if part.text == REDACTED else part.text[mark.start : mark.end],
            "position": part.position + mark.start,
            "length": length,
        }


def _of_people(participants: Participants) -> Iterator[Row]:
    return (mark for answer in third_party.marked(participants) for mark in _marks(answer))


def _of_judges(pool: Pool) -> Iterator[Row]:
    for answer, kind in judges.answers(pool):
        if kind == Spans.key and answer["text"]:
            yield from _marks(answer)


OF_PEOPLE = Table(
    "spans",
    "One row for each passage that a rater marked. In `ratings`, the question's score is the number of marks, even 0.",
    {"rater": third_party.RATER, **_MARK},
    _of_people,
)

OF_JUDGES = ItemTable(
    "model_spans",
    "One row for each passage that a judge quoted, like `spans`.",
    {**judges.JUDGE, **_MARK, "shown_first": "For a pair, which is judged in both orders: the side that came first."},
    of_pool=_of_judges,
)
