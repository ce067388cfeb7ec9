"""A draft's text as data, with every shorthand spelt out, and back. Nothing here changes a value in place."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from agents.lib.schema import Location
from evalsite.studies.editing.keys import declared
from evalsite.studies.editing.keys.shapes import Shape, expanded, shortened
from evalsite.studies.studyfile import syntax

Data = dict[str, Any]
_ON_ONE_LINE = 70  # characters of a list's entries


class Unreadable(Exception):
    """The text is no mapping of keys, so only the text tab can show it."""


@lru_cache(maxsize=8)
def read(text: str) -> Data:
    try:
        data = syntax.parse(text).data
    except syntax.Misread:
        raise Unreadable from None
    if not isinstance(data, dict):
        raise Unreadable
    return dict(expanded(declared.study(), data))


def write(data: Data) -> str:
    short = shortened(declared.study(), data)
    known = [name for name in declared.study().keys if name in short]
    return as_yaml({name: short[name] for name in [*known, *short]})


def as_yaml(value: Any) -> str:
    # This dumper takes every plain word for text, as a study file's reader does, so `4` needs no quotes.
    text: str = yaml.serialize(_node(value), Dumper=yaml.BaseDumper, allow_unicode=True, width=110)
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text


def _node(value: Any, *, as_json: bool = False) -> Node:
    if isinstance(value, dict):
        pairs = [
            (_text(key, is_quoted=key == "<<"), _node(entry, as_json=as_json or key in syntax.SENT_AS_JSON))
            for key, entry in value.items()
        ]
        return MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
    if isinstance(value, list):
        are_words = all(isinstance(each, str) and "\n" not in each for each in value)
        is_short = are_words and len("".join(value)) <= _ON_ONE_LINE
        return SequenceNode(
            "tag:yaml.org,2002:seq", [_node(each, as_json=as_json) for each in value], flow_style=is_short
        )
    if isinstance(value, str):
        return _text(value, is_quoted=not value or (as_json and syntax.would_be_typed(value)))
    return _text("" if value is None and not as_json else json.dumps(value), is_quoted=False)


def _text(text: str, *, is_quoted: bool) -> Node:
    # Of YAML's line breaks, only LF comes back from a block as it went in.
    style = '"' if is_quoted or set(text) & set("\x85\u2028\u2029") else "|" if "\n" in text else None
    return ScalarNode("tag:yaml.org,2002:str", text, style=style)


def value_at(data: Any, place: Location) -> Any:
    """None if there is none."""
    for key in place:
        if isinstance(data, list) and isinstance(key, int):
            data = data[key] if key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def shape_at(data: Data, place: Location) -> Shape:
    shape: Shape = declared.study()
    for depth, key in enumerate(place):
        shape = shape.of_value(value_at(data, place[:depth])).child(key)
    return shape


def with_value(data: Any, place: Location, value: Any) -> Any:
    if not place:
        return value
    key, inner = place[0], with_value(value_at(data, place[:1]), place[1:], value)
    return [*data[:key], inner, *data[key + 1 :]] if isinstance(key, int) else {**(data or {}), key: inner}


def without(data: Any, place: Location) -> Any:
    around = value_at(data, place[:-1])
    if isinstance(around, list):
        return with_value(data, place[:-1], [each for index, each in enumerate(around) if index != place[-1]])
    return with_value(data, place[:-1], {key: each for key, each in around.items() if key != place[-1]})


def walk(shape: Shape, value: Any, place: Location = ()) -> Iterator[tuple[Location, Shape, Any]]:
    """Each value, before those under it."""
    yield place, shape, value
    for key, child, entry in shape.of_value(value).children(value):
        yield from walk(child, entry, (*place, key))


def mapping(value: Any) -> Data:
    """For a value that should be one, in a draft that need not be valid."""
    return value if isinstance(value, dict) else {}
