"""Who meets which agent, in which order and with which persona. Everything follows from the seed and a place.

Places count from 0 and fall into blocks, in which each arm has as many places as its weight. Each stratum has places
of its own. Names are sorted first, so the order of a study file's keys decides nothing.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from agents.lib import seeds

Design = Literal["within", "between"]


def from_permuted_block(index: int, size: int, *seed: int | str) -> int:
    """Element `index` of a sequence in which each block of `size` holds every number below `size` once."""
    block, offset = divmod(index, size)
    return random.Random(seeds.derive(*seed, block)).sample(range(size), size)[offset]


def williams_row(size: int, row: int, square: int) -> list[int]:
    """In a square's rows, each number stands once in each position and follows each other number equally often.

    An odd size needs two squares for the second property, the mirror images of each other.
    """
    order = [(row + ((position + 1) // 2 if position % 2 else -position // 2)) % size for position in range(size)]
    return order[::-1] if size % 2 and square % 2 else order


def _stride(turn: int, size: int, count: int) -> int:
    """Steps of `size` round a circle of `count`, with one more whenever they come round, so that none is left out."""
    return turn * size + turn // (count // math.gcd(size, count))


@dataclass(frozen=True)
class Allocation:
    design: Design
    agents: Iterable[str]  # with any arms that have no chat
    seed: int
    place: int
    weights: Mapping[str, int] = field(default_factory=dict)  # between subjects

    @cached_property
    def _names(self) -> list[str]:
        """One for each place of a block."""
        return [name for name in sorted(self.agents) for _ in range(self.weights.get(name, 1))]

    @property
    def _block(self) -> int:
        return self.place // len(self._names)

    @cached_property
    def _row(self) -> int:
        return from_permuted_block(self.place, len(self._names), self.seed, "agents")

    def order(self, session: int) -> list[str]:
        """The agents that this place meets in a session, counted from 1. Between subjects, that is its arm."""
        names = self._names
        if not names:
            return []
        if self.design == "between":
            return [names[self._row]]
        return [names[index] for index in williams_row(len(names), self._row + session - 1, self._block)]

    def persona(self, agent: str, personas: Iterable[str]) -> str:
        """Each agent gets each persona equally often, and in time in every order of agents."""
        names, size = sorted(personas), len(self._names)
        if self.design == "between":
            return names[(self._rank + sorted(self.agents).index(agent)) % len(names)]
        return names[(self._names.index(agent) + self._row + _stride(self._block, size, len(names))) % len(names)]

    def scenario(self, agent: str, scenarios: Iterable[str], trial: int) -> str:
        """In each block, all agents get the same scenarios. A place has them all with an agent before any again."""
        names, order = sorted(scenarios), self.order(session=1)
        random.Random(seeds.derive(self.seed, "scenarios")).shuffle(names)
        # Odd blocks may be mirrored, so an even number of scenarios starts each lap one further on.
        block = self._rank if self.design == "between" else self._block
        turn = block + trial + (0 if len(names) % 2 else block // len(names))
        return names[(order.index(agent) + _stride(turn % len(names), len(order), len(names))) % len(names)]

    def target_position(self, agent: str, lineup: int, trial: int) -> int:
        """From 1, balanced over the people who have their `trial`-th trial with this agent."""
        return 1 + from_permuted_block(self._rank, lineup, self.seed, "position", agent, trial)

    def decoys(self, candidates: Iterable[str], count: int, met: Sequence[str]) -> list[str]:
        """The decoys that this place has met least, with ties balanced over places."""
        names, times = sorted(candidates), Counter(met)
        start = from_permuted_block(self._rank, len(names), self.seed, "decoys", len(met))
        return sorted(names[start:] + names[:start], key=times.__getitem__)[:count]

    @property
    def _rank(self) -> int:
        """This place's number among the places that meet the same agents."""
        if self.design == "within":
            return self.place
        names, row = self._names, self._row
        return self._block * names.count(names[row]) + row - names.index(names[row])
