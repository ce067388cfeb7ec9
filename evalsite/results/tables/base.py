from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.db.models import F, QuerySet

from evalsite.studies.models import Participant

Cell = str | int | float | None
Row = dict[str, Any]
Participants = QuerySet[Participant]

PARTICIPANT = "The pseudonymous id of the person who chatted."
SESSION = "The session, from 1."
CONVERSATION = "The conversation's id."
AGENT_VERSION = "The version of the agent's config, from 1."
PERSONA_ID = "The persona's name; empty if the agent has its own or none."
SCENARIO = "The stored dialogue that the chat started from; empty if there was none."
FLAGS = "Words in the reply that may give its agent away, joined with `|`."
MARKS = {
    "pilot": "1 for a previewed or simulated participant.",
    "excluded": "1 if the person was excluded, or a third party's answer does not count.",
}


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    own_columns: Mapping[str, str]  # name -> meaning
    fetch: Callable[[Participants], Iterator[Row]]
    # It may be too long for a spreadsheet's cell, so it needs empty cells to its right.
    last_column: Mapping[str, str] | None = None

    @property
    def columns(self) -> dict[str, str]:
        return {**self.own_columns, **MARKS, **(self.last_column or {})}

    def rows(self, participants: Participants) -> Iterator[list[Cell]]:
        columns = self.columns
        for row in self.fetch(participants):
            row["excluded"] = bool(row["excluded"])
            yield [_cell(row[name]) for name in columns]


def select(rows: QuerySet, person: str, /, **columns: Any) -> Iterator[Row]:
    """Each row's `columns`, given as lookups or expressions, and those of the participant at the prefix `person`."""
    marks = {"participant": "rater__public_id", "pilot": "pilot", "excluded": "rater__exclusion"}
    columns = {name: person + lookup for name, lookup in marks.items()} | columns
    # Under names of their own, since a column may be called what a field of the model is.
    named = {f"column_{name}": F(source) if isinstance(source, str) else source for name, source in columns.items()}
    for values in rows.annotate(**named).values_list(*named).iterator():
        yield dict(zip(columns, values, strict=True))


def _cell(value: Any) -> Cell:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    if isinstance(value, list):
        value = "|".join(value)
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, float):
        return round(value, 3)
    return None if value == "" else value
