"""What each agent's model was really sent, and how its replies ended. A blind export has neither."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from annotations.stats import OWN_ROLES


@dataclass(frozen=True)
class Endings:
    """Of one agent's replies in chats, whether or not any text came."""

    n: int
    cut: int  # by a limit on tokens
    filtered: int  # by the provider
    refused: int  # by the model
    cut_prompts: int  # by the server


@dataclass(frozen=True)
class Sent:
    """One value of one parameter."""

    name: str
    value: Any
    replies: int


@dataclass(frozen=True)
class Refused:
    name: str
    replacement: str | None  # None if it was left out
    replies: int


@dataclass(frozen=True)
class Treatment:
    """One version of one agent."""

    agent: str
    version: str
    served_models: list[str]
    replies: int
    participants: int
    seeded: int  # replies that were sent a seed, each its own
    sent: list[Sent]
    refused: list[Refused]


def endings(replies: pd.DataFrame) -> dict[str, Endings]:
    ended = replies[replies["role"].isin(OWN_ROLES) & (replies["finish_reason"] != "")]
    found = {}
    for agent, rows in ended.groupby("agent"):
        reasons = Counter(rows["finish_reason"])
        found[str(agent)] = Endings(
            len(rows), reasons["length"], reasons["content_filter"], reasons["refusal"], int(rows["prompt_cut"].sum())
        )
    return found


def treatments(replies: pd.DataFrame) -> list[Treatment]:
    shown = replies[(replies["role"] != "decoy") & (replies["status"] == "done") & (replies["agent_version"] != "")]
    found = [_treatment(rows) for _key, rows in shown.groupby(["agent", "agent_version"])]
    return sorted(found, key=lambda each: (each.agent, len(each.version), each.version))


def _treatment(rows: pd.DataFrame) -> Treatment:
    sent = _tally(rows["sent"])
    seeds = sent.pop("seed", Counter())
    return Treatment(
        agent=rows["agent"].iloc[0],
        version=rows["agent_version"].iloc[0],
        served_models=sorted(set(rows["served_model"]) - {""}),
        replies=len(rows),
        participants=rows["participant"].nunique(),
        seeded=seeds.total(),
        sent=[Sent(*each) for each in _entries(sent)],
        refused=[Refused(*each) for each in _entries(_tally(rows["refused"]))],
    )


def _tally(cells: pd.Series) -> dict[str, Counter[str]]:
    """From a column of JSON objects, how often each key had each value, which stays JSON so that it can be counted."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for cell, count in Counter(cells).items():
        for name, value in json.loads(cell).items():
            found[name][json.dumps(value, sort_keys=True)] += count
    return found


def _entries(tally: dict[str, Counter[str]]) -> Iterator[tuple[str, Any, int]]:
    for name in sorted(tally):
        for value, count in tally[name].most_common():
            yield name, json.loads(value), count
