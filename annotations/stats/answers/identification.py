"""Could people tell which agent they had met?"""

from functools import cached_property

import numpy as np

from annotations.stats.answers.multiplicity import correct
from annotations.stats.answers.outcomes import Measure, Modelled
from annotations.stats.design import MIN_TESTED, Codes, Values
from annotations.stats.estimators import estimates
from annotations.stats.records import Accuracy, IdentificationFindings, Position, Topic


class Identification(Modelled):
    """`frame` has the trials in which a choice was made."""

    answer = "chosen_position"

    @cached_property
    def is_right(self) -> Values:
        return np.asarray(self.frame["chosen_position"] == self.frame["target_position"], np.float64)

    @cached_property
    def chance(self) -> Values:
        return np.asarray(1 / self.frame["lineup"], float)

    @cached_property
    def measures(self) -> list[Measure]:
        """The accuracy above chance, since line-ups may differ in size."""
        above = self.is_right - self.chance
        return [Measure(self.model.fit(above), above, (-self.chance.max(), 1 - self.chance.min()))]

    def findings(self, topic: Topic) -> IdentificationFindings:
        agents = {name: self._accuracy(rows) for name, rows in self.agents.items()}
        correct(agents.values())
        return IdentificationFindings(
            **self._common(topic),
            overall=self._accuracy(np.arange(len(self.frame))),
            agents=agents,
            comparisons=self.comparisons(),
            sessions=self._by_session(),
            positions=self._positions(),
        )

    def _accuracy(self, rows: Codes) -> Accuracy:
        chance, confidence = float(self.chance[rows].mean()), self.frame["confidence"].iloc[rows].dropna()
        return Accuracy(
            estimate=estimates.share(self.design, self.is_right, rows, chance),
            n=len(rows),
            correct=int(self.is_right[rows].sum()),
            chance=chance,
            confidence=float(confidence.mean()) if len(confidence) else None,
        )

    def _positions(self) -> list[Position]:
        """How much more often each position was chosen than it held the target."""
        count = int(self.frame["lineup"].max())
        # Of two positions, each is the other's mirror image, so there is one test.
        found = [self._position(position) for position in range(1, 2 if count == 2 else count + 1)]
        correct(found)
        return found

    def _position(self, position: int) -> Position:
        chosen, held = (
            (self.frame[name] == position).to_numpy(float) for name in ("chosen_position", "target_position")
        )
        rows = np.flatnonzero(self.frame["lineup"] >= position)
        bias = estimates.mean(self.design, chosen - held, rows, MIN_TESTED, bounds=(-1, 1))
        return Position(estimate=bias, position=position, chosen=int(chosen.sum()), target=int(held.sum()))
