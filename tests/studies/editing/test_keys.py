"""The JSON Schema and the reference come from the declarations, and agree with the reader."""

import json

import jsonschema
import pytest
import yaml

from evalsite.studies import starters
from evalsite.studies.editing.keys import declared
from evalsite.studies.studyfile import syntax
from tests.support.results import run
from tests.support.site import ROOT
from tests.support.studies import agent, chat, source

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("schema"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_every_key_has_a_title_and_help(validator):
    groups = declared.every_group(declared.study())
    keys = {f"{group.name}.{name}": key for group in groups.values() for name, key in group.keys.items()}
    assert {"StudySpec.slug", "Chatting.turns", "Track.top", "ServerModel.base_url", "Grid.items"} < keys.keys()
    assert [name for name, key in keys.items() if not (key.title and key.help) and name != "Spans.lengths"] == []
    assert "How many messages" in validator.schema["definitions"]["Chatting"]["properties"]["turns"]["description"]


def test_the_reference_is_current():
    assert run("schema", "--markdown") == (ROOT / "docs/keys.md").read_text(encoding="utf-8"), "run `make keys`"


def test_the_schema_takes_every_template(validator):
    for name in starters.names():
        for language in starters.languages(name):
            data = json.loads(
                json.dumps(yaml.load(starters.study_file(name, language, "mine"), syntax._Loader), default=str)
            )
            assert (name, [error.json_path for error in validator.iter_errors(data)]) == (name, [])


@pytest.mark.parametrize(
    "text",
    [
        source(titel="A typo"),
        source(consent=None),
        source(design="among"),
        source(start_within="soon"),
        source({"chatt": {"turns": 1}}),
        source(chat(0)),
        source(agents={"a": agent(memory={"method": "history", "top": 3})}),
        source(questions={"q": {"type": "choice", "text": "Which?"}}),
    ],
)
def test_the_schema_refuses_a_mistake(validator, text):
    assert validator.is_valid(yaml.safe_load(source()))
    assert not validator.is_valid(yaml.safe_load(text))
