"""A web process on SQLite runs quick requests one at a time, and none waits for a slow one."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from evalsite.runtime import web_process

pytestmark = pytest.mark.standalone


def test_quick_requests_do_not_overlap_even_after_an_error(monkeypatch):
    def application(environ, start_response):
        running.append(environ)
        time.sleep(0.005)
        together.append(len(running))
        running.remove(environ)
        return [b"%d" % (8 // environ["number"])]

    monkeypatch.setattr(web_process, "LONGEST_TURN", 60)
    running, together, site = [], [], web_process.TakingTurns(application)
    with pytest.raises(ZeroDivisionError):
        site({"number": 0}, None)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda number: site({"number": number}, None), [1, 2, 4, 8]))
    assert answers == [[b"8"], [b"4"], [b"2"], [b"1"]]
    assert max(together) == 1


def test_a_slow_request_holds_up_no_other():
    def application(environ, start_response):
        if environ:
            begun.set()
            assert may_end.wait(60)
        return [b"done"]

    begun, may_end, site = threading.Event(), threading.Event(), web_process.TakingTurns(application)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(site, {"slow": True}, None)
        begun.wait()
        assert site({}, None) == [b"done"]
        assert not slow.done()
        may_end.set()
