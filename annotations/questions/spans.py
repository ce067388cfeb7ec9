import random
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field, StrictInt, TypeAdapter, field_validator
from pydantic.json_schema import SkipJsonSchema

from agents.lib.schema import Text
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import Answer, Option, Question

NOTHING = "none"  # the answer of someone who has looked, and found nothing to mark
MAX_MARKS = 50


@dataclass(frozen=True, order=True)
class Mark:
    part: str  # which text of the item, as the rater was shown it
    start: StrictInt  # in code points of that text as it is stored, so before any Markdown is rendered
    end: StrictInt
    label: str


_MARKS = TypeAdapter(list[Mark])


class Spans(Question):
    """Passages of an item, each marked with one of `options`. They are stored as JSON, with no word of the item."""

    key = "spans"

    options: list[Text] = Field(
        min_length=1, max_length=20, title=_("Labels"), description=_("What a passage can be marked as.")
    )
    # Of each text that can be marked. It is filled in for each item, as that is given out.
    lengths: SkipJsonSchema[dict[str, int]] = Field({}, exclude_if=lambda lengths: not lengths)

    @field_validator("options")
    @classmethod
    def _are_labels(cls, options: list[str]) -> list[str]:
        options = [" ".join(option.split()) for option in options]
        if len(set(options)) < len(options):
            raise ValueError("two options are the same. Remove one.")
        if any("|" in option for option in options):
            raise ValueError("a label cannot have `|` in it.")
        return options

    def choices(self) -> list[Option]:
        return [Option(option, option) for option in self.options]

    def read(self, value: object) -> Answer | None:
        if value == NOTHING:
            return as_answer([])
        try:
            marks = _MARKS.validate_json(value) if isinstance(value, str) else _MARKS.validate_python(value)
        except ValueError:
            return None
        return as_answer(marks) if len(marks) <= MAX_MARKS and all(map(self._fits, marks)) else None

    def _fits(self, mark: Mark) -> bool:
        return mark.label in self.options and 0 <= mark.start < mark.end <= self.lengths.get(mark.part, 0)

    def given(self, answer: Answer) -> str:
        return answer.text if marks_of(answer.text) else NOTHING

    def example(self, rng: random.Random, sentence: str) -> str:
        if not self.lengths or rng.random() < 0.5:
            return NOTHING
        part = rng.choice(sorted(self.lengths))
        start, end = sorted(rng.sample(range(self.lengths[part] + 1), 2))
        return as_answer([Mark(part, start, end, rng.choice(self.options))]).text


def as_answer(marks: Iterable[Mark]) -> Answer:
    """Each mark once and in one order, so that the same marks are the same answer."""
    return Answer(text=_MARKS.dump_json(sorted(set(marks))).decode())


def marks_of(stored: str) -> list[Mark]:
    return _MARKS.validate_json(stored)
