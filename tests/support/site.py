"""evalsite as its users run it: the command, in processes of its own."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.servers import free_port, wait_for

ROOT = Path(__file__).parents[2]


class Site:
    tries = 10  # of a request, since a stalled writer makes the site say that it is busy

    def __init__(self, folder):
        self.folder = folder
        self.command = [str(Path(sys.executable).with_name("evalsite"))]
        self.env = os.environ | {
            "EVALSITE_HOME": str(folder / "home"),
            "PYTHONPATH": str(ROOT),
            "NO_PROXY": "127.0.0.1",
        }
        del self.env["EVALSITE_SECRET_KEY"]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "log"
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()
            process.wait()
        if self.log.exists():
            print(self.log.read_text())

    def run(self, *arguments, fails=False):
        command = [*self.command, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=300)
        output = done.stdout + done.stderr
        assert bool(done.returncode) == fails, output
        return output

    def start(self, *arguments):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [*self.command, *arguments], cwd=self.folder, env=self.env, stdout=log, stderr=log
            )
        self.processes.append(process)
        return process

    def serve(self, *arguments, command="serve"):
        process = self.start(command, "--port", str(self.port), *arguments)
        wait_for(lambda: process.poll() is not None or self.request("GET", "/api/v1/me"), 300, OSError)
        assert process.poll() is None, self.log.read_text()
        return process

    def start_empty(self):
        """A home that is not there yet gets a copy of a migrated database, which saves the seconds of migrating."""
        database = Path(self.env["EVALSITE_HOME"], "evalsite.sqlite3")
        if not (database.parent.exists() or self.env.get("DATABASE_URL")):
            database.parent.mkdir(parents=True)
            database.write_bytes(_migrated_database())

    def load(self, source):
        self.start_empty()
        (self.folder / "study.yaml").write_text(source, encoding="utf-8")
        return self.run("load", "study.yaml", "--open")

    def fetch(self, path, **options):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(urllib.request.Request(self.url + path, **options), timeout=60) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def request(self, method, path, body=None, token=None):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        for _ in range(self.tries):
            status, text = self.fetch(path, method=method, data=data, headers=headers)
            if status != 503 or '"unavailable"' not in text:
                break
        return status, json.loads(text) if text else None

    def export(self, slug="study", *arguments):
        self.run("export", slug, "--out", "out", *arguments)
        return {path.stem: read_csv(path) for path in (self.folder / "out").glob("*.csv")}


@cache
def _migrated_database():
    with TemporaryDirectory() as folder, Site(Path(folder)) as site:
        site.run("migrate")
        with closing(sqlite3.connect(site.folder / "home" / "evalsite.sqlite3")) as database:
            return database.serialize()


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
