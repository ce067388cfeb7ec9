import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from agents.lib.refusals import Invalid
from tests.support.results import analyzed, chats, warned

pytestmark = pytest.mark.standalone


def only_test(rows):
    [test] = analyzed(rows)["questions"]["q"]["comparisons"]
    return test


def person_means(rows):
    return pd.DataFrame(rows).pivot_table("score", "rater", "agent")


@pytest.mark.parametrize("between", [False, True])
def test_with_raters_alone_it_is_the_t_test_on_their_means(between):
    rows = [row for row in chats(between=between, weeks=1, turns=6) if row["item"] % 7]
    means, test = person_means(rows), only_test(rows)
    known = (stats.ttest_ind if between else stats.ttest_rel)(means["a"].dropna(), means["b"].dropna())
    assert [test["p"], test["df"], *test["ci"]] == pytest.approx([known.pvalue, known.df, *known.confidence_interval()])
    assert test["difference"] == pytest.approx(means["a"].mean() - means["b"].mean())
    assert test["paired"] is not between


def test_crossed_raters_and_items_have_the_standard_error_of_the_analysis_of_variance():
    rng = np.random.default_rng(3)
    gaps = rng.normal(size=(12, 1)) + rng.normal(size=(1, 15)) + rng.normal(size=(12, 15))
    rows = [
        {"rater": rater, "item": item, "agent": agent, "question": "q", "score": gap * (agent == "a")}
        for (rater, item), gap in np.ndenumerate(gaps)
        for agent in "ab"
    ]
    variance = gaps.mean(0).var(ddof=1) / 15 + gaps.mean(1).var(ddof=1) / 12 - gaps.var(ddof=1) / gaps.size
    test = only_test(rows)
    assert test["se"] == pytest.approx(variance**0.5)
    assert test["units"] == {"raters": 12, "items": 15}


def test_holm_and_the_effect_size():
    noise = iter(np.random.default_rng(0).normal(size=999))
    rows = chats(agents="abc", score=lambda person, agent, week: "abc".index(agent) / 4 + next(noise))
    tests = sorted(analyzed(rows)["questions"]["q"]["comparisons"], key=lambda test: test["p"])
    steps = np.maximum.accumulate([min(1, test["p"] * times) for test, times in zip(tests, (3, 2, 1), strict=True)])
    assert [test["p_holm"] for test in tests] == pytest.approx(steps)
    a, b = ([row["score"] for row in rows if row["agent"] == tests[0][side]] for side in "ab")
    assert tests[0]["effect_size"] == pytest.approx((np.mean(a) - np.mean(b)) / np.var([a, b], 1, ddof=1).mean() ** 0.5)


@pytest.mark.parametrize(("people", "between"), [(1, False), (5, True)])
def test_many_ratings_from_few_people_are_too_little_data(people, between):
    test = only_test(chats(people, between=between, turns=40))
    assert (test["p"], test["p_holm"], test["ci"], test["note"]) == (None, None, None, "too_little_data")


def test_a_difference_that_everyone_shows_has_the_sign_tests_p_and_equal_scores_have_none():
    assert only_test(chats(8, score=lambda person, agent, week: 2 + (agent == "a")))["p"] == 2 / 2**8
    assert only_test(chats(8, score=lambda *place: 3))["p"] is None


def test_the_trend_is_the_t_test_on_each_persons_slope():
    noise = iter(np.random.default_rng(0).normal(size=999))
    rows = chats(weeks=3, score=lambda person, agent, week: week * (agent == "a") / 2 + next(noise))
    groups = pd.DataFrame(rows).groupby(["agent", "rater"])
    slopes = groups.apply(lambda own: np.polyfit(own["session"], own["score"], 1)[0])
    trend = analyzed(rows)["questions"]["q"]["trend"]
    assert trend["agents"]["a"]["slope"] == pytest.approx(slopes["a"].mean())
    assert trend["agents"]["b"]["p"] == pytest.approx(stats.ttest_1samp(slopes["b"], 0).pvalue)
    assert trend["comparisons"][0]["p"] == pytest.approx(stats.ttest_rel(slopes["a"], slopes["b"]).pvalue)


