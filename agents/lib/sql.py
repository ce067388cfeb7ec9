"""Queries that are turned into SQL once, for the requests that participants make all the time.

Django takes about ten times as long to build such a query as the database takes to run it. Every call runs its query.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.sql import Query, UpdateQuery

P = ParamSpec("P")
M = TypeVar("M", bound=Model)
Row = TypeVar("Row")


class _Slot(Expression):
    """Stands for an argument, in the query and then among its parameters."""

    def __init__(self, index: int) -> None:
        super().__init__(Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def _database() -> Any:
    """Its backend has to give a `cursor_for` each statement."""
    return connections[DEFAULT_DB_ALIAS]


class _Statement:
    def __init__(self, query: Query) -> None:
        self.compiler: Any = query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()

    def run(self, arguments: Sequence[Any]) -> Any:
        """Returns the cursor."""
        if None in arguments:
            raise TypeError("In SQL nothing equals None.")
        cursor = _database().cursor_for(self.sql)
        adapt = cursor.db.ops.adapt_datetimefield_value
        values = [adapt(each) if isinstance(each, datetime) else each for each in arguments]
        cursor.execute(self.sql, [values[each.index] if type(each) is _Slot else each for each in self.parameters])
        return cursor


class _Layout:
    """Where a row holds a model's fields, and those of the models that `select_related` brings with it."""

    def __init__(self, selected: dict[str, Any], columns: list[Any]) -> None:
        self.model = selected["model"]
        self.places = {columns[index].target.attname: index for index in selected["select_fields"]}
        self.key = self.places[self.model._meta.pk.attname]
        self.related = [
            (_Layout(each, columns), each["local_setter"], each["remote_setter"])
            for each in selected.get("related_klass_infos", [])
        ]

    def build(self, row: list[Any]) -> Any:
        """As unpickling does, with no `__init__` and no signals."""
        if row[self.key] is None:
            return None
        instance, state = self.model.__new__(self.model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(instance).update({name: row[index] for name, index in self.places.items()}, _state=state)
        for layout, link, link_back in self.related:
            link(instance, other := layout.build(row))
            if other is not None:
                link_back(other, instance)
        return instance


class _Reading(_Statement):
    def __init__(self, query: Query) -> None:
        super().__init__(query)
        columns = [column for column, _sql, _alias in self.compiler.select]
        found = self.compiler.get_converters(columns).items()
        self.converters = [(index, convert, column) for index, (chain, column) in found for convert in chain]
        self.layout = _Layout(self.compiler.klass_info, columns) if query.default_cols else None

    def fetch(self, arguments: Sequence[Any]) -> list[Any]:
        cursor = self.run(arguments)
        rows = list(map(list, cursor.fetchall()))
        for row in rows:
            for index, convert, column in self.converters:
                if row[index] is not None:  # in a wide row, most are
                    row[index] = convert(row[index], column, cursor.db)
        if self.layout:
            return list(map(self.layout.build, rows))
        return [tuple(row[: self.compiler.col_count]) for row in rows]


def _once(build: Callable[..., Any]) -> Callable[..., Any]:
    """For each set of keyword arguments. Positional ones become the statement's parameters."""
    return cache(lambda count, **shape: build(*map(_Slot, range(count)), **shape))


class Select(Generic[P, Row]):
    """Decorates a function that returns a queryset of instances, or of `values_list` tuples.

    Its positional arguments are numbers, text or times, which it can only compare with. Its keyword arguments may
    change the query in any way, so they should have few values.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, Row]]) -> None:
        self.plain = build
        self._statement = _once(lambda *slots, **shape: _Reading(build(*slots, **shape).query))

    def __call__(self, *arguments: P.args, **shape: P.kwargs) -> list[Row]:
        rows: list[Row] = self._statement(len(arguments), **shape).fetch(arguments)
        return rows

    def first(self, *arguments: P.args, **shape: P.kwargs) -> Row | None:
        return next(iter(self(*arguments, **shape)), None)

    def get(self, *arguments: P.args, **shape: P.kwargs) -> Row:
        """As `first`, but with no row it raises the model's `DoesNotExist`."""
        if (row := self.first(*arguments, **shape)) is None:
            raise self._statement(len(arguments), **shape).compiler.query.model.DoesNotExist
        return row


class Update(Generic[P]):
    """As `Select`, for a function that returns rows of one table and their new values. A call says how many changed."""

    def __init__(self, build: Callable[P, tuple[QuerySet[Any], dict[str, Any]]]) -> None:
        self.plain = build

        def statement(*slots: Any, **shape: Any) -> _Statement:
            rows, values = build(*slots, **shape)
            query: Any = rows.query.chain(UpdateQuery)
            query.add_update_values(values)
            return _Statement(query)

        self._statement = _once(statement)

    def __call__(self, *arguments: P.args, **shape: P.kwargs) -> int:
        return int(self._statement(len(arguments), **shape).run(arguments).rowcount)


def take_lock(rows: Callable[..., Any], *arguments: Any) -> None:
    """Run a query that is only there for its row locks. A transaction on SQLite has the one write lock already."""
    if _database().features.has_select_for_update:
        rows(*arguments)


def _stored(field: Field, value: Any, database: Any) -> Any:
    return None if value is None else field.get_db_prep_save(value, database)


def insert(row: M) -> M:
    """As `save` does for a new row with an automatic key, but with no signals."""
    sql, fields = _insertion(type(row))
    cursor = _database().cursor_for(sql)
    cursor.execute(sql, [_stored(field, getattr(row, field.attname), cursor.db) for field in fields])
    row.pk = cursor.fetchone()[0] if cursor.db.vendor == "postgresql" else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _insertion(model: Any) -> tuple[str, list[Field]]:
    database, meta = _database(), model._meta
    quote, fields = database.ops.quote_name, [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns, values = ", ".join(quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    key = f" RETURNING {quote(meta.pk.column)}" if database.vendor == "postgresql" else ""
    return f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({values}){key}", fields


def save(row: Model, *names: str) -> None:
    """As `save(update_fields=names)` does, but with no signals."""
    if not change(type(row), {"pk": row.pk}, {name: row.serializable_value(name) for name in names}):
        raise DatabaseError(f"{row._meta.label} {row.pk} is gone.")


def change(model: type[Model], equal: Mapping[str, Any], values: Mapping[str, Any]) -> int:
    """As `filter(**equal).update(**values)` does, for the model's own fields and plain values."""
    sql, fields = _changing(model, tuple(equal), tuple(values))
    cursor, given = _database().cursor_for(sql), zip(fields, (*values.values(), *equal.values()), strict=True)
    cursor.execute(sql, [_stored(field, value, cursor.db) for field, value in given])
    return int(cursor.rowcount)


@cache
def _changing(model: Any, equal: tuple[str, ...], names: tuple[str, ...]) -> tuple[str, list[Field]]:
    quote, meta = _database().ops.quote_name, model._meta
    fields = [meta.pk if name == "pk" else meta.get_field(name) for name in (*names, *equal)]
    terms = [f"{quote(field.column)} = %s" for field in fields]
    changes, where = ", ".join(terms[: len(names)]), " AND ".join(terms[len(names) :])
    return f"UPDATE {quote(meta.db_table)} SET {changes} WHERE {where}", fields
