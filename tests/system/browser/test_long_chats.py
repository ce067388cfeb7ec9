"""A chat that is longer than its page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, busy, go_on, resume, say
from tests.support.person import Person
from tests.support.servers import wait_for
from tests.support.studies import agent, rated, source

pytestmark = pytest.mark.standalone
TURNS = 23


def test_older_turns_come_on_demand_and_the_reader_keeps_their_place(served, device):
    steps = [rated(TURNS, rate_when="during")]
    served.load(source(slug="long", agents={"only": agent()}, sessions=[{"repeat": 2, "steps": steps}]))
    person, page = Person("long", served), device(**PHONE)
    for turn in range(1, TURNS):
        person.say(f"Turn {turn}.")
    for form in person.me["forms"]:
        person.call("PUT", f"forms/{form['id']}", {"answers": {"relevance": 2, "consistency": 2}})
    resume(page, person.link)
    mine, more = page.locator(".log .bubble.participant"), page.get_by_text("Show earlier messages")
    expect(mine).to_have_count(TURNS - 2)
    page.evaluate("scrollTo(0, 0)")
    second = mine.filter(has_text="Turn 2.")
    with busy(page, "**/older*"):
        more.click()
        place = second.bounding_box()["y"]
    expect(mine).to_have_count(TURNS - 1)
    expect(page.get_by_text("is busy")).to_be_hidden()
    assert second.bounding_box()["y"] == pytest.approx(place, abs=100)
    page.locator(".question").first.locator("[value='1']").check()
    say(page, "The last")
    expect(page.locator("#tally")).to_have_text("Still to answer: 2")
    for question in page.locator(".question").all()[-2:]:
        question.locator("[value='3']").check()
    wait_for(lambda: person.me["forms"][0]["answers"] == {"relevance": 1, "consistency": 2})
    go_on(page)
    page.click(".recap summary")
    expect(mine).to_have_count(10)
    more.click()
    expect(mine).to_have_count(TURNS)
