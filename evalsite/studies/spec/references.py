"""Whether a study's conditions and variables name answers that there will be.

A file is checked when it is read. A stored protocol is not, since it may be older than a check.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from agents.lib.schema import Location, Problem, unknown
from agents.prompts.variables import VARIABLE
from annotations.questions import with_parts
from annotations.questions.base import Question
from annotations.questions.choice import Choice
from annotations.questions.conditions import Condition, When
from evalsite.studies.spec import StudySpec, braces, course
from evalsite.studies.spec.steps.base import Planned, StepSpec

MAX_NAME = 60  # as a judgment's column holds


def problems(spec: StudySpec, written: object) -> Iterator[Problem]:
    """`written` is the file's own data, in which a text still has the place where it was typed."""
    known = with_parts(spec.known_questions())
    found = [*_item_problems(spec), *_condition_problems(spec, known)]
    if spec.variables:
        found += braces.problems(spec, written)
    yield from found or dict.fromkeys(_order_problems(spec))


def _item_problems(spec: StudySpec) -> Iterator[Problem]:
    taken = set(spec.questions)
    for name, question in spec.questions.items():
        for part in question.parts(name):
            place = ("questions", name, "items", part.removeprefix(f"{name}."))
            if len(part) > MAX_NAME:
                yield place, f"`{part}` is longer than {MAX_NAME} characters. Shorten one of the two names."
            if part in taken:
                yield place, f"this item is exported as `{part}`, and so is another question. Rename one."
            taken.add(part)


def _steps(steps: Sequence[StepSpec], place: Location) -> Iterator[tuple[Location, StepSpec]]:
    for index, step in enumerate(steps):
        here = (*place, "steps", index, step.kind)
        yield here, step
        yield from _steps(step.inner(), here)


def _all_steps(spec: StudySpec) -> Iterator[tuple[Location, StepSpec]]:
    for index, session in enumerate(spec.sessions):
        yield from _steps(session.steps, ("sessions", index))


def _condition_problems(spec: StudySpec, known: Mapping[str, Question]) -> Iterator[Problem]:
    whens: list[tuple[Location, When]] = [(("questions", name), each.when) for name, each in spec.questions.items()]
    whens += [(place, step.when) for place, step in _all_steps(spec)]
    for place, when in whens:
        for name, condition in when.items():
            if name not in known:
                yield (*place, "when", name), unknown("question", name, with_parts(spec.questions) or known)
            elif text := _why_impossible(name, known[name], condition):
                yield (*place, "when", name), text


def _why_impossible(name: str, question: Question, condition: Condition) -> str | None:
    ends, options = question.score_range(), [option.value for option in question.choices() or []]
    if question.has_parts and not ends:
        return braces.no_score(name, question)
    for value in condition.any_of or []:
        if isinstance(question, Choice) and value not in options:
            return unknown("answer", value, question.options)
        if question.read(value) is None:
            return f"`{value}` is not one of the answers to `{name}`."
    if condition.any_of:
        return None
    if not ends:
        return f"the answers to `{name}` are not numbers. List those that count, in place of a range."
    nearest = min(max(ends[0], ends[0] if condition.at_least is None else condition.at_least), ends[1])
    candidates = [nearest] if question.has_parts or not options else options
    if not any(condition.includes(float(score)) for score in candidates):
        return f"no answer to `{name}` is in this range. They run from {ends[0]} to {ends[1]}."
    return None


def _order_problems(spec: StudySpec) -> Iterator[Problem]:
    """A variable needs its answer in every arm. A condition that is known in only some arms is false in the others."""
    places, known = {id(step): place for place, step in _all_steps(spec)}, spec.known_questions()
    conditions: dict[tuple[Location, str], bool] = {}  # by its message: whether any arm has the answer by then
    for session, planned, asked in _walk(spec):
        place = places.get(id(planned.spec), ("sessions", session) if session is not None else ("instructions",))
        page = {name: known[name] for name in planned.spec.question_names()}
        for subject, name, is_asked in _dependencies(planned, page, asked):
            text = f"{subject} depends on `{name}`, which has not been asked by then. Put it in an earlier `ask`."
            conditions[place, text] = is_asked or conditions.get((place, text), False)
        for source, text in _texts(spec, planned, page):
            for group, name in VARIABLE.findall(text) if spec.variables else ():
                used = f"`{{{group}.{name}}}`, in {source},"
                if getattr(planned.spec, "judges", None):
                    yield place, f"{used} would have no value for this step's judges. Remove it."
                elif group == "answers" and name not in asked:
                    yield place, f"{used} has not been asked when this step begins. Put `{name}` in an earlier `ask`."
    yield from (problem for problem, is_asked in conditions.items() if not is_asked)


def _walk(spec: StudySpec) -> Iterator[tuple[int | None, Planned, Collection[str]]]:
    """Each step of each arm, with its session's index and the questions that have been asked before it."""
    yield from ((None, planned, ()) for planned in spec.opening(1))
    known, agents = spec.known_questions(), list(spec.agents)
    orders = [[arm] for arm in spec.arms] if spec.design == "between" else [agents, agents[::-1]]
    for order in orders or [[]]:
        asked: set[str] = set()
        for index, session in enumerate(spec.sessions):
            for planned in course.plan(spec, session.steps, order):
                yield index, planned, asked
                if planned.spec.is_questionnaire:
                    asked.update(with_parts({name: known[name] for name in planned.spec.question_names()}))


def _dependencies(
    planned: Planned, page: Mapping[str, Question], asked: Collection[str]
) -> Iterator[tuple[str, str, bool]]:
    """What depends on which question, and whether that has been asked."""
    yield from (("this step", name, name in asked) for when in planned.conditions for name in when)
    above: set[str] = set()
    for name, question in page.items():
        yield from ((f"`{name}`", other, other in asked or other in above) for other in question.when)
        above |= {name, *question.parts(name)}


def _texts(spec: StudySpec, planned: Planned, page: Mapping[str, Question]) -> Iterator[tuple[str, str]]:
    """All that is filled in at a step, each with where it comes from."""
    step = planned.spec
    yield from (("its text", text) for text in step.shown_texts() if text)
    yield from ((f"the question `{name}`", text) for name, question in page.items() for text in question.texts())
    if step.needs_agent:
        agents = [planned.agent] if planned.agent else step.agents or spec.agents
        decoys = (getattr(step, "decoys", None) or spec.decoys) if step.decoys_met() else []
        speakers = {name: spec.agents[name] for name in agents} | {name: spec.decoys[name] for name in decoys}
        yield from ((f"the prompt of `{name}`", braces.prompt_of(agent)) for name, agent in speakers.items())
