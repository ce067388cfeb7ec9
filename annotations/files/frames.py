"""Tables of results as data frames, the same whether they come from the database or from a file."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Any, Self

import numpy as np
import pandas as pd

from agents.lib.text import fold_name
from annotations.files import cells
from annotations.files.tables import Row, mark
from annotations.stats import FACTOR, STYLE

Reader = Callable[[str], Any]
Fail = Callable[[int, str], Exception]
Coded = tuple[Mapping[Any, int], "array[int]"]  # a number for each distinct cell of a column, and each row's


@dataclass(frozen=True)
class Shape:
    """A frame has all of `columns`, and is indexed by line. Text that is not given is empty, and a number NaN."""

    columns: Mapping[str, Reader]
    needs: tuple[str, ...]
    filled: tuple[str, ...] = ()  # in every row
    answer: str = ""

    def with_factors(self, header: Iterable[str]) -> Self:
        """With each `factor_NAME` among a table's columns, if its rows are answers about one agent."""
        if "agent" not in self.needs or "rater" not in self.columns:
            return self
        found = (re.fullmatch(r"factor[_ ]+(.+)", cells.label(name), re.IGNORECASE) for name in header)
        return replace(self, columns={**self.columns, **{FACTOR + each[1]: cells.agent for each in found if each}})


_MARKS: dict[str, Reader] = {"pilot": mark, "excluded": mark}
_PLACE = ("participant", "conversation", "session", "scenario", "pool", "turn", "step", "answered_at")
_ANSWER: dict[str, Reader] = {
    **{"rater": cells.label, "item": cells.label, "question": cells.name, "agent": cells.agent},
    **dict.fromkeys((*_PLACE, "agent_version", "persona_id", "flags"), cells.optional),
    **_MARKS,
}
_REPLY: dict[str, Reader] = {"agent": cells.agent, "role": cells.name, **_MARKS}
KEY = ("rater", "item", "question", "agent", "agent_a", "agent_b", "baseline", "pilot", "excluded", *_PLACE)

SHAPES = {
    "ratings": Shape(
        _ANSWER
        | {"score": cells.number, "text": cells.text, "order": cells.position, "baseline": mark}
        | {"stratum": cells.optional},
        needs=("item", "agent", "rater", "question", "score"),
        filled=("item", "rater", "question"),
        answer="score",
    ),
    "identifications": Shape(
        _ANSWER
        | dict.fromkeys(("target_position", "chosen_position", "lineup"), cells.position)
        | {"confidence": cells.number, "decoys": cells.name},
        needs=("participant", "agent", "decoys", "target_position", "chosen_position"),
        filled=("rater", "target_position", "lineup"),
    ),
    "comparisons": Shape(
        _ANSWER
        | {"agent_a": cells.agent, "agent_b": cells.agent, "choice": cells.side, "shown_first": cells.side}
        | {"reason": cells.text}
        | {f"{name}_{side}": cells.amount for name in STYLE for side in "ab"}
        | dict.fromkeys(("participant_a", "participant_b", "conversation_a", "conversation_b"), cells.optional),
        needs=("rater", "item", "question", "agent_a", "agent_b", "choice"),
        filled=("rater", "item", "question"),
        answer="choice",
    ),
    "participants": Shape(
        {
            "participant": cells.label,
            "status": cells.name,
            "began_at": cells.optional,
            "agents": cells.name,
            "simulated": mark,
            "refill": mark,
            "fate": cells.name,
            "stratum": cells.name,
            "exclusion": cells.text,
            **_MARKS,
        },
        ("participant", "status", "began_at"),
    ),
    "sessions": Shape(
        {"participant": cells.label, "session": cells.number, "agents": cells.name, **_MARKS}
        | {"started_at": cells.optional, "finished_at": cells.optional, "missed": mark, "wait_skipped": mark},
        ("participant", "session", "agents", "missed"),
    ),
    "replies": Shape(
        _REPLY
        | {"status": cells.name, "served_model": cells.name, "prompt_cut": mark}
        | dict.fromkeys(("delay", "ready_after", "overrun"), cells.number)
        | dict.fromkeys(("participant", "agent_version", "finish_reason", "flags"), cells.optional)
        | dict.fromkeys(("sent", "refused"), cells.json_object),
        ("agent", "role", "status", "ready_after"),
    ),
    "messages": Shape(_REPLY | {"speaker": cells.name, "text": cells.text}, ("agent", "role", "speaker", "text")),
}


def chance(cell: str) -> float:
    value = cells.number(cell)
    if value <= 0 or value > 1:
        raise ValueError("must be above 0 and at most 1")
    return value


