"""Writing a table as CSV, JSON lines or a workbook, one row at a time."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import xlsxwriter

from annotations.cells import RUN_BY_SPREADSHEETS
from evalsite.results.tables.base import Cell

Rows = Iterable[Sequence[Cell]]

CELL_LENGTH = 32_767
SHEET_ROWS = 1_048_576


def csv_lines(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    writer = csv.writer(SimpleNamespace(write=lambda line: line))
    yield "\ufeff"  # without which Excel does not read UTF-8
    for row in chain([columns], rows):
        yield writer.writerow(map(_inert, row))


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(RUN_BY_SPREADSHEETS) else cell


def json_lines(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    # Some readers of lines also break them at these, which JSON would leave as they are.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    for row in rows:
        yield json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False).translate(breaks) + "\n"


def _write_lines(lines: Callable[[Sequence[str], Rows], Iterator[str]]) -> Callable[[Path, Sequence[str], Rows], None]:
    def write(path: Path, columns: Sequence[str], rows: Rows) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(lines(columns, rows))

    return write


def _write_workbook(path: Path, columns: Sequence[str], rows: Rows) -> None:
    with path.open("wb") as file, xlsxwriter.Workbook(file, {"constant_memory": True, "use_zip64": True}) as book:
        sheet = _new_sheet(book, columns)
        for index, row in enumerate(rows):
            if index and not index % (SHEET_ROWS - 1):
                sheet = _new_sheet(book, columns)
            for column, cell in enumerate(row):
                _write_cell(sheet, index % (SHEET_ROWS - 1) + 1, column, cell)


def _new_sheet(book: Any, columns: Sequence[str]) -> Any:
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, columns)
    sheet.freeze_panes(1, 0)
    return sheet


def _write_cell(sheet: Any, row: int, column: int, cell: Cell) -> None:
    """Text that is too long for one cell goes on in the cells to its right."""
    if isinstance(cell, int | float):
        sheet.write_number(row, column, cell)
        return
    for offset, start in enumerate(range(0, len(cell or ""), CELL_LENGTH)):
        text = (cell or "")[start : start + CELL_LENGTH]
        if text.startswith("<r>") and text.endswith("</r>"):
            # write_string would take this for XlsxWriter's own markup and put it into the file unescaped.
            sheet.write_rich_string(row, column + offset, text[:1], text[1:2], text[2:])
        else:
            sheet.write_string(row, column + offset, text)


WRITERS = {"csv": _write_lines(csv_lines), "jsonl": _write_lines(json_lines), "xlsx": _write_workbook}
