"""Our own method, for small models. No text is generated: a fact is a sentence that its speaker said."""

from collections.abc import Collection

from pydantic import Field

from agents import languages
from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib.schema import gettext_noop as _
from agents.memory.answers import is_new
from agents.memory.base import MemoryMethod, Recall
from agents.memory.grounded import features, signs
from agents.memory.grounded.classifier import trained
from agents.memory.log import Fact
from agents.memory.words import words
from agents.memory.working import WorkingMemory

COMPARED = 5  # of the stored facts, the most similar; each costs two inferences
RELATED = 0.1  # a less similar fact is about something else
ECHO = 0.8  # from this similarity, the agent is repeating the participant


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

    def needs(self, model: str) -> bool:
        return model in ("embedding", "nli")

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        said = dialogue[-1]
        if said.speaker == "participant" or self.own_facts:
            for text, probability in self.extract(memory, dialogue):
                self.store(memory, text, said, f"a fact, p = {probability:.2f}")

    def extract(self, memory: WorkingMemory, dialogue: Dialogue) -> list[tuple[str, float]]:
        """The sentences of the last utterance that say something lasting about its speaker, and how surely."""
        classifier = trained("extraction")
        cases = [case for case in features.cases(dialogue, memory.language) if not case.sentence.endswith(("?", "？"))]
        chances = [classifier.chances(each)["fact"] for each in features.of_sentences(memory.models, cases)]
        found = zip(cases, chances, strict=True)
        return [(_standalone(case), chance) for case, chance in found if chance >= classifier.thresholds["fact"]]

    def store(self, memory: WorkingMemory, new: str, said: Utterance, reason: str = "") -> None:
        owner = said.speaker
        if not is_new(memory, owner, new, said):
            return
        echoes = memory.by_similarity(memory.facts("participant", past=True), new) if owner == "agent" else []
        if echoes and echoes[0][0] >= ECHO:
            memory.record("reject", owner, new, said, reason=f"repeats the participant's “{echoes[0][1].text}”")
            return
        # What is said in one breath holds together, however it reads.
        others = [fact for fact in memory.facts(owner) if fact.source is None or fact.source != said]
        changed, repeated = _compare(memory, others, new)
        if persona := _persona_against(memory, new, changed) if owner == "agent" else []:
            memory.record("reject", owner, new, said, persona, "conflicts with the starting persona")
        elif changed:
            memory.record("supersede", owner, new, said, changed, f"a change, p = {min(changed.values()):.2f}")
        elif repeated:
            memory.record("keep", owner, new, said, repeated, f"the same, p = {min(repeated.values()):.2f}")
        else:
            memory.record("add", owner, new, said, reason=reason)

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        past = signs.rules_of(memory.language).past

        def selected(owner: Speaker) -> tuple[str, ...]:
            facts = memory.facts(owner, past=self.past_facts)
            persona, learnt = [fact for fact in facts if not fact.source], [fact for fact in facts if fact.source]
            relevant = [fact for _similarity, fact in memory.by_similarity(learnt, dialogue[-1].text)[: self.top]]
            return tuple(
                past.format(day=fact.past_since, text=fact.text) if fact.past_since else fact.text
                for fact in (*persona, *relevant)
            )

        return Recall(selected("agent"), selected("participant"))


def _standalone(case: features.Case) -> str:
    """A short answer means nothing without its question."""
    found = words(case.sentence, case.language)
    first_person = {word for rules in signs.rules_heard_in(case.language) for word in rules.first_person}
    has_subject = any(word.text.lower().partition("'")[0] in first_person for word in found)
    short = signs.rules_of(case.language).short * (1 if has_subject else 4)
    is_short = sum(word.text[0].isalnum() for word in found) <= short
    return f"({case.question}) {case.sentence}" if case.question and is_short else case.sentence


def _persona_against(memory: WorkingMemory, new: str, changed: Collection[Fact]) -> list[Fact]:
    """To drop a reply's sentence loses little, so a plain contradiction is enough."""
    ranked = memory.by_similarity([fact for fact in memory.facts("agent") if fact.source is None], new)
    related = [fact for similarity, fact in ranked[:COMPARED] if similarity >= RELATED]
    inferences = zip(related, memory.models.infer([(fact.text, new) for fact in related]), strict=True)
    return [fact for fact, inference in inferences if fact in changed or inference.label == "contradiction"]


def _compare(memory: WorkingMemory, facts: list[Fact], new: str) -> tuple[dict[Fact, float], dict[Fact, float]]:
    """The facts that `new` ends, and those that it only repeats, each with its probability."""
    classifier = trained("update")
    related = [fact for similarity, fact in memory.by_similarity(facts, new)[:COMPARED] if similarity >= RELATED]
    pairs = features.of_pairs(memory.models, [(fact.text, new) for fact in related], memory.language)
    chances = dict(zip(related, map(classifier.chances, pairs), strict=True))
    changed, same = (
        {fact: found[label] for fact, found in chances.items() if found[label] >= classifier.thresholds[label]}
        for label in ("changed", "same")
    )
    return changed, same
