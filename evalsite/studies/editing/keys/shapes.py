"""The shapes that a study file's values have.

Values are as `studyfile.syntax` reads them: text, lists, mappings and None. A draft need not be valid, so nothing here
fails on a value of the wrong shape.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

Expander = Callable[[Any], Any]
Child = tuple[str | int, "Shape", Any]
Kind = Literal["text", "word", "whole", "number", "switch", "duration", "json", "any"]


@dataclass(frozen=True, kw_only=True)
class Shape:
    expanders: tuple[Expander, ...] = ()  # the declaration's own validators, which spell a shorthand out

    def long(self, value: Any) -> Any:
        """With this level's shorthand spelt out."""
        for expand in self.expanders:
            with suppress(ValueError, TypeError):
                value = as_read(expand(value))
        return value

    def holds(self, value: Any) -> bool:
        raise NotImplementedError

    def suits(self, value: Any) -> bool:
        """Whether the value is plainly meant as this shape, where there is a choice."""
        return self.holds(value)

    def of_value(self, value: Any) -> Shape:
        """The alternative that a value in its long form has taken."""
        return self

    def children(self, value: Any) -> Iterator[Child]:
        return iter(())

    def child(self, key: str | int) -> Shape:
        """That of what is, or would be, under `key`."""
        return ANYTHING


@dataclass(frozen=True, kw_only=True)
class Value(Shape):
    kind: Kind
    choices: tuple[str, ...] = ()
    limits: Mapping[str, float] = field(default_factory=dict)  # by JSON Schema's names
    refers_to: str = ""  # the part of the study whose entries it names

    def holds(self, value: Any) -> bool:
        return self.kind in ("json", "any") or isinstance(value, str)


ANYTHING = Value(kind="any")


@dataclass(frozen=True, kw_only=True)
class Many(Shape):
    of: Shape
    is_pair: bool = False

    def holds(self, value: Any) -> bool:
        return isinstance(value, list) and (len(value) == 2 or not self.is_pair)

    def children(self, value: Any) -> Iterator[Child]:
        return ((index, self.of, entry) for index, entry in enumerate(value if self.holds(value) else []))

    def child(self, key: str | int) -> Shape:
        return self.of


@dataclass(frozen=True, kw_only=True)
class Named(Shape):
    name: Value
    of: Shape

    def holds(self, value: Any) -> bool:
        return isinstance(value, dict)

    def children(self, value: Any) -> Iterator[Child]:
        return ((name, self.of, entry) for name, entry in (value if self.holds(value) else {}).items())

    def child(self, key: str | int) -> Shape:
        return self.of


@dataclass(frozen=True)
class Key:
    title: str
    help: str
    shape: Shape
    required: bool = False
    default: Any = None
    is_filled_in: bool = False  # by evalsite, so no form shows it

    @property
    def written_default(self) -> str:
        return f"[{', '.join(self.default)}]" if isinstance(self.default, list) else str(self.default)


@dataclass(frozen=True, kw_only=True)
class Group(Shape):
    name: str
    read_keys: Callable[[], dict[str, Key]]  # not before they are needed, since steps hold steps

    @cached_property
    def keys(self) -> dict[str, Key]:
        return self.read_keys()

    def holds(self, value: Any) -> bool:
        return isinstance(value, dict)

    def suits(self, value: Any) -> bool:
        required = ((name, key) for name, key in self.keys.items() if key.required)
        return self.holds(value) and all(key.shape.holds(value.get(name)) for name, key in required)

    def children(self, value: Any) -> Iterator[Child]:
        return ((name, self.child(name), entry) for name, entry in (value if self.holds(value) else {}).items())

    def child(self, key: str | int) -> Shape:
        return self.keys[str(key)].shape if key in self.keys else ANYTHING


@dataclass(frozen=True, kw_only=True)
class Variants(Shape):
    """One of several groups. The key `tag` says which or, for a step, the one key that holds its options."""

    name: str
    tag: str | None
    read_groups: Callable[[], dict[str, Group]]
    is_open: bool = False  # a dotted path can name one of the researcher's own

    def holds(self, value: Any) -> bool:
        return self.chosen(value) in self.read_groups()

    def chosen(self, value: Any) -> str | None:
        if not isinstance(value, dict):
            return None
        return str(value.get(self.tag)) if self.tag else next(iter(value), None)

    def of_value(self, value: Any) -> Shape:
        if not self.holds(value):
            return ANYTHING
        kind = str(self.chosen(value))
        group = self.read_groups()[kind]
        return group if self.tag else Group(name=self.name, read_keys=lambda: {kind: Key("", "", group)})


@dataclass(frozen=True, kw_only=True)
class Either(Shape):
    """With no value, the last."""

    options: tuple[Shape, ...]

    def long(self, value: Any) -> Any:
        option = self.option_for(value)
        return option.long(value) if option else value

    def holds(self, value: Any) -> bool:
        return self.option_for(value) is not None

    def option_for(self, value: Any) -> Shape | None:
        suited = [option for option in self.options if option.suits(option.long(value))]
        possible = [option for option in reversed(self.options) if option.holds(option.long(value))]
        return next(iter(suited + possible), None)

    def of_value(self, value: Any) -> Shape:
        option = self.options[-1] if value is None else self.option_for(value)
        return (option or ANYTHING).of_value(value)


def as_read(value: Any) -> Any:
    """As if it had been read from a study file."""
    if isinstance(value, dict):
        return {str(key): _kept(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(entry) for entry in value]
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if value is None or isinstance(value, str):
        return value
    raise TypeError(f"a study file cannot hold {type(value)}")


def _kept(entry: Any) -> Any:
    """A mapping further down may be sent to a model as JSON, with its own types."""
    return entry if isinstance(entry, dict | list) else as_read(entry)


def rebuilt(shape: Shape, value: Any, change: Callable[[Shape, Any], Any]) -> Any:
    """With `change` applied to each of its children."""
    changed = {key: change(child, entry) for key, child, entry in shape.of_value(value).children(value)}
    if not changed:
        return value
    return list(changed.values()) if isinstance(value, list) else changed


def expanded(shape: Shape, value: Any) -> Any:
    """With every shorthand spelt out, and every number and switch as text."""
    if value is None or (isinstance(shape, Value) and shape.kind in ("json", "any")):
        return value
    value = shape.long(as_read(value) if isinstance(value, bool | int | float) else value)
    return rebuilt(shape, shape.of_value(value).long(value), expanded)


def shortened(shape: Shape, value: Any) -> Any:
    """As someone would write it. A shorthand is used only where it spells out to the same value."""
    value = rebuilt(shape, value, shortened)
    if (
        isinstance(value, list)
        and isinstance(shape, Many)
        and shape.is_pair
        and shape.long(value[:1] and value[0]) == value
    ):
        return value[0]
    if not isinstance(value, dict) or not isinstance(shape.of_value(value), Group):
        return value
    meant = shape.long(value)
    for key in list(value):
        without = {name: entry for name, entry in value.items() if name != key}
        if shape.long(without) == meant:
            value = without
    only = next(iter(value.values())) if len(value) == 1 else None
    return only if isinstance(only, str | list) and shape.long(only) == meant else value
