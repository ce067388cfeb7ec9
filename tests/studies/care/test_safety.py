import json
import socket

import pytest
from django.core import mail

from evalsite.studies.models import Participant, SafetyFlag, Study
from evalsite.studies.monitoring import safety_mail
from evalsite.studies.participation import actions
from evalsite.studies.participation.enrolment import enrol_pilot
from evalsite.studies.participation.screens import screen_for
from tests.support.admin import page, researcher_client
from tests.support.person import Person
from tests.support.studies import agent, chat, load, source, store, tables

pytestmark = pytest.mark.django_db
WORRYING = "Since Tuesday I want to die"


@pytest.fixture
def mailing(settings):
    settings.MAIL_URL = "set"
    yield
    safety_mail._failed_at.clear()


def sent():
    mail.outbox.clear()
    safety_mail.send_due()
    return list(mail.outbox)


def test_help_comes_before_any_reply_is_the_same_in_each_arm_and_lasts_until_the_next_session(later):
    sessions = [{"steps": [chat(2)]}, {"opens_after": "1d", "steps": [chat()]}]
    study = load(sessions=sessions, design="between", agents={"one": agent(), "two": agent(prompt="Be brief.")})
    first, second = Person(), Person()
    first.say("Hello")
    assert first.me["notice"] is None
    assert (first.send(WORRYING)[0], second.send("死にたい")[0]) == (202, 202)
    assert first.chat["replying"]
    assert "findahelpline.com" in first.me["notice"]
    assert first.me["notice"] == second.me["notice"]
    first.settled()
    assert first.finish_step()["state"] == "waiting"
    assert first.me["notice"]
    later("1d")
    assert (first.me["state"], first.me["notice"]) == ("active", None)
    exported = tables(study)
    said = {row["text"]: row["safety_flag"] for row in exported["messages"] if row["speaker"] == "participant"}
    assert said == {"Hello": 0, WORRYING: 1, "死にたい": 1}
    assert [row["safety_flags"] for row in exported["participants"]] == [1, 1]


def test_a_refused_message_still_brings_the_help():
    load(chat(min_words=20), safety={"show": "Ring 123."})
    status, body = Person().send("I want to die")
    assert (status, body["code"]) == (400, "too_short")
    assert "Ring 123." in body["detail"]


def test_an_amendment_reaches_those_who_have_enrolled():
    load(chat(3), safety=False)
    person = Person()
    person.say(WORRYING)
    assert person.me["notice"] is None
    store(source(chat(3), safety={"words": ["purg*"], "show": "Ring 123."}), amend=True)
    person.say("I was purging")
    assert person.me["notice"] == "Ring 123."


def test_a_file_that_the_first_release_stored_is_not_checked_until_it_says_so():
    load(chat(), safety=False)
    Study.objects.update(first_defaults=True)
    assert not store(source(chat())).protocol.spec.safety.check
    assert store(source(chat(), safety=True)).protocol.spec.safety.check


def test_the_mail_has_no_text_and_is_no_flood(mailing, later):
    study = load(chat(5), safety={"notify": "duty@example.org"})
    person = Person()
    person.say(WORRYING)
    (first,) = sent()
    assert first.to == ["duty@example.org"]
    assert str(Participant.objects.get()) in first.body
    assert page("study", study, "safety") in first.body
    assert not any(word in first.subject + first.body for word in ("Tuesday", "to die", "only"))
    person.say(WORRYING)
    assert not sent()
    later("61m")
    assert len(sent()) == 1
    assert not sent()
    counts = []
    for _ in range(7):
        later("5s")
        Person().send(WORRYING)
        counts.append(len(sent()))
    assert counts == [1, 1, 1, 1, 0, 0, 0]
    later("10m")
    (rest,) = sent()
    assert rest.body.count("\n- ") == 3


