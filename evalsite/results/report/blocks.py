"""What a report is made of. The page, the file and the terminal all show the same blocks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from evalsite import markdown
from evalsite.results.report import latex


@dataclass(frozen=True)
class Text:
    kind: ClassVar[str] = "text"

    text: str
    is_warning: bool = False

    def for_terminal(self) -> str:
        return ("! " if self.is_warning else "") + markdown.printable(self.text)


@dataclass(frozen=True)
class Grid:
    kind: ClassVar[str] = "grid"

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    labels: int = 1  # how many columns hold words; the rest hold figures

    @property
    def is_prose(self) -> bool:
        return self.labels == len(self.header)

    def cells(self, escape: Callable[[str], str] = str) -> list[list[str]]:
        """The header first."""
        return [[escape(markdown.printable(str(cell))) for cell in row] for row in (self.header, *self.rows)]

    def markdown(self) -> str:
        header, *rows = self.cells(markdown.plain)
        parts = [f"**{markdown.plain(self.caption)}**", markdown.table(header, rows), markdown.plain(self.note)]
        return "\n\n".join(filter(None, parts))

    def latex(self) -> str:
        caption = markdown.printable(f"{self.caption}. {self.note}".strip())
        return latex.table(caption, self.cells(), self.labels)

    def for_terminal(self) -> str:
        header, *rows = self.cells()
        parts = [markdown.printable(self.caption), markdown.table(header, rows, padded=True)]
        return "\n".join([*parts, markdown.printable(self.note)]).strip()


@dataclass(frozen=True)
class Plot:
    kind: ClassVar[str] = "plot"

    caption: str
    draw: Callable[[], str]  # an SVG image, as a data URL

    def for_terminal(self) -> str:
        return ""


Block = Text | Grid | Plot


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    lead: str = ""

    @property
    def plots(self) -> list[Plot]:
        return [block for block in self.blocks if isinstance(block, Plot)]

    def for_terminal(self) -> str:
        head = map(markdown.printable, (f"## {self.title}", self.lead))
        return "\n\n".join(filter(None, [*head, *(block.for_terminal() for block in self.blocks)]))
