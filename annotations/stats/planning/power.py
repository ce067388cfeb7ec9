"""How often the analysis would find what a study is run for, by running it on simulated studies."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import optimize, stats

from annotations.stats.design import PERSONAS, RATERS, SCENARIOS, Codes, Design, Values, codes, levels
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import Estimate
from annotations.stats.estimators.model import Model
from annotations.stats.planning import variances
from annotations.stats.planning.populations import Population, Scorer

# The rows that so many participants would give. Chance decides who drops out, and who rates what.
Layout = Callable[[int, np.random.Generator], pd.DataFrame]
Estimator = Callable[[Values], Estimate]

LAYOUTS = 20  # drawn for each size, and shared among its studies
ROUGH = 100  # studies, for finding roughly where to look
CLOSE = 0.03  # the share by which a size or a difference may be off, since the simulation's own noise is as large
DOUBTS = (np.arange(40) + 0.5) / 40  # quantiles of a pilot's noise
MAX_STRETCH = 1000
_FACTORS = {"participant_agent": RATERS, "scenario_agent": SCENARIOS, "persona_agent": PERSONAS}


@dataclass(frozen=True)
class Comparison:
    """The test, as the analysis will run it."""

    agents: Mapping[str, float]  # each one's weight in the difference; or one pair of agents, for its win rate
    level: float
    sessions: Collection[str] | None = None
    margin: float | None = None
    alike: Collection[str] = ()  # sessions in which the agents cannot differ

    def estimator(self, frame: pd.DataFrame) -> Estimator:
        if len(self.agents) == 1:
            design, rows = Design.of(frame), np.flatnonzero(self._is_tested(frame))
            return lambda values: estimates.share(design, values, rows, 0.5)
        is_outcome = ~frame["baseline"].to_numpy()
        model, baseline = Model(frame[is_outcome]), _baseline(frame)
        return lambda values: model.fit(values[is_outcome], baseline(values)).contrast(self.agents, self.sessions)

    def is_possible(self, frame: pd.DataFrame) -> bool:
        return frame["agent"][self._is_tested(frame)].nunique() == len(self.agents)

    def means(self, frame: pd.DataFrame, population: Population, difference: float) -> Values:
        """The true one of each row."""
        can_differ = ~(frame["baseline"] | frame["session"].isin(self.alike))
        sides = np.sign(frame["agent"].map(self.agents).fillna(0).to_numpy(float)) * can_differ.to_numpy()
        lead = sides if len(self.agents) == 1 else sides / 2
        return np.asarray(population.centre(difference) + difference * lead)

    def dilution(self, frame: pd.DataFrame) -> float:
        """The share of the tested sessions in which the agents differ."""
        tested = set(frame["session"][self._is_tested(frame)])
        return len(tested - set(self.alike)) / len(tested)

    def ends(self, estimate: Estimate) -> Values:
        """Of the interval that decides the test, from the null. Two one-sided tests have twice the level."""
        interval = estimate.interval(2 * self.level if self.margin else self.level)
        if interval is None and estimate.value is not None and not self.margin and (estimate.p or 1) < self.level:
            interval = [estimate.value] * 2
        return np.array([end - estimate.null for end in interval or (-np.inf, np.inf)])

    def _is_tested(self, frame: pd.DataFrame) -> pd.Series:
        is_in_time = frame["session"].isin(self.sessions) if self.sessions else True
        return frame["agent"].isin(list(self.agents)) & ~frame["baseline"] & is_in_time


def _baseline(frame: pd.DataFrame) -> Callable[[Values], Values | None]:
    """From all rows' scores, each outcome's baseline: that before the same agent, if there is one for each."""
    is_baseline = frame["baseline"].to_numpy()
    if not is_baseline.any():
        return lambda values: None
    is_by_agent = (frame["agent"][is_baseline] != "").all()
    owners = codes(frame["rater"], frame["agent"]) if is_by_agent else codes(frame["rater"])
    given = np.bincount(owners, is_baseline)
    divisors = np.where(given > 0, given, np.nan)
    return lambda values: (np.bincount(owners, values * is_baseline) / divisors)[owners[~is_baseline]]


@dataclass(frozen=True)
class Studies:
    truth: float  # what the test estimates
    errors: Values  # for each study, both ends of its interval less the truth; infinite with too little data
    margin: float | None
    degrees: float
    unused: set[str]  # parts of the variance that the study lacks, or that its test takes as given

    def power(self, stretch: float = 1) -> float:
        """With the truth and the margin `stretch` times as large, and averaged over what a pilot leaves in doubt."""
        return float(np.mean([self._share(stretch * each) for each in self._precisions(DOUBTS)]))

    def power_range(self) -> list[float] | None:
        """What the pilot allows, from its 10th to its 90th percentile."""
        is_known = math.isinf(self.degrees)
        return None if is_known else sorted(map(self._share, self._precisions(np.array([0.1, 0.9]))))

    def stretch_for(self, power: float) -> float | None:
        """How many times smaller the noise would have to be. None if that would not help."""
        if self.power(MAX_STRETCH) < power:
            return None
        if self.power(1 / MAX_STRETCH) >= power:
            return 1 / MAX_STRETCH
        reach = math.log(MAX_STRETCH)
        return math.exp(optimize.brentq(lambda log: self.power(math.exp(log)) - power, -reach, reach, xtol=1e-3))

    def _precisions(self, quantiles: Values) -> Values:
        """The pilot's standard deviation as a multiple of the true one."""
        if math.isinf(self.degrees):
            return np.ones(1)
        return np.asarray(np.sqrt(stats.chi2.ppf(quantiles, self.degrees) / self.degrees))

    def _share(self, stretch: float) -> float:
        low, high = (self.errors + stretch * self.truth).T
        if self.margin:
            return float(np.mean((low > -stretch * self.margin) & (high < stretch * self.margin)))
        return float(np.mean((low > 0) | (high < 0)))


