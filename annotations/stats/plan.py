"""What is known about a study beyond its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Standardize = Literal["rater", "rater_and_question"]


@dataclass(frozen=True)
class Primary:
    question: str
    a: str | None  # None while a blind analysis cannot say which codes are meant
    b: str | None
    sessions: Sequence[int] | None = None
    margin: float | None = None  # which makes it a test of equivalence
    factor: str | None = None  # if `a` and `b` are two of its levels


@dataclass(frozen=True)
class Asked:
    """One question."""

    type: str = ""  # empty if unknown, and `check` for an attention check
    scale: tuple[float, float] | None = None
    options: Sequence[str] = ()
    limits: tuple[float, float] | None = None  # of a number, which may be infinite
    items: Sequence[str] = ()  # of a grid, if it is their score
    reverse: Sequence[str] = ()


@dataclass(frozen=True)
class Plan:
    primary: Primary | None = None
    z_scores: Standardize | None = None
    include_pilot: bool = False
    questions: Mapping[str, Asked] = field(default_factory=dict)
    planned: int | None = None  # participants
    refill: bool = False  # those who drop out are replaced
    judgments: tuple[int, int] | None = None  # of third parties: how many are done, and how many are planned
    is_closed: bool = False
    is_blind: bool = False

    def asked(self, question: str) -> Asked:
        return self.questions.get(question, Asked())
