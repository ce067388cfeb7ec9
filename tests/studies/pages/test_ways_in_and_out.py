"""Links, consent, endings and reports."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from evalsite.studies.models import Participant, Session
from tests.support.admin import opened, page, submit
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import ask, chat, load, rated, request, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
CHECK = {"check": {"text": "Choose 2.", "scale": [1, 3], "expect": 2}}


def join(client, slug="study", query=""):
    client.get(f"/s/{slug}/{query}")
    return client.post(f"/s/{slug}/{query}", {"consent": "yes"}, follow=True).request["PATH_INFO"].removesuffix("link")


def test_a_new_private_link_ends_every_earlier_way_in(admin_client):
    load()
    person, browser = Person(key="secret"), Client()
    home = browser.post(person.link).url
    link = admin_client.post(page("participant", Participant.objects.get(), "link")).context["link"]
    assert [Client().get(person.link).status_code, browser.get(home).status_code] == [404, 403]
    assert request("POST", "/api/v1/studies/study/return", {"code": person.recovery_code})[0] == 400
    assert Client().post(Person(key="secret").link).url != home == Client().post(link).url


def test_consenting_again_after_a_lost_answer_finds_the_same_place(client):
    load(participants=1)
    client.get("/s/study/")
    unlucky = Client()
    unlucky.cookies["enrolment"] = client.cookies["enrolment"].value
    assert join(client) == join(unlucky)


def test_the_next_person_at_a_browser_is_someone_else(client):
    load(id_parameter="id")
    load(slug="open")
    first = join(client, "open")
    newcomer = re.search(r'href="(\?new=\w+)"', client.get("/s/open/").text)[1]
    second = join(client, "open", newcomer)
    assert join(client, "open", newcomer) == second  # as after Back
    client.post(f"{second}leave")
    assert "has forgotten you" in client.post(f"{second}leave").text
    homes = {first, second, join(client, "open"), join(client, query="?id=a"), join(client, query="?id=b")}
    assert len(homes) == Participant.objects.count() == 5


def test_a_second_tap_on_erase_is_told_the_same_and_a_stranger_is_not(client):
    load()
    home, erase = join(client), {"action": "erase", "sure": "on"}
    assert Client().post(f"{home}data", erase).status_code == 403
    assert ["Your data are erased" in client.post(f"{home}data", erase).text for _ in range(2)] == [True, True]


def test_nobody_rates_the_chats_that_they_had_in_the_same_browser(client):
    load(chat(), slug="chat", show_to_raters=True)
    own, other = Person("chat"), Person("chat")
    client.post(own.link)
    own.say("Mine")
    other.say("Theirs")
    load_rating(rate({"study": "chat"}))
    home = join(client)
    rater = Rater.__new__(Rater)
    rater.request, rater.token = request, client.cookies["participant"].value
    assert ([item["context"] for item in rater.rate_all()], client.get(home).status_code) == (["Theirs"], 200)


def test_during_a_lineup_no_page_has_the_earlier_chats(client):
    load(chat(), {"identify": {"turns": 1}}, decoys={"x": {}})
    person = Person()
    person.say("Zanzibar")
    person.advance()
    person.say("Oslo")
    home = client.post(person.link).url

    def shown():
        texts = [client.get(home + name).text for name in ("report", "data.json")] + [
            str(person.call("GET", "me/data"))
        ]
        return {("Zanzibar" in text, "Oslo" in text) for text in texts}

    assert shown() == {(False, True)}
    person.finish_step()
    assert shown() == {(True, True)}


def test_a_second_report_adds_its_reason_and_a_repeat_adds_nothing():
    study = load()
    person = Person()
    person.say()
    for reason in ("Rude", "", "A threat", "A threat", "Rude"):
        assert person.call("POST", f"replies/{person.chat['messages'][1]['id']}/report", {"reason": reason})[0] == 204
    assert [row["reason"] for row in tables(study)["reports"]] == ["Rude\n\nA threat"]


def test_a_rater_reports_an_item_that_they_were_given(client, admin_client):
    study = load_rating(rate(items_per_rater=1), files={"items": replies(1)})
    rater = Rater()
    item, home = rater.me["item"]["id"], client.post(rater.link).url
    listed = client.get(f"{home}report").text
    assert ("i 0" in listed, "planted" in listed) == (True, False)
    client.post(f"{home}report", {"reply": item, "reason": "Has a name"})
    assert Rater().call("POST", f"items/{item}/report", {})[0] == 404
    [row] = tables(study)["reports"]
    assert (row["item"], row["agent"], row["reason"]) == ("i0", "plantedone", "Has a name")
    reported = page("study", study, "items") + "?show=reported"
    assert (
        reported in admin_client.get(page("study", study)).text,
        "Has a name" in admin_client.get(reported).text,
    ) == (True, True)


@pytest.mark.parametrize(
    ("recruitment", "completion", "expected"),
    [
        ("prolific", "DONE", "https://app.prolific.com/submissions"),
        ({"site": "prolific", "full": "FULL"}, "DONE", "complete?cc=FULL"),
        ("sona", "https://sona.example.org/credit?code={id}", 'href="https://sona.example.org/"'),
        ("typed", "DONE", "cancel the task"),
    ],
)
def test_a_full_study_shows_the_way_back_and_no_completion_code(client, recruitment, completion, expected):
    load(recruitment=recruitment, participants=1, sessions=[{"steps": [chat()], "completion": completion}])
    Person(external_id="first")
    door = client.get("/s/study/?PROLIFIC_PID=late&id=late").text
    assert (expected in door, "DONE" in door or "credit?" in door) == (True, False)


@pytest.mark.parametrize("code", [None, "FAILED"])
def test_it_takes_two_missed_checks_to_end_a_study_and_then_there_is_a_code(code):
    recruitment = {"site": "prolific"} | ({"failed_check": code} if code else {})
    load(recruitment=recruitment, questions=CHECK, sessions=[{"steps": [ask("check")] * 3, "completion": "DONE"}])
    person = Person(external_id="p1")
    assert person.finish_step()["state"] == "active"
    me = person.finish_step()
    assert (me["state"], me["completion"]["url"].endswith(f"cc={me['completion']['code']}")) == ("ended", True)
    assert me["completion"]["code"] == code if code else len(me["completion"]["code"]) == 8


@pytest.mark.parametrize("completion", [[], "DONE"])
def test_the_last_page_can_be_closed_only_if_nothing_is_left_to_do(client, completion):
    load(sessions=[{"steps": [chat()], "completion": completion}])
    person = Person()
    person.finish_step()
    assert ("You can close this page" in client.post(person.link, follow=True).text) == (not completion)


def test_a_double_click_changes_a_window_once_and_it_can_be_shortened(admin_client, later):
    load(sessions=[{"closes_after": "1d", "steps": [rated()]}])
    person, address = Person(), page("participant", Participant.objects.get(), "extend")
    form = opened(admin_client, address) | {"session": 1}
    for _ in range(2):
        submit(admin_client, address, form, by="2d")
    submit(admin_client, address, session=1, by="－１２h")
    assert Session.objects.get().closes_at == timezone.now() + timedelta(hours=60)
    later("1h")
    submit(admin_client, address, session=1, by="-9d")
    assert person.me["state"] == "ended"
