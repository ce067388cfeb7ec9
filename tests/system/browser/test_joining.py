"""Consenting, being forgotten and erasing, as a browser does them."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, enter, intercept, resume, say
from tests.support.studies import rated, source


def test_only_the_button_consents_and_two_tabs_are_one_participant(served, device):
    served.load(source(slug="typed", recruitment="typed"))
    served.load(source(slug="tabs"))
    page = device(**PHONE)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.goto(f"{served.url}/s/typed/")
    page.fill("#external_id", "worker-1")
    page.keyboard.press("Enter")
    with page.expect_navigation():
        page.click("button[value=yes]")
    assert len(posts) == 1

    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"{served.url}/s/tabs/")
    for tab in tabs:
        with tab.expect_navigation():
            tab.click("button[value=yes]")
    assert tabs[0].url == tabs[1].url


def test_back_does_not_undo_being_forgotten(served, device):
    served.load(source(rated(2), slug="forget"))
    link, page = enter(served, device(), "forget"), device(**PHONE)
    resume(page, link)
    say(page, "Zanzibar")
    page.click(".menu summary")
    page.get_by_role("link", name="Forget me on this device").click()
    code = page.inner_text("form code")
    page.get_by_role("button", name="Forget me").click()
    expect(page.locator("h1")).to_have_text("This browser has forgotten you.")
    for _ in range(3):
        page.go_back()
        assert [secret for secret in ("Zanzibar", link, code) if secret in page.content() + page.url] == []
    page.fill("#recovery", code)
    page.keyboard.press("Enter")
    expect(page.get_by_text("You said: Zanzibar")).to_be_visible()


def test_a_double_tap_on_erase_ends_on_the_page_that_says_so(served, device):
    served.load(source(slug="erase"))
    page = device(**PHONE)
    enter(served, page, "erase")
    page.goto(f"{page.url}data")

    def twice(route):
        route.fetch()
        route.fulfill(response=route.fetch())

    page.locator("[name=sure]").last.check()
    intercept(page, "**/data", twice, times=1)
    page.click("button[value=erase]")
    expect(page.locator("h1")).to_have_text("Your data are erased.")
