"""Merging a session's facts into the memory: Kawamoto, Yamazaki, Sato, Funakoshi and Okumura, and their baselines."""

import random
from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib.schema import gettext_noop as _
from agents.memory.answers import is_new
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.extraction import extract
from agents.memory.log import Fact
from agents.memory.working import WorkingMemory

Extracted = Sequence[tuple[str, Utterance]]


class Merging(MemoryMethod):
    uses: ClassVar[tuple[str, ...]] = ("memory", "embedding")

    order: Literal["random", "oldest", "newest", "related"] = Field(
        "random", title=_("Order of facts"), description=_("The order in which its facts stand in the prompt.")
    )
    participant_facts: bool = Field(
        True,
        title=_("Recall the participant's facts"),
        description=_("Puts what it knows of the participant into the prompt."),
    )
    context: int = Field(
        6,
        ge=1,
        title=_("Utterances for extraction"),
        description=_("How many utterances the prompt that extracts facts is given."),
    )

    def tasks(self) -> tuple[str, ...]:
        return ("extract",)

    def needs(self, model: str) -> bool:
        return self.order == "related" if model == "embedding" else model in self.uses

    def review(self, memory: WorkingMemory, dialogue: Dialogue, speakers: Sequence[Speaker]) -> None:
        for speaker in speakers:
            turns = [dialogue[: index + 1] for index, said in enumerate(dialogue) if said.speaker == speaker]
            self.merge(memory, speaker, extract(memory, turns, self.context))

    def merge(self, memory: WorkingMemory, owner: Speaker, extracted: Extracted) -> None:
        raise NotImplementedError

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        def ordered(owner: Speaker) -> tuple[str, ...]:
            facts = memory.facts(owner)
            if self.order == "related":
                return texts(fact for _similarity, fact in memory.by_similarity(facts, dialogue[-1].text))
            if self.order == "random":
                random.Random(seed).shuffle(facts)
            return texts(facts[::-1] if self.order == "newest" else facts)

        return Recall(ordered("agent"), ordered("participant") if self.participant_facts else ())


class Accumulate(Merging):
    def merge(self, memory: WorkingMemory, owner: Speaker, extracted: Extracted) -> None:
        for text, said in extracted:
            if is_new(memory, owner, text, said):
                memory.record("add", owner, text, said)


class Classify(Merging):
    """Entailment is PASS, neutral APPEND and contradiction REPLACE. A session's facts are not compared together."""

    uses = ("memory", "embedding", "nli")

    def merge(self, memory: WorkingMemory, owner: Speaker, extracted: Extracted) -> None:
        stored = memory.facts(owner)
        inferences = iter(memory.models.infer([(old.text, new) for new, _said in extracted for old in stored]))
        for new, said in extracted:
            labelled = [(next(inferences).label, old) for old in stored]
            if is_new(memory, owner, new, said):
                self._apply(memory, new, said, labelled)

    def _apply(self, memory: WorkingMemory, new: str, said: Utterance, labelled: Sequence[tuple[str, Fact]]) -> None:
        owner = said.speaker
        remaining = memory.facts(owner)
        contradicted = [old for label, old in labelled if label == "contradiction" and old in remaining]
        entailing = [old for label, old in labelled if label == "entailment" and old in remaining]
        if entailing:
            memory.record("keep", owner, new, said, entailing, "PASS: entailment")
        if contradicted:
            memory.record(
                "delete" if entailing else "replace", owner, new, said, contradicted, "REPLACE: contradiction"
            )
        elif not entailing:
            memory.record("add", owner, new, said, reason="APPEND")
