"""A researcher's table of ratings, comparisons or identifications."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import pandas as pd

from agents.lib.text import fold_name
from annotations.files import cells, find_table, judged
from annotations.files.columns import listed
from annotations.files.frames import KEY, OF_JUDGED, SHAPES, Shape, to_frame
from annotations.files.headers import Wanted
from annotations.files.ratings import guessing, names, slips, tools
from annotations.files.ratings.answers import Answers
from annotations.files.ratings.contents import HARMLESS
from annotations.files.ratings.layouts import ACROSS, Layout
from annotations.files.tables import Row, UserFile
from annotations.stats import FACTOR
from annotations.stats.notices import Notice

MAX_ROWS = 1_000_000
LINES_SHOWN = 5


@dataclass(frozen=True)
class Told:
    """What a user says of their table: `analyze`'s --columns, its --scale and --missing, and its --judge."""

    columns: Mapping[str, str] = field(default_factory=dict)
    answers: Answers = field(default_factory=Answers)
    judges: Sequence[str] = ()  # the raters who are models


def read_exported(file: UserFile, kind: str) -> pd.DataFrame:
    shape = SHAPES[kind]
    needs = set(map(fold_name, shape.needs))
    table = find_table(file, Wanted(set(map(fold_name, shape.columns)), needs.issubset))
    if missing := [name for name in shape.needs if fold_name(name) not in table.columns]:
        raise file.error(None, f"it has no column `{'`, `'.join(missing)}`. Export again.")
    return to_frame(shape.with_factors(table.columns.values()), _within_limit(file, table.rows()), file.error)


def read_results(file: UserFile, warnings: list[Notice], told: Told | None = None) -> dict[str, pd.DataFrame]:
    """Its rows, by the name of their kind. What was taken for what, and what is doubtful, goes into `warnings`."""
    told = told or Told()
    export = tools.recognize(find_table(file, names.wanted(told.columns)))
    layout = guessing.find_layout(export, told.columns, told.answers, OF_JUDGED if told.judges else {})
    given = Counter[str]()
    shape = _with_readers(layout.shape, told.answers, given)
    frame = to_frame(shape, _within_limit(file, layout.rows(told.answers, given)), file.error)
    if frame.empty:
        raise file.error(None, "there is no row under its header.")
    slips.check_spellings(file, frame)
    is_judge = judged.whose(file, layout.kind, frame, list(map(cells.label, told.judges)))
    if shape.answer == "score" and told.answers.missing is None:
        slips.check_codes(file, frame[~is_judge])
        for _judge, own in frame[is_judge].groupby("rater"):  # each may have a scale of its own
            slips.check_codes(file, own)
    warnings += _about_columns(layout)
    warnings += slips.doubtful_spellings(frame)
    if coded := sum(count for cell, count in given.items() if told.answers.is_code(cell)):
        warnings.append({"code": "missing_codes", "count": coded})
    people = _without_repeats(layout, frame[~is_judge], warnings)
    if not told.judges:
        return {layout.kind: people}
    answers = _without_repeats(layout, frame[is_judge], warnings, "shown_first")
    return judged.tables(file, layout.kind, people, answers)


def _with_readers(shape: Shape, answers: Answers, given: Counter[str]) -> Shape:
    if not shape.answer:
        return shape
    read = answers.score if shape.answer == "score" else answers.choice
    return replace(shape, columns={**shape.columns, shape.answer: lambda cell: read(cell, given)})


def _within_limit(file: UserFile, rows: Iterator[Row]) -> Iterator[Row]:
    yield from islice(rows, MAX_ROWS)
    if next(rows, None):
        raise file.error(None, f"it has more than {MAX_ROWS:,} rows of answers. Analyze one question at a time.")


def _unused(layout: Layout) -> list[str]:
    return [layout.naming.table.columns[name] for name in layout.left() if name not in HARMLESS]


def _about_columns(layout: Layout) -> Iterator[Notice]:
    taken = layout.naming.guesses()
    for key, ours in ACROSS.items():
        if said := list(dict.fromkeys(about[ours] for about in layout.wide.values() if ours in about)):
            taken.append(f"{key}={listed(said)}")
    taken += [f"{ours}=(row)" for ours in ("item", "rater") if layout.naming.taken.get(ours) == ""]
    if taken:
        yield {"code": "columns_taken", "columns": taken}
    if unused := _unused(layout):
        yield {"code": "unused_columns", "columns": sorted(name.lower() for name in unused)[:100]}


def _without_repeats(layout: Layout, frame: pd.DataFrame, warnings: list[Notice], *apart: str) -> pd.DataFrame:
    """Someone's last answer about an item stands, as it does in a study, unless they differ in a column `apart`."""
    answer = layout.shape.answer
    if not answer:  # Trials need have no id, so two that look the same may both be real.
        if count := int(frame.drop(columns="item").duplicated().sum()):
            warnings.append({"code": "identical_rows", "count": count})
        return frame
    lines, frame = frame.index, frame.reset_index(drop=True)  # a wide table has several answers on a line
    key = [column for column in frame.columns if column in (*KEY, *apart) or column.startswith(FACTOR)]
    answered_last = frame.sort_values(answer, key=lambda answers: answers.notna() & (answers != ""), kind="stable")
    repeated = answered_last.index[answered_last.duplicated(key, keep="last")].sort_values()
    if len(repeated):
        _check_one_question(layout, len(repeated) / len(frame), int(lines[repeated[0]]))
        changed = len(repeated) - int(frame.duplicated([*key, answer]).sum())
        shown = lines[repeated].unique()[:LINES_SHOWN].tolist()
        warnings.append({"code": "repeated_rows", "count": len(repeated), "changed": changed, "lines": shown})
    return frame.drop(repeated)


def _check_one_question(layout: Layout, repeated: float, line: int) -> None:
    """Many repeats in a table that names no question are more likely answers to several."""
    if repeated > 0.2 and not layout.says("question") and (unused := _unused(layout)):
        raise layout.naming.table.file.error(
            line,
            f"this answer is given more than once, as in {repeated:.0%} of the rows. If one of the columns "
            f"{listed(unused)} names the question, say so, as in `--columns {shlex.quote(f'question={unused[0]}')}`. "
            "If there is one question, give `--columns question=`, and the last answer counts.",
        )
