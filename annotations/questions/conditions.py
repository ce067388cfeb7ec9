"""`when`: the answers that a question or a step depends on."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from agents.lib.schema import Name, Schema, Text
from agents.lib.schema import gettext_noop as _


def one_or_more(value: object) -> object:
    return [str(value)] if isinstance(value, str | int) else value


class Condition(Schema):
    """What one answer has to be. A study file may give `any_of` alone, as one value or a list."""

    any_of: list[Text] | None = Field(
        None, min_length=1, max_length=200, title=_("Any of"), description=_("The answer is one of these.")
    )
    at_least: float | None = Field(None, title=_("At least"), description=_("The answer is this number or more."))
    at_most: float | None = Field(None, title=_("At most"), description=_("The answer is this number or less."))

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.any_of is None) == (self.at_least is None and self.at_most is None):
            raise ValueError("write an answer, a list of answers, or a range such as `{at_least: 18, at_most: 64}`.")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("no answer can meet this, since `at_least` is above `at_most`.")
        return self

    def includes(self, score: float) -> bool:
        is_too_low = self.at_least is not None and score < self.at_least
        is_too_high = self.at_most is not None and score > self.at_most
        return not (is_too_low or is_too_high)

    def __str__(self) -> str:
        if self.any_of:
            return f"= {' | '.join(self.any_of)}"
        ends = (("≥", self.at_least), ("≤", self.at_most))
        return ", ".join(f"{sign} {end:.15g}" for sign, end in ends if end is not None)


def _expand(value: object) -> object:
    if isinstance(value, dict | Condition):
        return value
    values = value if isinstance(value, list) or value is None else [value]
    return {"any_of": values and [str(each) if isinstance(each, int | float) else each for each in values]}


def _shorten(condition: Condition) -> list[str] | dict[str, float]:
    return condition.any_of or condition.model_dump(exclude_none=True)


When = dict[Name, Annotated[Condition, BeforeValidator(_expand), PlainSerializer(_shorten)]]


def in_symbols(when: When) -> str:
    """Such as `changed = Yes & age ≥ 65`, for reports in any language."""
    return " & ".join(f"{name} {condition}" for name, condition in when.items())
