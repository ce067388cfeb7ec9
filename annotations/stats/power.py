"""How often the analysis would find a difference, by running it on simulated studies."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import optimize, special

from annotations.stats import estimates, variances
from annotations.stats.design import RATERS, SCENARIOS, Codes, Design, Values
from annotations.stats.inference import MIN_TESTED, Estimate

# The rows that so many participants would give. Chance decides who drops out, and who rates what.
Layout = Callable[[int, np.random.Generator], pd.DataFrame]

LAYOUTS = 20  # drawn for each size, and shared among its studies


@dataclass(frozen=True)
class Studies:
    """Of equal agents. A true difference would move each estimate by just that much, and leave its margin alone."""

    errors: Values
    margins: Values  # infinite where there was too little data
    unused: set[str]  # parts of the variance that the study lacks, or that its test takes as given

    def power(self, difference: float) -> float:
        return float(np.mean([np.abs(difference + sign * self.errors) > self.margins for sign in (1, -1)]))

    def detectable(self, power: float) -> float | None:
        tested = np.isfinite(self.margins)
        if tested.mean() <= power:
            return None
        most = float((np.abs(self.errors[tested]) + self.margins[tested]).max()) * 1.01
        return 0.0 if self.power(0) >= power else float(optimize.brentq(lambda size: self.power(size) - power, 0, most))


@dataclass(frozen=True)
class Simulation:
    layout: Layout
    agents: Sequence[str]  # two for their difference, or one for its mean
    variances: Mapping[str, float]
    level: float
    studies: int
    seed: int
    on_study: Callable[[], object] = lambda: None

    def run(self, participants: int) -> Studies:
        rng = np.random.default_rng([self.seed, participants])
        errors, margins = np.zeros(self.studies), np.full(self.studies, np.inf)
        unused = set[str]()
        for batch in np.array_split(np.arange(self.studies), min(LAYOUTS, self.studies)):
            frame = self.layout(participants, rng)
            rows = [np.flatnonzero(frame["agent"] == agent) for agent in self.agents]
            if not all(map(len, rows)):
                continue
            design, groups = Design.of(frame), variances.groupings(frame)
            units = _test(design, np.zeros(len(frame)), rows).units
            sampled = {"participant": RATERS in units, "scenario": SCENARIOS in units}
            used = {name: size for name, size in self.variances.items() if sampled.get(name.split("_")[0], True)}
            unused |= {name for name, size in self.variances.items() if units and size and name not in used}
            for index in batch:
                found = _test(design, variances.draw(groups, used, rng), rows)
                if found.value is not None and found.se and found.df:
                    errors[index] = found.value
                    margins[index] = special.stdtrit(found.df, 1 - self.level / 2) * found.se
                self.on_study()
        return Studies(errors, margins, unused)

    def needed(self, difference: float, power: float, block: int, most: int) -> tuple[int, Studies]:
        """The smallest multiple of `block` that reaches `power`. If none up to `most` does, the largest."""
        too_few, enough, tried = 0, most // block + 1, {}
        blocks = min(math.ceil(20 / block), enough - 1)
        while enough - too_few > 1:
            tried[blocks] = studies = self.run(blocks * block)
            too_few, enough = (too_few, blocks) if studies.power(difference) >= power else (blocks, enough)
            # The detectable difference falls with the root of the size. Where it falls slower, step out further.
            guess = blocks * ((studies.detectable(power) or 2 * difference) / difference) ** 2
            guess = max(guess, 1.3 * blocks) if enough not in tried and len(tried) > 1 else guess
            blocks = min(max(math.ceil(guess), too_few + 1), enough - 1)
        best = enough if enough in tried else too_few
        return best * block, tried[best]


def _test(design: Design, values: Values, rows: list[Codes]) -> Estimate:
    if len(rows) == 1:
        return estimates.mean(design, values, rows[0], MIN_TESTED)
    return estimates.difference(design, values, *rows)
