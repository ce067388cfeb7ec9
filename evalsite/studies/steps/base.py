"""What a step does by default, and what a kind of step can do otherwise."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar

from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict
from agents.models import Message
from annotations.items.quality import Failure
from evalsite.studies.models import Chat, Partner, Protocol, Step
from evalsite.studies.spec.steps.base import StepSpec

Spec = TypeVar("Spec", bound=StepSpec)


class NothingLeft(Exception):
    """A step with rounds has no more of them for this participant."""


@dataclass(frozen=True)
class RoundScreen:
    """For a step whose rounds the participant can stop."""

    number: int
    least: int
    most: int
    can_stop: bool  # once any questions are answered


class Behaviour(Generic[Spec]):
    """`class Asking(Behaviour[Ask], of=Ask)` is what the steps declared by `Ask` do.

    A kind with none just shows its instructions. Its page is `templates/steps/KIND.html`. Whatever changes something
    is called in the participant's transaction, under their lock.
    """

    by_kind: ClassVar[dict[str, type["Behaviour[Any]"]]] = {}
    takes_messages: ClassVar[bool] = False

    def __init_subclass__(cls, of: type[StepSpec] | None = None) -> None:
        super().__init_subclass__()
        if of:
            Behaviour.by_kind[of.kind] = cls

    def __init__(self, spec: Spec) -> None:
        self.spec = spec

    def prepare(self, protocol: Protocol, agent: str) -> None:
        """Start any work for this agent that can be done before anyone enrols."""

    def is_possible(self, partner: Partner | None) -> bool:
        """A step that is not possible when its turn comes is left out."""
        return True

    def begin(self, step: Step) -> None:
        """Create the step's conversations and forms."""

    def text(self, step: Step) -> str:
        return self.spec.instructions or ""

    def shown_chats(self, step: Step) -> list[Chat]:
        return []

    def screen(self, step: Step) -> dict[str, Any]:
        """Further fields of the participant's `Screen`. Like the others, they hold text and public ids alone."""
        return {}

    def forms_open_at(self, step: Step, now: datetime) -> datetime | None:
        """Since when its forms can be answered; None while a chat has to go on."""
        return step.started_at

    def can_finish(self, step: Step, now: datetime) -> bool:
        """Once its open forms are answered."""
        return self.forms_open_at(step, now) is not None

    def stop(self, step: Step, now: datetime) -> bool:
        """Make this its last round. Returns whether it may be left as it is; if not, it is finished as usual."""
        if self.spec.has_rounds:
            raise Conflict("cannot_stop", _("That is not possible in this step."))
        return False

    @property
    def rates_during_chat(self) -> bool:
        """Whether a reply's form opens as soon as the reply is shown."""
        return False

    def on_message(self, step: Step, message: Message) -> None:
        """Called once for each new message."""

    def before_answers(self, step: Step, *, are_written: bool) -> None:
        """Called before written answers are stored, and before those that come with Continue."""

    def on_answer(self, step: Step) -> None:
        """Called for each change to one of its forms."""

    def act(self, step: Step, action: str, now: datetime, **given: str) -> None:
        """An action of this kind's own."""
        raise Conflict(f"cannot_{action}", _("That is not possible in this step."))

    def finish(self, step: Step) -> Failure | None:
        """Called once it is complete. Returns the check of its own that the participant has failed, if they have."""
        return None

    def is_withdrawn(self, step: Step) -> bool:
        """Whether it has to end unfinished, through no fault of the participant's."""
        return False

    def withdraw(self, step: Step) -> None:
        """Called before it ends so."""


def behaviour(spec: StepSpec) -> Behaviour[Any]:
    return Behaviour.by_kind.get(spec.kind, Behaviour)(spec)


def behaviour_of(step: Step) -> Behaviour[Any]:
    return behaviour(step.planned.spec)
