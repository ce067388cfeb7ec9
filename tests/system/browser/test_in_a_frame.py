"""A study inside a survey on another site: the survey is at localhost, and the study at 127.0.0.1."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.servers import program
from tests.support.site import ROOT
from tests.support.studies import ask, chat, source
from tests.system.browser.conftest import QUIET

PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
<script>heard = []; addEventListener("message", ({ data }) => heard.push(data));</script>
<iframe src="%s" style="width:100%%;height:600px;border:0"></iframe><button id="next">Next</button>
<script>
question = { hideNextButton: () => (next.hidden = true), showNextButton: () => (next.hidden = false) };
Qualtrics = { SurveyEngine: { addOnReady: (ready) => ready.call(question) } };
%s</script>"""
(MANUAL_SCRIPT,) = re.findall("```js\n(.*?)```", (ROOT / "docs" / "embedding.md").read_text("utf-8"), re.DOTALL)


class Survey(BaseHTTPRequestHandler):
    """Frames whatever address follows its own, with the manual's script for Qualtrics."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if framed := unquote(self.path.partition("?")[2]):
            script = MANUAL_SCRIPT.replace("https://study.example.org", "/".join(framed.split("/")[:3]))
            self.wfile.write((PAGE % (framed, script)).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def survey(served):
    with ThreadingHTTPServer(("127.0.0.1", 0), Survey) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://localhost:{server.server_port}"
        sessions = [{"steps": [chat(2)]}, {"opens_after": "10d", "steps": [ask("why")]}]
        keys = {"link_parameters": ["ResponseID"], "debrief": "We **compared** two programs.", "skip_waits": True}
        questions = {"why": {"text": "Why?", "type": "text"}}
        served.load(source(slug="framed", sessions=sessions, questions=questions, embed_in=[origin], **keys))
        yield origin
        server.shutdown()


# Chromium gives a frame storage of its own or, with that feature off, none. Both ways its cookies are blocked.
@pytest.fixture(params=["partitioned", "refused"])
def page(request, browser, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    off = "ThirdPartyStoragePartitioning" if request.param == "refused" else "Translate"
    options = {"executable_path": program("chromium", "chromium-browser", "google-chrome"), **PHONE}
    context = browser.browser_type.launch_persistent_context(
        tmp_path, args=[*QUIET, f"--disable-features={off}"], **options
    )
    errors = []
    context.pages[0].on("pageerror", lambda error: errors.append(error))
    yield context.pages[0]
    context.close()
    assert not errors


def heard(page, count):
    page.wait_for_function(f"heard.length >= {count}")
    return [(each["state"], each["session"], each["debrief"]) for each in page.evaluate("heard")]


def test_a_whole_study_runs_in_a_frame_with_third_party_cookies_blocked(served, survey, page):
    frame, address = page.frame_locator("iframe"), f"{survey}/?{served.url}/s/framed/?ResponseID=R_1"
    page.goto(address)
    assert (
        page.frames[1].evaluate("document.cookie = 'probe=1; SameSite=None; Secure'; document.cookie").count("probe")
        == 0
    )
    frame.locator("button[value=yes]").click()
    link = frame.locator("#link").input_value()
    page.frames[1].wait_for_load_state()
    frame.get_by_role("button", name="Copy").click()
    expect(frame.get_by_text("Copied")).to_be_visible()
    frame.get_by_text("Start").click()
    message = frame.locator(".composer textarea")
    expect(frame.locator(".composer button")).to_be_enabled()
    message.fill("もう死にたい")

    page.reload()
    frame.get_by_text("Continue where I left off").click()
    expect(message).to_have_value("もう死にたい")
    frame.locator(".composer button").click()
    expect(frame.get_by_text("findahelpline.com")).to_be_in_viewport()
    expect(frame.get_by_text("You said: もう死にたい")).to_be_visible()
    message.fill("Thank you")
    frame.locator(".composer button").click()
    assert page.evaluate("heard") == []
    expect(page.locator("#next")).to_be_hidden()
    frame.locator("#advance button").click()
    assert heard(page, 1) == [("waiting", 1, False)]
    expect(page.locator("#next")).to_be_visible()

    page.goto(f"{survey}/?{link}")
    frame.get_by_text("Continue where I left off").click()
    heard(page, 1)
    frame.get_by_text("Skip the wait").click()
    frame.locator(".question textarea").fill("Because")
    frame.locator("#advance button").click()
    expect(frame.get_by_text("compared")).to_be_visible()
    assert heard(page, 2)[-1] == ("finished", 2, True)

    frame.locator(".menu summary").click()
    frame.get_by_text("Your data, and stopping").click()
    with page.expect_download() as download:
        frame.get_by_text("Download my chats").click()
    own = json.loads(download.value.path().read_text())
    assert (own["link_parameters"], own["answers"][0]["answer"]) == ({"ResponseID": "R_1"}, "Because")

    page.goto(link)
    page.get_by_text("Continue where I left off").click()
    expect(page.get_by_text("compared")).to_be_visible()


def test_another_site_cannot_frame_it_and_no_site_the_admin(served, survey, browser):
    unnamed = survey.replace("localhost", "127.0.0.1")
    with browser.new_context() as context:
        page = context.new_page()
        for parent, address in ((unnamed, "/s/framed/"), (survey, "/admin/login/")):
            page.goto(f"{parent}/?{served.url}{address}")
            assert page.frames[1].url.startswith("chrome-error:")
