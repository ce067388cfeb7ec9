"""Search by words: Okapi BM25, over terms that need no analyser."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from itertools import pairwise

import snowballstemmer

from agents import languages
from agents.lib.schema import Language, Schema

FILE = "search.yaml"
_HAN, _KATAKANA, _HIRAGANA = "々㐀-鿿", "ァ-ヺー", "ぁ-ゖ"
_RUNS = re.compile(f"([{_HAN}]+)|([{_HIRAGANA}]+)|([{_KATAKANA}]+|[^\\W{_HAN}{_HIRAGANA}{_KATAKANA}]+)")


class Rules(Schema):
    """What a language's `search.yaml` says. Without one, words are taken as they are."""

    stemmer: str | None = None  # Snowball's name for it
    common: frozenset[str] = frozenset()  # terms that say nothing of a topic
    months: list[str] = []


@cache
def _rules(language: Language) -> Rules:
    return Rules() if languages.lacks(language, FILE) else Rules.model_validate(languages.read(language, FILE))


@lru_cache(maxsize=50_000)
def _stem(word: str, stemmer: str | None) -> str:
    return snowballstemmer.stemmer(stemmer).stemWord(word) if stemmer else word  # one of them serves one thread


def terms(text: str, language: Language) -> list[str]:
    """The stems of its words; in scripts with no spaces, each Chinese character and each pair of characters."""
    rules, found = _rules(language), []
    for han, hiragana, word in _RUNS.findall(unicodedata.normalize("NFKC", text).casefold()):
        if not word:
            found += [term for term in (*han, *map("".join, pairwise(han or hiragana))) if term not in rules.common]
        elif word not in rules.common:
            found.append(_stem(word, rules.stemmer))
    return found


def date_terms(day: date, language: Language) -> list[str]:
    months = _rules(language).months
    return terms(f"{day.year} {months[day.month - 1] if months else day.month} {day.day}", language)


def scores(documents: Sequence[Sequence[str]], query: Sequence[str], k1: float, b: float) -> list[float]:
    wanted = set(query)
    counts = [Counter(filter(wanted.__contains__, document)) for document in documents]
    having = Counter(term for found in counts for term in found)
    rarity = {term: math.log(1 + (len(documents) - count + 0.5) / (count + 0.5)) for term, count in having.items()}
    usual = sum(map(len, documents)) / len(documents) or 1

    def score(found: Counter[str], length: int) -> float:
        damping = k1 * (1 - b + b * length / usual)
        return sum(rarity[term] * times * (k1 + 1) / (times + damping) for term, times in found.items())

    return [score(found, len(document)) for found, document in zip(counts, documents, strict=True)]
