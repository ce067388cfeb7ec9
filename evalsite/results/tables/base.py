from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from itertools import islice
from operator import itemgetter
from typing import Any

from django.contrib.admin.utils import get_fields_from_path
from django.db.models import BooleanField, DateTimeField, F, Func, IntegerField, QuerySet, TextField
from django.db.models.functions import Cast

from evalsite.results.formats import Cell
from evalsite.results.tables.blinded import blinder
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Participant, Study

Row = dict[str, Any]
Column = Sequence[Cell]
Participants = QuerySet[Participant]

CHUNK = 500  # rows in memory at once
PARTICIPANT = "The pseudonymous id of the person who chatted."
SESSION = "The session, from 1."
CONVERSATION = "The conversation's id."
AGENT_VERSION = "The version of the agent's config, from 1."
PERSONA_ID = "The persona's name; empty if the agent has its own or none."
SCENARIO = "The stored dialogue that the chat started from; empty if there was none."
POOL = "For a third party, which set of items it is from: ids may repeat between sets."
FLAGS = "Words in the reply, or in all that a third party saw, that may give its agent away, joined with `|`."
FACTOR = "The agent's level of the factor `{}`; empty if it has none, such as in an arm with no chat."
OF_PARTNER = {  # from a step
    "agent": "partner__version__agent__name",
    "agent_version": "partner__version__number",
    "persona_id": "partner__persona_id",
    "scenario": "partner__scenario",
}
MARKS = {
    "pilot": "1 for a previewed or simulated participant.",
    "excluded": "1 if the person was excluded, or a third party's answer does not count.",
}

_CELLS: dict[type, Callable[[Any], Cell]] = {
    datetime: lambda time: time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    list: lambda parts: "|".join(parts) or None,
    bool: int,
    float: lambda number: round(number, 3),
}


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    own_columns: Mapping[str, str]  # name -> meaning
    fetch: Callable[[Participants], Iterator[Row]]
    unblinds: bool = False  # its rows alone tell the agents apart
    agent_column: str = "agent"  # if it has this column, it has that agent's levels too
    study_columns: Callable[[Study], Mapping[str, str]] | None = None  # those that only some studies, and rows, have
    fetch_analyzed: Callable[[Participants], Iterator[Row]] | None = None  # quicker, with only what an analysis reads

    @property
    def columns(self) -> dict[str, str]:
        return {**self.own_columns, **MARKS}

    def columns_in(self, coding: Coding) -> dict[str, str]:
        """Those of its rows in one study, which may add its own and has one for each of its factors."""
        factors = {f"factor_{name}": FACTOR.format(name) for name in self._factors(coding)}
        return {**self.columns, **self._added(coding), **factors}

    def _added(self, coding: Coding) -> Mapping[str, str]:
        return self.study_columns(coding.study) if self.study_columns else {}

    def _factors(self, coding: Coding) -> list[str]:
        return list(coding.spec.factors) if self.agent_column in self.own_columns else []

    def rows(self, participants: Participants, coding: Coding) -> Iterator[Sequence[Cell]]:
        added = dict.fromkeys(self._added(coding))
        found = self.found(self.fetch, participants, coding)
        for chunk in self._chunks((added | row for row in found) if added else found, [*self.columns, *added], coding):
            yield from zip(*chunk, strict=True)

    def analyzed(
        self, participants: Participants, coding: Coding, read: Collection[str]
    ) -> tuple[list[str], Iterator[list[Column]]]:
        """The header and its chunks, with the factors and those other columns that an analysis `read`s."""
        factors = [f"factor_{name}" for name in self._factors(coding)]
        # Blinding a cell can depend on any other of its row.
        columns = [name for name in self.columns if name in read or (coding.is_blind and not self.fetch_analyzed)]
        found = self.found(self.fetch_analyzed or self.fetch, participants, coding)
        return [*columns, *factors], self._chunks(found, columns, coding)

    def found(
        self, fetch: Callable[[Participants], Iterator[Row]], participants: Participants, coding: Coding
    ) -> Iterator[Row]:
        """What both the export and the analysis start from."""
        return fetch(participants)

    def _chunks(self, found: Iterator[Row], names: list[str], coding: Coding) -> Iterator[list[Column]]:
        """Some rows at a time, by columns. Most columns are cells already, and cost nothing more."""
        if coding.is_blind and self.unblinds:
            return
        values_of, blinded = itemgetter(*names), blinder(names, coding) if coding.is_blind else None
        levels_of, excluded = cache(partial(_levels, coding)), names.index("excluded")
        while rows := list(islice(found, CHUNK)):
            columns: list[Column] = list(zip(*map(values_of, map(blinded, rows) if blinded else rows), strict=True))
            columns[excluded] = [1 if each else 0 for each in columns[excluded]]
            if self._factors(coding):
                columns += zip(
                    *(levels_of(_sole(row[self.agent_column]), bool(row["pilot"])) for row in rows), strict=True
                )
            yield list(map(_cells, columns))


def _cells(values: Sequence[Any]) -> Column:
    if not _CELLS.keys().isdisjoint(map(type, values)):
        values = [_CELLS[kind](value) if (kind := type(value)) in _CELLS else value for value in values]
    return [None if value == "" else value for value in values] if "" in values else values


def _sole(agents: str | list[str] | None) -> str | None:
    return "|".join(agents) if isinstance(agents, list) else agents  # several together have no level


def _levels(coding: Coding, agent: str | None, pilot: bool) -> list[Cell]:
    levels = coding.levels.get(agent or "")
    return [coding.level(factor, levels[factor], pilot) if levels else None for factor in coding.spec.factors]


def select(rows: QuerySet, person: str | None, /, *fields: str, **columns: Any) -> Iterator[Row]:
    """Each row's own `fields`, its `columns` as lookups or expressions, and any participant's, at the prefix `person`.

    A lookup gives a time as its text, and `F` gives it as a datetime.
    """
    marks = {"participant": "rater__public_id", "pilot": "pilot", "excluded": "rater__exclusion"}
    theirs = {} if person is None else {name: person + lookup for name, lookup in marks.items()}
    columns = theirs | {name: name for name in fields} | columns
    # Under names of their own, since a column may be called what a field of the model is.
    named = {
        f"column_{name}": _column(rows, source) if isinstance(source, str) else source
        for name, source in columns.items()
    }
    found = rows.annotate(**named).values_list(*named).iterator(CHUNK)
    yield from map(dict, map(partial(zip, tuple(columns)), found))


def _column(rows: QuerySet, lookup: str) -> F | Func:
    """Times and booleans come as cells, since converting them in Python is much of what a row costs."""
    field = get_fields_from_path(rows.model, lookup)[-1]
    if isinstance(field, BooleanField):
        return _Mark(lookup, IntegerField())
    return _Time(lookup) if isinstance(field, DateTimeField) else F(lookup)


class _Mark(Cast):
    def get_db_converters(self, connection: Any) -> list[Any]:
        return []  # Django would call `int` on every one


class _Time(Func):
    """As `_CELLS` writes it. SQLite holds UTC as text, with no fraction on a whole second."""

    template = """to_char(%(expressions)s AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "replace(substr(%(expressions)s || '.000', 1, 23), ' ', 'T') || 'Z'"
        return self.as_sql(compiler, connection, template=template, **context)


def unparsed(column: str) -> Cast:
    """As text: JSON that many rows share, to be parsed once for all of them, or a time that is only subtracted."""
    return Cast(column, TextField())
