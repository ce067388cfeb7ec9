"""The admin's results page, with the worker's part done in the test's own process."""

from tests.support.jobs import do_jobs


def computed(client, query="", slug="study", **options):
    address = f"/admin/results/{slug}{query}"
    client.get(address, **options)
    do_jobs()
    return client.get(address, **options)
