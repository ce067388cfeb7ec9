"""A researcher's own method, named by its dotted path."""

import pkgutil
from collections.abc import Sequence

from pydantic import ConfigDict

from agents.dialogue import Dialogue, Speaker
from agents.memory.base import MemoryMethod, Recall
from agents.memory.working import WorkingMemory


class Plugin(MemoryMethod):
    """Stands in for the method everywhere but on a worker, since its module may import anything, torch included."""

    model_config = ConfigDict(extra="allow")

    def _resolved(self) -> MemoryMethod:
        method = pkgutil.resolve_name(self.method)
        if not (isinstance(method, type) and issubclass(method, MemoryMethod)):
            raise TypeError(f"{self.method} must be a subclass of evalsite.api.MemoryMethod.")
        return method.model_validate(self.model_dump())

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        self._resolved().hear(memory, dialogue)

    def review(self, memory: WorkingMemory, dialogue: Dialogue, speakers: Sequence[Speaker]) -> None:
        self._resolved().review(memory, dialogue, speakers)

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return self._resolved().recall(memory, dialogue, seed)

    def tasks(self) -> tuple[str, ...]:
        return ("extract", "update")

    def hears_before_replying(self) -> bool:
        return self._resolved().hears_before_replying()
