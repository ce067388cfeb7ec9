"""A memory is a log of changes. A method decides what of it an agent is given for a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from agents.dialogue import Dialogue, Speaker, Utterance
from agents.schema import Schema

Operation = Literal["add", "hear", "store"]


@dataclass(frozen=True)
class Change:
    """`add` a fact about `owner`, `hear` what `owner` said, or `store` a Python agent's state about `owner`."""

    operation: Operation
    owner: Speaker
    text: str
    episode: int = 0  # the conversation that it came from, counted within this memory; 0 is the start


@dataclass(frozen=True)
class Recall:
    own_facts: tuple[str, ...] = ()
    participant_facts: tuple[str, ...] = ()
    earlier: tuple[Dialogue, ...] = ()


class MemoryMethod(Schema):
    """A method's fields are its options in the study file."""

    method: str

    def recall(self, log: Sequence[Change], episode: int) -> Recall:
        """What the agent is given for a reply in conversation number `episode`."""
        raise NotImplementedError


def facts(log: Sequence[Change], owner: Speaker) -> tuple[str, ...]:
    return tuple(change.text for change in log if change.operation == "add" and change.owner == owner)


def earlier_dialogues(log: Sequence[Change], episode: int) -> tuple[Dialogue, ...]:
    heard = sorted((c for c in log if c.operation == "hear" and c.episode < episode), key=lambda c: c.episode)
    return tuple(
        tuple(Utterance(change.owner, change.text) for change in changes)
        for _, changes in groupby(heard, key=lambda change: change.episode)
    )


def stored_state(log: Sequence[Change], owner: Speaker) -> str:
    return next((c.text for c in reversed(log) if c.operation == "store" and c.owner == owner), "{}")
