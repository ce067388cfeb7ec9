"""What a researcher states of their own table, where a study has `primary` and `participants`."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import pandas as pd

from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from annotations.stats import IDENTIFICATION
from annotations.stats.checks import factors
from annotations.stats.estimators.factorial import Factorial, level_choices, two_levels
from annotations.stats.plan import Plan, Primary
from annotations.stats.sessions import session_labels, session_numbers
from evalsite.results.sources import Source


@dataclass(frozen=True)
class Stated:
    primary: str | None = None
    contrast: Sequence[str] | None = None
    sessions: Sequence[int] | None = None
    margin: float | None = None
    planned: int | None = None


class _NoTest(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("no_test", detail)


def stated_plan(source: Source, stated: Stated) -> Plan:
    given = [name for name, value in asdict(stated).items() if value]
    if not given:
        return Plan()
    if source.description:
        raise _NoTest(f"--{given[0]} is for a table of your own. A study's primary test is in its study file.")
    if not stated.primary:
        raise _NoTest(f"--{given[0]} belongs to a primary test. Name its question with --primary.")
    rows = _answers(source, stated.primary)
    factor, a, b = _contrast(rows, stated.contrast)
    sessions = sorted(set(stated.sessions or ()))
    _check_sessions(rows, sessions, is_running=bool(stated.planned))
    return Plan(Primary(stated.primary, a, b, sessions or None, stated.margin, factor), planned=stated.planned)


def _answers(source: Source, question: str) -> pd.DataFrame:
    ratings, trials, choices = (source.tables[name] for name in ("ratings", "identifications", "comparisons"))
    scores = ratings[ratings["score"].notna() & ~ratings["baseline"]]
    found = {
        str(name): rows
        for table in (scores, choices, trials.assign(question=IDENTIFICATION))
        for name, rows in table.groupby("question")
    }
    if question not in found:
        raise _NoTest(f"--primary: {unknown('question', question, found)}")
    return factors.settled(found[question], [])


def _contrast(rows: pd.DataFrame, wanted: Sequence[str] | None) -> tuple[str | None, str, str]:
    """Two agents, or a factor and two of its levels."""
    agents = sorted(set(rows.filter(regex="^agent(_a|_b)?$").to_numpy().ravel()) - {""})
    pair, levels = wanted or agents, Factorial.of(rows).levels
    if len(set(pair)) == 2 and set(pair) <= set(agents):
        return None, pair[0], pair[1]
    if len(pair) == 2 and (found := two_levels(pair, levels)):
        return found
    rated = ", ".join(agents) or "none"
    raise _NoTest(f"Give a --contrast of two of the agents that were rated: {rated}.{level_choices(levels)}")


def _check_sessions(rows: pd.DataFrame, wanted: list[int], *, is_running: bool) -> None:
    """A study that is still running may not have reached them yet."""
    numbers = list((session_numbers(session_labels(rows)) or {}).values())
    if wanted and not numbers:
        raise _NoTest("--sessions needs a column `session` with numbers, such as 1, 2 or `Week 2`.")
    if not is_running and (lacking := [number for number in wanted if number not in numbers]):
        known = ", ".join(f"{number:g}" for number in numbers)
        raise _NoTest(f"--sessions: the question has no answers in session {lacking[0]}. Choose from: {known}.")
