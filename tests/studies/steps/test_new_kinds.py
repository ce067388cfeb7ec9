"""A kind of step is added as the architecture page says."""

import re

import pytest

from agents.lib.schema import Text
from annotations.forms import create_form
from annotations.models import Item
from annotations.questions.base import Question
from annotations.questions.text import FreeText
from evalsite.studies.models import Step
from evalsite.studies.spec.steps.base import KINDS, StepSpec
from evalsite.studies.steps.base import Behaviour
from evalsite.studies.studyfile import BadStudyFile
from tests.support.person import Person
from tests.support.site import ROOT
from tests.support.studies import chat, load, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]


@pytest.fixture(autouse=True)
def _the_documented_step():
    [code] = re.findall(r"```python\n(class Reflect.*?)```", (ROOT / "docs/architecture.md").read_text(), re.DOTALL)
    names = (StepSpec, Behaviour, Question, FreeText, Step, Item, create_form)
    exec(code, {"Text": Text} | {each.__name__: each for each in names})
    yield
    del KINDS["reflect"], Behaviour.by_kind["reflect"]


def test_its_answers_and_their_wording_reach_the_tables():
    study, person = load(chat(), {"reflect": {"prompt": "What did {partner} miss?"}}), Person()
    assert person.finish_step()["kind"] == "reflect"
    assert "{partner}" not in person.answer(reflection=["no text"])[1]["detail"]
    person.answer(reflection="The joke")
    [row] = tables(study)["ratings"]
    assert (row["question"], row["text"], row["agent"]) == ("reflection", "The joke", "only")
    assert study.current_protocol().spec.questions["reflection"].text == "What did {partner} miss?"


def test_two_steps_cannot_ask_different_things_under_one_name():
    with pytest.raises(BadStudyFile, match="would be pooled"):
        load({"reflect": {"prompt": "Why?"}}, {"reflect": {"prompt": "How?"}})
