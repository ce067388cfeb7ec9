"""Reading a memory model's answer: one line of facts with `|` between them, or `-` for none."""

import re
import unicodedata

from agents.memory.log import Fact
from agents.memory.working import Completion

MAX_FACTS = 5
MAX_FACT_LENGTH = 300


def gist(text: str) -> str:
    """What is left of a fact without its case, width, spacing and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def find_same(facts: list[Fact], text: str) -> Fact | None:
    return next((fact for fact in facts if gist(fact.text) == gist(text)), None)


def read_facts(completion: Completion, *, after_reasoning: bool = False) -> list[str] | None:
    """None if the answer cannot be read. After reasoning, the answer is what follows the last `=>`."""
    _reasoning, arrow, answer = completion.text.rpartition("=>")
    if completion.cut_short or (after_reasoning and not arrow):
        return None
    parts = [part.strip().removeprefix("- ") for part in re.split(r"[|｜\n]", answer)]
    facts = list({gist(part): part for part in parts if gist(part) not in ("", "none", "なし")}.values())
    return None if len(facts) > MAX_FACTS or any(len(fact) > MAX_FACT_LENGTH for fact in facts) else facts
