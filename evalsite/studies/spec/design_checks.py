"""Whether a study's arms, strata and days fit together."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from agents.lib.schema import Problem
from evalsite.studies.spec import course, factors
from evalsite.studies.spec.agents import AgentSpec


class Study(course.Course, Protocol):
    @property
    def agent_defaults(self) -> AgentSpec | None: ...

    @property
    def factors(self) -> factors.Crossed: ...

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
    yield from _day_problems(study)


def _day_problems(study: Study) -> Iterator[Problem]:
    latest = 1
    for sitting in study.schedule():
        if sitting.day and sitting.day < latest:
            index = next(index for index, session in enumerate(study.sessions) if session is sitting.spec)
            text = f"an earlier session opens on day {latest}, and sessions come in order. Write {latest} or more."
            yield ("sessions", index, "opens_on_day"), text
            return
        latest = sitting.day or latest
