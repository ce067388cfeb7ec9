"""A study's replies, each with the facts that it is held to, from the rows of its exported tables."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agents.memory.log import CREATING

Row = dict[str, Any]
_MEMORY = ("participant", "agent", "agent_version", "persona_id", "scenario")


@dataclass(frozen=True)
class Reply:
    item: str
    conversation: str
    participant: str
    agent: str
    text: str
    facts: list[str]

    @property
    def is_blacked_out(self) -> bool:
        """As a blind study does with a text that gives its agent away."""
        return set(self.text) == {"█"}


def read_replies(messages: Sequence[Row], replies: Sequence[Row], memory: Sequence[Row]) -> list[Reply]:
    """Line-ups are left out, since nobody rates them."""
    place = {row["item"]: index for index, row in enumerate(messages)}
    given = {row["item"]: row["facts"] or "" for row in replies}
    learnt = defaultdict(list)
    for row in memory:
        if row["about"] == "agent" and row["operation"] in CREATING:
            learnt[tuple(row[key] for key in _MEMORY)].append(row)

    def facts(reply: Row) -> list[str]:
        """As `metrics.facts_to_judge`. A fact may have a `|` of its own, so the joined ones are not split."""
        known = [
            row
            for row in learnt[tuple(reply[key] for key in _MEMORY)]
            if row["origin"] != "chat" or place.get(row["item"], len(place)) < place[reply["item"]]
        ]
        used = [row for row in known if f"|{row['text']}|" in f"|{given[reply['item']]}|"]
        return list(dict.fromkeys(row["text"] for row in used or [row for row in known if row["origin"] == "persona"]))

    return [
        Reply(row["item"], row["conversation"], row["participant"], row["agent"], row["text"] or "", facts(row))
        for row in messages
        if row["speaker"] == "agent" and row["role"] == "partner" and row["item"] in given
    ]
