"""A worker computes the admin's results once for each state of the data, and no copy outlives a secret."""

import html
import re

import pytest

from evalsite.runtime.jobs import run
from evalsite.site import jobs
from evalsite.site.models import Job
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from evalsite.studies.privacy import erasure
from evalsite.studies.research import controls
from tests.support.jobs import do_jobs
from tests.support.person import Person
from tests.support.results_page import computed
from tests.support.studies import agent, ask, load, rated, source, store

pytestmark = pytest.mark.django_db
PAGE = "/admin/results/study"
AGENTS = {"plantedone": agent(), "plantedtwo": agent(memory="history")}


def commented(**keys):
    study = load(
        ask("why"), ask("more"), questions={name: {"text": "Why?", "type": "text"} for name in ("why", "more")}, **keys
    )
    person = Person()
    person.answer(why="A secret")
    return study, person


def polled(client, page):
    return client.get(PAGE + html.unescape(re.findall(r'hx-get="(\?\S*job=\d+)"', page)[0]))


def test_the_page_waits_for_one_job_and_then_asks_for_none(admin_client):
    commented()
    first, _second = (admin_client.get(PAGE).text for _ in range(2))
    assert ("A secret" in first, "No worker is running" in first, Job.objects.count()) == (False, True, 1)
    assert (polled(admin_client, first).status_code, admin_client.get(PAGE + "?download=json").status_code) == (
        204,
        202,
    )
    do_jobs()
    for address in (polled(admin_client, first)["HX-Redirect"], PAGE):
        page = admin_client.get(address).text
        assert all(text in page for text in ("A secret", "These results are as of", "Nothing has changed since."))
    assert "A secret" in admin_client.get(PAGE + "?download=html").text
    assert Job.objects.count() == 1
    admin_client.get(PAGE + "?include_pilot=on")
    admin_client.get(PAGE, headers={"Accept-Language": "ja"})
    assert jobs.unfinished().count() == 2


def test_each_change_is_noticed_and_the_older_copy_says_so(admin_client):
    study, person = commented()
    changes = [
        lambda: person.answer(why="Changed"),
        lambda: person.answer(why=None),
        lambda: person.answer(why="Again"),
        person.advance,
        Person,
        lambda: exclusion.exclude(Participant.objects.earliest("pk"), "Rude", "test"),
        lambda: controls.set_open(study, False, "test"),
    ]
    computed(admin_client)
    for change in changes:
        change()
        page = admin_client.get(PAGE).text
        assert ("The data have changed since." in page, 'id="part-1"' in page) == (True, True)
        assert admin_client.get(PAGE + "?download=json").status_code == 202
        do_jobs()
        assert "Nothing has changed since." in admin_client.get(PAGE).text
    assert Job.objects.count() == 2


def test_a_page_that_has_waited_starts_no_further_job_while_answers_keep_coming(admin_client):
    _study, person = commented()
    first = admin_client.get(PAGE).text
    do_jobs()
    person.answer(why="Changed")
    page = admin_client.get(polled(admin_client, first)["HX-Redirect"]).text
    assert ("Compute them again" in page, jobs.unfinished().exists()) == (True, False)


@pytest.mark.parametrize("is_running", [False, True])
def test_no_copy_keeps_what_was_erased(admin_client, monkeypatch, is_running):
    commented()
    admin_client.get(PAGE)
    job, finish = Job.objects.get(), jobs.finish

    def erase_and_finish(job, result):
        assert "A secret" in str(result)
        if not is_running:
            finish(job, result)
        erasure.erase(Participant.objects.get())
        finish(job, result)

    monkeypatch.setattr(jobs, "finish", erase_and_finish)
    jobs.claim(job)
    run(job.pk)
    assert (Participant.objects.get().status, Job.objects.exists()) == ("erased", False)
    for query in ("", "?computed=on", "?computed=on&download=json"):
        assert "A secret" not in admin_client.get(PAGE + query).text


def test_a_copy_is_never_shown_under_another_blinding(admin_client):
    keys = {"agents": AGENTS, "design": "between"}
    study = load(rated(), **keys)
    assert "plantedone" in computed(admin_client).text
    store(source(rated(), **keys, blind_analysis=True))
    assert 'id="part-1"' not in admin_client.get(PAGE + "?computed=on").text
    Person().finish_session()
    do_jobs()
    blind = computed(admin_client).text
    assert ("codes stand for the agents" in blind, "planted" in blind) == (True, False)
    controls.unblind(study, "test")
    assert 'id="part-1"' not in admin_client.get(PAGE + "?computed=on").text
    assert "plantedone" in computed(admin_client).text


def test_a_long_report_has_pages_that_its_contents_link_to(admin_client, monkeypatch):
    monkeypatch.setattr("evalsite.results.views.page.PAGE_SIZE", 1)
    commented()
    first = computed(admin_client).text
    address = html.unescape(re.findall(r'href="(\S+)#part-2"', first)[0])
    assert ("A secret" in first, "A secret" in admin_client.get(PAGE + address).text) == (False, True)


def test_a_refusal_is_shown_and_not_tried_again_unasked(admin_client):
    load(rated(), agents=AGENTS, design="between")
    for _ in range(2):
        Person().finish_session()
    page = computed(admin_client, "?z_scores=rater&computed=on").text
    assert ("z-scores would take" in page, jobs.unfinished().exists()) == (True, False)
