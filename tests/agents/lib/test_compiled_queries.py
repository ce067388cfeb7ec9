"""Every compiled query in the source gives what its plain queryset gives, as whole studies use it."""

import gc

import pytest
from django.db import connection, transaction
from django.db.models import Model
from django.test import Client

from agents.lib import sql
from agents.memory_log.store import read_persona
from agents.models import Memory
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, ask, chat, learner, load, rated, source, store, tables, work

pytestmark = pytest.mark.django_db


def loaded(row):
    """Its fields that were fetched, and those of the rows that came with it."""
    if not isinstance(row, Model):
        return row
    own = {name: value for name, value in vars(row).items() if name != "_state"}
    return own | {name: loaded(each) for name, each in row._state.fields_cache.items() if _is_below(row, name)}


def _is_below(row, name):
    return row._meta.get_field(name).concrete


def name_of(query):
    return f"{query.plain.__module__}.{query.plain.__name__}"


@pytest.fixture
def compared(monkeypatch):
    """The queries that have given rows, or changed some, and did the same without being compiled."""
    names, select, update = set(), sql.Select.__call__, sql.Update.__call__

    def checked_select(query, *arguments, **shape):
        rows, plain = select(query, *arguments, **shape), query.plain(*arguments, **shape)
        order = list if plain.ordered else lambda found: sorted(found, key=str)
        assert order(map(loaded, rows)) == order(map(loaded, plain)), name_of(query)
        names.update([name_of(query)] if rows else [])
        return rows

    def checked_update(query, *arguments, **shape):
        rows, values = query.plain(*arguments, **shape)
        table = rows.model.objects.order_by("pk").values_list()
        with transaction.atomic():
            expected = rows.update(**values), list(table.all())
            transaction.set_rollback(True)
        count = update(query, *arguments, **shape)
        assert (count, list(table.all())) == expected, name_of(query)
        names.update([name_of(query)] if count else [])
        return count

    monkeypatch.setattr(sql.Select, "__call__", checked_select)
    monkeypatch.setattr(sql.Update, "__call__", checked_update)
    return names


def chat_for_two_sessions(later):
    agents = {"learning": learner("track", "echo"), "recalling": agent(memory="history", persona=["I ski."])}
    steps = [{"for_each_agent": [rated(2), {"identify": {"turns": 1}}]}]
    load(agents=agents, decoys={"x": {}}, sessions=[{"repeat": 2, "steps": steps}])
    person, browser = Person(), Client()
    home = browser.post(person.link).url
    for _ in range(2):
        person.send("I ski.", key="repeated")
    work()
    browser.get(f"{home}chats/{person.chat['id']}")
    for _ in range(2):
        person.finish_session()
    assert any(read_persona(memory.pk) for memory in Memory.objects.all())
    load(chat(3), slug="longer")
    person = Person("longer")
    person.fill_step()
    browser.get(f"{browser.post(person.link).url}chats/{person.chat['id']}")
    for replies_shown in ({}, {"show": "stream"}):
        load(chat(2), slug=f"timed{len(replies_shown)}", replies=replies_shown)
        person = Person(f"timed{len(replies_shown)}")
        for _ in range(2):
            person.send()
            work()
            later("1m")


def hear_from_a_server(server):
    load(agents={"served": {"model": server.model()}}, slug="served")
    Person("served").send()
    work()


def be_cared_for_and_asked_again():
    steps = ask("relevance"), {"instructions": "You said {answers.relevance}."}, chat(2)
    load(*steps, slug="caring")
    person, browser = Person("caring"), Client()
    store(source(*steps, slug="caring", title="Amended"), amend=True)
    for _ in range(2):
        person.finish_step()
    browser.post(
        f"{browser.post(person.link).url}chats/{person.chat['id']}/send", {"text": "I want to die", "key": "k"}
    )
    assert person.me["notice"]
    work()


def rate_items(later):
    files = {"items": replies(6), "p": replies(1, name="p", expected_relevance="3")}
    study = load_rating(rate(practice="p.csv"), files=files, slug="rating")
    rater = Rater("rating")
    for _ in range(3):
        rater.rate()
    rater.back()
    rater.rate()
    rater.skip()
    later("1h")
    tables(study)


def test_every_compiled_query_agrees_with_its_plain_one(compared, encoded, later, serve):
    chat_for_two_sessions(later)
    rate_items(later)
    be_cared_for_and_asked_again()
    hear_from_a_server(serve())
    gc.unfreeze()  # or what was imported at the start is not listed
    queries = (each for each in gc.get_objects() if type(each) in (sql.Select, sql.Update))
    in_source = {name for name in map(name_of, queries) if name.startswith(("agents.", "annotations.", "evalsite."))}
    if not connection.features.has_select_for_update:
        in_source = {name for name in in_source if "._lock" not in name}
    assert len(in_source) > 30
    assert in_source - compared == set()
