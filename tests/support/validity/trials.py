"""Simulated trials with factors, an arm with no chat, strata and a baseline, and the reliability of their scales."""

from functools import cached_property

import numpy as np
import pandas as pd

from annotations.stats.answers.grids import alpha, alpha_interval
from annotations.stats.answers.multiplicity import holm
from annotations.stats.design import Values, codes, first_rows, indicators
from annotations.stats.estimators.factorial import Factorial
from annotations.stats.estimators.inference import Estimate
from annotations.stats.estimators.model import Fit
from tests.support.validity.analyses import least_squares
from tests.support.validity.layouts import AGENTS, Rows
from tests.support.validity.studies import Layout, Study, World

CELLS = {"a": ("warm", "forgets"), "b": ("plain", "forgets"), "c": ("warm", "remembers"), "d": ("plain", "remembers")}
BLOCK = (*CELLS, "waitlist", "waitlist")
TONE, MEMORY = {"tone": ("warm", "plain")}, {"memory": ("remembers", "forgets")}
FACTORIAL = Factorial.with_agents({name: {"tone": tone, "memory": memory} for name, (tone, memory) in CELLS.items()})


def _row(person: int, agent: str, session: int = 1, **more: object) -> dict[str, object]:
    item = f"{person}{agent}{session}"
    own = {"rater": person, "participant": person, "item": item, "conversation": item}
    return own | {"agent": agent, "session": session, **more}


def two_by_two(people: int, rng: np.random.Generator, *, strata: int = 2, lost: float = 0) -> Rows:
    """Three times as many people, in permuted blocks within strata. `a` loses the share `lost` of its people."""
    blocks: list[list[str]] = [[] for _ in range(strata)]
    rows = []
    for person, stratum in enumerate(rng.integers(strata, size=3 * people).tolist()):
        blocks[stratum] = blocks[stratum] or rng.permutation(BLOCK).tolist()
        if (agent := blocks[stratum].pop()) != "a" or rng.random() >= lost:
            rows.append(_row(person, agent, stratum=f"s{stratum}"))
    return rows


def all_four(people: int, rng: np.random.Generator) -> Rows:
    return [_row(person, agent) for person in range(people) for agent in CELLS]


def with_follow_up(people: int, rng: np.random.Generator) -> Rows:
    """Arms of 3 to 2."""
    return [_row(person, "aaabb"[person % 5], session) for person in range(people) for session in (1, 2)]


def grid(people: int, rng: np.random.Generator, *, items: int) -> Rows:
    return [_row(person, "a", item) for person in range(people) for item in range(items)]


def is_warm(frame: pd.DataFrame) -> pd.Series:
    return frame["agent"].isin(FACTORIAL.agents_at("tone", "warm")).astype(float)


def remembers(frame: pd.DataFrame) -> pd.Series:
    return frame["agent"].isin(FACTORIAL.agents_at("memory", "remembers")).astype(float)


def all_but_tone(frame: pd.DataFrame) -> Values:
    """Memory, having no chat and the stratum all matter."""
    return np.asarray(0.5 * remembers(frame) - 0.5 * (frame["agent"] == "waitlist") + 0.5 * (frame["stratum"] == "s0"))


def both_factors(frame: pd.DataFrame) -> Values:
    return np.asarray(0.5 * remembers(frame) + is_warm(frame))


def crossing(frame: pd.DataFrame) -> Values:
    """Warmth helps as much with a memory as it harms without one."""
    return np.asarray(frame["agent"].map({"a": -0.5, "b": 0.5, "c": 0.5, "d": -0.5}).fillna(0), float)


def _adjusted(study: Study) -> Fit:
    """Each person has one baseline, also in a study that some have left."""
    whole = study.complete or study
    earlier = whole.baseline[first_rows(codes(whole.layout.frame["rater"]))]
    return study.layout.model.fit(study.values, earlier[study.layout.model.design.raters])


def main_effect(study: Study) -> Estimate:
    return _adjusted(study).contrast(FACTORIAL.weights(TONE))


def interaction(study: Study) -> Estimate:
    return _adjusted(study).contrast(FACTORIAL.weights(TONE | MEMORY))


def main_effect_within(study: Study) -> Estimate:
    return study.fit.contrast(FACTORIAL.weights(TONE))


def interaction_within(study: Study) -> Estimate:
    return study.fit.contrast(FACTORIAL.weights(TONE | MEMORY))


def against_no_chat(study: Study) -> Estimate:
    return _adjusted(study).difference("a", "waitlist")


def any_effect_or_pair(study: Study) -> Estimate:
    fit, arms = _adjusted(study), sorted(set(BLOCK))
    tests = [fit.contrast(FACTORIAL.weights(effect)) for effect in FACTORIAL.effects()]
    tests += [fit.difference(a, b) for place, a in enumerate(arms) for b in arms[place + 1 :]]
    return Estimate(None, exact_p=min((p for p in holm([test.p for test in tests]) if p is not None), default=None))


def after_the_chat(study: Study) -> Estimate:
    return _adjusted(study).difference(*AGENTS, ["1"])


def at_follow_up(study: Study) -> Estimate:
    return _adjusted(study).difference(*AGENTS, ["2"])


def factorial_ancova(study: Study) -> float:
    """`score ~ tone * memory + waitlist + stratum + baseline`, with sum contrasts."""
    frame = study.layout.frame
    chatted = (frame["agent"] != "waitlist").to_numpy(float)
    tone, memory = (chatted * (each(frame).to_numpy() - 0.5) for each in (is_warm, remembers))
    others = [memory, tone * memory, chatted, indicators(codes(frame["stratum"])), study.baseline]
    return least_squares(np.column_stack([tone, *others]), study.values)


class AlphaIsMissed:
    """A finding is an interval of Cronbach's alpha that misses the alpha of very many such people."""

    def __init__(self, world: World, items: int) -> None:
        self.world, self.items = world, items

    @cached_property
    def truth(self) -> float:
        rng = np.random.default_rng(0)
        studies = self.world.studies(Layout.of(grid(500, rng, items=self.items)), 0, rng)
        return alpha(np.concatenate([next(studies).values for _ in range(400)]).reshape(-1, self.items)) or 0

    def __call__(self, study: Study) -> Estimate:
        answers = study.values.reshape(-1, self.items)
        ends = alpha_interval(answers, np.arange(len(answers)))
        return Estimate(None, exact_p=ends and float(ends[0] <= self.truth <= ends[1]))
