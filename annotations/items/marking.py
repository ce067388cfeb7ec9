"""The texts of an item in which passages can be marked: those that are being rated, and not their context."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from annotations.questions.choice import SIDES

REPLY, FACT = "reply", "fact"


@dataclass(frozen=True)
class Part:
    text: str
    speaker: str
    side: int | None  # in the item, from 0
    message: int | None  # its place in the conversation, from 1; None for the reply or fact that is rated
    position: int  # of its start, if all the item's parts are laid end to end


def part_name(side_label: str, place: int | str) -> str:
    """`reply`, `fact` or a message's number, after the letter that its side is shown with: `B.reply`, `4`."""
    return f"{side_label}.{place}" if side_label else str(place)


def own_name(name: str, order: Sequence[int]) -> str:
    """A part's name for someone who is shown the sides in the item's own order."""
    label, _dot, place = name.rpartition(".")
    return part_name(label and SIDES[order[SIDES.index(label.lower())]].upper(), place)


def parts(content: Mapping[str, Any], order: Sequence[int]) -> dict[str, Part]:
    """By their names for someone who is shown the sides in that order. Their positions are the same for everyone."""
    # By their texts, or a position would tell a blind analysis which side came first in the file.
    sides = sorted(enumerate(content.get("sides", [])), key=lambda each: [text for *_, text in _rated(each[1])])
    passages: Sequence[tuple[int | None, Mapping[str, Any]]] = [*sides] if sides else [(None, content)]
    found, position = {}, 0
    for side, passage in passages:
        label = "" if side is None else SIDES[order.index(side)].upper()
        for place, speaker, text in _rated(passage):
            if text.strip():
                message = place if isinstance(place, int) else None
                found[part_name(label, place)] = Part(text, speaker, side, message, position)
                position += len(text)
    return found


def _rated(passage: Mapping[str, Any]) -> Iterator[tuple[int | str, str, str]]:
    if "fact" in passage:
        yield FACT, "", passage["fact"]
    elif "response" in passage:
        yield REPLY, "agent", passage["response"]
    else:
        for number, turn in enumerate(passage.get("turns", []), start=1):
            if turn["speaker"] in ("participant", "agent"):
                yield number, turn["speaker"], turn["text"]


def rated_length(passage: Mapping[str, Any]) -> int:
    """The characters of what is rated, without the person's own messages."""
    return sum(len(text) for _place, speaker, text in _rated(passage) if speaker != "participant")


def own_order(content: Mapping[str, Any]) -> list[int]:
    return list(range(len(content.get("sides", []))))
