"""The rows that a study file would give for one question, before anyone has answered."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from agents.lib import seeds
from annotations.items.drafts import Draft
from annotations.stats.design import Codes, Values
from annotations.stats.planning.power import Layout
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.allocation import from_permuted_block
from evalsite.studies.spec.steps.base import StepSpec
from evalsite.studies.spec.steps.compare import compare_steps
from evalsite.studies.spec.steps.rate import Rate

Repeats = Sequence[int] | None  # the turns or rounds that people are expected to do: a number, or a range

SAMPLE = 20  # people, whose rows show how many a study has
MAX_PEOPLE = 5000
MAX_ROWS = 200_000
_TYPES = {"order": float, "baseline": bool}
_CARRIED = (
    *("participant", "conversation", "scenario", "persona_id", "session", "turn"),
    *("participant_a", "participant_b", "conversation_a", "conversation_b"),
)


@dataclass(frozen=True)
class Outline:
    layout: Layout
    agents: list[str]
    sessions: set[str]  # that have an outcome
    block: int  # of participants who together are balanced
    most: int  # participants


class _Row(NamedTuple):
    rater: str
    participant: str
    conversation: str
    item: str
    agent: str
    scenario: str
    persona_id: str
    session: str
    order: float
    baseline: bool


def _shares_done(people: int, drop_out: float, rng: np.random.Generator) -> Values:
    """The share `drop_out` leave, each at a random point."""
    return np.where(rng.random(people) < drop_out, rng.random(people), 1)


def of_chats(spec: StudySpec, question: str, drop_out: float, repeats: Repeats = None) -> Outline:
    block = max(1, course.block_size(spec))
    own = cache(lambda place: list(_own_rows(spec, question, place, _times(place, repeats))))
    agents = {row.agent for place in range(block) for row in own(place) if row.agent and not row.baseline}
    return _outline(own, sorted(agents), block, drop_out)


def of_votes(spec: StudySpec, question: str, drop_out: float, repeats: Repeats) -> Outline:
    """A row's agent is its two agents, joined with `|`."""
    own = cache(lambda place: list(_votes(spec, question, place, _times(place, repeats))))
    steps = [step for step in compare_steps(spec.all_steps()) if course.asks(step, question)]
    return _outline(own, sorted({agent for step in steps for agent in step.candidates(spec)}), 1, drop_out)


