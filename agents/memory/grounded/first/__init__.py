"""Version 1, which a study that began with it keeps. It reads and compares whole sentences, by NLI."""

from collections.abc import Sequence
from pathlib import Path

from agents.memory.grounded.classifier import read_classifier
from agents.memory.grounded.features import Case, needs_question
from agents.memory.grounded.first.features import of_pairs, of_sentences
from agents.memory.grounded.storing import Comparison, Heard, related
from agents.memory.log import Fact
from agents.memory.working import Models, WorkingMemory

EXTRACTION, UPDATE = (Path(__file__).with_name(f"{task}.json") for task in ("extraction", "update"))


def read(models: Models, cases: Sequence[Case]) -> list[Heard]:
    classifier = read_classifier(EXTRACTION)
    chances = [classifier.chances(each)["fact"] for each in of_sentences(models, cases)]
    return [
        Heard(case, case.with_question if needs_question(case) else case.sentence, chance)
        for case, chance in zip(cases, chances, strict=True)
        if chance >= classifier.thresholds["fact"]
    ]


def infer(memory: WorkingMemory, pairs: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
    """For each old and new fact, the probabilities of `changed`, `same` and `both`, mostly by the NLI model."""
    return list(map(read_classifier(UPDATE).chances, of_pairs(memory.models, pairs, memory.language)))


def compare(memory: WorkingMemory, facts: list[Fact], new: Heard) -> Comparison:
    thresholds, similar = read_classifier(UPDATE).thresholds, related(memory, facts, new.text)
    chances = dict(zip(similar, infer(memory, [(fact.text, new.text) for fact in similar]), strict=True))
    changed, same = (
        {fact: found[label] for fact, found in chances.items() if found[label] >= thresholds[label]}
        for label in ("changed", "same")
    )
    return Comparison(changed, same)
