from dataclasses import dataclass
from typing import Literal

Speaker = Literal["participant", "agent"]


@dataclass(frozen=True)
class Utterance:
    speaker: Speaker
    text: str


Dialogue = tuple[Utterance, ...]
