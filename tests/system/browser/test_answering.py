"""Questions and items, on a phone, by keyboard and on a bad network."""

import json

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
    next_step,
    pick,
    stored_on_device,
    swipe,
)
from tests.support.long_replies import LONG_REPLY
from tests.support.rating import as_csv, rate, replies
from tests.support.studies import ask, source

pytestmark = pytest.mark.standalone
ENDS = {"text": "How much?", "required": False}
QUESTIONS = {
    "trust": {"text": "How far do you trust it?", "type": "slider"},
    "seven": ENDS | {"scale": [1, 7], "labels": {1: "Strongly disagree", 7: "Strongly agree"}},
    "eleven": ENDS | {"scale": [0, 10], "labels": {0: "Not at all likely", 10: "Extremely likely"}},
    "many": ENDS | {"scale": [0, 20], "labels": {0: "Least", 20: "Most"}},
    "last": ENDS | {"type": "text"},
}
FOUR = ["overall_consistency", "vocabulary", "fluency", "intimacy"]
PROMPT = "What should I pack?"


@pytest.fixture(scope="module", autouse=True)
def studies(served):
    pair = {"context": PROMPT, "agent_a": "x", "response_a": LONG_REPLY, "agent_b": "y", "response_b": "Socks."}
    (served.folder / "long-pairs.csv").write_text(as_csv([pair | {"item": n} for n in range(4)]))
    served.load(source(ask(*QUESTIONS), slug="scales", agents=None, questions=QUESTIONS))
    served.load(source(rate("long-pairs.csv", ["better", "relevance"], raters_per_item=9), slug="pairs", agents=None))


def test_a_finger_answers_a_slider_by_tapping_or_sliding_and_not_by_scrolling(served, device):
    page = device(**PHONE)
    enter(served, page, "scales")
    slider, shown = page.locator("[type=range]"), page.locator("output")

    def at(value, down=0):
        box = slider.bounding_box()
        return box["x"] + 13 + (box["width"] - 26) * value / 100, box["y"] + box["height"] / 2 + down

    def scroll_from(value):
        swipe(page, at(value), at(value + 2, down=-100))
        page.wait_for_function("() => scrollY > 50")
        page.evaluate("scrollTo(0, 0)")

    scroll_from(83)
    expect(shown).to_have_text("")
    page.touchscreen.tap(*at(50))
    expect(shown).to_have_text("50")
    swipe(page, at(70), at(17, down=15))
    expect(shown).to_have_text("17")
    scroll_from(83)
    expect(slider).to_have_value("17")
    page.evaluate("document.dir = 'rtl'")  # as in Arabic, where the low end is on the right
    page.touchscreen.tap(*at(20))
    expect(shown).to_have_text("80")
    go_on(page)
    assert [row["score"] for row in served.export("scales")["ratings"]] == ["80"]


def test_an_answer_given_before_the_scripts_have_come_is_saved(served, device):
    page, held = device(), []
    enter(served, page, "pairs")
    intercept(page, "**/answers.js", lambda route: held.append(route))
    with page.expect_request("**/answers.js"):
        page.reload(wait_until="commit")
    page.get_by_label("About the same").check()
    expect(page.locator("#advance button")).to_be_disabled()  # or it would leave the answer behind
    page.wait_for_timeout(1_200)
    with page.expect_response("**/forms/*") as saved:
        held[0].continue_()
    assert (saved.value.status, saved.value.request.post_data_json["value"]) == (204, "3")
    expect(page.locator("#advance button")).to_be_enabled()
    assert "awayMs" not in stored_on_device(page)  # waiting for the page is no absence


def test_a_scale_of_up_to_eleven_points_is_one_row_with_each_label_at_its_end(served, device):
    page = device(**PHONE)
    enter(served, page, "scales")
    for scale in page.locator(".scale").all()[:2]:
        points, ends = ([each.bounding_box() for each in scale.locator(part).all()] for part in (".point", ".end"))
        assert len({point["y"] for point in points}) == 1
        assert min(point["width"] for point in points) >= 24
        assert ends[0]["x"] == pytest.approx(points[0]["x"], abs=1)
        assert ends[1]["x"] + ends[1]["width"] == pytest.approx(points[-1]["x"] + points[-1]["width"], abs=1)
    expect(page.locator(".wraps .end")).to_have_text(["0 = Least", "20 = Most"])


@pytest.mark.parametrize("options", [PHONE, {}])
def test_a_long_pair_opens_at_its_start(served, device, options):
    page = device(**options)
    enter(served, page, "pairs")
    for shown in (page.get_by_text(PROMPT), page.locator(".sides h2").first, page.locator(".reply p").first):
        expect(shown).to_be_in_viewport(ratio=0.99)
    assert page.locator(".material").bounding_box()["width"] == page.locator(".item-bar").bounding_box()["width"]
    assert page.locator(".sides .card", has_text="Socks.").bounding_box()["height"] < 100
    if not options:
        expect(page.get_by_text("Socks.")).to_be_in_viewport()
        expect(page.locator(".material.has-more")).to_be_visible()
        check_accessibility(page)


