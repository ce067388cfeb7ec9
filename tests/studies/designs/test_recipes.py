"""The examples of the pages on designs and recipes load, with nothing to warn of."""

import json
import re

import pytest

from evalsite import api
from tests.support.site import ROOT

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]


def examples(page):
    return re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"))


BEGINNING, *RECIPES = examples("recipes.md")
EXAMPLES = [*RECIPES, *examples("designs.md")]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_loads(example, tmp_path):
    messages = [{"role": "user", "content": "I feel low."}, {"role": "assistant", "content": "I am sorry to hear it."}]
    log = (json.dumps({"id": number, "model": "ab"[number % 2], "messages": messages}) for number in range(120))
    (tmp_path / "logs.jsonl").write_text("\n".join(log))
    (tmp_path / "study.yaml").write_text(BEGINNING + example, encoding="utf-8")
    assert api.load(tmp_path / "study.yaml").loaded.warnings == []
