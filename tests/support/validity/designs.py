"""The designs that the analysis is held to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from annotations.stats.design import codes
from annotations.stats.estimators.inference import Estimate
from tests.support.validity import analyses as by
from tests.support.validity import arenas, trials
from tests.support.validity.layouts import (
    Rows,
    chats,
    few_raters,
    items,
    pairs,
    scenarios,
    turns_of_chats,
    uneven_chats,
)
from tests.support.validity.studies import Effects, Study, World


@dataclass(frozen=True)
class Design:
    name: str
    rows: Callable[[int, np.random.Generator], Rows]
    world: World
    analysis: Callable[[Study], Estimate] = by.difference
    rival: Callable[[Study], float] | None = None  # a method that is valid here, and its p
    lead: float = 0  # over the root of the number of people, so that the rival's power stays near a half
    is_target: bool = True  # whether it is meant to have the rival's power


def _weeks(frame: pd.DataFrame) -> pd.Series:
    return frame["session"].astype(int) - 1


def _sides(frame: pd.DataFrame) -> np.ndarray:
    """1 for the even raters, and -1 for the odd ones."""
    return 1 - 2 * (frame["rater"].astype(int).to_numpy() % 2)


_RATING = ("rater", "item", "agent")
_CHATS: Effects = {("rater",): 0.3, ("rater", "agent"): 0.15, ("conversation",): 0.15, ("item",): 0.4}
_LENIENCY: Effects = {("rater",): 0.2, ("item", "agent"): 0.3, _RATING: 0.4}
_ITEMS: Effects = {**_LENIENCY, ("rater", "agent"): 0.1}
_PAIRS: Effects = {("participant_a",): 0.2, ("participant_b",): 0.2, ("item",): 0.3, ("rater", "item"): 0.3}

CHATS, ITEMS, LENIENT = World(_CHATS), World(_ITEMS), World(_LENIENCY)
NORMAL = World(_CHATS, shares=None)
SOURCES = World({**_ITEMS, ("participant", "agent"): 0.15, ("conversation",): 0.15})
SCENARIOS = World({**_CHATS, ("scenario",): 0.15, ("scenario", "agent"): 0.1})
PERSONAS = World({**_CHATS, ("persona_id",): 0.15, ("persona_id", "agent"): 0.1})
TIRING = replace(CHATS, shift=lambda frame: -0.4 * frame["order"])
LEAVING = replace(CHATS, leaving={"a": (0.6, 0.1), "b": (0.6, 0.1)}, gains=_weeks)
DECLINING = replace(CHATS, leaving={"a": (0.6, 0.1), "b": (0.1, 0.1)}, shift=lambda frame: -0.2 * _weeks(frame))

within, between = partial(chats, between=False), partial(chats, between=True)
one_score = partial(between, weeks=1, turns=1)


def growing(raters: int, rng: np.random.Generator, loyal: float = 0) -> Rows:
    return items(raters, rng, count=2 * raters, per_item=3, loyal=loyal)


leaning = partial(growing, loyal=0.8)

CHATTING = [
    Design("Within subjects", within, CHATS, rival=by.paired_t, lead=1.7),
    Design("Within, with drop-out", partial(within, leaving=(0.12, 0.12)), CHATS, rival=by.paired_t, lead=1.7),
    Design("Between subjects", between, CHATS, rival=by.student, lead=3.8),
    Design("Between, with unequal drop-out", partial(between, leaving=(0.4, 0.1)), CHATS, rival=by.student, lead=3.8),
    Design("Between, with arms of 1 to 3", partial(between, every=4), CHATS),
    *(
        Design(
            f"Arms of 1 to 3 with SDs of {words}, normal scores",
            partial(one_score, every=4),
            replace(NORMAL, spread_of_a=spread),
            rival=by.welch,
            lead=lead,
        )
        for words, spread, lead in (("2 to 1", 2, 9.5), ("1 to 2", 0.5, 3.2))
    ),
    Design("Very unequal numbers of ratings", uneven_chats, CHATS, rival=by.student, lead=4.5),
    Design("A question before and after the chat", one_score, NORMAL, by.with_baseline, by.ancova, 3.2),
    Design(
        "A test of week 2, the first in which agents can differ",
        partial(within, weeks=2),
        replace(CHATS, gains=lambda frame: (frame["agent"] == "a") * _weeks(frame)),
        by.in_week_2,
        by.paired_t_in_week_2,
        2.5,
    ),
    Design("Tiring people, of whom 3 in 4 meet `b` first", partial(within, every=4), TIRING),
    Design(
        "Tiring people who all meet `a` first (with no caveat)", partial(within, every=1), TIRING, by.without_a_caveat
    ),
]
DROPPING_OUT = [
    Design(
        "The trend, when low scores make people leave",
        partial(between, turns=1),
        LEAVING,
        by.trend,
        by.mixed_trend,
        1.8,
    ),
    Design(
        "The same, with normal scores and a slope for each person",
        partial(between, turns=1),
        replace(LEAVING, shares=None, own_slopes=0.3),
        by.trend,
    ),
    Design(
        "Low scores empty one arm, and both agents decline",
        partial(between, turns=1),
        DECLINING,
        rival=by.mixed_difference,
        lead=4,
    ),
    Design("The same, in week 2 alone", partial(between, turns=1), DECLINING, by.in_week_2),
    Design("The same, within subjects", partial(within, turns=1), DECLINING),
]
SHARING = [
    *(
        Design(f"{n} scenarios, all with each agent", partial(scenarios, count=n, each=n), SCENARIOS)
        for n in (3, 5, 10)
    ),
    Design("6 scenarios, 3 with each agent", partial(scenarios, count=6, each=3), SCENARIOS),
    Design("6 scenarios, between subjects", partial(scenarios, count=6, each=6, between=True), SCENARIOS),
    *(
        Design(
            f"{n} scenarios that suit both agents alike",
            partial(scenarios, count=n, each=n),
            World({**_CHATS, ("scenario",): 0.15}),
            rival=by.paired_t,
            lead=1.7,
            is_target=False,
        )
        for n in (3, 10)
    ),
    Design("4 personas, within subjects", partial(within, personas=4), PERSONAS),
    Design("4 personas, between subjects", partial(between, personas=4), PERSONAS),
    Design(
        "Pairs from the same two people each week",
        partial(pairs, anew=False),
        World(_PAIRS, shares=(0.5, 0.5)),
        by.win_rate,
        by.t_on_pairs_of_people,
        2.2,
    ),
    Design(
        "Pairs from other people each week", partial(pairs, anew=True), World(_PAIRS, shares=(0.5, 0.5)), by.win_rate
    ),
]
RATING = [
    Design("All raters rate 20 items", partial(items, count=10, per_item=None), ITEMS),
    Design("3 raters for each of 120 items", partial(items, count=60, per_item=3), ITEMS),
    Design("The same, from 10 people's chats", partial(items, count=60, per_item=3, authors=10), SOURCES),
    Design(
        "The same, from 20 chats",
        partial(turns_of_chats, column="conversation"),
        World({**_ITEMS, ("conversation",): 0.15}),
    ),
    Design(
        "The same, with the chats not named (with no caveat)",
        partial(turns_of_chats, column="step"),
        World({**_ITEMS, ("step",): 0.15}),
        by.without_a_caveat,
    ),
    Design("Raters who differ in leniency only", growing, LENIENT, rival=by.crossed_difference, lead=1.7),
    Design("The same, and they mostly meet one agent", leaning, LENIENT, rival=by.within_raters, lead=2.4),
    Design("The same, and the lenient ones meet `a`", leaning, replace(LENIENT, shift=lambda frame: _sides(frame) / 2)),
    Design("1 rater", partial(few_raters, raters=1), LENIENT, rival=by.t_on_ratings, lead=2.3),
    Design("4 raters with separate items", partial(few_raters, raters=4), LENIENT, rival=by.t_on_ratings, lead=2.3),
    Design(
        "2 raters whose opposite tastes cancel, normal scores",
        partial(few_raters, raters=2, shared=True),
        replace(LENIENT, shares=None, shift=lambda frame: _sides(frame) * (codes(frame["agent"]) - 0.5) / 2),
    ),
]
OTHER_TESTS = [
    Design("Any of six correlated questions", partial(within, weeks=1), CHATS, by.any_of_six_questions),
    Design("Any look, after every 2 people from 6", partial(within, weeks=1), CHATS, by.at_any_look),
    Design("The ordinal model, between subjects", between, CHATS, by.odds),
    Design("The ordinal model, within subjects", within, CHATS, by.odds),
    Design("Yes or no, with arms of 1 to 3", partial(one_score, every=4), replace(CHATS, shares=(0.8, 0.2))),
    Design(
        "Equivalence, with the difference at the margin",
        within,
        replace(NORMAL, shift=lambda frame: by.MARGIN * (frame["agent"] == "a")),
        by.equivalence,
    ),
]
TRIAL = replace(CHATS, shares=(0.1, 0.15, 0.2, 0.25, 0.3), shift=trials.all_but_tone, gains=trials.is_warm)
SLIDER = replace(DECLINING, shares=(*[0.007] * 100, 0.3))
FACTORS = [
    Design("Trial: a main effect", trials.two_by_two, TRIAL, trials.main_effect, trials.factorial_ancova, 3.0),
    Design("Trial: the same, with 8 strata", partial(trials.two_by_two, strata=8), TRIAL, trials.main_effect),
    Design(
        "Trial: the same, when the factors interact and a cell with twice the SD loses 30%",
        partial(trials.two_by_two, lost=0.3),
        replace(NORMAL, shift=trials.crossing, spread_of_a=2),
        trials.main_effect,
    ),
    Design(
        "Trial: the interaction, when both factors matter",
        trials.two_by_two,
        replace(NORMAL, shift=trials.both_factors),
        trials.interaction,
    ),
    Design("Trial: an agent against the arm with no chat", trials.two_by_two, CHATS, trials.against_no_chat),
    Design(
        "Trial: any effect or pair", trials.two_by_two, replace(CHATS, shares=TRIAL.shares), trials.any_effect_or_pair
    ),
    Design(
        "Factors within subjects: a main effect",
        trials.all_four,
        replace(CHATS, shift=trials.remembers),
        trials.main_effect_within,
    ),
    Design(
        "Factors within subjects: the interaction",
        trials.all_four,
        replace(NORMAL, shift=trials.both_factors),
        trials.interaction_within,
    ),
    Design("Persuasion: after the chat", trials.with_follow_up, SLIDER, trials.after_the_chat),
    Design("Persuasion: at the follow-up", trials.with_follow_up, SLIDER, trials.at_follow_up),
    *(
        Design(
            f"Grid: the interval of alpha misses, with {words}",
            partial(trials.grid, items=count),
            world,
            trials.AlphaIsMissed(world, count),
        )
        for words, count, world in (
            ("3 items near a ceiling", 3, World({("rater",): 0.6, ("item",): 0.4})),
            ("8 items of five points", 8, World({("rater",): 0.4, ("item",): 0.6}, TRIAL.shares)),
        )
    ),
]
VOTING = arenas.Voting({})
ARENAS = [
    Design("Arena: a pair's own votes", arenas.rounds, VOTING, arenas.own_votes),
    Design("Arena: a difference of scores", arenas.rounds, VOTING, arenas.scores),
    Design(
        "Arena: the same, when a few people cast most votes",
        partial(arenas.rounds, is_uneven=True),
        VOTING,
        arenas.scores,
    ),
    Design("Arena: the same, with four sides", partial(arenas.rounds, sides=4), VOTING, arenas.scores),
    Design(
        "Arena: the same with style held equal, when `a` wins by length",
        arenas.rounds,
        replace(VOTING, length=0.4, own_length=0.2),
        arenas.scores_with_style_held,
    ),
    Design(
        "Arena: the effect of length, which some like and some dislike",
        arenas.rounds,
        replace(VOTING, own_length=0.4),
        arenas.effect_of_length,
    ),
    Design("Arena: any rank among equal agents", arenas.rounds, replace(VOTING, strengths={}), arenas.any_rank),
]
DESIGNS = [*CHATTING, *DROPPING_OUT, *SHARING, *RATING, *FACTORS, *ARENAS, *OTHER_TESTS]
