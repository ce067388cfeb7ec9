"""The study file's JSON Schema, for editors. pydantic's own would know nothing of shorthands or kinds of step."""

import json
from typing import Any

from evalsite.studies.editing.keys import declared
from evalsite.studies.editing.keys.shapes import Either, Group, Key, Many, Named, Shape, Value, Variants
from evalsite.studies.spec.steps.base import StepSpec

FILE_NAME = "evalsite.schema.json"

Json = dict[str, Any]

# evalsite reads every value as text, whatever an editor's YAML makes of `Yes` or `2`.
_TEXT: Json = {"type": ["string", "number", "boolean"]}
_TYPES: dict[str, Json] = {
    "whole": {"type": "integer"},
    "number": {"type": "number"},
    "switch": {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}]},
    "duration": {"type": "string", "pattern": r"^\s*(\d+(\.\d+)?\s*[wdhmsWDHS][A-Za-z]*\s*)+$"},
    "json": {},
    "any": {},
}
_PROBES: tuple[Any, ...] = ("word", "true", ["word"])


def as_text() -> str:
    return json.dumps(json_schema(), indent=1, ensure_ascii=False)


def json_schema() -> Json:
    study = declared.study()
    groups = declared.every_group(study)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An evalsite study file",
        **_object(study),
        "definitions": {name: _object(group) for name, group in groups.items() if group is not study}
        | {declared.STEP.name: _step(declared.STEP)},
    }


def _object(group: Group) -> Json:
    properties = {name: _property(key) for name, key in group.keys.items()}
    properties |= {name: _property(key) for name, key in _other_names(group).items()}
    required = [name for name, key in group.keys.items() if key.required and _is_needed(group, name)]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _other_names(group: Group) -> dict[str, Key]:
    """The keys that only a shorthand has."""
    if group.name == "Instructions":
        return {"text": group.keys["instructions"]}
    if group.name == "Scenario" and isinstance(dialogues := group.keys["sessions"].shape, Many):
        return {"dialogue": Key("Dialogue", "In place of `sessions`, the one earlier dialogue.", dialogues.of)}
    return {}


def _is_needed(group: Group, name: str) -> bool:
    """Not if the other keys can stand for it."""
    others = {other: "1" for other in (*group.keys, *_other_names(group)) if other != name}
    return name not in ("type", *group.long(others))


def _property(key: Key) -> Json:
    schema = _schema(key.shape)
    if not key.required:
        schema = {"anyOf": [schema, {"type": "null"}]}
    described = {
        "title": key.title,
        "description": key.help + (f" Default: {key.written_default}." if key.default else ""),
    }
    return described | ({"allOf": [schema]} if "$ref" in schema else schema)


def _schema(shape: Shape) -> Json:
    if isinstance(shape, Value):
        return {"enum": list(shape.choices)} if shape.choices else _TYPES.get(shape.kind, _TEXT) | dict(shape.limits)
    if isinstance(shape, Either):
        return _any_of([_schema(option) for option in shape.options])
    if isinstance(shape, Variants):
        return _tagged(shape) if shape.tag else {"$ref": f"#/definitions/{shape.name}"}
    if isinstance(shape, Named):
        names = {"propertyNames": {"enum": list(shape.name.choices)}} if shape.name.choices else {}
        return {"type": "object", "additionalProperties": _schema(shape.of), **names}
    if isinstance(shape, Many):
        entry, size = _schema(shape.of), {"minItems": 2, "maxItems": 2} if shape.is_pair else {}
        return _any_of([{"type": "array", "items": entry, **size}, *([entry] if shape.holds(shape.long("1")) else [])])
    assert isinstance(shape, Group)
    return _any_of([{"$ref": f"#/definitions/{shape.name}"}, *_shorthands(shape)])


def _shorthands(group: Group) -> list[Json]:
    """Found by trying: whichever key a word or a list is put under says what may stand for the whole."""
    found = [{"type": "null"}] if group.holds(group.long(None)) else []
    for probe in _PROBES:
        spelt = group.long(probe)
        for name, value in spelt.items() if isinstance(spelt, dict) else ():
            if value in (probe, [probe]) and name in group.keys:
                found.append(_TEXT if value != probe else _schema(group.keys[name].shape))
    return found


def _any_of(options: list[Json]) -> Json:
    distinct = [option for index, option in enumerate(options) if option not in options[:index]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _tagged(shape: Variants) -> Json:
    groups, tag = shape.read_groups(), str(shape.tag)
    options: list[Json] = [
        {"allOf": [_schema(group), {"properties": {tag: {"const": kind}}}]} for kind, group in groups.items()
    ]
    if shape.holds(shape.long(next(iter(groups)))):
        options.append({"enum": list(groups)})
    if shape.is_open:
        path = {"type": "string", "pattern": r"^\w+(\.\w+)+$"}
        options += [path, {"type": "object", "properties": {tag: path}, "required": [tag]}]
    return {"anyOf": options}


def _step(shape: Variants) -> Json:
    """The options that every kind takes may stand beside the kind as well as under it."""
    beside = {name: _property(key) for name, key in declared.group_of(StepSpec).keys.items()}
    kinds = {kind: _any_of([_schema(group), {"type": "null"}]) for kind, group in shape.read_groups().items()}
    return {"type": "object", "properties": beside | kinds, "minProperties": 1, "additionalProperties": False}
