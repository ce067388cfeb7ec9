"""Rebuild the event classifier of `relations`, from the tuning part of the freely worded events and more examples."""

import json
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import django
import yaml

from agents.memory.grounded.classifier import Classifier
from agents.memory.relations import events
from agents.memory.relations.graph import COUPLE, NONE
from agents.memory.relations.lexicon import lexicon_of
from agents.memory.relations.reading import Reader
from agents.memory.relations.scanning import Cast
from agents.schema import Language
from benchmarks.labelled_set import LANGUAGES, open_cache, toolkit
from benchmarks.train_grounded import cross_validate, fit

THRESHOLD = 0.7  # a false event undoes a true tie, so it costs more than a missed one
LENGTHS = {"embedding": 6.0}
NOTHING, GROUP = "nothing", "G"


def examples(language: Language) -> Iterator[tuple[str, str]]:
    """Each text and its label."""
    from evalsite.experiments.relations.items import OUTCOMES
    from evalsite.experiments.relations.wordings import wordings

    names = dict(zip("ABC", lexicon_of(language).wording.stand_ins, strict=True))
    for meaning, wording in wordings(language, "tuning", "events"):
        yield wording.format(G=GROUP, **names), OUTCOMES[meaning.split()[0]][1] or NOTHING
    more = yaml.load((Path(__file__).parent / "labelled" / f"relations.{language}.yaml").read_bytes(), yaml.BaseLoader)
    for label, texts in more.items():
        for text in texts:
            yield re.sub("(?<![A-Za-z])[ABC](?![A-Za-z])", lambda match: names[match[0]], text), label


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cache", metavar="FILE", help="keep the model's outputs here between runs")
    models = toolkit("en", open_cache(parser.parse_args().cache))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "evalsite.settings")
    django.setup()  # the experiments' package imports models
    features, labels = [], []
    for language in LANGUAGES:
        lexicon = lexicon_of(language)
        for text, label in examples(language):
            readings = Reader(lexicon, Cast(lexicon.wording.stand_ins, [GROUP])).read(text)
            features.append(events.features_of(readings, lexicon, models))
            labels.append(label)
    thresholds = dict.fromkeys([*COUPLE, NONE], THRESHOLD)
    chances = cross_validate(features, labels, range(len(labels)), LENGTHS)
    found = [next((each for each in thresholds if chance[each] >= THRESHOLD), NOTHING) for chance in chances]
    right = sum(guess == label for guess, label in zip(found, labels, strict=True))
    false = sum(guess not in (label, NOTHING) for guess, label in zip(found, labels, strict=True))
    print(f"Of {len(labels)} in cross-validation, {right / len(labels):.1%} are right and {false} are false events.")
    classifier = Classifier(fit(features, labels, LENGTHS), thresholds)
    events.WEIGHTS.write_text(json.dumps(asdict(classifier), ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
