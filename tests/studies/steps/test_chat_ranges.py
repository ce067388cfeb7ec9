"""Chats with a least and a most, of turns and of time."""

from datetime import datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from agents.models import MemoryJob
from evalsite.studies import studyfile
from tests.support.person import Person
from tests.support.studies import ask, chat, learner, load, rated, simulate_here, source, tables, work

pytestmark = pytest.mark.django_db


def state(person):
    found = person.chat
    return found["turns_left"], found["can_finish"]


def left(person):
    return datetime.fromisoformat(person.chat["ends_at"]) - timezone.now()


def test_a_chat_can_be_finished_from_its_least_turns_and_is_over_at_its_most():
    load(chat([2, 3]), ask("fluency"))
    early, late = Person(), Person()
    early.say()
    assert (state(early), early.chat["ends_at"], early.advance()[0]) == ((2, False), None, 409)
    early.send()
    assert (state(early), early.advance()[0]) == ((1, False), 409)
    work()
    assert state(early) == (1, True)
    assert (early.advance()[1]["kind"], state(early), early.send()[0]) == ("ask", (0, True), 409)
    for _ in range(3):
        late.say()
    assert (state(late), late.send()[1]["code"]) == ((0, True), "no_turns_left")


def test_the_clock_runs_from_the_first_message_to_the_least_and_the_most_time(later):
    load(chat([1, 30], time=["5m", "15m"]))
    person = Person()
    assert left(person) == timedelta(minutes=15)
    later("1h")
    person.say()
    later("299s")
    assert (state(person), person.advance()[0]) == ((29, False), 409)
    assert datetime.fromisoformat(person.chat["can_finish_at"]) - timezone.now() == timedelta(seconds=1)
    later("1s")
    assert (state(person), left(person)) == ((29, True), timedelta(minutes=10))
    later("10m")
    assert (state(person), person.send()[0], person.advance()[0]) == ((0, True), 409, 200)


@pytest.mark.parametrize(("turns", "wait"), [([5, 9], "10m"), (1, "0s")])
def test_either_most_ends_a_chat_that_has_not_reached_the_other_least(later, turns, wait):
    load(chat(turns, time="10m"))
    person = Person()
    person.say()
    later(wait)
    assert person.advance()[1]["state"] == "finished"


def test_a_reply_on_its_way_arrives_after_the_time_is_up(later):
    load({"chat": {"time": "1m"}})
    person = Person()
    person.send("Late")
    later("2m")
    assert (state(person), person.advance()[0]) == ((0, False), 409)
    assert person.settled()["messages"][-1]["text"] == "You said: Late"
    assert state(person) == (0, True)


@pytest.mark.parametrize("writes_anew", [False, True])
def test_no_time_is_spent_on_a_reply_that_fails(serve, later, writes_anew):
    server = serve()
    load(chat([1, 9], time=["5m", "10m"]), agents={"only": {"model": server.model()}})
    person = Person()
    person.say()
    later("4m")
    server.play(status=401)
    person.send()
    later("20m")
    assert person.settled()["failed"]
    later("1h")
    assert (state(person), left(person)) == ((8, False), timedelta(minutes=6))
    server.play(status=None)
    status, _body = person.send() if writes_anew else person.call("POST", f"conversations/{person.chat['id']}/retry")
    assert status == 202
    work()
    later("1m")
    assert (state(person), left(person)) == ((7, True), timedelta(minutes=5))


@pytest.mark.parametrize(("when", "turns_left"), [("after", 0), ("during", 4)])
def test_no_message_follows_a_rating_that_is_to_come_after_the_chat(when, turns_left):
    load(rated([1, 5], rate_when=when))
    person = Person()
    person.say()
    assert person.answer(relevance=3)[0] == 200
    assert (state(person), person.advance()[0]) == ((turns_left, True), 409)
    assert person.answer(consistency=3)[0] == person.advance()[0] == 200


def test_the_page_keeps_ratings_back_until_the_chat_is_ended():
    load(rated([2, 5]))
    person, browser = Person(), Client()
    home = browser.post(person.link).url
    for is_offered in (False, True):
        person.say()
        page = browser.get(home).text
        assert ("Finish this chat" in page, "data-question" in page) == (is_offered, False)
        browser.post(f"{home}end-chat", {"step": person.me["step"]})
    assert browser.get(home).text.count("data-question=") == 4


def test_a_chat_that_is_ended_early_is_reviewed_at_once(encoded):
    study, person = load(chat([1, 5]), agents={"only": learner("accumulate")}), Person()
    person.say("I ski")
    person.advance()
    work()
    assert MemoryJob.objects.get().kind == "review"
    assert [row["text"] for row in tables(study)["memory"]] == ["I ski"]


def test_scripts_keep_to_the_turns_and_wait_for_no_clock():
    study = load(rated([2, 4], time=["5m", "15m"], first="agent"), seed=1)
    simulate_here(study, 6)
    found = tables(study, include_pilot=True)
    last_turns = {row["participant"]: row["turn"] for row in found["messages"]}
    assert {row["status"] for row in found["participants"]} == {"finished"}
    assert {2, 3} <= set(last_turns.values()) <= {2, 3, 4}
    assert len(found["ratings"]) == 2 * sum(last_turns.values())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"turns": [5, 2]}, "the least first"),
        ({"turns": [1, 2, 3]}, "the least and the most"),
        ({"turns": 0}, "turns"),
        ({"time": 5}, "has no unit"),
        ({"time": "0s"}, "more than 0"),
        ({}, "turns"),
        ({"turns": 1, "first": "participant", "opening": "Hi"}, "the agent speaks first"),
    ],
)
def test_a_slip_is_named_once(options, complaint):
    with pytest.raises(studyfile.BadStudyFile, match=complaint) as error:
        studyfile.parse(source({"chat": options}), "study.yaml")
    assert str(error.value).count("study.yaml") == 1
