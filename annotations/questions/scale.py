from typing import Self

from pydantic import Field, model_validator

from agents.lib.schema import Text, Whole, raise_problems
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import Answer, Option, Question, whole_number

MAX_POINTS = 101


class Scale(Question):
    """Whole numbers from the first of `scale` to the second, each a button."""

    key = "scale"

    scale: tuple[Whole, Whole] = Field(title=_("Scale"), description=_("The lowest point and the highest."))
    labels: dict[Whole, Text] = Field(
        {}, title=_("Labels of the points"), description=_("Words for some of the points, such as the two ends.")
    )

    @model_validator(mode="after")
    def _check_range(self) -> Self:
        low, high = self.scale
        if not 2 <= high - low + 1 <= MAX_POINTS or max(-low, high) > 10**6:
            raise_problems([(("scale",), f"write the lowest point and then the highest, 2 to {MAX_POINTS} points.")])
        raise_problems(
            (("labels", str(point)), f"{point} is not on the scale from {low} to {high}.")
            for point in self.labels
            if not low <= point <= high
        )
        return self

    def score_range(self) -> tuple[float, float] | None:
        return self.scale

    def choices(self) -> list[Option]:
        return [Option(point, self.labels.get(point, "")) for point in range(self.scale[0], self.scale[1] + 1)]

    def read(self, value: object) -> Answer | None:
        score = whole_number(value)
        return Answer(score=score) if score is not None and self.scale[0] <= score <= self.scale[1] else None


class Slider(Scale):
    """A scale that is shown as a slider, with no value until it is touched."""

    key = "slider"

    scale: tuple[Whole, Whole] = Field((0, 100), title=_("Scale"), description=_("The lowest point and the highest."))
