"""Reading a memory model's answer: one line of facts with `|` between them, or `-` for none."""

import re
import unicodedata

from agents.dialogue import Speaker, Utterance
from agents.memory import reasons
from agents.memory.working import Completion, WorkingMemory

MAX_FACTS = 5
MAX_FACT_LENGTH = 300
_LABEL = re.compile(r"^(?:- |(?:old|new|古い情報|新しい情報)(?: fact)?\s*[:：])\s*", re.IGNORECASE)
_COMMON = re.compile("i|m|ve|s|my|me|we|our|an?|the|am|is|are|was|be|ha(ve|s|d)|do|to|of|in|on|at|and|for|with|it|私")


def gist(text: str) -> str:
    """What is left of a fact without its case, width, spacing, quotes and stops. C++ is still not C#."""
    return re.sub(r"""[\s"'“”‘’「」、。!?]|[.,](?!\d)""", "", unicodedata.normalize("NFKC", text).casefold())


def mentions(text: str, fact: str) -> bool:
    """Whether `text` could be a rewording of `fact`: it has the start of one of its words, or one of its kanji."""
    ours, theirs = (
        {word[:4] for word in re.findall("[a-z0-9]+|[ァ-ー]+|[㐀-鿿]", each.casefold()) if not _COMMON.fullmatch(word)}
        for each in (text, fact)
    )
    return not theirs or bool(ours & theirs)


def says_none(answer: str) -> bool:
    return gist(answer) in ("-", "none", "なし")


def is_new(memory: WorkingMemory, owner: Speaker, text: str, said: Utterance) -> bool:
    """A memory is a set, so the very same fact is not stored twice. That it was said again goes into the log."""
    same = next((fact for fact in memory.facts(owner) if gist(fact.text) == gist(text)), None)
    if same:
        memory.record("keep", owner, text, said, [same], reasons.ALREADY_STORED)
    return same is None


def read_facts(completion: Completion, *, after_reasoning: bool = False) -> list[str] | None:
    """None if the answer cannot be read. After reasoning, the answer is what follows the last `=>`."""
    _reasoning, arrow, answer = completion.text.rpartition("=>")
    if completion.cut_short or (after_reasoning and not arrow):
        return None
    parts = [_LABEL.sub("", part.strip()) for part in re.split(r"[|｜\n]", answer)]
    facts = list({gist(part): part for part in parts if any(map(str.isalnum, part)) and not says_none(part)}.values())
    return None if len(facts) > MAX_FACTS or any(len(fact) > MAX_FACT_LENGTH for fact in facts) else facts
