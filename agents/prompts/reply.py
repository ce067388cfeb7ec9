"""Turning what an agent recalls and what was just said into the prompt for its reply."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from agents.dialogue import Dialogue
from agents.memory.base import Recall
from agents.prompts.roles import alternating
from agents.prompts.variables import Variables, fill
from agents.prompts.wording import PLAIN_FACT, ReplyShot, Wording, fact_line, one_line, to_dialogue


class PromptTooLong(Exception):
    def __init__(self) -> None:
        super().__init__("The instruction, its shots and the last message alone are too long for the model.")


@dataclass(frozen=True)
class Prompt:
    wording: Wording
    recall: Recall
    dialogue: Dialogue  # ends with the message to answer; empty if the agent is to speak first
    shots: Sequence[ReplyShot] = ()
    gap: str = ""  # such as "one week later"
    cue: str = ""  # the user's turn before an agent that speaks first, which many servers and templates insist on
    dropped_turns: int = 0
    dropped_facts: tuple[str, ...] = ()
    # Kept apart from `wording`, of which a local model shares its cache among all participants.
    variables: Variables = field(default_factory=dict)

    def instruction(self) -> str:
        wording, recall = self.wording, self.recall
        parts = [fill(wording.prompt, self.variables)]
        for shot in self.shots:
            facts = self._facts(shot.own_facts, shot.participant_facts)
            parts.append("\n".join([wording.example, *facts, wording.transcript(to_dialogue(shot.dialogue)), "==="]))
        parts += self._facts(recall.own_facts, recall.participant_facts)
        if earlier := [*filter(None, [one_line(recall.summary)]), *map(self._excerpt, recall.earlier)]:
            parts.append(wording.earlier + "\n" + "\n\n".join(earlier))
        if self.gap:
            parts.append(f"{wording.gap} {self.gap}")
        return "\n\n".join(parts)

    def _excerpt(self, dialogue: Dialogue) -> str:
        heading = f"({dialogue[0].day})\n" if dialogue and dialogue[0].day else ""
        return heading + self.wording.transcript(dialogue)

    def _facts(self, own: Sequence[str], participants: Sequence[str]) -> Iterator[str]:
        wording = self.wording
        lists = (
            (wording.own_facts, PLAIN_FACT, own),
            (wording.participant_facts, wording.participant_fact, participants),
        )
        for heading, line, facts in lists:
            if facts:
                yield "\n".join([heading, *(fact_line(line, fact) for fact in facts)])

    def as_messages(self) -> list[dict[str, str]]:
        roles = {"participant": "user", "agent": "assistant"}
        turns = [{"role": roles[said.speaker], "content": said.text} for said in self.dialogue]
        if self.cue and (not turns or turns[0]["role"] == "assistant"):
            turns.insert(0, {"role": "user", "content": self.cue})
        return alternating([{"role": "system", "content": self.instruction()}, *turns])

    def as_text(self) -> str:
        """For a model with no chat template, which continues a transcript."""
        return f"{self.instruction()}\n\n{self.wording.transcript(self.dialogue)}\n{self.wording.agent}:"

    @property
    def spare(self) -> int:
        """How many turns and facts could go, leaving the message to answer."""
        recall = self.recall
        return self._spare_turns + bool(recall.summary) + len(recall.own_facts) + len(recall.participant_facts)

    @property
    def _spare_turns(self) -> int:
        return sum(len(_turn_starts(dialogue)) for dialogue in (*self.recall.earlier, self.dialogue)) - 1

    def without(self, count: int) -> "Prompt":
        """Without its `count` oldest turns; then without its summary, and the last facts of the longer list."""
        turns = left = min(count, self._spare_turns)
        kept = []
        for dialogue in (*self.recall.earlier, self.dialogue):
            starts = _turn_starts(dialogue)
            if left < len(starts):
                kept.append(dialogue[starts[left] :])
            left = max(0, left - len(starts))
        own, theirs = list(self.recall.own_facts), list(self.recall.participant_facts)
        summary = [self.recall.summary] if self.recall.summary else []
        facts = [(summary or max(theirs, own, key=len)).pop() for _ in range(count - turns)]
        return replace(
            self,
            recall=Recall(tuple(own), tuple(theirs), tuple(kept[:-1]), "".join(summary)),
            dialogue=kept[-1],
            dropped_turns=self.dropped_turns + turns,
            dropped_facts=(*self.dropped_facts, *facts),
        )

    def shortened(self, fits: Callable[["Prompt"], bool]) -> "Prompt":
        """This prompt without as little as makes it fit."""
        if fits(self):
            return self
        count = bisect_left(range(self.spare + 1), True, key=lambda count: fits(self.without(count)))
        if count > self.spare:
            raise PromptTooLong
        return self.without(count)


def _turn_starts(dialogue: Dialogue) -> list[int]:
    return [0, *(index for index, said in enumerate(dialogue) if index and said.speaker == "participant")]
