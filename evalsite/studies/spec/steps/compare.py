import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import ClassVar

from pydantic import Field

from agents.lib import seeds
from agents.lib.schema import Problem
from agents.lib.schema import gettext_noop as _
from annotations.questions.choice import Side
from evalsite.studies.spec.steps.base import Names, Outline, Planned, StepSpec, unknown_names
from evalsite.studies.spec.steps.conversing import Conversing, Counts


class Compare(Conversing):
    """Each message goes to several anonymous agents at once. Then comes a vote, and a new draw for the next round."""

    kind = "compare"
    has_rounds = True
    has_sides: ClassVar[bool] = True

    sides: int = Field(2, ge=2, le=4, title=_("Sides"), description=_("How many agents answer each message."))
    turns: Counts = Field(
        (1, 1),
        title=_("Turns"),
        description=_("How many messages the participant sends in a round: one number, or the least and the most."),
    )
    rounds: Counts = Field(
        (1, 1),
        title=_("Rounds"),
        description=_("How often agents are drawn and voted on: one number, or the least and the most."),
    )
    questions: Names = Field(
        ["better"],
        min_length=1,
        title=_("Questions"),
        description=_("What is asked in each round. At least one question chooses between the sides."),
    )

    @property
    def least_rounds(self) -> int:
        return self.rounds[0]

    @property
    def most_rounds(self) -> int:
        return self.rounds[1]

    def question_names(self) -> list[str]:
        return self.questions

    def times_asked(self) -> tuple[int, int]:
        return self.rounds

    def plan(self, agents: Sequence[str]) -> list[Planned]:
        return [Planned(self, None)]

    def candidates(self, study: Outline) -> list[str]:
        return sorted(self.agents or study.agents)

    def problems(self, study: Outline) -> Iterator[Problem]:
        known = study.known_questions()
        yield from unknown_names("question", "questions", self.questions, known)
        if all(name in known and not isinstance(known[name], Side) for name in self.questions):
            yield ("questions",), "no question here chooses between the sides. Add `better`, or one with `type: side`."
        if (found := len(self.candidates(study))) < self.sides:
            yield ("sides",), f"{self.sides} sides need as many agents, and there are {found}."
        if study.design == "between":
            yield (), "with `design: between`, each participant has only one agent. Write `design: within`."
        if any(step is self for outer in study.all_steps() for step in outer.inner()):
            yield (), "this step draws its own agents. Move it out of `for_each_agent`."

    def draw(self, study: Outline, seed: int, place: int, number: int) -> tuple[str, ...]:
        """The agents of round `number` (from 1) for a place (from 0), from left to right.

        Places walk round a circle of all line-ups, each from where the one before had done its least rounds. So nobody
        gets the same agents again before they have had all others, and in each block of as many places as the circle
        is long, each round has every line-up once.
        """
        names = tuple(self.candidates(study))
        size = math.comb(len(names), self.sides) * self.sides
        block, row = divmod(place, size)
        # One further on whenever the starts come round, so that none is used twice.
        start = row * self.least_rounds + row // (size // math.gcd(self.least_rounds, size))
        groups = _groups(names, self.sides, seeds.derive(seed, block))
        lap, index = divmod((start + number - 1) % size, len(groups))
        return groups[index][lap:] + groups[index][:lap]


def compare_steps(steps: Sequence[StepSpec]) -> list[Compare]:
    return [step for step in steps if isinstance(step, Compare)]


@lru_cache(maxsize=16)
def _groups(names: tuple[str, ...], sides: int, seed: int) -> list[tuple[str, ...]]:
    """Every choice of `sides` agents, each in a random order. A lap of the circle moves them all one side along."""
    rng = random.Random(seed)
    groups = [tuple(rng.sample(group, sides)) for group in combinations(names, sides)]
    rng.shuffle(groups)
    return groups
