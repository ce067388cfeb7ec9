"""What the classifiers of version 1 see. Their weights are fixed, so this is too."""

import math
from collections.abc import Sequence

from agents.languages import Word
from agents.lib.schema import Language
from agents.memory.grounded.features import Case, Features, sentence_cues, stems
from agents.memory.grounded.signs import Rules, pattern, rules_of
from agents.memory.words import words
from agents.memory.working import Inference, Models

_ABOUT_MYSELF = "I am telling you about my own life."  # the NLI model is multilingual


def of_sentences(models: Models, found: Sequence[Case]) -> list[Features]:
    vectors = models.embed([case.sentence for case in found])
    inferences = models.infer([(case.sentence, _ABOUT_MYSELF) for case in found])
    return [
        Features(sentence_cues(case), {"embedding": vector.tolist(), "state": inference.features})
        for case, vector, inference in zip(found, vectors, inferences, strict=True)
    ]


def of_pairs(models: Models, pairs: Sequence[tuple[str, str]], language: Language) -> list[Features]:
    """For each stored fact and new fact."""
    inferences = models.infer([ordered for pair in pairs for ordered in (pair, pair[::-1])])
    vectors = models.embed([text for pair in pairs for text in pair])
    found = []
    for index, (old, new) in enumerate(pairs):
        similarity = float(vectors[2 * index] @ vectors[2 * index + 1])
        forwards, backwards = inferences[2 * index : 2 * index + 2]
        cues = _pair_cues(words(old, language), words(new, language), rules_of(language))
        cues |= {name: 2.0 * sign for name, sign in _signs_of_change(old, new, language).items()}
        cues |= {
            "ending, shared": cues["ending"] * bool(cues["shared"]),
            "ending, similar": 2 * cues["ending"] * similarity,
        }
        outputs: dict[str, Sequence[float]] = {
            "similarity": [similarity],
            "inference": [*_verdict(forwards), *_verdict(backwards)],
            "states": [*forwards.features, *backwards.features],
        }
        found.append(Features(cues, outputs))
    return found


def _verdict(inference: Inference) -> list[float]:
    chances = [inference.entailment, inference.neutral, inference.contradiction]
    return [*chances, *(math.log(chance + 1e-9) for chance in chances)]


def _pair_cues(old: list[Word], new: list[Word], rules: Rules) -> dict[str, float]:
    before, after = (stems(found, rules.topics) for found in (old, new))
    shared = len(before & after)
    return {
        **{f"old {word.lemma}": 0.5 for word in old},
        **{f"new {word.lemma}": 1.0 for word in new},
        "shared": 2.0 * bool(shared),
        "share of old": 2 * shared / max(1, len(before)),
        "share of new": 2 * shared / max(1, len(after)),
        "same verb": float(bool(stems(old, rules.verbs) & stems(new, rules.verbs))),
        "longer": math.log1p(len(new)) - math.log1p(len(old)),
    }


def _signs_of_change(old: str, new: str, language: Language) -> dict[str, bool]:
    def found(sign: str, text: str) -> set[str]:
        return set(pattern("first_signs", sign, language).findall(text.lower()))

    someone_else = bool(found("people", new) - found("people", old))
    hedged = bool(found("hedge", new) or found("already_past", old))
    ending = bool(found("ending", new)) and not someone_else and not hedged
    # A person has one home and, mostly, one job.
    same_attribute = any(found(sign, old) and found(sign, new) for sign in ("home", "job"))
    return {"someone else": someone_else, "hedged": hedged, "ending": ending, "attribute": ending and same_attribute}
