"""What one participant's requests cost does not depend on how many others there are."""

import re
from collections import Counter
from contextlib import contextmanager

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from evalsite.studies.models import Participant, Token
from tests.support.copies import multiply
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, ask, rated, work

pytestmark = pytest.mark.django_db
ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"


@contextmanager
def effort():
    """The rows that PostgreSQL reads; or SQLite's instructions in tens, of which a row takes about one."""
    spent = Counter()
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            connection.connection.set_progress_handler(lambda: spent.update(["rows"]), 10)
            yield spent
            connection.connection.set_progress_handler(None, 0)
        else:
            spent["rows"] -= cursor.execute(ROWS_READ).fetchone()[0]
            yield spent
            spent["rows"] += cursor.execute(ROWS_READ).fetchone()[0]


def take_part(name):
    """Through the pages, and then the API. For each request and the worker's part: its queries, and their effort."""
    browser, costs = Client(), []

    def measure(label, function, *arguments, **options):
        with effort() as spent, CaptureQueriesContext(connection) as queries:
            result = function(*arguments, **options)
        costs.append((label, len(queries), spent["rows"]))
        return result

    def visit(label, path, **form):
        response = measure(label, browser.post if form else browser.get, path, form or None)
        assert response.status_code < 400
        assert "HX-Refresh" not in response
        return response.get("Location") or response.text

    def finish_step(page):
        for path, question in re.findall(r'data-url="(\S+)" data-question="(\w+)"', page):
            visit("answer", path, question=question, value="2")
        assert visit("continue", f"{home}advance", step=re.findall(r'name="step" value="(\w+)"', page)[0]) == home
        return visit("page", home)

    visit("consent", f"/s/study/?pid={name}")
    home = visit("enrol", f"/s/study/?pid={name}", consent="yes", key=name).removesuffix("link")
    visit("link", f"{home}link")
    tail = re.findall(r'hx-get="(\S+)"', visit("page", home))[0]
    [seen] = re.findall(r'name="seen" value="(\S+)"', visit("send", f"{tail}/send", text="Hello", key="k"))
    assert visit("poll", f"{tail}?seen={seen}") == ""
    measure("worker", work)
    page = visit("news", f"{tail}?seen={seen}")
    for _step in ("chat", "ask", "item", "item"):
        page = finish_step(page)
    assert 'id="advance"' not in page
    for own in ("data", "data.json", "report"):
        visit(own, home + own)

    person = measure("API: enrol", Rater, external_id=f"{name}-api", key=f"{name}-api")
    measure("API: message", person.say)
    for step in ("chat", "ask", "item", "item"):
        measure(f"API: {step}", person.finish_step)
    code = {"code": person.recovery_code}
    assert measure("API: come back", person.call, "POST", "studies/study/return", code)[0] == 201
    assert measure("API: own data", person.call, "GET", "me/data")[0] == 200
    return costs


def test_requests_take_the_same_queries_among_10_000_participants_as_among_10_and_scan_nothing(monkeypatch):
    monkeypatch.setattr("random.Random.random", lambda self: 0.0)  # a draw that wraps round takes one query more
    steps = rated(), ask("consistency"), rate(items_per_rater=2)
    load_rating(*steps, files={"items": replies(12)}, agents={"only": agent()}, id_parameter="pid")
    for number in range(8):
        person = Rater(external_id=f"early{number}")
        person.finish_session() if number < 2 else person.say()
    among_10 = take_part("first")
    multiply(1_000)
    others = Participant.objects.filter(tokens=None).values_list("pk", flat=True)
    Token.objects.bulk_create(Token(participant_id=pk, digest=f"d{pk}", recovery_digest=f"r{pk}") for pk in others)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE studies_token")
    assert Participant.objects.count() == 10_000
    among_10_000 = take_part("last")
    assert [cost[:2] for cost in among_10_000] == [cost[:2] for cost in among_10]
    assert [cost for cost in among_10_000 if cost[2] > 1_000] == []
