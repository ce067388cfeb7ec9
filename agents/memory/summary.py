"""A running summary, which a model rewrites after each chat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from agents.dialogue import Dialogue, Speaker
from agents.lib.schema import gettext_noop as _
from agents.memory import reasons
from agents.memory.answers import says_none
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.words import sentences
from agents.memory.working import Completion, WorkingMemory

TASK = "summarize"


class Summary(MemoryMethod):
    """The summary is the one fact about the participant, so the log keeps each of its versions."""

    uses = ("memory",)
    cites_turn = False

    chunk: int = Field(
        4000,
        ge=200,
        le=1_000_000,
        title=_("Characters at a time"),
        description=_("A longer chat is summarized in parts of this length, so that each fits the model."),
    )

    def tasks(self) -> tuple[str, ...]:
        return (TASK,)

    def review(self, memory: WorkingMemory, dialogue: Dialogue, speakers: Sequence[Speaker]) -> None:
        for part in self._parts(tuple(said for said in dialogue if said.speaker in speakers)):
            old = memory.facts("participant")[-1:]
            before = old[0].text if old else "-"
            (answer,) = memory.models.complete(TASK, [{"summary": before, "day": memory.day, "dialogue": part}])
            source = part[-1]
            if not (new := _whole_sentences(answer)):
                memory.record("unusable", "participant", answer.text, source, old, reasons.SUMMARY)
            else:
                memory.record("keep" if new == before else "rewrite" if old else "add", "participant", new, source, old)

    def _parts(self, dialogue: Dialogue) -> Iterator[Dialogue]:
        part: Dialogue = ()
        for whole in dialogue:
            for start in range(0, len(whole.text), self.chunk):
                said = replace(whole, text=whole.text[start : start + self.chunk])
                if sum(len(each.text) for each in (*part, said)) > self.chunk:
                    yield part
                    part = ()
                part += (said,)
        if part:
            yield part

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return Recall(own_facts=texts(memory.facts("agent")), summary=" ".join(texts(memory.facts("participant"))))


def _whole_sentences(answer: Completion) -> str:
    """Empty if there are none. A summary that met the limit of tokens loses its last, broken sentence."""
    text, found = answer.text.strip(), sentences(answer.text)
    if not found or says_none(text):
        return ""
    return text[: text.rindex(found[-1])].strip() if answer.cut_short else text
