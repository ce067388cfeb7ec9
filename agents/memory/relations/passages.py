"""A message as passages: each is a sentence about someone, with those around it that bring in nobody new."""

from collections.abc import Sequence

from agents.memory.relations.parties import is_about_a_couple
from agents.memory.relations.reading import Reading
from agents.memory.relations.scanning import SOMEONE

Passage = list[Reading]


def passages(readings: Sequence[Reading]) -> list[Passage]:
    found: list[Passage] = []
    for reading in readings:
        has_someone = bool(found) and any(SOMEONE in plain(each) for each in found[-1])
        if not found or (has_someone and reading.found("name", "role")):
            found.append([])
        found[-1].append(reading)
    return found


def plain(reading: Reading) -> str:
    """As it was said, with SOMEONE for each person. "My wife" stays, since it bears on what happened."""
    described = [key for key, each in reading.symbols.items() if each.kind == "role"]
    hidden = {ord(key): SOMEONE for key in described if not is_about_a_couple(reading.symbols[key].reference)}
    symbols = reading.symbols
    return "".join(hidden.get(ord(key)) or (symbols[key].text if key in symbols else key) for key in reading.text)
