"""Line-ups and pairs."""

import math

import pytest
from django.utils import translation
from scipy import stats

from annotations.files.tables import BadFile
from evalsite.results.report.methods.analysis import analysis_sentences
from tests.support.results import analyzed, source_of, warned

pytestmark = pytest.mark.standalone


def trial(person, agent, target, chosen, decoys="d"):
    return {
        "participant": person,
        "agent": agent,
        "decoys": decoys,
        "target_position": target,
        "chosen_position": chosen,
    }


def choices(*pairs):
    """Each is two agents and a string of choices, every one by a rater of its own about an item of its own."""
    made = [(a, b, {"t": "tie"}.get(each, each)) for a, b, letters in pairs for each in letters]
    return [
        {"rater": n, "item": n, "question": "q", "agent_a": a, "agent_b": b, "choice": choice, "shown_first": "a"}
        for n, (a, b, choice) in enumerate(made)
    ]


def test_one_trial_each_gives_the_exact_binomial_interval_and_test():
    found = analyzed([trial(n, "a", 1, 1 if n < 14 else 2, "d|e") for n in range(20)])["identification"]
    figures = found["identification"]["agents"]["a"]
    assert (figures["accuracy"], figures["chance"]) == pytest.approx((0.7, 1 / 3))
    assert figures["ci"] == pytest.approx(list(stats.binomtest(14, 20).proportion_ci()))
    assert figures["p"] == pytest.approx(2 * stats.binomtest(14, 20, 1 / 3, "greater").pvalue)


def test_repeated_trials_of_the_same_people_count_as_fewer():
    rows = [trial(person, "a", 1, 1 if person < 7 else 2) for person in range(10) for _ in range(10)]
    assert analyzed(rows)["identification"]["identification"]["p"] > 0.2 > 0.001 > stats.binomtest(70, 100).pvalue


def test_agents_are_compared_and_a_favourite_position_is_reported():
    rows = [trial(n, "known", 1 + n % 2, 1 + n % 2) for n in range(20)]
    found = analyzed(rows + [trial(n, "guessed", 1 + n % 2, 1) for n in range(20)])
    figures = found["identification"]["identification"]
    assert figures["comparisons"][0]["difference"] == pytest.approx(-0.5)
    assert figures["comparisons"][0]["p"] == pytest.approx(stats.ttest_1samp([0, 1] * 10, 0).pvalue)
    assert [(each["chosen"], each["target"]) for each in figures["positions"]] == [(30, 20)]
    assert "order_effect" in warned(found)


def test_two_agents_have_half_the_log_odds_whichever_side_they_are_on():
    figures = analyzed(choices(("x", "y", "a" * 20 + "b" * 5), ("y", "x", "b" * 9 + "a" * 4 + "tt")))["pairwise"]["q"]
    [test] = figures["comparisons"]
    assert (test["wins"], test["ties"], test["losses"], test["win_rate"]) == (29, 2, 9, 0.75)
    strength = figures["agents"]["x"]["bradley_terry"]
    assert strength["score"] == pytest.approx(math.log(3) / 2)
    half = 1.96 / 2 / math.sqrt(40 * 0.75 * 0.25)
    assert strength["ci"] == pytest.approx([strength["score"] - half, strength["score"] + half], abs=0.02)
    assert figures["first_shown"]["wins"] == 24


def test_bradley_terry_recovers_the_odds_of_three_agents():
    agents = analyzed(choices(("x", "y", "aab" * 5), ("y", "z", "aab" * 5), ("x", "z", "aaaab" * 3)))["pairwise"]["q"]
    scores = [agent["bradley_terry"]["score"] for agent in agents["agents"].values()]
    assert scores == pytest.approx([math.log(2), 0, -math.log(2)])


def test_an_unbeaten_agent_has_a_win_rate_and_no_score():
    figures = analyzed(choices(("x", "y", "a" * 10)))["pairwise"]["q"]
    assert figures["agents"]["x"]["bradley_terry"].items() >= {"score": None, "note": "not_connected"}.items()
    assert figures["comparisons"][0]["p"] == pytest.approx(stats.binomtest(10, 10).pvalue)


def test_ties_and_repeated_choices_get_the_t_test_of_the_arcsine_and_missing_ones_are_counted():
    rows = choices(("x", "y", "a" * 13 + "t" * 15 + "b" * 4))
    figures = analyzed([*rows, rows[0] | {"item": "more", "choice": "N/A"}])["pairwise"]["q"]
    lead, se = 9 / 32, stats.sem([1] * 13 + [0] * 15 + [-1] * 4)
    angle = stats.t(31, math.asin(lead), se / math.sqrt(1 - lead**2))
    assert figures["comparisons"][0]["p"] == pytest.approx(2 * angle.cdf(0))
    assert figures["comparisons"][0]["ci"] == pytest.approx([(1 + math.sin(end)) / 2 for end in angle.interval(0.95)])
    assert figures["missing"] == 1


@pytest.mark.parametrize(
    ("rows", "used"),
    [
        (choices(("x", "y", "aab" * 5)), {"binomial"}),
        (choices(("x", "y", "aatb" * 5)), {"t"}),
        (choices(("x", "y", "a" * 9 + "t")), {"binomial"}),  # the t interval would reach 1
        (choices(("x", "y", "aatb" * 5), ("x", "z", "aab" * 5)), {"t", "binomial"}),
        (choices(("x", "y", "at")), set()),
        ([trial(n // 2, "a", 1, 1 + (n % 3 == 0)) for n in range(40)], {"t"}),
        ([trial(n // 2, "a", 1, 1 + (n % 3 == 0), "d|e") for n in range(40)], {"binomial"}),
    ],
)
def test_the_methods_name_the_tests_that_the_rates_really_got(rows, used):
    report = source_of(rows).report()
    for language, t, binomial in (("en", "t intervals and t-tests", "binomial tests"), ("ja", "t 区間", "二項検定")):
        with translation.override(language):
            text = " ".join(analysis_sentences(None, report.found))
        assert {name for name, words in (("t", t), ("binomial", binomial)) if words in text} == used


def test_a_line_up_is_no_larger_than_its_decoys_and_rows_that_repeat_are_reported():
    with pytest.raises(BadFile, match="line 2: a position is beyond the line-up"):
        analyzed([trial(1, "a", 3, 1, "x, y")])
    found = analyzed([trial(1, "a", 1, 1), trial(1, "a", 1, 1), trial(2, "a", 1, "N/A")])
    assert (warned(found)["identical_rows"]["count"], warned(found)["missing_scores"]["count"]) == (1, 1)
