"""The files that a draft names: those uploaded to it, and the items that its study has stored already."""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import TTLCache
from django.utils.translation import gettext as _

from annotations.files.tables import BadFile
from evalsite.studies.models import Protocol, StudyDraft
from evalsite.studies.spec.item_sources import ItemSource
from evalsite.studies.spec.steps.rate import rate_steps
from evalsite.studies.studyfile.attachments import Attachments
from evalsite.studies.studyfile.corpora.source import Source
from evalsite.studies.studyfile.item_files import ItemFile

_HOW_IT_IS_READ = {"file", "encoding", "columns", "speakers", "turns", "sample"}
# Every page of the editor checks the draft, and would read a large table again. The size is that of the files.
_read: TTLCache[str, tuple[dict[str, str], ItemFile, Source]] = TTLCache(
    12_000_000, 600, getsizeof=lambda each: len(each[2].data)
)
_lock = Lock()


@dataclass
class DraftAttachments(Attachments):
    confined: bool = True
    base: Protocol | None = None

    def _open(self, name: str, encoding: str | None) -> Source:
        if not self.has(name):
            raise BadFile(_("%(name)s is not among this draft's files. Upload it.") % {"name": name[:100]})
        return super()._open(name, encoding)

    def has(self, name: str) -> bool:
        return any(path.name == Path(name).name for path in self.folder.iterdir())

    def _read_items(self, given: dict[str, Any], seed: str) -> dict[str, str]:
        source = ItemSource.model_validate({key: given[key] for key in ItemSource.model_fields if key in given})
        assert source.file
        if source.stored:
            return super()._read_items(given, seed)
        if not self.has(source.file) and (stored := self._stored(source)):
            return {"digest": str(stored.digest), "kind": stored.item_kind}
        file = self._open(source.file, source.encoding)
        key = f"{hashlib.sha256(file.data).hexdigest()} {seed} {source.model_dump_json()}"
        with _lock:
            known = _read.get(key)
        if known is None:
            found = super()._read_items(given, seed)
            known = found, self.items[found["digest"]], file
            with _lock:
                if len(file.data) <= _read.maxsize:
                    _read[key] = known
        self.items[known[0]["digest"]] = known[1]
        file.decoded.update(known[2].decoded)
        return known[0]

    def stored_kind(self, file: object) -> str | None:
        return next((each.item_kind for each in self._all_stored() if each.file == file), None)

    def _all_stored(self) -> list[ItemSource]:
        return [each for rate in rate_steps(self.base.spec) for each in rate.sources().values()] if self.base else []

    def _stored(self, source: ItemSource) -> ItemSource | None:
        """Reading the file in another way needs the file."""
        way = source.model_dump(include=_HOW_IT_IS_READ)
        same = (each for each in self._all_stored() if each.model_dump(include=_HOW_IT_IS_READ) == way)
        return next((each for each in same if source.kind in (None, each.item_kind)), None)


@contextmanager
def folder_of(draft: StudyDraft | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for file in draft.files.all() if draft else ():
            (Path(folder) / file.name).write_bytes(file.content)
        yield Path(folder)
