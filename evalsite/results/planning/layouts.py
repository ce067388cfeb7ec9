"""The rows that a study file would give for one question, before anyone has answered."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from annotations.items.drafts import Draft
from annotations.stats import IDENTIFICATION
from annotations.stats.design import Codes, Values
from annotations.stats.power import Layout
from evalsite.studies.spec import StudySpec
from evalsite.studies.steps.ask import Ask
from evalsite.studies.steps.base import StepKind, plan_steps
from evalsite.studies.steps.chat import Chatting
from evalsite.studies.steps.rate import Rate

COLUMNS = ["rater", "participant", "conversation", "item", "agent", "scenario"]
MAX_PEOPLE = 5000
MAX_ROWS = 200_000


@dataclass(frozen=True)
class Outline:
    layout: Layout
    agents: list[str]
    block: int  # of participants who together are balanced
    most: int  # participants


def asks(step: StepKind, question: str) -> bool:
    return step.identifies if question == IDENTIFICATION else question in step.question_names()


def _shares_done(people: int, drop_out: float, rng: np.random.Generator) -> Values:
    """The share `drop_out` leave, each at a random point."""
    return np.where(rng.random(people) < drop_out, rng.random(people), 1)


def of_chats(spec: StudySpec, question: str, drop_out: float) -> Outline:
    @cache
    def own(place: int) -> list[tuple[str, ...]]:
        return list(_own_rows(spec, question, place))

    def layout(people: int, rng: np.random.Generator) -> pd.DataFrame:
        kept = _shares_done(people, drop_out, rng)
        rows = [row for place in range(people) for row in own(place)[: int(kept[place] * len(own(place)))]]
        return pd.DataFrame(rows, columns=COLUMNS, dtype=object).assign(pool="")

    block = max(1, len(spec.agents))
    rows = [row for place in range(block) for row in own(place)]
    most = min(MAX_PEOPLE, MAX_ROWS * block // max(1, len(rows)))
    return Outline(layout, sorted({row[COLUMNS.index("agent")] for row in rows} - {""}), block, max(most, block))


def _own_rows(spec: StudySpec, question: str, place: int) -> Iterator[tuple[str, ...]]:
    allocation, person = spec.allocation(place), str(place)
    had: dict[str, list[str]] = {name: [] for name in ("", *spec.agents)}  # scenarios
    last_chat: dict[str, str] = {}
    for sitting in spec.schedule():
        for position, planned in enumerate(plan_steps(sitting.spec.steps, allocation.order(sitting.number))):
            step, agent, here = planned.spec, planned.agent or "", f"{place}.{sitting.number}.{position}"
            if isinstance(step, Chatting):
                last_chat[agent] = here
                if ids := [scenario.id for scenario in step.scenarios or []]:
                    had[agent].append(allocation.scenario(agent, ids, sum(each in ids for each in had[agent])))
            if asks(step, question) and not isinstance(step, Rate):
                chat = last_chat.get(agent, here) if isinstance(step, Ask) and planned.follows_chat else here
                for turn in range(step.turns if isinstance(step, Chatting) else 1):
                    yield person, person, chat, f"{here}.{turn}", agent, "".join(had[agent][-1:])


def of_items(rate: Rate, drafts: Sequence[Draft], drop_out: float, *, by_pair: bool) -> Outline:
    """Each rater takes items with the fewest raters so far, spread over the agents, as the queue hands them out.

    With `by_pair`, a row's agent is its two agents, joined with `|`.
    """
    strata = [draft.stratum for draft in drafts]
    carried = ("participant", "conversation", "scenario")
    items = pd.DataFrame(
        [[str(draft.details.get(name) or "") for name in carried] for draft in drafts], columns=carried
    )
    items = items.assign(item=[draft.name for draft in drafts], agent=strata, pool="").astype(object)
    each, members = min(rate.items_per_rater or len(drafts), len(drafts)), items.groupby("agent").indices

    def one_round(rng: np.random.Generator) -> Codes:
        turns = np.zeros(len(items))
        for rows in members.values():
            turns[rows] = (rng.permutation(len(rows)) + rng.random(len(rows))) / len(rows)
        return np.argsort(turns)

    def layout(people: int, rng: np.random.Generator) -> pd.DataFrame:
        counts = (each * _shares_done(people, drop_out, rng)).astype(int)
        raters = np.repeat(np.arange(people), counts)[: len(items) * rate.raters_per_item]
        rounds = [one_round(rng) for _ in range(len(raters) // len(items) + 1)]
        return items.iloc[np.concatenate(rounds)[: len(raters)]].assign(rater=[f"rater {one}" for one in raters])

    places = min(MAX_ROWS, len(drafts) * rate.raters_per_item)
    agents = {name for stratum in strata for name in (stratum.split("|") if by_pair else [stratum]) if name}
    return Outline(layout, sorted(agents), 1, min(MAX_PEOPLE, math.ceil(places / each / (1 - drop_out / 2))))
