"""Simulated tables of a two-by-two trial and of an arena."""

from itertools import combinations

import numpy as np
from scipy import special

ARMS = ("forgets.plain", "forgets.warm", "remembers.plain", "remembers.warm", "waitlist", "waitlist")
REVERSED = "heard"
STRENGTHS = {"neutral": 0.0, "terse": 0.3, "thorough": 0.0, "tutor": -0.5}
LENGTHS = {"neutral": 300, "terse": 80, "thorough": 900, "tutor": 200}


def trial(people=120, seed=1, *, stay=0.85):
    """`lonely`, the mean of three items, before and after. Warmth lowers it, and living alone raises it."""
    rng, rows = np.random.default_rng(seed), []
    for person in range(people):
        arm, alone = ARMS[person % len(ARMS)], bool(rng.random() < 0.4)
        levels = dict(zip(("factor_memory", "factor_tone"), arm.split(".") if "." in arm else ("", ""), strict=True))
        who = {"rater": person, "participant": person, "agent": arm, **levels, "stratum": "alone" if alone else "not"}
        own = 2.3 + 0.5 * alone + rng.normal(0, 0.5)
        for session in (1, 15) if rng.random() < stay else (1,):
            felt = own + rng.normal(0, 0.3) - 0.5 * (session > 1 and "warm" in arm)
            points = np.round(felt + rng.normal(0, 0.5, 3)).clip(1, 4).astype(int).tolist()
            answers = {"lonely.company": points[0], "lonely.heard": 5 - points[1], "lonely.apart": points[2]}
            when = {"session": session, "baseline": int(session == 1), "item": f"{person}.{session}"}
            for question, score in (answers | {"lonely": round(sum(points) / 3, 3)}).items():
                rows.append(who | when | {"question": question, "score": score})
    return rows


def arena(people=60, seed=1, *, strengths=STRENGTHS):
    """People differ in taste and in how often they vote, and all like long replies."""
    rng, rows, pairs = np.random.default_rng(seed), [], list(combinations(strengths, 2))
    for person in range(people):
        taste = {name: strength + rng.normal(0, 0.5) for name, strength in strengths.items()}
        for _round in range(rng.integers(3, 21)):
            a, b = rng.permutation(pairs[rng.integers(len(pairs))]).tolist()
            long_a, long_b = (int(LENGTHS[name] * rng.lognormal(0, 0.7)) for name in (a, b))
            lead = taste[a] - taste[b] + 0.5 * np.log2(long_a / long_b)
            choice = "tie" if rng.random() < 0.1 else "a" if rng.random() < special.expit(lead) else "b"
            sides = {"agent_a": a, "agent_b": b, "length_a": long_a, "length_b": long_b}
            bold = {"bold_a": int(rng.poisson(1)), "bold_b": int(rng.poisson(1))}
            rows.append({"rater": person, "item": len(rows), "question": "better", "choice": choice} | sides | bold)
    return rows
