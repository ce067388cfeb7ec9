"""An item before it is stored."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NotRequired, TypedDict

from agents.dialogue import Speaker

Kind = Literal["reply", "conversation", "reply_pair", "conversation_pair", "fact", "match"]
Voice = Speaker | Literal["tool_call", "tool_result"]
WITH_SIDES = ("reply_pair", "conversation_pair", "match")
# Where an item came from, which goes from its file through its details into the export.
CARRIED = ("participant", "conversation", "session", "turn", "scenario", "persona_id", "agent_version")
NOT_TEXTS = ("speaker", "plain")  # among a turn's keys


class Turn(TypedDict):
    speaker: Voice
    text: str  # of a tool call: the tool's name and, from the second line on, its arguments
    plain: NotRequired[bool]  # a fixed opening, which may quote the participant, and so is never read as Markdown


class Passage(TypedDict, total=False):
    persona: list[str]
    earlier: list[list[Turn]]
    turns: list[Turn]
    response: str  # may be empty


class Content(Passage, total=False):
    """All that a rater is shown of an item."""

    fact: str
    sides: list[Passage]


@dataclass(frozen=True)
class Draft:
    name: str
    kind: Kind
    content: Content
    details: dict[str, object]  # for the export alone: `agent`, the sides' `agents`, and where it came from
    authors: tuple[str, ...] = ()  # who must not rate it
    answer_key: dict[str, list[str]] = field(default_factory=dict)  # by folded question name
    feedback: str = ""
    line: int = field(default=0, compare=False)
    is_numbered: bool = field(default=False, compare=False)  # named by its row, for want of an id

    @property
    def agents(self) -> list[str]:
        agents = self.details.get("agents")
        return [str(self.details.get("agent", "")), *(agents if isinstance(agents, list) else [])]

    @property
    def stratum(self) -> str:
        """What is spread evenly over raters: its agent, or its pair of agents."""
        own, *sides = self.agents
        return own or "|".join(sorted(sides))


def as_reply(turns: list[Turn]) -> Passage:
    """The agent's last turn is the reply. If a conversation ends with somebody else's, the reply is empty."""
    if turns and turns[-1]["speaker"] == "agent":
        return Passage(turns=turns[:-1], response=turns[-1]["text"])
    return Passage(turns=turns, response="")


def as_side(reply: Passage, shared: int = 0) -> Passage:
    """The reply, with the turns that lead to it after the `shared` ones, if there are any."""
    own = reply["turns"][shared:]
    return Passage(turns=own, response=reply["response"]) if own else Passage(response=reply["response"])


def shared_details(a: dict[str, object], b: dict[str, object]) -> dict[str, object]:
    """Those of a pair: what both sides have in common, where each came from, and a mark or flag that either has."""
    details = {key: value for key, value in a.items() if b.get(key) == value}
    details |= {mark: 1 for mark in ("pilot", "excluded") if a.get(mark) or b.get(mark)}
    for letter, side in (("a", a), ("b", b)):
        details |= {f"{key}_{letter}": side[key] for key in ("participant", "conversation") if side.get(key)}
    if flags := [flag for side in (a, b) for flag in str(side.get("flags") or "").split("|") if flag]:
        details["flags"] = "|".join(dict.fromkeys(flags))
    return details | {"agents": [a["agent"], b["agent"]]}


def balanced_sample(drafts: Sequence[Draft], size: int, seed: int) -> list[Draft]:
    """As many of each stratum, for as long as it has any left; in their original order."""
    rng, strata = random.Random(seed), defaultdict(list)
    for index in rng.sample(range(len(drafts)), len(drafts)):
        strata[drafts[index].stratum].append(index)
    in_turn = [index for row in zip_longest(*strata.values()) for index in row if index is not None]
    return [drafts[index] for index in sorted(in_turn[:size])]


def texts_in(content: object) -> Iterator[str]:
    if isinstance(content, dict):
        content = [value for key, value in content.items() if key not in NOT_TEXTS]
    if isinstance(content, list):
        for part in content:
            yield from texts_in(part)
    else:
        yield str(content)