def test_unhappy_people_leaving_one_arm_make_a_warning_and_no_trend():
    rows = chats(24, between=True, score=lambda person, agent, week: 1 if person < 12 else 3)
    found = analyzed([row for row in rows if not (row["agent"] == "a" and row["score"] == 1 and row["session"] == 2)])
    figures = found["questions"]["q"]
    assert [each["agents"]["a"]["mean"] for each in figures["sessions"].values()] == pytest.approx([2, 3])
    assert figures["trend"]["slope"] == pytest.approx(0, abs=1e-5)
    assert warned(found)["unequal_attrition"]["arms"] == ["a: 6/12", "b: 0/12"]
    assert found["flow"]["attrition_p"] == pytest.approx(stats.fisher_exact([[6, 6], [0, 12]]).pvalue)
    assert figures["sensitivity"]["finishers_only"]["comparisons"][0]["difference"] == pytest.approx(1)
    assert "fragile" in warned(found)


def test_an_order_effect_is_found_apart_from_the_agents_difference():
    rows = [row | {"order": 1 + (row["rater"] + (row["agent"] == "a")) % 2} for row in chats()]
    found = analyzed([row | {"score": row["score"] / 10 + row["order"] + 3 * (row["agent"] == "a")} for row in rows])
    assert found["questions"]["q"]["order_effect"]["slope"] == pytest.approx(1, abs=0.05)
    assert "order_effect" in warned(found)


def crossover(gains, question="q"):
    """Even people meet `a` first. Each one's second score is higher by their gain."""
    return [
        row | {"question": question, "order": 1 + second, "score": 10 + second * gains[row["rater"]]}
        for row in chats(len(gains), weeks=1, turns=1)
        for second in [(row["rater"] + (row["agent"] == "b")) % 2]
    ]


def test_the_order_effect_of_six_people_is_the_crossover_trials_test_of_periods():
    gains = np.array([1, 3, 0, 0, 2, 2])
    found, known = analyzed(crossover(gains.tolist())), stats.ttest_ind(gains[::2], -gains[1::2])
    effect = found["questions"]["q"]["order_effect"]
    assert (effect["slope"], effect["p"]) == pytest.approx((gains.mean(), known.pvalue))
    assert "order_effect" not in warned(found)


@pytest.mark.parametrize("place", [lambda row: 1 + (row["agent"] == "b"), lambda row: 1 + row["rater"] % 2])
def test_an_order_that_goes_with_the_agent_or_the_person_has_no_effect_of_its_own(place):
    found = analyzed([row | {"order": place(row)} for row in chats()])
    assert found["questions"]["q"]["order_effect"]["slope"] is None


def test_chats_with_one_agent_have_an_order_effect_too():
    gains = [1, 3, 0, 0, 2, 2]
    found = analyzed([row | {"agent": "a"} for row in crossover(gains)])
    assert found["questions"]["q"]["order_effect"]["p"] == pytest.approx(stats.ttest_1samp(gains, 0).pvalue)


def test_the_warning_of_an_order_effect_allows_for_the_number_of_questions():
    slight = crossover([1, 3, 0, 1, 2, 2])
    assert "order_effect" in warned(analyzed(slight))
    others = [row for name in "rst" for row in crossover([1, -1, 0, 2, -2, 0], name)]
    assert "order_effect" not in warned(analyzed(slight + others))


def test_own_ratings_third_parties_pilots_and_the_excluded_are_kept_apart():
    own = [row | {"pilot": 0, "excluded": 0} for row in chats(score=lambda *place: 3)]
    others = [{"rater": "third", "score": 1}, {"rater": "x", "participant": "x", "score": 2, "pilot": 1}]
    others.append({"rater": "y", "participant": "y", "score": 2, "excluded": 1})
    rows = own + [row | change for change in others for row in own[:12]]
    found = analyzed(rows)
    assert {key: each["distribution"] for key, each in found["questions"].items()} == {
        "q": {"3": 144},
        "q (third parties)": {"1": 12},
    }
    assert found["left_out"] == {"pilot": 12, "excluded": 12}
    assert found["questions"]["q"]["sensitivity"]["with_excluded"]["n"] == 156
    assert analyzed(rows, include_pilot=True)["questions"]["q"]["n"] == 156


