"""Could people tell which agent they had met?"""

from itertools import combinations

import numpy as np
import pandas as pd

from annotations.stats import estimates
from annotations.stats.design import Codes, Design, rows_by
from annotations.stats.inference import MIN_TESTED, Figures


class Identification:
    """`frame` has the trials in which a choice was made."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame, self.design, self.agents = frame, Design.of(frame), rows_by(frame["agent"])
        self.correct = np.asarray(frame["chosen_position"] == frame["target_position"], np.float64)
        self.chance = 1 / frame["lineup"].to_numpy(float)

    def figures(self) -> Figures:
        accuracies = estimates.with_holm(self._accuracy(rows) for rows in self.agents.values())
        return {
            **self._accuracy(np.arange(len(self.frame))),
            "design": self.design.sizes,
            "agents": dict(zip(self.agents, accuracies, strict=True)),
            "comparisons": self.comparisons(),
            "positions": self._positions(),
        }

    def comparisons(self) -> list[Figures]:
        """Of the accuracy above chance, since line-ups may differ in size."""
        above = self.correct - self.chance
        return estimates.with_holm(
            {"a": a, "b": b, **estimates.difference(self.design, above, in_a, in_b).tested("difference")}
            for (a, in_a), (b, in_b) in combinations(self.agents.items(), 2)
        )

    def _accuracy(self, rows: Codes) -> Figures:
        chance, confidence = float(self.chance[rows].mean()), self.frame["confidence"].iloc[rows].dropna()
        found = estimates.share(self.design, self.correct, rows, chance)
        return {
            "n": len(rows),
            "correct": int(self.correct[rows].sum()),
            "accuracy": found.pop("rate"),
            "chance": chance,
            **found,
            "confidence": float(confidence.mean()) if len(confidence) else None,
        }

    def _positions(self) -> list[Figures]:
        """How much more often each position was chosen than it held the target."""
        found = []
        for position in range(1, int(self.frame["lineup"].max()) + 1):
            chosen, held = (
                (self.frame[name] == position).to_numpy(float) for name in ("chosen_position", "target_position")
            )
            bias = estimates.mean(
                self.design, chosen - held, np.flatnonzero(self.frame["lineup"] >= position), MIN_TESTED
            )
            found.append(
                {"position": position, "chosen": int(chosen.sum()), "target": int(held.sum()), **bias.tested("bias")}
            )
        # Of two positions, each is the other's mirror image, so there is one test.
        return estimates.with_holm(found[:1] if len(found) == 2 else found)