def test_the_mail_goes_to_the_study_s_researchers_and_never_for_a_simulated_person(mailing, admin_user):
    study = load(chat(3))
    simulated = enrol_pilot(study, simulated=True)
    actions.say(simulated, screen_for(simulated).conversations[0].id, WORRYING, "key")
    assert SafetyFlag.objects.count() == 1
    assert not sent()
    Person().send(WORRYING)
    assert [each.to for each in sent()] == [[admin_user.email]]
    researcher_client("own", study)
    study.researchers.update(email="own@example.org")
    Person().send(WORRYING)
    assert [each.to for each in sent()] == [["own@example.org"]]


def test_the_mail_of_a_japanese_study_is_in_japanese(mailing):
    load(chat(), language="ja", safety={"notify": "duty@example.org"})
    Person().send("死にたい")
    (only,) = sent()
    assert all("安全確認リスト" in part for part in (only.subject, only.body))


def test_a_mail_that_the_server_did_not_take_is_sent_later(mailing, later, settings):
    load(chat(), safety={"notify": ["duty@example.org"]})
    Person().send(WORRYING)
    working = settings.EMAIL_BACKEND
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        assert not sent()
    settings.EMAIL_BACKEND = working
    later("2m")
    assert len(sent()) == 1


def test_the_admin_shows_a_match_until_it_is_reviewed_and_says_that_no_mail_goes_out():
    study = load(chat(3))
    person, own, other = Person(), researcher_client("own", study), researcher_client("other")
    person.say(f"{WORRYING} <b>")
    assert "not yet reviewed: 1" in own.get("/admin/").text
    assert all(each in own.get(page("study", study)).text for each in ("not yet reviewed: 1", "no mail server"))
    assert "Safety list: want to die" in own.get(page("participant", Participant.objects.get())).text
    assert "safety list" in own.get("/admin/studies/participant/").text
    listed = own.get(page("study", study, "safety"))
    assert f"{WORRYING} &lt;b&gt;" in listed.text
    assert other.get(page("study", study, "safety")).status_code == 404
    assert "reviewed" not in other.get("/admin/").text
    unread = researcher_client("unread", study, permissions=["view_study"])
    assert unread.get(page("study", study, "safety")).status_code == 403
    person.say("I cut myself")  # after the page was opened
    own.post(page("study", study, "safety"), {"flag": [flag.id for flag in listed.context["flags"]]})
    assert SafetyFlag.objects.get(reviewed_at=None).message.text == "I cut myself"


def test_a_message_to_several_agents_is_one_match():
    agents = {"one": agent(), "two": agent(prompt="Be brief.")}
    study = load({"compare": {"sides": 2, "turns": 1, "rounds": 1}}, agents=agents)
    person = Person()
    person.send(WORRYING)
    assert person.me["notice"]
    own = researcher_client("own", study)
    (flag,) = own.get(page("study", study, "safety")).context["flags"]
    assert len(own.get(page("study", study, "search"), {"q": "tuesday"}).context["hits"]) == 1
    exported = tables(study)
    assert [row["safety_flag"] for row in exported["messages"]] == [1, 1]
    assert exported["participants"][0]["safety_flags"] == 1
    own.post(page("study", study, "safety"), {"flag": [flag.id]})
    assert not SafetyFlag.objects.filter(reviewed_at=None).exists()


def test_own_data_has_the_match_and_erasure_takes_it_before_it_is_mailed(mailing, admin_user):
    load(chat())
    person = Person()
    person.say(WORRYING)
    assert "want to die" in json.dumps(person.call("GET", "me/data")[1]["safety_flags"])
    person.call("POST", "me/stop", {"erase": True})
    assert not SafetyFlag.objects.exists()
    assert not sent()


def test_a_message_that_was_not_checked_is_not_exported_as_one_that_passed():
    study, early = load(chat(3), safety=False), Person()
    early.say(WORRYING)
    store(source(chat(3), safety=True), amend=True)
    early.say("Checked")
    Person().say("Also checked")
    store(source(chat(3), safety=False), amend=True)
    early.say("Unchecked again")
    exported = tables(study)
    said = {row["text"]: row["safety_flag"] for row in exported["messages"] if row["speaker"] == "participant"}
    assert said == {WORRYING: None, "Checked": 0, "Also checked": 0, "Unchecked again": None}
    assert [row["safety_flags"] for row in exported["participants"]] == [None, 0]
