"""Fitting a logistic regression to cues and vectors."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from agents.memory.grounded.classifier import Classifier, Weights
from agents.memory.grounded.features import Features

REGULARIZATION = 0.4


def fit(
    examples: Sequence[Features], labels: Sequence[str], lengths: Mapping[str, float], strength: float = REGULARIZATION
) -> dict[str, Weights]:
    """Each vector is scaled to its length in `lengths`, which says how much it counts beside the cues."""
    counts = Counter(name for example in examples for name, value in example.cues.items() if value)
    cues = DictVectorizer().fit([{name: 1 for name, count in counts.items() if count >= 3}])
    blocks = {name: np.array([example.vectors[name] for example in examples]) for name in lengths}
    scales = {name: lengths[name] / np.sqrt(block.shape[1]) / block.std(axis=0) for name, block in blocks.items()}
    columns = [cues.transform([example.cues for example in examples])]
    columns += [sparse.csr_array((block - block.mean(axis=0)) * scales[name]) for name, block in blocks.items()]
    with threadpool_limits(1):  # on matrices this small, more threads only wait for each other
        model = LogisticRegression(C=strength, max_iter=5000).fit(sparse.hstack(columns), labels)
    # With two labels there is one row of weights, for the second.
    fitted = {str(model.classes_[0]): Weights(0, {}, {})}
    for label, row, bias in zip(model.classes_[-len(model.coef_) :], model.coef_, model.intercept_, strict=True):
        of_cues, *parts = np.split(row, np.cumsum([block.shape[1] for block in columns])[:-1])
        vectors = {name: (part * scales[name]).round(5) for name, part in zip(blocks, parts, strict=True)}
        bias -= sum(vectors[name] @ block.mean(axis=0) for name, block in blocks.items())
        fitted[str(label)] = Weights(
            round(float(bias), 5),
            dict(zip(cues.feature_names_, of_cues.round(4).tolist(), strict=True)),
            {name: vector.tolist() for name, vector in vectors.items()},
        )
    return fitted


def cross_validate(
    examples: Sequence[Features],
    labels: Sequence[str],
    groups: Sequence[object],
    lengths: Mapping[str, float],
) -> list[dict[str, float]]:
    chances: dict[int, dict[str, float]] = {}
    for training, test in GroupKFold(8).split(labels, labels, groups):
        classifier = Classifier(fit([examples[i] for i in training], [labels[i] for i in training], lengths), {})
        chances |= {index: classifier.chances(examples[index]) for index in test}
    return [chances[index] for index in range(len(examples))]
