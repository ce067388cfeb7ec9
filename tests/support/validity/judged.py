"""Simulated studies in which a judge rates every item, and people a random part. The two agents are equal."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from annotations.files.frames import no_rows
from annotations.stats import judges
from annotations.stats.estimators.inference import LEVEL, UNBOUNDED
from annotations.stats.judges.corrected import Means
from annotations.stats.judges.items import Items, in_one_order


@dataclass(frozen=True)
class Judged:
    rated: int = 100  # items, of both agents together
    times: int = 5  # as many items have a judge's score
    raters: int = 0  # in all; 0 for a new one each time, with no leniency of their own
    per_item: int = 1
    turns: int = 1  # items from one chat
    prompts: bool = False  # both agents answered the same ones, which have the same ids
    r: float = 0.8  # of the judge with an item's true quality
    noise: float = 0  # the SD of one rating around it, that of items being 1
    taste: float = 0  # the SD of raters' leniency. That of their liking for an agent is half of it.
    favour: float = 0.5  # what the judge adds for agent a
    reached: float = 1  # the share of the other items that the judge has come to
    added: bool = False  # a fifth of the items came later and are better, and people rate one of each agent's
    points: bool = False  # scores from 1 to 5
    pairs: bool = False  # choices between the agents, which the judge makes in both orders

    def rows(self, rng):
        """People's and the judge's."""
        count = self.rated * self.times
        place = np.arange(count)
        side, own = place // (count // 2), place % (count // 2)
        chat = (own if self.prompts else place) // self.turns
        is_shared = self.turns > 1 or self.prompts

        def varying():
            single = rng.normal(size=count)
            return (rng.normal(size=count)[chat] + single) / 2**0.5 if is_shared else single

        is_added = self.added & (own >= 0.4 * count)
        quality = varying() + 0.3 * is_added
        lean = self.favour * (1 if self.pairs else side == 0)
        judged = self.r * quality + (1 - self.r**2) ** 0.5 * varying() + lean
        items = pd.DataFrame(
            {"item": (own if self.prompts else place).astype(str), "agent": np.array(["a", "b"])[side]}
        )
        items["conversation"] = chat.astype(str) if self.turns > 1 else ""
        drawn = np.concatenate([rng.permutation(half)[: self.rated // 2] for half in np.split(place[~is_added], 2)])
        if self.added:
            items["draw"] = 1.0 + is_added
            drawn[[0, -1]] = [rng.choice(half) for half in np.split(place[is_added], 2)]
        rated, raters = np.repeat(drawn, self.per_item), np.arange(self.rated * self.per_item)
        if self.raters:
            raters = rng.random((self.rated, self.raters)).argsort()[:, : self.per_item].ravel()
        leniency, liking = self.taste * rng.normal(size=(2, raters.max() + 1))
        values = quality[rated] + self.noise * rng.normal(size=len(rated))
        values += liking[raters] / 2 if self.pairs else leniency[raters] + liking[raters] * (side[rated] - 0.5) / 2
        people = self._answers(items.iloc[rated], values, rater=raters.astype(str))
        is_reached = np.isin(place, drawn) | (rng.random(count) < self.reached)
        orders = {"a": 0.3, "b": -0.3} if self.pairs else {"": 0}
        answers = [
            self._answers(items, np.where(is_reached, judged + lead, np.nan), rater="judge", shown_first=first)
            for first, lead in orders.items()
        ]
        return people, pd.concat(answers, ignore_index=True)

    def _answers(self, items, values, **more):
        items = items.reset_index(drop=True).assign(question="q", **more)
        if self.pairs:
            choices = np.select([values > 0.2, values < -0.2, ~np.isnan(values)], ["a", "b", "tie"], "")
            return items.drop(columns="agent").assign(agent_a="a", agent_b="b", choice=choices)
        scores = (values + 3.3).round().clip(1, 5) if self.points else values.round(4)
        return items.drop(columns="shown_first", errors="ignore").assign(score=scores)

    def table(self, seed=0):
        """As a researcher would have it, with the judge as one of the raters."""
        return pd.concat(self.rows(np.random.default_rng(seed)), ignore_index=True)

    def test(self, rng):
        """The corrected comparison of the two agents, and people's own."""
        empty = no_rows()["model_comparisons" if self.pairs else "model_ratings"]
        blank = {name: {"f": np.nan, "b": False}.get(kind.kind, "") for name, kind in empty.dtypes.items()}
        people, answers = (
            pd.DataFrame(blank | {name: rows[name] for name in rows}).astype(empty.dtypes) for rows in self.rows(rng)
        )
        if self.pairs:
            test = judges.of_pairs(Items.of(in_one_order(people), in_one_order(answers), no_rows()["sample"]))[
                0
            ].tests()[0]
            return test.estimate, test.apart.people_only.estimate
        items = Items.of(people, answers, no_rows()["sample"])
        means = Means(items, people["score"].to_numpy(), items.per_item(answers["score"].to_numpy()), UNBOUNDED)
        return means.both(means.only("a") - means.only("b"))


@dataclass(frozen=True)
class Rates:
    found: float  # the share of studies with p < 0.05
    alone: float  # the same for people's ratings alone
    width: float  # of the interval, as a ratio to people's
    gain: float  # as the report states it
    true_gain: float  # the ratio of the estimates' variances over the studies


def rates(design: Judged, studies: int, seed: int = 0) -> Rates:
    tests = [design.test(np.random.default_rng([seed, number])) for number in range(studies)]
    both = list(zip(*tests, strict=True))
    found, alone = (np.mean([each.p < LEVEL for each in side]) for side in both)
    widths = [np.mean([np.ptp(each.interval()) for each in side]) for side in both]
    variances = [np.var([each.value for each in side]) for side in both]
    gain = np.mean([(own.se / corrected.se) ** 2 for corrected, own in tests])
    return Rates(*map(float, (found, alone, widths[0] / widths[1], gain, variances[1] / variances[0])))
