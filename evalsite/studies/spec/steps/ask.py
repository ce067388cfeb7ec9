from collections.abc import Iterator

from pydantic import Field

from agents.lib.schema import Problem
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.steps.base import Names, Outline, StepSpec, unknown_names


class Ask(StepSpec):
    """A questionnaire. After a chat in the same list of steps, it is about that chat."""

    kind = "ask"
    is_questionnaire = True

    questions: Names = Field(min_length=1, title=_("Questions"), description=_("The questions of this page, by name."))
    screen: bool = Field(
        False, title=_("Screening"), description=_("An answer that is not the expected one ends the study.")
    )
    shuffle: bool = Field(
        False,
        exclude_if=lambda shuffle: not shuffle,
        title=_("Shuffle the questions"),
        description=_("Each participant gets the questions in a random order."),
    )

    @classmethod
    def expand_shorthand(cls, options: object) -> object:
        return {"questions": options} if isinstance(options, list) else options

    def question_names(self) -> list[str]:
        return self.questions

    def problems(self, study: Outline) -> Iterator[Problem]:
        known = study.known_questions()
        yield from unknown_names("question", "questions", self.questions, known)
        if self.screen and not any(name in known and known[name].expect for name in self.questions):
            yield ("screen",), "no question here has `expect`, which says who may take part."
