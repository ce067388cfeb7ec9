from collections.abc import Sequence

from pydantic import Field

from agents.lib.schema import Text
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.steps.base import Planned, StepSpec


class Instructions(StepSpec):
    """Text to read."""

    kind = "instructions"

    instructions: Text = Field(title=_("Text"), description=_("What the participant reads, in Markdown."))

    @classmethod
    def expand_shorthand(cls, options: object) -> object:
        if isinstance(options, dict) and "text" in options and "instructions" not in options:
            return {("instructions" if key == "text" else key): value for key, value in options.items()}
        return {"instructions": options} if isinstance(options, str) else options

    def plan(self, agents: Sequence[str]) -> list[Planned]:
        """Once, however many of its `agents` the participant meets."""
        found = super().plan(agents)
        return found if len(found) == 1 else [Planned(self, None)]
