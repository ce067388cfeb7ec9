"""What every kind of question shares: its rows, and comparisons of agents in all sessions or in some."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import Any, Self, TypedDict

import numpy as np
import pandas as pd

from annotations.stats.design import MIN_UNITS, Design, Values, codes, orders, rows_by
from annotations.stats.estimators.factorial import Factorial, Levels
from annotations.stats.estimators.inference import Bounds
from annotations.stats.estimators.model import Adjustment, Fit, Kind, Model, Sessions
from annotations.stats.plan import Asked
from annotations.stats.records import (
    Comparison,
    Factor,
    Findings,
    Interaction,
    MainEffect,
    OptionComparison,
    Sample,
    Topic,
)
from annotations.stats.sessions import session_labels


class Effects(TypedDict):
    factors: dict[str, Factor]
    interactions: list[Interaction]


class Common(Effects):
    topic: Topic
    n: int
    design: dict[str, int]
    independent_items: bool
    adjusted_for: list[Adjustment]
    model: Kind | None


class Outcome:
    """One question's answers. `given` names factors that results are to hold for, and not generalize over."""

    answer = ""  # the column that is empty where an answer is missing

    def __init__(self, frame: pd.DataFrame, asked: Asked | None = None, given: Collection[str] = ()) -> None:
        self.frame, self.asked, self.given = frame, asked or Asked(), given

    @cached_property
    def design(self) -> Design:
        return Design.of(self.frame, self.given)

    def comparisons(self, sessions: Sessions = None) -> list[Any]:
        raise NotImplementedError

    def effects(self, sessions: Sessions = None) -> Effects:
        return Effects(factors={}, interactions=[])

    def sample(self, sessions: Sessions = None) -> Sample:
        n = len(self.frame) if sessions is None else int(self.frame["session"].isin(sessions).sum())
        return Sample(n=n, comparisons=self.comparisons(sessions), **self.effects(sessions))

    def findings(self, topic: Topic) -> Findings:
        raise NotImplementedError

    def _common(self, topic: Topic) -> Common:
        return Common(
            **self.effects(),
            topic=topic,
            n=len(self.frame),
            design=self.design.sizes,
            independent_items=not self.design.has_sources,
            adjusted_for=[],
            model=None,
        )

    def _by_session(self) -> dict[str, Sample]:
        return {label: self.sample([label]) for label in session_labels(self.frame)}

    def _only(self, sessions: Collection[str]) -> Self | None:
        rows = self.frame[self.frame["session"].isin(sessions)]
        return None if rows.empty else type(self)(rows, self.asked, self.given)


@dataclass(frozen=True)
class Measure:
    """A number in each row, and the model's fit to it."""

    fit: Fit
    values: Values
    bounds: Bounds
    option: str | None = None  # if the number says whether it was chosen

    @property
    def width(self) -> float:
        return self.bounds[1] - self.bounds[0]


@dataclass(frozen=True)
class _Given:
    """The answers about one agent."""

    values: Values
    by_person: pd.Series


