"""Planning a study's size: what `evalsite power` asks of a study file."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from agents.lib import seeds
from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from annotations.items.drafts import balanced_sample
from annotations.questions.base import Question
from annotations.questions.choice import Choice, Labels, Side
from annotations.questions.scale import Scale
from annotations.stats.design import Values
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.planning.power import Comparison
from evalsite.results.planning import layouts
from evalsite.studies.models import Study
from evalsite.studies.rating.transcript_items import drafts_from
from evalsite.studies.research import confounds
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.primary import widest_difference
from evalsite.studies.spec.steps.rate import rate_steps
from evalsite.studies.studyfile import StudyFile


@dataclass(frozen=True)
class Asked:
    """Which test to plan. What is left out comes from the primary one, and else is the first."""

    question: str | None = None
    contrast: Sequence[str] | None = None
    sessions: Sequence[int] | None = None
    margin: float | None = None


@dataclass(frozen=True)
class Test:
    """One comparison of a planned study."""

    question: str
    contrast: tuple[str, str]
    sessions: list[int] | None
    margin: float | None
    alike: list[int]  # those of its sessions in which the agents cannot differ
    outline: layouts.Outline
    drop_out: float
    level: float
    points: Values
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
        outline = (
            layouts.of_chats(spec, question, drop_out) if is_own else _of_items(file, question, drop_out, is_choice)
        )
        a, b = _contrast(question, asked.contrast or (primary.pair if primary else None), outline.agents)
        if primary and set(primary.pair or (a, b)) != {a, b}:
            primary = None
        sessions = sorted(set(asked.sessions or (primary and primary.sessions) or [])) or None
        if lacking := set(map(str, sessions or [])) - set(outline.sessions):
            raise Invalid("no_test", f"`{question}` has no outcome in session {min(lacking)}.")
        alike = confounds.sessions_alike(spec, question, (a, b)) if is_own else []
        return cls(
            question=question,
            contrast=(a, b),
            sessions=sessions,
            margin=asked.margin or (primary.margin if primary else None),
            alike=[number for number in alike if not sessions or number in sessions],
            outline=outline,
            drop_out=drop_out,
            level=LEVEL if primary else _exploratory_level(spec, outline.agents),
            points=_points(spec, question),
            widest=widest_difference(spec, question),
            is_own=is_own,
            is_choice=is_choice,
        )

    @property
    def comparison(self) -> Comparison:
        agents = ("|".join(sorted(self.contrast)),) if self.is_choice else self.contrast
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


def _contrast(question: str, wanted: Sequence[str] | None, agents: list[str]) -> tuple[str, str]:
    if len(agents) < 2:
        raise Invalid("no_test", f"`{question}` is asked about fewer than two agents, so nothing is compared.")
    a, b = wanted or agents[:2]
    if a == b or not {a, b} <= set(agents):
        raise Invalid("no_test", f"a contrast is two of the agents that are rated: {', '.join(agents)}.")
    return a, b


def _exploratory_level(spec: StudySpec, agents: list[str]) -> float:
    """The strictest of Holm's correction, over every pair of agents on every question that compares them."""
    known, questions = spec.known_questions(), set(spec.comparable_questions())
    questions |= {name for name, question in known.items() if isinstance(question, Choice) and not question.expect}
    plan = course.steps_with(spec, agents[0])
    steps = [planned.spec for _number, planned in plan if planned.agent or planned.spec.is_about_others]
    compared = [name for name in questions if any(course.asks(step, name) for step in steps)]
    tests = sum(_tests_of(known.get(name)) for name in compared if course.outcome_sessions(spec, name))
    return LEVEL / max(1, math.comb(len(agents), 2) * tests - bool(spec.primary))


def _tests_of(question: Question | None) -> int:
    """Each option's share is compared, but of two options either says all."""
    if not isinstance(question, Choice):
        return 1
    return len(question.options) if isinstance(question, Labels) or len(question.options) > 2 else 1


def _points(spec: StudySpec, question: str) -> Values:
    asked = spec.known_questions().get(question)
    if isinstance(asked, Scale):
        return np.arange(asked.scale[0], asked.scale[1] + 1.0)
    return np.array([0, 0.5, 1] if isinstance(asked, Side) and asked.ties else [0.0, 1.0])
