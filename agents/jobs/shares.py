"""Each model has a share of a worker to itself, so that one that hangs or is slow holds up no other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta

from agents import queue
from agents.backends.base import Model
from agents.config import AgentConfig
from agents.models import AgentVersion, MemoryJob, Reply

DEFAULT_THREADS = 8


@dataclass(frozen=True)
class Share:
    key: str
    most: int  # replies and jobs at once
    timeout: timedelta = field(compare=False)
    model: Model | None = field(compare=False)  # None for memory work that prompts no model

    @property
    def is_for_all_workers(self) -> bool:
        """A `concurrency` that a study sets is; the usual one is for each."""
        return bool(self.model and self.model.concurrency)

    def admits(self, busy: int, urgent: bool) -> bool:
        """Memory work that nobody waits for never takes the last free place."""
        return busy < (self.most if urgent else max(1, self.most - 1))


@dataclass
class Shares:
    threads: int = DEFAULT_THREADS  # for each model that runs in the worker itself
    other_work: Callable[[], list[str]] = list  # the model's key, for each request that is no reply or memory job
    _known: dict[tuple[int, str], Share] = field(default_factory=dict)

    def of(self, version: int, kind: str) -> Share:
        if (share := self._known.get((version, kind))) is None:
            config = AgentVersion.objects.get(pk=version).running_config
            share = self._known[version, kind] = self._share(config, kind)
        return share

    def of_row(self, row: Reply | MemoryJob) -> Share:
        if isinstance(row, Reply):
            return self._share(row.message.conversation.version.running_config, queue.REPLY)
        return self._share(row.version.running_config, row.kind)

    def forget(self) -> None:
        """An amendment can change how a model is reached."""
        self._known.clear()

    def running(self) -> list[str]:
        """The key of the share of all that any worker is doing."""
        return [*(self.of(version, kind).key for version, kind in queue.running()), *self.other_work()]

    def is_exceeded(self, share: Share) -> bool:
        return share.is_for_all_workers and self.running().count(share.key) > share.most

    def _share(self, config: AgentConfig, kind: str) -> Share:
        memory_model = config.memory_model or config.model
        timeout = config.model.timeout if kind == queue.REPLY else max(config.model.timeout, memory_model.timeout)
        if kind == queue.REPLY or (kind == MemoryJob.Kind.PREPARE and config.warm_up):
            model = config.model
        elif config.memory.tasks() and kind != MemoryJob.Kind.COPY:
            model = memory_model
        else:
            return Share("memory", self.threads, timeout, None)
        return Share(model.key, model.concurrency or model.usual_concurrency or self.threads, timeout, model)
