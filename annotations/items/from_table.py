"""Items from a researcher's table. Its columns say what kind they are; docs/rating.md lists them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from agents.dialogue import SPEAKERS, Speaker
from agents.text import is_storable
from annotations.items.drafts import Content, Draft, Kind, Passage, Turn
from annotations.questions.choice import SIDES
from annotations.tables import MAX_ROWS, BadFile, UserFile, fold

MAX_NAME = 150
_NEEDS: dict[Kind, tuple[str, ...]] = {
    "reply_pair": ("response_a", "response_b"),
    "match": ("dialogue", "dialogue_a", "dialogue_b", "target"),
    "conversation_pair": ("dialogue_a", "dialogue_b"),
    "fact": ("utterance", "fact"),
    "reply": ("response",),
    "conversation": ("dialogue",),
}
_CARRIED = (
    "participant",
    "conversation",
    "session",
    "turn",
    "scenario",
    "persona_id",
    "agent_version",
    "pilot",
    "excluded",
)
_SPEAKERS: dict[str, Speaker] = {
    **dict.fromkeys(("participant", "user", "human", "u", "ユーザー", "ユーザ", "参加者"), "participant"),
    **dict.fromkeys(("agent", "system", "assistant", "bot", "s", "システム", "エージェント"), "agent"),
}
_LABELLED = re.compile(rf"({'|'.join(_SPEAKERS)})\s*[:：]\s*(.+)", re.IGNORECASE | re.DOTALL)


def _kind_of(header: set[str]) -> Kind | None:
    return next((kind for kind, needs in _NEEDS.items() if set(map(fold, needs)) <= header), None)


def read_items(file: UserFile, wanted: Kind | None = None) -> list[Draft]:
    """All of the file, or an error. Asking for pairs from a table of replies pairs those with the same context."""
    # A title may well be the one word "Dialogue".
    rows = file.table(lambda header: len(header - {""}) > 1 and _kind_of(header) is not None)
    if not rows:
        lacks = "no header with `item` and `response`, or those of another kind," if rows is None else "no item"
        raise file.error(None, f"there is {lacks} in it.")
    kind = _kind_of(set(rows[0][1]))
    assert kind
    if wanted not in (None, kind) and (kind, wanted) != ("reply", "reply_pair"):
        raise file.error(None, f"by its columns, its items are of the kind `{kind}`, not `{wanted}`.")
    drafts = [_Row(file, line, cells).draft(kind, number) for number, (line, cells) in enumerate(rows, start=1)]
    lines: dict[tuple[str, str], int] = {}
    for draft in drafts:
        if (first := lines.setdefault((draft.name, draft.stratum), draft.line)) != draft.line:
            raise file.error(draft.line, f"the item `{draft.name}` is also at {first}. Remove or rename one.")
    _check_spellings(file, drafts)
    return _paired(file, drafts) if wanted and wanted != kind else drafts


def _check_spellings(file: UserFile, drafts: list[Draft]) -> None:
    spellings: dict[str, str] = {}
    for draft in drafts:
        if (usual := spellings.setdefault(fold(draft.stratum), draft.stratum)) != draft.stratum:
            raise file.error(draft.line, f"is the agent `{draft.stratum}` the same as `{usual}`? Spell it one way.")


def _paired(file: UserFile, replies: list[Draft]) -> list[Draft]:
    groups = defaultdict(list)
    for reply in replies:
        groups[json.dumps([reply.content["turns"], reply.content["persona"]])].append(reply)
    if sum(len(group) * (len(group) - 1) // 2 for group in groups.values()) > MAX_ROWS:
        raise file.error(None, f"its replies make more than {MAX_ROWS:,} pairs. Cut it down.")
    pairs = [
        Draft(
            a.name if a.name == b.name else f"{a.name}|{b.name}",
            "reply_pair",
            Content(
                persona=a.content["persona"],
                turns=a.content["turns"],
                sides=[Passage(response=each.content["response"]) for each in (a, b)],
            ),
            {key: value for key, value in a.details.items() if b.details.get(key) == value}
            | {"agents": [a.stratum, b.stratum]},
            (*a.authors, *b.authors),
        )
        for group in groups.values()
        for a, b in combinations(group, 2)
        if a.stratum != b.stratum
    ]
    if not pairs:
        raise file.error(None, "no two replies by different agents have the same context, so there are no pairs.")
    return pairs


@dataclass(frozen=True)
class _Row:
    file: UserFile
    line: int
    cells: dict[str, Any]

    def draft(self, kind: Kind, number: int) -> Draft:
        for column in _NEEDS[kind]:
            if self.cells.get(fold(column)) in (None, "", []):
                raise self._error(column, "is empty")
        letters = [
            letter for letter in SIDES if self.cells.get(f"response{letter}") or self.cells.get(f"dialogue{letter}")
        ]
        letters = letters if kind == "match" else letters[:2] if kind.endswith("pair") else []
        details: dict[str, object] = {column: text for column in _CARRIED if (text := self.text(column))}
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
        name = self.text(column + letter) if column else ""
        if column and not 0 < len(name) <= MAX_NAME:
            raise self._error(f"{column}_{letter}".rstrip("_"), f"must have 1 to {MAX_NAME} characters")
        return name

    def _key(self) -> Iterator[tuple[str, list[str]]]:
        for column in self.cells:
            if column.startswith("expected") and (text := self.text(column)):
                yield column.removeprefix("expected"), [part.strip() for part in text.split("|")]

    def text(self, column: str) -> str:
        return self._as_text(column, self.cells.get(fold(column)))

    def _as_text(self, column: str, value: object) -> str:
        text = "" if value is None else str(value).strip()
        if isinstance(value, list | dict) or not is_storable(text):
            raise self._error(column, "must be plain text")
        return text

    def _parts(self, column: str) -> list[Any]:
        value = self.cells.get(fold(column))
        return value if isinstance(value, list) else self.text(column).split("\n")

    def entries(self, column: str) -> list[str]:
        return [text for part in self._parts(column) if (text := self._as_text(column, part))]

    def turns(self, column: str, last: Speaker) -> list[Turn]:
        """Unless every turn says whose it is, the speakers alternate back from `last`."""
        parts = self._parts(column)
        if parts and all(isinstance(part, dict) for part in parts):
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
