"""Whether something other than its words could set an agent apart."""

import pandas as pd

from annotations.stats import OWN_ROLES
from annotations.stats.records import Replies


def reply_figures(replies: pd.DataFrame, messages: pd.DataFrame) -> dict[str, Replies]:
    """By agent. Line-ups are left out, where decoys reply too."""
    said = messages[(messages["speaker"] == "agent") & messages["role"].isin(OWN_ROLES)]
    lengths = said["text"].map(len).groupby(said["agent"]).mean()
    found = {}
    for agent, asked in replies[replies["role"].isin(OWN_ROLES)].groupby("agent"):
        done = asked[asked["status"] == "done"]
        seconds = done["ready_after"].dropna()
        found[str(agent)] = Replies(
            n=len(done),
            failed=int((asked["status"] == "failed").sum()),
            median_seconds=float(seconds.median()) if len(seconds) else None,
            p95_seconds=float(seconds.quantile(0.95)) if len(seconds) else None,
            overruns=int(((done["overrun"] > 0) & (done["role"] == "partner")).sum()),  # sides appear together
            characters=float(lengths[agent]) if agent in lengths else None,
            flagged=int((done["flags"] != "").sum()),
        )
    return found
