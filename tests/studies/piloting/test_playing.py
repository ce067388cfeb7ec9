"""A model plays the simulated participants."""

from contextlib import nullcontext
from io import StringIO
from time import sleep

import pytest
from django.core.management import call_command

from evalsite import api
from evalsite.runtime import supervisor
from evalsite.studies.models import Participant
from evalsite.studies.piloting import player_texts, simulation
from tests.support.rating import load_rating, rate, replies
from tests.support.studies import agent, ask, chat, load, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
QUESTIONS = {
    "mood": {"text": "How is your mood?", "scale": [1, 5]},
    "check": {"text": "Please choose 2.", "scale": [1, 5], "expect": 2},
    "helped": {"text": "Did it help?", "options": ["Yes", "No"]},
    "how": {"text": "In what way?", "type": "text", "when": {"helped": "Yes"}},
    "why_not": {"text": "Why not?", "type": "text", "when": {"helped": "No"}},
}
ANSWERS = {"mood?": "I would say 4.", "help?": "Yes, it did.", "what way?": '"It listened."'}


def acting(asked):
    role, task = asked["messages"][0]["content"], asked["messages"][-1]["content"].split("\n\n")[-1]
    message = f"You: I am {role.splitlines()[-1].split()[-1]}\nYou: And more."
    return next((answer for question, answer in ANSWERS.items() if question in task), message)


@pytest.fixture(autouse=True)
def _pauses_do_the_worker_s_part(monkeypatch):
    monkeypatch.setattr(supervisor, "child_worker", lambda *arguments: nullcontext())
    monkeypatch.setattr(simulation, "sleep", lambda seconds: (work(), sleep(0.005)))


@pytest.fixture
def server(serve):
    return serve(reply=acting)


def load_with(server, *steps, **keys):
    agents = {"planted": agent(prompt="A planted prompt.")}
    return load(*steps, **{"agents": agents, "models": {"actor": server.model()}, "questions": QUESTIONS} | keys)


def said(study):
    return [row["text"] for row in tables(study, True)["messages"] if row["speaker"] == "participant"]


def test_each_is_played_from_a_description_and_their_own_screens(server, tmp_path):
    study = load_with(server, chat(2), ask(*QUESTIONS))
    (tmp_path / "people.txt").write_text("\ufeffThe nurse\r\n\r\nThe {farmer}\r\n", encoding="utf-8")
    out = StringIO()
    call_command("simulate", "study", "--played-by", "actor", "--people", tmp_path / "people.txt", stdout=out)

    assert sorted(said(study)) == ["I am nurse"] * 2 + ["I am {farmer}"] * 2
    answers = [(row["question"], row["score"] or row["text"]) for row in tables(study, True)["ratings"]]
    assert sorted(answers) == sorted([("mood", 4), ("check", 2), ("helped", "Yes"), ("how", "It listened.")] * 2)
    prompts = [str(asked["messages"]) for asked in server.requests]
    assert [text for text in prompts if "planted" in text or ("nurse" in text and "farmer" in text)] == []
    assert ["You said: I am" in text and "Did it help?" in text for text in prompts if "what way" in text] == [True] * 2
    assert "The nurse" in out.getvalue()
    assert "a model played them" in out.getvalue()
    assert tables(study)["participants"] == []


@pytest.mark.parametrize("output", ["As an AI, I have no mood.", "You:", "How was your day?"])
def test_what_is_unusable_is_scripted_and_counted(server, output):
    server.play(reply=output)
    study = load_with(server, chat(opening="How was your day?"), ask("mood"))
    printed = repr(api.study("study").simulate(1, played_by="actor"))
    assert "nothing usable for 1 of 1 messages" in printed
    assert "nothing usable for 1 of 1 answers" in printed
    assert said(study) != [output]
    assert Participant.objects.get().status == "finished"


def test_it_goes_on_beyond_the_least_and_votes_in_an_arena(server, monkeypatch):
    monkeypatch.setattr(simulation, "GO_ON", 1)
    server.play(reply=lambda asked: "B" if "exactly one" in asked["messages"][-1]["content"] else "Hello there.")
    study = load_with(server, {"compare": {"turns": [1, 2], "rounds": [1, 2]}}, agents={"a": agent(), "b": agent()})
    assert api.study("study").simulate(1, played_by="actor", people=["A cook"]).messages == 4
    votes = tables(study, True)["comparisons"]
    assert [row["choice"] in "ab" and row["choice"] != row["shown_first"] for row in votes] == [True, True]


def test_it_rates_items_that_it_is_shown_blind(server):
    server.play(reply="3")
    study = load_rating(rate(), files={"items": replies(2)}, models={"actor": server.model()})
    api.study(study.slug).simulate(1, played_by="actor")
    assert {row["score"] for row in tables(study, True)["ratings"]} == {3}
    assert "planted" not in str(server.requests)


@pytest.mark.parametrize(("language", "told"), [("ja", player_texts.texts("ja").people[0]), ("de", "German")])
def test_it_is_told_to_write_in_the_study_s_language(server, language, told):
    load_with(server, chat(), language=language)
    api.study("study").simulate(1, played_by="actor")
    assert told in server.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"played_by": "actr"}, api.BadInput, "Did you mean `actor`"),
        ({"people": ["A cook"]}, api.BadInput, "--played-by"),
        ({"played_by": "actor", "people": [" "]}, api.BadInput, "describes nobody"),
        ({"played_by": "actor", "people": ["A cook. " * 300]}, api.BadInput, "Shorten it"),
        ({"played_by": "actor", "people": "nowhere.txt"}, api.BadInput, "nowhere.txt"),
        ({"played_by": "actor"}, api.Failed, "plays the participants failed"),
    ],
)
def test_a_mistake_or_a_dead_server_enrols_nobody(server, options, error, message):
    server.play(status=401)
    load_with(server, chat())
    with pytest.raises(error, match=message):
        api.study("study").simulate(1, **options)
    assert not Participant.objects.exists()
