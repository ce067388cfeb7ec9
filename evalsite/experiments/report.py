"""What an experiment found: figures for programs, and tables for people."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    digits: int = 2

    def markdown(self) -> str:
        """Padded, so that it reads as well in a terminal."""
        rows = [[self._text(cell) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(3, *map(_width, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        padded = (
            [cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows
        )
        return "\n".join([self.title, "", *(f"| {' | '.join(row)} |" for row in padded)])

    def _text(self, cell: Cell) -> str:
        if isinstance(cell, float):
            return f"{cell:z.{self.digits}f}"
        return "-" if cell is None else str(cell)


@dataclass(frozen=True)
class Report:
    figures: dict[str, Any]  # one that is undefined is None
    tables: Sequence[Table]
    notes: Sequence[str] = ()

    def json(self) -> str:
        return json.dumps(self.figures, ensure_ascii=False, indent=2, allow_nan=False)

    def markdown(self) -> str:
        return "\n\n".join([*(table.markdown() for table in self.tables), *self.notes])


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
