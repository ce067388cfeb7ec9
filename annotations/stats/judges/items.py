"""The items of one question, with a judge's answers and people's, and the weight that sampling gives each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from annotations.stats.design import Codes, Design, Values, codes, first_rows

Mask = NDArray[np.bool_]

JOIN = "\n"  # between the two agents of a pair, in its group's name. No name has one.
_PLACES = ("turn", "conversation", "session", "scenario", "participant")
_SIDES = ("agent", "participant", "conversation", "length")


def in_one_order(choices: pd.DataFrame) -> pd.DataFrame:
    """With the agent that sorts first on side a, and the pair as the `agent`."""
    is_swapped, turned = choices["agent_a"] > choices["agent_b"], {}
    for name in _SIDES:
        for side, other in ("ab", "ba"):
            turned[f"{name}_{side}"] = choices[f"{name}_{side}"].mask(is_swapped, choices[f"{name}_{other}"])
    for name in choices.columns.intersection(["choice", "shown_first"]):
        turned[name] = choices[name].mask(is_swapped, choices[name].replace({"a": "b", "b": "a"}))
    return choices.assign(**turned, agent=turned["agent_a"] + JOIN + turned["agent_b"], is_swapped=is_swapped)


def keys(frames: Sequence[pd.DataFrame], columns: Sequence[str]) -> list[Codes]:
    """For each frame's rows, a number that is the same in all the frames where these columns are."""
    together = codes(*(np.concatenate([frame[name].to_numpy(object) for frame in frames]) for name in columns))
    return np.split(together, np.cumsum([len(frame) for frame in frames[:-1]]))


@dataclass(frozen=True)
class Items:
    frame: pd.DataFrame  # a row for each item
    people: pd.DataFrame
    rated: Codes  # the item of each of people's rows
    answers: pd.DataFrame  # the judge's, usable or not
    answered: Codes

    @classmethod
    def of(cls, people: pd.DataFrame, answers: pd.DataFrame, sample: pd.DataFrame) -> Self:
        """`sample` lists a study's items, judged yet or not. A table alone has only those that someone answered."""
        columns = ["pool", "item", "agent"]
        if sample.empty:  # then an id may come again in another place, which both kinds of rows must give
            columns += [name for name in _PLACES if all((rows[name] != "").any() for rows in (people, answers))]
        else:
            people, sample = (rows[rows["pool"].isin(answers["pool"])] for rows in (people, sample))
        in_answers, in_sample = keys([answers, sample], columns)
        listed = sample[sample["pool"].isin(answers["pool"][np.isin(in_answers, in_sample)])]
        rated, answered, in_listed = keys([people, answers, listed], columns)
        rows = pd.concat([people, answers, listed])[answers.columns]
        items = np.concatenate([rated, answered, in_listed])
        known = rows.filter(regex="^(draw|chance|length(_a|_b)?)$").groupby(items).first()
        frame = rows.iloc[first_rows(items)].reset_index(drop=True).assign(**known)
        return cls(_with_draws(frame, sample), people, rated, answers, answered)

    def __len__(self) -> int:
        return len(self.frame)

    @cached_property
    def names(self) -> list[str]:
        """Of the groups: the agents, or the pairs of agents."""
        return sorted(set(self.frame["agent"]))

    @cached_property
    def groups(self) -> Codes:
        return np.asarray(pd.factorize(self.frame["agent"], sort=True)[0])

    @cached_property
    def is_rated(self) -> Mask:
        return np.bincount(self.rated, minlength=len(self)) > 0

    @cached_property
    def design(self) -> Design:
        """What the items share, whoever rates them."""
        return Design.of(self.frame.assign(rater=JOIN))

    def per_item(self, values: Values) -> Values:
        """The mean of the judge's usable answers, of which a pair has two. NaN where there is none."""
        return np.asarray(pd.Series(values).groupby(self.answered).mean().reindex(range(len(self))), float)

    @cached_property
    def has_own_chances(self) -> bool:
        return bool(self.frame["draw"].isna().all() and self.frame["chance"][self.is_rated].notna().any())

    @cached_property
    def strata(self) -> Codes:
        """Within each, every item had the same chance."""
        return codes(self.frame["pool"], self.frame["draw"], self.groups)

    @cached_property
    def is_covered(self) -> Mask:
        """Whether people's ratings say anything about an item.

        A batch counts for all its agents or for none, since agents must be compared on the same batches.
        """
        has_ratings = _any(self.is_rated, self.groups)
        if self.has_own_chances:
            return has_ratings
        is_unreached = has_ratings & ~_any(self.is_rated, self.strata)
        return has_ratings & ~_any(is_unreached, codes(self.frame["pool"], self.frame["draw"]))

    @cached_property
    def weights(self) -> Values:
        """How many items each rated one stands for.

        People get a sample in random order, so while they are part way through it, those rated are a smaller one.
        """
        if self.has_own_chances:
            return np.asarray(1 / self.frame["chance"].to_numpy(float))
        each = np.bincount(self.strata) / np.bincount(self.strata, self.is_rated).clip(min=1)
        return np.asarray(each[self.strata])


def _any(is_so: Mask, groups: Codes) -> Mask:
    """For each row, whether it is so for any row of its group."""
    return np.asarray(np.bincount(groups, is_so) > 0)[groups]


def _with_draws(items: pd.DataFrame, sample: pd.DataFrame) -> pd.DataFrame:
    """A reply that the judge has not reached was drawn with its conversation."""
    if sample.empty or items["draw"].notna().all():
        return items
    chats = sample.assign(conversation=sample["conversation"].where(sample["conversation"] != "", sample["item"]))
    in_items, in_sample = keys([items, chats], ["pool", "agent", "conversation"])
    draws = sample["draw"].groupby(in_sample).first().reindex(in_items).to_numpy()
    return items.assign(draw=items["draw"].where(items["draw"].notna(), draws))
