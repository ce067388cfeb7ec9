import random

from pydantic import Field

from agents.lib.schema import gettext_noop as _
from agents.lib.text import count_words, lengthen
from annotations.questions.base import Answer, Question


class FreeText(Question):
    key = "text"

    min_words: int = Field(
        0, ge=0, le=500, title=_("Least words"), description=_("A shorter answer is not enough to go on.")
    )

    def choices(self) -> None:
        return None

    def read(self, value: object) -> Answer | None:
        return Answer(text=value) if isinstance(value, str) else None

    def is_enough(self, answer: Answer) -> bool:
        return count_words(answer.text) >= self.min_words

    def example(self, rng: random.Random, sentence: str) -> str:
        return lengthen(sentence, self.min_words)
