"""How a record becomes what `analyze --json` prints."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

import numpy as np

HIDDEN = {"json": "hidden"}
INLINE = {"json": "inline"}  # its keys stand among those of the record that holds it


def plain(value: object) -> Any:
    """A record's keys are its fields and its properties."""
    if is_dataclass(value):
        return dict(_entries(value))
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value.item() if isinstance(value, np.generic) else value


def _entries(record: Any) -> Iterator[tuple[str, Any]]:
    for each in fields(record):
        if each.metadata == INLINE:
            yield from plain(getattr(record, each.name)).items()
        elif each.metadata != HIDDEN:
            yield each.name, plain(getattr(record, each.name))
    for name in _properties(record.__class__):
        yield name, plain(getattr(record, name))


@cache
def _properties(kind: type) -> list[str]:
    return [name for name, _member in inspect.getmembers(kind, lambda member: isinstance(member, property))]
