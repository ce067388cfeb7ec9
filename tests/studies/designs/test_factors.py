"""Settings for every agent, and levels that are crossed into agents."""

import re

import pytest

from agents.lib.refusals import Conflict
from evalsite.studies import studyfile
from evalsite.studies.research import arm_advice, controls
from tests.support.admin import page
from tests.support.results_page import computed
from tests.support.studies import agent, load, rated, simulate_here, source, store, tables
from tests.support.trials import FACTORS, TRIAL, arm_of, one_of_each_arm, randomized, row_of

pytestmark = pytest.mark.standalone

TONE = {"warm": {"prompt": "Be warm."}, "plain": None}
MEMORY = {"forgets": {"memory": "none"}, "keeps": {"memory": "history", "sampling": {"max_tokens": 50}}}


def parsed(**keys):
    return studyfile.parse(source(**{"design": "between", "agents": None, "agent_defaults": agent()} | keys), "s.yaml")


def test_an_agent_has_the_defaults_then_its_levels_then_its_own_entry():
    spec = parsed(
        agent_defaults=agent(prompt="Be brief.", sampling={"temperature": 0.3, "max_tokens": 20}),
        factors={"memory": MEMORY, "tone": TONE},
        agents={"keeps.warm": {"prompt": "Recall fondly."}, "extra": None},
    )
    assert {name: (each.prompt, spec.config(name).sampling.max_tokens) for name, each in spec.agents.items()} == {
        "forgets.warm": ("Be warm.", 20),
        "forgets.plain": ("Be brief.", 20),
        "keeps.warm": ("Recall fondly.", 50),
        "keeps.plain": ("Be brief.", 50),
        "extra": ("Be brief.", 20),
    }
    assert {spec.config(name).sampling.temperature for name in spec.agents} == {0.3}
    assert studyfile.parse(studyfile.write(spec), "s.yaml") == spec


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"factors": {"tone": {"warm": None}}}, "two levels or more"),
        ({"factors": {"tone": {"a.b": None, "c": None}}}, "cannot have a `.`"),
        ({"factors": {"tone": TONE, "length": {"long": {"prompt": "Go on."}, "short": None}}}, "sets `prompt` too"),
        ({"factors": {"tone": TONE, "memory": MEMORY}, "agents": {"warm.keep": None}}, "Did you mean `warm.keeps`"),
        ({"factors": {"tone": TONE}, "agent_defaults": {"model": "nowhere"}}, "unknown model `nowhere`"),
        ({"factors": {"tone": TONE}, "primary": {"question": "relevance", "contrast": {"tone": ["warm", "x"]}}}, "`x`"),
    ],
)
def test_a_mistake_is_reported_once_however_many_agents_inherit_it(keys, message):
    with pytest.raises(Exception, match=re.escape(message)) as caught:
        parsed(**keys)
    assert str(caught.value).count(message) == 1


@pytest.mark.parametrize("nothing", ["", "{}", "null", "~"])
def test_a_level_may_be_left_empty(nothing):
    text = source(design="between", agents=None, agent_defaults=agent(), factors={"tone": TONE})
    assert studyfile.parse(text.replace("null", nothing), "s.yaml") == parsed(factors={"tone": TONE})


def test_a_factor_that_changes_nothing_is_warned_of():
    (warning,) = arm_advice.warnings(parsed(factors={"tone": TONE, "length": {"long": None, "short": None}}))
    assert "the factor length changes nothing" in warning


@pytest.mark.django_db
def test_every_table_with_an_agent_has_its_levels():
    study = load(rated(), design="between", **FACTORS)
    simulate_here(study, 4)
    exported = tables(study, include_pilot=True)
    with_agents = {name: rows for name, rows in exported.items() if rows and "agent" in rows[0]}
    assert {"ratings", "messages", "replies"} <= with_agents.keys()
    for rows in with_agents.values():
        assert all(row["agent"] == f"{row['factor_memory']}.{row['factor_tone']}" for row in rows)
    assert len({(row["factor_memory"], row["factor_tone"]) for row in exported["participants"]}) == 4


@pytest.mark.django_db
def test_a_blind_analysis_codes_the_levels_and_the_arm_with_no_chat(admin_client):
    allocation = {"no_chat": ["plantedwaitlist"], "stratify_by": ["alone"]}
    study = load(**TRIAL | FACTORS | {"allocation": allocation}, blind_analysis=True)
    people = one_of_each_arm(5)
    exported = tables(study)
    assert "planted" not in str(exported)
    levels = [row["factor_tone"] for row in exported["participants"] if row["factor_tone"]]
    assert (len(levels), len(set(levels))) == (4, 2)
    addresses = [page("participant", row_of(person)) for person in people.values()]
    assert 'id="part-1"' in computed(admin_client).text
    for address in (*addresses, "/admin/studies/participant/", "/admin/results/study"):
        response = admin_client.get(address, follow=True)
        assert (address, response.status_code, "planted" in response.text) == (address, 200, False)
    assert "planted" not in str([person.me for person in people.values()])

    controls.unblind(study, "test")
    assert {row["agents"] for row in tables(study)["participants"]} == people.keys()


@pytest.mark.django_db
def test_a_blind_analysis_gets_no_levels_if_one_agent_could_be_told_by_its_weight():
    allocation = {"weights": {"plantedkeeps.plantedwarm": 2}, "stratify_by": ["alone"]}
    study = load(**TRIAL | FACTORS | {"allocation": allocation}, blind_analysis=True)
    one_of_each_arm()
    assert [row["factor_tone"] for row in tables(study)["participants"]] == [None, None]


@pytest.mark.django_db
def test_an_amended_level_reaches_only_those_who_enrol_afterwards_and_factors_keep_their_names():
    keys = TRIAL | {"agents": None, "agent_defaults": agent(), "allocation": {"stratify_by": ["alone"]}}
    load(**keys, factors={"tone": TONE})
    before = one_of_each_arm()["warm"]
    store(source(**keys, factors={"tone": TONE | {"warm": {"prompt": "Be warmer."}}}), amend=True)
    after = next(person for person in map(randomized, ["No", "No"]) if arm_of(person) == "warm")
    assert [row_of(each).partners.get().version.number for each in (before, after)] == [1, 2]
    with pytest.raises(Conflict, match="names of its factors"):
        store(source(**keys, factors={"manner": TONE}), amend=True)
