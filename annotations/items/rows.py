"""One row of a researcher's table, as an item."""

import ast
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from agents.dialogue import SPEAKERS, Speaker
from agents.text import is_storable
from agents.unblinding import mentioned
from annotations.items.drafts import Content, Draft, Kind, Passage, Turn, texts_in
from annotations.questions.choice import SIDES
from annotations.tables import BadFile, UserFile, fold, mark

MAX_NAME = 150
NEEDS: dict[Kind, tuple[str, ...]] = {
    "reply_pair": ("response_a", "response_b"),
    "match": ("dialogue", "dialogue_a", "dialogue_b", "target"),
    "conversation_pair": ("dialogue_a", "dialogue_b"),
    "fact": ("utterance", "fact"),
    "reply": ("response",),
    "conversation": ("dialogue",),
}
_CARRIED = ("participant", "conversation", "session", "turn", "scenario", "persona_id", "agent_version")
_SPEAKERS: dict[str, Speaker] = {
    **dict.fromkeys(("participant", "user", "human", "u", "ユーザー", "ユーザ", "参加者"), "participant"),
    **dict.fromkeys(("agent", "system", "assistant", "bot", "s", "システム", "エージェント"), "agent"),
}
_LABELLED = re.compile(rf"({'|'.join(_SPEAKERS)})\s*[:：]\s*(.+)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class ItemRow:
    file: UserFile
    line: int
    cells: dict[str, Any]
    used: set[str]  # the columns that have been read

    def draft(self, kind: Kind, number: int) -> Draft:
        for column in NEEDS[kind]:
            if not self._has(column):
                raise self._error(column, "is empty")
        letters = [letter for letter in SIDES if self._has(f"response{letter}") or self._has(f"dialogue{letter}")]
        letters = letters if kind == "match" else letters[:2] if kind.endswith("pair") else []
        details: dict[str, object] = {column: text for column in _CARRIED if (text := self.text(column))}
        details |= {column: 1 for column in ("pilot", "excluded") if self._mark(column)}
        content = Content(persona=self.entries("persona"), turns=self.turns("context", "participant"))
        if earlier := self.turns("earlier", "agent"):
            content["earlier"] = [earlier]
        if kind == "reply":
            content["response"] = self.text("response")
        elif kind == "fact":
            content["fact"] = self.text("fact")
            content["turns"] = [
                *self.turns("context", "agent"),
                Turn(speaker="participant", text=self.text("utterance")),
            ]
        elif kind in ("conversation", "match"):
            content["turns"] = self.turns("dialogue", "agent")
        if letters:
            content["sides"] = [self._side(kind, letter) for letter in letters]
            details["agents"] = [self._agent(letter) for letter in letters]
        if kind == "match":
            if (target := fold(self.text("target"))) not in letters:
                raise self._error("target", f"must be one of {', '.join(letters)}")
            details["target"] = letters.index(target)
        if not kind.endswith("pair"):
            details["agent"] = self._agent() or (self._agent(target) if kind == "match" else "")
        name = self.text("item") or ("" if "item" in self.cells else str(number))
        if not name:
            raise self._error("item", "is empty")
        names = {details.get("agent"), *(self._agent(letter) for letter in letters)}
        shown = " ".join(texts_in(content))
        if flags := mentioned(shown, sorted(str(name) for name in names if name and len(str(name)) > 2)):
            details["flags"] = "|".join(flags)
        author = self.text("participant")
        return Draft(
            name,
            kind,
            content,
            details,
            (author,) if author else (),
            dict(self._key()),
            self.text("feedback"),
            self.line,
        )

    def _side(self, kind: Kind, letter: str) -> Passage:
        if kind == "reply_pair":
            return Passage(response=self.text(f"response_{letter}"))
        return Passage(persona=self.entries(f"persona_{letter}"), turns=self.turns(f"dialogue_{letter}", "agent"))

    def _agent(self, letter: str = "") -> str:
        column = next((name for name in ("agent", "system") if f"{name}{letter}" in self.cells), "")
        name = unicodedata.normalize("NFC", self.text(column + letter)) if column else ""
        if column and not 0 < len(name) <= MAX_NAME:
            raise self._error(f"{column}_{letter}".rstrip("_"), f"must have 1 to {MAX_NAME} characters")
        return name

    def _key(self) -> Iterator[tuple[str, list[str]]]:
        for column in self.cells:
            if column.startswith("expected") and (text := self.text(column)):
                yield column.removeprefix("expected"), [part.strip() for part in text.split("|")]

    def text(self, column: str) -> str:
        self.used.add(fold(column))
        return self._as_text(column, self.cells.get(fold(column)))

    def _has(self, column: str) -> bool:
        value = self.cells.get(fold(column))
        return bool(value if isinstance(value, list) else self._as_text(column, value))

    def _mark(self, column: str) -> bool:
        try:
            return mark(self.text(column))
        except ValueError as error:
            raise self._error(column, str(error)) from None

    def _as_text(self, column: str, value: object) -> str:
        text = "" if value is None or (isinstance(value, float) and math.isnan(value)) else str(value).strip()
        if isinstance(value, list | dict) or not is_storable(text):
            raise self._error(column, "must be plain text")
        return text

    def _parts(self, column: str) -> list[Any]:
        value = self.cells.get(fold(column))
        self.used.add(fold(column))
        if isinstance(value, str) and value.startswith(("['", '["', "[{", "[]")):  # as pandas writes a list to CSV
            try:
                value = ast.literal_eval(value)
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                raise self._error(column, "starts like a list, but is none") from None
        return value if isinstance(value, list) else self.text(column).split("\n")

    def entries(self, column: str) -> list[str]:
        return [text for part in self._parts(column) if (text := self._as_text(column, part))]

    def turns(self, column: str, last: Speaker) -> list[Turn]:
        """Unless every turn says whose it is, the speakers alternate back from `last`."""
        parts = self._parts(column)
        if parts and all(isinstance(part, dict) for part in parts):
            parts = [part for part in parts if part.get("role") not in ("system", "developer")]  # the agent's prompt
            parts = [
                f"{p.get('speaker', p.get('role'))}: {self._as_text(column, p.get('text', p.get('content')))}"
                for p in parts
            ]
            if not all(map(_LABELLED.fullmatch, parts)):
                raise self._error(column, "needs `speaker` (participant or agent) and `text` in each turn")
        texts = [text for part in parts if (text := self._as_text(column, part))]
        if labelled := [match for text in texts if (match := _LABELLED.fullmatch(text))]:
            if len(labelled) < len(texts):
                raise self._error(column, "names the speaker on some lines only. Put each turn on one line")
            return [Turn(speaker=_SPEAKERS[fold(match[1])], text=match[2]) for match in labelled]
        first = SPEAKERS.index(last) + len(texts) - 1
        return [Turn(speaker=SPEAKERS[(first + index) % 2], text=text) for index, text in enumerate(texts)]

    def _error(self, column: str, text: str) -> BadFile:
        return self.file.error(self.line, f"`{column}` {text}.")
