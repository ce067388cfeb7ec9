import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from evalsite import private
from evalsite.results.codebook import codebook
from evalsite.results.description.of_study import describe
from evalsite.results.description.records import FILE_NAME
from evalsite.results.formats import WRITERS, Cell
from evalsite.results.tables import TABLES, outside, participants_of
from evalsite.results.tables.base import Table
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study


def export(
    study: Study, folder: Path, file_format: str, *, include_pilot: bool, with_ids: bool = False
) -> dict[str, int]:
    """Write every table and what describes them, and count their rows. A failure leaves earlier files whole."""
    participants, coding = participants_of(study, include_pilot=include_pilot), Coding.of(study)
    tables = [*TABLES.values(), *([outside.ids_table(study)] if with_ids else [])]
    counts = Counter({table.name: 0 for table in tables})

    def counted(table: Table) -> Iterator[Sequence[Cell]]:
        for row in table.rows(participants, coding):
            counts[table.name] += 1
            yield row

    private.make_folder(folder)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as drafts:
        for table in tables:
            WRITERS[file_format](
                Path(drafts, f"{table.name}.{file_format}"), list(table.columns_in(coding)), counted(table)
            )
        Path(drafts, "codebook.md").write_text(codebook(study, tables, coding), encoding="utf-8")
        description = describe(study, participants, coding).model_dump_json(indent=1)
        Path(drafts, FILE_NAME).write_text(description, encoding="utf-8")
        for draft in list(Path(drafts).iterdir()):
            private.restrict(draft)
            draft.replace(folder / draft.name)
    return counts