def test_shared_scenarios_widen_the_interval_and_the_narrower_claim_is_given_too():
    rows = [row | {"scenario": f"s{row['session']}"} for row in chats(30, weeks=4)]
    rows = [row | {"score": row["score"] + 3 * (row["agent"] == "a" and row["scenario"] == "s1")} for row in rows]
    found = analyzed(rows)
    figures = found["questions"]["q"]
    assert figures["comparisons"][0]["p"] > 0.2
    assert figures["sensitivity"]["these_scenarios"]["comparisons"][0]["p"] < 0.001
    assert "fragile" not in warned(found)


def test_crossed_sources_have_the_mean_of_their_critical_values_weighted_by_variance():
    rows = [row | {"scenario": f"s{row['session']}", "session": 1} for row in chats(30, weeks=3)]
    rows = [row | {"score": row["score"] + (row["agent"] == "a" and row["scenario"] == "s1") / 2} for row in rows]
    means, test = pd.DataFrame(rows).pivot_table("score", ["rater", "scenario"], "agent"), only_test(rows)
    variances = [(means["a"] - means["b"]).groupby(source).mean().sem() ** 2 for source in ("rater", "scenario")]
    critical = np.average(stats.t.ppf(0.975, [29, 2]), weights=variances)
    assert (test["ci"][1] - test["difference"]) / test["se"] == pytest.approx(critical)


def test_pooled_versions_are_reported():
    rows = [row | {"agent_version": 1 + (row["agent"] == "a" and row["rater"] > 5)} for row in chats()]
    assert warned(analyzed(rows))["pooled_versions"]["text"] == "Several versions of a are pooled: 1, 2."


def test_z_scores_are_refused_where_they_would_erase_the_difference():
    with pytest.raises(Invalid, match="Most raters met one agent"):
        analyzed(chats(between=True), z_scores="rater")


def test_cohens_kappas_are_scikit_learns_and_alphas_interval_holds_its_value():
    rng = np.random.default_rng(2)
    scores = np.clip(rng.integers(1, 6, 80) + rng.integers(-1, 2, (2, 80)), 1, 5)
    rows = [{"rater": r, "item": i, "agent": "a", "question": "q", "score": s} for (r, i), s in np.ndenumerate(scores)]
    found = analyzed(rows)["questions"]["q"]
    for name, weights in (("unweighted", None), ("linear", "linear"), ("quadratic", "quadratic")):
        assert found["cohen_kappa"][name] == pytest.approx(cohen_kappa_score(*scores, weights=weights))
    low, high = found["alpha_ci"]["interval"]
    assert 0.6 < low < found["alpha"]["interval"] < high < 0.9


def test_two_raters_are_taken_as_given_only_if_they_rated_both_agents():
    def table(raters):
        return [row | {"participant": "", "rater": rater} for row in chats() for rater in raters[row["agent"]]]

    assert only_test(table({"a": "xy", "b": "xy"}))["units"] == {"conversations": 48}
    assert only_test(table({"a": "xy", "b": "uv"}))["note"] == "too_little_data"


@pytest.mark.parametrize("place", ["turn", "scenario"])
def test_items_that_share_an_id_are_told_apart_for_agreement(place):
    cells = [(item, part, rater) for item in range(6) for part in range(3) for rater in "xy"]
    rows = [{"item": i, place: p, "rater": r, "agent": "a", "question": "q", "score": (i + p) % 3} for i, p, r in cells]
    found = analyzed(rows)["questions"]["q"]
    assert (found["shared_items"], found["alpha"]["interval"]) == (18, 1)


def test_own_ratings_with_a_label_for_an_id_are_each_persons_and_doubtful_ids_are_reported():
    rows = chats(weeks=1, turns=1)
    labelled = analyzed([row | {"item": "overall", "conversation": ""} for row in rows])
    assert labelled["questions"]["q"] == analyzed(rows)["questions"]["q"]
    numbered = [row | {"item": row["item"] % 6, "conversation": row["agent"]} for row in chats(weeks=1, turns=6)]
    assert "doubtful_ids" in warned(analyzed(numbered))
