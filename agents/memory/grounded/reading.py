"""Whether a sentence says something lasting about its speaker."""

from collections.abc import Sequence

from agents.memory.grounded import classifier
from agents.memory.grounded.features import Case, Features, needs_question, sentence_cues
from agents.memory.grounded.signs import found_in
from agents.memory.grounded.storing import Heard
from agents.memory.working import Models

FACT = 0.25  # to miss a fact is worse than to keep small talk
DOUBTFUL = 0.05


def read(models: Models, cases: Sequence[Case]) -> list[Heard]:
    """The facts, and the doubtful sentences, which may still be the news of a change."""
    extraction = classifier.trained("extraction")
    chances = [extraction.chances(each)["fact"] for each in of_sentences(models, cases)]
    return [
        Heard(case, standalone(case), chance, chance >= FACT)
        for case, chance in zip(cases, chances, strict=True)
        if chance >= DOUBTFUL
    ]


def standalone(case: Case) -> str:
    leans = needs_question(case) or "leaning" in found_in(case.sentence, "signs", case.language)
    return case.with_question if leans else case.sentence


def of_sentences(models: Models, cases: Sequence[Case]) -> list[Features]:
    vectors = models.embed([text for case in cases for text in (case.sentence, case.question or case.sentence)])
    return [
        Features(
            sentence_cues(case) | _sign_cues(case),
            {"embedding": sentence.tolist(), "question": (question * bool(case.question)).tolist()},
        )
        for case, sentence, question in zip(cases, vectors[::2], vectors[1::2], strict=True)
    ]


def _sign_cues(case: Case) -> dict[str, float]:
    about, asked = (found_in(text, "subjects", case.language) for text in (case.sentence, case.question))
    return {
        **{f"sign {name}": 1.5 for name in found_in(case.sentence, "signs", case.language)},
        **{f"about {name}": 3.0 for name in about},
        **{f"asked about {name}": 2.0 for name in asked},
        "has a subject": 1.5 * bool(about),
        "asked about a subject": 1.5 * bool(asked),
    }
