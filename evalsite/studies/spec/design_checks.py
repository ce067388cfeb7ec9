"""Whether a study's arms, strata and days fit together."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from agents.lib.schema import Location, Problem, unknown
from annotations.questions.choice import Labels
from evalsite.studies.spec import course, factors
from evalsite.studies.spec.agents import AgentSpec
from evalsite.studies.spec.primary import Primary
from evalsite.studies.spec.steps.base import StepSpec

MAX_STRATA = 200
MAX_STRATUM = 500  # characters, which an index has to hold


class Study(course.Course, Protocol):
    @property
    def agent_defaults(self) -> AgentSpec | None: ...

    @property
    def factors(self) -> factors.Crossed: ...

    @property
    def primary(self) -> Primary | None: ...

    @property
    def agents(self) -> Mapping[str, AgentSpec]: ...


def at_source(study: Study, found: Iterable[Problem]) -> list[Problem]:
    """With each problem of an agent at the entry that gave it the setting, and once however many inherit it."""
    moved = []
    for place, text in found:
        if place[0] == "agents":
            name, within = str(place[1]), place[2:]
            key = within[0] if within else None
            place = (*factors.source_of(study.agent_defaults, study.factors, name, study.agents[name], key), *within)
        moved.append((place, text))
    return list(dict.fromkeys(moved))


def problems(study: Study) -> Iterator[Problem]:
    yield from _arm_problems(study)
    yield from list(_strata_problems(study)) or _draw_problems(study)
    yield from _day_problems(study)
    for place, text in study.primary.factor_problems(study.factors) if study.primary else ():
        yield ("primary", *place), text


def _arm_problems(study: Study) -> Iterator[Problem]:
    allocation = study.allocation
    for key in ("weights", "no_chat"):
        if getattr(allocation, key) and study.design != "between":
            yield ("allocation", key), "this is for arms, of which each participant is in one. Add `design: between`."
            return
    for arm in allocation.weights:
        if arm not in study.arms:
            yield ("allocation", "weights", arm), unknown("arm", arm, study.arms)
    for index, arm in enumerate(allocation.no_chat):
        place = ("allocation", "no_chat", index)
        if study.arms.count(arm) > 1 or arm in study.decoys:
            yield place, f"`{arm}` is taken. An arm with no chat is named only here, and not under `agents`."
        elif not any(course.plan(study, session.steps, [arm]) for session in study.sessions):
            yield place, f"no step is left for `{arm}`. Add an `ask` step outside any `for_each_agent`."
    for where, step in _placed_steps(study):
        idle = [arm for each in step.walk() for arm in each.agents or [] if arm in allocation.no_chat]
        if idle and step.needs_agent:
            cure = "Remove it here, and give it steps of its own beside this one."
            yield where, f"this step needs an agent, and `{idle[0]}` is an arm with no chat. {cure}"


def _strata_problems(study: Study) -> Iterator[Problem]:
    names, known = study.allocation.stratify_by, study.known_questions()
    asked = [name for _place, step in _placed_steps(study) if step.is_questionnaire for name in step.question_names()]
    if names and len(study.arms) < 2:
        yield ("allocation", "stratify_by"), "there is nothing to draw, since the study has fewer than two arms."
    options = []
    for index, name in enumerate(names):
        place, question = ("allocation", "stratify_by", index), known.get(name)
        if question is None:
            yield place, unknown("question", name, asked)
        elif not (choices := question.choices()) or question.has_parts or isinstance(question, Labels):
            yield place, f"`{name}` is not a choice of one option. Ask for groups, such as `options: [18–39, 40+]`."
        elif name not in asked:
            yield place, f"`{name}` is never asked before the draw. Add it to an `ask` step that comes before any chat."
        else:
            options.append([f"{name}={option.value}|" for option in choices])
    if (count := math.prod(map(len, options))) > MAX_STRATA:
        yield ("allocation", "stratify_by"), f"these answers make {count:,} strata, and the limit is {MAX_STRATA}."
    if sum(max(map(len, each)) for each in options) > MAX_STRATUM:
        yield ("allocation", "stratify_by"), f"together, these answers can be over {MAX_STRATUM} characters long."


def _draw_problems(study: Study) -> Iterator[Problem]:
    """Until the arm is drawn, everyone has to go the same way."""
    if not study.allocation.stratify_by:
        return
    before, known = course.draw_point(study).before, study.known_questions()
    for place, step in _placed_steps(study):
        if not any(step is each for each in before):
            return
        if step.needs_agent or step.agents or step.has_rounds:
            yield place, "this step comes before the arm is drawn. Ask the questions of `stratify_by` before it."
        elif step is before[-1] and (step.when or all(known[name].when for name in step.question_names())):
            yield place, "the arm is drawn after this step, so everyone has to get it. Remove its `when`."


def _placed_steps(study: Study) -> Iterator[tuple[Location, StepSpec]]:
    for index, session in enumerate(study.sessions):
        for position, step in enumerate(session.steps):
            yield ("sessions", index, "steps", position, step.kind), step


def _day_problems(study: Study) -> Iterator[Problem]:
    has_days = any(session.opens_on_day for session in study.sessions)
    for index, session in enumerate(study.sessions):
        if has_days and "{day}" in (session.name or "") and not session.opens_on_day:
            yield ("sessions", index, "name"), "`{day}` needs `opens_on_day`. For the session's number, write `{n}`."
    latest = 1
    for index, session in enumerate(study.sessions):
        if session.opens_on_day and session.opens_on_day < latest:
            text = f"an earlier session opens on day {latest}, and sessions come in order. Write {latest} or more."
            yield ("sessions", index, "opens_on_day"), text
            return
        latest = session.day_of(session.repeat - 1) or latest
