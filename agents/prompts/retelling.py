"""A participant's words in the second person, since a small model that reads "I" tends to answer with it."""

import re
from functools import cache

from agents import languages

FILE = "retelling.yaml"


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    """Those of all languages, since people mix them."""
    tables = [languages.read(code, FILE) for code in languages.codes(FILE)]
    return [(re.compile(pattern, re.IGNORECASE), words) for table in tables for pattern, words in table.items()]


def retold(text: str) -> str:
    for pattern, words in _rules():
        text = pattern.sub(words, text)
    return text
