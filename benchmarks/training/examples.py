"""What each classifier of `grounded` learns from: the labelled set, as sentences and as pairs of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self, TypeVar

import yaml

from agents.lib.schema import Language
from agents.memory.grounded import features, pairs, reading
from agents.memory.grounded.clauses import as_case, clauses
from agents.memory.grounded.features import Case
from benchmarks.harness.labelled_set import FOLDER, LANGUAGES, dialogue_of, items
from benchmarks.harness.lives import Life, Turn, has_word, kind_of, lives, statements

FOLDS = 4
Labelled = Iterator[tuple[Case, str]]
Pair = tuple[Case, Case, bool]  # an old clause, a new sentence, and whether that ends it


@dataclass(frozen=True)
class Sequels:
    """An entry of `news.yaml`."""

    language: Language
    topic: str
    fact: Case
    ends: Sequence[Case] = ()
    leaves: Sequence[Case] = ()
    misses: Sequence[Case] = ()


Entry = TypeVar("Entry", Life, Sequels)


@dataclass(frozen=True)
class Material:
    people: list[Life]
    sequels: list[Sequels]

    @classmethod
    def read(cls) -> Self:
        sequels = []
        for code, by_topic in yaml.safe_load((FOLDER / "news.yaml").read_bytes()).items():
            for topic, entries in by_topic.items():
                for entry in entries:
                    fact = as_case(entry.pop("fact"), code)
                    later = {kind: [as_case(text, code) for text in texts] for kind, texts in entry.items()}
                    sequels.append(Sequels(code, topic, fact, **later))
        return cls([*lives("tuning"), *lives("training")], sequels)

    def folds(self) -> Iterator[tuple["Material", "Material"]]:
        """All but one fold, and that fold. The nth entries of the languages are alike, so they stay together."""
        for fold in range(FOLDS):
            people, sequels = _nth(self.people, fold), _nth(self.sequels, fold)
            rest = Material([x for x in self.people if x not in people], [x for x in self.sequels if x not in sequels])
            yield rest, Material(people, sequels)

    def turns(self) -> Iterator[tuple[Turn, list[Case]]]:
        for life in self.people:
            yield from ((turn, features.cases(turn.dialogue, life.language)) for turn in life.turns)


def _nth(entries: Sequence[Entry], fold: int) -> list[Entry]:
    return [each for code in LANGUAGES for each in [x for x in entries if x.language == code][fold::FOLDS]]


def _topics_in(text: str, turn: Turn) -> list[str]:
    return [topic for topic, keys in turn.marks.items() if has_word(text, keys)]


@cache
def _listed_by_topic() -> list[tuple[Case, str]]:
    by_language = yaml.safe_load((FOLDER / "topics.yaml").read_bytes()).items()
    return [(as_case(text, code), topic) for code, each in by_language for topic in each for text in each[topic]]


def _statements(material: Material) -> Labelled:
    yield from _listed_by_topic()
    yield from ((case, each.topic) for each in material.sequels for case in (each.fact, *each.ends))


def facts_or_not(material: Material) -> Labelled:
    """The other sentences of a marked turn could be either, and are left out."""
    for item in items("extraction"):
        for case in features.cases(dialogue_of(item), item["language"]):
            is_fact = any(case.sentence in each or each in case.sentence for each in item["fact_sentences"])
            yield case, "fact" if is_fact else "no"
    yield from ((case, "fact") for case, _topic in _statements(material))
    for turn, cases in material.turns():
        for case in cases:
            if _topics_in(case.sentence, turn) or not (turn.marks or turn.mentions):
                yield case, "fact" if turn.marks else "no"


def topics(material: Material) -> Labelled:
    yield from _statements(material)
    for turn, cases in material.turns():
        for case in (part for whole in cases for part in clauses(whole)):
            marked = _topics_in(case.sentence, replace(turn, states=turn.states | turn.mentions))
            if marked or not (turn.marks or turn.mentions):
                yield from ((case, kind_of(topic)) for topic in marked or [pairs.NO_TOPIC])


def kinds_of_news(material: Material) -> Labelled:
    for each in material.sequels:
        yield each.fact, "statement"
        yield from ((case, "change") for case in (*each.ends, *each.misses))
        yield from ((case, "event") for case in each.leaves)
    for turn, cases in material.turns():
        for case in cases:
            about = set(_topics_in(case.sentence, turn))
            if about or not turn.marks:
                yield case, "change" if about & {*turn.changes} else "statement" if about & {*turn.states} else "event"


def single_pairs() -> Iterator[Pair]:
    for item in items("update"):
        yield as_case(item["old"], item["language"]), as_case(item["new"], item["language"]), item["label"] == "changed"


def pairs_in_sequels(material: Material) -> Iterator[Pair]:
    for each in material.sequels:
        yield from ((each.fact, new, new in each.ends) for new in (*each.ends, *each.leaves, *each.misses))


def pairs_in_lives(material: Material) -> Iterator[Pair]:
    """Each sentence with each earlier clause that holds until then, where the marks tell whether it ends it."""
    for life in material.people:
        stored: list[tuple[Case, Turn]] = []
        for turn in life.turns:
            cases, earlier = features.cases(turn.dialogue, life.language), life.turns[: turn.number]
            for old, source in stored:
                about = set(_topics_in(old.sentence, source))
                if any(source in statements(earlier, topic)[0] for topic in about or source.marks):
                    continue
                for new in cases:
                    if about & set(turn.changes) & set(_topics_in(new.sentence, turn)):
                        yield old, new, about <= set(turn.changes)  # a clause with a second fact has to stay
                    elif not set(about or source.marks) & set(turn.changes):
                        yield old, new, False
            if turn.marks or turn.mentions:
                texts = map(reading.standalone, cases)
                stored += [(part, turn) for text in texts for part in clauses(as_case(text, life.language))]
