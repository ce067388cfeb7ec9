"""The parts of a stored fact, each of which can end alone."""

import re
from dataclasses import replace

from agents.lib.schema import Language
from agents.memory.grounded.features import Case, is_question
from agents.memory.grounded.signs import found_in, rules_of
from agents.memory.words import words

MOST = 4  # a sentence of more clauses is kept or ended whole
_WITH_QUESTION = re.compile(r"\((.+?)\) (.+)", re.DOTALL)


def as_case(fact: str, language: Language) -> Case:
    match = _WITH_QUESTION.fullmatch(fact)
    question, sentence = match.groups() if match and is_question(match[1], language) else ("", fact)
    return Case(sentence, question, question, language)


def clauses(whole: Case) -> list[Case]:
    """Only the first answers the question. A wish or a condition colours all that follows, so it is not split."""
    found = [part for part in re.split(f"(?i){rules_of(whole.language).joint}", whole.sentence) if part.strip()]
    while len(found) > 1 and len(words(found[0], whole.language)) < 2:  # "Yes, I …"
        found[:2] = [whole.sentence[: whole.sentence.index(found[1], len(found[0])) + len(found[1])]]
    if len(finer := [piece for part in found for piece in _by_subject(part, whole.language)]) <= MOST:
        found = finer
    if not 1 < len(found) <= MOST or "wish" in found_in(whole.sentence, "signs", whole.language):
        return [whole]
    return [replace(whole, sentence=found[0]), *(Case(part, "", "", whole.language) for part in found[1:])]


def _by_subject(clause: str, language: Language) -> list[str]:
    """There are two facts in "I'm a midwife, on nights", but only one in "I love salt and vinegar"."""
    for joint in re.finditer(rules_of(language).weak_joint, clause):
        before, after = clause[: joint.start()], clause[joint.end() :]
        earlier, later = (set(found_in(text, "subjects", language)) for text in (before, after))
        if earlier and later and not earlier & later and "other" not in found_in(before, "signs", language):
            return [before, *_by_subject(after, language)]
    return [clause]
