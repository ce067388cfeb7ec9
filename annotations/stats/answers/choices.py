"""Questions that are answered by choosing among options, such as yes or no."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import pandas as pd

from annotations.stats.answers.agreement import Raters
from annotations.stats.answers.outcomes import Measure, Modelled
from annotations.stats.design import Values, codes
from annotations.stats.plan import Asked
from annotations.stats.records import Counts, OptionFindings, Topic

MAX_GUESSED = 8  # distinct texts, up to which a question of unknown type is taken to have options


def has_options(answers: pd.Series, asked: Asked) -> bool:
    if asked.type:
        return asked.type in ("choice", "labels")
    return 2 <= answers.nunique() <= min(MAX_GUESSED, len(answers) / 3)


def _chosen(text: str, asked: Asked) -> list[str]:
    return text.split("|") if asked.type == "labels" else [text]


def chosen_in(answers: pd.Series, option: str, asked: Asked) -> Values:
    """1 for each answer that has the option, and NaN where there is no answer."""
    places, texts = pd.factorize(answers.fillna(""))
    return np.array([option in _chosen(text, asked) if text else np.nan for text in texts], float)[places]


def tally(answers: Iterable[str], asked: Asked) -> dict[str, int]:
    """In the order of the question's options. Any others follow by name."""
    counts = Counter(option for text in answers for option in _chosen(text, asked))
    return {option: counts[option] for option in (*asked.options, *sorted(counts)) if option in counts}


class Choices(Modelled):
    """An answer of the type `labels` is a list. Two raters agree if they chose the very same ones."""

    answer = "text"

    @cached_property
    def options(self) -> list[str]:
        return list(dict.fromkeys([*self.asked.options, *tally(self.frame["text"], self.asked)]))

    @cached_property
    def measures(self) -> list[Measure]:
        """Of two options, each is the other's mirror image, so there is one test."""
        is_either = len(self.options) == 2 and self.asked.type != "labels"
        found = []
        for option in self.options[:1] if is_either else self.options:
            values, earlier = chosen_in(self.frame["text"], option, self.asked), self.frame.get("earlier_text")
            baseline = None if earlier is None else chosen_in(earlier, option, self.asked)
            found.append(Measure(self.model.fit(values, baseline), values, (0, 1), option))
        return found

    def findings(self, topic: Topic) -> OptionFindings:
        answers = self.frame["text"]
        return OptionFindings(
            **self._common(topic),
            options=self.options,
            distribution=tally(answers, self.asked),
            agents={
                name: Counts(len(rows), tally(answers.iloc[rows], self.asked)) for name, rows in self.agents.items()
            },
            comparisons=self.comparisons(),
            sessions=self._by_session(),
            agreement=Raters(self.frame, codes(answers).astype(float)).in_brief(("nominal",)),
        )