def test_letters_choose_sides_and_after_going_back_every_key_counts(served, device):
    page = device()
    enter(served, page, "pairs")
    for answers, stored in (("b3", ["2", "3"]), ("a2", ["1", "2"])):
        for keys in (f"{answers}\n", "p"):
            with next_step(page):
                page.keyboard.type(keys)
        assert page.locator(":checked").evaluate_all("all => all.map(each => each.value)") == stored


def test_continue_back_skip_and_the_menu_wait_for_the_site(served, device):
    page = device()
    enter(served, page, "pairs")

    def offline(act, then=page.expect_navigation):
        page.context.set_offline(True)
        act()
        expect(page.get_by_text("No connection")).to_be_visible()
        with then():
            page.context.set_offline(False)

    pick(page, 1, 3)
    expect(page.locator("#tally")).to_have_text("All saved")
    offline(page.locator("#advance button").click, lambda: next_step(page))
    expect(page.locator("h1")).to_have_text("Item 2")
    with answers_lost(page, "**/back"):
        page.get_by_role("button", name="Back").click()
    expect(page.locator("h1")).to_have_text("Item 1")
    with busy(page, "**/answer-and-advance"):
        page.click("#advance button")
        expect(page.locator(".question input").first).to_be_disabled()
    expect(page.locator("h1")).to_have_text("Item 2")

    page.wait_for_load_state()
    page.keyboard.type("sGarbled")
    page.keyboard.press("Escape")
    expect(page.locator("#reason")).to_be_hidden()
    page.keyboard.press("s")
    offline(lambda: page.keyboard.press("Enter"))
    page.click(".menu summary")
    offline(page.get_by_text("Your data, and stopping").click)
    expect(page.locator("h1")).to_have_text("Your data")
    assert [row["skip_reason"] for row in served.export("pairs")["assignments"] if row["skip_reason"]] == ["Garbled"]


def test_a_transcript_keeps_its_room_its_lines_its_tool_calls_and_its_empty_replies(served, device):
    call = {"id": "1", "type": "function", "function": {"name": "sky", "arguments": "{}"}}
    dialogue = [
        {"role": "user", "content": "Fix this:\n\nif **wet**:\n    stay()"},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "<dry>"},
        {"role": "assistant", "content": ""},
        {"role": "user", "content": PROMPT},
        {"role": "assistant", "content": LONG_REPLY},
    ]
    (served.folder / "tools.jsonl").write_text(json.dumps({"item": 1, "dialogue": dialogue}))
    served.load(source(rate("tools.jsonl", FOUR), slug="tools", agents=None))
    page = device(**PHONE)
    enter(served, page, "tools")
    assert page.locator(".material").evaluate("each => each.clientHeight === each.scrollHeight")
    first = page.locator(".participant [dir]").first
    expect(first).to_be_in_viewport()
    assert (first.inner_text(), first.evaluate("each => each.translate")) == (
        "Fix this:\n\nif **wet**:\n    stay()",
        False,
    )
    expect(page.get_by_text("(empty reply)")).to_be_visible()
    expect(page.get_by_text("<dry>")).to_be_hidden()
    page.get_by_text("Tool result").click()
    expect(page.get_by_text("<dry>")).to_be_visible()
    check_accessibility(page)


def test_a_next_item_comes_in_place_with_nothing_of_the_one_before(served, device):
    (served.folder / "own.csv").write_text(as_csv(replies(3)))
    page, loads = device(), []
    served.load(source(rate("own.csv", ["relevance", "reason"]), slug="in-place", agents=None))
    enter(served, page, "in-place")
    page.on("load", loads.append)
    page.locator("textarea").evaluate("""field => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "Pasted");
        field.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
    }""")
    page.fill("textarea", "Pasted")
    pick(page, 1)
    go_on(page)
    expect(page.locator("h1")).to_be_focused()
    page.locator("#advance button").dispatch_event("click", {"detail": 2})  # the rest of a double click
    expect(page.locator(".missing")).to_have_count(0)
    expect(page.locator("#tally")).to_have_text("Still to answer: 1")
    assert (loads, page.input_value("textarea"), page.evaluate("localStorage.length")) == ([], "", 0)
    with answers_lost(page, "**/answer-and-advance"):
        page.keyboard.type("2")
        page.fill("textarea", "Typed")
        page.click("#advance button")
    expect(page.locator("h1")).to_have_text("Item 3")
    page.fill("textarea", "x" * 5_001)  # which is refused, and so is only on the device
    page.reload()
    assert len(page.input_value("textarea")) == 5_001
    rows = served.export("in-place")["ratings"]
    assert [row["score"] or row["text"] for row in rows] == ["Pasted", "1", "Typed", "2"]
    assert [row["pasted_characters"] for row in rows[::2]] == ["6", "0"]
