"""A simulated participant's browser, with the requests of the pages and their scripts, and a client of the API."""

import json
import re
import select
import time
from collections import defaultdict
from collections.abc import Sequence
from email.message import Message
from http.client import HTTPConnection, HTTPException
from statistics import median
from typing import Any
from urllib.parse import urlencode

from tests.support.deployment import PAGE_TIMEOUT


class Refused(HTTPException):
    pass


class Wire:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PAGE_TIMEOUT)

    def exchange(
        self, kind: str, method: str, path: str, body: bytes, headers: dict[str, str]
    ) -> tuple[int, Message, str]:
        try:
            self._drop_if_closed()
            self.connection.request(method, path, body or None, headers)
            response = self.connection.getresponse()
            return response.status, response.headers, response.read().decode()
        except (OSError, HTTPException):
            self.connection.close()
            raise

    def _drop_if_closed(self) -> None:
        """A browser notices that the server has closed an idle connection, and opens another."""
        if self.connection.sock:
            waiting = select.poll()
            waiting.register(self.connection.sock, select.POLLIN)
            if waiting.poll(0):
                self.connection.close()


class Visitor:
    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self.times: defaultdict[str, list[float]] = defaultdict(list)  # by kind of request

    def send(self, kind: str, method: str, path: str, body: str, headers: dict[str, str]) -> tuple[Message, str]:
        start = time.perf_counter()
        try:
            status, answered, text = self.wire.exchange(kind, method, path, body.encode(), headers)
        finally:
            self.times[kind].append(time.perf_counter() - start)
        if status >= 400 or "HX-Refresh" in answered:
            raise Refused(f"{kind}: status {status}")
        return answered, text


class Client(Visitor):
    token = ""

    def call(self, kind: str, method: str, path: str, **body: object) -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        return json.loads(self.send(kind, method, f"/api/v1/{path}", json.dumps(body) if body else "", headers)[1])


class Browser(Visitor):
    def __init__(self, wire: Wire) -> None:
        super().__init__(wire)
        self.cookies: dict[str, str] = {}
        self.home = self.page = self.csrf = ""

    def join(self, slug: str) -> None:
        """Consent, and open the first step. Its scripts and styles are in a browser's cache from then on."""
        self.page = self.request("join", f"/s/{slug}/")
        self.csrf = self.field("csrfmiddlewaretoken")
        link = self.request("join", f"/s/{slug}/", consent="yes", csrfmiddlewaretoken=self.csrf)
        self.home = link.removesuffix("link")
        self.open()
        self.times.clear()

    def open(self) -> None:
        self.page = self.request("page", self.home)

    def field(self, name: str) -> str:
        return str(re.findall(rf'name="{name}" value="([^"]+)"', self.page)[-1])

    def questions(self) -> list[tuple[str, str]]:
        """Each one's form and name."""
        return re.findall(r'data-form="(\w+)" data-url="[^"]+" data-question="(\w+)"', self.page)

    def answer(self, question: tuple[str, str], value: int) -> None:
        self.request("answer", f"{self.home}forms/{question[0]}", script=True, question=question[1], value=str(value))

    def advance(self, unsent: dict[tuple[str, str], int] | None = None) -> None:
        """Press Continue, and be on the next page."""
        fields = {":".join(question): str(value) for question, value in (unsent or {}).items()}
        fields |= dict(re.findall(r'name="(step|place)" value="([^"]+)"', self.page))
        self.page = self.request("continue", f"{self.home}answer-and-advance", script=True, **fields)
        if not self.page:
            self.open()

    def request(self, kind: str, path: str, /, *, script: bool = False, **form: str) -> str:
        """The answer's text, or where it redirects to. With a `form` it is a POST."""
        headers = {"Cookie": "; ".join(self.cookies.values()), "Accept-Language": "en"}
        headers |= {"HX-Request": "true", "X-CSRFToken": self.csrf} if script else {}
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Origin"] = f"http://127.0.0.1:{self.wire.connection.port}"
        answered, text = self.send(kind, "POST" if form else "GET", path, urlencode(form), headers)
        for cookie in answered.get_all("Set-Cookie", []):
            self.cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
        return answered.get("Location", text)


def p95(seconds: Sequence[float]) -> float:
    return sorted(seconds)[int(0.95 * len(seconds))]


def spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds) * 1000:.0f} ms, p95 {p95(seconds) * 1000:.0f} ms"
