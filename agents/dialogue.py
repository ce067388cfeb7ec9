from dataclasses import dataclass, field
from typing import Literal

Speaker = Literal["participant", "agent"]
SPEAKERS: tuple[Speaker, ...] = ("participant", "agent")
MAX_MESSAGE_LENGTH = 20_000


@dataclass(frozen=True)
class Utterance:
    speaker: Speaker
    text: str
    ref: int | None = field(default=None, compare=False, repr=False)  # the stored turn that it belongs to, if any
    day: str = field(default="", compare=False, repr=False)  # on which it was said, in an excerpt of an earlier chat


Dialogue = tuple[Utterance, ...]
