"""A sentence in its context, and the words of it that the classifiers of both versions see."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from agents.dialogue import Dialogue
from agents.languages import Word
from agents.lib.schema import Language
from agents.memory.grounded.signs import rules_heard_in, rules_of
from agents.memory.words import sentences, words


@dataclass(frozen=True)
class Features:
    cues: dict[str, float]  # words and other signs, by name
    vectors: dict[str, Sequence[float]]  # the frozen models' outputs


@dataclass(frozen=True)
class Case:
    sentence: str
    before: str  # the other speaker's last utterance
    question: str  # the question in `before`, if this sentence is the first after it
    language: Language

    @property
    def with_question(self) -> str:
        return f"({self.question}) {self.sentence}" if self.question else self.sentence


def is_question(sentence: str, language: Language) -> bool:
    has_ending = any(sentence.endswith(rules.question_endings) for rules in rules_heard_in(language))
    return "?" in sentence[-3:] or "？" in sentence[-3:] or has_ending


def cases(dialogue: Dialogue, language: Language) -> list[Case]:
    before = dialogue[-2].text if len(dialogue) > 1 and dialogue[-2].speaker != dialogue[-1].speaker else ""
    question = next((sentence for sentence in reversed(sentences(before)) if is_question(sentence, language)), "")
    found = enumerate(sentences(dialogue[-1].text))
    return [Case(sentence, before, "" if index else question, language) for index, sentence in found]


def stems(found: list[Word], parts: tuple[str, ...]) -> set[str]:
    return {word.lemma[:5] for word in found if word.part.startswith(parts)}


def sentence_cues(case: Case) -> dict[str, float]:
    found, nouns = words(case.sentence, case.language), rules_of(case.language).nouns
    tokens = [word.text.lower() for word in found]
    ending = [token for token in tokens if token.isalnum()][-2:]
    names = [*(f"word {token}" for token in tokens), *(f"part {word.part}" for word in found)]
    names += [f"pair {first} {second}" for first, second in pairwise(["^", *tokens, "$"])]
    names += [f"end {' '.join(ending[start:])}" for start in range(len(ending))]
    asked = {f"asked {word.text.lower()}": 0.7 for word in words(case.question, case.language)}
    shares_noun = bool(stems(found, nouns) & stems(words(case.before, case.language), nouns))
    signs = {
        "answer": bool(case.question),
        "short answer": bool(case.question) and len(found) < 8,
        "question": is_question(case.sentence, case.language),
        "echo": shares_noun and not case.question,
    }
    marks = {name: 2.0 * sign for name, sign in signs.items()}
    return dict.fromkeys(names, 1.0) | asked | marks | {"length": math.log1p(len(found))}


def needs_question(case: Case) -> bool:
    """A short answer means nothing without its question."""
    found = words(case.sentence, case.language)
    first_person = {word for rules in rules_heard_in(case.language) for word in rules.first_person}
    has_subject = any(word.text.lower().partition("'")[0] in first_person for word in found)
    return sum(word.text[0].isalnum() for word in found) <= rules_of(case.language).short * (1 if has_subject else 4)
