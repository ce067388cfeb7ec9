"""Whether a passage says that two people started dating, married or parted.

A logistic regression weighs the lexicon's verdict against the passage's embedding, which knows idioms that the lexicon
does not. After any change to what it sees, run `python -m benchmarks.train_relations`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from agents.memory.grounded.classifier import read_classifier
from agents.memory.grounded.features import Features
from agents.memory.relations.cues import cues_in, doubts_in
from agents.memory.relations.lexicon import Lexicon
from agents.memory.relations.meanings import Event
from agents.memory.relations.parties import event_of
from agents.memory.relations.passages import Passage, passages, plain
from agents.memory.relations.reading import Reader, Reading
from agents.memory.relations.scanning import SOMEONE, Cast
from agents.memory.working import Models

WEIGHTS = Path(__file__).with_name("events.json")
_CUE = 2.5  # how much the lexicon counts beside the embedding


@dataclass(frozen=True)
class Finding:
    event: Event
    probability: float
    is_explicit: bool  # the lexicon says so too


def parse_event(text: str, lexicon: Lexicon, cast: Cast, models: Models) -> Event | None:
    """The last one that `text` tells of."""
    found = [event_in(passage, lexicon, models) for passage in passages(Reader(lexicon, cast).read(text))]
    return next((finding.event for finding in reversed(found) if finding), None)


def event_in(passage: Passage, lexicon: Lexicon, models: Models) -> Finding | None:
    classifier = read_classifier(WEIGHTS)
    events = {relation: event_of(relation, passage, lexicon) for relation in classifier.thresholds}
    if not any(events.values()):
        return None
    features = features_of(passage, lexicon, models)
    chances = classifier.chances(features)
    relation = max(events, key=lambda each: chances[each])
    event = events[relation] if chances[relation] >= classifier.thresholds[relation] else None
    return Finding(event, chances[relation], f"says {relation}" in features.cues) if event else None


def features_of(passage: Sequence[Reading], lexicon: Lexicon, models: Models) -> Features:
    sentences = [plain(reading) for reading in passage]
    cues = cues_in(sentences, lexicon)
    text, stand_ins = " ".join(sentences), cycle(lexicon.wording.stand_ins)
    if sure := [cue.relation for cue in cues if not cue.doubts]:
        verdict = f"says {sure[-1]}"
    else:
        verdict = "doubted" if cues else "no cue, and a doubt" if doubts_in(f"{text}_", lexicon) else "no cue"
    (vector,) = models.embed([re.sub(SOMEONE, lambda _match: next(stand_ins), text)])
    return Features({verdict: _CUE}, {"embedding": vector.tolist()})
