"""Studies against which the promises of `evalsite power` are held.

They come from another model than the planner's: a cumulative logit, with skewed differences between people.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import yaml
from scipy import optimize, special

from annotations.files.frames import no_rows
from annotations.stats.answers import baselines
from annotations.stats.answers.multiplicity import holm
from annotations.stats.answers.pairwise import Pairwise
from annotations.stats.answers.scores import Scores
from annotations.stats.design import Values, codes
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.plan import Asked
from annotations.stats.planning import variances
from annotations.stats.planning.power import Simulation, Studies
from evalsite.results import planning
from evalsite.results.planning import scores
from evalsite.studies import studyfile
from evalsite.studies.spec import factors
from tests.support.validity import arenas
from tests.support.validity.studies import Layout

TARGET = 0.8
LARGE_PILOT, SMALL_PILOT = 6000, 10
PEOPLE = {"participant": 1.5, "participant_agent": 0.5, "conversation": 0.3}  # variances, beside a logistic's 3.29
CEILING = (3, 12, 85)
RATED = {"chat": {"turns": 4, "rate_each_reply": ["q"]}}
ASKED = [{"chat": {"turns": 1}}, {"ask": ["q"]}]


@dataclass(frozen=True)
class Case:
    name: str
    shares: tuple[float, ...]  # of the better agent's scores; none in an arena
    difference: float
    design: str
    steps: list[Any]
    weeks: int = 1
    primary: dict[str, Any] = field(default_factory=dict)
    parts: dict[str, float] = field(default_factory=lambda: PEOPLE)
    drop_out: float = 0
    is_about_memory: bool = False  # so the agents cannot differ in week 1
    keys: dict[str, Any] = field(default_factory=dict)  # of the study file, in place of the usual ones
    repeats: tuple[int, int] | None = None

    def study_file(self) -> str:
        other = {"memory": "history"} if self.is_about_memory else {"prompt": "Be brief."}
        study = {
            **{"slug": "planned", "title": "Planned", "consent": "Yes", "design": self.design},
            "agent_defaults": {"model": {"backend": "python", "name": "agent.reply"}},
            "agents": {"a": {}, "b": other},
            "questions": {"q": {"text": "How good?", "scale": [1, len(self.shares)]}},
            "primary": {"question": "q", **self.primary},
            "sessions": [{"repeat": self.weeks, "steps": [{"for_each_agent": self.steps}]}],
        }
        return yaml.safe_dump({key: value for key, value in (study | self.keys).items() if value is not None})

    def world(self, seed: int) -> "World":
        return World(self, seed) if self.shares else Arena(self, seed)


def _bell(points: int, centre: float, spread: float) -> tuple[float, ...]:
    return tuple(np.exp(-(((np.arange(1, points + 1) - centre) / spread) ** 2) / 2))


TRIAL = {
    "agents": None,
    "factors": {
        "memory": {"no": {}, "yes": {"memory": "history"}},
        "tone": {"warm": {"prompt": "Be warm."}, "plain": {}},
    },
    "allocation": {"no_chat": ["waitlist"], "weights": {"waitlist": 2}, "stratify_by": ["alone"]},
    "questions": {
        "q": {
            "type": "grid",
            "text": "How often?",
            "scale": [1, 4],
            "items": dict.fromkeys("xyz", "So"),
            "score": "mean",
        },
        "alone": {"text": "Do you live alone?", "options": ["Yes", "No"]},
    },
    "sessions": [{"steps": [step]} for step in ({"ask": ["alone", "q"]}, *ASKED)],
}
PERSUASION = {
    "allocation": {"weights": {"a": 3, "b": 2}},
    "questions": {"q": {"text": "How sure?", "type": "slider"}},
    "sessions": [{"steps": [{"ask": ["q"]}, *ASKED]}, {"steps": [{"ask": ["q"]}]}],
}
ARENA = {
    "agents": {name: {"prompt": f"Be {name}."} for name in "abcd"},
    "primary": None,
    "questions": None,
    "sessions": [{"steps": [{"compare": {"rounds": [3, 20]}}]}],
}
STEADY = {"participant": 6}

CASES = [
    Case(
        "Two weeks on memory, week 2", (15, 35, 50), 0.2, "within", [RATED], 2, {"sessions": [2]}, is_about_memory=True
    ),
    Case("Two weeks on memory, both weeks", (15, 35, 50), 0.3, "within", [RATED], 2, is_about_memory=True),
    Case("Ceiling, within, 4 ratings", CEILING, 0.2, "within", [RATED]),
    Case("Ceiling, between, 1 rating", CEILING, 0.2, "between", ASKED),
    Case("Baseline, 1 to 7", _bell(7, 4.5, 1.5), 0.7, "between", [{"ask": ["q"]}, *ASKED], parts=STEADY),
    Case("Equivalence, 1 to 5", _bell(5, 3.8, 1.1), 0, "within", [RATED], primary={"margin": 0.3}),
    Case("Three weeks, 30% leave", _bell(5, 3.8, 1.1), 0.5, "between", [RATED], 3, {"sessions": [2, 3]}, drop_out=0.3),
    Case("Slider near its top", _bell(101, 95, 20), 8, "within", ASKED),
    Case(
        "Trial, a main effect",
        *(_bell(10, 4, 2.5), 0.25, "between", []),
        primary={"contrast": {"tone": ["warm", "plain"]}},
        parts=STEADY,
        drop_out=0.15,
        keys=TRIAL,
    ),
    Case("Persuasion", _bell(101, 85, 25), 8, "between", [], primary={"sessions": [1]}, parts=STEADY, keys=PERSUASION),
    Case("Arena, 3 rounds", (), 0.15, "within", [], keys=ARENA),
    Case("Arena, 3 to 20 rounds", (), 0.15, "within", [], keys=ARENA, repeats=(3, 20)),
]


class World:
    """Real studies of one case."""

    table = "ratings"

    def __init__(self, case: Case, seed: int) -> None:
        file = studyfile.StudyFile(studyfile.parse(source := case.study_file(), "study.yaml"), source, {}, [], {})
        self.test = planning.Test.of(file, planning.Asked(repeats=case.repeats), case.drop_out)
        self.case, self.spec, self.rng = case, file.spec, np.random.default_rng([seed, len(case.name)])

    @cached_property
    def feelings(self) -> Values:
        rows = np.arange(200_000)
        return self._feelings(dict.fromkeys(self.case.parts, rows), len(rows))

    @cached_property
    def thresholds(self) -> Values:
        return np.quantile(self.feelings, np.cumsum(self.case.shares)[:-1] / sum(self.case.shares))

    def _scores(self, feelings: Values) -> Values:
        return np.linspace(*self.test.ends, len(self.case.shares)).round(3)[np.searchsorted(self.thresholds, feelings)]

    def _feelings(self, groups: dict[str, np.ndarray], count: int) -> Values:
        parts = (
            (self.rng.gamma(8, size=groups[name].max() + 1)[groups[name]] - 8) * math.sqrt(size / 8)
            for name, size in self.case.parts.items()
        )
        return sum(parts, self.rng.logistic(size=count))

    @cached_property
    def handicap(self) -> float:
        """What makes the worse agent's mean lower by the case's difference."""

        def mean(shift: float) -> float:
            return float(self._scores(self.feelings - shift).mean())

        return float(optimize.brentq(lambda shift: mean(0) - mean(shift) - self.case.difference, -1, 9, xtol=1e-3))

    def studies(self, people: int, count: int) -> Iterator[pd.DataFrame]:
        for index in range(count):
            if index == 0 or (self.case.drop_out and index % 10 == 0):
                frame = self.test.outline.layout(people, self.rng).assign(question="q", text="", excluded=False)
                frame = self._with_design(frame)
                groups = variances.groupings(frame)
                can_differ = ~frame["baseline"] & ((frame["session"] != "1") | (not self.case.is_about_memory))
                handicaps = self.handicap * (can_differ & (frame["agent"].map(self.test.agents) > 0)).to_numpy()
            yield frame.assign(score=self._scores(self._feelings(groups, len(frame)) - handicaps))

    def _with_design(self, frame: pd.DataFrame) -> pd.DataFrame:
        """The columns that an export would have. The strata say nothing of the scores."""
        for factor, levels in pd.DataFrame(factors.cells(self.spec.factors)).T.items():
            frame[f"factor_{factor}"] = frame["agent"].map(levels).fillna("")
        if self.spec.allocation.stratify_by:
            people = codes(frame["rater"])
            frame["stratum"] = self.rng.choice(["Yes", "No"], people.max() + 1)[people]
        return frame

    def is_found(self, ratings: pd.DataFrame) -> bool:
        rows = baselines.with_earlier(ratings[~ratings["baseline"]], ratings[ratings["baseline"]])
        found, sessions = Scores(rows, Asked()), self.test.comparison.sessions
        factor = self.test.factor
        (test,) = found.effects(sessions)["factors"][factor].comparisons if factor else found.comparisons(sessions)
        p = test.estimate.p_within(self.test.margin) if self.test.margin else test.estimate.p
        return p is not None and p < LEVEL

    def power(self, people: int, count: int) -> float:
        return float(np.mean([self.is_found(ratings) for ratings in self.studies(people, count)]))

    def planner(self, pilot: pd.DataFrame, studies: int) -> Simulation:
        population, _people = scores.piloted(self.test, no_rows() | {self.table: pilot}, None)
        return Simulation(
            self.test.outline.layout, self.test.comparison, population, studies, int(self.rng.integers(10**9))
        )

    def promised(self, studies: int, pilot: int = LARGE_PILOT) -> tuple[int, float]:
        """The people that a large pilot asks for, and their power."""
        planner, outline = self.planner(next(self.studies(pilot, 1)), studies), self.test.outline
        people, found = planner.needed(self.case.difference, TARGET, outline.block, outline.most)
        return people, found.power()

    def after_small_pilots(self, people: int, pilots: int, studies: int) -> list[Values]:
        """The real power of the size that each pilot asks for, with and without the allowance for its noise.

        Both the sizes and their powers are read off curves through simulations at or near `people`.
        """
        sizes = np.array([people // 2, people, people * 3 // 2]) // 2 * 2
        curve = np.polyfit(np.sqrt(sizes), special.ndtri([self.power(size, studies) for size in sizes]), 1)
        runs = [self.planner(pilot, 200).run(people, self.case.difference) for pilot in self._varied(pilots)]

        def real(found: Studies) -> float:
            return float(special.ndtr(np.polyval(curve, math.sqrt(people) * (found.stretch_for(TARGET) or 1))))

        return [
            np.array([real(replace(run, degrees=max(run.degrees, least))) for run in runs]) for least in (0, math.inf)
        ]

    def _varied(self, count: int) -> Iterator[pd.DataFrame]:
        """`power` refuses a pilot in which nothing varies within an agent."""
        return (each for each in self.studies(SMALL_PILOT, count) if each.groupby("agent")["score"].nunique().max() > 1)


class Arena(World):
    """People with tastes of their own vote. `c` and `d` lie midway between `a` and `b`, and verdicts have Holm's p."""

    table = "comparisons"

    @cached_property
    def voting(self) -> arenas.Voting:
        tastes = self.rng.normal(0, arenas.Voting.taste * math.sqrt(2), 200_000)
        rate = 0.5 + self.case.difference / (1 - arenas.TIES)
        lead = optimize.brentq(lambda lead: special.expit(lead + tastes).mean() - rate, 0, 9)
        return arenas.Voting({}, strengths={"a": lead / 2, "b": -lead / 2})

    def studies(self, people: int, count: int) -> Iterator[pd.DataFrame]:
        frame = self.test.outline.layout(people, self.rng)
        frame[["agent_a", "agent_b"]] = frame["agent"].str.split("|", expand=True)
        frame = frame.assign(question="better", excluded=False, shown_first="", length_a=0, length_b=0)
        for study in islice(self.voting.studies(Layout(frame), 0, self.rng), count):
            yield frame.assign(choice=np.array(["b", "tie", "a"])[(2 * study.values).astype(int)])

    def is_found(self, ratings: pd.DataFrame) -> bool:
        p = holm([test.p for test in Pairwise(ratings).comparisons()])[0]
        return p is not None and p < LEVEL
