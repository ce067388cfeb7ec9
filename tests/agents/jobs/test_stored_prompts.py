"""Each reply's exact prompt is to be had, though none is stored whole."""

import json

import pytest

from agents.models import Reply
from evalsite.studies.models import Participant
from evalsite.studies.privacy import erasure
from tests.support.long_chats import Talker, long_study, words
from tests.support.person import Person
from tests.support.studies import chat, load, tables

pytestmark = pytest.mark.django_db


def test_the_export_has_what_the_server_got_through_failures_line_ups_and_anothers_erasure(serve):
    server = serve()
    steps = [chat(2), {"identify": {"turns": 1, "lineup": 2}}]
    only = {"model": server.model(), "memory": "history"}
    study = load(agents={"only": only}, decoys={"x": {}}, sessions=[{"repeat": 2, "steps": steps}])
    erased, person, got = Person(), Person(), []

    def say(position=1, blocks=None):
        server.play(blocks=blocks)
        person.send(words(len(got), 20) + '\n"髙😀\\', position=position)
        person.settled(position)
        got.append(server.requests[-1]["messages"])

    for _session in range(2):
        erased.finish_session()
        say(blocks="髙")  # passed over by the next message
        say()
        say(blocks="髙")
        server.play(blocks=None)
        person.call("POST", f"conversations/{person.chat['id']}/retry")
        person.settled()
        person.advance()
        say(position=2)
        say(position=1)
        got[-2:] = reversed(got[-2:])  # the export has them by position
        person.finish_step()
    erasure.erase(Participant.objects.earliest("pk"))
    assert [json.loads(row["prompt"]) for row in tables(study)["replies"]] == got
    assert Reply.objects.count() == len(got)
    erasure.erase(Participant.objects.latest("pk"))
    assert not Reply.objects.exists()


@pytest.mark.parametrize("memory", ["history", {"method": "retrieve", "embeddings": False}])
def test_a_late_reply_stores_little_of_its_prompt_and_facts(memory):
    study = long_study("study", memory, 2, days=6)
    Talker("study").live(2, days=6)
    last, row = Reply.objects.latest("pk"), tables(study)["replies"][-1]
    assert (row["prompt"], row["facts"]) == (last.prompt, "|".join(last.facts))
    assert len(last.delta) < (len(row["prompt"]) + len(row["facts"])) / 3
