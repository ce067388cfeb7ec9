"""A researcher's own table in which some raters are model judges."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from agents.lib.schema import unknown
from annotations.files.tables import UserFile

_ITEM = ("question", "pool", "item", "agent", "agent_a", "agent_b", "conversation", "turn")


def whose(file: UserFile, kind: str, frame: pd.DataFrame, judges: Sequence[str]) -> "pd.Series[bool]":
    """Whether each row is a judge's."""
    if judges and kind == "identifications":
        raise file.error(None, "--judge is for a table of ratings or of comparisons, and this one has line-ups.")
    raters = frame["rater"].value_counts().index  # a judge has the most rows
    for judge in judges:
        if judge not in raters:
            raise file.error(None, f"--judge: {unknown('rater', judge, list(raters[:20]))}")
    return frame["rater"].isin(judges)


def tables(file: UserFile, kind: str, people: pd.DataFrame, answers: pd.DataFrame) -> dict[str, pd.DataFrame]:
    _check_chances(file, people, answers)
    return {kind: people, f"model_{kind}": answers.assign(judge=answers["rater"], draw=np.nan)}


def _check_chances(file: UserFile, people: pd.DataFrame, answers: pd.DataFrame) -> None:
    """An item's chance may stand in any of its rows, but a rated item cannot be weighed without one."""
    rows = pd.concat([people, answers], ignore_index=True)
    chances = rows.groupby([name for name in _ITEM if name in rows])["chance"]
    counts = chances.transform("nunique")[: len(people)]
    if rows["chance"].notna().any() and (counts != 1).any():
        item = people["item"].iloc[int(np.argmax(counts != 1))]
        cure = "Give one for every item that people rated, or leave the column out."
        raise file.error(None, f"the item `{item}` has no `chance`, or more than one. {cure}")
