import json
import math

import pytest

from agents.backends.base import Score
from agents.backends.function import FunctionModel
from tests.support.experiments import lines, predictions, run, table, write
from tests.support.studies import agent, learner

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("judges")]
OLDEST = {"method": "accumulate", "order": "oldest"}


@pytest.fixture
def scoring(monkeypatch):
    """A word costs 1 if it is in the first of the agent's own facts, 2 if it is in another, and else 4."""

    def score(prompt, reply):
        first, *others = [fact.split() for fact in prompt.recall.own_facts] or [[]]
        costs = [1 if word in first else 2 if any(word in each for each in others) else 4 for word in reply.split()]
        return Score(-sum(costs), len(costs), 0)

    monkeypatch.setattr(FunctionModel, "score", lambda self, replies: [score(*pair) for pair in replies])


def dialogue(**keys):
    sessions = [
        lines("I like tea", "I row"),
        lines("I do not like tea", "I sing"),
        lines("Well", "sing", "So", "row on on"),
    ]
    gold = [
        {"participant": ["I like tea"], "agent": ["I row"]},
        {"participant": ["I do not like tea"], "agent": ["I row", "I sing"]},
    ]
    return {"persona": ["I was never told"], "sessions": sessions, "gold": gold} | keys


def test_rouge_and_facts_are_means_over_speakers_after_the_last_summarized_session():
    found = run("memory", {"c": learner("classify"), "a": learner(OLDEST)}, "--corpus", write("c.yaml", [dialogue()]))
    a, c = found["agents"]["a"], found["agents"]["c"]
    # "I like tea I do not like tea" has all 5 gold words in 8, and all 4 gold bigrams in 7. The agent's are right.
    assert (a["rouge_1"], a["rouge_2"], a["facts"]) == pytest.approx((50 + 50 * 10 / 13, 50 + 50 * 8 / 11, 2))
    assert (found["baseline"], found["gold"]["facts"]) == ("a", 1.5)
    assert c["against_baseline"]["rouge_1"] == {
        "value": pytest.approx(c["rouge_1"] - a["rouge_1"]),
        "ci": None,
        "p": None,
    }
    assert (a["perplexity"], found["gold"]["perplexity"], found["order"]) == (None, None, None)
    assert "a has no perplexity: the `python` backend gives text, and no probabilities." in table()


@pytest.mark.usefixtures("scoring")
def test_perplexity_is_over_tokens_by_session_and_by_the_order_of_facts():
    agents = {"a": learner(OLDEST), "none": learner("none"), "other": learner("none", "echo")}
    found = run("memory", agents, "--corpus", write("c.yaml", [dialogue()]))
    # Session 2, knowing "I row": I sing = 1 + 4. Session 3, knowing "I sing" too: sing = 2, and row on on = 1 + 4 + 4.
    expected = {"2": math.exp(5 / 2), "3": math.exp(11 / 4), "all": math.exp(16 / 6)}
    assert found["agents"]["a"]["perplexity"] == found["gold"]["perplexity"] == pytest.approx(expected)
    difference = found["agents"]["none"]["against_baseline"]["perplexity"]["3"]["value"]
    assert difference == pytest.approx(math.exp(4) - expected["3"])
    assert found["agents"]["other"]["against_baseline"]["perplexity"] is None
    assert [reply["log_probability"] for reply in predictions("a: newest order")[1]["replies"]] == [-1, -10]
    assert list(found["order"]) == ["oldest", "newest", "related", "random"]
    assert "| a | 12.18 | 15.64 | 14.39 |" in table()


@pytest.mark.usefixtures("scoring")
def test_the_gold_persona_is_the_one_from_before_the_session():
    corpus = write("c.yaml", [dialogue(gold=[{"agent": ["sing"]}, {"agent": ["on"]}])])
    found = run("memory", {"a": learner(OLDEST)}, "--corpus", corpus, "--skip", "order")
    assert found["gold"]["perplexity"] == pytest.approx(
        {"2": math.exp(5 / 2), "3": math.exp(10 / 4), "all": math.exp(15 / 6)}
    )
    assert found["order"] is None


def test_the_bootstrap_is_paired_and_marks_only_a_real_difference():
    def talk(n):
        said = ["I " + " ".join(f"w{k}" for k in range(n)), "I row"]
        return {"sessions": [lines(*said)], "gold": [{"participant": [f"{said[0]} x y z"], "agent": ["I row"]}]}

    agents = {"a": learner(OLDEST), "same": learner("track"), "worse": agent(memory="none")}
    found = run("memory", agents, "--corpus", write("c.yaml", [talk(n) for n in range(1, 13)]))["agents"]
    assert found["same"]["against_baseline"]["rouge_1"] == {"value": 0, "ci": [0, 0], "p": 1}
    worse = found["worse"]["against_baseline"]["rouge_1"]
    assert worse["ci"][0] < worse["value"] == pytest.approx(-found["a"]["rouge_1"])
    assert worse["ci"][1] < 0
    assert [line.split()[1] for line in table().splitlines() if "† |" in line] == ["worse"]


def test_the_japanese_corpus_gives_its_summaries_and_rouge_counts_its_words():
    rows = [
        "P1\t2\t1\tP1-A\t引っ越しました\t",
        "P1\t1\t2\tP1-B\tI 犬が好きだ\t猫が好きだ。",
        "P1\t1\t1\tP1-A\tやあ\t",
        "P1\t2\t2\tP1-B\tへえ\t泳ぐ。走る。",
    ]
    write("j-persona.tsv", "PersonaID\tA\tB\r\nP1\t私は学生です。\t私は猫です。\r\n", "cp932")
    corpus = write("j-dialogue.tsv", "\r\n".join(["pair_id\tsid\ttid\tspeaker\tutt\tsum", *rows]), "cp932")
    found = run("memory", {"a": learner(OLDEST)}, "--corpus", corpus, "--sessions", 1, language="ja")["agents"]["a"]
    # i 犬 が 好き だ against 猫 が 好き だ
    assert (found["rouge_1"], found["rouge_2"]) == pytest.approx((100 * 6 / 9, 100 * 4 / 7))
    run("memory", {"a": learner(OLDEST)}, "--corpus", corpus, language="ja", out="all")
    assert predictions(out="all")[-1]["gold"] == {"participant": [], "agent": ["猫が好きだ。", "泳ぐ。", "走る。"]}


def test_multi_session_chat_gives_its_own_gold_personas(reference):
    def gold(name):
        run("memory", {"a": agent()}, "--corpus", reference / "msc" / name, out=name)
        return json.loads((reference / "msc" / name).read_text()), [record["gold"] for record in predictions(out=name)]

    record, found = gold("msc_dialogue_session_5_valid.first1.txt")
    assert len(found) == 4
    assert " ".join(found[0]["agent"]) == " ".join(record["previous_dialogs"][0]["personas"][1])
    assert found[1]["agent"][: len(found[0]["agent"])] == found[0]["agent"] != found[1]["agent"]
    assert " ".join(found[3]["participant"]) == " ".join(record["personas"][0])
    record, (found,) = gold("msc_personasummary_session_1_train.first1.txt")
    assert found["agent"] == record["dialog"][-1]["agg_persona_list"]
