"""What makes ratings depend on each other, read from a table's own columns."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

Codes = NDArray[np.intp]
Values = NDArray[np.float64]

RATERS = "raters"
SCENARIOS = "scenarios"
PERSONAS = "personas"
ITEMS = "items"
MIN_UNITS = 3  # behind each side of an estimate
MIN_TESTED = 5  # behind a test, in all
MAX_LABELS = 4  # so few ids among everyone's own ratings are labels, such as "overall" or a turn's number


def codes(*columns: pd.Series | NDArray) -> Codes:
    """A number from 0 for each distinct combination."""
    combined, _ = pd.factorize(columns[0], use_na_sentinel=False)
    for column in columns[1:]:
        more, levels = pd.factorize(column, use_na_sentinel=False)
        combined, _ = pd.factorize(combined * len(levels) + more)
    return combined


def counts(rows: Codes, columns: Codes) -> sparse.csr_array:
    """How often each pair of codes occurs."""
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)))


def levels(groups: Codes) -> int:
    return int(np.count_nonzero(np.bincount(groups)))


def is_nested(inner: Codes, outer: Codes) -> bool:
    return levels(codes(inner, outer)) == levels(inner)


def is_same(one: Codes, other: Codes) -> bool:
    return levels(one) == levels(other) and is_nested(one, other)


def first_rows(groups: Codes) -> Codes:
    return np.unique(groups, return_index=True)[1]


def indicators(groups: Codes) -> Values:
    """A column for each group, with 1 in its rows."""
    return np.asarray(groups[:, None] == np.arange(groups.max() + 1), float)


def group_sums(values: Values, groups: Codes) -> Values:
    return np.asarray(np.bincount(groups, values), float)


def group_means(values: Values, groups: Codes) -> Values:
    """For each row, the mean of its group."""
    return np.asarray(np.bincount(groups, values)[groups] / np.bincount(groups)[groups])


def rows_by(labels: pd.Series) -> dict[str, Codes]:
    """The positions of each label but the empty one, in the labels' order."""
    found = labels.groupby(labels.to_numpy()).indices
    return {str(label): np.asarray(found[label]) for label in sorted(found, key=str) if label}


def orders(frame: pd.DataFrame) -> Values:
    """Each row's agent's place in its session. NaN where that is unknown, as it is in all but tables of ratings."""
    return frame["order"].to_numpy(float) if "order" in frame else np.full(len(frame), np.nan)


_PLACES = ("item", "turn", "agent", "conversation", "session", "scenario", "pool")


def whereabouts(frame: pd.DataFrame) -> pd.DataFrame:
    """All that `judged` and `material` read, as categories, which are quicker to go through again and again."""
    people = pd.CategoricalDtype(sorted({"", *frame["rater"].unique(), *frame["participant"].unique()}))
    places = {name: pd.Categorical.from_codes(*pd.factorize(frame[name])) for name in _PLACES}
    return frame[["rater", "participant"]].astype(people).assign(**places)


def _authors(frame: pd.DataFrame) -> pd.Series:
    """Whose chat each row is from, where that is sure. An item's id alone may be that of a text that many saw."""
    is_label = frame["item"].nunique() <= MAX_LABELS
    return frame["participant"].where(
        is_label | (frame["participant"] != frame["rater"]) | (frame["conversation"] != ""), ""
    )


def judged(frame: pd.DataFrame) -> Codes:
    """The thing that each row is about. An item's id may come again for another agent, conversation or file."""
    return codes(_authors(frame), *(frame[name] for name in _PLACES))


def material(frame: pd.DataFrame) -> tuple[str, Codes]:
    """The largest source that is known of each rated text: who chatted, else the conversation, else the item."""
    source = np.select([_authors(frame) != "", frame["conversation"] != ""], [0, 1], 2)
    ids = [
        codes(frame["participant"]),
        *(codes(frame[name], frame["pool"], frame["scenario"]) for name in ("conversation", "item")),
    ]
    return ("participants", "conversations", ITEMS)[source.max(initial=0)], codes(source, np.choose(source, ids))


def has_doubtful_ids(frame: pd.DataFrame) -> bool:
    """Whether people's own chats have the same ids, which may be turn numbers or really the same texts."""
    own = frame[frame["participant"] == frame["rater"]]
    ids = codes(own["item"], own["conversation"])
    return own["item"].nunique() > MAX_LABELS and not is_nested(ids, codes(own["rater"]))


