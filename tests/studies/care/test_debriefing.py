import re

import pytest
from django.test import Client

from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.person import Person
from tests.support.studies import ask, chat, load, source, store

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
DEBRIEF = "One partner was **rude on purpose**."
SHOWN = "<strong>rude on purpose</strong>"
QUESTIONS = {"adult": {"text": "Are you 18?", "options": ["Yes", "No"], "expect": "Yes"}}
SESSIONS = [
    {"closes_after": "2d", "completion": "https://panel.example.org/done", "steps": [ask("adult", screen=True), chat()]}
]


def browser_of(person):
    client = Client()
    return client, client.post(person.link).url


def finish(person, later):
    person.finish_session()


def withdraw(person, later):
    person.call("POST", "me/stop", {})


def expire(person, later):
    person.finish_step()
    later("3d")


def be_excluded(person, later):
    exclusion.exclude(Participant.objects.get(), "A bot", "test")


def be_screened_out(person, later):
    person.answer(adult="No")
    person.advance()


def lose_the_place(person, later):
    later("2h")
    Person()


@pytest.mark.parametrize("end", [finish, withdraw, expire, be_excluded, be_screened_out, lose_the_place])
def test_it_is_shown_at_each_ending_and_not_before(end, later):
    load(sessions=SESSIONS, questions=QUESTIONS, debrief=DEBRIEF, participants=1)
    person = Person()
    client, home = browser_of(person)
    earlier = [client.get(address).text for address in ("/s/study/", home, f"{home}data", f"{home}data.json")]
    assert "rude" not in "".join(earlier)
    assert person.me["debrief"] is None
    end(person, later)
    last = client.get(home)
    assert person.me["debrief"] == DEBRIEF
    assert SHOWN in last.text
    assert SHOWN in last.text.partition("panel.example.org")[0]
    assert "Refresh" not in last.headers


def test_it_waits_for_the_last_session_and_an_amendment_corrects_it():
    sessions = [{"steps": [chat()]}, {"opens_after": "1d", "steps": [chat()]}]
    load(sessions=sessions, debrief="A slip.")
    person = Person()
    person.finish_session()
    assert (person.me["state"], person.me["debrief"]) == ("waiting", None)
    store(source(sessions=sessions, debrief=DEBRIEF), amend=True)
    assert person.call("POST", "me/stop", {"erase": True}) == (200, {"debrief": DEBRIEF})


def test_erasure_shows_it_also_after_a_second_tap_but_not_to_someone_who_stays():
    load(debrief=DEBRIEF)
    client, home = browser_of(Person())
    signed = re.search('name="study" value="([^"]+)"', client.get(f"{home}data").text)[1]
    form = {"action": "erase", "sure": "on", "study": signed}
    assert SHOWN not in client.post("/p/bbbbbbbbbbbb/data", form).text
    assert SHOWN in client.post(f"{home}data", form).text
    assert SHOWN in client.post(f"{home}data", form).text
    assert SHOWN not in client.post("/s/study/", {"consent": "no"}).text