# What a table that holds a judge's answers may also say of each item.
OF_JUDGED: dict[str, Reader] = {"chance": chance, "length": cells.amount}
_DRAWN = OF_JUDGED | {"draw": cells.number, "chance": cells.number}  # a small stratum may have had no chance
_JUDGE: dict[str, Reader] = {"judge": cells.label}
_SPAN: dict[str, Reader] = {
    **{name: _ANSWER[name] for name in ("rater", "pool", "item", "agent", "question", *_MARKS)},
    **dict.fromkeys(("start", "end", "position", "length"), cells.amount),
    "label": cells.name,
}
_SPAN_NEEDS = ("rater", "item", "question", "label", "start", "end", "position", "length")

# The exports of an earlier release lack these.
OF_ITEMS = {
    **{
        f"model_{kind}": replace(SHAPES[kind], columns={**SHAPES[kind].columns, **_DRAWN, **_JUDGE})
        for kind in ("ratings", "comparisons")
    },
    "sample": Shape({**SHAPES["comparisons"].columns, **_DRAWN, "markable": cells.amount}, ("item", "draw", "chance")),
    "spans": Shape(_SPAN, _SPAN_NEEDS),
    "model_spans": Shape(_SPAN | _JUDGE | {"shown_first": cells.side}, _SPAN_NEEDS),
    "judges": Shape(
        _JUDGE | {"judge_version": cells.number, "model": cells.name, "instructions": cells.text, **_MARKS},
        ("judge", "judge_version", "model", "instructions"),
    ),
}
SHAPES |= OF_ITEMS


def to_frame(shape: Shape, rows: Iterable[Row], fail: Fail) -> pd.DataFrame:
    """Each distinct cell is read and held once, so a million rows stay small."""
    lines = array("q")
    found: dict[str, tuple[dict[str, int], array[int]]] = {}
    wanted = set(map(fold_name, shape.columns))
    for line, row in rows:
        for name in row.keys() & wanted - found.keys():
            found[name] = {"": 0}, array("q", [0]) * len(lines)
        for name, (distinct, index) in found.items():
            cell = row.get(name)
            index.append(0 if cell is None else distinct.setdefault(str(cell), len(distinct)))
        lines.append(line)
    return _frame(shape, found, lines, fail)


def cells_to_frame(shape: Shape, header: Sequence[str], chunks: Iterable[Sequence[Sequence[Any]]]) -> pd.DataFrame:
    """As `to_frame`, for chunks of rows that come by columns, which is several times as quick."""
    coded: list[Coded] = [(defaultdict(count().__next__), array("q")) for _name in header]
    for chunk in chunks:
        for (distinct, index), column in zip(coded, chunk, strict=True):
            index.fromlist(list(map(distinct.__getitem__, column)))
    size = len(coded[0][1])
    found = dict(zip(map(fold_name, header), coded, strict=True)) if size else {}
    return _frame(shape, found, array("q", range(size)), ValueError)


def _frame(shape: Shape, found: Mapping[str, Coded], lines: "array[int]", fail: Fail) -> pd.DataFrame:
    columns = {}
    for column, read in shape.columns.items():
        distinct, index = found.get(fold_name(column)) or ({"": 0}, array("q", [0]) * len(lines))
        values = []
        for given, code in distinct.items():
            cell = "" if given is None else str(given)
            try:
                values.append(read(cell))
            except ValueError as error:
                raise fail(lines[index.index(code)], f"`{column}` ({cell[:40]!r}) {error}.") from None
        kind = object if isinstance(empty := read(""), str) else type(empty)
        columns[column] = pd.Series(np.array(values, kind)[np.asarray(index)], np.asarray(lines), kind)
    frame = _with_lineups(pd.DataFrame(columns), fail)
    for column in shape.filled:
        if (is_empty := frame[column].isna() | (frame[column] == "")).any():
            raise fail(int(frame.index[is_empty][0]), f"`{column}` is empty. Fill it in every row.")
    return frame


def _with_lineups(frame: pd.DataFrame, fail: Fail) -> pd.DataFrame:
    """A table of identifications need not say who chose, nor from how many."""
    if "decoys" not in frame:
        return frame
    frame = frame.assign(
        rater=frame["rater"].where(frame["rater"] != "", frame["participant"]),
        item=frame["item"].where(frame["item"] != "", frame.index.astype(str)),
        lineup=frame["lineup"].fillna(frame["decoys"].map(lambda names: names.count("|") + 2.0)),
    )
    if (beyond := frame[["target_position", "chosen_position"]].max(axis=1) > frame["lineup"]).any():
        raise fail(int(frame.index[beyond][0]), "a position is beyond the line-up. List all `decoys`, joined with `|`.")
    return frame


def no_rows() -> dict[str, pd.DataFrame]:
    return dict(_no_rows())


@cache
def _no_rows() -> dict[str, pd.DataFrame]:
    return {name: to_frame(shape, [], ValueError) for name, shape in SHAPES.items()}
