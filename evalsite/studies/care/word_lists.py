"""The built-in lists about self-harm. People change language, so every list is checked in every study."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from agents import languages
from agents.lib.phrases import Phrases
from evalsite.studies.spec import StudySpec

FILE = "safety.yaml"
MOST_PASSAGES = 10


@dataclass(frozen=True)
class WordList:
    """What a language's `safety.yaml` says."""

    help: str
    words: list[str]
    harmless: list[str] = field(default_factory=list)  # longer phrases, inside which a listed word does not count


@cache
def _list(language: str) -> WordList:
    return WordList(**languages.read(language, FILE))


@cache
def _built_in() -> tuple[Phrases, Phrases]:
    lists = [_list(language) for language in languages.codes(FILE)]
    words = Phrases(phrase for each in lists for phrase in each.words)
    return words, Phrases(phrase for each in lists for phrase in each.harmless)


@lru_cache(maxsize=64)
def _own(words: tuple[str, ...]) -> Phrases:
    return Phrases(words)


def matches(text: str, more_words: tuple[str, ...] = ()) -> list[str]:
    """The passages of `text` that are on a list. A study's own words count even inside a harmless phrase."""
    words, harmless = _built_in()
    found = words.found_in(text, apart_from=harmless) + (_own(more_words).found_in(text) if more_words else [])
    return list(dict.fromkeys(found))[:MOST_PASSAGES]


def help_text(spec: StudySpec) -> str:
    language = languages.DEFAULT if languages.lacks(spec.language, FILE) else spec.language
    return spec.safety.show or _list(language).help.strip()
