"""The memory methods, by the names that a study file uses."""

from typing import Annotated

from pydantic import BeforeValidator, SerializeAsAny

from agents.lib.schema import is_dotted_path, pick
from agents.memory.absorb import Absorb
from agents.memory.base import MemoryMethod
from agents.memory.baselines import Fixed, History, NoMemory
from agents.memory.generative import Generate
from agents.memory.grounded import Grounded
from agents.memory.merging import Accumulate, Classify
from agents.memory.plugin import Plugin
from agents.memory.relations import Relations
from agents.memory.retrieve import Retrieve
from agents.memory.summary import Summary
from agents.memory.track import Track

METHODS: dict[str, type[MemoryMethod]] = {
    "none": NoMemory,
    "fixed": Fixed,
    "history": History,
    "summary": Summary,
    "retrieve": Retrieve,
    "track": Track,
    "accumulate": Accumulate,
    "classify": Classify,
    "generate": Generate,
    "absorb": Absorb,
    "relations": Relations,
    "grounded": Grounded,
}


def parse_memory(value: object) -> MemoryMethod:
    if isinstance(value, MemoryMethod):
        return value
    options = value if isinstance(value, dict) else {"method": value}
    name = options.get("method", "")
    method = Plugin if is_dotted_path(name) else pick(METHODS, "memory method", name, ("method",))
    return method.model_validate(options)


AnyMemory = Annotated[SerializeAsAny[MemoryMethod], BeforeValidator(parse_memory)]
