"""The kinds of item, from tables and from a study, as they are shown and exported."""

import io
from collections import Counter
from pathlib import Path

import pytest
from django.test import Client

from agents.lib.refusals import Invalid
from evalsite.studies import starters, studyfile
from evalsite.studies.participation import exclusion
from evalsite.studies.research import advice
from evalsite.studies.research.protocols import store_study
from evalsite.studies.studyfile.attachments import Attachments
from tests.support.editor import edit_agent
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, refusal, replies
from tests.support.studies import agent, chat, from_template, learner, load, simulate_here, source, store, tables, work

pytestmark = pytest.mark.django_db
SCRIPT = "<script>alert(1)</script>"
PAIRS = [
    {
        "item": n,
        "context": "Hi",
        "agent_a": "plantedone",
        "response_a": "Good",
        "agent_b": "plantedtwo",
        "response_b": "Poor",
    }
    for n in range(12)
]
MATCH = {"dialogue": "U: Hi\nS: Moo", "dialogue_a": "Baa", "dialogue_b": "Moo", "dialogue_c": "Woof", "target": "B"}
MATCH |= {"agent_a": "plantedsheep", "agent_b": "plantedcow", "agent_c": "planteddog"}


def test_sides_are_drawn_for_each_rater_and_the_export_undoes_that():
    study = load_rating(rate(questions=["better", "reason"]), files={"items": PAIRS})
    rater, firsts = Rater(), []
    while item := rater.me["item"]:
        firsts.append(item["sides"][0]["response"])
        rater.rate(better=3 if len(firsts) == 12 else 1 if firsts[-1] == "Good" else 2, reason="Kind")
    rows = tables(study)["comparisons"]
    assert [(row["choice"], row["winner"]) for row in rows] == [("a", "plantedone")] * 11 + [("tie", None)]
    assert [row["shown_first"] for row in rows] == ["a" if first == "Good" else "b" for first in firsts]
    assert (set(firsts), {row["reason"] for row in rows}) == ({"Good", "Poor"}, {"Kind"})


def test_ties_can_be_forbidden_and_gold_follows_the_sides():
    step = rate(questions=["best"], items_per_rater=6, gold={"file": "g.csv", "every": 1, "misses": 0})
    files = {"items": PAIRS, "g": [pair | {"expected_best": "A"} for pair in PAIRS]}
    load_rating(step, files=files, questions={"best": {"type": "side", "text": "Which?"}})
    rater = Rater()
    assert rater.answer(best=3)[0] == 400
    while item := rater.me["item"]:
        rater.rate(best=1 + (item["sides"][0]["response"] == "Poor"))
    assert rater.me["state"] == "finished"


def test_identification_from_transcripts():
    study = load_rating(rate(questions=["same_speaker"]), files={"items": [MATCH | {"item": n} for n in range(6)]})
    rater = Rater()
    while item := rater.me["item"]:
        rater.rate(same_speaker=1 + [side["context"] for side in item["sides"]].index("Moo"))
    rows = tables(study)["identifications"]
    assert {(row["agent"], row["correct"], row["lineup"]) for row in rows} == {("plantedcow", 1, 3)}
    assert len({row["target_position"] for row in rows}) > 1


def test_several_labels_at_once_and_carried_columns():
    questions = {"faults": {"type": "labels", "text": "What is wrong?", "options": ["Rude", "Off topic", "Repeats"]}}
    files = {"items": replies(1, session="2", scenario="007", participant="p9")}
    study = load_rating(rate(questions=["faults"]), files=files, questions=questions)
    rater = Rater()
    assert rater.answer(faults=["Dull"])[0] == 400
    assert rater.answer(faults=["Repeats", "Rude"])[1]["answers"] == {"faults": ["Rude", "Repeats"]}
    (row,) = tables(study)["ratings"]
    assert [row[key] for key in ("text", "session", "scenario", "participant")] == ["Rude|Repeats", 2, "007", "p9"]


@pytest.mark.parametrize(
    ("row", "question"),
    [
        (replies(1, persona=SCRIPT, earlier=SCRIPT)[0] | {"response": SCRIPT}, "relevance"),
        ({"agent": "plantedone", "dialogue": SCRIPT}, "fluency"),
        ({"agent": "plantedone", "utterance": SCRIPT, "fact": SCRIPT}, "fact_is_right"),
        (PAIRS[0] | {"response_a": SCRIPT}, "better"),
        ({"agent_a": "plantedone", "dialogue_a": SCRIPT, "agent_b": "plantedtwo", "dialogue_b": "Hi"}, "better"),
        (MATCH | {"dialogue_c": SCRIPT}, "same_speaker"),
    ],
)
def test_a_rater_gets_text_as_text_and_nothing_that_names_an_agent(row, question, admin_client):
    row = row | {"item": "planteditem", "scenario": "plantedscenario"}
    study = load_rating(rate(questions=[question]), files={"items": [row]})
    rater = Rater()
    page = Client().post(rater.link, follow=True).text
    assert ("planted" in page + str(rater.me), SCRIPT in page, "&lt;script" in page) == (False, False, True)
    for address in ("items", "raters", "change"):
        assert SCRIPT not in admin_client.get(f"/admin/studies/study/{study.pk}/{address}/").text


