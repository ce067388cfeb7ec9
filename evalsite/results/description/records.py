"""How a study was run. It is exported as `study.json`, so that a report needs nothing but an export.

What an earlier release did not export has a default, so that its exports still open.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from evalsite.studies.spec.course import Balance

FILE_NAME = "study.json"
_LISTED = 6  # a longer list is given as its length


class Wording(BaseModel):
    name: str
    type: str
    title: str | None
    text: str
    answers: str
    points: int | None
    scale: tuple[int, int] | None = None
    options: list[str] = []  # in their own order
    items: dict[str, str] = {}  # of a grid, whose `scale` is theirs
    reverse: list[str] = []
    score: Literal["mean", "sum"] | None = None
    min: float | None = None  # of a number
    max: float | None = None
    shuffle: bool = False  # its options or its items
    when: str = ""
    is_check: bool
    protocols: list[int]


class Agent(BaseModel):
    name: str
    version: int
    model: str
    revisions: list[str]
    memory: str
    settings: dict[str, str]  # its sampling, and whatever else differs among the agents
    prompt: str | None = None
    persona: list[str] | None = None  # its own, in place of a shared one
    memory_model: str | None = None  # if its memory calls one
    memory_refused: dict[str, str | None] = {}  # by that model's server, each with what was sent in its place
    served: dict[str, str] = {}  # the names that servers gave for its `model` and its `memory_model`
    original: int | None = None  # the version that it came from, when a server changed its model
    created_at: datetime | None = None


class Persona(BaseModel):
    name: str
    facts: list[str]


class Decoy(BaseModel):
    name: str
    persona: list[str] | None
    settings: dict[str, str]  # in which else it differs from the agent that it imitates


class Step(BaseModel):
    kind: str
    agents: list[str] = []  # if it is only for some; never in a blind analysis
    questions: list[str] = []
    is_baseline: bool = False  # the first time round, if its session repeats
    turns: int | tuple[int, int] | None = None  # or the least and the most
    time: str | tuple[str, str] | None = None
    first: str | None = None
    opening: str | None = None  # not in a blind analysis, if any step is only for some agents
    sides: int | None = None
    rounds: int | tuple[int, int] | None = None
    rate_when: str | None = None
    gap: str | None = None
    lineup: int | None = None
    decoys_hear: bool | None = None
    when: str = ""
    shuffle: bool = False  # its questions
    steps: list["Step"] = []


class Sitting(BaseModel):
    name: str | None
    repeat: int
    timing: dict[str, str]
    steps: list[Step | str]  # as text in the exports of an earlier release
    skipped_by: list[str] = []  # the arms for which it has nothing; never in a blind analysis


class RatingTask(BaseModel):
    kind: str
    items: int
    for_people: int | None = None  # of them, if people rate only a sample
    judged: int  # items, at least once
    judgments: int
    is_sample: bool
    digest: str | None
    raters_per_item: int
    checks: list[str]


class Version(BaseModel):
    number: int
    sha256: str
    created_at: datetime
    is_amendment: bool
    changed: list[str]
    enrolled: int
    planned: int | None = None


class Description(BaseModel):
    evalsite: str
    slug: str
    title: str
    language: str
    agent_languages: list[str] = []  # with no sign of which agent has which
    design: str
    seed: int | None
    planned: int | None
    refill: bool
    is_closed: bool = False  # nobody can join any more
    agent_count: int
    factor_sizes: dict[str, int] = {}
    factors: dict[str, list[str]] = {}  # with their levels, which a blind analysis gets as codes or not at all
    ratio: list[int] = []  # the arms' weights, the largest first
    weights: dict[str, int] = {}  # by arm; never in a blind analysis
    no_chat: list[str] = []
    stratify_by: list[str] = []
    order: Balance | None = None  # None unless a participant chats with several agents
    personas: int  # shared ones, that someone chatted with
    scenarios: int  # that a chat began from
    instructions: str | None
    delay: tuple[str, str] | None  # None if replies are streamed
    is_delay_adaptive: bool = False  # it grew with the slowest agent's times
    time_zone: str | None = None
    first_enrolled: datetime | None
    last_ended: datetime | None
    sessions: list[Sitting]
    questions: list[Wording]
    agents: list[Agent]
    shared_personas: list[Persona] = []
    decoys: list[Decoy] = []
    rating_tasks: list[RatingTask]
    protocols: list[Version]
    primary_question: str | None
    primary_factor: str | None = None  # if the contrast is between two of its levels
    primary_contrast: tuple[str, str] | None  # None while naming it would tell which code is which agent
    primary_sessions: list[int] | None = None
    primary_margin: float | None = None
    is_blind: bool
    has_changed_agents: bool
    unblinded_at: datetime | None
    codes: dict[str, str]  # once unblinded, each agent's code

    def all_steps(self) -> list[Step]:
        outer = [step for session in self.sessions for step in session.steps if isinstance(step, Step)]
        return [step for each in outer for step in (each, *each.steps)]


def as_text(value: Any) -> str:
    """A setting or a parameter, for people to read."""
    if isinstance(value, list):
        is_short = len(value) <= _LISTED and not any(isinstance(each, dict | list) for each in value)
        return " / ".join(map(as_text, value)) if is_short else str(len(value))
    if isinstance(value, dict):
        return "(" + ", ".join(f"{key} {as_text(each)}" for key, each in value.items()) + ")"
    if isinstance(value, str):
        return value if value.strip() else value.encode("unicode_escape").decode()
    return "null" if value is None else str(value).lower()
