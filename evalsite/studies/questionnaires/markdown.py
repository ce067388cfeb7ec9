"""Putting what a person typed into Markdown, so that it is shown as it was typed."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from urllib.parse import quote

from markdown_it import MarkdownIt

from agents.prompts.variables import VARIABLE, Variables, value_of

Escape = Callable[[str], str]

_parser = MarkdownIt("js-default")
_MARK = re.compile(r"evalsitevariable(\d+)x")
# Only what could have a meaning, since an API client may show it as it is.
_MEANINGFUL = re.compile(
    r"""
    [\\`*~|\[\]] | (?<![^\W_])_ | _(?![^\W_]) | <(?!\s) | &(?=\#?\w+;)
    | ^[-+=>\#(:] | [!\#<&]$
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def fill_markdown(text: str, variables: Variables) -> str:
    if not variables:
        return text
    escapes = iter(_escapes(text))
    return VARIABLE.sub(lambda variable: next(escapes)(value_of(variable, variables)), text)


@lru_cache(maxsize=256)
def _escapes(text: str) -> list[Escape]:
    """For each variable of a study's text, the escape that its place calls for."""
    numbers = count()
    marked = VARIABLE.sub(lambda _variable: f"evalsitevariable{next(numbers)}x", text)
    escapes: list[Escape] = [_in_prose for _variable in VARIABLE.finditer(text)]
    for block in _parser.parse(marked):
        for token in (block, *(block.children or [])):
            if token.type in ("code_inline", "code_block", "fence"):
                place, escape = token.content, _in_code
            else:
                place, escape = str(token.attrs.get("href") or token.attrs.get("src") or ""), _in_address
            for number in _MARK.findall(place):
                escapes[int(number)] = escape
    return escapes


def _in_prose(value: str) -> str:
    # A backslash is written as an entity: at the end of a table's cell, even an escaped one swallows the `|`.
    value = _MEANINGFUL.sub(lambda found: "&#92;" if found[0] == "\\" else f"\\{found[0]}", value)
    return _LIST_NUMBER.sub(r"\1\\\2", value)


def _in_code(value: str) -> str:
    """Code has no escapes, so what would end it is replaced by a look-alike."""
    return value.replace("`", "\N{MODIFIER LETTER GRAVE ACCENT}").replace("~~~", "\N{TILDE OPERATOR}" * 3)


def _in_address(value: str) -> str:
    return quote(value, safe="")
