"""Blind by construction."""

import re
from dataclasses import fields, is_dataclass
from datetime import datetime, timedelta
from html import unescape

import pytest
from django.test import Client

from agents.models import Reply
from evalsite.studies.models import Participant
from evalsite.studies.participation.screens import screen_for
from tests.support.person import Person
from tests.support.studies import agent, ask, chat, load, rated, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
SECRETS = re.compile(r"planted|scripted|\bobey\b", re.IGNORECASE)  # four letters also turn up in random CSRF tokens


def planted_study(**keys):
    def planted(name, memory):
        return {"model": "plantedmodel", "memory": memory, "prompt": f"plantedprompt {name}"}

    steps = [{"for_each_agent": [rated(2, rate_when="during"), ask("fluency"), {"identify": {"turns": 1}}]}]
    return load(
        models={"plantedmodel": agent("obey")["model"]},
        agents={"plantedone": planted(1, "fixed"), "plantedtwo": planted(2, "history")},
        personas={"plantedpersona": ["plantedfact"]},
        decoys={"planteddecoy": {"persona": ["planteddecoyfact"]}},
        sessions=[{"steps": steps}, {"opens_after": "1d", "steps": steps}],
        **keys,
    )


class Crawler:
    """Fetches every address that any page mentions, and keeps every byte and header."""

    def __init__(self, person):
        self.person, self.client = person, Client(headers={"Authorization": f"Bearer {person.token}"})
        self.home = self.client.post(person.link).url
        self.seen, self.addresses = [], set()

    def fetch(self, address, method="get", **data):
        response = getattr(self.client, method)(address, data)
        body = response.getvalue().decode()
        self.seen.append(f"{address}\n{response.headers}\n{response.cookies}\n{body}")
        self.addresses.add(address)
        return body

    def crawl(self):
        queue, visited = (
            [self.home, f"{self.home}link", "/s/study/", "/s/study/?new", self.person.link, "/api/v1/me"],
            set(),
        )
        while queue:
            if (address := queue.pop()) not in visited and not (
                address.startswith("/static/") and address in self.addresses
            ):
                visited.add(address)
                body = self.fetch(address)
                queue += map(unescape, re.findall(r'(?:href|src|action|hx-get|hx-post|data-url)="(/[^"]*)"', body))
                queue += [f"/static/studies/{name}" for name in re.findall(r'"\./(\w+\.js)"', body)]


@pytest.mark.standalone
@pytest.mark.parametrize("keys", [{}, {"language": "ja", "replies": {"show": "stream"}}])
def test_nothing_that_a_participant_can_fetch_names_an_agent_a_model_a_prompt_or_a_memory(later, keys):
    study = planted_study(**keys)
    person = Person()
    crawler = Crawler(person)
    person.send("fail /nowhere")
    crawler.crawl()
    assert person.settled()["failed"]
    crawler.crawl()
    for path in ("send", "retry"):
        crawler.fetch(f"{crawler.home}chats/{person.chat['id']}/{path}", "post", text="fail /nowhere", key="k")
        work()
    while person.me["state"] != "finished":
        crawler.crawl()
        if person.me["state"] == "waiting":
            later("1d")
        person.fill_step()
        crawler.crawl()
        person.advance()
    crawler.crawl()
    for address in (
        "/",
        "/admin/",
        "/api/schema",
        "/api/v1/studies",
        "/api/v1/studies/study/tables/messages",
        "/admin/exports/study",
    ):
        crawler.fetch(address)

    assert not [page for page in crawler.seen if SECRETS.search(page)]
    secrets = ("plantedone", "plantedprompt", "plantedfact", "planteddecoy", "plantederror")
    assert all(secret in repr(tables(study)) for secret in secrets), "the secrets were there to be leaked"
    assert any(address.endswith(".ics") for address in crawler.addresses)
    assert "/static/studies/hotkeys.js" in crawler.addresses
    assert not [address for address in crawler.addresses if re.search(r"/\d+(/|$)", address)]


def test_a_screen_holds_no_row_from_which_a_template_could_reach_a_secret():
    def leaves(value):
        if is_dataclass(value):
            value = [getattr(value, field.name) for field in fields(value)]
        if isinstance(value, dict):
            value = list(value.values())
        return [leaf for each in value for leaf in leaves(each)] if isinstance(value, list | tuple) else [value]

    planted_study()
    person = Person()
    person.fill_step()
    plain = {str, int, bool, type(None), datetime, timedelta}
    assert set(map(type, leaves(screen_for(Participant.objects.get())))) == plain


def test_aliases_are_drawn_for_each_participant_and_never_reach_a_prompt():
    study = load(chat(instructions="Greet {partner}."))
    aliases = set()
    for _ in range(6):
        person = Person()
        person.say()
        aliases.add(person.chat["partner"])
    assert len(aliases) > 3
    assert not [row for row in tables(study)["replies"] if any(alias in row["prompt"] for alias in aliases)]


@pytest.mark.parametrize(
    ("said", "flags"),
    [
        ("I am Wordy-Bot.", "wordy_bot"),
        ("私はＣｈａｔＧＰＴです", "ChatGPT"),
        ("Made by Acme", "acme"),
        ("Egypt is wordy", None),
    ],
)
def test_a_reply_that_gives_its_agent_away_is_flagged_and_never_altered(admin_client, said, flags):
    study = load(agents={"wordy_bot": agent("parrot", flag_words=["acme"])})
    person = Person()
    assert person.say(said) == said
    person.finish_step()
    exported = tables(study)
    assert [row["flags"] for row in (exported["messages"][1], exported["ratings"][0])] == [flags, flags]
    assert ("Latest flagged" in admin_client.get(f"/admin/studies/study/{study.pk}/change/").text) == bool(flags)


def test_a_reply_is_hidden_until_its_delay_is_over(later):
    load(rated(rate_when="during"), replies={"delay": "3s"})
    person = Person()
    person.send()
    waiting = person.me
    work()
    later("2.9s")
    assert person.me == waiting
    assert (person.send()[0], person.advance()[0]) == (409, 409)
    later("0.1s")
    assert (len(person.chat["messages"]), len(person.me["forms"])) == (2, 1)


def test_the_delay_depends_on_neither_the_agent_nor_the_text(later):
    def delays(slug, function, text):
        study = load(chat(4), slug=slug, agents={slug: agent(function)}, replies={"delay": ["2s", "4s"]})
        person = Person(slug)
        for _ in range(4):
            person.send(text)
            work()
            later("4s")
        return [row["delay"] for row in tables(study)["replies"]]

    short = delays("short", "parrot", "Hi")
    assert short == delays("long", "echo", "word " * 300)
    assert len(set(short)) == 4
    assert all(2 <= delay <= 4 for delay in short)


def test_overruns_are_reported_by_agent(later, admin_client):
    study = load({"for_each_agent": [chat()]}, agents={"quick": agent(), "slow": agent()}, replies={"delay": "2s"})
    person = Person()
    for _ in range(2):
        person.send()
        later("3s" if Reply.objects.latest("pk").message.conversation.version.agent.name == "slow" else "1s")
        work()
        later("2s")
        person.advance()
    assert {row["agent"]: row["overrun"] for row in tables(study)["replies"]} == {"quick": 0, "slow": 1}
    figures = admin_client.get(f"/admin/studies/study/{study.pk}/change/").context["panels"].replies
    assert {row.agent: row.mishaps["overrun"] for row in figures} == {"quick": 0, "slow": 1}
