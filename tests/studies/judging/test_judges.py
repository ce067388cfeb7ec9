"""What a judge is given, and what becomes of its answers."""

import json

import pytest

from annotations.models import Verdict
from evalsite.results.tables import TABLES
from evalsite.studies.judging.running import run_judges
from evalsite.studies.models import Participant
from evalsite.studies.privacy import erasure
from tests.support.judging import ERRORS, item_in, judged, load_judged, says
from tests.support.person import Person
from tests.support.rating import Rater, replies
from tests.support.studies import chat, load, source, store, tables

pytestmark = pytest.mark.django_db(transaction=True)

PAIR = {"context": "Hi", "agent_a": "plantedone", "agent_b": "plantedtwo", "response_a": "Good", "response_b": "Poor!"}


def test_a_judge_rates_every_item_blind_and_apart_from_people(serve):
    server = serve(reply=says("JUDGES-REASON", relevance=2))
    rows = replies(6, name="planted", response="Fine.")
    study = load_judged(server, rows, {"human_sample": 2, "instructions": "Read closely."})
    [progress] = run_judges(study)
    rater = Rater()
    assert "JUDGES-REASON" not in str(rater.me)
    rater.rate_all(relevance=3)
    exported = tables(study)
    assert (progress.done, progress.total, progress.unusable) == (6, 6, 0)
    assert progress.tokens_in > progress.tokens_out > 0
    assert [(row["rater"], row["score"], row["reason"]) for row in exported["model_ratings"]] == [
        ("strict", 2, "JUDGES-REASON")
    ] * 6
    assert [row["score"] for row in exported["ratings"]] == [3, 3]
    assert TABLES["model_ratings"].columns.keys() >= TABLES["ratings"].columns.keys()
    asked = server.requests[0]
    assert "planted" not in json.dumps(server.requests)
    assert all(text in asked["messages"][0]["content"] for text in ("Read closely.", "Be strict."))
    assert item_in(asked) == {"conversation": [{"person": "Hi"}], "reply to rate": "Fine."}
    schema = asked["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["answers"]["properties"]["relevance"]["enum"] == [1, 2, 3]


def test_a_pair_is_judged_in_both_orders(serve):
    server = serve(reply=lambda asked: says(better="A" if item_in(asked)["A"]["reply to rate"] == "Good" else "B"))
    rows = judged(load_judged(server, [PAIR], {"questions": ["better"]}))["model_comparisons"]
    found = {(row["shown_first"], row["choice"], row["winner"], row["length_b"]) for row in rows}
    assert found == {("a", "a", "plantedone", 5), ("b", "a", "plantedone", 5)}


def test_the_order_of_a_judges_rows_does_not_tell_a_blind_analysis_which_agent_the_file_has_first(serve):
    pairs = [PAIR | {"context": f"Hi {number}"} for number in range(12)]
    study = load_judged(serve(reply=says(better="A")), pairs, {"questions": ["better"]}, blind_analysis=True)
    rows = judged(study)["model_comparisons"]
    orders = {(one["shown_first"], two["shown_first"]) for one, two in zip(rows[::2], rows[1::2], strict=True)}
    assert orders == {("a", "b"), ("b", "a")}


def test_a_blind_analysis_has_codes_and_sides_that_agree_in_all_tables(serve):
    def answer(asked):
        good = "A" if "Good" in str(item_in(asked)["A"]) else "B"
        return says("plantedone wins", better=good, errors=[{"part": "", "quote": "Poor", "label": "Rude"}])

    rows = [PAIR, PAIR | {"agent_a": "plantedtwo", "agent_b": "plantedone", "context": "Hey"}]
    step = {"questions": ["better", "errors"]}
    study = load_judged(serve(reply=answer), rows, step, questions={"errors": ERRORS}, blind_analysis=True)
    exported = judged(study)
    assert "planted" not in str(exported)
    chosen = {row["item"]: row["choice"] for row in exported["model_comparisons"]}
    assert sorted(chosen.values()) == ["a", "b"]
    assert all(row[f"length_{chosen[row['item']]}"] == 4 for row in exported["sample"])
    assert [row["side"] != chosen[row["item"]] for row in exported["model_spans"]] == [True] * 4


@pytest.mark.parametrize(
    ("behaviour", "score", "flaw"),
    [
        ({"reply": f"Sure!\n```json\n{says(relevance='3')}\n```"}, 3, None),
        ({"reply": says(relevance=1), "reasons_in": "tags"}, 1, None),
        ({"reply": says(relevance=9)}, None, "no_such_answer"),
        ({"reply": says(relevance=True)}, None, "no_such_answer"),
        ({"reply": says()}, None, "no_such_answer"),
        ({"reply": "I would say 3."}, None, "not_json"),
        ({"reply": f"It says {says(relevance=3)}, but: {says(relevance=1)}"}, None, "not_json"),
        ({"reply": "No.", "ending": "refusal"}, None, "refused"),
        ({"context": 20}, None, "too_long"),
    ],
)
def test_an_answer_that_no_rater_could_give_is_counted_and_never_guessed(serve, behaviour, score, flaw):
    exported = judged(load_judged(serve(**behaviour), replies(1)))
    assert [(row["score"], row["unusable"]) for row in exported["model_ratings"]] == [(score, flaw)]
    assert exported["judges"][0]["unusable"] == bool(flaw)


def test_an_option_counts_whatever_its_case_or_width(serve):
    server = serve(reply=says(tone=" ＲＵＤＥ", errors=[{"part": "reply", "quote": "0", "label": "wrong"}]))
    questions = {"errors": ERRORS, "tone": {"text": "Its tone?", "options": ["Kind", "Rude"]}}
    study = load_judged(server, replies(1), {"questions": list(questions)}, questions=questions)
    assert [row["text"] for row in judged(study)["model_ratings"]] == ["Wrong", "Rude"]


def test_a_quotation_becomes_offsets_in_code_points(serve):
    text = "👩‍👩‍👧 𠮷野家は**東京**の首都。東京です"
    marks = [{"part": "reply", "quote": quote, "label": "Wrong"} for quote in ("𠮷野家", "は東京の", "東京", "東京")]
    step, questions = {"questions": ["errors"]}, {"errors": ERRORS}
    exported = judged(
        load_judged(serve(reply=says(errors=marks)), replies(1, response=text), step, questions=questions)
    )
    found = [(row["start"], text[row["start"] : row["end"]]) for row in exported["model_spans"]]
    assert found == [(6, "𠮷野家"), (9, "は**東京**の"), (12, "東京"), (20, "東京")]
    assert [(row["score"], row["text"]) for row in exported["model_ratings"]] == [(4, "Wrong")]


def test_an_invented_quotation_spoils_only_its_own_question(serve):
    server = serve(reply=says(relevance=2, errors=[{"part": "reply", "quote": "Never said", "label": "Rude"}]))
    study = load_judged(server, replies(1), {"questions": ["relevance", "errors"]}, questions={"errors": ERRORS})
    found = {row["question"]: (row["score"], row["unusable"]) for row in judged(study)["model_ratings"]}
    assert found == {"errors": (None, "no_such_quote"), "relevance": (2, None)}


def test_it_reads_only_chats_that_others_may_read_and_erasure_takes_its_words(serve):
    load(chat(), slug="chat")
    Person("chat").say("PRIVATE")
    store(source(chat(), slug="chat", show_to_raters=True), amend=True)
    Person("chat").say("I am Zebedee")
    server = serve(reply=says("Zebedee is greeted.", relevance=3, note="Zebedee again"))
    step = {"items": {"study": "chat"}, "questions": ["relevance", "note"]}
    study = load_judged(server, step=step, questions={"note": {"text": "Why?", "type": "text"}})
    assert "Zebedee" in str(judged(study))
    assert (len(server.requests), "PRIVATE" in str(server.requests)) == (1, False)
    erasure.erase(Participant.objects.filter(study__slug="chat").latest("pk"))
    assert "Zebedee" not in str(list(Verdict.objects.values())) + str(tables(study))
    assert {row["exclusion"] for row in tables(study)["model_ratings"]} == {"withheld"}
