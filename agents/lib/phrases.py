"""Finding listed words and phrases in text as people type it.

Case, width, accents, apostrophes, katakana and the punctuation between words make no difference. In a phrase, `*`
stands for the rest of a word, `(a|b)` for either, and `...` for up to three words or a few Japanese or Chinese
characters. A phrase matches whole words, except in scripts that are written without spaces.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import product
from math import prod

MAX_SPELLINGS = 1000  # of one phrase
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ffぁ-ゖー々㐀-鿿\U00020000-\U0003134f"  # Thai to Chinese
_SPELLING: dict[int, int | None] = {
    **{code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)},
    **dict.fromkeys(range(0x300, 0x370)),  # accents, and not the marks that voice a kana
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff")),  # invisible
}
_APOSTROPHE = "['’‘ʼ`´′＇]"
_ELISION = re.compile(f"\\b([cdjlmnst]|qu){_APOSTROPHE}|{_APOSTROPHE}(?=s\\b)", re.IGNORECASE)  # l'angoisse, mum's
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_PHRASE_WORD = re.compile(f"\\.\\.\\.|[{_UNSPACED}]|(?:[^\\W_{_UNSPACED}]|\\*)+")
_GAP = f"(?:[{_UNSPACED}] ){{0,3}}(?:[^ |]+ ){{0,3}}"


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(_APOSTROPHE, "", text)).casefold().translate(_SPELLING)
    return unicodedata.normalize("NFC", letters)


def _words(text: str) -> list[str]:
    """Each character of a script without spaces is a word, so that one rule serves all scripts."""
    return _WORD.findall(_fold(text))


def _spellings(phrase: str) -> list[list[str]]:
    """The words of each phrase that its brackets stand for."""
    parts = re.split(r"\(([^()]*)\)", _fold(phrase))
    choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    if prod(map(len, choices)) > MAX_SPELLINGS:
        raise ValueError(f"this stands for more than {MAX_SPELLINGS:,} phrases. Split it into several.")
    return [_PHRASE_WORD.findall("".join(each)) for each in product(*choices)]


def check_phrase(phrase: str) -> str:
    for words in _spellings(phrase):
        if not any(word.strip("*.") for word in words):
            raise ValueError(f"`{phrase}` needs a letter or a digit, or it would match everything or nothing.")
        if any("*" in word.strip("*") for word in words) or words.count("...") > 2:
            raise ValueError("write `*` only at the start or the end of a word, and `...` at most twice.")
    return phrase


def _pattern(words: list[str]) -> str:
    return " " + "".join(_GAP if word == "..." else re.sub(r"\*+", r"\\S*", word) + " " for word in words)


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        # By a whole word that they need, so that nearly all are ruled out with no search, and never compiled.
        self._by_word: dict[str, list[tuple[set[str], str]]] = {}
        for words in (each for phrase in phrases for each in _spellings(phrase)):
            whole = [word for word in words if word.isalnum()]
            self._by_word.setdefault(max(whole, key=len, default=""), []).append((set(whole), _pattern(words)))

    def _patterns_for(self, words: list[str]) -> list[str]:
        present = set(words)
        candidates = (each for word in ("", *dict.fromkeys(words)) for each in self._by_word.get(word, ()))
        return [pattern for needed, pattern in candidates if needed <= present]

    def found_in(self, text: str, *, apart_from: "Phrases | None" = None) -> list[str]:
        """The passages that match, folded. What matches `apart_from` is not looked at."""
        readings = dict.fromkeys((text, _ELISION.sub(r"\1 ", text)))
        return list(dict.fromkeys(each for reading in readings for each in self._found(_words(reading), apart_from)))

    def _found(self, words: list[str], apart_from: "Phrases | None") -> list[str]:
        line = f" {' '.join(words)} "
        for pattern in apart_from._patterns_for(words) if apart_from else ():
            line = re.sub(pattern.removesuffix(" ") + "(?= )", " |", line)
        matches = filter(None, (re.search(pattern, line) for pattern in self._patterns_for(words)))
        return [_as_written(match[0]) for match in matches]


def _as_written(passage: str) -> str:
    return re.sub(f"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])", "", passage.strip())
