"""The earlier turns that bear on the message, found by their words and by their embeddings together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING

from pydantic import Field

from agents.dialogue import Dialogue, Utterance
from agents.lib.schema import gettext_noop as _
from agents.memory import bm25
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.log import Change
from agents.memory.working import WorkingMemory

if TYPE_CHECKING:
    from numpy import ndarray

# Tuned on three of LoCoMo's ten conversations. Scores are in standard deviations over all earlier turns.
SATURATION, LENGTH_WEIGHT = 0.8, 0.3  # BM25's k1 and b
FROM_NEIGHBOUR = {-2: 0.2, -1: 0.1, 2: 0.2}  # the share of a nearby turn's score that a turn gains
FROM_QUESTION = 0.6  # and of the question that it answers, whose words it seldom repeats
FROM_DATE = 2.0


class Retrieve(MemoryMethod):
    """The starting persona, and excerpts of the earlier chats with their dates."""

    recalls_turns = True

    top: int = Field(
        5, ge=1, le=200, title=_("Turns found"), description=_("How many earlier turns are found for each reply.")
    )
    neighbours: int = Field(
        1, ge=0, le=10, title=_("Neighbours"), description=_("How many turns before and after each one come with it.")
    )
    embeddings: bool = Field(
        True,
        title=_("Search by meaning"),
        description=_("Whether embeddings count beside words. Without them it needs no local model."),
    )

    def needs(self, model: str) -> bool:
        return model == "embedding" and self.embeddings

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        if self.embeddings:
            memory.models.embed([dialogue[-1].text])  # into the cache, so that no reply waits for it

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        heard = [change for change in memory.log if change.operation == "hear" and change.episode < memory.episode]
        heard.sort(key=lambda change: change.episode)
        scores = self.scores(memory, heard, dialogue[-1].text) if heard else []
        best = sorted(range(len(heard)), key=lambda index: (scores[index], index))[-self.top :]  # ties go to the newer
        return Recall(own_facts=texts(memory.facts("agent")), earlier=tuple(self._excerpts(heard, best)))

    def scores(self, memory: WorkingMemory, heard: Sequence[Change], message: str) -> list[float]:
        import numpy as np

        wanted = bm25.terms(message, memory.language)
        turns = [bm25.terms(change.text, memory.language) for change in heard]
        own = _standardized(bm25.scores(turns, wanted, SATURATION, LENGTH_WEIGHT))
        if self.embeddings:
            query, *vectors = memory.models.embed([message, *(change.text for change in heard)])
            own += _standardized(np.array(vectors) @ query)

        chats = np.unique([change.episode for change in heard], return_inverse=True)[1]
        whole = [
            [term for index in np.flatnonzero(chats == chat) for term in turns[index]] for chat in np.unique(chats)
        ]
        of_chats = _standardized(np.array(bm25.scores(whole, wanted, SATURATION, LENGTH_WEIGHT))[chats])

        dates = {day: bm25.date_terms(date.fromisoformat(day), memory.language) for day in _days(heard)}
        of_dates = bm25.scores([dates.get(change.day, []) for change in heard], wanted, SATURATION, 0)
        found: list[float] = (own + _context(own, chats, heard) + of_chats + FROM_DATE * np.array(of_dates)).tolist()
        return found

    def _excerpts(self, heard: Sequence[Change], best: Sequence[int]) -> Iterator[Dialogue]:
        """Oldest first. Turns that touch are one excerpt."""
        around = range(-self.neighbours, self.neighbours + 1)
        near = {(index, index + step) for index in best for step in around if 0 <= index + step < len(heard)}
        chosen = sorted({other for index, other in near if heard[other].episode == heard[index].episode})
        for _run, places in groupby(enumerate(chosen), lambda each: (each[1] - each[0], heard[each[1]].episode)):
            yield tuple(_dated(heard[index]) for _place, index in places)


def _days(heard: Sequence[Change]) -> set[str]:
    return {change.day for change in heard if change.day}


def _dated(change: Change) -> Utterance:
    return replace(change.source or Utterance(change.owner, change.text), day=change.day)


def _standardized(values: "Sequence[float] | ndarray") -> "ndarray":
    import numpy as np

    array = np.array(values, dtype=float)
    found: ndarray = (array - array.mean()) / (array.std() if np.ptp(array) > 1e-6 else np.inf)
    return found


def _context(own: "ndarray", chats: "ndarray", heard: Sequence[Change]) -> "ndarray":
    """What each turn gains from the good matches around it in its chat."""
    import numpy as np

    def of_turn(step: int, values: "ndarray") -> "ndarray":
        others = np.arange(len(values)) + step
        inside = others.clip(0, len(values) - 1)
        return np.where((others == inside) & (chats[inside] == chats), values[inside], 0)

    good = own.clip(min=0)
    asks = np.array([change.text.rstrip().endswith(("?", "？")) for change in heard])
    nearby = sum(share * of_turn(step, good) for step, share in FROM_NEIGHBOUR.items())
    found: ndarray = nearby + FROM_QUESTION * of_turn(-1, good * asks)
    return found
