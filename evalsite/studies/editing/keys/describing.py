"""A study's values and places in words, in the researcher's language."""

import json
from collections.abc import Iterator
from textwrap import indent
from typing import Any

from django.utils.translation import gettext as _

from agents.backends.base import Sampling
from agents.lib.schema import Location, fold
from evalsite.studies.editing.keys import declared, words
from evalsite.studies.editing.keys.shapes import Group, Key, Many, Shape, Value, Variants

Setting = tuple[str, str]
_SELF_EVIDENT = ("file", "method", "backend", "type", "text", "any_of")  # keys whose values need no title in a sentence


def title_of(name: object, key: Key | None) -> str:
    return _(key.title) if key and key.title else str(name)


def is_on(value: Any) -> bool:
    return fold(value) in ("true", "yes", "on", "1", "y", "t")


def is_step(shape: Shape) -> bool:
    return isinstance(shape, Variants) and shape.tag is None


def holds_steps(shape: Shape) -> bool:
    return isinstance(shape, Many) and is_step(shape.of)


def in_words(shape: Shape, value: Any, name: object = "") -> str:
    """`name` is that of its key."""
    if value is None:
        return "–"
    if isinstance(shape, Variants) and shape.tag is None and (kind := shape.chosen(value)):
        said = in_words(shape.of_value(value).child(kind), value[kind])
        return words.keyword("step", kind) + (f" ({said})" if said else "")
    shape = shape.of_value(value)
    if isinstance(shape, Many) and shape.holds(value):
        entries = [in_words(shape.of, each, name) for each in value]
        if shape.is_pair:
            return (" / " if getattr(shape.of, "refers_to", "") else "–").join(dict.fromkeys(entries))
        return (" / " if any(" " in each for each in entries) else ", ").join(entries)
    if isinstance(value, dict):
        return " · ".join(_phrases(shape, value))
    if isinstance(value, list):
        return ", ".join(in_words(shape, each) for each in value)
    if not isinstance(value, str):
        return json.dumps(value)
    if isinstance(shape, Value) and shape.kind == "switch":
        return _("Yes") if is_on(value) else _("No")
    return words.keyword(name, value) if value.strip() else json.dumps(value)


def _phrases(shape: Shape, value: dict[str, Any]) -> Iterator[str]:
    for name, title, text in _said(shape, value):
        if isinstance(shape, Group) and name in _SELF_EVIDENT:
            yield text
        else:
            yield f"{title} ({text})" if isinstance(value[name], dict) and ": " in text else f"{title}: {text}"


def in_lines(shape: Shape, value: Any, name: object = "") -> str:
    """For where there is room: a line for each setting, and for each step under it."""
    shape = shape.of_value(value)
    if not isinstance(value, dict):
        return in_words(shape, value, name)
    if len(value) == 1 and isinstance(shape, Group) and shape.name == "step":
        return in_lines(shape.child(kind := next(iter(value))), value[kind])
    has_steps = holds_steps(steps := shape.child("steps")) and steps.holds(value.get("steps"))
    lines = list(_phrases(shape, {key: each for key, each in value.items() if not (has_steps and key == "steps")}))
    for index, (_index, step, entry) in enumerate(steps.children(value["steps"]) if has_steps else ()):
        lines += [entry_name(step, entry, index), indent(in_lines(step, entry), "\u2003\u2003")]
    return "\n".join(filter(None, lines))


def settings(shape: Shape, value: Any, *, with_defaults: bool = False) -> list[Setting]:
    """A title and a text for each key or entry of a mapping."""
    return [(title, text) for _name, title, text in _said(shape.of_value(value), value, with_defaults=with_defaults)]


def _said(shape: Shape, value: Any, *, with_defaults: bool = False) -> Iterator[tuple[str, str, str]]:
    """What only repeats a default says nothing, unless it stands in place of an inherited value."""
    for name, entry in value.items() if isinstance(value, dict) else ():
        key = shape.keys.get(name) if isinstance(shape, Group) else None
        is_default = key and entry == key.default and not with_defaults and not is_inherited(shape)
        if key and (key.is_filled_in or entry is None or is_default):
            continue
        if (text := in_words(shape.child(name), entry, name if key else "")) or not key:
            yield name, title_of(name, key), text or "–"


def is_inherited(shape: Shape) -> bool:
    """Whether a key that it leaves out may come from another entry, and not from the default."""
    return isinstance(shape, Group) and shape.name == Sampling.__name__


def entry_name(shape: Shape, value: Any, index: int) -> str:
    """For an entry of a list."""
    if isinstance(shape, Variants) and (kind := shape.chosen(value)):
        return _("Step %(number)d (%(kind)s)") % {"number": index + 1, "kind": words.keyword("step", kind)}
    if isinstance(shape, Group) and any(holds_steps(key.shape) for key in shape.keys.values()):
        name = value.get("name") if isinstance(value, dict) else None
        return name if isinstance(name, str) else _("Session %(number)d") % {"number": index + 1}
    return str(index + 1)


def where(data: Any, place: Location) -> str:
    """Such as “Week 1 › Step 2 (Chat) › Turns”."""
    return " › ".join(_crumbs(declared.study(), data, place))


def _crumbs(shape: Shape, value: Any, place: Location) -> Iterator[str]:
    if not place:
        return
    name, rest, actual = place[0], place[1:], shape.of_value(value)
    entry = next((entry for key, _shape, entry in actual.children(value) if key == name), None)
    if isinstance(actual, Many) and isinstance(name, int):
        if not isinstance(actual.of, Value):
            yield entry_name(actual.of, entry, name)
    elif isinstance(actual, Group):
        is_implied = is_step(shape) or (rest and name in ("sessions", "steps") and isinstance(rest[0], int))
        yield from [] if is_implied else [title_of(name, actual.keys.get(str(name)))]
    elif isinstance(value, dict) and name in value:
        yield str(name)
    yield from _crumbs(actual.child(name), entry, rest)
