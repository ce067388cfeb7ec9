import json
from pathlib import Path

import pytest
from django.core.management import CommandError

from evalsite.experiments.recall import quizzes
from evalsite.studies.studyfile.corpora.source import Source
from tests.support.experiments import lines, own, predictions, printed, run, table, write
from tests.support.studies import agent

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("judges")]
ONE_TURN = {"method": "retrieve", "top": 1, "neighbours": 0, "embeddings": False}
QUIZ = {
    "sessions": [lines("I sail a dinghy.", "Fun."), lines("I sold the dinghy.", "Oh.", "I keep goats.")],
    "dates": ["2024-03-04", "2024-05-06"],
    "questions": [
        {"question": "Say: goats", "answer": "two goats", "evidence": "2:3", "category": "single"},
        {"question": "Say: dinghy", "answer": "sold", "evidence": ["1:1", "２：１"], "category": "several"},
    ],
}


def turn(speaker, place, text, **more):
    return {"speaker": speaker, "dia_id": place, "text": text, **more}


LOCOMO = {
    "sample_id": "conv-1",
    "conversation": {
        "speaker_a": "Ana",
        "speaker_b": "Bo",
        "session_10_date_time": "9:05 am on 2 June, 2023",
        "session_10": [turn("Bo", "D10:1", "Look.", blip_caption="a photo of a heron"), turn("Bo", "D10:2", "Nice?")],
        "session_2_date_time": "1:56 pm on 8 May, 2023",
        "session_2": [turn("Ana", "D2:1", "I weave."), turn("Bo", "D2:2", "Good.")],
        "session_11_date_time": "9:05 am on 3 June, 2023",
    },
    "qa": [
        {"question": "Which heron?", "answer": 2023, "evidence": ["D10:01; D2:2", "D", "D7:7"], "category": 2},
        {"question": "Unmarked?", "answer": "x", "evidence": [], "category": 3},
        {"question": "A trap?", "adversarial_answer": "x", "evidence": ["D2:1"], "category": 5},
    ],
}


def locomo_with(old, new):
    text = json.dumps(LOCOMO)
    assert old in text
    return text.replace(old, new)


def test_any_method_is_scored_on_the_evidence_that_reaches_its_prompt():
    keeper = agent("keeper")["model"]
    memories = {"none": "none", "all": "history", "one": ONE_TURN, "facts": "accumulate", "summary": "summary"}
    agents = {name: own("says", memory=memory, memory_model=keeper) for name, memory in memories.items()}
    agents["summary"]["memory_model"] = own("says")["model"]
    found = run("recall", agents, "--corpus", write("quiz.yaml", [QUIZ]))["agents"]
    evidence = {name: each["evidence"]["value"] for name, each in found.items()}
    assert evidence == {"none": 0, "all": 1, "one": 0.75, "facts": 1, "summary": None}
    assert found["one"]["categories"] == {"several": 0.5, "single": 1}
    assert [found[name]["utterances"] for name in ("all", "one", "facts")] == [5, 1, 3]
    assert "| one | 75.0 | - | 1.0 |" in table()
    assert "only --answer scores summary" in table()


def test_with_a_model_the_answer_is_scored_too():
    found = run("recall", {"a": own("says", memory=ONE_TURN)}, "--corpus", write("quiz.yaml", [QUIZ]), "--answer")
    assert found["agents"]["a"]["answer"]["value"] == 0.25
    assert found["agents"]["a"]["f1"]["value"] == pytest.approx(1 / 3)


@pytest.mark.parametrize("content", [[LOCOMO], LOCOMO["conversation"] | {"qa": LOCOMO["qa"]}])
def test_locomos_own_file_is_read_with_its_slips(content):
    found = run("recall", {"a": own("says", memory=ONE_TURN)}, "--corpus", write("c.json", json.dumps(content)))
    (record,) = predictions()
    assert (record["evidence"], record["given"], record["answer"]) == ([[2, 1], [1, 2]], [[2, 1]], "2023")
    assert found["agents"]["a"]["categories"] == {"temporal": 0.5}


@pytest.mark.parametrize(
    ("old", "new"), [('"speaker": "Ana"', '"speaker": " ANA"'), ('"category": 2', '"category": "2"')]
)
def test_a_name_or_a_category_that_is_typed_another_way_reads_the_same(old, new):
    (quiz,) = quizzes.read(Source(Path(write("c.json", locomo_with(old, new)))), "locomo")
    assert quiz.sessions[0] == [{"participant": "Ana: I weave."}, {"agent": "Bo: Good."}]
    assert [probe.category for probe in quiz.questions] == ["temporal"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_sample_runs_with_the_built_in_agents(language):
    found = json.loads(printed("experiment", "recall", "--language", language, "--json"))["agents"]
    assert [found[name]["utterances"] for name in ("bm25-5", "bm25-10", "retrieve-5")] == [5, 10, 5]
    assert found["bm25-10"]["evidence"]["value"] > 0.5


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("q.yaml", [QUIZ | {"dates": ["2024-03-04"]}], r"line \d+.*one date for each of the 2 sessions"),
        (
            "q.yaml",
            [QUIZ | {"questions": [QUIZ["questions"][0] | {"evidence": "1:9"}]}],
            "session 1 has no utterance 9",
        ),
        ("q.yaml", [QUIZ | {"questions": [QUIZ["questions"][0] | {"evidence": "3"}]}], "such as `2:5`"),
        ("q.yaml", [QUIZ | {"questions": []}], "no `questions`"),
        ("q.json", '[{"conversation": {}}]', "conversation 1: this is not LoCoMo's format: it has no `speaker_a`"),
        ("q.json", locomo_with('"speaker": "Ana"', '"speaker": "Anna"'), "D2:1 is `Anna`, not Ana or Bo"),
        ("q.json", locomo_with('"I weave."', "null"), "`text` of D2:1 is null"),
        ("q.json", locomo_with('"answer": 2023', '"answer": null'), "“Which heron\\?” is null"),
        ("q.json", locomo_with('"category": 2', '"category": "n/a"'), "is `n/a`, not a number from 1 to 5"),
        ("q.yaml", "\n", "the file is empty.$"),
        ("q.json", "[7]", "not LoCoMo's format"),
        ("q.json", "{", "not valid JSON"),
    ],
)
def test_a_mistake_is_named(name, content, message):
    with pytest.raises(CommandError, match=message):
        printed("experiment", "recall", "--corpus", write(name, content))
