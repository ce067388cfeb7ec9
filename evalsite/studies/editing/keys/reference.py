"""The reference of keys, as Markdown."""

import re
from collections.abc import Iterator

from evalsite.studies.editing.keys import declared, words
from evalsite.studies.editing.keys.shapes import Either, Group, Key, Many, Named, Shape, Value, Variants

_INTRODUCTION = """\
# Keys of the study file

Look up what a key means, which values it takes and its default. [The study file](study-file.md) explains how the keys
work together, and [Building a study](building.md) how to set them in forms. `evalsite schema --markdown` generates this
page from the declarations.

A duration is a number and a unit, such as `30s`, `10m`, `2h`, `7d` or `1w`."""
_VALUES = {
    "whole": "whole number",
    "number": "number",
    "switch": "`true` or `false`",
    "duration": "duration",
    "json": "any value",
    "any": "any value",
}
_SIGNS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
_HEADINGS = {"Reference": "A file", "Known": "Practice items", "Gold": "Gold items", "ItemSource": "Items"}


def markdown() -> str:
    return "\n\n".join([_INTRODUCTION, *_sections(declared.study(), set())]) + "\n"


def _sections(shape: Shape, done: set[str]) -> Iterator[str]:
    if isinstance(shape, Group | Variants):
        if shape.name in done:
            return
        done.add(shape.name)
        yield f"## {_heading(shape)}"
        yield from _variants(shape) if isinstance(shape, Variants) else [_table(shape.keys)]
        groups = shape.read_groups().values() if isinstance(shape, Variants) else [shape]
        below = [key.shape for group in groups for key in group.keys.values()]
    elif isinstance(shape, Either):
        below = list(shape.options)
    else:
        below = [shape.of] if isinstance(shape, Many | Named) else []
    for each in below:
        yield from _sections(each, done)


def _variants(shape: Variants) -> Iterator[str]:
    """The keys that all kinds share come once."""
    groups = shape.read_groups()
    rows = [{name: _row(name, key) for name, key in group.keys.items()} for group in groups.values()]
    shared = [name for name, row in rows[0].items() if all(each.get(name) == row for each in rows)]
    yield _table({name: next(iter(groups.values())).keys[name] for name in shared})
    for kind, group in groups.items():
        yield f"### `{shape.tag}: {kind}`" if shape.tag else f"### `{kind}`"
        own = {name: key for name, key in group.keys.items() if name not in shared}
        yield from filter(None, [words.sentence(shape.tag or shape.name, kind), own and _table(own)])


def _heading(shape: Group | Variants) -> str:
    spaced = re.sub(r"(?<=.)(?=[A-Z])", " ", shape.name.removesuffix("Spec"))
    return _HEADINGS.get(shape.name, spaced.capitalize())


def _table(keys: dict[str, Key]) -> str:
    rows = [_row(name, key) for name, key in keys.items()]
    return "\n".join(["| Key | Value | Default | Meaning |", "| --- | --- | --- | --- |", *rows])


def _row(name: str, key: Key) -> str:
    default = "required" if key.required else f"`{key.written_default}`" if key.default else ""
    cells = [f"`{name}`", _value(key.shape), default, f"**{key.title}.** {key.help}"]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _value(shape: Shape) -> str:
    if isinstance(shape, Group | Variants):
        heading = _heading(shape).lower()
        return f"[{heading}](#{heading.replace(' ', '-')})"
    if isinstance(shape, Either):
        return ", or ".join(map(_value, shape.options))
    if isinstance(shape, Many):
        return f"{'pair' if shape.is_pair else 'list'}: {_value(shape.of)}"
    if isinstance(shape, Named):
        return f"by {_value(shape.name) if shape.name.choices else 'name'}: {_value(shape.of)}"
    assert isinstance(shape, Value)
    if shape.choices:
        return ", ".join(f"`{choice}`" for choice in shape.choices)
    limits = [f"{_SIGNS[name]} {limit:,.15g}" for name, limit in shape.limits.items() if limit < 2**53]
    return " ".join([_VALUES.get(shape.kind, "text"), ", ".join(limits)]).strip()
