"""Our own method, for small models. No text is generated: a fact is a sentence that its speaker said."""

from pydantic import Field

from agents import languages
from agents.dialogue import Dialogue, Speaker
from agents.lib.schema import Language
from agents.lib.schema import gettext_noop as _
from agents.memory.answers import is_new
from agents.memory.base import MemoryMethod, Recall
from agents.memory.grounded import changes, features, first, reading, signs, storing
from agents.memory.log import Fact, created
from agents.memory.working import WorkingMemory


class Grounded(MemoryMethod):
    language_files = (languages.ANALYSER, signs.FILE)

    top: int = Field(
        6,
        ge=1,
        title=_("Facts for each speaker"),
        description=_("How many of the most related facts go into the prompt."),
    )
    own_facts: bool = Field(
        True,
        title=_("Learn from its own replies"),
        description=_("What it says about itself becomes part of its memory."),
    )
    past_facts: bool = Field(
        False,
        title=_("Recall past facts too"),
        description=_("Facts that no longer hold are recalled as well, each with its date."),
    )
    keep_apart: bool = Field(
        False,
        exclude_if=lambda is_on: not is_on,
        title=_("Keep the speakers apart"),
        description=_("A message about the agent alone is answered without the participant's facts."),
    )
    version: int = Field(
        2,
        ge=1,
        le=2,
        title=_("Version of the method"),
        description=_("Version 1 finds fewer facts and changes. It is for studies that began with it."),
    )

    def needs(self, model: str) -> bool:
        return model in ("embedding", "nli")

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        said = dialogue[-1]
        if said.speaker == "agent" and not self.own_facts:
            return
        read, compare = (first.read, first.compare) if self.version == 1 else (reading.read, changes.compare)
        cases = [case for case in features.cases(dialogue, memory.language) if not case.sentence.endswith(("?", "？"))]
        for new in read(memory.models, cases):
            if is_new(memory, said.speaker, new.text, said) and not storing.rejects_echo(memory, new, said):
                # What is said in one breath holds together, however it reads. The rest of a split fact is older.
                others = [fact for fact in memory.facts(said.speaker) if fact.source != said or fact.age < fact.id]
                storing.store(memory, new, said, compare(memory, others, new))

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        def selected(owner: Speaker) -> tuple[str, ...]:
            facts = memory.facts(owner, past=self.past_facts)
            persona, learnt = [fact for fact in facts if not fact.source], [fact for fact in facts if fact.source]
            relevant = [fact for _similarity, fact in memory.by_similarity(learnt, dialogue[-1].text)[: self.top]]
            if self.version > 1:
                relevant.sort(key=lambda fact: fact.age)
            made = created(memory.log, owner)
            days = {fact: made[fact.age - 1].day for fact in relevant}
            shown = days if self.version > 1 and len(set(days.values())) > 1 else {}
            return tuple(_as_given(fact, shown.get(fact, ""), memory.language) for fact in (*persona, *relevant))

        if self.keep_apart and set(signs.found_in(dialogue[-1].text, "persons", memory.language)) == {"agent"}:
            return Recall(selected("agent"))
        return Recall(selected("agent"), selected("participant"))


def _as_given(fact: Fact, day: str, language: Language) -> str:
    if fact.past_since:
        return signs.rules_of(language).past.format(day=fact.past_since, text=fact.text)
    return f"({day}) {fact.text}" if day else fact.text
