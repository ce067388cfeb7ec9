import pytest
from django.db import connection, transaction

from evalsite.db.outages import Busy
from evalsite.db.sqlite import base as sqlite
from evalsite.studies.models import lock_study
from tests.support.studies import at_once, load, request

pytestmark = pytest.mark.django_db


@pytest.mark.django_db(transaction=True)
def test_a_wait_for_a_lock_ends(monkeypatch):
    study = load()
    monkeypatch.setattr(sqlite, "COMMAND_WAIT", 0.05)

    def enrol(_one):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                assert cursor.execute("SHOW lock_timeout").fetchone() == ("10s",)
                cursor.execute("SET lock_timeout = 50")
        try:
            return request("POST", "/api/v1/studies/study/enrol", {"consent": True})[0]
        finally:
            if connection.vendor == "postgresql":
                connection.cursor().execute("SET lock_timeout = '10s'")

    with transaction.atomic():
        lock_study(study)
        assert at_once(enrol, [1]) == [503]
    assert at_once(enrol, [1]) == [201]


@pytest.mark.parametrize(
    ("path", "headers", "kind"),
    [
        ("/s/study/", {}, "text/html"),
        ("/s/study/", {"HX-Request": "true"}, "text/plain"),
        ("/admin/studies/study/", {}, "text/html"),
        ("/api/v1/me", {"Authorization": "Bearer any"}, "application/json"),
    ],
)
def test_a_busy_database_gets_a_503_that_says_when_to_try_again(admin_client, path, headers, kind):
    def busy(*_details):
        raise Busy

    load()
    with connection.execute_wrapper(busy):
        response = admin_client.get(path, headers=headers)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert response["Content-Type"].startswith(kind)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_connections_that_the_server_has_just_ended_are_replaced():
    load()

    def enrol(_one):
        return request("POST", "/api/v1/studies/study/enrol", {"consent": True})[0]

    assert at_once(enrol, range(3)) == [201] * 3
    others = "pid <> pg_backend_pid() AND datname = current_database() AND backend_type = 'client backend'"
    ended = connection.cursor().execute(f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {others}")
    assert ended.fetchall()
    assert at_once(enrol, range(3)) == [201] * 3
