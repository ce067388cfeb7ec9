"""The templates that a study can start from. Each one's words and picture come from its own file."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from annotations.questions.choice import Side
from evalsite.studies import starters
from evalsite.studies.editing import document, names
from evalsite.studies.editing.document import Data
from evalsite.studies.editing.outline import picture_of

_FIRST = ("two-weeks", "trial", "rate-replies", "arena", "pairwise", "persuasion")
_MOST_SESSIONS, _MOST_STEPS = 4, 4  # that a picture has room for


@dataclass(frozen=True)
class Visit:
    pictures: list[str]
    repeats: str


@dataclass(frozen=True)
class Template:
    name: str
    language: str
    title: str
    sentence: str
    visits: list[Visit]
    agents: int
    sessions: int


def templates(language: str) -> list[Template]:
    """In that language, where they are written in it."""
    ordered = sorted(starters.names(), key=lambda name: _FIRST.index(name) if name in _FIRST else len(_FIRST))
    return [_template(name, language if language in starters.languages(name) else "en") for name in ordered]


@cache
def _template(name: str, language: str) -> Template:
    text = starters.study_file(name, language, name)
    title, sentence = (line.removeprefix("# ") for line in text.splitlines()[:2])
    data = document.read(text)
    visits = [
        Visit(list(_pictures(each["steps"], data))[:_MOST_STEPS], each.get("repeat", "")) for each in data["sessions"]
    ]
    sessions = sum(int(visit.repeats or 1) for visit in visits)
    return Template(name, language, title, sentence, visits[:_MOST_SESSIONS], len(names.agents(data)), sessions)


def _pictures(steps: list[Data], study: Data) -> Iterator[str]:
    for kind, options in (pair for step in steps for pair in step.items()):
        if "steps" in options:
            yield from _pictures(options["steps"], study)
            continue
        if options.keys() & {"practice", "qualification"}:
            yield "practice"
        types = {document.value_at(study, ("questions", name, "type")) for name in options.get("questions", [])}
        yield "sides" if Side.key in types else picture_of(kind)
