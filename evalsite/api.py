"""What a researcher's own code may import. These names stay the same from release to release."""

from agents.backends.function import Turn
from agents.dialogue import Utterance

__all__ = ["Turn", "Utterance"]
