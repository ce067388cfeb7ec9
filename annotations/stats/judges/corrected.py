"""Corrected means, differences and win rates, and what the judge was worth."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from annotations.stats.answers.multiplicity import correct
from annotations.stats.answers.outcomes import pooled_sd
from annotations.stats.design import MIN_TESTED, MIN_UNITS, Values
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import TOO_FEW, Bounds, Estimate
from annotations.stats.judges import bias
from annotations.stats.judges.items import JOIN, Items
from annotations.stats.judges.powered import People, Powered
from annotations.stats.records.judges import (
    Apart,
    Corrected,
    CorrectedComparison,
    CorrectedDuel,
    CorrectedMean,
    CorrectedWins,
    Figure,
)

RATES = (0.0, 1.0)
_UNKNOWN = Estimate(None, note=TOO_FEW)


class _Outcome:
    """`values` has a number for each of people's rows, and `judged` one for each item, or NaN."""

    def __init__(self, items: Items, values: Values, judged: Values, bounds: Bounds) -> None:
        self.items, self.values, self.judged, self.bounds = items, values, judged, bounds
        people = People.of(items, values, np.ones(len(values), bool))
        self.powered = people and Powered(people, values, judged)
        self.sizes = np.bincount(items.groups, items.is_covered)
        self.of_rows = items.groups[items.rated]

    def only(self, name: str) -> Values:
        return np.array([each == name for each in self.items.names], float)

    def over(self, signs: Values) -> Values:
        """The weights of a mean over these groups' items, as far as people have reached them."""
        weights = signs * (self.sizes if self.sizes[signs != 0].any() else np.bincount(self.items.groups))
        return np.asarray(weights / np.abs(weights).sum())

    def both(self, contrast: Values, at_least: int = MIN_TESTED) -> tuple[Estimate, Estimate]:
        if not self.powered or not self.sizes[contrast != 0].all():
            return _UNKNOWN, _UNKNOWN
        return self.powered.estimates(contrast, at_least)

    def judge_only(self, contrast: Values) -> float | None:
        means = pd.Series(self.judged).groupby(self.items.groups).mean().to_numpy()[contrast != 0]
        return None if np.isnan(means).any() else float(means @ contrast[contrast != 0])

    def summed_up(self, main: Sequence[Any], **found: Any) -> Corrected:
        """The gain is that in the figures that are `main`."""
        pairs = [(each.apart.people_only.estimate.se, each.estimate.se) for each in main if each.apart.gain]
        gain = float(np.divide(*np.square(pairs).sum(axis=0))) if pairs else None
        correct(found["comparisons"])
        return Corrected(
            **found,
            weight=self.powered.weight if self.powered else 0,
            gain=gain,
            worth=max(0.0, gain - 1) * len(self.powered.people.rows) if gain and self.powered else None,
            bias=bias.by_agent_and_length(self.items, self.values, self.judged),
        )


def _apart(corrected: Estimate, alone: Estimate, judge_only: float | None) -> Apart:
    return Apart(Figure(alone), judge_only, (alone.se / corrected.se) ** 2 if alone.se and corrected.se else None)


def _within(estimate: Estimate, bounds: Bounds, shift: float = 0) -> Estimate:
    """Rounded, so that a mean of 3 is not printed as 2.9999999999999996."""
    value = None if estimate.value is None else round(float(np.clip(estimate.value + shift, *bounds)), 12) or 0.0
    return replace(estimate, value=value, bounds=bounds)


class Means(_Outcome):
    """Of scores, or of whether an option was chosen."""

    def corrected(self) -> Corrected:
        agents = {name: self._mean(self.only(name)) for name in self.items.names if name}
        checked = {name: each for name, each in agents.items() if each.mean is not None}
        tests = [self._comparison({name: checked[name] for name in pair}) for pair in combinations(checked, 2)]
        overall = self._mean(np.ones(len(self.items.names)))
        return self.summed_up(tests or [overall], overall=overall, agents=agents, comparisons=tests)

    def _mean(self, is_in: Values) -> CorrectedMean:
        contrast = self.over(is_in)
        found, alone = (_within(each, self.bounds) for each in self.both(contrast, MIN_UNITS))
        ratings, items = (int(is_in[groups].sum()) for groups in (self.of_rows, self.items.groups))
        return CorrectedMean(found, ratings, items, _apart(found, alone, self.judge_only(contrast)))

    def _comparison(self, agents: dict[str, CorrectedMean]) -> CorrectedComparison:
        (a, b), width = agents, self.bounds[1] - self.bounds[0]
        contrast, means = self.only(a) - self.only(b), {name: each.mean or 0 for name, each in agents.items()}
        found, alone = self.both(contrast)
        found, alone = (_within(each, (-width, width)) for each in (replace(found, value=means[a] - means[b]), alone))
        return CorrectedComparison(
            a=a,
            b=b,
            estimate=found,
            paired=bool(self.powered and self.powered.is_paired),
            adjusted_means=means,
            sd=pooled_sd([self.values[contrast[self.of_rows] == sign] for sign in (1, -1)]),
            by_person=np.array([]),
            apart=_apart(found, alone, self.judge_only(contrast)),
        )


class WinRates(_Outcome):
    """The values are what the first agent of a pair won: 1, 0, or a half for a tie."""

    def corrected(self) -> Corrected:
        pairs = [name.split(JOIN) for name in self.items.names]
        duels = [CorrectedDuel(a=a, b=b, **self._record(self.only(a + JOIN + b))) for a, b in pairs]
        agents = {name: CorrectedWins(**self._record(_signs(name, pairs))) for name in sorted(set().union(*pairs))}
        ranked = dict(sorted(agents.items(), key=lambda each: -(each[1].win_rate or 0)))
        return self.summed_up(duels, overall=None, agents=ranked, comparisons=duels)

    def _record(self, signs: Values) -> dict[str, Any]:
        """`signs` has 1 for each pair in which the agent is the first, and -1 where it is the second."""
        contrast, of_rows = self.over(signs), signs[self.of_rows]
        shift, won = -contrast[contrast < 0].sum(), np.where(of_rows < 0, 1 - self.values, self.values)
        found, alone = (self._rate(_within(each, RATES, shift), won, of_rows) for each in self.both(contrast))
        counts = {name: int((won[of_rows != 0] == value).sum()) for name, value in _WON.items()}
        judge_only = self.judge_only(contrast)
        apart = _apart(found, alone, None if judge_only is None else judge_only + shift)
        return {"estimate": found, "n": sum(counts.values()), **counts, "apart": apart}

    def _rate(self, found: Estimate, won: Values, of_rows: Values) -> Estimate:
        """If one agent won every time there is no variance, and the binomial test of people's choices stands."""
        found = replace(found, null=0.5)
        if found.se:
            return found if found.value in RATES else estimates.Arcsine(**asdict(found))
        if not self.powered or found.note == TOO_FEW:
            return found
        people = self.powered.people
        return estimates.share(people.regression.design, won[people.rows], np.flatnonzero(of_rows[people.rows]), 0.5)


_WON = {"wins": 1, "ties": 0.5, "losses": 0}


def _signs(agent: str, pairs: Iterable[Sequence[str]]) -> Values:
    return np.array([(a == agent) - (b == agent) for a, b in pairs], float)
