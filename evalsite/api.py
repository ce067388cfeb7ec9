"""What a researcher's own code may import. These names stay the same from release to release."""

from agents.backends.function import Turn
from agents.dialogue import Utterance
from agents.memory.base import MemoryMethod, Recall
from agents.memory.log import Fact
from agents.memory.working import Completion, Inference, WorkingMemory

__all__ = ["Completion", "Fact", "Inference", "MemoryMethod", "Recall", "Turn", "Utterance", "WorkingMemory"]
