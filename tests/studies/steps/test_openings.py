"""An agent that speaks first."""

import json

import pytest
from django.test import Client

from agents import languages
from agents.dialogue import Utterance
from agents.memory import METHODS
from agents.memory.base import Recall
from agents.memory.working import EMBEDDING_MODEL
from agents.models import MemoryChange, MemoryJob, Reply
from agents.prompts.reply import Prompt
from agents.prompts.wording import default_wording
from evalsite.studies.rating.transcript_items import drafts_from
from tests.support.models import hub_model
from tests.support.person import Person
from tests.support.studies import agent, ask, chat, learner, load, rated, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
CUE = languages.about("en").cue


def said(person):
    return [(each["speaker"], each["text"]) for each in person.chat["messages"]]


def test_it_is_delayed_like_a_reply_spends_no_turn_and_suits_a_strict_server(serve, later):
    server = serve(strict_roles=True, reply="Welcome")
    load(chat(2, first="agent"), agents={"only": {"model": server.model()}}, replies={"delay": "3s"})
    person = Person()
    assert person.chat["replying"]
    work()
    assert (said(person), person.send()[1]["code"]) == ([], "replying")
    later("3s")
    assert (said(person), person.chat["turns_left"]) == ([("agent", "Welcome")], 2)
    person.send("Hi")
    work()
    first, *others = server.requests[-1]["messages"]
    assert first["content"].endswith(CUE)
    assert others == [{"role": "assistant", "content": "Welcome"}, {"role": "user", "content": "Hi"}]
    assert list(MemoryChange.objects.values_list("text", flat=True)) == ["Welcome", "Hi", "Welcome"]


TRAINED = ["grounded", "relations"]  # on real embeddings
MEMORIES = [
    *sorted(METHODS.keys() - {"none", "fixed", *TRAINED}),
    *(pytest.param(name, marks=[pytest.mark.slow, pytest.mark.standalone]) for name in TRAINED),
    {"method": "accumulate", "order": "related"},
    "tests.support.scripted.LastWords",
]


@pytest.mark.parametrize("memory", MEMORIES, ids=str)
def test_it_remembers_yesterday(request, memory):
    if memory in TRAINED:
        hub_model(EMBEDDING_MODEL)
    else:
        request.getfixturevalue("encoded")
    only = learner(memory, "echo") | ({"memory_model": agent("parrot")["model"]} if memory == "summary" else {})
    load(agents={"only": only}, sessions=[{"repeat": 2, "steps": [chat([1, 5], first="agent")]}])
    person = Person()
    person.settled()
    person.say("I have a sister named Anna.")
    person.advance()
    assert not person.settled()["failed"]
    first, second = (json.loads(each.prompt) for each in Reply.objects.filter(message__turn=0).order_by("pk"))
    assert ("Anna" in first[0]["content"], "Anna" in second[0]["content"]) == (False, True)
    assert not MemoryChange.objects.filter(text__contains=CUE).exists()
    assert not MemoryJob.objects.exclude(error="").exists()


def test_a_prompt_with_no_message_loses_its_oldest_turns_first():
    earlier = tuple((Utterance("participant", text),) for text in ("old", "new"))
    prompt = Prompt(default_wording("en"), Recall(earlier=earlier), (), cue=CUE)
    shorter = prompt.shortened(lambda each: "old" not in each.instruction())
    assert (shorter.recall.earlier, shorter.dialogue) == (earlier[1:], ())


@pytest.mark.parametrize("retries", [True, False])
def test_an_opening_that_fails_can_be_asked_for_again_or_passed_over(serve, retries):
    server = serve(status=401, reply="Fine")
    load(chat(1, first="agent"), agents={"only": {"model": server.model()}})
    person = Person()
    assert (person.chat["replying"], person.settled()["failed"], person.chat["turns_left"]) == (True, True, 1)
    server.play(status=None)
    if retries:
        person.call("POST", f"conversations/{person.chat['id']}/retry")
        person.settled()
    person.say("Hi")
    assert said(person) == [("agent", "Fine")] * retries + [("participant", "Hi"), ("agent", "Fine")]
    assert person.advance()[0] == 200


def test_a_fixed_opening_quotes_an_answer_as_text_and_asks_no_model(serve):
    server, typed = serve(), "**Tea** [x](https://example.org) {answers.topic}"
    steps = [ask("topic"), chat(1, opening="You wrote: {answers.topic}")]
    keys = {"agents": {"only": {"model": server.model()}}, "questions": {"topic": {"type": "text", "text": "What?"}}}
    study, person, browser = load(*steps, **keys, show_to_raters=True), Person(), Client()
    person.answer(topic=typed)
    person.advance()
    assert (person.settled()["messages"][0]["text"], server.requests) == (f"You wrote: {typed}", [])
    assert typed in browser.get(browser.post(person.link).url).text
    person.say()
    assert server.requests[0]["messages"][2] == {"role": "assistant", "content": f"You wrote: {typed}"}
    assert drafts_from(study, "conversation", False, 0)[0].content["turns"][0]["plain"]


def test_it_is_turn_0_in_the_export_and_context_for_raters_but_is_never_rated(encoded):
    agents = {"only": learner({"method": "track", "update": False}, "echo")}
    study, person = load(rated(2, opening="I surf"), agents=agents, show_to_raters=True), Person()
    person.settled()
    person.say("I ski")
    person.finish_step()
    found, texts = tables(study), ["I surf", "I ski", "You said: I ski", "Hello", "You said: Hello"]
    assert [(row["turn"], row["text"]) for row in found["messages"]] == list(zip([0, 1, 1, 2, 2], texts, strict=True))
    assert [row["turn"] for row in found["ratings"]] == [1, 1, 2, 2]

    def shown(kind):
        contents = (draft.content for draft in drafts_from(study, kind, False, 0))
        return [([turn["text"] for turn in each["turns"]], each.get("response") or each["fact"]) for each in contents]

    assert shown("reply") == [(texts[:2], texts[2]), (texts[:4], texts[4])]
    assert shown("fact") == [(texts[:1], "I surf"), (texts[:2], "I ski")]


def test_a_python_agent_gets_no_message_to_answer():
    load(chat(1, first="agent"), agents={"only": agent("tell")})
    person = Person()
    assert person.chat["replying"]
    assert json.loads(person.settled()["messages"][0]["text"])["dialogue"] == []
