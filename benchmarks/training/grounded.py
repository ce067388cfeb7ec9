"""Rebuild the classifiers of `grounded`, or cross-validate the whole method, from chat to facts, by life."""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from unittest.mock import patch

from agents.memory.grounded import classifier, pairs, reading
from agents.memory.grounded.classifier import Classifier
from agents.memory.grounded.features import Features
from agents.memory.working import Models
from benchmarks.harness.labelled_set import open_cache, toolkit
from benchmarks.memory import COLUMNS, cells, counted, with_method
from benchmarks.training import examples
from benchmarks.training.examples import Labelled, Material, Pair
from benchmarks.training.logistic import fit

NEGLIGIBLE = 0.01  # a smaller weight of a cue is not stored


def on_sentences(models: Models, labelled: Labelled, lengths: dict[str, float], strength: float) -> Classifier:
    cases, labels = zip(*labelled, strict=True)
    fitted = fit(reading.of_sentences(models, cases), labels, lengths, strength)
    kept = {label: {cue: x for cue, x in each.cues.items() if abs(x) >= NEGLIGIBLE} for label, each in fitted.items()}
    return Classifier({label: replace(each, cues=kept[label]) for label, each in fitted.items()}, {})


def topic_and_news(models: Models, material: Material) -> tuple[Classifier, Classifier]:
    return (
        on_sentences(models, examples.topics(material), {"embedding": 5, "question": 2}, 1),
        on_sentences(models, examples.kinds_of_news(material), {"embedding": 4, "question": 1}, 0.3),
    )


def on_pairs(
    models: Models, labelled: Iterable[Pair], readers: Sequence[Classifier], source: str = ""
) -> Iterator[tuple[Features, bool]]:
    """A `source` has far more changes than a chat. Cues that only its pairs have take up the difference."""
    listed = list(labelled)
    cases = list(dict.fromkeys(case for old, new, _ends in listed for case in (old, new)))
    sides = dict(zip(cases, pairs.sides(models, cases, readers), strict=True))
    for old, new, ends in listed:
        links = pairs.links_between(sides[old], sides[new]) | {"at all": 3} if source else {}
        own = {f"{source}, {name}": value for name, value in links.items()}
        yield Features(pairs.of_pair(sides[old], sides[new]).cues | own, {}), ends


def train(models: Models, material: Material) -> dict[str, Classifier]:
    extraction = on_sentences(models, examples.facts_or_not(material), {"embedding": 4, "question": 2}, 0.4)
    topic, news = topic_and_news(models, material)
    labelled = list(on_pairs(models, examples.single_pairs(), (topic, news), "single pair"))
    for rest, fold in material.folds():  # so that topics and news are as uncertain as they will be in use
        readers = topic_and_news(models, rest)
        labelled += on_pairs(models, examples.pairs_in_lives(fold), readers)
        labelled += on_pairs(models, examples.pairs_in_sequels(fold), readers, "sequel")
    seen, ends = zip(*labelled, strict=True)
    update = Classifier(fit(seen, ["changed" if each else "both" for each in ends], {}, 0.15), {})
    return {"extraction": extraction, "topic": topic, "news": news, "update": update}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cache", metavar="FILE", help="keep the models' outputs here between runs")
    parser.add_argument("--cross-validate", action="store_true", help="print the scores, and write no weights")
    options = parser.parse_args()
    cache = open_cache(options.cache)
    models, material = toolkit("en", cache), Material.read()
    if options.cross_validate:
        counts = Counter[str]()
        for rest, fold in material.folds():
            with patch.object(classifier, "trained", train(models, rest).get):
                counts = sum((counted(life, with_method(life, "grounded", cache)) for life in fold.people), counts)
        print(*map("{}: {}".format, COLUMNS, cells(counts)), sep="\n")
    else:
        for task, trained in train(models, material).items():
            stored = json.dumps(asdict(trained), ensure_ascii=False, separators=(",", ":"))
            classifier.path_of(task).write_text(stored + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
