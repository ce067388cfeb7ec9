"""The example notebook, in a real kernel, whose event loop is running."""

import os
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

ROOT = Path(__file__).parents[2]
CHECKS = """
import asyncio
assert asyncio.get_running_loop()
assert sorted(study.table("ratings", include_pilot=True)["agent"]) == ["curious", "curt"]
assert study.table("ratings").empty
assert dict(support.table("model_ratings")[["item", "score"]].values) == {"r1": 4, "r2": 2, "r3": 4, "r4": 2}
[test] = results.figures.questions["helpful"].judges["model"].tests()
assert test.p > 0.05 and test.ci[1] < test.apart.judge_only
"""


def test_the_example_runs_and_shows_its_plots(tmp_path):
    notebook = nbformat.read(ROOT / "examples" / "python.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CHECKS))
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO_", "EVALSITE_"))}
    environment |= {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path), "IPYTHONDIR": str(tmp_path / "ipython")}
    NotebookClient(notebook, timeout=600, startup_timeout=300).execute(cwd=str(tmp_path), env=environment)
    pages = [each.get("data", {}).get("text/html", "") for cell in notebook.cells for each in cell.get("outputs", ())]
    plan, report = (page for page in pages if "image/svg+xml" in page)
    assert "participants" in plan
    assert "Corrected differences" in report
