"""Rebuild the two classifiers of `relations`, from the tuning part of the freely worded items and more examples."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from agents.lib.schema import Language
from agents.memory.grounded.classifier import Classifier
from agents.memory.grounded.features import Features
from agents.memory.relations.graph import COUPLE, NONE
from agents.memory.relations.lexicon import Lexicon, lexicon_of
from agents.memory.relations.parser import events, questions
from agents.memory.relations.parser.cues import cues_in
from agents.memory.relations.parser.passages import plain
from agents.memory.relations.parser.reading import Reader, Reading
from agents.memory.relations.parser.scanning import Cast
from agents.memory.working import Models
from benchmarks.harness.labelled_set import LANGUAGES, open_cache, toolkit
from benchmarks.training.logistic import cross_validate, fit
from tests.support.relation_examples import NOTHING, Examples, event_examples, question_examples

THRESHOLD = 0.9  # most of what has no cue is no event
LENGTHS = {"embedding": 3.0}
GROUP = "G"


def train(
    path: Path,
    examples: Callable[[Language], Examples],
    features_of: Callable[[Sequence[Reading], Lexicon, Models], Features],
    thresholds: Mapping[str, float],
    models: Models,
) -> None:
    features, labels = [], []
    for language in LANGUAGES:
        lexicon = lexicon_of(language)
        names = dict(zip("ABC", lexicon.wording.stand_ins, strict=True))
        for wording, label in examples(language):
            readings = Reader(lexicon, Cast(names.values(), [GROUP])).read(wording.format(G=GROUP, **names))
            # An event that is doubted never reaches the classifier, and looks too much like a true one.
            if label != NOTHING or not cues_in([plain(each) for each in readings], lexicon):
                features.append(features_of(readings, lexicon, models))
                labels.append(label)
    chances = cross_validate(features, labels, range(len(labels)), LENGTHS)
    right = sum(each[label] == max(each.values()) for each, label in zip(chances, labels, strict=True))
    print(f"{path.name}: {right / len(labels):.1%} of {len(labels)} are right in cross-validation.")
    classifier = Classifier(fit(features, labels, LENGTHS), dict(thresholds))
    path.write_text(json.dumps(asdict(classifier), ensure_ascii=False) + "\n", encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cache", metavar="FILE", help="keep the model's outputs here between runs")
    models = toolkit("en", open_cache(parser.parse_args().cache))
    train(events.WEIGHTS, event_examples, events.features_of, dict.fromkeys([*COUPLE, NONE], THRESHOLD), models)
    train(questions.WEIGHTS, question_examples, questions.features_of, {}, models)


if __name__ == "__main__":
    main()
