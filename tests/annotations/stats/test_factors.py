"""Main effects and interactions, held against statsmodels."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

from annotations.stats.plan import Plan, Primary
from tests.support.factorial import trial
from tests.support.results import analyzed, source_of, warned

pytestmark = pytest.mark.standalone


def crossed(people, tones=("plain", "warm"), *, between=True):
    rng, rows = np.random.default_rng(0), []
    cells = list(product(tones, ("no", "yes")))
    for person in range(people):
        own = rng.normal()
        for tone, memory in [cells[person % len(cells)]] if between else cells:
            score = round(own + rng.normal() + (tone == "warm") * (1 + (memory == "yes")), 2)
            who = {"rater": person, "participant": person, "item": len(rows), "question": "q", "score": score}
            rows.append(who | {"agent": f"{tone}.{memory}", "factor_tone": tone, "factor_memory": memory})
    return rows


def test_a_trials_effects_are_those_of_a_factorial_analysis_of_covariance():
    rows = trial()
    scores = pd.DataFrame(rows).query("question == 'lonely'")
    after = scores.query("session == 15").join(
        scores.query("session == 1").set_index("rater")["score"].rename("before"), on="rater"
    )
    after = after.assign(
        tone=after["factor_tone"].map({"plain": 0.5, "warm": -0.5, "": 0}),
        memory=after["factor_memory"].map({"forgets": 0.5, "remembers": -0.5, "": 0}),
        waits=after["agent"] == "waitlist",
    )
    fit = smf.ols("score ~ tone * memory + waits + stratum + before", after).fit(cov_type="HC2")

    found = analyzed(rows)["questions"]["lonely"]
    (tone,), (memory,) = (found["factors"][name]["comparisons"] for name in ("tone", "memory"))
    for test, term in ((tone, "tone"), (memory, "memory"), (*found["interactions"], "tone:memory")):
        assert (test["difference"], test["se"]) == pytest.approx((fit.params[term], fit.bse[term]), rel=1e-6)
    assert (tone["a"], tone["b"], tone["p_holm_all"] < 0.05, memory["p"] > 0.05) == ("plain", "warm", True, True)
    assert tone["units"] == {"raters": (~after["waits"]).sum()}
    assert (set(found["adjusted_for"]), len(found["comparisons"])) == ({"strata", "baseline"}, 10)


def test_within_subjects_each_effect_is_a_t_test_on_peoples_own_contrasts():
    rows = crossed(15, between=False)
    cells, found = (
        pd.DataFrame(rows).pivot(index="rater", columns="agent", values="score"),
        analyzed(rows)["questions"]["q"],
    )
    without, with_memory = (cells[f"plain.{memory}"] - cells[f"warm.{memory}"] for memory in ("no", "yes"))
    expected = [(without + with_memory) / 2, without - with_memory]
    for test, own in zip([*found["factors"]["tone"]["comparisons"], *found["interactions"]], expected, strict=True):
        assert (test["difference"], test["p"]) == pytest.approx((own.mean(), stats.ttest_1samp(own, 0).pvalue))


def test_a_large_cell_counts_no_more_than_a_small_one():
    rows = [row for row in crossed(120) if row["agent"] != "warm.yes" or row["rater"] < 24]
    means = pd.DataFrame(rows).groupby(["factor_tone", "factor_memory"])["score"].mean().groupby(level=0).mean()
    (test,) = analyzed(rows)["questions"]["q"]["factors"]["tone"]["comparisons"]
    assert test["adjusted_means"] == pytest.approx(means.to_dict())


def test_three_levels_give_each_pair_and_all_tests_are_corrected_together():
    found = analyzed(crossed(60, ("curt", "plain", "warm")))["questions"]["q"]
    tones = found["factors"]["tone"]["comparisons"]
    assert [(test["a"], test["b"]) for test in tones] == [("curt", "plain"), ("curt", "warm"), ("plain", "warm")]
    tests = [*tones, *found["factors"]["memory"]["comparisons"], *found["interactions"], *found["comparisons"]]
    clearest = min(tests, key=lambda test: test["p"])
    assert clearest["p_holm_all"] == pytest.approx(clearest["p"] * (3 + 1 + 3 + 15))


def test_levels_alone_name_the_agents():
    rows = [{name: cell for name, cell in row.items() if name != "agent"} for row in crossed(24)]
    assert analyzed(rows)["questions"]["q"]["factors"] == analyzed(crossed(24))["questions"]["q"]["factors"]


def test_factors_that_are_not_crossed_or_not_an_agents_own_get_a_warning_and_no_effect():
    lacking = analyzed([row for row in crossed(24) if row["agent"] != "warm.yes"])
    assert (lacking["questions"]["q"]["factors"], "not_crossed" in warned(lacking)) == ({}, True)
    mixed = analyzed([row | {"agent": row["factor_tone"]} for row in crossed(24)])
    assert (list(mixed["questions"]["q"]["factors"]), warned(mixed)["mixed_levels"]["factor"]) == (["tone"], "memory")


def test_a_primary_main_effect_is_spared_the_correction():
    report = source_of(trial()).report(stated=Plan(Primary("lonely", "warm", "plain", [15], factor="tone")))
    test = report.found.primary.test
    assert (test.factor, test.exploratory, test.p_holm_all) == ("tone", False, None)
    assert "plain has the higher score" in report.for_terminal()
