from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pydantic import Field

from agents.schema import Problem
from evalsite.studies.steps.base import Planned, StepKind, plan_steps, problems_in
from evalsite.studies.steps.instructions import Instructions
from evalsite.studies.steps.parsing import AnyStep

if TYPE_CHECKING:
    from evalsite.studies.models import Protocol
    from evalsite.studies.spec import StudySpec


class ForEachAgent(StepKind):
    """Its steps, once for each agent that the participant meets, in their order for the session."""

    kind = "for_each_agent"
    needs_agent = True

    steps: list[AnyStep] = Field(min_length=1)

    @classmethod
    def expand_shorthand(cls, options: object) -> object:
        return {"steps": options} if isinstance(options, list) else options

    def walk(self) -> Iterator[StepKind]:
        yield self
        for step in self.steps:
            yield from step.walk()

    def problems(self, study: StudySpec) -> Iterator[Problem]:
        yield from problems_in(self.steps, study, has_agent=True)
        for index, step in enumerate(self.steps):
            if isinstance(step, ForEachAgent):
                yield ("steps", index), "this is already under a `for_each_agent`. Move its steps up."

    def prepare(self, protocol: Protocol) -> None:
        for step in self.steps:
            step.model_copy(update={"agents": step.agents or self.agents}).prepare(protocol)

    def plan(self, agents: Sequence[str]) -> list[Planned]:
        planned = [Planned(Instructions(instructions=self.instructions), None)] if self.instructions else []
        for agent in agents:
            if self.agents is None or agent in self.agents:
                planned += plan_steps(self.steps, [agent])
        return planned
