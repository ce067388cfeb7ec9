"""The papers' automatic experiments, by the names that `evalsite experiment` uses."""

from evalsite.experiments.base import Experiment
from evalsite.experiments.memory import Memory
from evalsite.experiments.recall import Recalling
from evalsite.experiments.relations import Relations
from evalsite.experiments.replies import Replies
from evalsite.experiments.scripted import Scripted

EXPERIMENTS: dict[str, type[Experiment]] = {
    "replies": Replies,
    "memory": Memory,
    "recall": Recalling,
    "scripted": Scripted,
    "relations": Relations,
}
