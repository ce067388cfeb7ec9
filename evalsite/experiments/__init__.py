"""The papers' automatic experiments, by the names that `evalsite experiment` uses."""

from evalsite.experiments.base import Experiment

EXPERIMENTS: dict[str, type[Experiment]] = {}
