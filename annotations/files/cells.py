"""What a cell of a table of results may hold. Each reader takes its text, and raises ValueError with the cure."""

import json
import math
import re
import unicodedata
from contextlib import suppress

from agents.lib.text import fold_name, is_storable

RUN_BY_SPREADSHEETS = tuple("=+-@\t\r\n＝＋－＠")
LARGEST = 1e12
_DASHES = ("-", "–", "—", "ー")
_MISSING = {"", ".", *_DASHES, "n/a", "na", "n.a.", "#n/a", "nan", "<na>", "null", "none", "欠損", "該当なし"}
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[+-]?[0-9]+)?")


def text(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    if not is_storable(cell):
        raise ValueError("must be plain text")
    return (cell[1:] if cell[:1] == "'" and cell[1:].startswith(RUN_BY_SPREADSHEETS) else cell).strip()


def name(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text(cell).split()))


def label(cell: str) -> str:
    """An id. pandas writes 7 as 7.0 in a column that has a gap, R writes a gap as NA, and `７` is 7."""
    if cell.isascii() and cell.isalnum():
        return cell
    plain = unicodedata.normalize("NFKC", name(cell))
    return plain.removesuffix(".0") if plain.removesuffix(".0").isdecimal() else plain


def optional(cell: str) -> str:
    return "" if fold_name(text(cell)) in _MISSING else label(cell)


def number(cell: str) -> float:
    """NaN if it is missing."""
    plain = unicodedata.normalize("NFKC", cell).strip().casefold().removeprefix("'").replace("−", "-")
    if plain in _MISSING:
        return math.nan
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", plain):
        raise ValueError("has a comma that may mark thousands or decimals. Write it with no comma")
    if not _NUMBER.fullmatch(plain) or abs(value := float(plain.replace(",", "."))) > LARGEST:
        raise ValueError("is not a number. Write one, or leave the cell empty or N/A if there is none")
    return value or 0.0  # not -0.0


def position(cell: str) -> float:
    value = number(cell)
    if not math.isnan(value) and value not in range(1, 101):
        raise ValueError("must be a whole number from 1 to 100")
    return value


def amount(cell: str) -> float:
    if (value := number(cell)) < 0:
        raise ValueError("is a length or a count, so it cannot be below 0")
    return value


def side(cell: str) -> str:
    if (letter := fold_name(optional(cell))) not in ("a", "b", "tie", ""):
        raise ValueError("must be a, b or tie")
    return letter


def agent(cell: str) -> str:
    """R and spreadsheets write a gap as NA. An agent may well be called `none`."""
    return "" if name(cell) in ("NA", "N/A", "#N/A", "NaN", "<NA>") else name(cell)


def json_object(cell: str) -> str:
    """It stays text. An empty cell is an empty object."""
    with suppress(ValueError, RecursionError):
        if isinstance(json.loads(plain := text(cell) or "{}"), dict):
            return plain
    raise ValueError("must be a JSON object, as `export` wrote it")
