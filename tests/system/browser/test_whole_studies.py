import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import PHONE, enter, go_on, intercept, next_step, pick, say, send
from tests.support.rating import as_csv, rate, replies
from tests.support.studies import agent, ask, chat, rated, source

pytestmark = pytest.mark.standalone
QUESTIONS = {
    "again": {"text": "Again?", "type": "slider"},
    "pet": {"text": "Pet?", "options": ["cat", "dog"]},
    "why": {"text": "Why?", "type": "text", "required": False},
    "wide": {"text": "Wide?", "scale": [0, 10], "required": False},
}


def join(site, page, slug, *steps, **keys):
    site.load(source(*steps, slug=slug, **{"questions": QUESTIONS} | keys))
    return enter(site, page, slug)


@pytest.mark.parametrize(
    ("language", "options", "zone"),
    [
        ("en", {"timezone_id": "America/Bogota"}, "GMT-5"),
        ("ja", {"timezone_id": "Asia/Tokyo", "color_scheme": "dark", **PHONE}, "JST"),
    ],
)
def test_a_whole_study_in_a_browser_comes_out_as_csv(served, device, language, options, zone):
    sessions = [
        {"steps": [{"for_each_agent": [rated(1, rate_when="during")]}]},
        {"opens_after": "7d", "steps": [{"for_each_agent": [rated(2), {"identify": {"turns": 1}}]}, ask(*QUESTIONS)]},
    ]
    cast = {"agents": {"a": agent(), "b": agent(memory="history")}, "decoys": {"x": {}, "y": {}}}
    page = device(**options)
    link = join(
        served, page, language, sessions=sessions, language=language, skip_waits=True, instructions="Hi.", **cast
    )
    check_accessibility(page)
    go_on(page)
    for _ in range(2):
        say(page, "髙橋です😀")
        pick(page, 3, 2)
        go_on(page)
    expect(page.locator(".window time")).to_contain_text(zone)
    page.click(".menu summary")
    check_accessibility(page)

    page = device(**options)
    referrers = []
    page.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    page.goto(link)
    check_accessibility(page)
    with next_step(page):
        page.click("form button")
    with next_step(page):
        page.click("[name=session]")
    assert any(referrers)
    assert link not in referrers
    for check in (check_accessibility, lambda page: None):
        page.click(".recap summary")
        expect(page.get_by_text("You said: 髙橋です😀")).to_be_visible()
        say(page, "One")
        expect(page.locator(".question")).to_have_count(0)
        page.reload()
        say(page, "Two")
        pick(page, 1, 2, 3, 1)
        check(page)
        go_on(page)
        say(page, "Left")
        say(page, "Right")
        pick(page, 2, 4)
        check(page)
        go_on(page)
    page.click("#advance button")
    expect(page.locator(".missing")).to_have_count(2)
    check_accessibility(page)
    page.click("[type=range]")
    page.get_by_label("dog").check()
    page.fill(".question textarea", "=1+1\n<b>")
    go_on(page)
    expect(page.locator(".tick")).to_be_visible()
    check_accessibility(page)

    exported = served.export(language)
    assert [row["score"] or row["text"] for row in exported["ratings"]] == [
        *"2323",
        *"2113" * 2,
        "50",
        "dog",
        "'=1+1\n<b>",
    ]
    assert [(row["chosen_position"], row["confidence"]) for row in exported["identifications"]] == [("2", "4")] * 2
    assert exported["participants"][0]["status"] == "finished"


def test_a_chat_and_its_ratings_need_only_the_keyboard(served, device):
    page = device()
    join(served, page, "keys", rated(2, rate_when="during"))
    page.keyboard.type("Hi\n")
    expect(page.get_by_text("Esc takes you to the ratings")).to_be_visible()
    page.keyboard.type("1 and")  # a digit that is typed after a reply belongs to the message
    page.keyboard.press("Escape")
    page.keyboard.type("31 2\n")
    expect(page.locator(".question.current:focus")).to_be_visible()
    page.keyboard.type("22")
    page.locator(".question").first.focus()
    page.keyboard.press("2")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    exported = served.export("keys")
    assert [row["text"] for row in exported["messages"][::2]] == ["Hi", "1 and 2"]
    assert [(row["turn"], row["question"][0], row["score"]) for row in exported["ratings"]] == [
        *[("1", "c", "1"), ("1", "r", "2"), ("2", "c", "2"), ("2", "r", "2")]
    ]


