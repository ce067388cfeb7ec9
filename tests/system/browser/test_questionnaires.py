"""Numbers, grids, follow-ups and the signs of pasting, on a phone and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import PHONE, answers_lost, enter, go_on, say
from tests.support.questionnaires import QUESTIONS
from tests.support.studies import ask, chat, source

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module", autouse=True)
def studies(served):
    steps = ask("age", "changed", "why", "lonely"), chat(2, min_words=2)
    served.load(source(*steps, slug="questionnaire", questions=QUESTIONS))


def question(page, name):
    return page.locator(f"[data-question='{name}']")


def own_answers(served, link):
    _status, body = served.request("GET", "/api/v1/me/data", token=link.rstrip("/").rpartition("/")[2])
    return [each["answer"] for each in body["answers"]]


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.press("Control+V")


def stay_away(page, seconds):
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.clock.fast_forward(1000 * seconds)
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_follow_up_comes_and_goes_on_a_phone_and_its_answer_comes_back_with_it(served, device):
    page = device(**PHONE)
    link = enter(served, page, "questionnaire")
    why, age = question(page, "why"), question(page, "age")
    expect(why).to_be_hidden()
    age.locator("input").fill("7")
    page.get_by_label("Yes").check()
    expect(age.locator(".alert")).to_contain_text("From 18 to 110")
    why.locator("textarea").fill("Rain")
    check_accessibility(page)
    age.locator("input").fill("７０")
    with answers_lost(page, "**/forms/*"):
        question(page, "changed").locator("[value=No]").check()
    expect(why).to_be_hidden()
    assert own_answers(served, link) == [70, "No"]
    page.get_by_label("Yes").check()
    expect(why.locator("textarea")).to_have_value("Rain")
    for row in page.locator(".grid .question").all():
        row.locator("[value='2']").tap()
    go_on(page)
    assert own_answers(served, link) == [70, "Yes", "Rain", 2, 2, 2]


def test_the_keyboard_is_enough_and_signs_outlast_a_reload_and_a_resend(served, device):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    page.clock.install()
    enter(served, page, "questionnaire")
    question(page, "age").locator("input").focus()
    page.keyboard.type("33\n1")
    why = question(page, "why").locator("textarea")
    expect(why).to_be_focused()
    stay_away(page, 60)
    paste(page, why, "猫😀 pasted")
    page.reload()
    paste(page, why, "!")
    page.keyboard.press("Tab")
    page.keyboard.type("412")
    check_accessibility(page)
    with page.expect_navigation():
        page.keyboard.press("Enter")

    field = page.locator(".composer textarea")
    stay_away(page, 120)
    paste(page, field, "Short")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Please write a little more.")).to_be_visible()
    page.reload()
    field.fill("Short no more")
    with answers_lost(page, "**/send"):
        page.keyboard.press("Enter")
    expect(page.get_by_text("You said: Short no more")).to_be_visible()
    say(page, "All my own")

    tables = served.export("questionnaire")
    said = [row for row in tables["messages"] if row["speaker"] == "participant"]
    own = {row["question"]: row for row in tables["ratings"] if row["rater"] == said[0]["participant"]}
    assert (own["age"]["score"], own["lonely"]["score"]) == ("33", "3.333")
    minutes = [(row["pasted_characters"], float(row["seconds_away"]) // 60) for row in (own["why"], *said)]
    assert minutes == [("10", 1), ("5", 2), ("0", 0)]
