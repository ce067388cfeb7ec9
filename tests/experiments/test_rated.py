"""A study's metrics, from the rows of its tables."""

import pytest

from evalsite.experiments import rated
from evalsite.experiments.journal import run_in
from evalsite.experiments.rated.replies import read_replies
from evalsite.studies import studyfile
from tests.support.studies import source

pytestmark = pytest.mark.standalone
CHAT = {"participant": "p", "agent": "a", "agent_version": 1, "persona_id": None, "scenario": None}


def said(*texts, role="partner"):
    """Messages m0, m2 and so on, with the replies m1, m3 and so on."""
    place = CHAT | {"conversation": "c", "role": role}
    return [
        place | {"item": f"m{n}", "speaker": ("participant", "agent")[n % 2], "text": text}
        for n, text in enumerate(texts)
    ]


def given(*facts):
    return [{"item": f"m{2 * n + 1}", "facts": each} for n, each in enumerate(facts)]


def fact(text, item=None, **columns):
    origin = "chat" if item else "persona"
    return CHAT | {"about": "agent", "operation": "add", "text": text, "origin": origin, "item": item} | columns


def report(replies, ratings):
    judge = studyfile.parse(source(), "study.yaml").config("only")
    return run_in(
        None, {"experiment": "metrics"}, lambda journal: rated.report(journal, judge, replies, ratings, {}, 0)
    )


def test_a_reply_is_held_to_the_own_facts_that_it_had_been_given_by_then():
    memory = [
        fact("I ski | skate"),
        fact("I hum"),
        fact("I row", "m0", about="participant"),
        fact("I row", "m1"),
        fact("I dig", "m2", operation="reject"),
        fact("I sew", scenario="another"),
    ]
    prompts = given("I ski | skate|I row", "I row|I dig|I sew|I hum a lot", None)
    found = read_replies(said(*"abcdef"), prompts, memory)
    assert [reply.facts for reply in found] == [["I ski | skate"], ["I row"], ["I ski | skate", "I hum"]]
    assert read_replies(said(*"ab", role="decoy"), prompts, memory) == []


def test_a_blind_studys_rows_give_what_needs_no_facts(judges):
    replies = read_replies(said("Hi", "one two one", "Who?", "█████"), given(None, None), [])
    found = report(replies, {})
    own = found.figures["agents"]["a"]
    assert (own["replies"], own["dist_1"], own["contradiction"], judges) == (1, 2 / 3, None, [])
    assert "Left out: blacked-out replies (1)." in found.notes
    assert "No reply of a was judged against facts" in found.markdown()


@pytest.mark.usefixtures("judges")
def test_two_studies_scores_for_one_question_are_kept_apart():
    def scores(*values):
        return [{"item": f"m{2 * n + 1}", "question": "q", "score": v, "step": None} for n, v in enumerate(values)]

    replies = read_replies(said("Hi", "one", "Hi", "one two"), given(None, None), [])
    found = report(replies, {"scale": scores(1, 3), "slider": scores(90, 10), "unrelated": []}).figures["scores"]
    assert [(each["study"], each["agents"]["a"]["mean"], each["correlations"]["words"]["rho"]) for each in found] == [
        ("scale", 2, 1),
        ("slider", 50, -1),
    ]


@pytest.mark.usefixtures("judges")
def test_an_interval_counts_participants_and_not_their_turns():
    def words(people):
        messages = [row | {"participant": f"p{n // 2 % people}"} for n, row in enumerate(said(*texts))]
        found = report(read_replies(messages, given(*[None] * 30), []), {"study": ratings}).figures
        return found["scores"][0]["correlations"]["words"]

    texts = [text for n in range(30) for text in ("Hi", "word " * (1 + n % 7))]
    ratings = [{"item": f"m{2 * n + 1}", "question": "q", "score": n % 7 + n % 4, "step": 1} for n in range(30)]
    few, more = words(4), words(6)
    assert (few["n"], few["rho"], few["ci"]) == (30, more["rho"], None)
    assert 0 < more["ci"][0] < more["rho"] < more["ci"][1]
