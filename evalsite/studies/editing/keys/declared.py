"""Reading the shapes from the pydantic declarations."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, JsonValue
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from agents.backends import BACKENDS
from agents.backends.base import Model, Sampling
from agents.lib.schema import Schema, format_duration
from agents.memory import METHODS
from agents.memory.base import MemoryMethod
from annotations.questions.base import TYPES, Question
from evalsite.studies.editing.keys.shapes import (
    ANYTHING,
    Either,
    Expander,
    Group,
    Key,
    Kind,
    Many,
    Named,
    Shape,
    Value,
    Variants,
    as_read,
)
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.steps.base import KINDS, StepSpec
from evalsite.studies.spec.steps.parsing import kind_and_options
from evalsite.studies.studyfile.attachments import READERS, Reference
from evalsite.studies.studyfile.site_models import BACKEND, SiteChoice

# By a key's name, the part of the study whose entries it names.
_REFERS_TO = {
    **dict.fromkeys(("question", "questions", "rate_each_reply", "stratify_by", "when"), "questions"),
    **dict.fromkeys(("model", "memory_model"), "models"),
    **dict.fromkeys(("agents", "weights", "contrast"), "arms"),
    "file": "files",
    "language": "languages",
    "time_zone": "time_zones",
    "decoys": "decoys",
    "judges": "judges",
}
# These have such a name, and name nothing.
_ITS_OWN = {"Task.question", *(f"StudySpec.{name}" for name in ("agents", "decoys", "judges", "questions"))}
_FILLED_IN = {"StudySpec.format", "StudySpec.pins", "ItemSource.digest", "ItemSource.stored", "Spans.lengths"}
_ONE_LINE = {"name", "title", "file", "encoding", "study", "revision", "base_revision", "embedding_model", "nli_model"}
_KINDS: dict[Any, Kind] = {int: "whole", float: "number", bool: "switch", timedelta: "duration", JsonValue: "json"}
_LIMITS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_SHORT = 200  # characters: a text with such a limit has one line


def study() -> Group:
    return group_of(StudySpec)


@cache
def group_of(model: type[BaseModel]) -> Group:
    validators = model.__pydantic_decorators__.model_validators
    own = [each.func for name, each in validators.items() if each.info.mode == "before" and not hasattr(Schema, name)]
    hook = [model.expand_shorthand] if hasattr(model, "expand_shorthand") else []
    return Group(
        name=model.__name__,
        expanders=(*hook, *_taking_one_value(own)),
        read_keys=lambda: {name: _key(model, name, field) for name, field in model.model_fields.items()},
    )


def _taking_one_value(functions: Sequence[Callable[..., Any]]) -> list[Expander]:
    return [function for function in functions if len(inspect.signature(function).parameters) == 1]


def _key(model: type[BaseModel], name: str, field: FieldInfo) -> Key:
    validators = model.__pydantic_decorators__.field_validators.values()
    before = [
        BeforeValidator(each.func) for each in validators if each.info.mode == "before" and name in each.info.fields
    ]
    # An agent keeps only the sampling values that were given, so they are declared as a plain mapping.
    shape = group_of(Sampling) if name == "sampling" else _shape(field.annotation, [*field.metadata, *before])
    paths = {f"{each.__name__}.{name}" for each in model.__mro__}
    if name in _REFERS_TO and not paths & _ITS_OWN:
        shape = _referring(shape, _REFERS_TO[name])
    if "SiteChoice.name" in paths:
        shape = _referring(shape, "site_models")
    if name in _ONE_LINE and isinstance(shape, Value) and shape.kind == "text":
        shape = replace(shape, kind="word")
    if name in READERS:
        shape = Either(options=(replace(group_of(Reference), expanders=(_as_a_file,)), shape))
    default = None if field.is_required() else _written(field.get_default(call_default_factory=True))
    if isinstance(shape, Value) and shape.choices and default and NoneType in get_args(field.annotation):
        shape = replace(shape, choices=(*shape.choices, "null"))
    return Key(
        field.title or "", field.description or "", shape, field.is_required(), default, bool(paths & _FILLED_IN)
    )


def _written(default: Any) -> Any:
    if isinstance(default, timedelta):
        return format_duration(default)
    if isinstance(default, tuple | list):
        return [_written(each) for each in default] or None
    return None if isinstance(default, BaseModel | dict) else as_read(to_jsonable_python(default))


def _referring(shape: Shape, section: str) -> Shape:
    if isinstance(shape, Value):
        return replace(shape, refers_to=section)
    if isinstance(shape, Many):
        return replace(shape, of=_referring(shape.of, section))
    if isinstance(shape, Either):
        return replace(shape, options=tuple(_referring(option, section) for option in shape.options))
    if isinstance(shape, Named) and isinstance(shape.of, Many):  # a contrast of a factor's levels
        return replace(shape, name=replace(shape.name, refers_to="factors"), of=_referring(shape.of, "levels"))
    return replace(shape, name=replace(shape.name, refers_to=section)) if isinstance(shape, Named) else shape


def _shape(annotation: Any, metadata: Sequence[Any] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is JsonValue:
        return Value(kind="json")
    if origin is Annotated:
        return _shape(arguments[0], [*arguments[1:], *metadata])
    if origin in (Union, UnionType):
        return _one_of([_shape(each, metadata) for each in arguments if each is not NoneType])
    if annotation in _VARIANTS:
        return _VARIANTS[annotation]
    if origin not in (list, tuple, dict) and not (inspect.isclass(annotation) and issubclass(annotation, BaseModel)):
        return _value(annotation, list(_flat(metadata)))
    before = _taking_one_value([each.func for each in reversed(metadata) if isinstance(each, BeforeValidator)])
    if origin is dict:
        name = _shape(arguments[0])
        assert isinstance(name, Value)
        return Named(name=name, of=_shape(arguments[1]), expanders=tuple(before))
    if origin in (list, tuple):
        is_pair = origin is tuple and len(arguments) == 2 and arguments[1] is not Ellipsis
        return Many(of=_shape(arguments[0]), is_pair=is_pair, expanders=tuple(before))
    return replace(group_of(annotation), expanders=(*before, *group_of(annotation).expanders))


def _one_of(options: list[Shape]) -> Shape:
    if len(options) == 1:
        return options[0]
    return Value(kind="word") if all(isinstance(each, Value) for each in options) else Either(options=tuple(options))


def _flat(metadata: Sequence[Any]) -> Iterator[Any]:
    for each in metadata:
        yield from each.metadata if isinstance(each, FieldInfo) else [each]


def _value(annotation: Any, metadata: list[Any]) -> Value:
    def stated(name: str) -> Any:
        return next((getattr(each, name) for each in metadata if getattr(each, name, None) is not None), None)

    if annotation is Any:
        return ANYTHING
    if get_origin(annotation) is Literal:
        return Value(kind="word", choices=tuple(as_read(get_args(annotation))))
    if annotation in _KINDS:
        limits = {ours: stated(name) for name, ours in _LIMITS.items() if isinstance(stated(name), int | float)}
        return Value(kind=_KINDS[annotation], limits=limits)
    is_prose = stated("strip_whitespace") and (stated("max_length") or _SHORT + 1) > _SHORT
    return Value(kind="text" if is_prose else "word")


def _variants(name: str, tag: str | None, kinds: Mapping[str, type[BaseModel]], *expanders: Expander) -> Variants:
    def groups() -> dict[str, Group]:
        return {kind: group_of(model) for kind, model in kinds.items()}

    return Variants(name=name, tag=tag, read_groups=groups, expanders=expanders, is_open=kinds is METHODS)


def _as_a_file(reference: Any) -> Any:
    return {"file": reference} if isinstance(reference, str) else reference


def _with_type(question: Any) -> Any:
    return {"type": "choice" if "options" in question else "scale", **question}


def _with_method(memory: Any) -> Any:
    return {"method": memory} if isinstance(memory, str) else memory


def _under_its_kind(step: Any) -> Any:
    kind, options = kind_and_options(step)
    return {kind.kind: options}


STEP = _variants("step", None, KINDS, _under_its_kind)
_VARIANTS: dict[Any, Variants] = {
    StepSpec: STEP,
    Question: _variants("question", "type", TYPES, _with_type),
    MemoryMethod: _variants("memory", "method", METHODS, _with_method),
    Model: _variants("model", "backend", {BACKEND: SiteChoice, **BACKENDS}),
}


def every_group(shape: Shape, found: dict[str, Group] | None = None) -> dict[str, Group]:
    """All that can be reached from `shape`, by name, in the order in which they are met."""
    found = {} if found is None else found
    below: list[Shape] = []
    if isinstance(shape, Group) and shape.name not in found:
        found[shape.name] = shape
        below = [key.shape for key in shape.keys.values()]
    elif isinstance(shape, Variants):
        below = list(shape.read_groups().values())
    elif isinstance(shape, Either):
        below = list(shape.options)
    elif isinstance(shape, Many | Named):
        below = [shape.of]
    for each in below:
        every_group(each, found)
    return found
