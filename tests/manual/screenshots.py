"""Follows docs/tutorial.md in a browser, and takes its pictures: `python -m tests.manual.screenshots`.

The agents' replies come from a mock server.
"""

import os
import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import pick, send
from tests.support.mock_provider import ModelServer
from tests.support.servers import program, wait_for
from tests.support.site import ROOT, Site
from tests.system.browser.conftest import QUIET
from tests.system.browser.test_without_a_terminal import A_JOB, download_report, make_login, press, simulate

IMAGES = ROOT / "docs" / "images"
WINDOW = {"width": 1280, "height": 760}
CONSENT = "You will chat with two computer programs today and again in a week. We store what you type."
CHAT = {
    "Hello! I have just moved to Leeds.": "Welcome to Leeds! What took you there?",
    "A new job. I teach music.": "That sounds lovely. Which instrument do you play?",
    "The cello, mostly.": "I have always liked its sound. Have you found an orchestra yet?",
    "Not yet, but I hope to.": "I hope that you do. Tell me how it goes!",
}


def take(page, name):
    page.mouse.move(0, 0)
    page.wait_for_load_state("load")
    picture = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def register_a_model(page, server):
    page.get_by_text("Register a model").click()
    for name, value in {"name": "lab", "model_name": "my-model", "base_url": server.url}.items():
        page.fill(f"#id_{name}", value)
    take(page, "model.png")
    press(page, "Save")
    expect(page.get_by_text("it answered in")).to_be_visible(**A_JOB)


def build(page):
    page.get_by_role("link", name="Studies").first.click()
    press(page, "New study", "link")
    take(page, "gallery.png")
    press(page, "Memory over two weeks")
    page.locator("a[href*='topic=basics']").first.click()
    page.fill("[name=consent]", CONSENT)
    press(page, "Apply to the draft")
    page.locator("a[href*='at=models%2Fsmall'], a[href*='at=models/small']").first.click()
    page.select_option("[name=backend]", "site")
    page.select_option("select[name=name]", "lab")
    press(page, "Apply to the draft")
    page.evaluate("scrollTo(0, 0)")
    take(page, "outline.png")
    page.get_by_role("link", name=re.compile("^Chat")).first.click()
    expect(page.frame_locator("#preview").locator(".composer")).to_be_visible(**A_JOB)
    take(page, "step.png")
    press(page, "Apply to the draft")
    press(page, "Review and save", "link")
    press(page, "Save as protocol 1")
    press(page, "Go through the checklist", "link")


def plan(page):
    press(page, "Plan the size", "link")
    page.fill("#id_difference", "0.4")
    press(page, "Plan the size")
    expect(page.locator("#plan .es-verdict")).to_be_visible(**A_JOB)
    take(page, "plan.png")
    size = page.locator("#plan .es-verdict").inner_text()
    press(page, "Change the study's size", "link")
    page.fill("[name=participants]", re.search(r"\d+", size)[0])
    press(page, "Apply to the draft")
    press(page, "Review and save", "link")
    press(page, "Save as protocol 2")
    press(page, "Go through the checklist", "link")


def preview(page, server):
    replies = iter(CHAT.values())
    server.play(reply=lambda asked: "OK" if "Say only" in asked["messages"][-1]["content"] else next(replies))
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Preview as a pilot").click()
    chat = opened.value
    chat.set_viewport_size({"width": 900, "height": 700})
    while not chat.locator(".composer").count():
        with chat.expect_navigation():
            chat.locator("main :is(button[value=yes], a.button, #advance button):visible").first.click()
        chat.wait_for_load_state()
    for message, reply in CHAT.items():
        send(chat, message)
        expect(chat.locator(".chat").get_by_text(reply)).to_be_visible(**A_JOB)
    expect(chat.locator(".question").first).to_be_visible()
    pick(chat, 3, 3, 3, 2)
    chat.evaluate("scrollTo(0, 0)")
    take(chat, "preview.png")
    chat.close()


def walk(site, page, server):
    site.start_empty()
    site.serve()
    make_login(page, wait_for(lambda: re.search(r"http\S+/i/\w+", site.log.read_text()))[0], "ann")
    register_a_model(page, server)
    build(page)
    plan(page)
    simulate(page, 6)
    page.set_viewport_size(WINDOW | {"height": 940})
    page.evaluate("scrollTo(0, 0)")
    take(page, "checklist.png")
    page.set_viewport_size(WINDOW)
    press(page, "Open to participants")
    take(page, "overview.png")
    press(page, "Before opening", "link")
    assert "full-history" in download_report(page)
    page.set_viewport_size(WINDOW | {"height": 990})
    take(page, "results.png")
    preview(page, server)


def main():
    os.environ["EVALSITE_SECRET_KEY"] = ""  # as under pytest; the site draws its own
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Site(Path(folder)) as site,
        ModelServer() as server,
        sync_playwright() as tool,
    ):
        browser = tool.chromium.launch(executable_path=program("chromium", "chromium-browser"), args=QUIET)
        page = browser.new_context(viewport=WINDOW).new_page()
        page.context.set_default_timeout(90_000)
        walk(site, page, server)


if __name__ == "__main__":
    main()
