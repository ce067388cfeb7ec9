from collections import Counter

import pytest

from tests.support.person import Person
from tests.support.studies import agent, chat, load, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
CAST = {
    "agents": {"only": agent("tell", memory="history")},
    "personas": {"nurse": ["I am a nurse."]},
    "decoys": {"baker": {"persona": ["I bake."]}, "pilot": {"persona": ["I fly."]}},
}


def identify(**options):
    return {"identify": {"turns": 1, **options}}


def at_the_lineup(**options):
    study = load(chat(), identify(**options), chat(), show_persona=True, **CAST)
    person = Person()
    person.say("I am Ken")
    alias = person.chat["partner"]
    person.advance()
    return study, person, alias


def test_a_lineup_has_fresh_aliases_and_shows_nothing_from_before():
    _, person, alias = at_the_lineup(lineup=3)
    me = person.me
    assert len({alias, *(chat["partner"] for chat in me["conversations"])}) == 4
    assert all((chat["earlier"], chat["persona"], chat["messages"]) == ([], None, []) for chat in me["conversations"])
    assert alias in me["text"]
    assert me["forms"] == []


@pytest.mark.parametrize("hear", [True, False])
def test_the_target_brings_its_memory_and_a_decoy_has_heard_the_participants_side(hear):
    _, person, _ = at_the_lineup(decoys=["baker"], decoys_hear=hear)
    known = {seen["persona"][0]: seen for seen in (person.probe("Who am I?", position) for position in (1, 2))}
    target, decoy = known["I am a nurse."], known["I bake."]
    assert (target["earlier"], target["state"], target["own_earlier"], target["replies"]) == (
        ["I am Ken"],
        ["I am Ken"],
        1,
        1,
    )
    heard = ["I am Ken"] if hear else []
    assert (decoy["earlier"], decoy["state"], decoy["own_earlier"], decoy["replies"]) == (heard, heard, 0, 0)


def test_the_trial_changes_nothing_in_the_real_memory():
    _, person, _ = at_the_lineup()
    person.finish_step()
    assert len(person.chat["earlier"]) == 1
    known = person.probe("Back again")
    assert (known["earlier"], known["state"], known["replies"]) == (["I am Ken"], ["I am Ken"], 1)


@pytest.mark.parametrize("right", [True, False])
def test_the_choice_is_scored_against_where_the_target_stood(right):
    study, person, _ = at_the_lineup(decoys=["baker"])
    personas = [person.probe("Job?", position)["persona"] for position in (1, 2)]
    target = personas.index(["I am a nurse."]) + 1
    choice, confidence = person.me["forms"][0]["questions"]
    assert [option["value"] for option in choice["options"]] == [1, 2]
    assert (choice["name"], confidence["name"], person.answer(choice=3)[0]) == ("choice", "confidence", 400)
    person.answer(choice=target if right else 3 - target)
    (row,) = tables(study)["identifications"]
    assert (row["target_position"], row["correct"], row["confidence"]) == (target, int(right), None)
    assert (row["agent"], row["decoys"], tables(study)["ratings"]) == ("only", "baker", [])


@pytest.mark.standalone
def test_positions_and_decoys_are_balanced_and_no_decoy_is_met_twice():
    study = load({"for_each_agent": [chat(), identify()]}, **CAST | {"agents": {"a": agent(), "b": agent()}})
    for _ in range(4):
        Person().finish_session()
    rows = tables(study)["identifications"]
    assert Counter((row["agent"], row["target_position"]) for row in rows) == {(a, p): 2 for a in "ab" for p in (1, 2)}
    assert len({(row["participant"], row["decoys"]) for row in rows}) == 8


def test_nobody_is_asked_to_identify_a_partner_that_they_never_met(later):
    sessions = [{"closes_after": "1d", "if_missed": "skip", "steps": [chat()]}, {"steps": [identify(), chat()]}]
    load(sessions=sessions, **CAST)
    person = Person()
    assert person.chat["messages"] == []
    later("2d")
    assert [screen["kind"] for screen in person.finish_session()] == ["chat"]
