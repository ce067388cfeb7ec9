"""Marked passages, and questions under each reply of a conversation."""

import json

import pytest

from tests.support.judging import ERRORS
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import tables

pytestmark = pytest.mark.django_db

TEXT = "👍🏽 𠮷野家は大阪の首都です"


def load_marked(rows):
    return load_rating(rate(questions=["errors"]), files={"items": rows}, questions={"errors": ERRORS})


def mark(start, end, part="reply", label="Wrong"):
    return {"part": part, "start": start, "end": end, "label": label}


def test_marks_are_exported_by_code_point_and_going_on_without_any_counts_as_none():
    study = load_marked(replies(1, response=TEXT))
    Rater().rate(errors=[mark(7, 9), mark(0, 2, label="Rude"), mark(7, 9)])
    Rater().advance()
    exported = tables(study)
    assert [(row["start"], row["text"], row["label"]) for row in exported["spans"]] == [
        (0, "👍🏽", "Rude"),
        (7, "大阪", "Wrong"),
    ]
    assert [(row["score"], row["text"]) for row in exported["ratings"]] == [(2, "Rude|Wrong"), (0, None)]


def test_a_mark_that_is_not_in_the_text_is_refused():
    load_marked(replies(1, response=TEXT))
    rater = Rater()
    wrong = [mark(0, len(TEXT) + 1), mark(2, 2), mark(-1, 2), mark(0, 1, "1"), mark(0, 1, label="Odd"), mark(0.5, 1), 7]
    assert {rater.answer(errors=[each])[0] for each in wrong} == {400}


def test_a_mark_in_a_pair_is_exported_with_its_own_side_whichever_way_round_it_was_shown():
    pair = {"agent_a": "x", "agent_b": "y", "response_a": "Good", "response_b": "Poor"}
    study, rater = load_marked([pair | {"context": f"Hi {n}"} for n in range(8)]), Rater()
    shown = set()
    while item := rater.me["item"]:
        shown.add(poor := "A" if item["sides"][0]["response"] == "Poor" else "B")
        rater.rate(errors=[mark(0, 4, f"{poor}.reply")])
    assert (shown, {(row["side"], row["text"]) for row in tables(study)["spans"]}) == ({"A", "B"}, {("b", "Poor")})


def test_each_reply_of_a_conversation_is_an_item_of_its_own_in_the_tables():
    messages = [{"role": role, "content": "Words"} for role in ("user", "assistant") * 2]
    rows = [{"item": "chat", "agent": "x", "messages": json.dumps(messages)}]
    study, rater = (
        load_rating(rate(questions=["fluency"], rate_each_reply=["relevance"]), files={"items": rows}),
        Rater(),
    )
    rater.answer(**{"_1.relevance": 1, "fluency": 2})
    assert rater.advance()[0] == 409
    rater.rate(**{"_2.relevance": 3})
    found = {(row["item"], row["turn"], row["question"], row["score"]) for row in tables(study)["ratings"]}
    assert found == {("chat/1", 1, "relevance", 1), ("chat/2", 2, "relevance", 3), ("chat", None, "fluency", 2)}
