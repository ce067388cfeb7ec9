import logging
import subprocess
import sys

import pytest

from evalsite.runtime import jobs as running
from evalsite.runtime import supervisor
from evalsite.site import jobs
from evalsite.site.models import Job, Role
from tests.support.jobs import do_jobs
from tests.support.roles import role_client
from tests.support.studies import load

pytestmark = pytest.mark.django_db


@pytest.fixture
def children(monkeypatch):
    """Processes that only wait, in place of those that would do the jobs."""
    started = []

    def start_child(*arguments):
        started.append(subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE))
        return started[-1]

    monkeypatch.setattr(supervisor, "start_child", start_child)
    yield started
    for process in started:
        with process:
            process.kill()


def statuses():
    return list(Job.objects.order_by("pk").values_list("status", flat=True))


def test_a_job_is_run_by_one_worker_and_ends_with_its_process_its_worker_or_a_stop(children, later):
    asked = [jobs.submit("plan", None, "ann", {"number": number}) for number in (0, 0, 1, 2, 3)]
    assert asked[0] == asked[1]
    one, other = running.Runner(), running.Runner()
    one.step()
    assert statuses() == ["running", "running", "running", "pending"]
    other.step()
    assert len(children) == 4
    jobs.stop(asked[0])
    children[1].kill()
    children[1].wait()
    for _ in range(3):
        later("40s")
        one.step()  # and the other worker is lost
    assert (statuses(), children[0].poll() is not None) == (["stopped", "failed", "running", "failed"], True)
    jobs.finish(asked[4], "too late")
    one.hand_back()
    assert statuses() == ["stopped", "failed", "failed", "failed"]
    assert not Job.objects.filter(result__isnull=False).exists()


def test_progress_is_shown_to_the_studys_researchers_and_an_unforeseen_error_is_not(monkeypatch, caplog):
    study, pages = load(), []
    viewer, stranger = role_client(Role.VIEWER, study), role_client(Role.RESEARCHER)

    def work(job, progress):
        progress("Counting", 2, 5)
        pages.extend(client.get(f"/admin/jobs/{job.pk}").text for client in (viewer, stranger))
        pages.extend(client.post(f"/admin/jobs/{job.pk}").status_code for client in (viewer, stranger))
        raise KeyError("what someone typed")

    monkeypatch.setitem(running.KINDS, "count", work)
    job = jobs.submit("count", study.pk, "ann", {})
    with caplog.at_level(logging.ERROR):
        do_jobs()
    job.refresh_from_db()
    assert ("Counting: 2 / 5" in pages[0], pages[1:]) == (True, ["", 403, 404])
    assert (job.status, "typed" in job.error, "The job count" in caplog.text) == ("failed", False, True)
    assert viewer.get(f"/admin/jobs/{job.pk}")["HX-Refresh"] == "true"
