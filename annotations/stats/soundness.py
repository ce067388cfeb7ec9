"""What could make a result misleading. A warning is a `code` and its particulars; whoever shows it words it."""

from collections.abc import Iterator, Mapping

import pandas as pd

from annotations.stats import attrition
from annotations.stats.design import SCENARIOS, Design, has_doubtful_ids
from annotations.stats.inference import LEVEL, Figures
from annotations.stats.scores import session_numbers

ANSWERS = ("ratings", "identifications", "comparisons")
THESE_SCENARIOS = "these_scenarios"  # a narrower claim, so it is no fault if it finds more
VISIBLE_OVERRUNS = 0.1  # the gap between two agents' shares of late replies


def other_samples(rows: pd.DataFrame, people: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """The other reasonable choices of rows, where they make a difference."""
    counted, unfinished = ~rows["excluded"], people.index[people["fate"] != "finished"]
    samples = {
        "with_excluded": counted | rows["excluded"],
        "finishers_only": counted & ~rows["rater"].isin(unfinished),
        "without_flagged": counted & (rows["flags"] == ""),
    }
    yield from ((name, rows[kept]) for name, kept in samples.items() if kept.any() and not kept.equals(counted))
    if (rows["scenario"] != "").any() and SCENARIOS in Design.of(rows[counted]).factors:
        yield THESE_SCENARIOS, rows[counted].assign(scenario="")


def warnings(found: Figures, tables: Mapping[str, pd.DataFrame]) -> Iterator[Figures]:
    yield from _about_people(found["flow"]["arms"] if found["flow"] else {})
    yield from _about_replies(found["replies"])
    if has_doubtful_ids(tables["ratings"]):
        yield {"code": "doubtful_ids"}
    sessions = {label for figures in found["questions"].values() for label in figures["sessions"]}
    if len(sessions) > 1 and not session_numbers(sessions):
        yield {"code": "unnumbered_sessions"}
    answers = pd.concat([tables[name][["agent", "agent_version", "excluded"]] for name in ANSWERS[:2]])
    known = answers[~answers["excluded"] & (answers["agent_version"] != "")]
    for agent, versions in known.groupby("agent")["agent_version"].unique().items():
        if len(versions) > 1:
            yield {"code": "pooled_versions", "agent": agent, "versions": sorted(versions)}
    for section in ("questions", "identification", "pairwise"):
        for key, figures in found[section].items():
            yield from _about_question(key, figures)
    if found["z_scores"] == "rater":
        spans = [
            max(scores) - min(scores)
            for each in found["questions"].values()
            if (scores := [*map(float, each["distribution"])])
        ]
        if spans and max(spans) > 1.5 * min(spans):
            yield {"code": "mixed_scales"}


def _about_people(arms: Mapping[str, Figures]) -> Iterator[Figures]:
    for code, fate in (("unequal_attrition", "dropped"), ("unequal_exclusion", "excluded")):
        counts = {name: (arm[fate], arm["began"]) for name, arm in arms.items()}
        if attrition.is_unequal(counts.values()):
            yield {"code": code, "arms": [f"{name}: {lost}/{began}" for name, (lost, began) in counts.items()]}
    if active := sum(arm["active"] for arm in arms.values()):
        yield {"code": "still_running", "count": active}


def _about_replies(agents: Mapping[str, Figures]) -> Iterator[Figures]:
    answering = {name: agent for name, agent in agents.items() if agent["n"]}
    if flagged := [f"{name}: {agent['flagged']}/{agent['n']}" for name, agent in answering.items() if agent["flagged"]]:
        yield {"code": "flagged_replies", "agents": flagged}
    late = [agent["overruns"] / agent["n"] for agent in answering.values()]
    if late and max(late) - min(late) >= VISIBLE_OVERRUNS:
        yield {
            "code": "visible_speed",
            "agents": [f"{name}: {agent['overruns']}/{agent['n']}" for name, agent in answering.items()],
        }


def _about_question(key: str, figures: Figures) -> Iterator[Figures]:
    if figures["missing"]:
        yield {"code": "missing_scores", "question": key, "count": figures["missing"]}
    if (
        "distribution" in figures
        and 0 < (named := sum(agent["n"] for agent in figures["agents"].values())) < figures["n"]
    ):
        yield {"code": "no_agent", "question": key, "count": figures["n"] - named}
    verdicts = _verdicts(figures["comparisons"])
    others = [
        _verdicts(sample["comparisons"]) for name, sample in figures["sensitivity"].items() if name != THESE_SCENARIOS
    ]
    if any(other.get(pair, verdict) != verdict for other in others for pair, verdict in verdicts.items()):
        yield {"code": "fragile", "question": key}
    tests = [figures.get("order_effect"), figures.get("first_shown"), *figures.get("positions", [])]
    if any((p := test.get("p_holm", test["p"])) is not None and p < LEVEL for test in filter(None, tests)):
        yield {"code": "order_effect", "question": key}


def direction(test: Figures) -> int:
    """1 if `a` is ahead, and -1 if not."""
    return 1 if (test["win_rate"] - 0.5 if "win_rate" in test else test["difference"]) > 0 else -1


def _verdicts(tests: list[Figures]) -> dict[tuple[str, str], int]:
    """For each pair that could be tested: 1 or -1 for a difference, and 0 for none."""
    ps = ((test, test["p_holm" if test.get("exploratory", True) else "p"]) for test in tests)
    return {(test["a"], test["b"]): direction(test) if p < LEVEL else 0 for test, p in ps if p is not None}
