import random
import re
import unicodedata
from decimal import Decimal
from typing import Self

from pydantic import Field, model_validator

from agents.lib.schema import gettext_noop as _
from agents.lib.schema import raise_problems
from annotations.questions.base import Answer, Question, plain_number

LIMIT = 10**12  # with three decimals, as many digits as a float holds
_SIGNS = str.maketrans("\N{MINUS SIGN}\N{ARABIC DECIMAL SEPARATOR}", "-.")
_NUMBER = re.compile(r"[-+]?([0-9]{1,13}([.,][0-9]{0,20})?|[.,][0-9]{1,20})")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")


class Number(Question):
    """A number that is typed in."""

    key = "number"

    min: float | None = Field(
        None, ge=-LIMIT, le=LIMIT, title=_("Lowest number"), description=_("A lower answer is refused.")
    )
    max: float | None = Field(
        None, ge=-LIMIT, le=LIMIT, title=_("Highest number"), description=_("A higher answer is refused.")
    )
    decimals: int = Field(
        0, ge=0, le=3, title=_("Decimal places"), description=_("How many an answer may have. 0 takes whole numbers.")
    )

    @model_validator(mode="after")
    def _check_range(self) -> Self:
        low, high = self.score_range()
        if low >= high:
            raise_problems([(("max",), "this has to be above `min`.")])
        raise_problems(
            ((key,), f"this has more decimal places than an answer may have. Raise `decimals` from {self.decimals}.")
            for key, end in (("min", low), ("max", high))
            if round(end, self.decimals) != end
        )
        return self

    def score_range(self) -> tuple[float, float]:
        return plain_number(-LIMIT if self.min is None else self.min), plain_number(
            LIMIT if self.max is None else self.max
        )

    def choices(self) -> None:
        return None

    def read(self, value: object) -> Answer | None:
        """`２，５` is 2.5. `1,000` and `1.000` are one in some countries and a thousand in others, and are refused."""
        text = unicodedata.normalize("NFKC", str(value)).strip().translate(_SIGNS)
        text = "".join(str(unicodedata.decimal(each, each)) for each in text)  # the digits of any script
        is_ambiguous = _THOUSANDS.fullmatch(text) and ("," in text or self.decimals < 3)
        if is_ambiguous or not _NUMBER.fullmatch(text):
            return None
        number, (low, high) = Decimal(text.replace(",", ".")), self.score_range()
        if number != round(number, self.decimals) or not low <= float(number) <= high:
            return None
        return Answer(score=plain_number(float(number)))

    def example(self, rng: random.Random, sentence: str) -> float:
        low, high = self.score_range()
        if self.min is None:
            low = 0 if high > 0 else high - 100
        if self.max is None:
            high = min(low + 100, LIMIT)
        return plain_number(round(rng.uniform(low, high), self.decimals))
