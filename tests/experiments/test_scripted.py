import pytest

from tests.support.experiments import own, predictions, run, table, write
from tests.support.studies import agent

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("judges")]
PERSONA = ["I have a dog", "I like tea"]


def test_the_three_variants_get_the_figures_counted_by_hand():
    agents = {
        "both": own("says", memory="absorb"),
        "response": own("says", memory={"method": "absorb", "speakers": "agent"}),
        "nothing": own("says", memory="fixed"),
    }
    # The first line is absorbed, and the second contradicts the persona.
    warm_up = write("w.txt", "Say: I keep some bees\nSay: I do not like tea\n")
    script = write("s.txt", "Say: not bees\nSay: my dog is old\n")
    found = run("scripted", agents, "--warm-up", warm_up, "--script", script, personas={"p": PERSONA})["agents"]
    keys = ("facts_after_warm_up", "facts", "judgments", "c_score_avg")
    assert {name: [own[key] for key in keys] for name, own in found.items()} == {
        # Two facts end in bees. The last message is a fact before its reply is judged; the reply itself is not.
        "both": [4, 6, 4 + 5, (-2 + 2) / 9],
        "response": [3, 4, 3 + 3, (-1 + 1) / 6],
        "nothing": [2, 2, 2 + 2, (0 + 1) / 4],
    }
    assert "| nothing | 2 | 2 | 1.00 | 1.00 | 0.25 |" in table()


def test_trials_start_from_the_same_warm_up_and_are_averaged():
    scripts = write("a.txt", "I am so tall\nI am so thin"), write("b.txt", "no no no no")
    agents = {"a": agent("parrot", memory="absorb", persona=PERSONA, warm_up=["I keep some bees"])}
    found = run("scripted", agents, "--script", *scripts)["agents"]["a"]
    assert [trial["facts"] for trial in found["trials"]] == [5, 3]
    assert (found["warm_up"], found["facts"], found["dist_1"]) == (1, 4, (5 / 8 + 1 / 4) / 2)


def test_a_method_that_merges_after_a_chat_does_so_after_the_warm_up():
    agents = {"a": agent("parrot", memory="accumulate", memory_model=agent("keeper")["model"], persona=["I row."])}
    run("scripted", agents, "--warm-up", write("w.txt", "I hum."), "--script", write("s.txt", "I dig.\nHello"))
    assert [record["facts"] for record in predictions("a: trial 1")] == [["I row.", "I hum."]] * 2


def test_one_corpus_gives_the_warm_up_and_other_lines_for_the_exchanges():
    corpus = write("c.txt", "".join(f"1 message {n}\treply {n}\n" for n in range(9)))
    run("scripted", {"a": agent()}, "--warm-up", corpus, "--script", corpus, "--exchanges", 3, "--warm-up-lines", 5)
    warm_up, trial = ({record["message"] for record in predictions(f"a: {part}")} for part in ("warm-up", "trial 1"))
    assert (len(warm_up), len(trial), warm_up & trial) == (5, 3, set())
    assert all(text.startswith("message") for text in warm_up | trial)
