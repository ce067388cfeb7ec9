"""Writing what was heard into the memory, with the reason for each change."""

from dataclasses import dataclass, field

from agents.dialogue import Utterance
from agents.memory import reasons
from agents.memory.grounded.features import Case
from agents.memory.log import Fact
from agents.memory.working import WorkingMemory

COMPARED = 5  # of the stored facts, the most similar
RELATED = 0.1  # a less similar fact is about something else
ECHO = 0.8  # from this similarity, the agent is repeating the participant


@dataclass(frozen=True)
class Heard:
    case: Case
    text: str  # as it would be stored
    chance: float  # that it says something lasting about its speaker
    is_fact: bool = True  # if not, it is stored only where it ends a fact


@dataclass(frozen=True)
class Comparison:
    """What a sentence does to the stored facts, each with its probability."""

    changed: dict[Fact, float]
    repeated: dict[Fact, float]
    parts: dict[Fact, tuple[str, str]] = field(default_factory=dict)  # of a fact changed in part: what ends, what holds
    signs: str = ""  # of the change


def related(memory: WorkingMemory, facts: list[Fact], text: str) -> list[Fact]:
    return [fact for similarity, fact in memory.by_similarity(facts, text)[:COMPARED] if similarity >= RELATED]


def rejects_echo(memory: WorkingMemory, new: Heard, said: Utterance) -> bool:
    echoes = memory.by_similarity(memory.facts("participant", past=True), new.text) if said.speaker == "agent" else []
    is_echo = bool(echoes) and echoes[0][0] >= ECHO
    if is_echo:
        memory.record("reject", "agent", new.text, said, reason=reasons.ECHO.format(text=echoes[0][1].text))
    return is_echo


def store(memory: WorkingMemory, new: Heard, said: Utterance, found: Comparison) -> None:
    owner = said.speaker
    if not new.is_fact and not found.changed:
        return
    if persona := _persona_against(memory, new.text, found) if owner == "agent" else []:
        memory.record("reject", owner, new.text, said, persona, reasons.AGAINST_PERSONA)
    elif found.changed:
        ended = [_ending_part(memory, fact, said, found) for fact in found.changed]
        wording = reasons.A_CHANGE_BY_SIGNS if found.signs else reasons.A_CHANGE
        reason = wording.format(chance=f"{min(found.changed.values()):.2f}", signs=found.signs)
        memory.record("supersede", owner, new.text, said, ended, reason)
    elif found.repeated:
        reason = reasons.THE_SAME.format(chance=f"{min(found.repeated.values()):.2f}")
        memory.record("keep", owner, new.text, said, found.repeated, reason)
    else:
        memory.record("add", owner, new.text, said, reason=reasons.A_FACT.format(chance=f"{new.chance:.2f}"))


def _ending_part(memory: WorkingMemory, fact: Fact, said: Utterance, found: Comparison) -> Fact:
    """A fact that has changed only in part is made into two."""
    if fact not in found.parts:
        return fact
    (ending, holding), source = found.parts[fact], said if fact.source else None
    memory.record("rewrite", fact.owner, holding, source, [fact], reasons.PART_HOLDS)
    memory.record("add", fact.owner, ending, source, reason=reasons.PART_CHANGED)
    return memory.facts(fact.owner)[-1]


def _persona_against(memory: WorkingMemory, new: str, found: Comparison) -> list[Fact]:
    """To drop a reply's sentence loses little, so a plain contradiction is enough."""
    persona = [fact for fact in memory.facts("agent") if fact.source is None]
    similar = related(memory, persona, new)
    inferences = zip(similar, memory.models.infer([(fact.text, new) for fact in similar]), strict=True)
    against = [fact for fact, inference in inferences if fact in found.changed or inference.label == "contradiction"]
    return against + [fact for fact in persona if fact in found.changed and fact not in against]
