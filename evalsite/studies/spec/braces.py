"""Whether what stands in braces in a study file is a variable, or was meant as one."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from agents.lib.schema import Location, Problem, unknown
from agents.prompts.variables import VARIABLE
from annotations.questions import with_parts
from annotations.questions.base import Question
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.agents import AgentSpec

_FILLED_KEYS = ("prompt", "opening", "instructions", "text")
_DOUBLED = re.compile(rf"\{{({VARIABLE.pattern})\}}")
_MISTYPED = re.compile(r"\{\s*(answers?|links?)\s*(\.\s*\w|\[)[^{}\n]{0,80}\}?", re.IGNORECASE)
_NAME_ALONE = re.compile(r"\{\s*([\w.:-]{1,80})\s*\}")
_OTHERS = ("partner", "n")  # which are filled in by other means
_TURN_OFF = "To keep all braces as they are, add `variables: false` to the study."


def problems(spec: StudySpec, written: object) -> Iterator[Problem]:
    asked = with_parts(spec.asked([name for step in spec.all_steps() for name in step.question_names()]))
    questions = with_parts(spec.questions) | asked
    meant = {name.casefold(): f"{{answers.{name}}}" for name in questions}
    meant |= {name.casefold(): f"{{link.{name}}}" for name in spec.link_parameters}
    for place, text in _texts(written, ()):
        if _is_filled(place):
            yield from ((place, each) for each in _name_problems(spec, questions, text))
            yield from ((place, each) for each in _look_alikes(text, meant))
        elif found := VARIABLE.search(text):
            cure = "Variables work in prompts, openings, instructions and questions."
            yield place, f"`{found[0]}` would not be filled in here. {cure}"
    yield from _warm_up_problems(spec)


def prompt_of(agent: AgentSpec) -> str:
    """As far as the study gives it."""
    return agent.prompt or (agent.prompts.wording.prompt if agent.prompts and agent.prompts.wording else "")


def no_score(name: str, grid: Question) -> str:
    item = next(iter(grid.parts(name)))
    return f"`{name}` has no score. Give it `score: mean` or `score: sum`, or name an item, such as `{item}`."


def _texts(data: object, place: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(value, (*place, key))


def _is_filled(place: Location) -> bool:
    return place[0] == "questions" or (
        place[-1] in _FILLED_KEYS and place[0] not in ("judges", "models", "recruitment")
    )


def _name_problems(spec: StudySpec, questions: Mapping[str, Question], text: str) -> Iterator[str]:
    for group, name in VARIABLE.findall(text):
        if group == "answers" and name not in questions:
            yield f"in `{{answers.{name}}}`: {unknown('question', name, questions)}"
        elif group == "answers" and questions[name].has_parts and not questions[name].score_range():
            yield no_score(name, questions[name])
        elif group == "link" and name == spec.link_parameter:
            yield f"`{name}` holds the recruitment id, which is kept apart from the data. Remove `{{link.{name}}}`."
        elif group == "link" and name not in spec.link_parameters:
            cure = "List each one that the study keeps under `link_parameters`."
            yield f"in `{{link.{name}}}`: {unknown('link parameter', name, spec.link_parameters)} {cure}"


def _look_alikes(text: str, meant: Mapping[str, str]) -> Iterator[str]:
    """`meant` has the variable for each name."""
    for found in _DOUBLED.finditer(text):
        yield f"`{found[0]}` has a pair of braces too many. Write `{found[1]}`."
    rest = unicodedata.normalize("NFKC", VARIABLE.sub("…", text))
    for found in _MISTYPED.finditer(rest):
        form = "`{answers.NAME}` or `{link.NAME}`, in lower case up to the dot, with ordinary braces and no spaces"
        yield f"`{found[0]}` would not be filled in. Write {form}."
    for found in _NAME_ALONE.finditer(_MISTYPED.sub("…", rest)):
        name = found[1].casefold()
        unprefixed = re.sub(r"^(\w+[.:]|(answers?|links?)_)", "", name)
        if name not in _OTHERS and (variable := meant.get(name) or meant.get(unprefixed)):
            yield f"`{found[0]}` would not be filled in. Write `{variable}`. {_TURN_OFF}"


def _warm_up_problems(spec: StudySpec) -> Iterator[Problem]:
    for name, agent in spec.agents.items():
        for speaker in (agent, *map(agent.changed_by, spec.decoys.values())):
            if speaker.warm_up and (found := VARIABLE.search(prompt_of(speaker))):
                cause = "a warm-up is made once for everyone, before anyone has answered"
                yield ("agents", name, "warm_up"), f"{cause}, so its prompt cannot have `{found[0]}`. Remove one."
                break
