"""The automatic metrics of a stored study."""

import json

import pytest
from django.core.management import CommandError
from scipy import stats

from evalsite.studies import oversight
from tests.support.experiments import own, predictions, printed, table
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate
from tests.support.studies import agent, ask, chat, learner, load, simulate_here

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("judges")]
# For each participant, what the agent replies and how they score it.
CHATS = [
    [("my dog", 3), ("not a dog", 1)],
    [("a dog a dog", 2), ("hello", 2)],
    [("not my old dog", 2), ("dog", 3)],
    [("hello there", 1), ("dog dog", 3)],
    [("not dog", 1), ("one more dog here now", 2)],
]


def chatted(chats, agent=None, **keys):
    steps = [chat(len(chats[0]), rate_each_reply=["consistency"]), ask("vocabulary")]
    study = load(*steps, agents={"a": agent or own("says", persona=["I have a dog"])}, slug="chat", **keys)
    for number, turns in enumerate(chats):
        person = Person("chat", external_id=f"p{number}")
        for text, _score in turns:
            person.say(text)
        for turn, (_text, score) in enumerate(turns):
            person.answer(turn, consistency=score)
        person.advance()
        person.answer(vocabulary=number % 5 + 1)
        person.advance()
    return study


def metrics(*arguments):
    return json.loads(printed("metrics", "chat", "--json", "--out", "out", *arguments))


def correlations(found):
    return {(each["raters"], each["question"], each["level"]): each for each in found["correlations"]}


def test_metrics_stand_beside_the_scores_of_participants_and_of_third_parties(judges):
    study = chatted([*CHATS, [("dog", 1), ("dog", 1)]], show_to_raters=True)
    simulate_here(study, 1)
    load_rating(rate({"study": "chat"}, ["consistency"]))
    for name, scores in (("careful", {True: 3, False: 1}), ("careless", {True: 1, False: 1})):
        rater = Rater(external_id=name)
        while rater.me["item"]:
            rater.rate(consistency=scores["not" in rater.response])
    for name in ("p5", "careless"):
        oversight.set_exclusion(study.participants.model.objects.get(external_id=name), "Planted", "test")
    found = metrics()

    own, by = found["agents"]["a"], correlations(found)
    assert (own["replies"], own["entailment"], own["contradiction"], own["c_score_avg"]) == (10, 0.5, 0.3, 0.2)
    assert own["scores"]["participants"]["consistency"] == {"reply": {"n": 10, "mean": 2.0}}
    assert own["scores"]["third_parties"] == {"consistency": {"reply": {"n": 10, "mean": 1.6}}}
    scores = [score for turns in CHATS for _text, score in turns]
    rho = stats.spearmanr([1, -1, 1, 0, -1, 1, 0, 1, -1, 1], scores).statistic
    participants = by["participants", "consistency", "reply"]["metrics"]["c_score_avg"]
    assert participants["ci"][0] < participants["rho"] == pytest.approx(rho)
    assert by["third_parties", "consistency", "reply"]["metrics"]["contradiction"]["rho"] == pytest.approx(1)
    rho = stats.spearmanr([4 / 5, 3 / 5, 4 / 5, 3 / 4, 6 / 7], [1, 2, 3, 4, 5]).statistic
    assert by["participants", "vocabulary", "conversation"]["metrics"]["dist_1"]["rho"] == pytest.approx(rho)
    assert found["left_out"] == {"pilots": 1, "excluded": 1}
    assert "| consistency (third parties, each reply) | 1.60 |" in table()

    judges.clear()
    assert (metrics(), judges) == (found, [])
    assert metrics("--include-pilot")["agents"]["a"]["replies"] == 12


def test_a_reply_is_not_judged_against_the_participants_facts_and_few_people_give_no_interval():
    chatted([[("I row", 1), ("I hum", 3)]], learner({"method": "track", "select": False}, "echo", persona=["I ski"]))
    found = correlations(metrics())["participants", "consistency", "reply"]
    assert [record["labels"] for record in predictions()] == [["neutral"]] * 2
    assert found["metrics"]["words"] == {"n": 2, "rho": None, "ci": None}
    assert "An interval needs the chats of 5 participants." in table()


def test_a_study_with_only_pilots_says_how_to_see_them():
    simulate_here(load(slug="chat"), 1)
    with pytest.raises(CommandError, match=r"no replies .* --include-pilot"):
        metrics()


def test_an_experiment_runs_on_a_stored_studys_agents():
    load(slug="chat", design="between", agents={"a": agent(), "b": agent("parrot")})
    printed("experiment", "replies", "--study", "chat", "--agents", "a", "--limit", 1, "--out", "out")
    assert [record["reply"] == f"You said: {record['message']}" for record in predictions()] == [True]
    with pytest.raises(CommandError, match=r"Cannot read chap: .* No stored study has that slug"):
        printed("experiment", "replies", "--study", "chap")
