"""The drill's study: streamed chats, a rating of each reply, and a memory job after each."""

import yaml

from agents.dialogue import Dialogue
from agents.memory.working import WorkingMemory
from benchmarks.drill.model_server import MEMORY_MODEL
from evalsite.api import MemoryMethod, Recall

SLUG = "drill"
QUESTION = "relevance"


class Notes(MemoryMethod):
    """Asks the memory model about each message, and keeps the message. So one that is heard twice shows."""

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        said = dialogue[-1]
        if said.speaker == "participant":
            memory.record("add", "participant", said.text, said)
            memory.models.complete("extract", [{"dialogue": dialogue[-1:]}])

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        return Recall()


def source(model_url: str) -> str:
    model = {"backend": "openai", "base_url": model_url, "timeout": "15s"}
    agent = {
        "model": model | {"name": "chat"},
        "memory": f"{__name__}.{Notes.__name__}",
        "memory_model": model | {"name": MEMORY_MODEL},
    }
    steps = [{"chat": {"turns": 5, "rate_each_reply": [QUESTION], "rate_when": "during"}} for _ in range(60)]
    return yaml.safe_dump(
        {
            "slug": SLUG,
            "title": "Drill",
            "consent": "Simulated participants only.",
            "seed": 1,
            "replies": {"delay": "0s", "show": "stream"},
            "agents": {"zq": agent},
            "sessions": [{"steps": steps}],
        }
    )
