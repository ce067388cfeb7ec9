import random
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from agents.lib.schema import Schema, Text, raise_problems
from agents.lib.schema import gettext_noop as _
from annotations.questions.conditions import Condition, When
from annotations.questions.conditions import one_or_more as one_or_more

Value = float | str
Given = Value | list[str]  # an answer as a rater gives it


@dataclass(frozen=True)
class Option:
    value: Value
    label: str


@dataclass(frozen=True)
class Answer:
    """An answer as it is stored and exported."""

    score: float | None = None  # an int if it is whole
    text: str = ""

    @property
    def value(self) -> Value:
        return self.text if self.score is None else self.score


TYPES: dict[str, type["Question"]] = {}


class Question(Schema):
    """A subclass with a `key` is that type of question, and its fields are its keys in the study file.

    Its page is `templates/questions/KEY.html`.
    """

    key: ClassVar[str]
    has_parts: ClassVar[bool] = False  # which are answered in its place

    type: str = Field(
        title=_("Type of question"),
        description=_(
            "How it is answered. If you give none, it is a choice when it has options, and otherwise a scale."
        ),
    )
    text: Text = Field(title=_("Wording"), description=_("The question as participants read it."))
    title: Text | None = Field(
        None, title=_("Short title"), description=_("A word or two, shown in place of the wording under each reply.")
    )
    required: bool = Field(True, title=_("Required"), description=_("Participants must answer it to go on."))
    expect: Annotated[list[Text], BeforeValidator(one_or_more)] | None = Field(
        None, title=_("Expected answers"), description=_("With these, the question is an attention check.")
    )
    when: When = Field(
        {},
        exclude_if=lambda when: not when,
        title=_("Only when"),
        description=_("It is asked only if all these earlier questions have these answers."),
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "key" in vars(cls):
            TYPES[cls.key] = cls

    @model_validator(mode="wrap")
    @classmethod
    def _expects_its_own_answers(cls, data: Any, validate: Any) -> Any:
        question = validate(data)
        for value in question.expect or []:
            if question.read(value) is None:
                raise_problems([(("expect",), f"`{value}` is not one of its answers.")])
        return question

    def choices(self) -> list[Option] | None:
        raise NotImplementedError

    def read(self, value: object) -> Answer | None:
        """The answer that `value` stands for, or None if this question has no such answer."""
        raise NotImplementedError

    @property
    def is_shuffled(self) -> bool:
        """Whether its parts, or else its options, come in a random order."""
        return getattr(self, "shuffle", False)

    def texts(self) -> list[str]:
        """All of its wording that a participant reads."""
        texts = [self.text, self.title, *(option.label for option in self.choices() or [])]
        return [text for text in (*texts, *(part.text for part in self.parts("").values())) if text]

    def score_range(self) -> tuple[float, float] | None:
        """The lowest and the highest answer, if its answers are quantities."""
        return None

    def parts(self, name: str) -> dict[str, "Question"]:
        """The questions that are answered in its place, if it is asked as `name`."""
        return {}

    def total(self, name: str, answers: Mapping[str, Answer]) -> Answer | None:
        """Its own answer, from those to its parts."""
        return None

    def meets(self, condition: Condition, answer: Answer | None) -> bool:
        """No answer meets no condition."""
        if condition.any_of:
            return self.matches(answer, condition.any_of)
        return answer is not None and answer.score is not None and condition.includes(answer.score)

    def given(self, answer: Answer) -> Given:
        return answer.value

    def matches(self, answer: Answer | None, expected: Sequence[str]) -> bool:
        """Whether it is any of `expected`."""
        found = (self.read(value) for value in expected)
        return answer is not None and any(each and _plain(each) == _plain(answer) for each in found)

    def is_enough(self, answer: Answer) -> bool:
        """Whether a stored answer lets the participant go on."""
        return True

    def example(self, rng: random.Random, sentence: str) -> Value:
        """An answer for a simulated participant."""
        return rng.choice(self.choices() or []).value


def _plain(answer: Answer) -> str:
    return unicodedata.normalize("NFKC", str(answer.value)).strip().casefold()


def plain_number(number: float) -> float:
    """3.0 is 3, wherever it is shown or exported."""
    return int(number) if number == int(number) else number


def whole_number(value: object) -> int | None:
    """3, 3.0, "3" and "３" are all 3. True is not."""
    text = unicodedata.normalize("NFKC", str(value)).strip() if isinstance(value, int | float | str) else ""
    match = re.fullmatch(r"(-?[0-9]{1,9})(\.0*)?", text)
    return int(match[1]) if match else None
