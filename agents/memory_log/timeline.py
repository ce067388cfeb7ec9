"""A memory's log as a researcher reads it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from agents import queue
from agents.config import AgentConfig
from agents.dialogue import SPEAKERS
from agents.lib.schema import Language
from agents.memory import log
from agents.memory.base import MemoryMethod
from agents.memory.relations.graph import Tie
from agents.memory.relations.ledger import ties_in
from agents.memory_log import store
from agents.models import MemoryChange, MemoryJob


@dataclass(frozen=True)
class Entry:
    change: Any  # a MemoryChange, with whatever its query annotated
    affected: list[str]  # the facts that it touched, or that were its reason

    @property
    def origin(self) -> str:
        if self.change.source_id:
            return "chat"
        return "scenario" if self.change.episode else "warm_up" if self.change.source_speaker else "persona"


def timeline(changes: QuerySet[Any]) -> Iterator[Entry]:
    """Everything that happened to a fact. `changes` are whole logs, each in its order."""
    for _memory, rows in groupby(changes.exclude(operation__in=log.BOOKKEEPING).iterator(), lambda row: row.memory_id):
        made: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            yield Entry(row, [made[row.owner][target - 1] for target in row.targets])
            if row.operation in log.CREATING:
                made[row.owner].append(row.text)


@dataclass(frozen=True)
class Inspection:
    facts: dict[str, list[log.Fact]]  # by owner
    entries: list[Entry]
    jobs: list[MemoryJob]  # still to be done
    ties: list[Tie]  # of a `relations` memory
    method: MemoryMethod
    language: Language


def inspect(memory_id: int, config: AgentConfig) -> Inspection:
    # First, so that a job that ends meanwhile is not missing from both the jobs and the facts.
    jobs = list(queue.unfinished_jobs().filter(memory=memory_id).select_related("after").order_by("pk"))
    changes = store.read_log(memory_id)
    rows = MemoryChange.objects.filter(memory=memory_id).select_related("source__conversation").order_by("position")
    facts: dict[str, list[log.Fact]] = {owner: log.standing(changes, owner) for owner in SPEAKERS}
    return Inspection(
        facts, list(timeline(rows)), jobs, list(ties_in(changes).values()), config.memory, config.language
    )
