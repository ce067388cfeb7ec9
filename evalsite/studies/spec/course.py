"""The course that a study takes: who gets which arm and sessions, what comes before any chat, and in which order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from agents.lib import seeds
from annotations.stats import IDENTIFICATION
from evalsite.studies.spec.allocation import Allocation, Design
from evalsite.studies.spec.arms import AllocationSpec
from evalsite.studies.spec.sessions import SessionSpec, Sitting
from evalsite.studies.spec.steps.base import Outline, Planned, StepSpec, plan_steps

Balance = Literal["balanced", "partly", "fixed"]


class Course(Outline, Protocol):
    """As much of a study as decides its course. The study checks itself here, so it is not imported."""

    @property
    def design(self) -> Design: ...

    @property
    def seed(self) -> int | None: ...

    @property
    def allocation(self) -> AllocationSpec: ...

    @property
    def arms(self) -> list[str]: ...

    @property
    def sessions(self) -> list[SessionSpec]: ...

    def schedule(self) -> list[Sitting]: ...

    def opening(self, session: int) -> list[Planned]: ...

    def comparable_questions(self) -> list[str]: ...


def seed_of(study: Course, pilot: bool) -> int:
    """Pilots follow another sequence, so previewing a study does not tell who will get which arm."""
    return seeds.derive(study.seed or 0, pilot)


def allot(study: Course, place: int, *, pilot: bool = False, stratum: str = "") -> Allocation:
    seed = seeds.derive(seed_of(study, pilot), stratum) if stratum else seed_of(study, pilot)
    return Allocation(study.design, study.arms, seed, place, study.allocation.weights)


def allotted(study: Course, place: int, pilot: bool, stratum: str, stratum_place: int | None) -> Allocation:
    """One participant's. In a stratified study it has no agents until they have a place in their stratum."""
    if not study.allocation.stratify_by:
        return allot(study, place, pilot=pilot)
    if stratum_place is None:
        return Allocation(study.design, [], seed_of(study, pilot), place)
    return allot(study, stratum_place, pilot=pilot, stratum=stratum)


def weights(study: Course) -> dict[str, int]:
    return {arm: study.allocation.weights.get(arm, 1) for arm in study.arms}


def block_size(study: Course) -> int:
    return sum(weights(study).values())


class DrawPoint(NamedTuple):
    session: int
    position: int  # among the session's steps, from 1
    before: list[StepSpec]  # all steps up to and with that one


def draw_point(study: Course) -> DrawPoint:
    """The step of a stratified study by which all the stratifying questions have been asked."""
    waiting, before = set(study.allocation.stratify_by), []
    for sitting in study.schedule():
        for position, step in enumerate(sitting.spec.steps, start=len(study.opening(sitting.number)) + 1):
            before.append(step)
            if step.is_questionnaire and not (waiting := waiting - set(step.question_names())):
                return DrawPoint(sitting.number, position, before)
    raise LookupError(waiting)


def plan(study: Course, steps: Sequence[StepSpec], order: Sequence[str]) -> list[Planned]:
    """The steps of someone who is allotted `order`. An arm with no chat has none that needs an agent."""
    if order and order[0] not in study.agents:
        steps = [step for step in steps if not step.needs_agent]
    return plan_steps(steps, order)


def session_plan(study: Course, number: int, order: Sequence[str]) -> tuple[Planned, ...]:
    return (*study.opening(number), *plan(study, study.schedule()[number - 1].spec.steps, order))


def own_schedule(study: Course, order: Sequence[str]) -> list[Sitting]:
    """Without the sessions that have nothing in them for someone who is allotted `order`."""
    schedule = study.schedule()
    if study.design == "within" or not order:
        return schedule
    empty = {id(session) for session in study.sessions if not plan(study, session.steps, order)}
    own = [sitting for sitting in schedule if id(sitting.spec) not in empty or study.opening(sitting.number)]
    return own or schedule[-1:]


def skipped_sessions(study: Course, arm: str) -> list[int]:
    own = {sitting.number for sitting in own_schedule(study, [arm])}
    return [sitting.number for sitting in study.schedule() if sitting.number not in own]


def sitting_of(study: Course, order: Sequence[str], number: int) -> Sitting:
    """As someone who is allotted `order` has it."""
    sitting = study.schedule()[number - 1]
    return (
        replace(sitting, skipped=skipped_sessions(study, order[0])) if study.design == "between" and order else sitting
    )


