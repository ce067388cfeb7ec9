"""A study's tables, as files or as data frames."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from evalsite.operations.writing import writing_to
from evalsite.results import export as files
from evalsite.results.formats import WRITERS
from evalsite.results.tables import TABLES, outside, participants_of
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study
from evalsite.studies.participation import fates

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Exported:
    rows: dict[Path, int]  # in each table's file
    warnings: list[str]


def export(study: Study, folder: Path, file_format: str, *, include_pilot: bool, with_ids: bool = False) -> Exported:
    if file_format not in WRITERS:
        raise Invalid("no_format", unknown("format", file_format, WRITERS))
    with writing_to(folder, "Choose a folder that you can write to, and close any of its files that are open."):
        counts = files.export(study, folder, file_format, include_pilot=include_pilot, with_ids=with_ids)
    warnings = [f"Warning: {warning}"] if (warning := fates.attrition_warning(fates.arms(study))) else []
    if not include_pilot and (pilots := study.participants.filter(pilot=True).count()):
        warnings.append(f"Pilot participants left out: {pilots}. --include-pilot adds them.")
    for path in sorted(folder.glob(f"{outside.IDS}.*")):  # from this export or an earlier one
        warnings.append(f"{path} may identify people. Take it out before you share the folder.")
    return Exported({folder / f"{name}.{file_format}": rows for name, rows in counts.items()}, warnings)


def data_frame(study: Study, name: str, *, include_pilot: bool) -> "pd.DataFrame":
    """The rows that an export has, so a blind study's have codes."""
    import pandas as pd  # which an export does without

    if name not in TABLES:
        raise Invalid("no_table", unknown("table", name, TABLES))
    table, coding = TABLES[name], Coding.of(study)
    rows = table.rows(participants_of(study, include_pilot=include_pilot), coding)
    return pd.DataFrame(rows, columns=list(table.columns_in(coding)))
