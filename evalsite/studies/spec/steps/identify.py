from collections.abc import Iterator

from pydantic import Field

from agents.lib.schema import Problem
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.steps.base import Names, Outline, unknown_names
from evalsite.studies.spec.steps.conversing import Conversing


class Identify(Conversing):
    """Fresh chats with the partner and with decoys, under new aliases; then which of them was the partner?"""

    kind = "identify"

    lineup: int = Field(
        2,
        ge=2,
        le=6,
        title=_("Size of the line-up"),
        description=_("How many partners there are to choose from, counting the real one."),
    )
    decoys: Names | None = Field(
        None, title=_("Decoys"), description=_("The decoys that can appear. If you choose none, all can.")
    )
    decoys_hear: bool = Field(
        True,
        title=_("Decoys have heard the participant"),
        description=_(
            "They know what the participant said before, so that “what is my name?” does not decide the trial."
        ),
    )

    @property
    def identifies(self) -> bool:
        return True

    def candidates(self, study: Outline) -> list[str]:
        return list(study.decoys) if self.decoys is None else self.decoys

    def problems(self, study: Outline) -> Iterator[Problem]:
        yield from unknown_names("decoy", "decoys", self.decoys, study.decoys)
        if (found := len(self.candidates(study))) < self.lineup - 1:
            text = f"a line-up of {self.lineup} needs {self.lineup - 1} under `decoys`, and there are {found}."
            yield ("lineup",), text
        steps = study.all_steps()
        before = steps[: next(index for index, step in enumerate(steps) if step is self)]
        if not any(step.meets_partner for step in before):
            yield (), "nobody has been met yet. Put a `chat` step before this one."

    def decoys_met(self) -> int:
        return self.lineup - 1
