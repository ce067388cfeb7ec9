"""What a rating study's tables say while it, or the study that its chats come from, is blind."""

import pytest

from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, chat, load, simulate_here, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]


def test_a_reported_pair_has_its_codes_in_their_own_order():
    agents = [f"agent{letter}" for letter in "abcdefgh"]
    pair = {"context": "Hi", "response_a": "Yes", "response_b": "No"}
    rows = [pair | {"agent_a": a, "agent_b": b} for a in agents for b in agents if a < b]
    study = load_rating(rate(questions=["better"]), files={"items": rows}, blind_analysis=True)
    rater = Rater()
    for item in rater.rate_all(better=1):
        rater.call("POST", f"items/{item['id']}/report", {})
    pairs = [row["agent"].split("|") for row in tables(study)["reports"]]
    assert (len(pairs), pairs) == (28, list(map(sorted, pairs)))


def test_it_stays_blind_when_a_later_protocol_takes_its_items_elsewhere():
    load(chat(), slug="chat", show_to_raters=True, blind_analysis=True, agents={"zanzibar": agent()})
    Person("chat").say()
    simulate_here(load_rating(rate({"study": "chat"})), 1)
    exported = tables(load_rating(rate(), files={"items": replies(1)}), include_pilot=True)
    assert (len(exported["ratings"]), "zanzibar" in str(exported)) == (1, False)
