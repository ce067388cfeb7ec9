from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from agents.lib.schema import Name, Text, fold, raise_problems, unknown
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import Answer, Question, plain_number
from annotations.questions.conditions import one_or_more
from annotations.questions.number import Number
from annotations.questions.scale import Scale


class Grid(Scale):
    """Several items on one scale. Each item is a question of its own, and the grid's own answer is their score."""

    key = "grid"
    has_parts = True

    items: dict[Name, Text] = Field(
        min_length=2,
        max_length=100,
        title=_("Rows"),
        description=_("The rows of the grid, each with a short name and its wording."),
    )
    reverse: Annotated[list[Text], BeforeValidator(one_or_more)] = Field(
        [],
        title=_("Reversed items"),
        description=_("The items that count the other way round in the score. They are exported as answered."),
    )
    score: Annotated[Literal["mean", "sum"] | None, BeforeValidator(fold)] = Field(
        None,
        title=_("Score"),
        description=_("The mean or the sum of the items, once all are answered. It is analysed under the grid's name."),
    )
    shuffle: bool = Field(
        False, title=_("Shuffle the items"), description=_("Each participant gets the items in a random order.")
    )

    @model_validator(mode="after")
    def _check_items(self) -> Self:
        raise_problems(
            (("reverse", index), unknown("item", name, self.items))
            for index, name in enumerate(self.reverse)
            if name not in self.items
        )
        if self.reverse and not self.score:
            raise_problems([(("reverse",), "only a score reverses items. Add `score: mean` or `score: sum`.")])
        if self.expect:
            raise_problems([(("expect",), "a grid cannot be an attention check. Use a question of its own.")])
        return self

    def parts(self, name: str) -> dict[str, Question]:
        shared = {"scale": self.scale, "labels": self.labels, "required": self.required, "when": self.when}
        return {f"{name}.{item}": Scale(type="scale", text=text, **shared) for item, text in self.items.items()}

    def score_range(self) -> tuple[float, float] | None:
        if not self.score:
            return None
        factor = len(self.items) if self.score == "sum" else 1
        return self.scale[0] * factor, self.scale[1] * factor

    def total(self, name: str, answers: Mapping[str, Answer]) -> Answer | None:
        points = []
        for item in self.items:
            answer = answers.get(f"{name}.{item}")
            if answer is None or answer.score is None:
                return None
            points.append(sum(self.scale) - answer.score if item in self.reverse else answer.score)
        if not self.score:
            return None
        return Answer(score=plain_number(sum(points) if self.score == "sum" else round(sum(points) / len(points), 3)))

    def read(self, value: object) -> Answer | None:
        """A score, as a condition names it. Participants answer the items."""
        if not (ends := self.score_range()):
            return None
        decimals = 0 if self.score == "sum" else 3
        return Number(type="number", text=self.text, min=ends[0], max=ends[1], decimals=decimals).read(value)
