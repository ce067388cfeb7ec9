"""The questions of one page: their order, and which of them the answers bring up."""

import random
from collections.abc import Mapping

from agents.lib import seeds
from annotations.questions.base import Answer, Question
from annotations.questions.conditions import When

Questions = Mapping[str, Question]
Answers = Mapping[str, Answer]


def holds(when: When, questions: Questions, answers: Answers) -> bool:
    return all(name in answers and questions[name].meets(each, answers[name]) for name, each in when.items())


def narrowed(page: Questions, known: Questions, earlier: Answers) -> dict[str, Question]:
    """The questions that can still come up, each with only its conditions on those before it on the page."""
    before: set[str] = set()
    possible: set[str] = set()
    kept = {}
    for name, question in page.items():
        live = {other: condition for other, condition in question.when.items() if other in before}
        settled = {other: condition for other, condition in question.when.items() if other not in before}
        names = {name, *question.parts(name)}
        if holds(settled, known, earlier) and possible.issuperset(live):
            kept[name] = question.model_copy(update={"when": live})
            possible |= names
        before |= names
    return kept


def shuffled(page: Questions, rng: random.Random) -> dict[str, Question]:
    """In a random order, in which a follow-up comes right after the last question that it depends on."""
    free = [name for name, question in page.items() if not question.when]
    order: dict[str, Question] = {}
    placed: set[str] = set()
    for drawn in rng.sample(free, len(free)):
        for name, question in page.items():
            if name == drawn or (question.when and name not in order and placed.issuperset(question.when)):
                order[name] = question
                placed |= {name, *question.parts(name)}
    return order


def laid_out(page: Questions, seed: int) -> dict[str, Question]:
    """Each grid is followed by its items, in the order in which they are shown."""
    found: dict[str, Question] = {}
    for name, question in page.items():
        parts = question.parts(name)
        order = _drawn(list(parts), seed, name) if question.is_shuffled else parts
        found |= {name: question} | {part: parts[part] for part in order}
    return found


def option_orders(page: Questions, seed: int) -> dict[str, list[str]]:
    """For each choice that is shuffled, its options as they are shown."""
    return {
        name: _drawn([str(option.value) for option in question.choices() or []], seed, name)
        for name, question in page.items()
        if question.is_shuffled and not question.has_parts
    }


def _drawn(names: list[str], seed: int, question: str) -> list[str]:
    return random.Random(seeds.derive(seed, question)).sample(names, len(names))


def counting(page: Questions, answers: Answers) -> dict[str, Answer]:
    """Without the answers to hidden questions, and with each grid's score. `page` is laid out."""
    kept: dict[str, Answer] = {}
    for name, question in page.items():
        answer = question.total(name, answers) if question.has_parts else answers.get(name)
        if answer and holds(question.when, page, kept):
            kept[name] = answer
    return kept
