"""An arena, and a chat that the agent begins and a clock ends."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import PHONE, answers_lost, enter, go_on, pick, say, send
from tests.support.long_replies import LONG_REPLY
from tests.support.mock_provider import ModelServer
from tests.support.studies import chat, source

pytestmark = pytest.mark.standalone


def test_an_arena_on_a_phone_with_a_side_that_fails_and_a_lost_answer(served, device):
    with ModelServer(reply=lambda asked: LONG_REPLY if asked["model"] == "plantedlong" else "Briefly.") as server:
        agents = {name: {"model": server.model(name), "memory": "none"} for name in ("plantedlong", "plantedshort")}
        step = {"compare": {"turns": [1, 3], "rounds": [2, 5], "questions": ["better", "reason"]}}
        served.load(source(step, slug="arena", agents=agents, replies={"show": "stream"}))
        page = device(**PHONE)
        enter(served, page, "arena")
        server.by_name["plantedlong"] = {"status": 401}
        send(page, "One")
        expect(page.get_by_text("The reply did not arrive")).to_be_visible()
        assert "Briefly" not in page.content()
        server.by_name.clear()
        page.get_by_text("Try again").click()
        expect(page.locator(".side")).to_have_count(2)
        pick(page, 1)
        with answers_lost(page, "**/send"):
            send(page, "Two")
        expect(page.locator(".side")).to_have_count(4)
        expect(page.locator(".question [value='1']")).to_be_checked()
        expect(page.get_by_text("No more rounds")).to_have_count(0)
        assert "planted" not in page.content()
        check_accessibility(page)
        go_on(page)

        send(page, "Three")
        stop = page.locator("#advance").get_by_text("No more rounds")
        with page.expect_navigation():
            stop.click()
        expect(page.locator(".question.missing")).to_be_visible()
        pick(page, 3)
        with page.expect_navigation():
            stop.click()
    found = served.export("arena")
    assert [(row["round"], row["turns"], row["choice"] == "tie") for row in found["comparisons"]] == [
        ("1", "2", False),
        ("2", "1", True),
    ]
    assert found["participants"][0]["status"] == "finished"


def test_the_page_follows_the_clock_by_itself(served, device):
    steps = [chat([1, 9], opening="How are you?", time=["2s", "1h"]), chat([5, 9], time="2s")]
    served.load(source(*steps, slug="clock"))
    page = device()
    enter(served, page, "clock")
    expect(page.locator(".bubble.agent")).to_contain_text("How are you?")
    expect(page.get_by_text("Finish this chat")).to_have_count(0)
    say(page, "Fine")
    expect(page.get_by_text("About 60 minutes left")).to_be_visible()
    with page.expect_navigation():
        page.get_by_text("Finish this chat").click()
    say(page, "Again")
    expect(page.get_by_text("The time for this chat is up")).to_be_visible()
    expect(page.locator(".composer")).to_have_count(0)
    go_on(page)
