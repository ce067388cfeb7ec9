import json

import openpyxl
import pytest
import sacrebleu

from tests.support.experiments import lines, own, predictions, run, table, write
from tests.support.studies import agent, learner

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("judges")]


def test_the_figures_are_sacrebleus_and_those_counted_by_hand():
    replies, references = ["I have a dog.", "I do not have a cat."], ["i have a dog too .", "no , i have a cat ."]
    dialogue = lines(f"Say: {replies[0]}", references[0], f"Say: {replies[1]}", references[1])
    corpus = write("c.yaml", [{"persona": ["I walk my dog.", "I feed my cat.", "I ski."], "dialogue": dialogue}])
    found = run("replies", {"a": own("says")}, "--corpus", corpus)["agents"]["a"]
    bleu = sacrebleu.corpus_bleu(replies, [references], lowercase=True).score
    # Tokens: 5 + 7, of which i, have, a and the full stop come twice. Bigrams: 4 + 6, with "have a" twice.
    expected = {"bleu": bleu, "dist_1": 8 / 12, "dist_2": 9 / 10, "replies": 2, "empty": 0, "judgments": 6}
    assert found == pytest.approx(
        expected | {"entailment": 1 / 6, "neutral": 4 / 6, "contradiction": 1 / 6, "c_score_avg": 0}
    )
    assert f"| a | {bleu:.2f} | 66.67 | 90.00 | 16.67 | 66.67 | 16.67 |" in table()


def test_japanese_is_cut_into_words():
    corpus = write("c.yaml", [{"dialogue": lines("Say: 私は犬と猫と鳥が好きです", "私は犬と猫と魚が好きです")}])
    found = run("replies", {"a": own("says")}, "--corpus", corpus, language="ja")["agents"]["a"]
    # 私 は 犬 と 猫 と 鳥 が 好き です: only the seventh word is wrong.
    assert found["bleu"] == pytest.approx(100 * (9 / 10 * 7 / 9 * 5 / 8 * 3 / 7) ** 0.25)
    assert (found["dist_1"], found["entailment"]) == (9 / 10, None)


@pytest.mark.parametrize(
    ("language", "reply", "reference"),
    [
        ("en", "I’ve read “Emma”—twice\xa0now…", 'i\'ve read " emma " - twice now ...'),
        ("ja", "犬を２匹\u3000飼っていますか？", "犬を2匹飼っていますか?"),
    ],
)
def test_typography_does_not_count_against_a_reply(language, reply, reference):
    corpus = write("c.yaml", [{"dialogue": lines(f"Say: {reply}", reference)}])
    found = run("replies", {"a": own("says")}, "--corpus", corpus, "--limit", 10**30, language=language)
    assert found["agents"]["a"]["bleu"] == pytest.approx(100)


def test_an_agent_learns_from_the_corpus_so_far_and_never_from_the_reference_or_its_own_replies():
    sessions = [lines("I knit.", "I row.", "I hum.", "I dig."), lines("Hello", "I sew.")]
    corpus = write("c.yaml", [{"persona": ["I ski."], "sessions": sessions}])
    agents = {
        "turn": learner({"method": "track", "select": False}),
        "session": learner({"method": "accumulate", "order": "oldest"}),
    }
    run("replies", agents, "--corpus", corpus)
    given = {name: ["".join(fact[2] for fact in json.loads(r["reply"])) for r in predictions(name)] for name in agents}
    assert given == {"turn": ["sk", "srkh", "srdkh"], "session": ["s", "s", "srdkh"]}


def test_a_reply_is_judged_against_the_facts_that_it_was_given_by_one_judge(judges):
    corpus = write("c.yaml", [{"persona": ["I ski", "I row"], "dialogue": lines("Do you row", "Yes")}])
    agents = {"none": agent(memory="none"), "top": learner({"method": "track", "top": 1}, "echo", nli_model="other")}
    run("replies", agents, "--corpus", corpus, "--nli-model", "judge")
    assert [record["facts"] for record in predictions()] == [["I ski", "I row"], ["I row"]]
    assert set(judges) == {"judge"}


def test_empty_replies_are_counted_and_not_judged():
    found = run("replies", {"a": own("silent")})["agents"]["a"]
    assert (found["bleu"], found["dist_1"], found["contradiction"]) == (0, None, None)
    assert "a: 8 of 8 replies were empty" in table()


def test_a_speakers_utterances_in_a_row_are_one_turn_and_an_opening_is_no_reply():
    dialogue = [{"agent": "Hi."}, {"participant": "A."}, {"participant": "B."}, {"agent": "C."}, {"agent": "D."}]
    run("replies", {"a": agent()}, "--corpus", write("c.yaml", [{"dialogue": dialogue}]))
    assert [(record["message"], record["reference"]) for record in predictions()] == [("A. B.", "C. D.")]


def test_the_papers_own_corpus_is_read_from_its_workbook():
    book = openpyxl.Workbook()
    sheets = {
        "ペルソナリスト": [
            ["No", "ペルソナID", "A", "B"],
            [1, "PP1", "私は学生です。", "私は医者です。\n私は猫派です。"],
        ],
        "対話": [["No", "ペルソナID", "話者", "発話"], [1, "PP1", "A", "お仕事は？"], [2, "PP1", "B", "医者です。"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("chat.xlsx")
    run("replies", {"a": agent()}, "--corpus", "chat.xlsx", language="ja")
    (record,) = predictions()
    assert (record["reference"], record["facts"]) == ("医者です。", ["私は医者です。", "私は猫派です。"])


def test_native_corpora_give_every_reply(reference):
    convai2 = reference / "convai2_text/valid_self_original_no_cands.txt"
    turns = [line.split(" ", 1)[1].split("\t") for line in convai2.read_text().splitlines() if "\t" in line]
    run("replies", {"a": agent()}, "--corpus", convai2)
    assert sorted([record["message"], record["reference"]] for record in predictions()) == sorted(turns)
    run("replies", {"a": agent()}, "--corpus", reference / "realpersonachat", "--limit", 20, language="ja", out="ja")
    assert [len(record["labels"]) for record in predictions(out="ja")] == [10] * 20
