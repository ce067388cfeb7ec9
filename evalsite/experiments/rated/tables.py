"""A study's figures, for people."""

from typing import Any

from evalsite.experiments import metrics
from evalsite.experiments.bootstrap import MIN_CLUSTERS, interval_text
from evalsite.experiments.rated.figures import METRICS
from evalsite.experiments.report import Table

Figures = dict[str, Any]


def tables(found: Figures) -> list[Table]:
    agents, scores = found["agents"], found["scores"]
    labels = {"replies": "Replies"} | METRICS
    rows = [[label, *(own[key] for own in agents.values())] for key, label in labels.items()]
    rows += [[_name(each), *(each["agents"][name]["mean"] for name in agents)] for each in scores]
    return [Table("Automatic metrics, and mean scores.", ["", *agents], rows), *map(_correlations, scores)]


def _correlations(scale: Figures) -> Table:
    found = scale["correlations"]
    rows = [[METRICS[key], own["n"], own["rho"], interval_text(own["ci"])] for key, own in found.items()]
    title = f"Correlation with {_name(scale)}. Participants: {scale['participants']:,}."
    return Table(title, ["Metric", "Items", "Spearman's rho", "95% interval"], rows)


def _name(scale: Figures) -> str:
    raters = scale["raters"] + ("" if scale["raters"] == "participants" else f" in {scale['study']}")
    return f"{scale['question']} ({raters}, each {scale['level']})"


def notes(found: Figures) -> list[str]:
    agents, scores = found["agents"], found["scores"]
    left_out = ", ".join(f"{what} ({count:,})" for what, count in found["left_out"].items() if count)
    lines = [f"Left out: {left_out}."] if left_out else []
    if unjudged := [name for name, own in agents.items() if not own["judgments"]]:
        reason = "an agent has none of its own, or a blind study hides them"
        lines.append(f"No reply of {', '.join(unjudged)} was judged against facts: {reason}.")
    if len({own["replies"] for own in agents.values()}) > 1:
        lines.append("The agents made different numbers of replies, and more replies lower an agent's Dist-1 and 2.")
    if not scores:
        lines.append("No reply or conversation has a score yet, so there is no correlation.")
    if any(each["participants"] < MIN_CLUSTERS for each in scores):
        lines.append(f"An interval needs the chats of {MIN_CLUSTERS} participants.")
    return lines + metrics.notes_on_empty(agents)
