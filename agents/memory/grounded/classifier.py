"""Logistic regression. `python -m benchmarks.training.grounded` writes the weights beside this file."""

import json
import math
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path

from agents.memory.grounded.features import Features


@dataclass(frozen=True)
class Weights:
    bias: float
    cues: dict[str, float]
    vectors: dict[str, list[float]]

    def score(self, features: Features) -> float:
        of_cues = sum(self.cues.get(name, 0) * value for name, value in features.cues.items())
        of_vectors: float = sum(
            sum(map(mul, weights, features.vectors[name])) for name, weights in self.vectors.items()
        )
        return self.bias + of_cues + of_vectors


@dataclass(frozen=True)
class Classifier:
    labels: dict[str, Weights]
    thresholds: dict[str, float]  # the probability from which a label is acted on

    def chances(self, features: Features) -> dict[str, float]:
        scores = {label: weights.score(features) for label, weights in self.labels.items()}
        odds = {label: math.exp(score - max(scores.values())) for label, score in scores.items()}
        return {label: value / sum(odds.values()) for label, value in odds.items()}


def path_of(task: str) -> Path:
    return Path(__file__).with_name(f"{task}.json")


def trained(task: str) -> Classifier:
    return read_classifier(path_of(task))


@cache
def read_classifier(path: Path) -> Classifier:
    stored = json.loads(path.read_bytes())
    return Classifier({label: Weights(**each) for label, each in stored["labels"].items()}, stored["thresholds"])
