"""The memory methods, by the names that a study file uses."""

from typing import Annotated

from pydantic import BeforeValidator, SerializeAsAny

from agents.memory.base import MemoryMethod
from agents.memory.baselines import Fixed, History, NoMemory
from agents.schema import pick

METHODS: dict[str, type[MemoryMethod]] = {"none": NoMemory, "fixed": Fixed, "history": History}


def parse_memory(value: object) -> MemoryMethod:
    if isinstance(value, MemoryMethod):
        return value
    options = value if isinstance(value, dict) else {"method": value}
    return pick(METHODS, "memory method", options.get("method", ""), ("method",)).model_validate(options)


AnyMemory = Annotated[SerializeAsAny[MemoryMethod], BeforeValidator(parse_memory)]
