"""A crowd of simulated raters on a real server, some of whom walk away. Does each item end with three ratings?"""

import csv
import json
import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from pathlib import Path
from statistics import median, quantiles
from typing import Any

QUESTIONS = ["relevance", "consistency"]
LEASE = 60


class Rater:
    def __init__(self, site: str) -> None:
        self.site, self.token = site, ""
        cookies = urllib.request.HTTPCookieProcessor(CookieJar())
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)
        enrolment = self.call("POST", "studies/crowd/enrol", {"consent": True})
        self.token, self.link = enrolment["token"], enrolment["link"]

    def call(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self.token}"} if self.token else {}
        )
        data = None if body is None else json.dumps(body).encode()
        with self.opener.open(
            urllib.request.Request(f"{self.site}/api/v1/{path}", data, headers, method=method)
        ) as answer:
            return json.load(answer)

    def work(self, seed: int, leaves_after: int | None = None) -> None:
        """One who leaves does so in the middle of an item."""
        rng, me, done = random.Random(seed), self.call("GET", "me"), 0
        while me["item"]:
            asked = QUESTIONS[:1] if done == leaves_after else QUESTIONS
            self.call("PUT", f"forms/{me['forms'][0]['id']}", {"answers": {name: rng.randint(1, 3) for name in asked}})
            if done == leaves_after:
                return
            me, done = self.call("POST", "me/advance", {"step": me["step"]}), done + 1

    def submit(self, address: str, page: str, **fields: str) -> tuple[str, str]:
        fields["csrfmiddlewaretoken"] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[0]
        with self.opener.open(address, urllib.parse.urlencode(fields).encode()) as answer:
            return answer.url, answer.read().decode()

    def time_pages(self, count: int) -> tuple[list[float], list[float]]:
        """From Continue to the next item's page; and, as the baseline, a page that reads one row."""
        address, page = self.submit(self.link, self.opener.open(self.link).read().decode())
        times, baseline = [], []
        for _ in range(count):
            me = self.call("GET", "me")
            self.call("PUT", f"forms/{me['forms'][0]['id']}", {"answers": dict.fromkeys(QUESTIONS, 2)})
            start = time.perf_counter()
            address, page = self.submit(f"{address}advance", page, step=me["step"])
            times.append(time.perf_counter() - start)
            start = time.perf_counter()
            self.opener.open(self.link).read()
            baseline.append(time.perf_counter() - start)
        return times, baseline


def crowd(site: str, size: int) -> None:
    times, baseline = Rater(site).time_pages(40)
    print(
        f"The next item, alone: median {median(times) * 1000:.0f} ms, p95 {quantiles(times, n=20)[-1] * 1000:.0f} ms;"
    )
    print(f"{median(times) / median(baseline):.1f} times a page that reads one row.", flush=True)
    start = time.perf_counter()
    with ThreadPoolExecutor(size) as pool:
        # Every fifth leaves, some at once and some near the end.
        list(pool.map(lambda n: Rater(site).work(n, n // 2 if n % 5 == 0 else None), range(size)))
    print(f"{size} raters at once: {time.perf_counter() - start:.0f} s, with no failed request.", flush=True)
    time.sleep(LEASE)
    for late in range(3):
        Rater(site).work(size + late)


def report(folder: Path) -> bool:
    def rows(name: str) -> list[dict[str, str]]:
        with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    print("Assignments:", dict(Counter(row["status"] for row in rows("assignments"))))
    counted = [(row["item"], row["question"], row["rater"]) for row in rows("ratings") if row["excluded"] == "0"]
    ratings = Counter(Counter(row[:2] for row in counted).values())
    print("Items by their number of ratings:", {count: pairs // len(QUESTIONS) for count, pairs in ratings.items()})
    return set(ratings) == {3} and len(set(counted)) == len(counted)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE", help="a table of replies")
    parser.add_argument("--raters", type=int, default=100)
    options = parser.parse_args()
    rate = {"items": str(options.file.resolve()), "questions": QUESTIONS, "raters_per_item": 3, "lease": f"{LEASE}s"}
    study = {"slug": "crowd", "title": "Crowd", "consent": "Simulated.", "sessions": [{"steps": [{"rate": rate}]}]}
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        environment = {
            key: value for key, value in os.environ.items() if key not in ("DATABASE_URL", "REDIS_URL", "EVALSITE_URL")
        }
        environment["EVALSITE_HOME"] = folder
        command = [sys.executable, "-m", "evalsite"]
        Path(folder, "study.yaml").write_text(json.dumps(study))
        subprocess.run([*command, "load", f"{folder}/study.yaml", "--open"], env=environment, check=True)
        serve = [*command, "serve", "--no-worker", "--port", str(port)]
        with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                server.stdout.readline()
                crowd(f"http://127.0.0.1:{port}", options.raters)
            finally:
                server.terminate()
        subprocess.run([*command, "export", "crowd", "--out", folder], env=environment, check=True)
        sys.exit(0 if report(Path(folder)) else 1)


if __name__ == "__main__":
    main()