def test_enter_during_japanese_input_sends_nothing(served, device):
    page = device()
    join(served, page, "ime", chat(2))
    field, sent = page.locator(".composer textarea"), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json["text"]))

    def enter(**details):
        event = json.dumps({"key": "Enter", "bubbles": True, "cancelable": True, **details})
        field.evaluate(f"field => field.dispatchEvent(new KeyboardEvent('keydown', {event}))")

    field.fill("こんに")
    field.dispatch_event("compositionstart")
    enter(isComposing=True, keyCode=13)  # Chrome
    field.dispatch_event("compositionend")
    enter(isComposing=False, keyCode=229)  # Safari
    field.fill("こんにちは")
    enter(keyCode=13)
    expect(page.get_by_text("You said: こんにちは")).to_be_visible()
    assert sent == ["こんにちは"]


def test_what_is_typed_and_rated_offline_arrives_later(served, device):
    page = device()
    join(served, page, "offline", rated())
    page.context.set_offline(True)
    page.fill(".composer textarea", "Kept")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("You said: Kept")).to_be_visible()
    page.context.set_offline(True)
    pick(page, 1, 1)
    pick(page, 3, 2)
    page.click("#advance button")
    expect(page.get_by_text("No connection")).to_be_visible()
    check_accessibility(page)
    page.context.set_offline(False)
    expect(page.locator(".tick")).to_be_visible()
    assert [row["score"] for row in served.export("offline")["ratings"]] == ["2", "3"]


def test_a_quick_rater_needs_one_request_and_a_refused_answer_is_still_explained(served, device):
    page, posts = device(), []
    join(served, page, "quick", ask("relevance", "why"), questions={"why": {"text": "Why?", "type": "text"}})
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.rpartition("/")[2]))
    in_one_go = """text => {
        const field = document.querySelector("textarea");
        document.querySelector("[type=radio][value='2']").click();
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        document.getElementById("advance").requestSubmit();
    }"""
    page.evaluate(in_one_go, "x" * 5_001)
    expect(page.locator(".text .alert")).to_be_visible()
    assert (posts[0], len(posts)) == ("answer-and-advance", 3)
    page.evaluate(in_one_go, "Fine")
    expect(page.locator(".tick")).to_be_visible()
    assert posts[3:] == ["answer-and-advance"]
    assert [row["score"] or row["text"] for row in served.export("quick")["ratings"]] == ["2", "Fine"]


def test_the_page_does_not_poll_before_the_shortest_delay_is_over(served, device):
    page = device()
    join(served, page, "quiet", chat(), replies={"delay": "2s"})
    say(page, "Hi")
    sent, first_poll, *_ = page.evaluate(
        "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/chats/')).map(e => e.startTime)"
    )
    assert first_poll - sent >= 2_000


def test_the_page_polls_less_often_the_longer_a_reply_takes(served, device):
    page = device()
    join(served, page, "patient", chat(2), agents={"only": agent("obey")})
    send(page, f"hold {served.folder}/patient")
    expect(page.locator(".typing")).to_be_visible()
    starts = "performance.getEntriesByType('resource').filter(e => e.name.includes('/chats/')).map(e => e.startTime)"
    # They begin 300 ms apart. A stall makes one gap long, but not three.
    gaps = f"{starts}.map((start, index, all) => start - all[index - 1]).slice(1).slice(-3)"
    page.wait_for_function(f"() => {gaps}.filter(gap => gap > 550).length === 3", timeout=90_000)
    (served.folder / "patient").touch()
    expect(page.locator(".bubble.agent:not(.typing, .draft)")).to_have_count(1)
    count = page.evaluate(f"{starts}.length")
    page.wait_for_timeout(1_000)
    assert page.evaluate(f"{starts}.length") == count


def test_a_reply_streams_in_and_a_failed_one_offers_a_retry(served, device):
    page = device()
    join(served, page, "faults", chat(2), agents={"only": agent("obey")}, replies={"show": "stream"})
    page.keyboard.type(f"hold {served.folder}/go\n")
    expect(page.locator(".draft")).to_have_text("Well,")
    (served.folder / "go").touch()
    expect(page.get_by_text("1 message left")).to_be_visible()
    page.keyboard.type(f"fail {served.folder}/cured\n")
    expect(page.locator(".tail")).to_have_text(re.compile("did not arrive.*1 message left", re.DOTALL))
    check_accessibility(page)
    (served.folder / "cured").touch()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Well, fine.")).to_have_count(2)
    go_on(page)


def test_a_click_on_the_shown_rating_stores_it_after_another_tab_has_changed_it(served, device):
    page = device()
    join(served, page, "rerated", rated())
    say(page, "Hi")
    pick(page, 3, 3)
    expect(page.locator("#tally")).to_have_text("All saved")
    other = page.context.new_page()
    other.goto(page.url)
    with other.expect_response(lambda response: response.request.method == "POST"):
        pick(other, 1)
    page.locator(".question [value='3']").first.click()
    go_on(page)
    assert [row["score"] for row in served.export("rerated")["ratings"]] == ["3", "3"]


