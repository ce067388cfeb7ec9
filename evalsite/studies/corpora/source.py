"""What every reader of a corpus shares."""

import csv
import io
import json
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from evalsite.studies.reading import messages
from evalsite.studies.reading.decoding import Decoded, decode
from evalsite.studies.scenarios import Scenario

MAX_BYTES = 500_000_000
HEADER_WITHIN = 20


class BadCorpus(Exception):
    pass


def fold(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).replace("_", "")


@dataclass(frozen=True)
class Source:
    path: Path
    encoding: str | None = None
    # By name, this file and those that were read beside it.
    decoded: dict[str, Decoded] = field(default_factory=dict)

    def error(self, line: int | str | None, text: str) -> BadCorpus:
        place = f", line {line}" if isinstance(line, int) else f", {line}" if line else ""
        return BadCorpus(f"{self.path.name}{place}: {text}")

    @cached_property
    def data(self) -> bytes:
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise self.error(None, f"it is over the limit of {MAX_BYTES:,} bytes. Cut it down.")
            return self.path.read_bytes()
        except OSError as error:
            raise self.error(None, f"{error.strerror}. A path counts from the study file's folder.") from None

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
        except RecursionError:
            raise self.error(first_line, "the values are nested too deeply.") from None

    def scenario(self, line: int | str | None, **fields: Any) -> Scenario:
        try:
            return Scenario.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise self.error(line, messages.with_path(first)) from None

    def table(self, *columns: str) -> Iterator[tuple[int, dict[str, str]]] | None:
        """The rows that are not empty under a header that has `columns`, by folded column name; None if there is none.

        Tabs, commas or semicolons separate the cells, and a title may stand above the header.
        """
        lines = self.text.split("\n", HEADER_WITHIN)
        for (index, line), delimiter in product(enumerate(lines[:HEADER_WITHIN]), "\t,;"):
            header = [fold(cell) for cell in next(csv.reader([line[:10_000]], delimiter=delimiter), [])]
            if {fold(column) for column in columns} <= set(header):
                return self._rows("\n".join(lines[index + 1 :]), index + 2, header, delimiter)
        return None

    def _rows(self, text: str, first: int, header: list[str], delimiter: str) -> Iterator[tuple[int, dict[str, str]]]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        line = first
        try:
            for cells in ([cell.strip() for cell in row] for row in reader):
                if any(cells[len(header) :]):
                    raise self.error(
                        line, f"it has more cells than the header. Put quotes around text with {delimiter!r}."
                    )
                if any(cells):
                    yield line, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
                line = first + reader.line_num
        except csv.Error as error:
            raise self.error(
                line, f'{error}. A cell that starts with " ends with one, and doubles those within.'
            ) from None

    def name(self, number: int) -> str:
        """An id for a scenario that has none, which another file's will not have too."""
        return f"{self.path.stem[:50]}-{number}"

    def sheets(self) -> dict[str, list[tuple[int, list[str]]]]:
        import openpyxl

        try:
            book = openpyxl.load_workbook(io.BytesIO(self.data), read_only=True, data_only=True)
            return {
                fold(sheet.title): [
                    (number, ["" if cell is None else str(cell) for cell in row])
                    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1)
                ]
                for sheet in book.worksheets
            }
        except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError):
            raise self.error(None, "this is not an xlsx workbook. Save it as one.") from None


def sentences(cell: str) -> list[str]:
    return [line.strip() for line in cell.replace("_x000D_", "").splitlines() if line.strip()]
