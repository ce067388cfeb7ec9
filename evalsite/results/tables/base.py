from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.db.models import F, QuerySet

from evalsite.results.tables.blinded import blinded
from evalsite.studies.coding import Coding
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
POOL = "For a third party, which set of items it is from: ids may repeat between sets."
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
    # After the marks, so that no column moves. One that may be too long for a spreadsheet's cell must be the last.
    added_columns: Mapping[str, str] | None = None
    unblinds: bool = False  # its rows alone tell the agents apart

    @property
    def columns(self) -> dict[str, str]:
        return {**self.own_columns, **MARKS, **(self.added_columns or {})}

    def rows(self, participants: Participants, coding: Coding) -> Iterator[list[Cell]]:
        columns = self.columns
        for row in () if coding.is_blind and self.unblinds else self.fetch(participants):
            row["excluded"] = bool(row["excluded"])
            shown = blinded({name: row[name] for name in columns}, coding) if coding.is_blind else row
            yield [_cell(shown[name]) for name in columns]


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
