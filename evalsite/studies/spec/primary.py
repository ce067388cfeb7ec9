from collections.abc import Collection, Iterator, Mapping
from typing import Annotated

from pydantic import Field, field_validator

from agents.lib.schema import Problem, Schema, Text, Whole, unknown
from agents.lib.schema import gettext_noop as _
from annotations.questions.choice import Side
from evalsite.studies.spec import course

Pair = tuple[Text, Text]


class Primary(Schema):
    """The one test that a study is run for. With two agents, the contrast goes without saying."""

    question: Text = Field(title=_("Question"), description=_("The question whose answers the primary test compares."))
    contrast: Pair | dict[Text, Pair] | None = Field(
        None,
        title=_("Contrast"),
        description=_("Two agents, or a factor with two of its levels. A study of two agents needs none."),
    )
    sessions: list[Annotated[Whole, Field(ge=1)]] | None = Field(
        None, min_length=1, title=_("Sessions"), description=_("The sessions that the test uses. All if left out.")
    )
    margin: float | None = Field(
        None,
        gt=0,
        title=_("Margin"),
        description=_("The largest difference that does not matter. It makes the test one of equivalence."),
    )

    @field_validator("contrast", mode="before")
    @classmethod
    def _is_two_names(cls, contrast: object) -> object:
        if isinstance(contrast, dict):
            if len(contrast) != 1 or not all(map(_is_pair, contrast.values())):
                raise ValueError("write one factor and two of its levels, such as `{tone: [warm, plain]}`.")
        elif contrast is not None and not _is_pair(contrast):
            raise ValueError("write two different agents, such as `[new, baseline]`.")
        return contrast

    @field_validator("sessions", mode="before")
    @classmethod
    def _one_is_a_list(cls, numbers: object) -> object:
        return [numbers] if isinstance(numbers, str | int) else numbers

    @field_validator("sessions")
    @classmethod
    def _in_order(cls, numbers: list[int] | None) -> list[int] | None:
        return numbers and sorted(set(numbers))

    @property
    def factor(self) -> str | None:
        """If the contrast is between two of a factor's levels."""
        return next(iter(self.contrast)) if isinstance(self.contrast, dict) else None

    @property
    def pair(self) -> tuple[str, str] | None:
        """The two agents, or the two levels of `factor`."""
        return next(iter(self.contrast.values())) if isinstance(self.contrast, dict) else self.contrast

    def factor_problems(self, factors: Mapping[str, Collection[str]]) -> Iterator[Problem]:
        """`factors` has each factor's levels."""
        if not (self.factor and self.pair):
            return
        if self.factor not in factors:
            yield ("contrast", self.factor), unknown("factor", self.factor, factors)
            return
        for level in self.pair:
            if level not in factors[self.factor]:
                yield ("contrast", self.factor), unknown("level", level, factors[self.factor])

    def problems(self, study: course.Course) -> Iterator[Problem]:
        if self.question not in (tested := study.comparable_questions()):
            yield ("question",), unknown("scale, slider or side question", self.question, tested)
            return
        if self.margin and self.margin >= (widest := widest_difference(study, self.question)):
            yield ("margin",), f"no difference on `{self.question}` can be over {widest:g}. Write a smaller margin."
        # The sessions of third parties' items are not known yet.
        if self.sessions and not course.is_for_third_parties(study, self.question):
            asked = course.outcome_sessions(study, self.question)
            if lacking := [number for number in self.sessions if number not in asked]:
                cure = f"Choose from: {', '.join(map(str, asked))}." if asked else "Ask it again after a chat."
                yield ("sessions",), f"`{self.question}` is not asked after a chat in session {lacking[0]}. {cure}"


def _is_pair(names: object) -> bool:
    return isinstance(names, list | tuple) and len(names) == 2 and names[0] != names[1] and all(names)


def widest_difference(study: course.Course, question: str) -> float:
    """Between two means or two accuracies, or of a win rate from a half."""
    asked = study.known_questions().get(question)
    if asked and (ends := asked.score_range()):
        return ends[1] - ends[0]
    return 0.5 if isinstance(asked, Side) else 1
