"""A judge's scores, corrected by people's, in a researcher's own table."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from evalsite import api
from tests.support.results import run, warned
from tests.support.validity.judged import Judged, rates

pytestmark = pytest.mark.standalone

CROSSED = Judged(raters=6, per_item=3, noise=0.5, taste=0.3)


def analyzed(table, **options):
    results = api.analyze(table, judge="judge", **options)
    assert "Summary" in str(results)
    return results.to_dict()


def judge_of(table, section="questions", **options):
    return analyzed(table, **options)[section]["q"]["judges"]["judge"]


def table_of(people, judged, **columns):
    """Each score of `people` is by another rater, for the items that come first."""
    items = pd.DataFrame({"item": range(len(judged)), "agent": "a", "question": "q", **columns})
    own = items[: len(people)].assign(rater=range(len(people)), score=people)
    return pd.concat([own, items.assign(rater="judge", score=judged)])


@pytest.mark.parametrize(
    ("r", "rated", "more", "mean", "ends"),
    [(0.8, 200, 800, 3.0086, (2.9125, 3.1048)), (0.4, 300, 3000, 2.9829, (2.8817, 3.0841))],
)
def test_independent_items_have_the_figures_of_ppi_python(r, rated, more, mean, ends):
    """From `ppi_mean_pointestimate` and `ppi_mean_ci` in 0.2.3. It takes Var f from all items and z in place of t."""
    quality, errors = np.random.RandomState(5).normal(size=(2, rated + more)).round(2)
    judged = (3.5 + r * quality + (1 - r**2) ** 0.5 * errors).round(2)
    found = judge_of(table_of((3 + quality).round(2)[:rated], judged))["agents"]["a"]
    assert found["mean"] == pytest.approx(mean, abs=0.003)
    assert np.ptp(found["ci"]) == pytest.approx(np.ptp(ends), rel=0.02)


def test_a_judges_bias_is_shown_and_reaches_neither_the_corrected_figures_nor_peoples_own():
    fair, biased = (replace(CROSSED, favour=favour).table() for favour in (0, 1))
    found = analyzed(biased)["questions"]["q"]
    judge, other = found.pop("judges")["judge"], judge_of(fair)
    [test], [bias] = judge["comparisons"], judge["bias"]["comparisons"]
    assert test["ci"] == pytest.approx(other["comparisons"][0]["ci"], abs=1e-3)
    assert test["judge_only"] > test["ci"][1]
    assert 0 < bias["ci"][0] < 1 < bias["ci"][1]
    assert test["people_only"]["ci"] == pytest.approx(found["comparisons"][0]["ci"])
    assert found | {"judges": {}} == api.analyze(biased[biased["rater"] != "judge"]).to_dict()["questions"]["q"]


def test_a_good_judge_is_worth_ratings_and_a_useless_one_costs_nothing():
    good, useless = rates(Judged(), 12), rates(Judged(r=0), 12)
    assert good.gain > 1.8
    assert 0.98 < useless.width < 1.02


def test_a_judge_that_has_hardly_come_further_than_people_is_not_credited_with_the_rest():
    assert 1 < rates(Judged(reached=0.02), 6).gain < 1.1
    found = judge_of(Judged(reached=0).table())
    assert (found["gain"], found["judged"], found["items"]) == (1, 100, 500)


def test_a_judge_that_only_tells_the_agents_apart_gets_no_credit():
    table = Judged(r=0, favour=0, rated=200).table()
    table["score"] += 4 * (table["agent"] == "a")
    agreement = judge_of(table)["agreement"]
    assert agreement["pooled"] > 0.7
    assert abs(agreement["correlation"]["judge"]["value"]) < 0.15


def test_a_liking_for_long_texts_is_found():
    rng = np.random.default_rng(2)
    quality, doublings = rng.normal(size=300), rng.integers(5, 10, 300)
    table = table_of(quality[:100], quality + 0.3 * doublings + rng.normal(0, 0.1, 300), length=2**doublings)
    results = api.analyze(table, judge="judge")
    assert results.figures.questions["q"].judges["judge"].corrected.bias.length.slope == pytest.approx(0.3, abs=0.02)
    assert "leans towards longer texts" in str(results)


def test_unequal_chances_are_weighed_and_a_sample_that_is_not_random_is_noticed():
    """People rate all 60 good items, and 60 of the 540 poor ones. The true mean is 2.3."""
    rng = np.random.default_rng(3)
    scores = np.where(np.arange(600) < 60, 5, 2) + rng.normal(0, 0.2, 600)
    table = table_of(scores[:120], scores + rng.normal(0, 2, 600), chance=np.where(np.arange(600) < 60, 1, 1 / 9))
    assert judge_of(table)["overall"]["mean"] == pytest.approx(2.3, abs=0.06)
    assert "sample_not_random" in warned(analyzed(table.drop(columns="chance")))
    with pytest.raises(api.BadInput, match="the item `0` has no `chance`"):
        analyzed(table.assign(chance=table["chance"].mask(table["item"] == 0)))


def test_pairs_in_both_orders_give_win_rates_and_the_bias_by_position():
    table = replace(CROSSED, pairs=True).table()
    found = judge_of(table, "pairwise")
    [duel], position = found["comparisons"], found["position"]
    assert duel["ci"][0] < 0.5 < duel["ci"][1] < duel["judge_only"]
    assert found["agents"]["b"]["win_rate"] == pytest.approx(1 - duel["win_rate"])
    assert position["both_orders"] == 500
    assert position["first_shown"]["ci"][0] > 0.55
    # The other order may also be a row with the sides exchanged.
    second = table["shown_first"] == "b"
    table.loc[second, ["agent_a", "agent_b"]] = ["b", "a"]
    table.loc[second, "choice"] = table["choice"].replace({"a": "b", "b": "a"})
    assert judge_of(table.drop(columns="shown_first"), "pairwise") == found


def test_options_have_corrected_shares():
    table = CROSSED.table()
    table = table.assign(text=np.where(table["score"] > 0, "Yes", "No"), score=None)
    results = api.analyze(table, judge="judge")
    row = results.comparisons().set_index("judge").loc["judge"]
    assert (row["option"], row["ci_low"] < 0 < row["ci_high"], row["judge_only"] < -0.1) == ("No", True, True)
    assert "Corrected shares" in results.to_html()


@pytest.mark.parametrize(("noise", "winning_rate", "advantage"), [(0, 1, 1), (3, 0, 0)])
def test_the_alternative_annotator_test_passes_a_judge_who_is_nearer_than_people(noise, winning_rate, advantage):
    """Two of three raters are one point off, one up and one down."""
    truth = np.arange(60) % 5
    scores = {f"r{n}": truth + (np.arange(60) + n) % 3 - 1 for n in range(3)} | {"judge": truth + noise}
    wide = pd.DataFrame({"item": range(60), "agent": "a", "question": "q", **scores})
    found = judge_of(wide, columns={"raters": "r0,r1,r2,judge"})["alt_test"]
    assert (found["raters"], found["winning_rate"], found["advantage_probability"]) == (3, winning_rate, advantage)


def test_a_judge_alone_gives_no_estimate():
    table = Judged().table()
    found = analyzed(table[table["rater"] == "judge"])
    agent = found["questions"]["q"]["judges"]["judge"]["agents"]["a"]
    assert (agent["mean"], agent["ci"], "judge_unchecked" in warned(found)) == (None, None, True)


def test_no_interval_leaves_the_scale_and_japanese_has_its_words():
    table = table_of([5] * 11 + [4], [5] * 11 + [4] + [5] * 40 + [1])
    assert judge_of(table)["agents"]["a"]["ci"][1] <= 5
    assert "補正した平均" in api.analyze(table, judge="judge", language="ja").to_html()


def test_the_command_takes_a_judge_and_names_a_misspelled_one(tmp_path):
    Judged(rated=20).table().to_csv(path := tmp_path / "table.csv", index=False)
    assert "Corrected differences" in run("analyze", path, "--judge", "judge")
    with pytest.raises(api.BadInput, match=r"unknown rater `jugde`\. Did you mean `judge`"):
        api.analyze(path, judge="jugde")
