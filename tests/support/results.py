"""Tables of results, and their analysis."""

import json
import tempfile
from io import StringIO
from itertools import product
from pathlib import Path

import numpy as np
from django.core.management import call_command

from evalsite.results.sources import Source
from tests.support.rating import as_csv


def source_of(table):
    """From rows, or from the text of a file."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        path.write_text(table if isinstance(table, str) else as_csv(table), encoding="utf-8")
        return Source.of_path(path)


def analyzed(table, **options):
    """What `--json` prints. The tables and words must work for the same figures."""
    report = (Source.of_path(table) if isinstance(table, Path) else source_of(table)).report(**options)
    assert "Summary" in report.for_terminal()
    return json.loads(report.json())


def warned(found):
    return {warning["code"]: warning for warning in found["warnings"]}


def chats(people=12, *, between=False, weeks=2, turns=3, score=None, agents=("a", "b")):
    """Participants' own ratings. `score` takes the person, the agent and the week."""
    rng, rows = np.random.default_rng(1), []
    for person, agent, week, _turn in product(range(people), agents, range(1, weeks + 1), range(turns)):
        if not between or agent == agents[person % len(agents)]:
            value = score(person, agent, week) if score else int(rng.integers(1, 4))
            place = {"rater": person, "participant": person, "session": week, "conversation": f"{person}{agent}{week}"}
            rows.append(place | {"item": len(rows), "agent": agent, "question": "q", "score": value})
    return rows


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=StringIO())
    return out.getvalue()