def _own_chats(frame: pd.DataFrame) -> pd.DataFrame:
    """With the people taken as given, the widest source of their own ratings is the chat."""
    own = frame["participant"] == frame["rater"]
    chats = codes(*(frame[name] for name in ("rater", "agent", "session", "conversation"))).astype(str)
    return frame.assign(
        participant=frame["participant"].mask(own, ""), conversation=frame["conversation"].mask(own, chats)
    )


def _sides(frame: pd.DataFrame, texts: Codes) -> dict[str, Codes]:
    """The sources of pairs whose two sides come from different chats, each of which may be in other pairs too."""
    a, b = (
        frame[f"participant_{side}"].where(frame[f"participant_{side}"] != "", frame[f"conversation_{side}"])
        for side in "ab"
    )
    sources = np.column_stack([a, b])
    unknown = np.column_stack([texts, texts])
    nodes = codes(sources.ravel(), np.where(sources == "", unknown, -1).ravel()).reshape(-1, 2)
    links = sparse.coo_array((np.ones(len(nodes)), tuple(nodes.T)), shape=(nodes.max() + 1,) * 2)
    linked = codes(connected_components(links, directed=False)[1][nodes[:, 0]])
    # Matched chats fall into many separate sets. Chats that were paired anew each time hang together as one.
    if np.bincount(linked).max() <= len(linked) / MIN_UNITS:
        return {"matched_chats": linked}
    is_swapped = (frame["agent_a"] > frame["agent_b"]).to_numpy()
    first, second = np.where(is_swapped[:, None], nodes[:, ::-1], nodes).T
    return {"first_sides": codes(first), "second_sides": codes(second)}


def _sources(frame: pd.DataFrame) -> dict[str, Codes]:
    name, texts = material(frame)
    sides = frame.filter(regex="^(participant|conversation)_[ab]$")
    if name != "participants" and (sides != "").any(axis=None):
        return _sides(frame, texts)
    return {name: texts}


@dataclass(frozen=True)
class Design:
    """For each factor, every row's level. What lies within one rater needs no factor of its own."""

    factors: dict[str, Codes]
    given: frozenset[str]  # the factors that results hold for and do not generalize over
    is_crossed: bool  # several raters judged the same material
    has_sources: bool  # the table says which chat or person each item is from

    @classmethod
    def of(cls, frame: pd.DataFrame, given: Collection[str] = ()) -> Self:
        """Raters who are too few for a test over raters are always `given`."""
        raters, sources = codes(frame["rater"]), _sources(frame)
        shared = {name: groups for name, groups in sources.items() if not is_nested(groups, raters)}
        if RATERS in given or levels(raters) < (MIN_UNITS if shared else MIN_TESTED):
            factors, given = {RATERS: raters} | _sources(_own_chats(frame)), {*given, RATERS}
        else:
            factors = {RATERS: raters} | shared
        texts = next(iter(sources.values()))
        for name, column in (
            (SCENARIOS, frame["scenario"]),
            (PERSONAS, frame["persona_id"]),
        ):
            groups = codes(column, np.where(column != "", -1, texts))
            sampled = (other for each, other in factors.items() if each not in given)
            is_there = column.nunique() > 1 or (name == SCENARIOS and (column != "").any())
            if is_there and not any(is_nested(groups, other) for other in sampled):
                factors[name] = groups
        has_sources = ITEMS not in sources or (frame["participant"] == frame["rater"]).all()
        return cls(factors, frozenset(given), bool(shared), bool(has_sources))

    def at(self, rows: Codes) -> Self:
        return replace(self, factors={name: groups[rows] for name, groups in self.factors.items()})

    @property
    def raters(self) -> Codes:
        return self.factors[RATERS]

    @property
    def sizes(self) -> dict[str, int]:
        return {name: levels(groups) for name, groups in self.factors.items()}

    @cached_property
    def clusters(self) -> dict[tuple[str, ...], Codes]:
        """The levels of each factor and of each combination of factors."""
        sets = (names for size in range(len(self.factors)) for names in combinations(self.factors, size + 1))
        return {names: codes(*(self.factors[name] for name in names)) for names in sets}
