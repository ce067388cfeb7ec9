"""Marking passages by mouse, touch and keyboard, and answering under each reply."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import PHONE, enter, go_on
from tests.support.judging import ERRORS
from tests.support.rating import as_csv, rate
from tests.support.studies import source

pytestmark = pytest.mark.standalone
SAID = [
    "Where is it? 👩‍👩‍👧",
    "👍🏽 𠮷野家は**大阪**の首都です。\n\n- AT&amp;T is [far](https://x.org) away",
    "Sure?",
    "Stop asking.",
]
BOX = """(wanted) => {
    const walker = document.createTreeWalker(document.querySelector(".material"), NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(wanted));
    const node = walker.currentNode, start = node.data.indexOf(wanted), range = new Range();
    range.setStart(node, start);
    range.setEnd(node, start + wanted.length);
    return range.getBoundingClientRect().toJSON();
}"""


def point(page, text, share=0.5):
    box = page.evaluate(BOX, text)
    return box["x"] + box["width"] * share, box["y"] + box["height"] / 2


def test_mouse_touch_and_keyboard_mark_the_passages_that_are_exported(served, device):
    messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(SAID)]
    (served.folder / "chat.csv").write_text(as_csv([{"item": "c", "agent": "x", "dialogue": json.dumps(messages)}]))
    step = rate("chat.csv", ["errors"], rate_each_reply=["relevance"])
    served.load(source(step, slug="marks", agents=None, questions={"errors": ERRORS}))

    def finish(page):
        for question in page.locator(".ratings .question").all():
            question.locator("[value='2']").check()
        go_on(page)

    page = device()
    enter(served, page, "marks")
    page.mouse.move(*point(page, "𠮷野家", 0.02))
    page.mouse.down()
    page.mouse.move(*point(page, "の首都", 0.98), steps=3)
    page.mouse.up()
    check_accessibility(page)
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.click("#marker [value=Wrong]")
    page.reload()
    expect(page.locator(".marks li")).to_contain_text(["𠮷野家は大阪の首都"])
    finish(page)

    page = device(**PHONE, color_scheme="dark")
    enter(served, page, "marks")
    for first, last in (("Where", "Where"), ("AT", "far")):
        page.touchscreen.tap(*point(page, first))
        page.touchscreen.tap(*point(page, last))
        page.tap("#marker [value=Rude]")
    page.locator(".marks button").first.tap()
    check_accessibility(page)
    finish(page)

    page = device()
    enter(served, page, "marks")
    for key in ("m", "ArrowUp", "ArrowRight", "Shift+ArrowRight", "2", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".ratings :checked")).to_have_count(0)
    page.keyboard.press("2")
    expect(page.locator(".ratings :checked")).to_have_count(1)
    finish(page)

    exported = served.export("marks")
    found = [
        (SAID[int(row["message"]) - 1][int(row["start"]) : int(row["end"])], row["label"]) for row in exported["spans"]
    ]
    assert found == [("𠮷野家は**大阪**の首都", "Wrong"), ("AT&amp;T is [far", "Rude"), ("👍🏽 𠮷", "Rude")]
    assert {(row["item"], row["score"]) for row in exported["ratings"]} == {("c", "1"), ("c/1", "2"), ("c/2", "2")}
