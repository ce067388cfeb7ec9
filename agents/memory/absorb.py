"""Persona absorption: an utterance becomes one of the agent's own facts, even when the participant said it."""

from functools import cache
from typing import Literal

from pydantic import Field

from agents import languages
from agents.dialogue import Dialogue, Utterance
from agents.lib.schema import Language, Schema
from agents.lib.schema import gettext_noop as _
from agents.memory import reasons
from agents.memory.answers import is_new
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.words import words
from agents.memory.working import WorkingMemory

_SCORES = {"entailment": 1, "neutral": 0, "contradiction": -1}
_FILE = "absorb.yaml"


class Rules(Schema):
    max_words: int
    first_person: list[str]
    content: tuple[str, ...]  # how the tags of words with content begin


@cache
def _rules(language: Language) -> Rules:
    return Rules.model_validate(languages.read(language, _FILE))


class Absorb(MemoryMethod):
    uses = ("nli",)
    language_files = (languages.ANALYSER, _FILE)

    speakers: Literal["both", "agent"] = Field(
        "both",
        title=_("Whose utterances"),
        description=_("It takes over the utterances of both speakers, or only its own."),
    )
    min_words: int = Field(4, ge=1, title=_("Fewest words"), description=_("A shorter utterance is not absorbed."))
    max_words: int | None = Field(
        None,
        ge=1,
        title=_("Most words"),
        description=_("A longer utterance is not absorbed. With no number, it is 20 in English and 30 in Japanese."),
    )
    min_score: int = Field(
        0,
        title=_("Lowest NLI sum"),
        description=_("How well an utterance must agree with the persona: entailments less contradictions."),
    )

    def hears_before_replying(self) -> bool:
        return True

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        said = dialogue[-1]
        if self.speakers in ("both", said.speaker) and self.is_candidate(said.text, memory.language):
            self.absorb(memory, said)

    def absorb(self, memory: WorkingMemory, said: Utterance) -> None:
        if not is_new(memory, "agent", said.text, said):
            return
        facts = memory.facts("agent")
        scores = [_SCORES[found.label] for found in memory.models.infer([(said.text, fact.text) for fact in facts])]
        reason = reasons.NLI_SUM.format(total=f"{sum(scores):+d}", count=len(facts))
        if sum(scores) >= self.min_score:
            memory.record("add", "agent", said.text, said, reason=reason)
        else:
            against = [fact for fact, score in zip(facts, scores, strict=True) if score < 0]
            memory.record("reject", "agent", said.text, said, against, reason)

    def is_candidate(self, text: str, language: Language) -> bool:
        found, rules = words(text, language), _rules(language)
        first_person = {word for each in languages.heard_in(language) for word in _rules(each).first_person}
        return (
            self.min_words <= len(found) <= (self.max_words or rules.max_words)
            and any(word.text.lower().partition("'")[0] in first_person for word in found)
            and any(word.part.startswith(rules.content) for word in found)
        )

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        # A prompt that is too long loses its last facts, so those are the oldest that were absorbed.
        facts = sorted(memory.facts("agent"), key=lambda fact: (1, -fact.id) if fact.source else (0, fact.id))
        return Recall(own_facts=texts(facts))
