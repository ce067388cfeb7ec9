"""A step in a study file is `- KIND: OPTIONS`."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializationInfo, TypeAdapter
from pydantic.functional_serializers import PlainSerializer

from agents.lib.schema import pick, raise_problems
from evalsite.studies.spec.steps.base import KINDS, StepSpec


def _parse(value: object) -> StepSpec:
    if isinstance(value, StepSpec):
        return value
    kind, options = kind_and_options(value)
    return _under_its_key(kind).validate_python({kind.kind: options})[kind.kind]


def kind_and_options(value: object) -> tuple[type[StepSpec], object]:
    if not isinstance(value, dict) or not value:
        raise ValueError(
            f"a step is a kind and its options, such as `- chat: {{turns: 5}}`. Kinds: {', '.join(KINDS)}."
        )
    # The options that every kind takes may stand beside the kind as well as under it.
    name = next((key for key in value if key not in StepSpec.model_fields), "instructions")
    kind = pick(KINDS, "kind of step", name, (name,))
    beside = {key: option for key, option in value.items() if key != name}
    options = kind.expand_shorthand({} if value.get(name) is None else value[name])
    if isinstance(options, dict):
        raise_problems(
            ((key,), f"indent `{key}` under `{name}`, once; or, if it is a step of its own, put `- ` before it.")
            for key in beside
            if key not in StepSpec.model_fields or key in options
        )
        options = options | beside
    return kind, options


@cache
def _under_its_key(kind: type[StepSpec]) -> TypeAdapter[dict[str, StepSpec]]:
    return TypeAdapter(dict[str, kind])  # type: ignore[valid-type]


def _dump(step: StepSpec, info: SerializationInfo) -> dict[str, Any]:
    return {step.kind: step.model_dump(mode=info.mode, exclude_none=info.exclude_none)}


AnyStep = Annotated[StepSpec, BeforeValidator(_parse), PlainSerializer(_dump)]
