import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from evalsite.results.codebook import codebook
from evalsite.results.formats import WRITERS
from evalsite.results.tables import TABLES, participants_of
from evalsite.results.tables.base import Cell, Table
from evalsite.studies.models import Study


def export(study: Study, folder: Path, file_format: str, *, include_pilot: bool) -> dict[str, int]:
    """Write every table and the codebook, and count each table's rows. A failure leaves earlier files whole."""
    participants = participants_of(study, include_pilot=include_pilot)
    counts = Counter(dict.fromkeys(TABLES, 0))

    def counted(table: Table) -> Iterator[list[Cell]]:
        for row in table.rows(participants):
            counts[table.name] += 1
            yield row

    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as drafts:
        for table in TABLES.values():
            WRITERS[file_format](Path(drafts, f"{table.name}.{file_format}"), list(table.columns), counted(table))
        Path(drafts, "codebook.md").write_text(codebook(study), encoding="utf-8")
        for draft in list(Path(drafts).iterdir()):
            draft.replace(folder / draft.name)
    return counts
