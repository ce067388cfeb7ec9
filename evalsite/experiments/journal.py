"""A run's folder: its settings, every prediction as soon as it is made, and the report."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from tqdm import tqdm

from agents.config import AgentConfig
from agents.toolkit import FileCache, Toolkit
from evalsite.experiments.base import BadExperiment
from evalsite.experiments.report import Report

T = TypeVar("T")
Record = dict[str, Any]
SETTINGS, PREDICTIONS = "settings.json", "predictions.jsonl"


def digest(value: object) -> str:
    """A short stand-in, among the settings, for data that is too long to show."""
    return hashlib.sha256(json.dumps(value, default=vars).encode()).hexdigest()[:12]


class Journal:
    def __init__(self, folder: Path, cache: FileCache) -> None:
        self.folder, self.cache = folder, cache
        self.done = _read_predictions(folder / PREDICTIONS)

    def models(self, config: AgentConfig) -> Toolkit:
        """Behind a cache that all agents share and that outlives an interruption."""
        return Toolkit(config, self.cache)

    def each(self, part: str, items: Mapping[str, T], predict: Callable[[T], Record]) -> list[Record]:
        """A record for each item, in order. Only those that an earlier run has not written are predicted."""
        return self.batches(part, items, lambda batch: map(predict, batch), size=1)

    def batches(
        self, part: str, items: Mapping[str, T], predict: Callable[[list[T]], Iterable[Record]], size: int
    ) -> list[Record]:
        """As `each`, `size` items at a time. `part` names a progress bar, and its items' ids are unique within it."""
        missing = [key for key in items if (part, key) not in self.done]
        with tqdm(desc=part, total=len(items), initial=len(items) - len(missing), mininterval=1) as bar:
            for start in range(0, len(missing), size):
                keys = missing[start : start + size]
                self._append(part, dict(zip(keys, predict([items[key] for key in keys]), strict=True)))
                bar.update(len(keys))
        return [self.done[part, key] for key in items]

    def _append(self, part: str, records: Mapping[str, Record]) -> None:
        lines = {key: json.dumps({"part": part, "id": key} | each, ensure_ascii=False) for key, each in records.items()}
        with (self.folder / PREDICTIONS).open("ab") as file:
            file.write("".join(f"{line}\n" for line in lines.values()).encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        # Read back, so that a run that was never interrupted sees the same values as one that resumes.
        self.done |= {(part, key): json.loads(line) for key, line in lines.items()}

    def finish(self, report: Report) -> None:
        (self.folder / "figures.json").write_text(report.json() + "\n", encoding="utf-8")
        (self.folder / "table.md").write_text(report.markdown() + "\n", encoding="utf-8")


@contextmanager
def open_journal(folder: Path, settings: Mapping[str, Any]) -> Iterator[Journal]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadExperiment(f"{folder}: another run is writing here. Wait for it, or choose another --out.") from None
    with lock:
        _pin_settings(folder, json.loads(json.dumps(settings)))
        with closing(FileCache(folder / "cache.sqlite3")) as cache:
            yield Journal(folder, cache)


def _pin_settings(folder: Path, settings: dict[str, Any]) -> None:
    path, cure = folder / SETTINGS, "Choose another --out, or delete that folder to start again."
    if not (folder / PREDICTIONS).exists():
        path.write_text(json.dumps(settings, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
        return
    try:
        before = dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        raise BadExperiment(f"{path} is missing or damaged, so this run cannot be resumed. {cure}") from None
    if changed := [key for key in settings | before if before.get(key) != settings.get(key)]:
        was, now = (json.dumps(each.get(changed[0]), ensure_ascii=False)[:80] for each in (before, settings))
        more = f", and {len(changed) - 1} more differ" if changed[1:] else ""
        raise BadExperiment(
            f"{folder} holds a run with other settings: `{changed[0]}` was {was}, not {now}{more}. {cure}"
        )


def _read_predictions(path: Path) -> dict[tuple[str, str], Record]:
    """Also cuts off a last line that an interruption left unfinished."""
    if not path.exists():
        return {}
    *lines, torn = path.read_bytes().split(b"\n")
    done = {}
    for number, line in enumerate(lines, start=1):
        try:
            record = json.loads(line)
            done[record["part"], record["id"]] = record
        except (KeyError, TypeError, ValueError):
            cure = "Delete the file from that line on, and the run goes on from there."
            raise BadExperiment(f"{path}, line {number}: this is no prediction. {cure}") from None
    if torn:
        os.truncate(path, path.stat().st_size - len(torn))
    return done
