"""Simulated studies of two agents, `a` and `b`, with skewed 3-point scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
from scipy import special

from annotations.frames import SHAPES, to_frame
from annotations.stats.design import Values, codes
from annotations.tables import fold

AGENTS = ("a", "b")
WEEKS = 3
SHARES = (0.1, 0.25, 0.65)  # of the scores 1, 2 and 3
Rows = list[dict[str, object]]
Effects = dict[tuple[str, ...], float]  # the variance of what is drawn for each combination of these columns

_CHATS: Effects = {("rater",): 0.3, ("rater", "agent"): 0.15, ("conversation",): 0.15, ("item",): 0.4}
_ITEMS: Effects = {("rater",): 0.2, ("rater", "agent"): 0.1, ("item", "agent"): 0.3, ("rater", "item", "agent"): 0.4}
_SOURCES: Effects = _ITEMS | {("participant", "agent"): 0.15, ("conversation",): 0.15}
_SCENARIOS: Effects = _CHATS | {("scenario",): 0.15, ("scenario", "agent"): 0.1}


def _chat(person: int, agent: str, number: int, turns: int = 4, **columns: object) -> Rows:
    place = {"rater": person, "participant": person, "agent": agent, "conversation": f"{person}{agent}{number}"}
    return [place | columns | {"item": f"{place['conversation']}.{turn}"} for turn in range(turns)]


def chats(
    people: int, rng: np.random.Generator, *, between: bool, leaving: tuple[float, float] = (0, 0), every: int = 2
) -> Rows:
    """`leaving` is the chance of that after a chat with each agent. One person in `every` has `a` first."""
    rows: Rows = []
    for person in range(people):
        order = (AGENTS if person % every == 0 else AGENTS[::-1])[: 1 if between else 2]
        for week, agent in product(range(1, WEEKS + 1), order):
            rows += _chat(person, agent, week, session=week)
            if rng.random() < leaving[AGENTS.index(agent)]:
                break
    return rows


def scenarios(people: int, rng: np.random.Generator, *, count: int, each: int, between: bool = False) -> Rows:
    """Everyone has `each` of the scenarios with an agent, and other ones with the other if there are enough."""
    rows: Rows = []
    for person, side, trial in product(range(people), range(2), range(each)):
        if not between or side == person % 2:
            scenario = (person // (1 + between) + side * each * (not between) + trial) % count
            rows += _chat(person, AGENTS[side], trial, turns=2, scenario=scenario)
    return rows


def items(raters: int, rng: np.random.Generator, *, count: int, per_item: int | None, authors: int = 0) -> Rows:
    """`count` items of each agent. With `authors`, they are turns of those people's chats."""
    rows: Rows = []
    for item, agent in product(range(count), AGENTS):
        source = {"participant": f"p{item % authors}", "conversation": f"{item % authors}{agent}"} if authors else {}
        for rater in rng.permutation(raters)[:per_item]:
            rows.append({"rater": int(rater), "item": f"{agent}{item}", "agent": agent, **source})
    return rows


@dataclass(frozen=True)
class Plan:
    name: str
    rows: Callable[[int, np.random.Generator], Rows]
    effects: Effects
    t_test: str | None = None  # the one on participants' means that is valid, if any
    is_target: bool = True  # whether it is meant to have that test's power

    def frame(self, people: int, rng: np.random.Generator) -> pd.DataFrame:
        rows = ({fold(name): cell for name, cell in row.items()} | {"question": "q"} for row in self.rows(people, rng))
        return to_frame(SHAPES["ratings"], enumerate(rows), ValueError)

    def scorer(self, frame: pd.DataFrame, rng: np.random.Generator) -> Callable[[float], Values]:
        """Draws a study's scores, with `a` ahead by so many standard deviations before they are cut into three."""
        groups = [(codes(*(frame[name] for name in names)), size**0.5) for names, size in self.effects.items()]
        spread, is_a = sum(self.effects.values()) ** 0.5, (frame["agent"] == "a").to_numpy()

        def draw(lead: float) -> Values:
            latent = sum(rng.normal(0, sd, group.max() + 1)[group] for group, sd in groups) / spread + lead * is_a
            return np.asarray(1.0 + np.searchsorted(special.ndtri(np.cumsum(SHARES[:-1])), latent))

        return draw


PLANS = [
    Plan("Within subjects", partial(chats, between=False), _CHATS, "paired"),
    Plan("Within, with drop-out", partial(chats, between=False, leaving=(0.12, 0.12)), _CHATS, "paired"),
    Plan("Between subjects", partial(chats, between=True), _CHATS, "independent"),
    Plan("Between, with unequal drop-out", partial(chats, between=True, leaving=(0.4, 0.1)), _CHATS, "independent"),
    Plan("All raters rate 20 items", partial(items, count=10, per_item=None), _ITEMS),
    Plan("3 raters for each of 120 items", partial(items, count=60, per_item=3), _ITEMS),
    Plan("The same, from 10 people's chats", partial(items, count=60, per_item=3, authors=10), _SOURCES),
    *(Plan(f"{n} scenarios, all with each agent", partial(scenarios, count=n, each=n), _SCENARIOS) for n in (3, 5, 10)),
    Plan("6 scenarios, 3 with each agent", partial(scenarios, count=6, each=3), _SCENARIOS),
    Plan("6 scenarios, between subjects", partial(scenarios, count=6, each=6, between=True), _SCENARIOS),
    Plan("Between, with arms of 1 to 3", partial(chats, between=True, every=4), _CHATS, "independent"),
    *(
        Plan(
            f"{n} scenarios that suit both agents alike",
            partial(scenarios, count=n, each=n),
            _CHATS | {("scenario",): 0.15},
            "paired",
            False,
        )
        for n in (3, 10)
    ),
]
