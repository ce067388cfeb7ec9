import csv
import io
import json
from urllib.parse import urlsplit

import pytest
from django.test import Client

from evalsite.site.models import Job, Role
from evalsite.studies.models import Participant, Study, TryOut
from evalsite.studies.research import controls
from tests.support.admin import agent_page, opened, page
from tests.support.editor import Editor
from tests.support.jobs import do_jobs
from tests.support.person import Person
from tests.support.results import run
from tests.support.roles import role_client
from tests.support.studies import agent, ask, chat, load, simulate_here, source, store, work

pytestmark = pytest.mark.django_db
STEPS = (chat(), ask("fluency"))
TWO = {"agents": {"one": agent(), "two": agent("tell")}, "design": "between"}


def states(client, study, **options):
    checks = client.get(page("study", study, "checklist"), **options).context["list"].checks
    return {name: check.state for name, check in checks.items()}


def plan(client, study, **fields):
    address = page("study", study, "plan")
    response = client.post(address, opened(client, address) | {"studies": 100} | fields)
    do_jobs()
    return client.get(address) if response.status_code == 302 else response


def test_each_check_follows_what_has_been_done_to_the_study_as_it_is_now(admin_client, tmp_path):
    study = store(source(*STEPS, **TWO, participants=10)).protocol.study
    assert states(admin_client, study) == {"placeholders": "done"} | dict.fromkeys(
        ("size", "models", "pilot", "link"), "to_do"
    )
    admin_client.post(page("study", study, "test_models"))
    assert states(admin_client, study)["models"] == "running"
    work()
    simulate_here(study, 1)
    shown = plan(admin_client, study, difference=1, deviation=1)
    needed = Job.objects.get().result["answer"]["participants"]
    assert f"{needed} participants detect a difference of 1 " in shown.text
    assert len(shown.context["chart"].lines[0].points) > 3
    (tmp_path / "study.yaml").write_text(source(*STEPS, **TWO))
    variances = "participant=0.2,participant_agent=0.1,conversation=0.1,residual=0.6"
    printed = run(
        "power", tmp_path / "study.yaml", "--variances", variances, "--difference", "1", "--studies", "100", "--json"
    )
    assert json.loads(printed)["participants"] == needed > 10
    assert list(states(admin_client, study).values()) == ["done", "failed", "done", "done", "to_do"]

    store(source(*STEPS, **TWO, participants=needed))
    assert list(states(admin_client, study).values()) == ["done", "done", "done", "to_do", "to_do"]
    changed = TWO | {"agents": {"one": agent(), "two": agent(prompt="Be brief.")}, "design": "between"}
    store(source(chat(), ask("intimacy"), **changed, participants=needed))
    assert list(states(admin_client, study).values()) == ["done", "to_do", "to_do", "to_do", "to_do"]


def test_a_plan_that_cannot_be_made_says_why_with_no_word_of_the_command_line(admin_client):
    study = load(*STEPS, **TWO)
    Person()
    for fields, words in (
        ({}, "Give a difference, or a number"),
        ({"difference": 40}, "above 0 and below"),
        ({"difference": 1, "participant": 90}, "less than 100"),
        ({"difference": 1, "pilot": study.pk}, "Too few people"),
    ):
        assert words in plan(admin_client, study, **fields).text


@pytest.mark.parametrize(
    ("template", "language", "left"),
    [
        ("crowd-longitudinal", "en", ["ethics board", "REPLACE-1"]),
        ("trial", "en", ["ethics board", "granite"]),
        ("rate-replies", "ja", ["倫理審査", "replies.ja.csv"]),
    ],
)
def test_what_is_left_of_a_template_is_listed(admin_client, template, language, left):
    Editor(admin_client, template=template, language=language).save()
    found = admin_client.get(page("study", Study.objects.get(), "checklist")).context["list"].placeholders
    assert [words in each.text for words, each in zip(left, found, strict=True)] == [True] * len(left)


