from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from agents.dialogue import Dialogue, Speaker
from agents.lib.schema import Schema
from agents.lib.schema import gettext_noop as _
from agents.memory.log import Fact
from agents.memory.working import WorkingMemory


@dataclass(frozen=True)
class Recall:
    """What an agent is given for a reply, besides the current conversation."""

    own_facts: tuple[str, ...] = ()
    participant_facts: tuple[str, ...] = ()
    earlier: tuple[Dialogue, ...] = ()
    summary: str = ""  # of the earlier conversations

    def chosen(self) -> list[str]:
        """What the method has picked out, for the record of a reply. Whole transcripts are in its prompt alone."""
        excerpts = [f"({said.day}) {said.text}" for dialogue in self.earlier for said in dialogue if said.day]
        return [*self.own_facts, *self.participant_facts, *filter(None, [self.summary]), *excerpts]


class MemoryMethod(Schema):
    """A way to remember. Its fields are its options in the study file. Override `recall`, and `hear` or `review`."""

    uses: ClassVar[tuple[str, ...]] = ()  # which of the config's `memory`, `embedding` and `nli` models it may call
    language_files: ClassVar[tuple[str, ...]] = ()  # it supports the languages whose folders have these
    # For the inspector.
    recalls_turns: ClassVar[bool] = False  # and learns no facts
    cites_turn: ClassVar[bool] = True  # a change comes from one utterance, and not from the whole chat up to it

    method: str = Field(
        title=_("Memory method"),
        description=_("The way in which it remembers, or the dotted path of a method of your own."),
    )

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        """Learn from the last utterance of `dialogue`. Called once for each utterance, in order."""

    def review(self, memory: WorkingMemory, dialogue: Dialogue, speakers: Sequence[Speaker]) -> None:
        """Learn from what `speakers` said in a conversation that has ended."""

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        """What to give the agent for its reply to the last utterance of `dialogue`."""
        raise NotImplementedError

    def hears_before_replying(self) -> bool:
        """Whether a reply waits for `hear` on the message that it answers. If not, that runs after the reply."""
        return False

    def needs(self, model: str) -> bool:
        """Whether it calls that one of `uses` with these options, so that a worker should load it beforehand."""
        return model in self.uses

    def tasks(self) -> tuple[str, ...]:
        """The few-shot prompts that it completes."""
        return ()

    def overrides(self, hook: str) -> bool:
        return getattr(type(self), hook) is not getattr(MemoryMethod, hook)


def texts(facts: Iterable[Fact]) -> tuple[str, ...]:
    return tuple(fact.text for fact in facts)
