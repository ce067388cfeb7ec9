"""Storing what a model was given as its difference from what it was given before.

A prompt repeats the chat so far, so whole prompts would take space by the square of a chat's length. A delta is a JSON
list of new texts and of copies. `[start, end]` copies from the text before. `[start, end, 0]` copies from all the new
texts up to then, laid end to end, where a memory's excerpts are found. Stored rows depend on this format.
"""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Self

SHORTEST_COPY = 24  # characters

Part = str | list[int]


@dataclass(frozen=True)
class Given:
    prompt: str = ""
    facts: list[str] = field(default_factory=list)
    dropped_facts: list[str] = field(default_factory=list)  # recalled, but left out to make the prompt fit


@dataclass(frozen=True)
class Base:
    """What a chain of deltas has come to."""

    text: str = ""  # the facts on one line, and then the prompt
    written: str = ""

    @property
    def given(self) -> Given:
        facts, _newline, prompt = self.text.partition("\n")
        return Given(prompt, *json.loads(facts or "[]"))

    def then(self, delta: str) -> Self:
        parts: list[Part] = json.loads(delta or "[]")
        pieces = (
            part if isinstance(part, str) else (self.written if part[2:] else self.text)[part[0] : part[1]]
            for part in parts
        )
        return type(self)("".join(pieces), self.written + "".join(part for part in parts if isinstance(part, str)))

    def delta_to(self, given: Given) -> str:
        """Empty if nothing was given."""
        if given == Given():
            return ""
        return _compact(list(self._parts(f"{_compact([given.facts, given.dropped_facts])}\n{given.prompt}")))

    def _parts(self, text: str) -> Iterator[Part]:
        done = at = copied_to = 0
        while at + SHORTEST_COPY <= len(text):
            probe = text[at : at + SHORTEST_COPY]
            # Where the last copy ended comes first, since a chat's turns can be much alike.
            for source, begin, mark in ((self.text, copied_to, []), (self.text, 0, []), (self.written, 0, [0])):
                if (start := source.find(probe, begin)) >= 0:
                    end = start + _shared(text, at, source, start)
                    while at > done and start and text[at - 1] == source[start - 1]:
                        at, start = at - 1, start - 1
                    yield from filter(None, [text[done:at], [start, end, *mark]])
                    done = at = at + end - start
                    copied_to = copied_to if mark else end
                    break
            else:
                at += SHORTEST_COPY
        yield from filter(None, [text[done:]])


def _shared(text: str, at: int, source: str, start: int) -> int:
    """For how many characters they agree from those places on."""
    lengths = range(1, min(len(text) - at, len(source) - start) + 1)
    return bisect_left(lengths, True, key=lambda length: not source.startswith(text[at : at + length], start))


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Chains:
    """Reads deltas, each under its number and with the number of its base. It is quickest in the order written."""

    def __init__(self, deltas: Mapping[int, tuple[int | None, str]]) -> None:
        self._deltas = deltas
        self._last: tuple[int | None, Base] = None, Base()

    def at(self, number: int | None) -> Base:
        steps, link = [], number
        while link is not None and link != self._last[0]:
            link, delta = self._deltas[link]
            steps.append(delta)
        base = Base() if link is None else self._last[1]
        for delta in reversed(steps):
            base = base.then(delta)
        self._last = number, base
        return base
