"""What makes ratings depend on each other, read from a table's own columns."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

Codes = NDArray[np.intp]
Values = NDArray[np.float64]

RATERS = "raters"
SCENARIOS = "scenarios"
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


def group_means(values: Values, groups: Codes) -> Values:
    """For each row, the mean of its group."""
    return np.asarray(np.bincount(groups, values)[groups] / np.bincount(groups)[groups])


def rows_by(labels: pd.Series) -> dict[str, Codes]:
    """The positions of each label but the empty one, in the labels' order."""
    found = labels.groupby(labels.to_numpy()).indices
    return {str(label): np.asarray(found[label]) for label in sorted(found, key=str) if label}


def _authors(frame: pd.DataFrame) -> pd.Series:
    """Whose chat each row is from, where that is sure. An item's id alone may be that of a text that many saw."""
    is_label = frame["item"].nunique() <= MAX_LABELS
    return frame["participant"].where(
        is_label | (frame["participant"] != frame["rater"]) | (frame["conversation"] != ""), ""
    )


def judged(frame: pd.DataFrame) -> Codes:
    """The thing that each row is about. An item's id may come again for another agent, conversation or file."""
    places = ("item", "turn", "agent", "conversation", "session", "scenario", "pool")
    return codes(_authors(frame), *(frame[name] for name in places))


def material(frame: pd.DataFrame) -> tuple[str, Codes]:
    """The largest source that is known of each rated text: who chatted, else the conversation, else the item."""
    source = np.select([_authors(frame) != "", frame["conversation"] != ""], [0, 1], 2)
    ids = [
        codes(frame["participant"]),
        *(codes(frame[name], frame["pool"], frame["scenario"]) for name in ("conversation", "item")),
    ]
    return ("participants", "conversations", "items")[source.max(initial=0)], codes(source, np.choose(source, ids))


def has_doubtful_ids(frame: pd.DataFrame) -> bool:
    """Whether people's own chats have the same ids, which may be turn numbers or really the same texts."""
    own = frame[frame["participant"] == frame["rater"]]
    ids = codes(own["item"], own["conversation"])
    return own["item"].nunique() > MAX_LABELS and not is_nested(ids, codes(own["rater"]))


@dataclass(frozen=True)
class Design:
    """For each factor that was sampled, every row's level. What lies within one rater needs no factor of its own."""

    factors: dict[str, Codes]

    @classmethod
    def of(cls, frame: pd.DataFrame) -> Self:
        raters = codes(frame["rater"])
        name, texts = material(frame)
        factors = {RATERS: raters} | ({} if is_nested(texts, raters) else {name: texts})
        if (shared := (frame["scenario"] != "").to_numpy()).any():
            scenarios = codes(frame["scenario"], np.where(shared, -1, texts))
            if not any(is_nested(scenarios, other) for other in factors.values()):
                factors[SCENARIOS] = scenarios
        return cls(factors)

    @property
    def raters(self) -> Codes:
        return self.factors[RATERS]

    @property
    def is_crossed(self) -> bool:
        """Whether several raters judged the same material."""
        return bool(self.factors.keys() - {RATERS, SCENARIOS})

    @property
    def sizes(self) -> dict[str, int]:
        return {name: levels(groups) for name, groups in self.factors.items()}

    @cached_property
    def cells(self) -> dict[tuple[str, ...], Codes]:
        """The levels of each factor and of each combination of factors."""
        sets = (names for size in range(len(self.factors)) for names in combinations(self.factors, size + 1))
        return {names: codes(*(self.factors[name] for name in names)) for names in sets}
