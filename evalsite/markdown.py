import re
import unicodedata
from collections.abc import Iterable, Sequence


def plain(text: str) -> str:
    """A researcher's text, so that Markdown shows it as it is."""
    return re.sub(r"[\\`*_\[\]<>&~$]", r"\\\g<0>", " ".join(text.splitlines()))


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey or XML refuse."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "\ufffd" for each in text)


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def table(header: Sequence[str], rows: Iterable[Iterable[object]], *, padded: bool = False) -> str:
    """`padded`, it reads as well in a terminal."""
    lines = [[str(cell).replace("|", r"\|") for cell in line] for line in (header, *rows)]
    sizes = [max(3, *map(width, column)) if padded else 0 for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * max(3, size) for size in sizes])
    filled = ((cell + " " * (size - width(cell)) for cell, size in zip(line, sizes, strict=True)) for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in filled)
