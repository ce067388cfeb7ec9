"""Rebuild the classifiers of `grounded`, or cross-validate the whole method, from chat to facts, by life."""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from unittest.mock import patch

import yaml

from agents.memory.grounded import classifier, features, pairs, reading
from agents.memory.grounded.classifier import Classifier
from agents.memory.grounded.clauses import as_case, clauses
from agents.memory.grounded.features import Case, Features
from agents.memory.grounded.pairs import Side
from agents.memory.working import Models
from benchmarks.harness.labelled_set import FOLDER, dialogue_of, items, open_cache, toolkit
from benchmarks.harness.lives import Life, Turn, has_word, kind_of, lives, statements
from benchmarks.memory import COLUMNS, cells, counted, with_method
from benchmarks.training.logistic import fit

FOLDS = 4
NEGLIGIBLE = 0.01  # a smaller weight of a cue is not stored
Labelled = Iterator[tuple[Case, str]]


def cases_of(turn: Turn, life: Life) -> list[Case]:
    return features.cases(turn.dialogue, life.language)


def topics_in(text: str, turn: Turn) -> list[str]:
    return [topic for topic, keys in turn.marks.items() if has_word(text, keys)]


def facts_or_not(people: Sequence[Life]) -> Labelled:
    """The other sentences of a marked turn could be either, and are left out."""
    for item in items("extraction"):
        for case in features.cases(dialogue_of(item), item["language"]):
            is_fact = any(case.sentence in each or each in case.sentence for each in item["fact_sentences"])
            yield case, "fact" if is_fact else "no"
    yield from ((case, "fact") for case, _topic in statements_by_topic())
    for life in people:
        for turn in life.turns:
            for case in cases_of(turn, life):
                if topics_in(case.sentence, turn) or not (turn.marks or turn.mentions):
                    yield case, "fact" if turn.marks else "no"


@cache
def statements_by_topic() -> list[tuple[Case, str]]:
    by_language = yaml.safe_load((FOLDER / "topics.yaml").read_bytes()).items()
    return [(as_case(text, code), topic) for code, each in by_language for topic in each for text in each[topic]]


def topics(people: Sequence[Life]) -> Labelled:
    yield from statements_by_topic()
    for life in people:
        for turn in life.turns:
            for case in (part for whole in cases_of(turn, life) for part in clauses(whole)):
                marked = topics_in(case.sentence, replace(turn, states=turn.states | turn.mentions))
                if marked or not (turn.marks or turn.mentions):
                    yield from ((case, kind_of(topic)) for topic in marked or [pairs.NO_TOPIC])


def on_sentences(models: Models, labelled: Labelled, lengths: dict[str, float], strength: float) -> Classifier:
    cases, labels = zip(*labelled, strict=True)
    fitted = fit(reading.of_sentences(models, cases), labels, lengths, strength)
    kept = {label: {cue: x for cue, x in each.cues.items() if abs(x) >= NEGLIGIBLE} for label, each in fitted.items()}
    return Classifier({label: replace(each, cues=kept[label]) for label, each in fitted.items()}, {})


def updates(life: Life) -> Iterator[tuple[Case, Case, bool]]:
    """Each sentence with each earlier clause that holds until then, and whether it ends it, where the marks tell."""
    stored: list[tuple[Case, Turn]] = []
    for turn in life.turns:
        for old, source in stored:
            about = set(topics_in(old.sentence, source))
            if any(source in statements(life.turns[: turn.number], topic)[0] for topic in about or source.marks):
                continue
            for new in cases_of(turn, life):
                if about & set(turn.changes) & set(topics_in(new.sentence, turn)):
                    yield old, new, about <= set(turn.changes)  # a clause with a second fact has to stay
                elif not set(about or source.marks) & set(turn.changes):
                    yield old, new, False
        if turn.marks or turn.mentions:
            texts = map(reading.standalone, cases_of(turn, life))
            stored += [(part, turn) for text in texts for part in clauses(as_case(text, life.language))]


def with_sides(
    models: Models, labelled: Sequence[tuple[Case, Case, bool]], topic: Classifier
) -> list[tuple[Side, Side, bool]]:
    cases = list(dict.fromkeys(case for old, new, _ends in labelled for case in (old, new)))
    chances = list(map(topic.chances, reading.of_sentences(models, cases)))
    sides = dict(zip(cases, pairs.sides(models, cases, chances), strict=True))
    return [(sides[old], sides[new], ends) for old, new, ends in labelled]


def update_examples(models: Models, people: Sequence[Life], topic: Classifier) -> Iterator[tuple[Features, bool]]:
    single = [
        (as_case(item["old"], item["language"]), as_case(item["new"], item["language"]), item["label"] == "changed")
        for item in items("update")
    ]
    for old, new, ends in with_sides(models, single, topic):
        # Far more of these are changes than in a chat. Cues that only they have take up the difference.
        own = {f"single pair, {name}": value for name, value in pairs.links_between(old, new).items()}
        yield Features(pairs.of_pair(old, new).cues | own | {"single pair": 3}, {}), ends
    for others, fold in folds(people):  # so that a life's topics are as uncertain as they will be in use
        labelled = [pair for life in fold for pair in updates(life)]
        for old, new, ends in with_sides(models, labelled, train_topic(models, others)):
            yield pairs.of_pair(old, new), ends


def train_topic(models: Models, people: Sequence[Life]) -> Classifier:
    return on_sentences(models, topics(people), {"embedding": 5, "question": 2}, 1)


def train(models: Models, people: Sequence[Life]) -> dict[str, Classifier]:
    extraction = on_sentences(models, facts_or_not(people), {"embedding": 4, "question": 2}, 0.4)
    topic = train_topic(models, people)
    examples, ends = zip(*update_examples(models, people, topic), strict=True)
    update = Classifier(fit(examples, ["changed" if each else "both" for each in ends], {}, 0.15), {})
    return {"extraction": extraction, "topic": topic, "update": update}


def folds(people: Sequence[Life]) -> Iterator[tuple[list[Life], list[Life]]]:
    """The nth lives of the two languages are alike, so they stay together."""
    places = [sum(each.language == life.language for each in people[:index]) for index, life in enumerate(people)]
    for fold in range(FOLDS):
        inside = [life for life, place in zip(people, places, strict=True) if place % FOLDS == fold]
        yield [life for life in people if life not in inside], inside


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cache", metavar="FILE", help="keep the models' outputs here between runs")
    parser.add_argument("--cross-validate", action="store_true", help="print the scores, and write no weights")
    options = parser.parse_args()
    cache = open_cache(options.cache)
    models, people = toolkit("en", cache), [*lives("tuning"), *lives("training")]
    if options.cross_validate:
        counts = Counter[str]()
        for others, fold in folds(people):
            with patch.object(classifier, "trained", train(models, others).get):
                counts = sum((counted(life, with_method(life, "grounded", cache)) for life in fold), counts)
        print(*map("{}: {}".format, COLUMNS, cells(counts)), sep="\n")
    else:
        for task, trained in train(models, people).items():
            stored = json.dumps(asdict(trained), ensure_ascii=False, separators=(",", ":"))
            classifier.path_of(task).write_text(stored + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