class Modelled(Outcome):
    """An outcome with a number in each row, which the model compares."""

    @cached_property
    def model(self) -> Model:
        return Model(self.frame, self.given)

    @cached_property
    def design(self) -> Design:
        return self.model.design

    @cached_property
    def agents(self) -> dict[str, np.ndarray]:
        return rows_by(self.frame["agent"])

    @cached_property
    def factorial(self) -> Factorial:
        return Factorial.of(self.frame)

    @cached_property
    def measures(self) -> list[Measure]:
        raise NotImplementedError

    @property
    def fit(self) -> Fit:
        return self.measures[0].fit

    def comparisons(self, sessions: Sessions = None) -> list[Any]:
        if sessions is None or self.model.periods.can_single_out(sessions):
            return [test for measure in self.measures for test in self._differences(measure, sessions)]
        part = self._only(sessions)
        return part.comparisons() if part and len(part.agents) > 1 else []

    def effects(self, sessions: Sessions = None) -> Effects:
        factorial = self.factorial
        if not (effects := list(factorial.effects())):
            return super().effects()
        if sessions is not None and not self.model.periods.can_single_out(sessions):
            part = self._only(sessions)
            return part.effects() if part else super().effects()
        factors = {
            name: Factor({level: factorial.agents_at(name, level) for level in levels}, [])
            for name, levels in factorial.levels.items()
        }
        interactions = []
        for measure, effect in product(self.measures, effects):
            if len(effect) > 1:
                interactions.append(self._interaction(measure, effect, sessions))
            elif test := self._main_effect(measure, effect, sessions):
                factors[test.factor].comparisons.append(test)
        return Effects(factors=factors, interactions=interactions)

    def _differences(self, measure: Measure, sessions: Sessions) -> Iterator[Comparison]:
        there = {name: self._given(measure, name, sessions) for name in self.agents if self._has(name, sessions)}
        for a, b in combinations(there, 2):
            found = self._compared(measure, (a, b), {a: 1, b: -1}, there, sessions)
            yield Comparison(**found) if measure.option is None else OptionComparison(**found, option=measure.option)

    def _main_effect(self, measure: Measure, effect: Levels, sessions: Sessions) -> MainEffect | None:
        """None if one of its agents has no answers in these sessions."""
        [(factor, levels)], agents = effect.items(), self.factorial.weights(effect)
        if not all(self._has(name, sessions) for name in agents):
            return None
        there = {name: self._given(measure, name, sessions) for name in agents}
        found = self._compared(measure, levels, agents, there, sessions)
        return MainEffect(**found, factor=factor, option=measure.option)

    def _interaction(self, measure: Measure, effect: Levels, sessions: Sessions) -> Interaction:
        (a, b), agents = next(iter(effect.values())), self.factorial.weights(effect)
        widest = measure.width * 2 ** (len(effect) - 1)
        return Interaction(
            a=a,
            b=b,
            levels=dict(effect),
            option=measure.option,
            estimate=replace(measure.fit.contrast(agents, sessions), bounds=(-widest, widest)),
            fixed_order=self._has_fixed_order(agents, sessions),
        )

    def _has(self, agent: str, sessions: Sessions) -> bool:
        return agent in self.model.means(sessions)[1]

    def _given(self, measure: Measure, agent: str, sessions: Sessions) -> _Given:
        rows = self.agents[agent]
        rows = rows if sessions is None else rows[self.frame["session"].iloc[rows].isin(sessions).to_numpy()]
        return _Given(measure.values[rows], pd.Series(measure.values[rows]).groupby(self.design.raters[rows]).mean())

    def _compared(
        self,
        measure: Measure,
        names: tuple[str, str],
        agents: Mapping[str, float],
        given: Mapping[str, _Given],
        sessions: Sessions,
    ) -> dict[str, Any]:
        """The fields of a comparison of two `names`: the `agents` with a weight above 0, and those with one below."""
        fit, cells = measure.fit, self.model.means(sessions)[1]
        means = dict.fromkeys(names, 0.0)
        for agent, weight in agents.items():
            means[names[weight < 0]] += abs(weight) * fit.value(cells[agent])
        summed = pd.Series(sum(weight * given[agent].by_person for agent, weight in agents.items()))
        own = np.array([]) if self.model.is_by_rating else summed.dropna().to_numpy()
        return {
            "a": names[0],
            "b": names[1],
            "estimate": replace(fit.contrast(agents, sessions), bounds=(-measure.width, measure.width)),
            "adjusted_means": means,
            "sd": pooled_sd([given[agent].values for agent in agents]),
            "paired": len(own) >= MIN_UNITS,
            "by_person": own,
            "fixed_order": self._has_fixed_order(agents, sessions),
        }

    def _common(self, topic: Topic) -> Common:
        by_session: list[Adjustment] = ["session"] if self.model.has_session_terms else []
        adjusted_for = [*by_session, *self.fit.covariates]
        return super()._common(topic) | {"adjusted_for": adjusted_for, "model": self.fit.kind}

    @cached_property
    def _places(self) -> pd.DataFrame:
        """When each person had each agent in each period. A column for each agent."""
        frame, periods = self.frame, self.model.periods.of_rows
        people = codes(frame["participant"].where(frame["participant"] != "", frame["rater"]))
        return (
            pd.Series(np.nan_to_num(orders(frame)))
            .groupby([people, periods, frame["agent"].to_numpy()])
            .min()
            .unstack()
        )

    def _has_fixed_order(self, agents: Mapping[str, float], sessions: Sessions) -> bool:
        there = [name for name in agents if self._has(name, sessions)]
        opposed = ((a, b) for a, b in combinations(there, 2) if agents[a] * agents[b] < 0)
        return any(self._is_in_fixed_order(a, b, sessions) for a, b in opposed)

    def _is_in_fixed_order(self, a: str, b: str, sessions: Sessions) -> bool:
        """Whether the same one always came first: in every session that had both, or in sessions of its own."""
        places = self._places[[a, b]]
        if sessions is not None:
            places = places[places.index.isin(self.model.periods.holding(sessions), level=1)]
        if not places.notna().groupby(level=1).any().all(axis=1).any():
            return True
        leads = np.sign(places[a] - places[b]).dropna()
        return leads.index.get_level_values(0).nunique() >= MIN_UNITS and bool(abs(leads.mean()) == 1)


def pooled_sd(groups: list[Values]) -> float | None:
    squares, count = sum(each.var() * len(each) for each in groups), sum(map(len, groups))
    sd = float(np.sqrt(squares / max(1, count - len(groups))))
    return sd if sd > 1e-12 else None
