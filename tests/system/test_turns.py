"""A web process on SQLite runs quick requests one at a time, and none waits for a slow one."""

import threading
import time
from types import SimpleNamespace

import pytest

from evalsite.runtime import turns
from tests.support.servers import wait_for

pytestmark = pytest.mark.standalone


@pytest.fixture
def pool():
    yield (pool := turns.TakingTurns(threads=4))
    pool.shutdown()


def request(work, *arguments):
    return SimpleNamespace(service=lambda: work(*arguments))


def test_quick_requests_run_in_order_and_do_not_overlap_even_after_an_error(pool, monkeypatch):
    def work(number):
        steps.append(number)
        time.sleep(0.005)
        steps.append(8 // number)

    monkeypatch.setattr(turns, "LONGEST_TURN", 600)
    steps = []
    for number in (1, 0, 2, 4, 8):
        pool.add_task(request(work, number))
    wait_for(lambda: len(steps) == 9)
    assert steps == [1, 8, 0, 2, 4, 4, 2, 8, 1]


def test_slow_requests_hold_up_no_other_while_a_thread_is_left(pool):
    may_end, done = threading.Event(), []
    for number in range(3):
        pool.add_task(request(may_end.wait))
        pool.add_task(request(done.append, number))
    wait_for(lambda: len(done) == 3)
    pool.add_task(request(done.append, "later"))
    wait_for(lambda: "later" in done)
    may_end.set()


def test_a_request_under_way_may_end_when_the_process_does_and_no_other_begins(pool, monkeypatch):
    def work():
        begun.set()
        wait_for(lambda: not pool._is_open)
        done.append("first")

    monkeypatch.setattr(turns, "LONGEST_TURN", 600)
    monkeypatch.setattr(turns, "LAST_WAIT", 600)
    begun, done = threading.Event(), []
    pool.add_task(request(work))
    pool.add_task(request(done.append, "second"))
    begun.wait()
    pool.shutdown()
    assert done == ["first"]
