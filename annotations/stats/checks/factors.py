"""A table's columns of factors, made fit for the analysis."""

import pandas as pd

from annotations.stats import FACTOR
from annotations.stats.estimators.factorial import Factorial, factor_columns
from annotations.stats.notices import Notice


def settled(frame: pd.DataFrame, notes: list[Notice]) -> pd.DataFrame:
    """With each agent's levels in all of its rows. A row with levels and no agent is that of `LEVEL.LEVEL`."""
    columns = [name for name in factor_columns(frame) if (frame[name] != "").any()]
    frame = frame.drop(columns=[name for name in factor_columns(frame) if name not in columns])
    if not columns:
        return frame
    is_unnamed = (frame["agent"] == "") & (frame[columns] != "").all(axis=1)
    frame.loc[is_unnamed, "agent"] = list(map(".".join, frame.loc[is_unnamed, columns].to_numpy()))
    for name in columns:
        levels = frame[(frame[name] != "") & (frame["agent"] != "")].groupby("agent")[name]
        if mixed := [str(agent) for agent, count in levels.nunique().items() if count > 1]:
            notes.append({"code": "mixed_levels", "factor": name.removeprefix(FACTOR), "agent": mixed[0]})
            frame = frame.drop(columns=name)
        else:
            frame[name] = frame["agent"].map(levels.first()).fillna("")
    if not (factorial := Factorial.of(frame)).is_crossed:
        notes.append({"code": "not_crossed", "factors": list(factorial.levels)})
    return frame
