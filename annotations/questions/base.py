import random
import re
import unicodedata
from dataclasses import dataclass

from agents.schema import Schema, Text

Value = int | str


@dataclass(frozen=True)
class Option:
    value: Value
    label: str


@dataclass(frozen=True)
class Answer:
    """An answer as it is stored and exported."""

    score: int | None = None
    text: str = ""

    @property
    def value(self) -> Value:
        return self.text if self.score is None else self.score


class Question(Schema):
    """A type's fields are its keys in the study file. Its page is `templates/questions/TYPE.html`."""

    type: str
    text: Text
    title: Text | None = None  # a word or two, shown in place of the text under each reply
    required: bool = True

    def choices(self) -> list[Option] | None:
        raise NotImplementedError

    def read(self, value: object) -> Answer | None:
        """The answer that `value` stands for, or None if this question has no such answer."""
        raise NotImplementedError

    def is_enough(self, answer: Answer) -> bool:
        """Whether a stored answer lets the participant go on."""
        return True

    def example(self, rng: random.Random, sentence: str) -> Value:
        """An answer for a simulated participant."""
        return rng.choice(self.choices() or []).value


def whole_number(value: object) -> int | None:
    """3, 3.0, "3" and "３" are all 3. True is not."""
    text = unicodedata.normalize("NFKC", str(value)).strip() if isinstance(value, int | float | str) else ""
    match = re.fullmatch(r"(-?[0-9]{1,9})(\.0*)?", text)
    return int(match[1]) if match else None
