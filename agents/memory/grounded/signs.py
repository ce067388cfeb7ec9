"""A language's rules and cue words. The classifiers learn what each cue is worth."""

import re
from functools import cache
from typing import Literal

from agents import languages
from agents.lib.schema import Language, Schema

FILE = "grounded.yaml"
Patterns = dict[str, list[str]]
Table = Literal["signs", "subjects", "first_signs", "persons"]


class Rules(Schema):
    short: int  # words, for a sentence in the first person; four times that for others
    past: str  # how a past fact is given to the agent
    first_person: list[str]
    question_endings: tuple[str, ...] = ()  # that need no question mark
    # How the analyser's tags begin.
    nouns: tuple[str, ...]
    topics: tuple[str, ...]
    verbs: tuple[str, ...]
    joint: str  # the pattern between two clauses
    weak_joint: str  # one that divides them only if they name different subjects
    place: str  # the pattern of where something is done
    light: frozenset[str]  # lemmas that two sentences can share without being about the same thing
    signs: Patterns  # of whether a sentence brings a change
    subjects: Patterns  # of what it is about
    first_signs: Patterns
    persons: Patterns


@cache
def rules_of(language: Language) -> Rules:
    return Rules.model_validate(languages.read(language, FILE))


def rules_heard_in(language: Language) -> list[Rules]:
    return [rules_of(each) for each in languages.heard_in(language)]


@cache
def pattern(table: Table, name: str, language: Language) -> re.Pattern[str]:
    choices = []
    for each in languages.heard_in(language):
        edge = r"\b" if languages.about(each).space else ""
        choices.append(f"{edge}(?:{'|'.join(getattr(rules_of(each), table)[name])}){edge}")
    return re.compile("|".join(choices))


def found_in(text: str, table: Table, language: Language) -> dict[str, str]:
    """The names in `table` that `text` matches, each with the words that do."""
    plain = text.lower().replace("’", "'")
    matches = {name: pattern(table, name, language).search(plain) for name in getattr(rules_of(language), table)}
    return {name: match[0] for name, match in matches.items() if match}
