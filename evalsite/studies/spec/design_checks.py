"""Whether a study's arms, strata and days fit together."""

from collections.abc import Iterator

from agents.lib.schema import Problem
from evalsite.studies.spec.course import Course


def problems(study: Course) -> Iterator[Problem]:
    yield from _day_problems(study)


def _day_problems(study: Course) -> Iterator[Problem]:
    latest = 1
    for sitting in study.schedule():
        if sitting.day and sitting.day < latest:
            index = next(index for index, session in enumerate(study.sessions) if session is sitting.spec)
            text = f"an earlier session opens on day {latest}, and sessions come in order. Write {latest} or more."
            yield ("sessions", index, "opens_on_day"), text
            return
        latest = sitting.day or latest
