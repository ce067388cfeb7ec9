"""Doing jobs in the test's own process."""

from evalsite.runtime.jobs import run
from evalsite.site import jobs


def do_jobs():
    for job in jobs.unfinished().order_by("pk"):
        if jobs.claim(job):
            run(job.pk)
