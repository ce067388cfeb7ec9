"""The figures, in the shape of the paper's tables."""

from collections.abc import Iterator
from typing import Any

from evalsite.experiments.bootstrap import MIN_CLUSTERS, Estimate, interval_text
from evalsite.experiments.memory.figures import ALL, ROUGES
from evalsite.experiments.report import Cell, Table

Figures = dict[str, Any]
GOLD = "gold persona"


def tables(found: Figures) -> list[Table]:
    return [table for table in (_facts(found), _perplexity(found), _order(found), _differences(found)) if table.rows]


def _facts(found: Figures) -> Table:
    rows = [
        [name, *(_marked(own[key], _against(own).get(key)) for key in ROUGES), own["facts"], own["unusable"]]
        for name, own in found["agents"].items()
    ]
    title = f"Agreement with the gold personas, and facts for each speaker. Dialogues: {found['dialogues']:,}."
    header = ["Agent", "ROUGE-1", "ROUGE-2", "Facts", "Unusable answers"]
    return Table(title, header, [*rows, [GOLD, None, None, found["gold"]["facts"], None]])


def _perplexity(found: Figures) -> Table:
    scored = [(name, own) for name, own in _with_gold(found) if own["perplexity"]]
    sessions = list(scored[0][1]["perplexity"]) if scored else []
    rows = []
    for name, own in scored:
        tests = _against(own).get("perplexity") or {}
        rows.append([name, *(_marked(own["perplexity"][session], tests.get(session)) for session in sessions)])
    return Table("Perplexity of the gold replies, by session.", ["Agent", *sessions], rows)


def _order(found: Figures) -> Table:
    orders = found["order"] or {}
    rows = [[order, _marked(own["perplexity"], own.get("against_oldest"))] for order, own in orders.items()]
    return Table(f"The order of facts, with {found['baseline']}.", ["Order", "Perplexity"], rows)


def _differences(found: Figures) -> Table:
    rows: list[list[Cell]] = [
        [*names, test["value"], interval_text(test["ci"]), f"{test['p']:.3f}" if test["p"] >= 0.001 else "<0.001"]
        for *names, test in _tests(found)
        if test and test["p"] is not None
    ]
    title = "Paired bootstrap over dialogues. † above marks p < 0.05, two-sided and not corrected for multiple tests."
    return Table(title, ["Comparison", "Figure", "Difference", "95% interval", "p"], rows)


def _tests(found: Figures) -> Iterator[tuple[Any, ...]]:
    for name, own in found["agents"].items():
        pair, tests = f"{name} - {found['baseline']}", _against(own)
        yield from ((pair, key.upper().replace("_", "-"), tests.get(key)) for key in ROUGES)
        yield pair, "perplexity", (tests.get("perplexity") or {}).get(ALL)
    for order, own in (found["order"] or {}).items():
        yield f"{order} - oldest", "perplexity", own.get("against_oldest")


def notes(found: Figures) -> list[str]:
    lines = []
    if found["dialogues"] < MIN_CLUSTERS:
        lines.append(f"The bootstrap needs {MIN_CLUSTERS} dialogues, so no difference was tested.")
    for name, own in _with_gold(found):
        if reason := own.get("no_perplexity_because"):
            lines.append(f"{name} has no perplexity: {reason}.")
        if count := own.get("shortened_prompts"):
            lines.append(f"{name}: facts were left out of {count:,} prompts to make them fit.")
        if own["perplexity"] and _against(own) and not _against(own)["perplexity"]:
            lines.append(f"{name} has another model than {found['baseline']}, so their perplexities do not compare.")
    return lines


def _with_gold(found: Figures) -> list[tuple[str, Figures]]:
    return [*found["agents"].items(), (GOLD, found["gold"])]


def _against(own: Figures) -> Figures:
    return dict(own.get("against_baseline", {}))


def _marked(value: float, test: Estimate | None) -> str:
    return f"{value:.2f}" + ("†" if test and test["p"] is not None and test["p"] < 0.05 else "")
