"""Planning a study's size: what `evalsite power` asks of a study file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from agents.lib import seeds
from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from annotations.items.drafts import balanced_sample
from annotations.questions.base import Question
from annotations.questions.choice import Choice, Labels, Side
from annotations.questions.grid import Grid
from annotations.questions.number import Number
from annotations.questions.scale import MAX_POINTS
from annotations.stats.design import Values
from annotations.stats.estimators.factorial import Factorial, level_choices, two_levels
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.planning.power import Comparison
from evalsite.results.planning import layouts
from evalsite.studies.models import Study
from evalsite.studies.rating.transcript_items import drafts_from
from evalsite.studies.research import confounds
from evalsite.studies.spec import StudySpec, course, factors
from evalsite.studies.spec.primary import Primary, widest_difference
from evalsite.studies.spec.steps.rate import rate_steps
from evalsite.studies.studyfile import StudyFile


@dataclass(frozen=True)
class Asked:
    """Which test to plan. What is left out comes from the primary one, and else is the first."""

    question: str | None = None
    contrast: Sequence[str] | None = None
    sessions: Sequence[int] | None = None
    margin: float | None = None
    repeats: layouts.Repeats = None  # the least that a step allows, if left out


@dataclass(frozen=True)
class Test:
    """One comparison of a planned study."""

    question: str
    contrast: tuple[str, str]
    factor: str | None  # if the contrast is between two of its levels
    agents: dict[str, float]  # each one's weight in the difference
    sessions: list[int] | None
    margin: float | None
    alike: list[int]  # those of its sessions in which the agents cannot differ
    outline: layouts.Outline
    drop_out: float
    level: float
    ends: tuple[float, float]
    points: Values | None  # None if they are too many to matter
    repeats: tuple[int, int] | None  # the turns or rounds of each person, where they may choose
    is_conditional: bool  # not everyone is asked the question
    widest: float  # no difference can be larger
    is_own: bool  # rated by those who chat, and not by third parties
    is_choice: bool  # between the two agents, so that the difference is that of a win rate from a half

    @classmethod
    def of(cls, file: StudyFile, asked: Asked, drop_out: float) -> Self:
        spec = file.spec
        question = _question(spec, asked.question)
        primary = spec.primary if spec.primary and spec.primary.question == question else None
        is_choice = isinstance(spec.known_questions().get(question), Side)
        is_own = not course.is_for_third_parties(spec, question)
        repeats = _repeats(spec, question, asked.repeats)
        if is_own:
            outline = (layouts.of_votes if is_choice else layouts.of_chats)(spec, question, drop_out, repeats)
        else:
            outline = _of_items(file, question, drop_out, is_choice)
        factorial = Factorial.with_agents(factors.cells(spec.factors) if is_own and not is_choice else {})
        factor, a, b = _contrast(question, asked.contrast or _named(primary), outline.agents, factorial)
        agents = factorial.weights({factor: (a, b)}) if factor else {a: 1.0, b: -1.0}
        if unasked := sorted(agents.keys() - outline.agents):
            raise Invalid("no_test", f"`{question}` is not asked about {unasked[0]}, so {factor} has no main effect.")
        if primary and (primary.factor, set(primary.pair or (a, b))) != (factor, {a, b}):
            primary = None
        sessions = sorted(set(asked.sessions or (primary and primary.sessions) or [])) or None
        if lacking := set(map(str, sessions or [])) - set(outline.sessions):
            raise Invalid("no_test", f"`{question}` has no outcome in session {min(lacking)}.")
        alike = _alike(spec, question, agents) if is_own and not is_choice else []
        return cls(
            question=question,
            contrast=(a, b),
            factor=factor,
            agents=agents,
            sessions=sessions,
            margin=asked.margin or (primary.margin if primary else None),
            alike=[number for number in alike if not sessions or number in sessions],
            outline=outline,
            drop_out=drop_out,
            level=LEVEL if primary else _exploratory_level(spec, outline.agents, factorial),
            ends=_ends(spec, question),
            points=_points(spec, question),
            repeats=repeats,
            is_conditional=_is_conditional(spec, question),
            widest=widest_difference(spec, question),
            is_own=is_own,
            is_choice=is_choice,
        )

    @property
    def comparison(self) -> Comparison:
        agents = {"|".join(sorted(self.contrast)): 1.0} if self.is_choice else self.agents
        sessions = list(map(str, self.sessions)) if self.sessions else None
        return Comparison(agents, self.level, sessions, self.margin, list(map(str, self.alike)))


def _question(spec: StudySpec, name: str | None) -> str:
    known = [each for each in spec.comparable_questions() if course.outcome_sessions(spec, each)]
    if not known:
        raise Invalid("no_test", "this study asks no scale, slider or side question after a chat, and has no line-up.")
    name = name or (spec.primary.question if spec.primary else known[0])
    if name not in known:
        raise Invalid("no_test", unknown("scale, slider or side question", name, known))
    return name


def _of_items(file: StudyFile, question: str, drop_out: float, is_choice: bool) -> layouts.Outline:
    rate = next(step for step in rate_steps(file.spec) if course.asks(step, question))
    source, seed = rate.items, seeds.derive(file.spec.seed or 0)
    drafts = file.items.get(source.digest or "", [])
    if origin := Study.objects.filter(slug=source.study).first():
        drafts = drafts_from(origin, source.item_kind, source.include_pilot, seed)
        drafts = balanced_sample(drafts, source.sample, seed) if drafts and source.sample else drafts
    if not drafts:
        raise Invalid("no_items", f"there are no items to plan for in {source.file or source.study}.")
    return layouts.of_items(rate, drafts, drop_out, by_pair=is_choice)


def _named(primary: Primary | None) -> Sequence[str] | None:
    """As `--contrast` would name it."""
    if primary and primary.factor and primary.pair:
        return [f"{primary.factor}={level}" for level in primary.pair]
    return primary.pair if primary else None


def _contrast(
    question: str, wanted: Sequence[str] | None, agents: list[str], factorial: Factorial
) -> tuple[str | None, str, str]:
    """Two agents, or a factor and two of its levels."""
    if len(agents) < 2:
        raise Invalid("no_test", f"`{question}` is asked about fewer than two agents, so nothing is compared.")
    a, b = wanted or agents[:2]
    if a != b and {a, b} <= set(agents):
        return None, a, b
    if found := two_levels((a, b), factorial.levels):
        return found
    text = f"a contrast is two of the agents that are rated: {', '.join(agents)}."
    raise Invalid("no_test", text + level_choices(factorial.levels))


def _alike(spec: StudySpec, question: str, agents: Mapping[str, float]) -> list[int]:
    """The sessions in which no agent can differ from its counterpart on the other side."""
    pairs = zip(*([name for name in agents if agents[name] * side > 0] for side in (1, -1)), strict=True)
    return sorted(set.intersection(*(set(confounds.sessions_alike(spec, question, pair)) for pair in pairs)))


def _repeats(spec: StudySpec, question: str, wanted: layouts.Repeats) -> tuple[int, int] | None:
    ranges = [step.times_asked() for step in spec.all_steps() if course.asks(step, question)]
    if not (ranges := [(least, most) for least, most in ranges if least < most]):
        if wanted:
            raise Invalid("no_test", f"everyone answers `{question}` equally often. Leave out --repeats.")
        return None
    least, most = min(each[0] for each in ranges), max(each[1] for each in ranges)
    if wanted and (len(wanted) > 2 or min(wanted) < least or max(wanted) > most):
        raise Invalid("no_test", f"--repeats takes one number of turns or rounds, or two, from {least} to {most}.")
    return (min(wanted), max(wanted)) if wanted else (least, least)


def _is_conditional(spec: StudySpec, question: str) -> bool:
    asked, steps = spec.known_questions().get(question), (outer for each in spec.sessions for outer in each.steps)
    asking = [outer for outer in steps if any(course.asks(step, question) for step in outer.walk())]
    asking += [step for step in spec.all_steps() if course.asks(step, question)]
    return any(each and each.when for each in (asked, *asking))


def _exploratory_level(spec: StudySpec, agents: list[str], factorial: Factorial) -> float:
    """The strictest of Holm's correction, over every pair of agents and every effect, on every question."""
    known, questions = spec.known_questions(), set(spec.comparable_questions())
    questions |= {name for name, question in known.items() if _is_compared(question)}
    plans = (planned for agent in agents for _number, planned in course.steps_with(spec, agent))
    steps = [each.spec for each in plans if each.agent or each.spec.is_about_others or each.spec.has_sides]
    compared = [name for name in questions if any(course.asks(step, name) for step in steps)]
    tests = sum(_tests_of(known.get(name)) for name in compared if course.outcome_sessions(spec, name))
    contrasts = math.comb(len(agents), 2) + len(list(factorial.effects()))
    return LEVEL / max(1, contrasts * tests - bool(spec.primary))


def _is_compared(question: Question) -> bool:
    """Beside those with a score."""
    return isinstance(question, Choice | Grid) and not question.expect


def _tests_of(question: Question | None) -> int:
    """Each option's share is compared, but of two options either says all. A grid with no score has its items."""
    if isinstance(question, Grid) and not question.score:
        return len(question.items)
    if not isinstance(question, Choice):
        return 1
    return len(question.options) if isinstance(question, Labels) or len(question.options) > 2 else 1


def _ends(spec: StudySpec, question: str) -> tuple[float, float]:
    asked = spec.known_questions().get(question)
    return (asked and asked.score_range()) or (0, 1)


def _points(spec: StudySpec, question: str) -> Values | None:
    asked, (low, high) = spec.known_questions().get(question), _ends(spec, question)
    per_unit = 1
    if isinstance(asked, Grid) and asked.score == "mean":
        per_unit = len(asked.items)
    elif isinstance(asked, Number):
        per_unit = 10**asked.decimals
    elif isinstance(asked, Side) and asked.ties:
        per_unit = 2
    count = round((high - low) * per_unit) + 1
    return np.linspace(low, high, count).round(3) if count <= MAX_POINTS else None
