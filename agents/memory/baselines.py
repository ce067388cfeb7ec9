"""The methods that learn nothing."""

from collections.abc import Sequence

from agents.memory.base import Change, MemoryMethod, Recall, earlier_dialogues, facts


class NoMemory(MemoryMethod):
    """The current conversation only."""

    def recall(self, log: Sequence[Change], episode: int) -> Recall:
        return Recall()


class Fixed(MemoryMethod):
    """The starting persona, never changed."""

    def recall(self, log: Sequence[Change], episode: int) -> Recall:
        return Recall(own_facts=facts(log, "agent"))


class History(MemoryMethod):
    """The starting persona and the earlier transcripts."""

    def recall(self, log: Sequence[Change], episode: int) -> Recall:
        return Recall(own_facts=facts(log, "agent"), earlier=earlier_dialogues(log, episode))
