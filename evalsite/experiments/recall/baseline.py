"""What retrieval is measured against."""

import re
from collections.abc import Sequence

from agents import languages
from agents.memory import bm25
from agents.memory.log import Change
from agents.memory.retrieve import Retrieve
from agents.memory.working import WorkingMemory


class PlainBM25(Retrieve):
    """BM25 over single turns with its usual constants: no stems, stop words, embeddings or context."""

    neighbours: int = 0
    embeddings: bool = False

    def scores(self, memory: WorkingMemory, heard: Sequence[Change], message: str) -> list[float]:
        def words(text: str) -> list[str]:
            has_spaces = languages.about(memory.language).space
            return re.findall(r"\w+", text.lower()) if has_spaces else bm25.terms(text, memory.language)

        return bm25.scores([words(change.text) for change in heard], words(message), k1=1.5, b=0.75)
