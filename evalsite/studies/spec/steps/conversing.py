"""What the steps that hold conversations share."""

from datetime import timedelta
from functools import partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    WrapSerializer,
    model_validator,
)

from agents.lib.schema import Duration, fold
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.steps.base import StepSpec

MAX_TURNS = 500


def _one_value_is_both(end: TypeAdapter[Any], value: object) -> object:
    if not isinstance(value, list | tuple):
        end.validate_python(value)  # by itself, so that a slip is reported once
        return (value, value)
    if len(value) != 2:
        raise ValueError("write one value, or the least and the most, such as `[3, 10]` or `[5m, 15m]`.")
    return value


def _in_order(ends: tuple[Any, Any]) -> tuple[Any, Any]:
    if ends[0] > ends[1]:
        raise ValueError("write the least first, and then the most.")
    if not ends[1]:
        raise ValueError("the most has to be more than 0.")
    return ends


def _as_written(ends: tuple[Any, Any], dump: SerializerFunctionWrapHandler) -> Any:
    least, most = dump(ends)
    return least if least == most else [least, most]


_Count = Annotated[int, Field(ge=1, le=MAX_TURNS), BeforeValidator(fold)]
# The least and the most. A single value is both.
Counts = Annotated[
    tuple[_Count, _Count],
    BeforeValidator(
        partial(_one_value_is_both, TypeAdapter(_Count)), json_schema_input_type=_Count | tuple[_Count, _Count]
    ),
    AfterValidator(_in_order),
    WrapSerializer(_as_written),
]
Times = Annotated[
    tuple[Duration, Duration],
    BeforeValidator(
        partial(_one_value_is_both, TypeAdapter(Duration)), json_schema_input_type=Duration | tuple[Duration, Duration]
    ),
    AfterValidator(_in_order),
    WrapSerializer(_as_written),
]


class Conversing(StepSpec):
    needs_agent = True

    turns: Counts = Field(
        title=_("Turns"),
        description=_("How many messages the participant sends: one number, or the least and the most."),
    )
    time: Times | None = Field(
        None,
        title=_("Time"),
        description=_("How long the chat lasts from their first message: one length, or the least and the most."),
    )
    min_words: int = Field(0, ge=0, le=100, title=_("Least words"), description=_("A shorter message is not accepted."))

    @model_validator(mode="before")
    @classmethod
    def _time_alone_is_enough(cls, data: Any) -> Any:
        return {"turns": (1, MAX_TURNS)} | data if isinstance(data, dict) and data.get("time") else data

    @property
    def least_turns(self) -> int:
        return self.turns[0]

    @property
    def most_turns(self) -> int:
        return self.turns[1]

    @property
    def least_time(self) -> timedelta:
        return self.time[0] if self.time else timedelta()

    @property
    def most_time(self) -> timedelta | None:
        return self.time[1] if self.time else None
