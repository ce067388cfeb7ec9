"""A chat on a bad network, with long replies, and as it ends."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import (
    PHONE,
    answers_lost,
    busy,
    enter,
    go_on,
    intercept,
    pick,
    send,
    stored_on_device,
)
from tests.support.studies import agent, ask, chat, rated, source

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module", autouse=True)
def studies(served):
    why = {"why": {"text": "Why?", "type": "text"}}
    served.load(source(rated(3), ask("why"), slug="parrot", agents={"only": agent("parrot")}, questions=why))
    reciter = {"model": {"backend": "python", "name": "tests.support.long_replies.recite"}}
    keys = {"agents": {"only": reciter}, "replies": {"show": "stream"}, "max_message_length": 9_000}
    served.load(source(chat(2, min_words=2), slug="recite", **keys))


def hear(page, *texts):
    for text in texts:
        count = page.locator(".bubble.agent:not(.typing)").count()
        send(page, text)
        expect(page.locator(".bubble.agent:not(.typing)")).to_have_count(count + 1)


def said(page):
    return page.locator(".log .participant [dir]")


def test_a_message_whose_answer_is_lost_is_stored_once(served, device):
    page = device()
    enter(served, page, "parrot")
    with answers_lost(page, "**/send"):
        page.keyboard.type("One\n")
        expect(page.locator(".pending")).to_have_text("OneSending…")
        page.keyboard.type("Two\n")
    expect(page.get_by_text("2 messages left")).to_be_visible()
    expect(page.locator(".composer textarea")).to_have_value("Two")

    with answers_lost(page, "**/send"):
        page.keyboard.press("Enter")
    page.reload()
    page.evaluate("htmx.trigger('.composer', 'request')")  # one too many does no harm
    expect(page.get_by_text("1 message left")).to_be_visible()
    expect(page.locator(".pending")).to_be_hidden()

    with busy(page, "**/send"):
        page.keyboard.type("Three\n")
    expect(page.get_by_text("End of this chat")).to_be_visible()
    expect(said(page)).to_have_text(["One", "Two", "Three"])
    expect(page.locator("#trouble")).to_be_hidden()
    assert "Three" not in stored_on_device(page)


def test_typed_text_outlasts_a_reload_and_the_menus_pages(served, device):
    page = device()
    enter(served, page, "parrot")
    field = page.locator("textarea")
    field.fill("Half a\n  thought 😀")
    page.reload()
    page.click(".menu summary")
    page.keyboard.press("Escape")
    expect(page.locator(".menu .card")).to_be_hidden()
    page.keyboard.press("Enter")
    page.get_by_text("Your data, and stopping").click()
    page.get_by_text("Back to the study").click()
    expect(field).to_have_value("Half a\n  thought 😀")

    hear(page, "x" * 20_000, "Two", "Three")
    pick(page, *[1] * 6)
    go_on(page)
    intercept(page, "**/forms/*", lambda route: route.abort())
    field.fill("Not saved yet")
    page.reload()
    expect(field).to_have_value("Not saved yet")
    page.unroute("**/forms/*")
    expect(page.locator("#tally")).to_have_text("All saved")
    assert stored_on_device(page) == "{}"


def test_keys_that_overrun_the_end_of_a_chat_rate_nothing(served, device):
    page = device(viewport={"width": 800, "height": 500})
    enter(served, page, "parrot")
    hear(page, "One", "Two", "Three")
    expect(page.locator(".wording:visible")).to_have_count(6)
    expect(page.locator(".bubble.agent").last).to_be_in_viewport()
    first = page.locator(".question").first
    page.keyboard.press("3")  # which only brings the first reply into view
    expect(page.locator(".bubble.agent").first).to_be_in_viewport()
    page.keyboard.press("Shift+Digit1")
    page.keyboard.type("at 2 or 3!\n")
    expect(page.locator(":checked")).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.press("2")
    expect(first.locator(":checked")).to_have_value("2")


def test_markdown_is_rendered_as_it_streams_and_a_long_reply_opens_at_its_start(served, device):
    page, go, addresses = device(**PHONE), served.folder / "recite", []
    enter(served, page, "recite")
    page.on("request", lambda request: addresses.append(request.url))
    send(page, f"**Please** {go}")
    expect(page.locator(".draft table")).to_be_attached()
    expect(page.locator(".draft .heading").first).to_be_in_viewport(ratio=1)
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => document.querySelector('.draft').getBoundingClientRect().top < -100")
    place = page.evaluate("scrollY")
    go.touch()
    expect(page.get_by_text("1 message left")).to_be_attached()
    assert page.evaluate("scrollY") == pytest.approx(place, abs=2)
    expect(said(page)).to_have_text(f"**Please** {go}")

    page.goto(f"{page.url}?anew")  # a reload would keep the place
    assert page.locator(".agent .heading").first.bounding_box()["y"] == pytest.approx(90, abs=25)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for wide in (".reply pre", ".reply .table"):
        assert page.locator(wide).evaluate("each => each.scrollWidth > each.clientWidth")
    for text in (page.locator(".reply"), said(page)):
        assert text.evaluate("each => !each.translate")
    check_accessibility(page)
    send(page, f"Again {go}")
    expect(page.get_by_text("End of this chat")).to_be_attached()
    assert page.locator(".agent").last.bounding_box()["y"] == pytest.approx(80, abs=25)
    assert all(address.startswith(served.url) for address in addresses)


def test_a_refused_message_comes_back_whole_and_a_failed_reply_is_retried_when_online(served, device):
    page = device()
    enter(served, page, "recite")
    expect(page.locator(".composer")).to_contain_text("At least 2 words")
    for text, reason in (("Hi", "a little more"), ("ab " * 3_001, "9000 characters"), ("あ" * 120_000, "too large")):
        send(page, text)
        expect(page.locator(".composer .alert")).to_contain_text(reason)
        assert page.input_value("textarea") == text

    send(page, f"fail {served.folder}/mended")
    again = page.get_by_role("button", name="Try again")
    again.wait_for()
    page.context.set_offline(True)
    again.click()
    expect(page.get_by_text("No connection")).to_be_visible()
    (served.folder / "mended").touch()
    page.context.set_offline(False)
    expect(page.locator(".agent")).to_have_text(re.compile("Packing"))
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize("way", ["leave", "erase"])
def test_a_device_keeps_nothing_of_someone_whom_it_has_forgotten(served, device, way):
    page = device()
    enter(served, page, "parrot")
    hear(page, "My secret")
    page.fill("textarea", "Another secret")
    other = page.context.new_page()
    other.goto(page.url)
    page.click(".menu summary")
    if way == "leave":
        page.get_by_text("Forget me on this device").click()
        page.get_by_role("button", name="Forget me").click()
    else:
        page.get_by_text("Your data, and stopping").click()
        page.get_by_label("cannot be undone").check()
        page.click("[value=erase]")
    page.wait_for_selector("[data-forget]")
    expect(other.get_by_text("secret")).to_have_count(0)
    other.wait_for_selector("[data-forget]")
    page.wait_for_function("() => !localStorage.length")
    for _ in range(3):
        page.go_back()
        expect(page.locator("[data-participant]")).to_have_count(0)


def test_a_page_that_the_browser_kept_for_going_back_shows_nothing_until_the_site_has_been_asked(served, device):
    """Playwright turns the back-forward cache off, so its events are fired here."""
    page = device()
    enter(served, page, "parrot")
    page.context.clear_cookies()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    expect(page.locator("main")).to_be_hidden()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.get_by_text("does not know you")).to_be_visible()
