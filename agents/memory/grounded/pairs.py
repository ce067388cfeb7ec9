"""What the update classifier sees of a stored clause and a new sentence: their links, and the kind of news."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agents.lib.schema import Language
from agents.memory.grounded import classifier, reading
from agents.memory.grounded.features import Case, Features
from agents.memory.grounded.signs import found_in, rules_of
from agents.memory.words import words
from agents.memory.working import Models

if TYPE_CHECKING:
    from numpy import ndarray

NO_TOPIC = "none"
LISTED = 4  # how many times likelier a topic is for one of its listed words
# A person has one of each at a time, as a rule.
SINGLE = {"home", "household", "job", "study", "age", "partner", "vehicle", "phone", "diet", "habit", "schedule"}
PASSING = {"health", "plan"}


@dataclass(frozen=True, eq=False)
class Side:
    """One of the two, as far as it can be read alone."""

    case: Case
    content: frozenset[str]
    asked: frozenset[str]  # the content of its question
    prompted: frozenset[str]  # the content of all that it follows
    signs: dict[str, str]
    subjects: frozenset[str]  # by the language's word lists
    topics: dict[str, float]  # by the classifier
    news: dict[str, float]  # whether it tells of a change, states a fact or is only an event
    vector: "ndarray"
    question: "ndarray"  # zero if it has none

    @property
    def topic(self) -> str:
        return max(self.topics, key=self.topics.__getitem__)


def sides(models: Models, cases: Sequence[Case], instead: Sequence[classifier.Classifier] = ()) -> list[Side]:
    """Training passes its own classifiers of topics and of news."""
    import numpy as np

    topic, news = instead or map(classifier.trained, ("topic", "news"))
    return [
        Side(
            case,
            _content(case.sentence, case.language),
            _content(case.question, case.language),
            _content(case.before, case.language),
            found_in(case.sentence, "signs", case.language),
            frozenset(found_in(case.with_question, "subjects", case.language)),
            _topics(topic.chances(seen), case),
            news.chances(seen),
            np.array(seen.vectors["embedding"]),
            np.array(seen.vectors["question"]),
        )
        for case, seen in zip(cases, reading.of_sentences(models, cases), strict=True)
    ]


def _topics(chances: dict[str, float], case: Case) -> dict[str, float]:
    """The classifier has seen too few of the listed words to trust them as far as they deserve."""
    named = [name for text in (case.sentence, case.question) for name in found_in(text, "subjects", case.language)]
    odds = {topic: chance * LISTED ** named.count(topic) for topic, chance in chances.items()}
    return {topic: each / sum(odds.values()) for topic, each in odds.items() if topic != NO_TOPIC}


def _content(text: str, language: Language) -> frozenset[str]:
    rules = rules_of(language)
    found = [word for word in words(text, language) if word.part.startswith((*rules.topics, *rules.verbs))]
    lemmas = [word.lemma for word in found if word.lemma not in rules.light]
    return frozenset(re.sub(r"(?<=...)(?:ing|ed|es|s|e|'s)$|-.*", "", each)[:6] for each in lemmas)


def of_pair(old: Side, new: Side) -> Features:
    """A change takes both a link and news, so each link counts once for each kind of news."""
    links, news = links_between(old, new), dict.fromkeys(_news(old, new), 1.0)
    if "own" in news:
        news |= {f"read as {kind}": 2 * chance for kind, chance in new.news.items()}
    cues = {f"{link}, {kind}": strength * news[kind] for link, strength in links.items() for kind in news}
    cues |= news | {f"old {sign}": 1.0 for sign in old.signs}
    cues |= {f"old read as {kind}": chance for kind, chance in old.news.items()}
    cues |= {f"both {topic}": 2 * chance * new.topics[topic] for topic, chance in old.topics.items()}
    cues |= {
        "old has another subject": float(bool(old.subjects & SINGLE - new.subjects)),
        "part of a list": 2.0 * ("listing" in old.signs and 0 < len(old.content & new.content) < len(old.content)),
        "asked of something else": float(bool(new.asked) and not old.content & (new.asked | new.content)),
        "says no more": float(bool(new.content) and new.content <= old.content),
    }
    return Features(cues, {})


def links_between(old: Side, new: Side) -> dict[str, float]:
    """The ways in which the two can be about the same thing, each from 0 to about 1."""
    both = {topic: (chance * new.topics[topic]) ** 0.5 for topic, chance in old.topics.items()}
    single, similarity = max(both[topic] for topic in SINGLE & set(both)), float(old.vector @ new.vector)
    has_word, is_asked = bool(old.content & new.content), bool(old.content & new.asked)
    return {
        "word": float(has_word),
        "words": len(old.content & new.content) / max(1, len(old.content)),
        "word of its question": float(bool(old.asked & (new.content | new.asked))),
        "asked": float(is_asked),
        "prompted": float(bool(old.content & new.prompted)),
        "similar": 2 * max(0, similarity - 0.2),
        "similar question": 2 * max(0, float(old.vector @ new.question) - 0.25),
        "single subject": float(bool(old.subjects & new.subjects & SINGLE)),
        "topic": 2 * max(both.values()),
        "single topic": 2 * single,
        "single topic, other words": single * (not has_word and not is_asked),
        "any": 2 * max(has_word, is_asked, *both.values()),
    }


def _news(old: Side, new: Side) -> set[str]:
    signs = set(new.signs)
    if _is_of_another(new, old) or _is_of_another(old, new):
        return {"someone else's"}
    names_place = re.search(rules_of(old.case.language).place, old.case.sentence)
    if names_place and max(old.topics["home"], new.topics["home"]) < 0.3:
        return {"leaves the place"}  # "I'm a nurse in Hull" also says where they live
    if signs & {"wish", "earlier"} and not signs & {"ending", "replacing"}:
        return {"not now"}
    if "averted" in signs or ("continuing" in signs and "ending" not in signs):
        return {"as before"}
    found = signs & {"ending", "replacing", "beginning", "adding", "wish", "earlier", "once", "unfinished"}
    kinds = {
        "negation": "negation" in signs and "negation" not in old.signs,
        "achieved": "done" in signs and "ongoing" in old.signs,
        "gained": "lacking" in old.signs and bool(signs & {"beginning", "replacing"}),
    }
    if "negation" in old.signs and "negation" not in signs:
        found.add("affirmation")
    if "ongoing" in old.signs or old.topic in PASSING:
        found.add("was passing")
    found |= {kind for kind, is_found in kinds.items() if is_found}
    return {"own", *found, *(["change"] if found & {"ending", "replacing", *kinds} else [])}


def _is_of_another(one: Side, other: Side) -> bool:
    """Whether `one` is about someone who is neither the speaker nor named in `other`."""
    if "other" not in one.signs or "myself" in one.signs:
        return False
    return not _content(one.signs["other"], one.case.language) & other.content