@dataclass(frozen=True)
class _Trial:
    """What all the studies with one layout share."""

    draw: Scorer
    estimate: Estimator
    truth: float
    unused: set[str]


@dataclass(frozen=True)
class Simulation:
    layout: Layout
    comparison: Comparison
    population: Population
    studies: int
    seed: int
    on_study: Callable[[], object] = lambda: None

    def run(self, participants: int, difference: float) -> Studies:
        rng = np.random.default_rng([self.seed, participants])
        ends, truth, unused = np.tile([-np.inf, np.inf], (self.studies, 1)), difference, set[str]()
        frame, trial = pd.DataFrame(), None
        for batch in np.array_split(np.arange(self.studies), min(LAYOUTS, math.ceil(self.studies / LAYOUTS))):
            before, frame = frame, self.layout(participants, rng)
            if not frame.equals(before):  # where nobody leaves, it is the same each time
                trial = self._trial(frame, difference)
            if trial:
                truth, unused = trial.truth, unused | trial.unused
                for index in batch:
                    ends[index] = self.comparison.ends(trial.estimate(trial.draw(rng)))
                    self.on_study()
        return Studies(truth, ends - truth, self.comparison.margin, self.population.degrees, unused)

    def _trial(self, frame: pd.DataFrame, difference: float) -> _Trial | None:
        """None if these rows are too few for the test."""
        test, population = self.comparison, self.population
        if not test.is_possible(frame):
            return None
        estimate = test.estimator(frame)
        units = estimate(np.resize([0.0, 1.0], len(frame))).units
        # A result for a few participants alone is not what anyone plans for.
        if not units or (RATERS not in units and frame["rater"].equals(frame["participant"])):
            return None
        faced = _faced(frame, variances.groupings(frame), units)
        draw = population.scorer(faced, test.means(frame, population, difference))
        unused = {name for name, size in population.variances.items() if size and name not in faced}
        return _Trial(draw, estimate, difference * test.dilution(frame), unused)

    def detectable(self, participants: int, power: float, widest: float) -> tuple[float | None, Studies]:
        """The smallest difference that reaches `power`. On a scale the noise depends on it, so it takes a few tries."""
        difference = min(widest, math.sqrt(sum(self.population.variances.values()))) / 2
        for simulation in (self._rough, self._rough, self, self, self):
            studies = simulation.run(participants, difference)
            stretch = studies.stretch_for(power)
            if simulation is self and (stretch is None or (difference == widest and stretch > 1)):
                return None, studies
            difference = min(widest, difference * (stretch or 1))
            if simulation is self and stretch and abs(stretch - 1) < 3 * CLOSE:
                break
        return difference, replace(studies, truth=studies.truth * (stretch or 1))

    def needed(self, difference: float, power: float, block: int, most: int) -> tuple[int, Studies]:
        """The smallest multiple of `block` that reaches `power`. If none up to `most` does, the largest."""
        blocks = min(math.ceil(20 / block), most // block)
        for simulation in (self._rough, self):
            blocks, studies = simulation._search(difference, power, block, blocks, most // block)
        return blocks * block, studies

    @property
    def _rough(self) -> "Simulation":
        return replace(self, studies=min(ROUGH, self.studies))

    def _search(self, difference: float, power: float, block: int, blocks: int, most: int) -> tuple[int, Studies]:
        too_few, enough, tried = 0, most + 1, {}
        while enough - too_few > 1 and not (enough in tried and too_few >= (1 - CLOSE) * enough):
            tried[blocks] = studies = self.run(blocks * block, difference)
            too_few, enough = (too_few, blocks) if studies.power() >= power else (blocks, enough)
            # The noise falls with the root of the size. Where it falls slower, step out further.
            guess = blocks * (studies.stretch_for(power) or 2) ** 2
            guess = max(guess, 1.3 * blocks) if enough not in tried and len(tried) > 2 else guess
            guess = max(guess, (1 + CLOSE) * too_few)
            guess = min(guess, (1 - CLOSE) * enough) if enough in tried else guess
            blocks = min(max(math.ceil(guess), too_few + 1), enough - 1)
        best = enough if enough in tried else too_few
        return best, tried[best]


def _faced(frame: pd.DataFrame, groups: dict[str, Codes], units: Collection[str]) -> dict[str, Codes]:
    """The parts that add noise. How given raters or scenarios take to each agent belongs to the true difference."""
    is_outcome = ~frame["baseline"].to_numpy()
    return {
        name: own
        for name, own in groups.items()
        if levels(own[is_outcome]) > 1 and (name not in _FACTORS or _FACTORS[name] in units)
    }
