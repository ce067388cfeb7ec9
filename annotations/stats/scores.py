"""Everything about one question's scores."""

import re
from collections.abc import Iterable
from itertools import combinations

import numpy as np
import pandas as pd

from annotations.stats import estimates
from annotations.stats.agreement import Agreement
from annotations.stats.design import Codes, Design, Values, codes, group_means, levels, rows_by
from annotations.stats.inference import Figures


def z_scores(ratings: pd.DataFrame, by: list[str]) -> pd.Series:
    """A rater who gave one score throughout gets 0."""
    scores = ratings.groupby(by)["score"]
    spread = scores.transform("std").where(lambda sd: sd > 1e-12, 1.0)
    return (ratings["score"] - scores.transform("mean")) / spread


def session_numbers(labels: Iterable[str]) -> dict[str, float] | None:
    """`2`, `Week 2` and `第2週` are all 2. None unless each label has a number of its own."""
    found = {label: re.findall(r"(?:^-)?[0-9]+(?:\.[0-9]+)?", label) for label in labels}
    numbers = {label: float(digits[0]) for label, digits in found.items() if len(digits) == 1}
    return numbers if len(set(numbers.values())) == len(found) else None


class Scores:
    """`frame` has the rows with a score. Its `value` is that score, or the z-score."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame = frame
        self.values: Values = frame["value"].to_numpy(float)
        self.scores: Values = frame["score"].to_numpy(float)
        self.design = Design.of(frame)
        self.agents = rows_by(frame["agent"])

    def figures(self) -> Figures:
        sessions = rows_by(self.frame["session"])
        numbers = session_numbers(sessions)
        in_order = sorted(sessions, key=lambda label: numbers[label] if numbers else sessions[label][0])
        return {
            **self.summary(np.arange(len(self.values))),
            "design": self.design.sizes,
            "agents": {
                name: self.summary(rows) | self._agreement(rows).in_brief() for name, rows in self.agents.items()
            },
            "comparisons": self.comparisons(),
            "sessions": {label: self._session(sessions[label]) for label in in_order},
            "trend": self._trend(numbers) if numbers and len(numbers) > 1 else None,
            "order_effect": self._order_effect(),
            **self._agreement(np.arange(len(self.values))).in_full(),
        }

    def summary(self, rows: Codes) -> Figures:
        estimate = estimates.mean(self.design, self.values, rows)
        scores, counts = np.unique(self.scores[rows], return_counts=True)
        return {
            "n": len(rows),
            "raters": levels(self.design.raters[rows]),
            "mean": estimate.value,
            "sd": float(self.values[rows].std(ddof=1)) if len(rows) > 1 else None,
            "ci": estimate.ci,
            "note": estimate.note,
            "distribution": {f"{score:.15g}": int(count) for score, count in zip(scores, counts, strict=True)},
        }

    def comparisons(self) -> list[Figures]:
        return estimates.with_holm(self._comparison(a, b) for a, b in combinations(self.agents, 2))

    def _comparison(self, a: str, b: str) -> Figures:
        rows = self.agents[a], self.agents[b]
        estimate = estimates.difference(self.design, self.values, *rows)
        squares = sum(self.values[each].var() * len(each) for each in rows)
        spread = float(np.sqrt(squares / max(1, sum(map(len, rows)) - 2)))
        return {
            "a": a,
            "b": b,
            **estimate.tested("difference"),
            "effect_size": estimate.value / spread if estimate.value is not None and spread > 1e-12 else None,
            "paired": estimates.paired_rows(self.design, *rows) is not None,
        }

    def _agreement(self, rows: Codes) -> Agreement:
        return Agreement(self.frame.iloc[rows], self.scores[rows])

    def _session(self, rows: Codes) -> Figures:
        by_agent = rows_by(self.frame["agent"].iloc[rows])
        return self.summary(rows) | {"agents": {name: self.summary(rows[own]) for name, own in by_agent.items()}}

    def _trend(self, numbers: dict[str, float]) -> Figures:
        """From the change within each person's chats with an agent, so that who leaves does not make a trend."""
        frame = self.frame
        times = frame["session"].map(numbers).to_numpy(float)
        person = frame["participant" if self.design.is_crossed else "rater"]
        slopes = estimates.Slopes(
            self.design, self.values, np.nan_to_num(times), codes(person, frame["agent"], np.isnan(times))
        )
        pairs = combinations(self.agents.items(), 2)
        own = estimates.with_holm(slopes.of(rows).tested("slope") for rows in self.agents.values())
        return {
            **slopes.of(np.arange(len(times))).tested("slope"),
            "agents": dict(zip(self.agents, own, strict=True)),
            "comparisons": estimates.with_holm(
                {"a": a, "b": b, **slopes.between(in_a, in_b).tested("difference")} for (a, in_a), (b, in_b) in pairs
            ),
        }

    def _order_effect(self) -> Figures | None:
        """The change for each place later in a session, with the agents' own differences taken out."""
        frame, agents = self.frame, codes(self.frame["agent"])
        places = frame["order"].fillna(0).to_numpy(float)
        if len(np.unique(places[places > 0])) < 2:
            return None
        sittings = codes(frame["rater"], frame["session"], places > 0)
        values, x = (each - group_means(each, codes(agents, places > 0)) for each in (self.values, places))
        return estimates.Slopes(self.design, values, x, sittings).of(np.flatnonzero(places > 0)).tested("slope")
