from pydantic import Field, field_validator

from agents.lib.schema import Text, fold
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import Answer, Option, Question, whole_number
from annotations.questions.conditions import Condition

SIDES = "abcdef"


class Choice(Question):
    """One of `options`, stored as its text."""

    key = "choice"

    options: list[Text] = Field(
        min_length=2, max_length=100, title=_("Options"), description=_("The answers to choose from.")
    )
    shuffle: bool = Field(
        False,
        exclude_if=lambda shuffle: not shuffle,
        title=_("Shuffle the options"),
        description=_("Each participant gets the options in a random order."),
    )

    @field_validator("options")
    @classmethod
    def _are_distinct(cls, options: list[str]) -> list[str]:
        if len(set(options)) < len(options):
            raise ValueError("two options are the same. Remove one.")
        # A browser sends line breaks back changed, and the answer would match no option.
        return [" ".join(option.splitlines()) for option in options]

    def choices(self) -> list[Option]:
        return [Option(option, option) for option in self.options]

    def read(self, value: object) -> Answer | None:
        return Answer(text=value) if isinstance(value, str) and value in self.options else None


class Labels(Choice):
    """Any number of `options`, stored in their order and joined with `|`."""

    key = "labels"

    @field_validator("options")
    @classmethod
    def _can_be_joined(cls, options: list[str]) -> list[str]:
        if any("|" in option for option in options):
            raise ValueError("a label cannot have `|` in it.")
        return options

    def read(self, value: object) -> Answer | None:
        chosen = value.split("|") if isinstance(value, str) else value
        if not isinstance(chosen, list) or not all(label in self.options for label in chosen):
            return None
        return Answer(text="|".join(option for option in self.options if option in chosen))

    def meets(self, condition: Condition, answer: Answer | None) -> bool:
        """Whether any of the condition's labels is among those chosen."""
        return answer is not None and any(label in (condition.any_of or []) for label in self.given(answer))

    def given(self, answer: Answer) -> list[str]:
        return answer.text.split("|")


class Side(Question):
    """Which of an item's sides? Each rater is asked it as a `Position`, and an answer key gives it as a letter."""

    key = "side"

    ties: bool = Field(False, title=_("Allow ties"), description=_("Adds the answer “About the same”."))

    def choices(self) -> list[Option]:
        return [Option(name, name) for name in ("a", "b", *(["tie"] if self.ties else []))]

    def read(self, value: object) -> Answer | None:
        name = str(fold(value))
        return Answer(text=name) if name in [*SIDES, *(["tie"] if self.ties else [])] else None


class Position(Question):
    """One of several things on show, stored as its position from 1. Steps ask it; a study file cannot."""

    options: list[str]

    def choices(self) -> list[Option]:
        return [Option(position, label) for position, label in enumerate(self.options, start=1)]

    def read(self, value: object) -> Answer | None:
        position = whole_number(value)
        return Answer(score=position) if position and 1 <= position <= len(self.options) else None

    def meets(self, condition: Condition, answer: Answer | None) -> bool:
        """A condition names a side by the letter under which it is shown."""
        if answer is None:
            return False
        shown = self.options[int(answer.value) - 1].lower()
        return (shown if shown in list(SIDES) else "tie") in map(fold, condition.any_of or [])
