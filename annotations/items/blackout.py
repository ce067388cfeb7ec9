"""Finding a text in items, and blacking it out."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from annotations.items.drafts import NOT_TEXTS, texts_in

REDACTED = "▇▇▇"
CONTEXT = 30  # characters on each side of a match

# Chinese and Japanese put no space between words, so their letters neither begin nor continue one.
_UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_LETTER = f"[^\\W\\d_{_UNSPACED}]"
_CHARACTER = re.compile(r".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*", re.DOTALL)  # with the marks that combine with it


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


@dataclass(frozen=True)
class Match:
    before: str
    text: str
    after: str


@dataclass(frozen=True)
class Search:
    """Whatever the case or width, and whether spaces, hyphens or underscores part its words."""

    text: str
    whole_words: bool = True

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        folded = _folded(self.text).strip()
        pattern = r"[\s_-]+".join(map(re.escape, re.split(r"(?<=\w)[\s_-]+(?=\w)", folded)))
        if self.whole_words:
            pattern = f"{_edge(folded[:1], '(?<!%s)')}{pattern}{_edge(folded[-1:], '(?!%s)')}"
        return re.compile(pattern or "(?!)")

    def spans(self, text: str) -> list[tuple[int, int]]:
        if not self._pattern.search(_folded(text)):
            return []
        # Folding changes lengths, so each folded character remembers where it came from.
        characters = [(found.span(), _folded(found[0])) for found in _CHARACTER.finditer(text)]
        origins = [span for span, folded in characters for _character in folded]
        matches = self._pattern.finditer("".join(folded for _span, folded in characters))
        return [(origins[found.start()][0], origins[found.end() - 1][1]) for found in matches]

    def matches(self, content: object) -> Iterator[Match]:
        for text in texts_in(content):
            for start, end in self.spans(text):
                yield Match(text[max(0, start - CONTEXT) : start], text[start:end], text[end : end + CONTEXT])

    def is_in(self, content: object) -> bool:
        return any(map(self.spans, texts_in(content)))


def _edge(character: str, guard: str) -> str:
    """A word goes on in letters, and a number in digits: `GPT` is found in `GPT4`, and `12` is not in `123`."""
    return guard % r"\d" if character.isdigit() else guard % _LETTER if re.match(_LETTER, character) else ""


def blacked_out(content: Any, searches: Iterable[Search]) -> Any:
    """Overlapping matches become one bar, so the order of the searches does not matter."""
    searches = list(searches)

    def change(text: str) -> str:
        parts, position = [], 0
        for start, end in sorted(span for search in searches for span in search.spans(text)):
            if start >= position:
                parts += [text[position:start], REDACTED]
            position = max(position, end)
        return "".join(parts) + text[position:]

    return with_texts(content, change)


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """An item's content, with each of its texts changed."""
    if isinstance(value, dict):
        return {key: each if key in NOT_TEXTS else with_texts(each, change) for key, each in value.items()}
    return [with_texts(each, change) for each in value] if isinstance(value, list) else change(value)
