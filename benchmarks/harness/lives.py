"""The labelled lives: hearing them as a study does, and scoring what a memory makes of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

import yaml

from agents.dialogue import SPEAKERS, Dialogue, Speaker, Utterance
from agents.lib.schema import Language
from agents.memory import log
from agents.memory.answers import gist
from agents.memory.working import WorkingMemory
from agents.turn import responding
from agents.turn.toolkit import Toolkit
from benchmarks.harness.labelled_set import FOLDER

FIRST_DAY = date(2024, 1, 1)
NO_FACTS = ("history", "retrieve", "summary")  # these hold no separate facts
Marks = dict[str, list[str]]  # for each topic, words of which a fact about it has one


@dataclass(frozen=True)
class Turn:
    number: int  # within its life
    agent: str
    participant: str
    states: Marks = field(default_factory=dict)
    changes: Marks = field(default_factory=dict)
    repeats: Marks = field(default_factory=dict)
    mentions: Marks = field(default_factory=dict)

    @property
    def marks(self) -> Marks:
        return self.states | self.changes | self.repeats

    @property
    def dialogue(self) -> Dialogue:
        return Utterance("agent", self.agent, self.number), Utterance("participant", self.participant, self.number)


@dataclass(frozen=True)
class Life:
    language: Language
    chats: list[list[Turn]]
    asks: dict[str, str]

    @property
    def turns(self) -> list[Turn]:
        return [turn for chat in self.chats for turn in chat]


@dataclass(frozen=True)
class Held:
    """A text in a memory, with the turns that it came from; None if that cannot be told."""

    text: str
    turns: frozenset[int | None] | None

    def carries(self, topic: str, statements: Sequence[Turn]) -> bool:
        heard = [turn for turn in statements if self.turns is None or turn.number in self.turns]
        return any(has_word(self.text, turn.marks[topic]) for turn in heard)


def lives(part: str) -> list[Life]:
    found = []
    for language, data in yaml.safe_load((FOLDER / f"lives.{part}.yaml").read_bytes()).items():
        for chats in data["lives"]:
            numbers = iter(range(sum(map(len, chats))))
            turns = [[Turn(next(numbers), **turn) for turn in chat] for chat in chats]
            found.append(Life(language, turns, data.get("asks", {})))
    return found


def has_word(text: str, keys: Sequence[str]) -> bool:
    return any(gist(key) in gist(text) for key in keys)


def kind_of(topic: str) -> str:
    return topic.rstrip("0123456789")


def statements(turns: Sequence[Turn], topic: str) -> tuple[list[Turn], list[Turn]]:
    """The outdated ones, and the latest with its repeats."""
    marked = [turn for turn in turns if topic in turn.marks]
    latest = max((index for index, turn in enumerate(marked) if topic in turn.changes), default=0)
    return marked[:latest], marked[latest:]


def hear(life: Life, models: Toolkit) -> Iterator[WorkingMemory]:
    """The memory after each chat. What the agent says is only context for facts about the participant."""
    speakers: Sequence[Speaker] = SPEAKERS if models.config.memory.method in NO_FACTS else ["participant"]
    changes: list[log.Change] = []
    for week, chat in enumerate(life.chats):
        memory = WorkingMemory(changes, models, life.language, week + 1, str(FIRST_DAY + timedelta(weeks=week)))
        responding.overhear(models.config, memory, tuple(said for turn in chat for said in turn.dialogue), speakers)
        changes = memory.log
        yield memory


def _facts(memory: WorkingMemory, owner: Speaker) -> tuple[list[Held], list[Held]]:
    """All that were ever stored, and the current ones. A fused or reworded fact comes from the turns of its parts."""
    made: list[Held] = []
    for change in log.created(memory.log, owner):
        parts = [made[target - 1] for target in change.targets if change.operation in ("fuse", "rewrite")]
        own = frozenset([change.source.ref if change.source and change.operation != "rewrite" else None])
        made.append(Held(change.text, own.union(*(part.turns or () for part in parts))))
    return made, [made[fact.id - 1] for fact in memory.facts(owner)]


def _given(memory: WorkingMemory, models: Toolkit, question: str) -> list[Held]:
    later = WorkingMemory(memory.log, models, memory.language, memory.episode + 1, memory.day)
    recall = models.config.memory.recall(later, (Utterance("participant", question),), 0)
    said = [each for dialogue in recall.earlier for each in dialogue if each.speaker == "participant"]
    return [Held(recall.summary, None), *(Held(each.text, frozenset([each.ref])) for each in said)]


def outcomes(life: Life, models: Toolkit) -> tuple[dict[str, Counter[str]], Counter[str]]:
    """The counts for each topic, and those of the turns that held no fact."""
    method, memories = models.config.memory.method, list(hear(life, models))
    owner: Speaker = "agent" if method == "absorb" else "participant"
    after_each = [_facts(memory, owner) for memory in memories]
    ever, current = after_each[-1]
    by_topic = {}
    for topic in dict.fromkeys(topic for turn in life.turns for topic in turn.marks):
        outdated, latest = statements(life.turns, topic)
        held = _given(memories[-1], models, life.asks[kind_of(topic)]) if method in NO_FACTS else current
        has_latest = any(each.carries(topic, latest) for each in held)
        has_outdated = any(each.carries(topic, outdated) and not each.carries(topic, latest) for each in held)
        counts = {"topics": 1, "right": has_latest and not has_outdated, "latest": has_latest}
        counts |= {"changed": bool(outdated), "outdated": has_outdated}
        if method not in NO_FACTS:
            is_stored = any(each.carries(topic, latest) for each in ever)
            is_lost = any(_is_lost(life, topic, chats, *facts) for chats, facts in enumerate(after_each, start=1))
            counts |= {"storable": 1, "never stored": not is_stored, "stored": is_stored or is_lost, "lost": is_lost}
        by_topic[topic] = Counter(counts)
    sources = {number for each in ever for number in each.turns or ()}
    idle = [turn.number in sources for turn in life.turns if not turn.marks and not turn.mentions]
    return by_topic, Counter() if method in NO_FACTS else Counter({"idle": len(idle), "idle stored": sum(idle)})


def _is_lost(life: Life, topic: str, chats: int, ever: Sequence[Held], current: Sequence[Held]) -> bool:
    """Whether what was true after so many chats had been stored, and was no longer held."""
    _outdated, true = statements([turn for chat in life.chats[:chats] for turn in chat], topic)
    return any(each.carries(topic, true) for each in ever) and not any(each.carries(topic, true) for each in current)