def test_the_link_counts_as_working_only_after_a_visit_from_a_public_address(admin_client, settings, later):
    study, settings.PUBLIC_URL = load(), "https://study.example.org"

    def visit(address, change=""):
        link = admin_client.get(page("study", study, "checklist")).context["list"].reach.test_link
        return Client().get(urlsplit(link).path + change, REMOTE_ADDR=address).status_code, states(admin_client, study)[
            "link"
        ]

    public = "93.184.215.14"  # only ever a value in the request
    assert [visit(public, "x"), visit("192.168.1.9"), visit(public)] == [(404, "to_do"), (200, "to_do"), (200, "done")]
    for settings.PUBLIC_URL, state in (("https://other.example.org", "to_do"), ("http://study.example.org", "failed")):
        assert states(admin_client, study)["link"] == state
    assert not Participant.objects.exists()


def test_invitations_are_made_by_a_worker_and_the_database_holds_no_link():
    study = load(recruitment="invitation")
    researcher, address = role_client(Role.RESEARCHER, study), page("study", study, "invite")
    assert "cannot be an ID" in researcher.post(address, {"ids": "a\n{b}"}).text
    researcher.post(address, {"ids": "ｌａｂ-1\r\n\r\n lab-2, LAB-2\n=1+1"})
    assert not study.invitations.exists()
    do_jobs()
    download = f"/admin/invitations/study/{Job.objects.get().arguments['batch']}"

    def links(client):
        return dict(list(csv.reader(io.StringIO(client.get(download).getvalue().decode("utf-8-sig"))))[1:])

    made = links(researcher)
    assert (list(made), download in researcher.get(address).text) == (["lab-1", "LAB-2", "'=1+1"], True)
    assert made["lab-1"].split("/")[-1] not in str([Job.objects.values(), study.invitations.values()])
    assert links(role_client(Role.SUPERUSER)) == {}
    Client().post(made["lab-1"], {"consent": "yes"})
    assert list(links(researcher)) == ["LAB-2", "'=1+1"]
    researcher.post(address, {"ids": "lab-3\nLab-1"})
    do_jobs()
    assert ("lab-1 has already joined" in researcher.get(address).text, study.invitations.count()) == (True, 2)

    person = Participant.objects.get()
    for _ in range(2):
        researcher.post(page("participant", person, "erase"))
    assert not Job.objects.exists()
    assert list(study.events.filter(action="erased").values_list("author", "participant", "detail")) == [
        ("researcher", None, "")
    ]


def test_a_blind_study_under_way_never_says_which_model_failed(admin_client, serve):
    server = serve()
    server.by_name = {"downmodel": {"status": 401}}
    agents = {"fineagent": {"model": server.model("finemodel")}, "brokenagent": {"model": server.model("downmodel")}}
    study = store(source(*STEPS, agents=agents, design="between", blind_analysis=True)).protocol.study
    admin_client.post(page("study", study, "test_models"))
    work()
    Job.objects.create(kind="simulate", study=study, status="failed", error="The agent `brokenagent` did not reply.")

    def named():
        shown = "".join(admin_client.get(page("study", study, name)).text for name in ("test_models", "checklist"))
        assert "failed the test" in shown
        return [word for word in ("fineagent", "brokenagent", "finemodel", "downmodel", "You said") if word in shown]

    assert len(named()) == 5  # in a draft, there is no arm to match them with
    controls.set_open(study, True, "test")
    assert named() == []
    assert "It is not named" in admin_client.get(page("study", study)).context["notices"][-1].text


def test_the_agents_of_a_blind_study_under_way_cannot_be_tried(admin_client):
    study = store(source(*STEPS, **TWO, blind_analysis=True)).protocol.study
    address = agent_page("one", "try_it")
    admin_client.post(address, {"text": "My trial", "key": "1"})
    assert "My trial" in admin_client.get(address).text
    controls.set_open(study, True, "test")
    for response in (admin_client.get(address, follow=True), admin_client.post(address, {"afresh": ""}, follow=True)):
        assert ("could give it away" in response.text, "My trial" in response.text) == (True, False)
    assert TryOut.objects.count() == 1
    controls.unblind(study, "test")
    assert "My trial" in admin_client.get(address).text
