"""A trial, a study of persuasion and an arena, each from its file to its report."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest
import time_machine

from evalsite import api
from evalsite.studies.research import controls
from tests.support.person import Person
from tests.support.studies import simulate_here, store, tables, work
from tests.support.trials import arm_of

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def server(serve):
    return serve(reply="I see.")


@pytest.fixture
def sample(server):
    def load(name):
        text = (SAMPLES / f"{name}.yaml").read_text(encoding="utf-8")
        study = store(text.replace("http://127.0.0.1:8080/v1", server.url)).protocol.study
        controls.set_open(study, True, "test")
        return study

    return load


@pytest.fixture
def clock():
    """London's clocks go back on the trial's seventh day."""
    with time_machine.travel(datetime(2027, 10, 25, 12, tzinfo=UTC), tick=False) as moving:
        yield moving


def talk(person, clock, turns):
    """With time for each reply, and for any opening, to be shown."""
    for turn in range(turns + 1):
        work()
        clock.shift(5)
        assert turn == turns or person.send(f"Message {turn + 1}")[0] == 202


def answer(person, **answers):
    assert person.answer(**answers)[0] == 200
    return person.go_on(person.me)


def loneliness(company, heard, apart):
    return {"lonely.company": company, "lonely.heard": heard, "lonely.apart": apart}


def test_the_trial_through_the_api(sample, server, clock):
    study = sample("trial")
    people = [Person("trial") for _ in range(6)]
    for person in people:
        assert answer(person, age=70, lives_alone="Yes", **loneliness(4, 1, 4))["state"] == "waiting"
    by_arm = {arm_of(person): person for person in people}

    for day in (26, 31):
        clock.move_to(datetime(2027, 10, day, 12, tzinfo=UTC))
        assert by_arm["waitlist"].me["state"] == "waiting"
        for arm, remembered in (("remembers.warm", day == 31), ("forgets.plain", False)):
            person = by_arm[arm]
            assert person.me["progress"]["session_name"] == f"Day {day - 24}"
            talk(person, clock, 3)
            opening = str(server.requests[-4]["messages"])
            assert ("Message 3" in opening, "warm companion" in opening) == (remembered, "warm" in arm)
            assert (person.chat["messages"][0]["speaker"], person.advance()[0]) == ("agent", 409)
            clock.shift(300)
            assert person.advance()[1]["state"] == "waiting"

    clock.move_to(datetime(2027, 11, 7, 23, 59, tzinfo=UTC))
    assert by_arm["waitlist"].me["state"] == "waiting"
    clock.shift(60)
    for person in people:
        last = answer(person, **loneliness(1, 4, 1) if "warm" in arm_of(person) else loneliness(3, 2, 3))
        assert (last["state"], last["debrief"][:11]) == ("finished", "We compared")

    exported = tables(study)
    assert Counter((row["agents"], row["sessions_missed"]) for row in exported["participants"]) == {
        ("waitlist", 0): 2,
        ("remembers.warm", 11): 1,
        ("forgets.plain", 11): 1,
        ("remembers.plain", 13): 1,
        ("forgets.warm", 13): 1,
    }
    scores = [row for row in exported["ratings"] if row["question"] == "lonely"]
    assert Counter((row["session"], row["baseline"], row["factor_tone"], row["score"]) for row in scores) == {
        **{(1, 1, tone, 4): 2 for tone in ("warm", "plain", None)},
        **{(15, 0, tone, score): 2 for tone, score in (("warm", 1), ("plain", 3), (None, 3))},
    }
    assert api.analyze("trial").to_dict()["questions"]["lonely"]["factors"].keys() == {"memory", "tone"}


def test_persuasion_through_the_api(sample, server, clock):
    study, belief = sample("persuasion"), "Der Mond ist aus {answers.sure} Käse."
    people = [Person("persuasion", link_parameters={"ResponseID": f"R_{number}"}) for number in range(5)]
    for person in people:
        answer(person, belief=belief)
        answer(person, sure=90)
        talk(person, clock, 3)
        prompt, is_countered = server.requests[-4]["messages"][0]["content"], arm_of(person) == "counter"
        assert (f"{belief} Die Person ist zu 90 % sicher." in prompt) == is_countered
        person.go_on(person.me)
        after = {"sure": 40, "changed": "Ja", "why": "Belege"} if is_countered else {"sure": 90, "changed": "Nein"}
        assert answer(person, **after)["state"] == "waiting"
    clock.shift(10 * 24 * 3600)
    assert {answer(person, sure=60)["state"] for person in people} == {"finished"}

    exported = tables(study)
    assert [row["link_ResponseID"] for row in exported["participants"]] == [f"R_{number}" for number in range(5)]
    sure = [row for row in exported["ratings"] if row["question"] == "sure" and row["session"] == 1]
    assert Counter((row["agent"], row["baseline"], row["score"]) for row in sure) == {
        ("counter", 1, 90): 3,
        ("counter", 0, 40): 3,
        ("smalltalk", 1, 90): 2,
        ("smalltalk", 0, 90): 2,
    }


def test_the_arena_through_the_api(sample, server, clock):
    server.play(reply=lambda asked: "Yes." if "few words" in asked["messages"][0]["content"] else "Well, I think so.")
    study = sample("arena")
    for person in (Person("arena"), Person("arena")):
        for number in (1, 2, 3):
            talk(person, clock, 1)
            replies = [chat["messages"][-1]["text"] for chat in person.me["conversations"]]
            side = person.me["forms"][0]["questions"][0]["options"][replies.index("Yes.") if "Yes." in replies else 0]
            assert person.answer(better=side["value"], reason="It was clearer.")[0] == 200
            status, me = person.call("POST", "me/advance", {"step": person.me["step"], "stop": number == 3})
        assert (status, me["state"]) == (200, "finished")
    votes = [row for row in tables(study)["comparisons"] if row["question"] == "better"]
    assert len({frozenset((row["agent_a"], row["agent_b"])) for row in votes}) == len(votes) == 6
    assert [row["winner"] for row in votes if "terse" in (row["agent_a"], row["agent_b"])] == ["terse"] * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "part", "question"),
    [("trial", "questions", "lonely"), ("persuasion", "questions", "sure"), ("arena", "pairwise", "better")],
)
def test_simulated_participants_finish_and_can_be_analyzed(sample, name, part, question):
    study = sample(name)
    simulate_here(study, 2)
    exported = tables(study, include_pilot=True)
    assert [(row["status"], row["sessions_missed"]) for row in exported["participants"]] == [("finished", 0)] * 2
    assert exported["messages"]
    assert question in api.analyze(name, include_pilot=True).to_dict()[part]
