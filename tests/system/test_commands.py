import re
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest
from django.core.management import find_commands

from evalsite import management
from tests.support.studies import agent, at_once, chat, source

pytestmark = pytest.mark.standalone


def test_a_researchers_own_agent_goes_from_new_to_export(site):
    site.run("new", "My Study", "--template", "own-agent")
    assert not (site.folder / "home").exists()
    assert len((site.folder / "my_agent.py").read_text(encoding="utf-8").splitlines()) <= 20
    assert "/s/my-study/" in site.run("load", "My Study.yaml")
    site.run("simulate", "my-study", "--participants", "2")
    assert site.export("my-study")["messages"] == []
    exported = site.export("my-study", "--include-pilot")
    assert [row["status"] for row in exported["participants"]] == ["finished"] * 2
    assert len(exported["ratings"]) == 2 * 3 * (3 * 2 + 1)
    for said in (exported["messages"][:18], exported["messages"][18:]):
        assert said[1]["text"] == "Nice to meet you!"
        assert said[13]["text"] == f"This is chat 3. Last time you said: {said[10]['text']}"


def test_load_prints_where_the_agents_differ_and_that_a_second_load_does_nothing(site):
    agents = {"a": agent(), "b": agent(memory="history", sampling={"temperature": 0.2})}
    output = site.load(source({"for_each_agent": [chat()]}, agents=agents))
    assert (
        'memory.method\n    a: "fixed"\n    b: "history"\n  sampling.temperature\n    a: 0.7\n    b: 0.2\nLink'
        in output
    )
    assert "unchanged" in site.run("load", "study.yaml")


def test_a_users_mistake_gets_a_cure_and_no_traceback(site):
    site.load(source(agents={"only": agent("missing")}))
    (site.folder / "bad.yaml").write_text(source().replace("seed", "sead"))
    site.serve("--no-worker")
    for arguments, cure in {
        ("load", "bad.yaml"): "bad.yaml, line 4: sead: unknown key `sead`. Did you mean `seed`?",
        ("load", "absent.yaml"): "Cannot read absent.yaml",
        ("new", "study"): "exists already",
        ("export", "stdy", "--out", "out"): "Did you mean `study`?",
        ("export", "study", "--out", "bad.yaml"): "Cannot write to bad.yaml",
        ("serve", "--port", str(site.port)): "Try another --port",
    }.items():
        output = site.run(*arguments, fails=True)
        assert cure in output
        assert "Traceback" not in output


def test_simulate_stops_with_the_cause_when_an_agent_cannot_reply(site):
    site.load(source(agents={"only": agent("missing")}))
    output = site.run("simulate", "study", "--participants", "1", fails=True)
    assert "The agent `only` did not reply. AttributeError" in output
    assert "Traceback" not in output


def test_help_prepares_nothing(site):
    assert "simulate" in site.run("--help")
    assert "--amend" in site.run("load", "--help")
    assert not (site.folder / "home").exists()


def test_no_commands_help_waits_for_models_or_statistics(site):
    script = """
import contextlib, sys
from django.core.management import find_commands
from evalsite import cli, management
for name in find_commands(management.__path__[0]):
    sys.argv = ["evalsite", name, "--help"]
    with contextlib.suppress(SystemExit):
        cli.main()
print("Imported:", *(name for name in ("agents.models", "celery", "pandas", "scipy", "torch") if name in sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", script], env=site.env, text=True)
    assert output.endswith("Imported:\n")
    assert set(re.findall(r"usage: evalsite (\w+)", output)) == set(find_commands(management.__path__[0]))


def test_a_new_database_is_what_the_migrations_make(site):
    def contents(home, *command):
        site.env["EVALSITE_HOME"] = str(site.folder / home)
        site.run(*command)
        with closing(sqlite3.connect(site.folder / home / "evalsite.sqlite3")) as database:
            # Migrations leave columns and constraints in the order in which they were added.
            schema = {
                (kind, name): Counter(re.findall(r"[^\s,()]+", sql))
                for kind, name, sql in database.execute("SELECT type, name, sql FROM sqlite_master WHERE sql != ''")
            }
            tables = [name for kind, name in schema if kind == "table" and name != "sqlite_sequence"]
            rows = {name: database.execute(f"SELECT count(*) FROM {name}").fetchone() for name in tables}
            return schema, rows, set(database.execute("SELECT app, name FROM django_migrations"))

    assert contents("created", "clearsessions") == contents("migrated", "migrate")


def test_commands_that_start_together_migrate_once(site):
    (site.folder / "study.yaml").write_text(source())
    outputs = at_once(lambda _: site.run("load", "study.yaml"), range(3))
    assert sorted("stored as protocol 1" in output for output in outputs) == [False, False, True]


def test_the_openapi_document_is_valid_and_has_every_route(site):
    document = site.run("spectacular", "--validate", "--fail-on-warn")
    routes = ["studies", "studies/{slug}/enrol", "studies/{slug}/tables/{name}", "me", "me/advance", "forms/{id}"]
    routes += ["conversations/{id}/messages", "conversations/{id}/retry"]
    assert all(f"/api/v1/{route}:" in document for route in routes)
