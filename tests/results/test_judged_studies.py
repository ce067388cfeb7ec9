"""From a judge's and people's answers in a study to its report."""

import json

import pandas as pd
import pytest

from evalsite import api
from tests.support.judging import ERRORS, item_in, load_judged, says
from tests.support.rating import Rater, replies
from tests.support.results import warned

pytestmark = pytest.mark.django_db(transaction=True)

TEXT = "0123456789"


def quality(response):
    return int(response.split()[-1]) // 2 % 3 + 1


def agreeing(asked):
    return says(relevance=quality(item_in(asked)["reply to rate"]))


def rate_all(answers):
    rater = Rater()
    while item := rater.me["item"]:
        rater.rate(**answers(item))


def judge_of(results, question="relevance"):
    return results.to_dict()["questions"][question]["judges"]["strict"]


def test_a_judge_who_agrees_gives_the_means_of_all_items_also_from_an_export(serve, tmp_path):
    load_judged(serve(reply=agreeing), replies(24), {"human_sample": 10})
    study = api.study("study")
    assert [(each.name, each.done) for each in study.judge()] == [("strict", 24)]
    assert "judge_unchecked" in warned(api.analyze(study).to_dict())
    rate_all(lambda item: {"relevance": quality(item["response"])})
    results = api.analyze(study)
    found = judge_of(results)
    assert [(each["mean"], each["n"], each["items"]) for each in found["agents"].values()] == [(2, 5, 12)] * 2
    assert "The planned size is 30 judgments, and 10 count" in results.to_html()
    assert "It was also told: “Be strict.”" in results.to_html()
    assert api.analyze(study.export(tmp_path)).to_dict() == results.to_dict()
    study.add_items(pd.DataFrame(replies(2, name="later")))
    assert warned(api.analyze(study).to_dict())["judge_partly_checked"]["count"] == 2


def test_a_blind_analysis_has_neither_the_agents_names_nor_their_numbers_of_items(serve):
    rows = replies(18, ("plantedone", "plantedtwo", "plantedtwo"), name="planted")
    load_judged(serve(reply=agreeing), rows, {"human_sample": 10}, blind_analysis=True)
    api.study("study").judge()
    rate_all(lambda item: {"relevance": quality(item["response"])})
    results = api.analyze("study")
    found = judge_of(results)
    assert (found["shared"], [each["items"] for each in found["agents"].values()]) == (10, [None, None])
    assert "planted" not in results.to_json() + results.to_html()


def test_each_reply_of_a_sampled_conversation_is_corrected_within_its_chat(serve):
    messages = json.dumps([{"role": role, "content": "Words"} for role in ("user", "assistant") * 2])
    rows = [{"item": f"chat{n}", "agent": "xy"[n % 2], "messages": messages} for n in range(8)]
    answers = {"_1.relevance": 1, "_2.relevance": 3, "fluency": 2}
    step = {"questions": ["fluency"], "rate_each_reply": ["relevance"], "human_sample": 6}
    load_judged(serve(reply=says(**answers)), rows, step)
    api.study("study").judge()
    rate_all(lambda item: answers)
    found = judge_of(api.analyze("study"))
    assert (found["items"], found["shared"], found["overall"]["mean"]) == (16, 12, 2)
    assert found["comparisons"][0]["units"] == {"conversations": 6}


def test_marked_passages_agree_by_character(serve):
    server = serve(reply=says(errors=[{"part": "reply", "quote": "2345", "label": "Wrong"}]))
    rows = [row | {"response": TEXT, "context": ""} for row in replies(2)]
    load_judged(server, rows, {"questions": ["errors"], "raters_per_item": 2}, questions={"errors": ERRORS})
    api.study("study").judge()
    for start, end, label in ((0, 4, "Wrong"), (3, 5, "Rude")):
        rate_all(lambda item: {"errors": [{"part": "reply", "start": start, "end": end, "label": label}]})  # noqa: B023
    results = api.analyze("study")
    found = results.to_dict()["spans"]["errors"]
    assert found["marks"] == {"Wrong": 2, "Rude": 2}
    assert (found["f1"]["value"], found["labels"]["Wrong"]["f1"]["value"]) == (pytest.approx(1 / 3), 0)
    # Of 40 values, 12 are marked, and the two differ on 8 characters.
    assert found["alpha"]["value"] == pytest.approx(1 - 39 * 8 / (12 * 28))
    assert found["judges"]["strict"]["f1"]["value"] == pytest.approx(2 / 3.5)
    assert "Agreement on marked passages" in str(results)