@pytest.fixture
def chatted(encoded):
    """Two people have met two agents in two sessions, with a line-up in the second."""
    agents = {name: learner("track", "echo", persona=["I ski."]) for name in ("plantedone", "plantedtwo")}
    sessions = [{"steps": [{"for_each_agent": steps}]} for steps in ([chat()], [chat(), {"identify": {"turns": 1}}])]
    study = load(slug="chat", agents=agents, decoys={"x": {}}, sessions=sessions, show_to_raters=True)
    for name in ("Ann", "Bo"):
        person = Person("chat", external_id=name)
        me = person.me
        while me["state"] == "active":
            if me["kind"] == "chat":
                person.send(f"I am {name} in week{me['progress']['session']}")
                work()
            me = person.go_on(me) if me["kind"] == "chat" else person.finish_step(me)
    work()
    return study


def test_every_kind_comes_from_a_study_and_never_to_its_own_author(chatted):
    kinds = {"reply": 4, "conversation": 4, "fact": 4, "reply_pair": 2, "conversation_pair": 2, "match": 2}
    load_rating(*(rate({"study": "chat", "kind": kind}) for kind in kinds))
    seen = Rater(external_id="ANN").rate_all()
    assert Counter(item["kind"] for item in seen) == kinds
    assert not any(word in str(seen) for word in ("Ann", "planted"))
    late = next(item for item in seen if item["response"] == "You said: I am Bo in week2")
    assert (late["persona"], late["context"]) == (["I ski."], "I am Bo in week2")
    assert [[turn["text"] for turn in turns] for turns in late["earlier"]] == [
        ["I am Bo in week1", "You said: I am Bo in week1"]
    ]
    assert all(item["fact"] == item["turns"][-1]["text"] for item in seen if item["fact"])


def test_a_sample_is_balanced_can_be_redacted_and_keeps_its_sources_ids(chatted, admin_client):
    study = load_rating(rate({"study": "chat", "sample": 6}))
    page = f"/admin/studies/study/{study.pk}/items/"
    assert "Items redacted: 6" in admin_client.post(f"{page}?text=i+AM", {"redact": ""}, follow=True).text
    load_rating(rate({"study": "chat", "sample": 6}, instructions="New"))
    last = study.pools.get().items.filter(details__session=2).first()  # they had the same exchange with both agents
    admin_client.post(page, {"item": last.public_id, "withhold": ""})
    seen = Rater().rate_all()
    assert (len(seen), "I am" in str(seen), "▇▇▇" in str(seen)) == (4, False, True)
    assert "seen them: 4" in admin_client.post(f"{page}?text=week&parts", {"redact": ""}, follow=True).text
    assert (refusal(), study.pools.get().strata) == ("no_items", [["plantedone", 3], ["plantedtwo", 3]])
    said = {row["item"]: row for row in tables(chatted)["messages"]}
    for row in tables(study)["ratings"]:
        assert all(row[key] == said[row["item"]][key] for key in ("participant", "session", "conversation", "agent"))
        assert "I am" in said[row["item"]]["text"]


def test_transcripts_go_to_raters_only_from_those_who_consented_to_it():
    load(slug="chat")
    Person("chat").say("Private")
    store(source(slug="chat", show_to_raters=True), amend=True)
    with pytest.raises(Invalid, match="show_to_raters"):
        load_rating(rate({"study": "chat"}))
    Person("chat").say("Public")
    load_rating(rate({"study": "chat"}))
    assert [item["context"] for item in Rater().rate_all()] == ["Public"]


def test_an_agent_can_be_edited_in_a_study_that_also_rates(admin_client):
    study = load_rating(chat(), rate(), files={"items": replies(1)}, agents={"only": agent()})
    assert "Stored as protocol 2" in edit_agent(admin_client, {"prompt": "New"})
    downloaded = admin_client.get(f"/admin/studies/study/{study.pk}/file/").content
    read = studyfile.read(io.BytesIO(downloaded), "again.yaml", Attachments(Path("nowhere")))
    assert not store_study(read.spec, read.source, author="test").changed


@pytest.mark.standalone
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("template", "rows"), [("rate-replies", 12), ("pairwise", 6), ("extraction-audit", 8), ("judged", 12)]
)
def test_a_template_runs_as_written(template, rows, language, tmp_path):
    from_template(template, language, tmp_path)
    text = starters.study_file(template, language, "mine")
    read = studyfile.read(io.BytesIO(text.encode()), "mine.yaml", Attachments(tmp_path))
    study = store_study(read.spec, read.source, author="test", items=read.items).protocol.study
    assert (read.notes, list(advice.about_items(study))) == ([], [])
    simulate_here(study, 1)
    exported = tables(study, include_pilot=True)
    assert (exported["participants"][0]["status"], len(exported["ratings"]), read.source) == ("finished", rows, text)


def test_excluding_someone_takes_their_chats_off_raters_screens(chatted):
    study = load_rating(rate({"study": "chat"}))
    rater = Rater(external_id="Bo")
    rater.rate()
    assert "Ann" in rater.response
    exclusion.exclude(chatted.participants.get(external_id="Ann"), "Withdrew", "test")
    assert rater.me["state"] == "finished"
    assert [row["exclusion"] for row in tables(study)["ratings"]] == ["withheld"]
