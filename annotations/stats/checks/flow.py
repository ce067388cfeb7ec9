"""What became of the participants of each arm."""

import numpy as np
import pandas as pd
from scipy import stats

from annotations.stats.checks.attrition import ARM_SIZE
from annotations.stats.design import Design
from annotations.stats.records import Arm, Flow
from annotations.stats.sessions import session_numbers

FATES = ("finished", "active", "dropped", "excluded", "never_began")


def from_records(participants: pd.DataFrame, sessions: pd.DataFrame) -> pd.DataFrame:
    """Each participant's `arm` (their agent, or their order of agents) and `fate`."""
    people = participants.set_index("participant")
    fates = people["fate"] if people["fate"].isin(FATES).all() else _fates_by_status(people, sessions)
    return pd.DataFrame({"arm": people["agents"].str.replace("|", " → "), "fate": fates})


def _fates_by_status(people: pd.DataFrame, sessions: pd.DataFrame) -> pd.Series:
    """For the exports of an earlier release, which have no `fate`."""
    missed = sessions.sort_values("session").groupby("participant")["missed"].last()
    screened = people["exclusion"] == "screened out"
    cases = {
        "excluded": people["excluded"] & ~screened,
        "never_began": screened | (people["began_at"] == "") & (people["status"] != "finished"),
        "dropped": missed.reindex(people.index, fill_value=False)
        | people["status"].isin(["expired", "withdrawn", "erased"]),
        "finished": people["status"] == "finished",
    }
    return pd.Series(np.select(list(cases.values()), list(cases), "active"), people.index)


def from_ratings(ratings: pd.DataFrame) -> pd.DataFrame:
    """With no other record, someone who has no rating in the last session has dropped out."""
    own = ratings[(ratings["participant"] == ratings["rater"]) & (ratings["session"] != "")]
    if own.empty and not ratings.empty and not Design.of(ratings).is_crossed:
        own = ratings[ratings["session"] != ""]
    numbers = session_numbers(own["session"].unique()) or {}
    people = own.assign(time=own["session"].map(numbers)).groupby("rater")
    if len(numbers) < 2 or (people["time"].nunique() < 2).all():
        return pd.DataFrame({"arm": [], "fate": []})
    arms = people["agent"].agg(lambda agents: " + ".join(sorted(set(agents) - {""})))
    if arms.str.contains(" + ", regex=False).any():  # within subjects, someone who left early may have met fewer
        arms[:] = ""
    latest = people["time"].max()
    # Where a whole arm has nothing in the last session, it was not asked.
    is_arm = (arms != "") & (arms.map(arms.value_counts()) >= ARM_SIZE)
    last = latest.groupby(arms).transform("max").where(is_arm, latest.max())
    cases = [people["excluded"].all(), latest < last]
    return pd.DataFrame({"arm": arms, "fate": np.select(cases, ["excluded", "dropped"], "finished")})


def flow(people: pd.DataFrame) -> Flow | None:
    if people.empty:
        return None
    counts = pd.crosstab(people["arm"], people["fate"]).reindex(columns=list(FATES), fill_value=0)
    arms = {
        str(arm): Arm(int(row.sum()), int(row.sum() - row["never_began"]), **{fate: int(row[fate]) for fate in FATES})
        for arm, row in counts.iterrows()
    }
    compared = Flow(arms, None).compared().values()
    # Sorted, so that the draws do not depend on the arms' names.
    table = np.array(sorted([arm.dropped, arm.began - arm.dropped] for arm in compared if arm.began))
    is_testable = len(table) > 1 and table.sum(axis=0).all()
    method = stats.MonteCarloMethod(rng=np.random.default_rng(0)) if len(table) > 2 else None
    return Flow(arms, float(stats.fisher_exact(table, method=method).pvalue) if is_testable else None)
