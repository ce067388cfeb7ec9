from collections.abc import Iterator, Sequence

from pydantic import Field

from agents.lib.schema import Problem
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.steps.base import Outline, Planned, StepSpec, plan_steps, problems_in
from evalsite.studies.spec.steps.instructions import Instructions
from evalsite.studies.spec.steps.parsing import AnyStep


class ForEachAgent(StepSpec):
    """Its steps, once for each agent that the participant meets, in their order for the session."""

    kind = "for_each_agent"
    needs_agent = True

    steps: list[AnyStep] = Field(
        min_length=1, title=_("Steps"), description=_("These are repeated for each agent that the participant meets.")
    )

    @classmethod
    def expand_shorthand(cls, options: object) -> object:
        return {"steps": options} if isinstance(options, list) else options

    def inner(self) -> list[StepSpec]:
        return self.steps

    def problems(self, study: Outline) -> Iterator[Problem]:
        yield from problems_in(self.steps, study, has_agent=True)
        for index, step in enumerate(self.steps):
            if isinstance(step, ForEachAgent):
                yield ("steps", index), "this is already under a `for_each_agent`. Move its steps up."

    def plan(self, agents: Sequence[str]) -> list[Planned]:
        planned = [Planned(Instructions(instructions=self.instructions), None)] if self.instructions else []
        for agent in agents:
            if self.agents is None or agent in self.agents:
                planned += plan_steps(self.steps, [agent])
        return planned
