"""The one reader of users' tables: CSV, TSV, xlsx and JSON lines, as people really save them."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice, product
from pathlib import Path
from typing import Any

from annotations.decoding import Decoded, decode

MAX_BYTES = 500_000_000
MAX_ROWS = 500_000
HEADER_WITHIN = 20
_MARKS = dict.fromkeys(("", "0", "0.0", "false", "no"), False) | dict.fromkeys(("1", "1.0", "true", "yes"), True)
_DAMAGED = (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError)

Row = tuple[int, dict[str, Any]]  # its line, and its cells by folded column name; only JSON has more than text
IsHeader = Callable[[set[str]], bool]


class BadFile(Exception):
    """Its text names the file, the place and the cure."""


@lru_cache(maxsize=1024)  # the same few column names, for every row
def fold(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).replace("_", "")


def mark(text: str) -> bool:
    if (folded := fold(text)) not in _MARKS:
        raise ValueError("must be 0 or 1")
    return _MARKS[folded]


def respelled(names: Iterable[str]) -> tuple[str, str] | None:
    """The first name that is probably an earlier one typed another way, and that one."""
    spellings: dict[str, str] = {}
    pairs = ((name, spellings.setdefault(fold(name).rstrip(".。"), name)) for name in names)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


@dataclass(frozen=True)
class UserFile:
    path: Path
    encoding: str | None = None
    # By name, this file and those that were read beside it.
    decoded: dict[str, Decoded] = field(default_factory=dict)

    def error(self, line: int | str | None, text: str) -> BadFile:
        unit = "row" if self.is_workbook else "line"
        place = f", {unit} {line}" if isinstance(line, int) else f", {line}" if line else ""
        return BadFile(f"{self.path.name}{place}: {text}")

    @property
    def is_workbook(self) -> bool:
        return self.path.suffix.lower() == ".xlsx"

    @cached_property
    def data(self) -> bytes:
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise self.error(None, f"it is over the limit of {MAX_BYTES:,} bytes. Cut it down.")
            return self.path.read_bytes()
        except OSError as error:
            raise self.error(None, f"{error.strerror}. It was looked for in {self.path.parent.resolve()}.") from None

    @cached_property
    def text(self) -> str:
        decoded = decode(self.data, self.encoding)
        if decoded is None:
            raise self.error(None, "this is not plain text in a known encoding. Save it as UTF-8, or give `encoding`.")
        self.decoded[self.path.name] = decoded
        text = decoded.text.replace("\r\n", "\n").replace("\r", "\n")
        if "\0" in text:
            raise self.error(text.count("\n", 0, text.index("\0")) + 1, "there is a NUL character here. Remove it.")
        return text

    def lines(self) -> Iterator[tuple[int, str]]:
        return ((number, line) for number, line in enumerate(self.text.split("\n"), start=1) if line.strip())

    def json(self, text: str, first_line: int = 1) -> Any:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            raise self.error(first_line + error.lineno - 1, f"this is not valid JSON ({error.msg}).") from None
        except (RecursionError, ValueError):
            raise self.error(first_line, "a value is nested too deeply, or is too long a number.") from None

    def table(self, is_header: IsHeader) -> list[Row] | None:
        """The rows that are not empty under the header, above which a title may stand; None if there is no header."""
        rows = self.rows(is_header)
        found = None if rows is None else list(islice(rows, MAX_ROWS + 1))
        if found and len(found) > MAX_ROWS:
            raise self.error(None, f"it has more than {MAX_ROWS:,} rows. Cut it down.")
        return found

    def rows(self, is_header: IsHeader) -> Iterator[Row] | None:
        """As `table`, but one at a time and with no limit on their number."""
        if self.is_workbook:
            return self._from_sheet(is_header)
        return self._from_json(is_header) if self.text.lstrip().startswith("{") else self._from_delimited(is_header)

    def _from_json(self, is_header: IsHeader) -> Iterator[Row] | None:
        def rows() -> Iterator[Row]:
            for line, text in self.lines():
                if not isinstance(record := self.json(text, line), dict):
                    raise self.error(line, "each line is one JSON object.")
                yield line, dict(zip(self._header(line, record), record.values(), strict=True))

        return rows() if is_header(set(next(rows())[1])) else None

    def _from_delimited(self, is_header: IsHeader) -> Iterator[Row] | None:
        lines = self.text.split("\n", HEADER_WITHIN)
        for (index, line), delimiter in product(enumerate(lines[:HEADER_WITHIN]), "\t,;|"):
            names = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            if is_header(set(map(fold, names))):
                rows = self._delimited("\n".join(lines[index + 1 :]), index + 2, delimiter)
                return self._under(self._header(index + 1, names), rows)
        return None

    def _delimited(self, text: str, first: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        line = first
        try:
            for row in reader:
                yield line, row
                line = first + reader.line_num
        except csv.Error as error:
            cure = 'A cell that starts with " ends with one, and doubles those within.'
            raise self.error(
                line, f"{error}. {'Shorten the cell, or close its quotes.' if 'limit' in str(error) else cure}"
            ) from None

    def _from_sheet(self, is_header: IsHeader) -> Iterator[Row] | None:
        found = {}
        for name, rows in self.sheets().items():
            for line, cells in islice(rows, HEADER_WITHIN):
                if is_header(set(map(fold, cells))):
                    found[name] = self._under(self._header(line, cells), rows)
                    break
        if len(found) > 1:
            raise self.error(None, f"the sheets {' and '.join(found)} each have such a table. Keep one.")
        return next(iter(found.values()), None)

    def sheets(self) -> dict[str, Iterator[tuple[int, list[str]]]]:
        import openpyxl
        from openpyxl.utils.escape import unescape

        def rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
            try:
                sheet.reset_dimensions()
                for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
                    yield number, ["" if cell is None else unescape(str(cell)).replace("\r\n", "\n") for cell in row]
            except _DAMAGED:
                raise self.error(None, "this workbook is damaged. Save it again.") from None

        try:
            archive = zipfile.ZipFile(io.BytesIO(self.data))
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise self.error(None, f"unpacked, it is over the limit of {MAX_BYTES:,} bytes. Cut it down.")
            # Only the first of several merged rows holds the text, and a streaming reader is not told of the others.
            for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
                if merged := re.search(rb'mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")\d+"', archive.read(name)):
                    raise self.error(int(merged[1]), "cells of several rows are merged. Unmerge them, and fill each.")
            book = openpyxl.load_workbook(io.BytesIO(self.data), read_only=True, data_only=True)
        except _DAMAGED:
            raise self.error(None, "this is not an xlsx workbook. Save it as one.") from None
        return {fold(sheet.title): rows(sheet) for sheet in book.worksheets}

    def _header(self, line: int, names: Iterable[str]) -> list[str]:
        header = [fold(name) for name in names]
        if len(set(named := [name for name in header if name])) < len(named):
            repeated = next(name for name in named if named.count(name) > 1)
            raise self.error(line, f"the column `{repeated}` is there twice. Remove or rename one.")
        return header

    def _under(self, header: list[str], rows: Iterator[tuple[int, list[str]]]) -> Iterator[Row]:
        width = max(index for index, name in enumerate(header, start=1) if name)
        first_line: dict[bool, int] = {}  # of a row that is longer than the header, and of one that is not
        for line, row in rows:
            cells = [cell.strip() for cell in row]
            # Joined files repeat their header.
            if not any(cells) or all(fold(cell) == name for cell, name in zip(cells, header, strict=False)):
                continue
            first_line.setdefault(len(cells) > len(header), line)
            if (any(cells[width:]) or len(first_line) > 1) and not self.is_workbook:
                cure = "Put quotes around text with a separator."
                raise self.error(first_line.get(True, line), f"it has more cells than the header. {cure}")
            yield line, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
