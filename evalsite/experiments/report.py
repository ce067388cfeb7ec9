"""What an experiment found: figures for programs, and tables for people."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from evalsite import markdown

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    digits: int = 2

    def markdown(self) -> str:
        """Padded, so that it reads as well in a terminal."""
        header, *rows = ([markdown.printable(self._text(cell)) for cell in row] for row in (self.header, *self.rows))
        return f"{self.title}\n\n{markdown.table(header, rows, padded=True)}"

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