def test_rating_needs_only_the_keyboard_and_a_light_page(served, device):
    (served.folder / "items.csv").write_text(as_csv(replies(4)))
    questions = {"faults": {"type": "labels", "text": "What is wrong?", "options": ["Rude", "Dull"]}}
    page, sizes = device(), {}
    page.on(
        "response",
        lambda response: response.ok and sizes.update({response.url: response.headers.get("content-length")}),
    )
    step = rate(questions=["relevance", "faults", "reason"], items_per_rater=2)
    join(served, page, "rating", step, agents=None, questions=questions)
    assert 0 < sum(int(size or 0) for size in sizes.values()) < 150_000
    check_accessibility(page)
    for keys in ("321\n\n", "b", "1\n", "sGarbled\n", "22\n\n"):
        with next_step(page):
            page.keyboard.type(keys)
    exported = served.export("rating")
    assert [row["score"] or row["text"] for row in exported["ratings"]] == ["Rude|Dull", "1", "Dull", "2"]
    assert [row["skip_reason"] for row in exported["assignments"]] == ["", "Garbled", ""]


def test_a_long_item_and_its_questions_fit_one_phone_screen(served, device):
    (served.folder / "long.csv").write_text(as_csv(replies(1, context="A line\n" * 40)))
    page = device(**PHONE)
    join(served, page, "phone", rate("long.csv", ["relevance", "consistency"]), agents=None)
    for shown in (page.locator(".judged"), *page.locator(".question").all(), page.locator("#advance button")):
        expect(shown).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    check_accessibility(page)


def test_the_pages_around_a_study_and_the_admins_pages_are_accessible(served, device):
    served.env["DJANGO_SUPERUSER_PASSWORD"] = "for tests only"
    served.run("createsuperuser", "--noinput", "--username", "axe", "--email", "")
    (served.folder / "pairs.csv").write_text("context,response_a,agent_a,response_b,agent_b\nHi,Yes,x,No,y\n")
    questions = {"better": {"type": "side", "text": "Which is better?"}}
    agents = {"keeper": agent(memory="tests.support.scripted.LastWords")}
    sessions = [{"steps": [rated()], "completion": {"code": "ONE", "url": "https://example.org/"}}]
    sessions.append({"steps": [rate("pairs.csv", ["better"])]})
    served.load(source(slug="axe", agents=agents, questions=questions, recruitment="typed", sessions=sessions))
    page = device()

    def check(address=None):
        if address:
            page.goto(served.url + address)
        check_accessibility(page)

    def row(name):
        return page.locator("#result_list tr", has_text=name).locator("a").first.get_attribute("href")

    check("/admin/")
    page.fill("[name=username]", "axe")
    page.fill("[name=password]", "for tests only")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    check()
    check("/admin/studies/studyagent/")

    check("/nothing")
    check("/s/axe/back")
    check("/s/axe/")
    page.fill("#external_id", "worker")
    page.click("button[value=yes]")
    check()
    check("/s/axe/")  # which now offers to continue
    page.go_back()
    with page.expect_navigation():
        page.click("a.button")
    code = page.url.split("/")[-2]
    say(page, "I ski")
    pick(page, 3, 2)
    go_on(page)
    check()
    for name in ("data", "mail", "report"):
        check(f"/p/{code}/{name}")
    page.check("[name=reply]")
    with page.expect_navigation():
        page.click("form button")
    check()

    check("/admin/studies/study/add/")
    intercept(page, polls := re.compile("[?&]job="), lambda route: route.abort())  # or it would move on while checked
    check("/admin/results/axe")
    page.unroute(polls)
    page.wait_for_selector("#part-1", timeout=90_000)
    check()
    for model, name, tabs in (
        ("study", "axe", ["change", "checklist", "invite", "log", "items", "raters", "remove"]),
        ("studyagent", "keeper", ["change", "versions", "try_it"]),
        ("participant", code, ["change", "memory", "erase"]),
    ):
        check(f"/admin/studies/{model}/")
        own = row(name)
        for tab in tabs:
            assert page.goto(served.url + own.replace("/change/", f"/{tab}/")).ok
            check()
    for tab in ("extend", "exclusion"):
        check(own.replace("/change/", f"/{tab}/"))
    page.fill("[name=reason]", "A test")
    with page.expect_navigation():
        page.click(".es form button")
    check(own.replace("/change/", "/reinstate/"))
    check(f"/p/{code}/")
    expect(page.get_by_text("has been ended")).to_be_visible()
    check(own.replace("/change/", "/link/"))
    with page.expect_navigation():
        page.click(".es form button")  # which makes the new private link, and signs this browser out
    check()
