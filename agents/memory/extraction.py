"""Extracting facts with a few-shot prompt, for `track` and for the methods that merge after each session."""

from collections.abc import Sequence

from agents.dialogue import Dialogue, Utterance
from agents.memory import reasons
from agents.memory.answers import read_facts
from agents.memory.working import WorkingMemory


def extract(memory: WorkingMemory, dialogues: Sequence[Dialogue], context: int) -> list[tuple[str, Utterance]]:
    """The facts in the last utterance of each dialogue, with that utterance. The prompt has `context` utterances."""
    answers = memory.models.complete("extract", [{"dialogue": dialogue[-context:]} for dialogue in dialogues])
    found = []
    for dialogue, answer in zip(dialogues, answers, strict=True):
        said, facts = dialogue[-1], read_facts(answer)
        if facts is None:
            memory.record("unusable", said.speaker, answer.text, said, reason=reasons.EXTRACTION)
        found += [(fact, said) for fact in facts or []]
    return found
