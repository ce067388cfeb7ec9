import json

import pytest
from django.core.management import CommandError
from rest_framework.authtoken.models import Token

from agents.lib.refusals import Conflict, Invalid
from evalsite.results.export import export
from evalsite.results.tables import TABLES
from evalsite.studies.models import Participant
from evalsite.studies.studyfile import BadStudyFile
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.results import run
from tests.support.results_page import computed
from tests.support.studies import agent, learner, load, rated, simulate_here, source, store, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
AGENTS = {"plantedone": agent(), "plantedtwo": learner("accumulate", "echo")}
STEP = {"for_each_agent": [rated()]}


def everything(study, folder, client):
    export(study, folder, "csv", include_pilot=True)
    assert 'id="part-1"' in computed(client).text
    pages = ["/admin/results/study", "/admin/studies/participant/"]
    pages += [f"/admin/studies/participant/{each.pk}/change/" for each in Participant.objects.filter(pilot=False)]
    texts = {path.name: path.read_text() for path in folder.iterdir()} | {page: client.get(page).text for page in pages}
    return texts | {flag: run("analyze", "study", flag) for flag in ("--json", "--include-pilot")}


def test_nothing_names_an_agent_until_someone_unblinds_which_is_logged(tmp_path, admin_client, admin_user):
    study = load(STEP, agents=AGENTS, blind_analysis=True, primary={"question": "relevance"})
    person = Person()
    person.say("Are you plantedone?")
    person.finish_session()
    shown = everything(study, tmp_path, admin_client)
    headers = {"Authorization": f"Bearer {Token.objects.create(user=admin_user).key}"}
    for name in TABLES:
        response = admin_client.get(f"/api/v1/studies/study/tables/{name}", headers=headers)
        shown[name] = b"".join(response.streaming_content).decode()
    # A transcript in the admin has what the participant typed.
    assert [name for name, text in shown.items() if "planted" in text.replace("Are you plantedone?", "")] == []
    assert "planted" not in shown["messages.csv"]
    assert "accumulate" not in shown["study.json"] + shown["codebook.md"]
    memory = f"/admin/studies/participant/{Participant.objects.get().pk}/memory/"
    assert admin_client.get(memory).status_code == 302
    coded = json.loads(shown["--json"])["questions"]["relevance"]["agents"]

    admin_client.post(f"/admin/studies/study/{study.pk}/unblind/")
    assert study.events.get(action="unblinded").author == "admin"
    export(study, tmp_path, "csv", include_pilot=False)
    codes = json.loads((tmp_path / "study.json").read_text())["codes"]
    named = json.loads(run("analyze", "study", "--json"))["questions"]["relevance"]["agents"]
    assert {codes[name]: figures for name, figures in named.items()} == coded
    assert admin_client.get(memory).status_code == 200
    with pytest.raises(CommandError, match="not blind"):
        run("unblind", "study")


def test_items_whose_ids_name_their_agent_are_disguised(tmp_path, admin_client):
    items = [
        row | {"item": f"{row['agent']}-{row['item']}"} | dict.fromkeys(("agent_version", "session"), row["agent"])
        for row in replies(4)
    ]
    study = load_rating(rate(), files={"items": items}, blind_analysis=True)
    Rater().rate_all()
    assert [name for name, text in everything(study, tmp_path, admin_client).items() if "planted" in text] == []
    simulate_here(study, 1)
    assert len({row["item"] for row in tables(study, True)["ratings"]}) == 8


def test_an_amended_agent_is_not_told_from_the_others_by_its_version():
    load(STEP, agents=AGENTS, blind_analysis=True)
    Person().finish_session()
    changed = AGENTS | {"plantedone": agent(sampling={"temperature": 0.1})}
    study = store(source(STEP, agents=changed, blind_analysis=True), amend=True).protocol.study
    Person().finish_session()
    assert {row["agent_version"] for row in tables(study)["ratings"]} == {None}
    assert [each["code"] for each in json.loads(run("analyze", "study", "--json"))["warnings"]] == [
        "pooled_while_blind"
    ]


def test_unblinding_pilots_tells_nothing_about_the_participants():
    study = load(STEP, agents=AGENTS, blind_analysis=True)
    simulate_here(study, 1)
    key = run("unblind", "study")
    assert {row["agent"] for row in tables(study, True)["ratings"]} == set(AGENTS)
    Person().finish_session()
    codes = {row["agent"] for row in tables(study)["ratings"]}
    assert len(codes) == 2
    assert not any(code in key or code.split("-")[1] in key for code in codes)


def test_a_contrast_among_three_agents_is_withheld_while_blind():
    primary = {"question": "relevance", "contrast": ["plantedtwo", "third"]}
    load(STEP, agents=AGENTS | {"third": agent()}, blind_analysis=True, primary=primary)
    Person().finish_session()
    assert json.loads(run("analyze", "study", "--json"))["primary"]["a"] is None
    run("unblind", "study")
    assert json.loads(run("analyze", "study", "--json"))["primary"]["test"]["b"] == "third"


def test_the_primary_test_must_exist_and_is_fixed_once_someone_has_enrolled():
    with pytest.raises(BadStudyFile, match="relevance"):
        store(source(primary={"question": "relevanse"}))
    with pytest.raises(Invalid, match="plantedone, plantedtwo"):
        store(source(STEP, agents=AGENTS, primary={"question": "relevance", "contrast": ["plantedone", "x"]}))
    keys = {"agents": AGENTS, "primary": {"question": "relevance"}, "blind_analysis": True}
    load(STEP, **keys)
    Person()
    for change in ({"primary": {"question": "consistency"}}, {"primary": None}, {"blind_analysis": False}):
        with pytest.raises(Conflict, match="cannot change"):
            store(source(STEP, **keys | change), amend=True)
