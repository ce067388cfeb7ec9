import sqlite3
from contextlib import closing

import pytest

from tests.support import servers
from tests.support.person import Person
from tests.support.studies import source

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize("on_postgresql", [False, True])
def test_a_backup_of_a_running_study_brings_back_its_export_and_its_participants(site, request, on_postgresql):
    if on_postgresql:
        site.env["DATABASE_URL"] = servers.new_database(request.getfixturevalue("postgresql"))
        site.run("migrate")
    site.load(source())
    site.serve()
    person = Person(site=site)
    person.say("髙橋①’😀")
    person.answer(relevance=3)
    servers.wait_for(lambda: site.request("GET", "/health/replies")[0] == 200)
    site.run("backup", "copy")
    before = site.export()
    person.answer(relevance=1)

    whole = (site.folder / "copy").read_bytes()
    (site.folder / "cut").write_bytes(whole[: len(whole) - 2000])
    site.run("restore", "cut", "--replace", fails=True)
    assert "--replace" in site.run("restore", "copy", fails=True)
    assert person.me["forms"][0]["answers"] == {"relevance": 1}
    assert "before-restore" in site.run("restore", "copy", "--replace")
    assert site.export() == before
    assert person.me["forms"][0]["answers"] == {"relevance": 3}
    Person(site=site)


def test_an_old_backup_opens_in_a_new_home_and_is_kept_before_it_is_migrated(site):
    assert "no study" in site.run("backup", fails=True)
    assert not (site.folder / "home").exists()
    site.load(source())
    site.run("migrate", "studies", "0001")
    site.run("backup", "old")
    site.env["EVALSITE_HOME"] = str(site.folder / "new")
    site.run("restore", "old")
    assert "The old one is kept" in site.run("export", "study", "--out", "out")
    [kept] = (site.folder / "new" / "backups").iterdir()
    with closing(sqlite3.connect(kept)) as database, database:
        assert database.execute("SELECT name FROM django_migrations WHERE app='studies'").fetchall() == [
            ("0001_initial",)
        ]
        database.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('studies', '9999_later', '')")
    assert "newer evalsite" in site.run("restore", kept, "--replace", fails=True)
