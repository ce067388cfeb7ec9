"""A long chat's pages hold its end, and the rest is to be had. The limits are lowered, to keep the chats short."""

import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents.models import Reply
from evalsite.studies.models import Participant
from tests.support.long_chats import Talker, long_study, words
from tests.support.person import Person
from tests.support.studies import agent, chat, load

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _low_limits(monkeypatch):
    monkeypatch.setattr("evalsite.studies.participation.screens.TURNS_BACK", 2)
    monkeypatch.setattr("evalsite.studies.participation.earlier_chats.RECENT_TURNS", 3)
    monkeypatch.setattr("evalsite.studies.monitoring.paging.PAGE_SIZE", 5_500)


def turns_in(page):
    """Which of a `Talker`'s messages it has, in order."""
    places = {number: page.find(words(number, 15)) for number in range(1, 20)}
    return sorted((number for number, place in places.items() if place >= 0), key=places.get)


def more(client, page):
    return client.get(html.unescape(re.findall(r'class="quiet more" hx-get="(\S+)"', page)[0])).text


def recent(person):
    return person.call("GET", "me?recent=true")[1]


def test_the_page_has_the_latest_turns_and_fetches_the_others_with_their_ratings(client):
    long_study("study", "none", 6, rate_when="during")
    person = Talker("study")
    person.live(6)
    home = client.post(person.link).url
    page = client.get(home).text
    person.talk(1)  # in another tab
    older = more(client, page)
    assert (turns_in(older), turns_in(page)) == ([1, 2, 3], [4, 5, 6])
    assert (older.count(" checked"), page.count('class="ratings"')) == (6, 3)
    tail, seen = f"{home}chats/{person.chat['id']}", re.findall(r'name="seen" value="(\S+)"', page)[0]
    assert turns_in(client.get(tail, {"seen": seen}).text) == [7]
    assert turns_in(client.get(tail, {"seen": "2-"}).text) == [2, 3, 4, 5, 6, 7]


def test_a_chat_that_is_over_shows_every_reply_that_is_still_to_be_rated(client):
    long_study("study", "none", 5)
    person = Talker("study")
    person.talk(7)
    home = client.post(person.link).url
    assert client.get(home).text.count('class="ratings"') == 7
    person.rate(skip=2)
    person.answer(0, relevance=1, consistency=1)
    person.answer(1, relevance=1)
    assert turns_in(client.get(home).text) == [2, 3, 4, 5, 6, 7]
    assert person.advance()[0] == 409
    person.answer(1, consistency=1)
    assert (turns_in(client.get(home).text), len(recent(person)["forms"])) == ([5, 6, 7], 3)


def test_what_is_skipped_is_counted_rightly_after_an_opening_and_failures(serve):
    server = serve()
    load(chat(6, opening="Hi"), agents={"only": {"model": server.model()}})
    person = Person()
    person.settled()
    for status in (None, 401, 401, None, None, 401, None, None, None):
        server.play(status=status)
        person.send()
        whole, part = person.settled(), recent(person)["conversations"][0]
        assert part == whole | {"messages": whole["messages"][part["skipped"] :], "skipped": part["skipped"]}
    assert (whole["skipped"], part["skipped"]) == (0, 9)


def test_earlier_sessions_come_on_demand_and_take_no_further_queries(client):
    long_study("study", "history", 2, days=5)
    person, counts = Talker("study"), []
    home = client.post(person.link).url
    for _day in range(4):
        person.live(2)
        person.advance()
        with CaptureQueriesContext(connection) as queries:
            page, whole = client.get(home).text, person.chat
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert (turns_in(page), turns_in(more(client, page))) == ([6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8])
    part = recent(person)["conversations"][0]
    sizes = [([len(each["messages"]) for each in chat["earlier"]], chat["is_earlier_cut"]) for chat in (whole, part)]
    assert sizes == [([4, 4, 4, 4], False), ([2, 4], True)]


def test_a_line_up_gives_no_earlier_chat_on_demand(client):
    load(chat(), {"identify": {"turns": 1, "lineup": 2}}, decoys={"x": {}})
    person = Person()
    person.say("planted")
    first, home = person.chat["id"], client.post(person.link).url
    assert "planted" in client.get(f"{home}chats/{first}/older?lines=9").text
    for each in [first, *(side["id"] for side in person.advance()[1]["conversations"])]:
        for path in ("older?lines=9", "earlier"):
            assert "planted" not in client.get(f"{home}chats/{each}/{path}").text


def test_the_admins_pages_hold_each_turn_once_and_fetch_its_prompt(admin_client):
    long_study("study", "history", 2, days=4)
    person = Talker("study")
    person.live(2, days=4)
    address, last = f"/admin/studies/participant/{person.participant.pk}/", Reply.objects.latest("pk")
    for name in ("change/", "memory/"):
        pages = [admin_client.get(address + name, {"page": number}).text for number in (1, 2, 3)]
        assert list(map(turns_in, pages)) == [[1, 2, 3], [4, 5, 6], [7, 8]]
        assert turns_in(admin_client.get(address + name, {"at": last.message.public_id}).text) == [7, 8]
    prompt = admin_client.get(re.findall(r'hx-get="(\S+/prompt/\S+)"', pages[-1])[-1]).text
    assert html.unescape(re.findall("<pre>(.*)</pre>", prompt, re.DOTALL)[0]) == last.prompt
    assert turns_in(last.prompt) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_prompt_is_kept_from_a_blind_analysis_and_from_other_participants_pages(admin_client):
    for slug, is_blind in (("blind", True), ("open", False)):
        load(slug=slug, agents={"a": agent(), "b": agent(memory="history")}, blind_analysis=is_blind, design="between")
        Person(slug).say()
    asked = [
        admin_client.get(f"/admin/studies/participant/{person.pk}/prompt/", {"reply": reply.public_id}).status_code
        for person in Participant.objects.order_by("pk")
        for reply in Reply.objects.order_by("pk")
    ]
    assert asked == [403, 403, 404, 200]
