"""How many queries the requests make that participants make all the time. `benchmarks.costs` gives their times."""

import re
from contextlib import contextmanager

import pytest
from django.db import connection
from django.test import Client

from agents.models import Reply
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, load, rated, work

pytestmark = pytest.mark.django_db
ONLY_FOR_LOCKS = ("studies_participant", "annotations_pool")  # which SQLite does not need


@pytest.fixture
def costs():
    return {}


@pytest.fixture
def counting(costs):
    """Notes the queries of a request under its name."""

    @contextmanager
    def counting(name):
        def count(execute, sql, *details):
            locks = " FOR NO KEY UPDATE" in sql and any(f'FROM "{table}"' in sql for table in ONLY_FOR_LOCKS)
            costs[name] += not locks and "SAVEPOINT" not in sql
            return execute(sql, *details)

        costs[name] = 0
        with connection.execute_wrapper(count):
            yield

    return counting


@pytest.fixture
def rater(monkeypatch):
    monkeypatch.setattr("random.Random.random", lambda self: 0.0)  # a draw that wraps round takes one query more
    load_rating(rate(), files={"items": replies(9)})
    rater = Rater()
    rater.rate()
    return rater


def test_a_rating_through_the_pages(rater, costs, counting):
    browser, me = Client(), rater.me
    home = browser.post(rater.link).url
    with counting("page"):
        assert me["step"] in browser.get(home).text
    with counting("answer"):
        assert (
            browser.post(f"{home}forms/{me['forms'][0]['id']}", {"question": "relevance", "value": 2}).status_code
            == 204
        )
    with counting("continue"):
        assert "Item 3" in browser.post(f"{home}answer-and-advance", {"step": me["step"], "place": "1.1"}).text
    assert costs == {"page": 8, "answer": 6, "continue": 28}


def test_a_rating_through_the_api(rater, costs, counting):
    with counting("me"):
        me = rater.me
    with counting("answer"):
        assert rater.call("PUT", f"forms/{me['forms'][0]['id']}", {"answers": {"relevance": 2}})[0] == 200
    with counting("advance"):
        assert rater.go_on(me)["item"]["number"] == 3
    assert costs == {"me": 8, "answer": 6, "advance": 28}


def test_an_exchange(later, costs, counting):
    load(rated(9, rate_when="during"), replies={"delay": ["2s", "4s"]})
    person, browser = Person(), Client()
    tail = f"{browser.post(person.link).url}chats/{person.chat['id']}"
    news = browser.get(tail).text
    for turn in range(4):
        with counting("send"):
            sent = browser.post(f"{tail}/send", {"text": "Hi", "key": turn, **seen_in(news)}).text
        with counting("worker"):
            work()
        with counting("poll in vain"):
            assert browser.get(tail, seen_in(sent)).status_code == 204
        later("5s")
        with counting("poll with the reply"):
            news = browser.get(tail, seen_in(sent)).text
        address, _second = re.findall(r'data-url="(\S+)"', news)
        with counting("answer"):
            assert browser.post(address, {"question": "relevance", "value": 2}).status_code == 204
    assert costs == {"send": 17, "worker": 25, "poll in vain": 3, "poll with the reply": 10, "answer": 5}


def seen_in(page):
    return {"seen": re.findall(r'name="seen" value="(\S+)"', page)[0]}


@pytest.mark.parametrize(
    ("delay", "quiet", "gap"), [(["2s", "4s"], 2333, 667), ("2s", 2000, 300), (["1s", "30s"], 1350, 700)]
)
def test_when_a_page_polls_depends_on_the_studys_delays_alone(delay, quiet, gap, later):
    load({"for_each_agent": [rated()]}, agents={"one": agent(), "two": agent()}, replies={"delay": delay})
    for _ in range(4):
        person, browser = Person(), Client()
        tail = f"{browser.post(person.link).url}chats/{person.chat['id']}"
        sent = browser.post(f"{tail}/send", {"text": "Hi", "key": "k"}).text
        assert re.findall(r'(?:data-quiet-ms="|"every )(\d+)', sent) == [str(quiet), str(gap)]
    assert len(set(Reply.objects.values_list("due_at"))) == (1 if delay == "2s" else 4)
