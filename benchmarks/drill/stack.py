"""A running site with the drill's study open."""

from contextlib import ExitStack, suppress
from pathlib import Path

from benchmarks.drill import study
from benchmarks.drill.model_server import ModelServer
from benchmarks.site import Name, Site


class Stack(Site):
    """`sqlite` is `evalsite serve` alone. `postgresql` has a separate worker."""

    def __init__(self, name: Name, running: ExitStack, log: Path) -> None:
        self.model = running.enter_context(ModelServer())
        super().__init__(name, running, log)
        self.load(study.source(self.model.url))
        self.worker = self.start_worker() if name == "postgresql" else None
        self.web = self.serve(*(["--no-worker"] if self.worker else []))

    def child_worker(self) -> int:
        """The id of the one process that `serve` has started."""
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self.web.process.pid:
                    return int(stat.parent.name)
        raise ProcessLookupError("The server has no worker.")
