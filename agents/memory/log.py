"""A memory is a log of changes. Its facts are whatever that log leaves standing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import Literal

from agents.dialogue import Dialogue, Speaker, Utterance

Operation = Literal[
    "add",
    "replace",
    "fuse",
    "rewrite",
    "supersede",
    "delete",
    "keep",
    "reject",
    "unusable",
    "hear",
    "store",
    "annotate",
]
CREATING = ("add", "replace", "fuse", "rewrite", "supersede")
BOOKKEEPING = ("hear", "store", "annotate")


@dataclass(frozen=True)
class Change:
    """One entry of the log, about `owner`.

    | Operation | `text` is | `targets` are |
    | add | a new fact | |
    | replace, fuse, rewrite | a new fact | facts that go |
    | supersede | a new fact | facts that stay, marked as past |
    | delete | what made them pointless | facts that go |
    | keep, reject | what was not stored | the facts that were the reason |
    | unusable | a model's output that could not be read | the facts that it was asked about |
    | hear | what `owner` said | |
    | store | a Python agent's state | |
    | annotate | the parts of a tie, as JSON | the fact that states it |
    """

    operation: Operation
    owner: Speaker
    text: str
    episode: int = 0  # the conversation that it came from, counted within this memory; 0 is before the first
    targets: tuple[int, ...] = ()
    reason: str = ""
    source: Utterance | None = None
    day: str = ""


@dataclass(frozen=True)
class Fact:
    id: int  # counts its owner's facts, from 1
    owner: Speaker
    text: str
    age: int  # the id under which it was first learnt; rewording it does not make it newer
    source: Utterance | None  # None for the starting persona
    past_since: str | None = None  # the day on which it was superseded


def created(log: Sequence[Change], owner: Speaker) -> list[Change]:
    """The change that made each of the owner's facts: fact 1 first."""
    return [change for change in log if change.owner == owner and change.operation in CREATING]


def standing(log: Sequence[Change], owner: Speaker) -> list[Fact]:
    """The owner's facts, current and past, oldest first."""
    facts: dict[int, Fact] = {}
    count = 0
    for change in (change for change in log if change.owner == owner):
        if change.operation in CREATING:
            count += 1
            age = facts[change.targets[0]].age if change.operation == "rewrite" else count
            facts[count] = Fact(count, owner, change.text, age, change.source)
        for target in change.targets:
            if change.operation == "supersede":
                facts[target] = replace(facts[target], past_since=change.day)
            elif change.operation in ("replace", "fuse", "rewrite", "delete"):
                del facts[target]
    return sorted(facts.values(), key=lambda fact: fact.age)


def persona(log: Sequence[Change]) -> tuple[str, ...]:
    """What the agent started with, which the study wrote."""
    starts = takewhile(lambda change: (change.operation, change.owner, change.source) == ("add", "agent", None), log)
    return tuple(change.text for change in starts if not change.episode)


def dialogues(log: Sequence[Change]) -> dict[int, Dialogue]:
    """What was heard, by episode."""
    heard = sorted((change for change in log if change.operation == "hear"), key=lambda change: change.episode)
    return {
        episode: tuple(Utterance(c.owner, c.text, c.source.ref if c.source else None) for c in changes)
        for episode, changes in groupby(heard, key=lambda change: change.episode)
    }


def stored_state(log: Sequence[Change], owner: Speaker) -> str:
    return next((c.text for c in reversed(log) if c.operation == "store" and c.owner == owner), "{}")
