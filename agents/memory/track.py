"""Extract, select, update: Kawamoto, Yamazaki, Sato and Okumura (2022)."""

from pydantic import Field

from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib.schema import gettext_noop as _
from agents.memory import reasons
from agents.memory.answers import gist, is_new, read_facts
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.extraction import extract
from agents.memory.working import WorkingMemory


class Track(MemoryMethod):
    uses = ("memory", "embedding")

    extract: bool = Field(True, title=_("Extract facts"), description=_("Learns facts from each utterance."))
    select: bool = Field(
        True, title=_("Select facts"), description=_("Only the most related facts go into the prompt. If not, all do.")
    )
    update: bool = Field(
        True, title=_("Update facts"), description=_("A new fact can replace an old one. If not, it is always added.")
    )
    participant_facts: bool = Field(
        True,
        title=_("Recall the participant's facts"),
        description=_("Puts what it knows of the participant into the prompt."),
    )
    hear_first: bool = Field(
        True,
        title=_("Extract before replying"),
        description=_("Learns from a message before replying to it. If not, replies come sooner."),
    )
    top: int = Field(
        5,
        ge=1,
        title=_("Facts for each speaker"),
        description=_("How many of the most related facts go into the prompt."),
    )
    threshold: float = Field(
        0.7,
        ge=-1,
        le=1,
        title=_("Similarity threshold"),
        description=_("A new fact that is less similar to every old one is simply added."),
    )
    context: int = Field(
        6,
        ge=1,
        title=_("Utterances for extraction"),
        description=_("How many utterances the prompt that extracts facts is given."),
    )

    def tasks(self) -> tuple[str, ...]:
        return ("extract", "update")

    def hears_before_replying(self) -> bool:
        return self.participant_facts and self.hear_first

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        for fact, said in extract(memory, [dialogue], self.context) if self.extract else ():
            self.store(memory, fact, said)

    def store(self, memory: WorkingMemory, new: str, said: Utterance) -> None:
        owner = said.speaker
        facts = memory.facts(owner)
        if not is_new(memory, owner, new, said):
            return
        if not self.update or not facts:
            memory.record("add", owner, new, said)
            return
        similarity, old = memory.by_similarity(facts, new)[0]
        reason = reasons.SIMILAR.format(similarity=f"{similarity:.2f}", text=old.text)
        if similarity >= self.threshold:
            (answer,) = memory.models.complete("update", [{"old": old.text, "new": new}])
            kept = set(map(gist, read_facts(answer) or []))
            if kept == {gist(new)}:
                memory.record("replace", owner, new, said, [old], reason)
                return
            if kept != {gist(old.text), gist(new)}:
                memory.record("unusable", owner, answer.text, said, [old], reasons.UPDATE)
        memory.record("add", owner, new, said, reason=reason)

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        def selected(owner: Speaker) -> tuple[str, ...]:
            facts = memory.facts(owner)
            if not self.select:
                return texts(facts)
            ranked = memory.by_similarity(facts, " ".join(said.text for said in dialogue[-2:]))
            return texts(fact for _similarity, fact in ranked[: self.top])

        return Recall(selected("agent"), selected("participant") if self.participant_facts else ())
