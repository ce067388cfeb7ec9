"""What a participant's protocol says of their steps, worked out once for all who share a plan."""

import json
from dataclasses import dataclass
from functools import lru_cache

from evalsite.studies.models import Protocol
from evalsite.studies.spec import StudySpec, course


@dataclass(frozen=True)
class SessionPlan:
    order: list[str]  # of its agents
    baselines: set[int]  # the positions of the steps that come before any chat
    arm: str | None  # between subjects, once it is drawn


class Plans:
    """For one reading of a table, since a protocol's id may be used again once its study is deleted."""

    def __init__(self) -> None:
        self.spec = lru_cache(maxsize=None)(self._spec)
        self.session = lru_cache(maxsize=4096)(self._session)

    def _spec(self, protocol: int) -> StudySpec:
        return Protocol.objects.get(pk=protocol).spec

    def _session(self, protocol: int, number: int, allotted_json: str) -> SessionPlan:
        spec, allotted = self.spec(protocol), json.loads(allotted_json)
        plan = course.session_plan(spec, number, allotted)
        baselines = {
            position for position, planned in enumerate(plan, start=1) if course.is_baseline(spec, number, planned.spec)
        }
        arm = allotted[0] if spec.design == "between" and allotted else None
        return SessionPlan(course.session_order(plan), baselines, arm)
