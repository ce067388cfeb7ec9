"""From an empty site to a downloaded report, with nothing but `evalsite serve` and a browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.servers import wait_for

pytestmark = [pytest.mark.slow, pytest.mark.standalone]
A_JOB = {"timeout": 240_000}


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).last.click()


def make_login(page, link, name):
    page.goto(link)
    page.get_by_label("Username").fill(name)
    for field in page.locator("[type=password]").all():
        field.fill("a long enough one")
    press(page, "Make your login")


def set_up(site, page, server):
    """As the superuser. Returns a researcher's invitation."""
    site.env["EVALSITE_WEB_PROCESSES"] = "1"
    site.start_empty()
    site.serve()
    make_login(page, wait_for(lambda: re.search(r"http\S+/i/\w+", site.log.read_text()))[0], "root")
    check_accessibility(page)
    page.get_by_text("Register a model").click()
    fields = {"name": "lab", "model_name": "mock", "base_url": server.url, "max_tokens": "500", "budget": "900000"}
    for name, value in fields.items():
        page.fill(f"#id_{name}", value)
    press(page, "Save")
    expect(page.get_by_text("it answered in")).to_be_visible(**A_JOB)
    page.get_by_role("link", name="Researchers").click()
    press(page, "Invite someone", "link")
    press(page, "Make the link")
    page.get_by_role("button", name="Copy").wait_for()
    page.wait_for_load_state()
    page.get_by_role("button", name="Copy").click()
    return wait_for(lambda: page.evaluate("navigator.clipboard.readText()"))


def build(page, template, has_model=True):
    press(page, "New study", "link")
    press(page, template)
    page.locator("a[href*='topic=basics']").first.click()
    page.fill("[name=consent]", "We store what you type.")
    press(page, "Apply to the draft")
    if has_model:
        page.locator("a[href*='at=models%2Fsmall'], a[href*='at=models/small']").first.click()
        page.wait_for_selector("[name=backend]")
        page.wait_for_load_state()
        page.select_option("[name=backend]", "site")
        page.select_option("select[name=name]", "lab")
        press(page, "Apply to the draft")
    press(page, "Review and save", "link")
    press(page, "Save as protocol 1")
    press(page, "Go through the checklist", "link")


def simulate(page, participants):
    page.fill("#id_participants", str(participants))
    press(page, "Simulate")
    expect(page.locator("#pilot progress")).to_be_visible()
    expect(page.locator("#pilot .done")).to_be_visible(**A_JOB)


def download_report(page):
    press(page, "Their results", "link")
    with page.expect_download(**A_JOB) as download:
        page.get_by_role("link", name="Download the report").click(**A_JOB)
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_an_invited_researcher_builds_pilots_and_opens_a_study_and_downloads_its_report(site, device, serve):
    server = serve()
    invitation = set_up(site, device(permissions=["clipboard-read", "clipboard-write"]), server)
    page = device(color_scheme="dark")
    make_login(page, invitation, "ann")
    build(page, "Memory over two weeks")
    expect(page.locator("#placeholders .done")).to_be_visible()
    simulate(page, 1)
    expect(page.locator("#models .done")).to_be_visible()
    expect(page.locator("#outside")).to_contain_text("works only on this computer")
    check_accessibility(page)
    press(page, "Open to participants")
    assert page.input_value("#link") == f"{site.url}/s/study-1/"
    page.get_by_role("link", name="Agents", exact=True).last.click()
    expect(page.get_by_text("Agents, and where they differ")).to_be_visible()
    expect(page.locator("#link")).to_be_hidden()
    press(page, "Before opening", "link")
    report = download_report(page)
    assert ("full-history" in report, "consistency" in report) == (True, True)
