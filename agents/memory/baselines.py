"""The methods that learn nothing."""

from agents.dialogue import Dialogue
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.working import WorkingMemory


class NoMemory(MemoryMethod):
    """The current conversation only."""

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return Recall()


class Fixed(MemoryMethod):
    """The starting persona, never changed."""

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return Recall(own_facts=texts(memory.facts("agent")))


class History(MemoryMethod):
    """The starting persona and the earlier transcripts."""

    recalls_turns = True

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return Recall(own_facts=texts(memory.facts("agent")), earlier=memory.earlier())
