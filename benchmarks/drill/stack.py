"""A running site, as its operator would start it, with the drill's study open."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Literal

from benchmarks.drill import servers, study
from benchmarks.drill.model_server import ModelServer
from benchmarks.drill.servers import Server, free_port

Name = Literal["sqlite", "postgresql"]
NO_ANSWER = (OSError, HTTPException)
PAGE_TIMEOUT = 15  # after which a participant's page gives a request up
_EVALSITE = [sys.executable, "-P", "-m", "evalsite"]
_NEW_TOKEN = (
    "from django.contrib.auth.models import User; from rest_framework.authtoken.models import Token;"
    "print(Token.objects.create(user=User.objects.create_superuser('drill')))"
)


class Stack:
    """`sqlite` is `evalsite serve` alone. `postgresql` adds PostgreSQL, Redis and a separate worker."""

    def __init__(self, name: Name, running: ExitStack, log: Path) -> None:
        self.port = free_port()
        self.model = running.enter_context(ModelServer())
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        # Nothing of the caller's own site may come along.
        theirs = ("EVALSITE_", "DATABASE_URL", "REDIS_URL")
        env = {key: value for key, value in os.environ.items() if not key.startswith(theirs)}
        env |= {"EVALSITE_HOME": str(folder), "PYTHONPATH": str(Path(__file__).parents[2]), "NO_PROXY": "127.0.0.1"}
        self._options: dict[str, Any] = {"cwd": folder, "env": env, "stderr": running.enter_context(log.open("a"))}
        if name == "postgresql":
            self.database = running.enter_context(servers.postgresql(port := free_port()))
            env["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{port}/postgres"
            self.redis, self.redis_client = running.enter_context(servers.redis_server(port := free_port()))
            env["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
            self._run("migrate")
        (folder / "study.yaml").write_text(study.source(self.model.url))
        self._run("load", "study.yaml", "--open")
        self._researcher = self._run("shell", "-v0", "-c", _NEW_TOKEN).strip()
        self.worker: Server | None = None
        serve = [*_EVALSITE, "serve", "--port", str(self.port)]
        if name == "postgresql":
            self.worker = running.enter_context(Server([*_EVALSITE, "worker"], **self._options))
            serve.append("--no-worker")
        # On SIGTERM it waits for its own worker, which would otherwise still write while the folder is removed.
        self.web = running.enter_context(Server(serve, self._is_up, NO_ANSWER, signal.SIGTERM, **self._options))

    def _is_up(self) -> bool:
        return self.request("GET", "/health")[0] == 200

    def _run(self, *arguments: str) -> str:
        return str(subprocess.check_output([*_EVALSITE, *arguments], text=True, **self._options))

    def request(
        self, method: str, path: str, body: object = None, token: str = "", timeout: float = PAGE_TIMEOUT
    ) -> tuple[int, Any]:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=timeout)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            content = response.read()
        return response.status, json.loads(content) if response.status < 500 else None

    def table(self, name: str) -> list[dict[str, Any]]:
        path = f"/api/v1/studies/{study.SLUG}/tables/{name}"

        def fetch() -> list[Any]:
            status, rows = self.request("GET", path, token=self._researcher, timeout=120)
            return [rows] if status == 200 else []

        return list(servers.wait_for(fetch, errors=NO_ANSWER)[0])

    def child_worker(self) -> int:
        """The id of the one process that `serve` has started."""
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self.web.process.pid:
                    return int(stat.parent.name)
        raise ProcessLookupError("The server has no worker.")
