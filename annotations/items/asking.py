"""A step's questions as they are put about one item, to a rater or to a judge."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from annotations.items import marking
from annotations.questions import with_parts
from annotations.questions.base import Question
from annotations.questions.choice import SIDES, Position, Side
from annotations.questions.spans import Spans

Questions = Mapping[str, Question]


class Subject(NamedTuple):
    """What a form's question is, and which of a conversation's replies it is about."""

    question: str
    reply: int | None

    @property
    def name(self) -> str:
        """In the form. The number stands first, so that a grid's items still follow its name."""
        return self.question if self.reply is None else f"_{self.reply}.{self.question}"


def subject(name: str) -> Subject:
    found = re.fullmatch(r"_([0-9]+)\.(.+)", name)
    return Subject(found[2], int(found[1])) if found else Subject(name, None)


def replies(content: Mapping[str, Any]) -> dict[int, int]:
    """By each reply's turn, its index in `turns`. An opening is turn 0, and is left out if it is a fixed text."""
    turns = content.get("turns", [])
    places = [index for index, turn in enumerate(turns) if turn["speaker"] == "agent"]
    numbered = enumerate(places, start=0 if places[:1] == [0] else 1)
    return {number: index for number, index in numbered if not turns[index].get("plain")}


def about(content: Mapping[str, Any], order: Sequence[int], whole: Questions, each_reply: Questions) -> Questions:
    """For someone who is shown the item's sides in that order. Those about its replies come first, as on the page."""
    found: dict[str, Question] = {}
    for reply in replies(content) if each_reply else ():
        names = {name: Subject(name, reply).name for name in with_parts(each_reply)}
        for name, question in each_reply.items():
            when = {names.get(other, other): condition for other, condition in question.when.items()}
            found[names[name]] = question.model_copy(update={"when": when})
    for name, question in whole.items():
        found[name] = as_shown(question, len(order))
        if isinstance(question, Spans):
            lengths = {key: len(part.text) for key, part in marking.parts(content, order).items()}
            found[name] = question.model_copy(update={"lengths": lengths})
    return found


def as_shown(question: Question, sides: int) -> Question:
    """A choice between sides is asked by position."""
    if not isinstance(question, Side):
        return question
    options = [*SIDES[:sides].upper(), *([_("About the same")] if question.ties else [])]
    return Position(
        type="position", text=question.text, required=question.required, when=question.when, options=options
    )
