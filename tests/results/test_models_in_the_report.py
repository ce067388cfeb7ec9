"""What the report says of model servers: how replies ended, what was sent and refused, and changed models."""

import json

import pytest
from django.utils import translation

from evalsite.results.export import export
from evalsite.results.sources import Source
from tests.support.mock_provider import GPT_5
from tests.support.person import Person
from tests.support.results import run, warned
from tests.support.studies import load, rated

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
EACH = {"for_each_agent": [rated()]}


def words(study, language="en"):
    with translation.override(language):
        sections = Source.of_study(study, include_pilot=False).report().sections()
        return "\n".join(section.for_terminal() for section in sections)


def test_cut_filtered_and_refused_replies_are_counted_by_agent(serve):
    server = serve(reply="One two three four five.")
    agents = {"terse": {"model": server.model(), "sampling": {"max_tokens": 3}}, "free": {"model": server.model()}}
    study = load(rated(3, agents=["terse"]), rated(3, agents=["free"]), agents=agents)
    person = Person()
    person.finish_step()
    for ending in ("content_filter", "refusal", None):
        server.play(ending=ending)
        person.send()
        person.settled()
    found = json.loads(run("analyze", "study", "--json"))
    assert found["conduct"]["endings"] == {
        "free": {"n": 3, "cut": 0, "filtered": 1, "refused": 1, "cut_prompts": 0},
        "terse": {"n": 3, "cut": 3, "filtered": 0, "refused": 0, "cut_prompts": 0},
    }
    assert warned(found)["unfinished_replies"]["agents"] == ["free: 2/3", "terse: 3/3"]
    assert "How replies ended" in words(study)


def test_the_methods_say_what_was_sent_and_not_what_was_asked_for(serve, tmp_path):
    picky, strict = serve(GPT_5), serve(strict_roles=True)
    study = load(EACH, agents={"picky": {"model": picky.model()}, "strict": {"model": strict.model()}})
    Person().finish_session()
    text, limit = words(study), picky.requests[-1]["max_completion_tokens"]
    assert f"The model of picky was sent max_completion_tokens {limit} and a seed for each reply." in text
    assert "picky refused max_tokens (sent as max_completion_tokens), temperature (left out)" in text
    assert "The model of strict was sent max_tokens 2048, temperature 0.7" in text
    assert "The model of strict refused a system message" in text
    assert "temperature（省いた）" in words(study, "ja")
    assert picky.url not in text
    export(study, tmp_path, "csv", include_pilot=False)
    assert run("analyze", tmp_path, "--json") == run("analyze", "study", "--json")


@pytest.mark.parametrize("is_blind", [False, True])
def test_a_servers_changed_model_is_a_new_version(serve, is_blind):
    server = serve(served="planted-may")
    agents = {"hosted": {"model": server.model()}, "other": {"model": serve().model()}}
    study = load(EACH, agents=agents, blind_analysis=is_blind)
    Person().finish_session()
    server.play(served="planted-august")
    for _ in range(2):
        Person().finish_session()
    text, warnings = words(study), warned(json.loads(run("analyze", "study", "--json")))
    if is_blind:
        assert "pooled_while_blind" in warnings
        assert [each for each in ("planted", "was sent", "How replies ended") if each in text] == []
    else:
        assert (warnings["pooled_versions"]["agent"], warnings["pooled_versions"]["versions"]) == ("hosted", ["1", "2"])
        assert "from planted-may to planted-august. That counts as version 2 (replies: 2; participants: 2)." in text
