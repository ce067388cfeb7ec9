"""Where in a reply's text each character comes from that a reader sees, once its Markdown is rendered.

White space does not count, on either side: rendering and HTML add, drop and change it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from agents.lib.markdown import ReplyFormat, image_text, parsed

_VISIBLE = re.compile(r"[^ \t\n\r\f]")  # as in `static/studies/marked-text.js`


class Seen(NamedTuple):
    character: str
    start: int
    end: int  # one further, unless it was written as an entity, an escape or an image


def visible(text: str) -> str:
    return "".join(_VISIBLE.findall(text))


def seen(text: str, reply_format: ReplyFormat) -> list[Seen]:
    tokens = parsed(text) if reply_format == "markdown" else None
    if tokens is None:
        return [Seen(found[0], *found.span()) for found in _VISIBLE.finditer(text)]
    return list(_Reader(text).blocks(tokens))


def runs(characters: list[Seen]) -> list[list[int]]:
    """The same in short: [start, end, count] for characters that stand side by side in the text, or for one alone."""
    found: list[list[int]] = []
    for _character, start, end in characters:
        if found and found[-1][1] == start == end - 1 and found[-1][1] - found[-1][0] == found[-1][2]:
            found[-1][1:] = end, found[-1][2] + 1
        else:
            found.append([start, end, 1])
    return found


class _Reader:
    """Goes through the text and its tokens side by side, since the parser keeps no place finer than a line."""

    def __init__(self, text: str) -> None:
        self.text, self.place = text, 0
        self.lines = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text)), len(text)]

    def blocks(self, tokens: list[Token]) -> Iterator[Seen]:
        for token in tokens:
            if token.map:
                self.place = max(self.place, self.lines[token.map[0]])
            if token.type == "inline":
                yield from self._inline(token.children or [])
            elif token.type in ("fence", "code_block"):
                yield from self._code(token)
            elif token.type in ("list_item_open", "blockquote_open") or token.markup.startswith("#"):
                self._pass(token.info + token.markup if token.nesting == 1 else "")

    def _code(self, token: Token) -> Iterator[Seen]:
        """Each of its lines ends as the text's line does, whatever stands before that."""
        assert token.map
        first = token.map[0] + (token.type == "fence")
        for number, line in enumerate(token.content.split("\n"), start=first):
            if count := len(visible(line)):
                whole = list(_VISIBLE.finditer(self.text, self.lines[number], self.lines[number + 1]))
                yield from (Seen(found[0], *found.span()) for found in whole[-count:])
                self.place = self.lines[number + 1]

    def _inline(self, tokens: list[Token]) -> Iterator[Seen]:
        link_start, is_address = 0, False
        for token in tokens:
            if token.type == "link_open":
                link_start, is_address = self.place, token.markup == "autolink"
                self._pass("<" if is_address else "[")
            elif token.type == "link_close":
                self.place, is_address = link_start, False
                self._pass(token.meta["written"])
            elif token.type == "image":
                yield from self._whole(image_text(token), token.meta["written"])
            elif token.type == "text_special":
                yield from self._whole(token.content, token.markup)
            elif is_address and not self.text.startswith(token.content, self.place):  # it is shown decoded
                yield from self._whole(token.content, self.text[self.place : self.text.index(">", self.place)])
            else:
                self._pass(token.markup)
                yield from self._take(token.content)
                self._pass(token.markup if token.type == "code_inline" else "")

    def _take(self, written: str) -> Iterator[Seen]:
        for character in visible(written):
            found = self.text.find(character, self.place)
            self.place = self.place if found < 0 else found + 1
            yield Seen(character, max(0, self.place - 1), self.place)

    def _pass(self, written: str) -> list[Seen]:
        return list(self._take(written))

    def _whole(self, shown: str, written: str) -> Iterator[Seen]:
        source = self._pass(written)
        for character in visible(shown):
            yield Seen(character, source[0].start, source[-1].end)
