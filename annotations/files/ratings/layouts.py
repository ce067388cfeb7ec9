"""Where a table has each answer, and what says whose it is and what it is about."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from agents.lib.text import fold_name
from annotations.files.columns import Naming
from annotations.files.frames import SHAPES, Reader, Shape
from annotations.files.ratings.answers import Answers, Holds
from annotations.files.ratings.tools import Export
from annotations.files.tables import Row
from annotations.stats import FACTOR

# A wide table has a column for each of one of these.
ACROSS = {"raters": "rater", "questions": "question", "agents": "agent", "items": "item"}
_PLACEHOLDER = re.compile(r"\{(rater|question|agent|item|session)\}")


@dataclass
class Layout:
    export: Export
    naming: Naming
    kind: str
    wide: dict[str, dict[str, str]] = field(default_factory=dict)  # by column of answers: what its name says
    holds: Holds | None = None
    more: Mapping[str, Reader] = field(default_factory=dict)  # columns that are read beyond those of its kind

    @cached_property
    def shape(self) -> Shape:
        shape = SHAPES[self.kind].with_factors(self.naming.table.columns.values())
        return replace(shape, columns={**shape.columns, **self.more})

    def says(self, ours: str) -> bool:
        """Also if the user has said that there is no such column. Levels of factors say who the agent is."""
        if ours == "agent" and any(name.startswith(FACTOR) for name in self.naming.taken):
            return True
        return ours in self.naming.taken or any(ours in about for about in self.wide.values())

    def missing(self) -> list[str]:
        return [ours for ours in ("agent", "item", "rater") if ours in self.shape.needs and not self.says(ours)]

    def left(self) -> list[str]:
        return [name for name in self.naming.left() if name not in self.wide and name not in self.export.own]

    def title(self, column: str) -> str:
        return re.sub(r"(?i)^Answer\.", "", self.naming.table.columns[column])

    def spread(self, ours: str, columns: list[str]) -> None:
        self.wide = {column: {ours: self.title(column)} for column in columns}

    def spread_as_given(self, given: Mapping[str, str]) -> None:
        keys = wide_keys(given)
        if len(keys) > 1:
            cure = "If their names say both, write a pattern, such as `score={agent}_{question}`."
            raise self.naming.error(f"give only one of `{'` and `'.join(keys)}`. {cure}")
        for key in keys:
            if _PLACEHOLDER.search(given[key]):
                self._spread_by_template(given[key])
            else:
                self.spread(ACROSS[key], self._select(given[key]))

    def _select(self, text: str) -> list[str]:
        """Of a list such as `q1,q4..q9,fluency_*`, in which a name may itself have commas."""
        columns, parts = self.naming.table.columns, text.split(",")
        found: list[str] = []
        while parts:
            size = next((n for n in range(len(parts), 1, -1) if self._find(",".join(parts[:n]))), 1)
            name, parts = ",".join(parts[:size]), parts[size:]
            found += self._find(name) or [self.naming.column(name)]
        return [name for name in columns if name in found]

    def _find(self, name: str) -> list[str]:
        columns, folded = list(self.naming.table.columns), fold_name(name)
        if folded in columns:
            return [folded]
        for dots in re.finditer(r"(?=\.\.)", folded):
            first, last = folded[: dots.start()], folded[dots.start() + 2 :]
            if first in columns and last in columns:
                return columns[columns.index(first) : columns.index(last) + 1]
        pattern = re.sub(r"[\[?]", r"[\g<0>]", folded)
        return [column for column in self.left() if fnmatchcase(column, pattern)] if "*" in folded else []

    def _spread_by_template(self, template: str) -> None:
        """Such as `{agent}_{question}`, which is tried on a column's name and then on its question's wording."""
        parts = _PLACEHOLDER.split(template)
        if len(set(parts[1::2])) < len(parts[1::2]):
            raise self.naming.error(f"the pattern `{template}` has a name twice.")
        literal = [re.escape(part).replace(r"\*", ".*") for part in parts]
        pattern = "".join(f"(?P<{part}>.+?)" if n % 2 else literal[n] for n, part in enumerate(parts))
        for column in self.left():
            names = (self.title(column), self.naming.table.columns[column], self.export.titles.get(column, ""))
            if match := next(filter(None, (re.fullmatch(pattern, name, re.IGNORECASE) for name in names)), None):
                self.wide[column] = match.groupdict()
        if not self.wide:
            raise self.naming.error(f"no column's name is like `{template}`. {self.naming.seen()}")

    def rows(self, answers: Answers, given: Counter[str]) -> Iterator[Row]:
        """One for each answer, under our names. `given` counts the answers as they are written."""
        taken = {fold_name(ours): column for ours, column in self.naming.taken.items() if column}
        answer = self.shape.answer
        numbered = [ours for ours in ("item", "rater") if self.naming.taken.get(ours) == ""]
        one_question = {} if self.wide or self.naming.has("question") else {"question": self._only_question()}
        for line, cells in self.naming.table.rows():
            row = {ours: cells[column] for ours, column in taken.items() if column in cells} | one_question
            row.update(dict.fromkeys(numbered, line))
            for each in self._each_answer(row, cells) if self.wide else (row,):
                text = "" if each.get(answer) is None else str(each[answer])
                if answer == "choice":
                    each[answer] = self._side(answers, line, text, (each.get("agenta"), each.get("agentb")))
                given[text if answer != "choice" or answers.is_code(text) else each[answer]] += 1
                yield line, each

    def _side(self, answers: Answers, line: int, cell: str, agents: tuple[Any, Any]) -> str:
        taken = self.naming.taken
        is_numbered = taken["agent_a"].endswith("1") and taken["agent_b"].endswith("2")
        is_ours = (taken["agent_a"], taken.get("choice")) == ("agenta", "choice")
        holds = self.holds or ("letters" if is_ours else None)
        try:
            return answers.side(cell, agents, is_numbered=is_numbered, holds=holds)
        except ValueError as error:
            names = shlex.quote(f"winner={self.naming.written('choice')}")
            cure = f"If choices are names, give `--columns {names}`. If they are sides, list them, as in `--scale A,B`."
            raise self.naming.error(f"{error}. {cure}", line) from None

    def _each_answer(self, row: dict[str, Any], cells: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """An empty cell is a missing answer only where everybody was asked everything."""
        answer = self.shape.answer
        is_dense = not self.export.is_survey and all(about.keys() == {"question"} for about in self.wide.values())
        for column in self.wide if is_dense else [name for name in cells if name in self.wide]:
            if is_dense or cells[column] not in (None, ""):
                yield {"question": answer} | row | self.wide[column] | {answer: cells.get(column)}

    def _only_question(self) -> str:
        column = self.naming.taken.get(self.shape.answer)
        return self.title(column) if column else self.shape.answer


def wide_keys(given: Mapping[str, str]) -> list[str]:
    """Those that name several columns of answers."""
    return [key for key, column in given.items() if key in ACROSS or _PLACEHOLDER.search(column)]
