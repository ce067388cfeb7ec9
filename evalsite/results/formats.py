"""Writing a table as CSV, JSON lines or a workbook, one row at a time."""

import csv
import json
import shutil
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

from annotations.files.cells import RUN_BY_SPREADSHEETS

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CELL_LENGTH = 32_767
SHEET_ROWS = 1_048_576
ARCHIVE_IN_MEMORY = 20_000_000  # bytes
_RUN = frozenset(RUN_BY_SPREADSHEETS)


def csv_lines(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    writer = csv.writer(SimpleNamespace(write=lambda line: line))
    yield "\ufeff"  # without which Excel does not read UTF-8
    for row in chain([columns], rows):
        yield writer.writerow([f"'{cell}" if isinstance(cell, str) and cell[:1] in _RUN else cell for cell in row])


def json_lines(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for row in rows:
        line = encode(dict(zip(columns, row, strict=True)))
        # Some readers of lines also break them at these, which JSON leaves as they are.
        yield line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n"


def _write_lines(lines: Callable[[Sequence[str], Rows], Iterator[str]]) -> Callable[[Path, Sequence[str], Rows], None]:
    def write(path: Path, columns: Sequence[str], rows: Rows) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(lines(columns, rows))

    return write


def _write_workbook(path: Path, columns: Sequence[str], rows: Rows) -> None:
    from xlsxwriter.exceptions import FileCreateError

    # XlsxWriter leaves its archive open after an error, and on a full disk Python could not close that either.
    with tempfile.SpooledTemporaryFile(ARCHIVE_IN_MEMORY) as archive:
        try:
            _fill_workbook(archive, columns, rows)
        except FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # which closes it
            raise error.args[0] from None  # the OSError, as the other formats raise it
        archive.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(archive, file)


def _fill_workbook(file: IO[bytes], columns: Sequence[str], rows: Rows) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True, "use_zip64": True}) as book:
        sheet = _new_sheet(book, columns)
        for index, row in enumerate(rows):
            if index and not index % (SHEET_ROWS - 1):
                sheet = _new_sheet(book, columns)
            for column, cell in enumerate(_within_cells(row)):
                _write_cell(sheet, index % (SHEET_ROWS - 1) + 1, column, cell)


def _within_cells(row: Sequence[Cell]) -> list[Cell]:
    """Text that is too long for one cell goes on after the last column, where it overwrites nothing."""
    cells, rest = list(row), list[Cell]()
    for column, cell in enumerate(row):
        if cell and isinstance(cell, str):
            cells[column], *more = _pieces(cell)
            rest += more
    return cells + rest


def _new_sheet(book: Any, columns: Sequence[str]) -> Any:
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, columns)
    sheet.freeze_panes(1, 0)
    return sheet


def _write_cell(sheet: Any, row: int, column: int, cell: Cell) -> None:
    if isinstance(cell, int | float):
        sheet.write_number(row, column, cell)
    elif cell and cell.startswith("<r>") and cell.endswith("</r>"):
        # write_string would take this for XlsxWriter's own markup and put it into the file unescaped.
        sheet.write_rich_string(row, column, cell[:1], cell[1:2], cell[2:])
    elif cell:
        sheet.write_string(row, column, cell)


def _pieces(text: str) -> Iterator[str]:
    """Excel counts in UTF-16, where an emoji is two characters."""
    while text:
        piece = text[:CELL_LENGTH].encode("utf-16-le")[: 2 * CELL_LENGTH].decode("utf-16-le", "ignore")
        yield piece
        text = text[len(piece) :]


WRITERS = {"csv": _write_lines(csv_lines), "jsonl": _write_lines(json_lines), "xlsx": _write_workbook}