def _outline(own: Callable[[int], list[_Row]], agents: list[str], block: int, drop_out: float) -> Outline:
    """`own` gives the rows of a place."""

    def layout(people: int, rng: np.random.Generator) -> pd.DataFrame:
        kept = _shares_done(people, drop_out, rng)
        rows = [row for place in range(people) for row in own(place)[: int(kept[place] * len(own(place)))]]
        return pd.DataFrame(rows, columns=_Row._fields, dtype=object).astype(_TYPES).assign(pool="", turn="")

    people = max(block, SAMPLE)
    rows = [row for place in range(people) for row in own(place)]
    most = min(MAX_PEOPLE, MAX_ROWS * people // max(1, len(rows)))
    return Outline(
        layout, agents, {row.session for row in rows if row.agent and not row.baseline}, block, max(most, block)
    )


def _times(place: int, repeats: Repeats) -> Callable[[StepSpec], int]:
    """How often this person answers a step's questions. People are spread evenly over `repeats`."""
    if not repeats:
        return lambda step: step.times_asked()[0]
    least, most = min(repeats), max(repeats)
    wanted = least + from_permuted_block(place, most - least + 1, "repeats")
    return lambda step: int(np.clip(wanted, *step.times_asked()))


def _votes(spec: StudySpec, question: str, place: int, times: Callable[[StepSpec], int]) -> Iterator[_Row]:
    """Among more than two sides, a vote decides only the pairs of its winner, who is drawn at random here."""
    person, rng = str(place), random.Random(place)
    for sitting in spec.schedule():
        for position, step in enumerate(compare_steps(sitting.spec.steps)):
            if not course.asks(step, question):
                continue
            seed = seeds.derive(spec.seed or 0, sitting.number, position)
            for number in range(1, times(step) + 1):
                winner, *others = rng.sample(step.draw(spec, seed, place, number), step.sides)
                here = f"{place}.{sitting.number}.{position}.{number}"
                for pair in ("|".join(sorted((winner, other))) for other in others):
                    yield _Row(person, person, here, here, pair, "", "", str(sitting.number), math.nan, False)


def _own_rows(spec: StudySpec, question: str, place: int, times: Callable[[StepSpec], int]) -> Iterator[_Row]:
    allocation, person = course.allot(spec, place), str(place)
    had: dict[str, list[str]] = {name: [] for name in ("", *spec.arms)}  # scenarios
    met = [name for name in allocation.order(session=1) if name in spec.agents]
    sharing = [name for name in met if spec.personas and spec.agents[name].persona is None]
    personas = {name: allocation.persona(name, spec.personas) for name in sharing}
    last_chat: dict[str, str] = {}
    for sitting in spec.schedule():
        plan = course.plan(spec, sitting.spec.steps, allocation.order(sitting.number))
        places = {agent: place for place, agent in enumerate(course.session_order(plan), start=1)}
        for position, planned in enumerate(plan):
            step, agent, here = planned.spec, planned.agent or "", f"{place}.{sitting.number}.{position}"
            if step.meets_partner:
                last_chat[agent] = here
                if scenarios := {scenario.id: scenario for scenario in step.starting_points()}:
                    trial = sum(each in scenarios for each in had[agent])
                    had[agent].append(allocation.scenario(agent, scenarios, trial))
                    personas[agent] = "" if scenarios[had[agent][-1]].persona else personas.get(agent, "")
            if course.asks(step, question) and not step.is_about_others:
                chat = last_chat.get(agent, here) if step.is_questionnaire and planned.follows_chat else here
                about = agent, "".join(had[agent][-1:]), personas.get(agent, "")
                when = str(sitting.number), places.get(agent, math.nan), course.is_baseline(spec, sitting.number, step)
                for turn in range(times(step)):
                    yield _Row(person, person, chat, f"{here}.{turn}", *about, *when)


def of_items(rate: Rate, drafts: Sequence[Draft], drop_out: float, *, by_pair: bool) -> Outline:
    """Each rater takes items with the fewest raters so far, spread over the agents, as the queue hands them out.

    With `by_pair`, a row's agent is its two agents, joined with `|`.
    """
    strata = [draft.stratum for draft in drafts]
    items = pd.DataFrame(
        [[str(draft.details.get(name) or "") for name in _CARRIED] for draft in drafts], columns=_CARRIED
    )
    items = items.assign(item=[draft.name for draft in drafts], agent=strata, pool="").astype(object)
    items[["agent_a", "agent_b"]] = [draft.agents[1:3] if by_pair else ["", ""] for draft in drafts]
    items = items.assign(order=math.nan, baseline=False)
    size = min(rate.human_sample or len(drafts), len(drafts))  # of the items, those that go to people
    each, members = min(rate.items_per_rater or size, size), items.groupby("agent").indices

    def one_round(rng: np.random.Generator) -> Codes:
        turns = np.zeros(len(items))
        for rows in members.values():
            turns[rows] = (rng.permutation(len(rows)) + rng.random(len(rows))) / len(rows)
        return np.argsort(turns)

    def layout(people: int, rng: np.random.Generator) -> pd.DataFrame:
        counts = (each * _shares_done(people, drop_out, rng)).astype(int)
        raters = np.repeat(np.arange(people), counts)[: size * rate.raters_per_item]
        rounds = [one_round(rng) for _ in range(len(raters) // size + 1)]
        rounds = [order[np.isin(order, rounds[0][:size])] for order in rounds]
        return items.iloc[np.concatenate(rounds)[: len(raters)]].assign(rater=[f"rater {one}" for one in raters])

    places = min(MAX_ROWS, size * rate.raters_per_item)
    agents = {name for stratum in strata for name in (stratum.split("|") if by_pair else [stratum]) if name}
    most = min(MAX_PEOPLE, math.ceil(places / each / (1 - drop_out / 2)))
    return Outline(layout, sorted(agents), set(items["session"]), 1, most)