def sessions_ahead(
    study: Course, order: Sequence[str], after: int, ended_at: datetime, enrolled_at: datetime
) -> Iterator[tuple[int, datetime, datetime | None]]:
    """Their own after number `after`, each with the window that it has if those before it are skipped.

    The wait for a skipped session still passes, so that all arms come to the next one at the same time.
    """
    own = {sitting.number for sitting in own_schedule(study, order)}
    for sitting in study.schedule()[after:]:
        opens, closes = sitting.window(ended_at, enrolled_at)
        if sitting.number in own:
            yield sitting.number, opens, closes
        ended_at = max(ended_at, opens)


def asks(step: StepSpec, question: str) -> bool:
    return step.identifies if question == IDENTIFICATION else question in step.question_names()


def is_for_third_parties(study: Course, question: str) -> bool:
    return all(step.is_about_others for step in study.all_steps() if asks(step, question))


def steps_with(study: Course, agent: str) -> Iterator[tuple[int, Planned]]:
    """All the steps of someone who is assigned `agent`, each with its session."""
    met = [agent] if study.design == "between" else list(study.agents)
    for sitting in study.schedule():
        yield from ((sitting.number, planned) for planned in plan(study, sitting.spec.steps, met))


def is_baseline(study: Course, session: int, step: StepSpec) -> bool:
    """Whether `step` is a questionnaire that, in this session, comes before any chat.

    It goes by the protocol and not by what one person did, so it is the same in every arm, even one with no chat.
    """
    if not step.is_questionnaire:
        return False
    about = next(agents for _number, each, agents in _steps(study) if each is step)
    is_reached = False
    for number, each, agents in _steps(study):
        is_reached = is_reached or (each is step and number == session)
        if each.meets_partner and agents & about:
            return is_reached
    return False


def _steps(study: Course) -> Iterator[tuple[int, StepSpec, set[str]]]:
    """In the file's order, each with its session and, within subjects, only the agents that it is for."""
    everyone = set(study.agents)
    for sitting in study.schedule():
        for outer in sitting.spec.steps:
            for step in outer.walk():
                named = set(step.agents or everyone) & set(outer.agents or everyone)
                yield sitting.number, step, named if study.design == "within" else everyone


def outcome_sessions(study: Course, question: str) -> list[int]:
    """The sessions that ask `question`, other than as a baseline."""
    asking = ((number, step) for number, step, _agents in _steps(study) if asks(step, question))
    return sorted({number for number, step in asking if not is_baseline(study, number, step)})


def session_order(steps: Sequence[Planned]) -> list[str]:
    """The agents of a session in the order of their chats, and then any that it only asks about.

    Steps that name their agents run in the file's order, whatever order the allocation gives.
    """
    return list(dict.fromkeys([*_chatting(steps), *(planned.agent for planned in steps if planned.agent)]))


def study_order(study: Course, allocation: Allocation) -> list[str]:
    """A participant's agents in the order of their first chats. It names their arm."""
    allotted, met = allocation.order(session=1), dict[str, None]()
    for sitting in study.schedule():
        if len(met) == len(allotted):
            break
        met |= dict.fromkeys(_chatting(plan(study, sitting.spec.steps, allocation.order(sitting.number))))
    # Agents that are drawn side by side have no order, and that of their names would give a blind analysis' codes away.
    is_drawn = any(step.has_sides for session in study.sessions for step in session.steps)
    return [*met] if is_drawn else [*met, *sorted(set(allotted) - set(met))]


def balance(study: Course) -> Balance | None:
    """Whether the order of chats follows the allocation or the file. None if nobody chats with several agents."""
    if study.design == "between":
        return None
    allotted = [allot(study, place).order(session=1) for place in range(len(study.agents))]
    found: set[Balance] = set()
    met: set[str] = set()
    for session in study.sessions:
        orders = [list(dict.fromkeys(_chatting(plan_steps(session.steps, order)))) for order in allotted]
        if not any(orders):
            continue
        met.update(orders[0])
        if all(order == orders[0] for order in orders):
            found.add("fixed")
        else:
            expected = [[agent for agent in order if agent in orders[0]] for order in allotted]
            found.add("balanced" if orders == expected else "partly")
    if len(met) < 2:
        return None
    return found.pop() if len(found) == 1 else "partly"


def _chatting(steps: Sequence[Planned]) -> list[str]:
    return [planned.agent for planned in steps if planned.agent and planned.spec.meets_partner]
