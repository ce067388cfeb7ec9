"""Turning what an agent recalls and what was just said into a prompt."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

import yaml

from agents.dialogue import Dialogue
from agents.memory.base import Recall
from agents.schema import Language, Schema, Text


class Wording(Schema):
    """The fixed text of a prompt: the instruction, the headings and the speakers' labels."""

    prompt: Text
    own_facts: Text
    participant_facts: Text
    earlier: Text
    participant: Text
    agent: Text


@cache
def default_wording(language: Language) -> Wording:
    return Wording.model_validate(yaml.safe_load((files(__name__) / f"{language}.yaml").read_bytes()))


class PromptTooLong(Exception):
    def __init__(self) -> None:
        super().__init__("The instruction, the facts and the last message alone are too long for the model.")


@dataclass(frozen=True)
class Prompt:
    wording: Wording
    recall: Recall
    dialogue: Dialogue  # ends with the message to answer
    dropped_turns: int = 0

    def instruction(self) -> str:
        wording, recall = self.wording, self.recall
        parts = [wording.prompt]
        for heading, facts in (
            (wording.own_facts, recall.own_facts),
            (wording.participant_facts, recall.participant_facts),
        ):
            if facts:
                parts.append("\n".join([heading, *(f"- {fact}" for fact in facts)]))
        if recall.earlier:
            parts.append(wording.earlier + "\n" + "\n\n".join(map(self._transcript, recall.earlier)))
        return "\n\n".join(parts)

    def as_messages(self) -> list[dict[str, str]]:
        roles = {"participant": "user", "agent": "assistant"}
        turns = [{"role": roles[said.speaker], "content": said.text} for said in self.dialogue]
        return [{"role": "system", "content": self.instruction()}, *turns]

    def as_text(self) -> str:
        """For a model with no chat template, which continues a transcript."""
        return f"{self.instruction()}\n\n{self._transcript(self.dialogue)}\n{self.wording.agent}:"

    def _transcript(self, dialogue: Dialogue) -> str:
        # One line for each utterance, so that no text can pass for another speaker's line.
        labels = {"participant": self.wording.participant, "agent": self.wording.agent}
        return "\n".join(f"{labels[said.speaker]}: {' '.join(said.text.splitlines())}" for said in dialogue)

    @property
    def spare_turns(self) -> int:
        """How many turns could go, leaving the message to answer."""
        return sum(len(_turn_starts(dialogue)) for dialogue in (*self.recall.earlier, self.dialogue)) - 1

    def without_oldest(self, turns: int) -> "Prompt":
        kept, left = [], turns
        for dialogue in (*self.recall.earlier, self.dialogue):
            starts = _turn_starts(dialogue)
            if left < len(starts):
                kept.append(dialogue[starts[left] :])
            left = max(0, left - len(starts))
        recall = replace(self.recall, earlier=tuple(kept[:-1]))
        return replace(self, recall=recall, dialogue=kept[-1], dropped_turns=self.dropped_turns + turns)

    def shortened(self, fits: Callable[["Prompt"], bool]) -> "Prompt":
        """This prompt without as few of its oldest turns as make it fit."""
        if fits(self):
            return self
        turns = bisect_left(range(self.spare_turns + 1), True, key=lambda count: fits(self.without_oldest(count)))
        if turns > self.spare_turns:
            raise PromptTooLong
        return self.without_oldest(turns)


def _turn_starts(dialogue: Dialogue) -> list[int]:
    return [index for index, said in enumerate(dialogue) if index == 0 or said.speaker == "participant"]
