"""Main effects and interactions, as weighted sums of the agents' means.

Every combination of levels counts equally, however many people it has, as in estimated marginal means.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Self

import pandas as pd

from annotations.stats import FACTOR

Levels = Mapping[str, tuple[str, str]]  # two of each factor in an effect

MAX_ORDER = 3  # factors in an interaction


def factor_columns(frame: pd.DataFrame) -> list[str]:
    return [name for name in frame.columns if name.startswith(FACTOR)]


def two_levels(names: Sequence[str], factors: Mapping[str, Collection[str]]) -> tuple[str, str, str] | None:
    """The factor and its two levels that someone named: as `warm plain`, or `tone=on tone=off` if that is unclear."""
    found = []
    for factor, levels in factors.items():
        a, b = (name.removeprefix(f"{factor}=") for name in names)
        if a != b and a in levels and b in levels:
            found.append((factor, a, b))
    return found[0] if len(found) == 1 else None


def level_choices(factors: Mapping[str, Collection[str]]) -> str:
    """What a message about a contrast adds where there are factors."""
    levels = ", ".join(f"{factor}={level}" for factor, own in factors.items() for level in own)
    return f" Or two levels of one factor: {levels}." if levels else ""


@dataclass(frozen=True)
class Factorial:
    levels: dict[str, list[str]]
    cells: dict[tuple[str, ...], list[str]]  # the agents that have each combination of levels

    @classmethod
    def of(cls, frame: pd.DataFrame) -> Self:
        """An agent that lacks a level, such as an arm with no chat, stands outside."""
        columns = factor_columns(frame)
        if not columns:
            return cls({}, {})
        rows = frame[["agent", *columns]].drop_duplicates()
        agents = rows[(rows != "").all(axis=1)].set_index("agent").sort_index()
        agents = agents.loc[:, agents.nunique() > 1].rename(columns=lambda name: name.removeprefix(FACTOR))
        return cls.with_agents(
            {agent: dict(zip(agents.columns, own, strict=True)) for agent, *own in agents.itertuples()}
        )

    @classmethod
    def with_agents(cls, agents: Mapping[str, Mapping[str, str]]) -> Self:
        """From each agent's level of each factor."""
        factors, cells = list(next(iter(agents.values()), {})), defaultdict(list)
        for agent, levels in agents.items():
            cells[tuple(levels[name] for name in factors)].append(agent)
        return cls({name: sorted({levels[name] for levels in agents.values()}) for name in factors}, dict(cells))

    @property
    def is_crossed(self) -> bool:
        """Whether every combination has an agent. If not, one factor's effect would hold part of another's."""
        return not self.levels or len(self.cells) == math.prod(map(len, self.levels.values()))

    def agents_at(self, factor: str, level: str) -> list[str]:
        place = list(self.levels).index(factor)
        return sorted(agent for cell, agents in self.cells.items() if cell[place] == level for agent in agents)

    def effects(self) -> Iterator[Levels]:
        """The main effects first."""
        for order in range(1, MAX_ORDER + 1) if self.is_crossed else ():
            for factors in combinations(self.levels, order):
                for pairs in product(*(combinations(self.levels[name], 2) for name in factors)):
                    yield dict(zip(factors, pairs, strict=True))

    def weights(self, effect: Levels) -> dict[str, float]:
        """Of the agents that are in it: a difference for each of its factors, and a mean over each other factor."""
        by_factor = [
            dict(zip(effect[name], (1, -1), strict=True)) if name in effect else dict.fromkeys(levels, 1 / len(levels))
            for name, levels in self.levels.items()
        ]
        found: dict[str, float] = {}
        for cell, agents in self.cells.items():
            if weight := math.prod(own.get(level, 0) for own, level in zip(by_factor, cell, strict=True)):
                found |= dict.fromkeys(agents, weight / len(agents))
        return found
