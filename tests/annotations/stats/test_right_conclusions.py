"""Designs in which plain means mislead, through the whole analysis and its report."""

import json
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest
from django.utils import translation
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.weightstats import ttost_paired

from annotations.stats.plan import Asked, Plan, Primary
from tests.support.results import analyzed, chats, source_of, warned
from tests.support.validity.designs import DESIGNS
from tests.support.validity.rates import rates

pytestmark = pytest.mark.standalone


def normal(seed=0):
    return np.random.default_rng(seed).normal


def summary(report):
    return report.for_terminal().split("## Summary")[1]


def planned(rows, primary=None, **plan):
    report = source_of(rows).report(stated=Plan(primary or Primary("q", "a", "b"), **plan))
    return json.loads(report.json()), summary(report)


def by_week(rows, week):
    return pd.DataFrame(rows).query(f"session == {week}").pivot_table("score", "rater", "agent")


def memory_study(people=20, lead=1.0):
    draw = normal()
    return chats(people, turns=1, score=lambda person, agent, week: draw() + lead * (agent == "a" and week == 2))


def test_an_answer_from_before_the_chat_is_a_covariate_and_no_outcome():
    before, rows = normal()(50, 15, 40).round(), []
    for person, first in enumerate(before):
        place = {"rater": person, "participant": person, "agent": "ab"[person % 2], "item": "self", "text": ""}
        rows.append(place | {"question": "q", "score": first, "baseline": 1})
        rows.append(place | {"question": "q", "score": first + 20 * (person % 2 == 0) + person % 3, "baseline": 0})
        rows.append(place | {"question": "alone", "score": "", "text": "No" if person % 4 else "Yes", "baseline": 1})
    found = analyzed(rows)
    assert (list(found["questions"]), found["choices"], found["questions"]["q"]["n"]) == (["q"], {}, 40)
    [test], agents = found["questions"]["q"]["comparisons"], found["questions"]["q"]["agents"]
    assert test["difference"] == pytest.approx(20, abs=0.3)
    assert test["difference"] == pytest.approx(agents["a"]["adjusted_mean"] - agents["b"]["adjusted_mean"])
    assert found["baselines"]["q"]["arms"]["a"]["mean"] == pytest.approx(before[::2].mean())
    assert found["baselines"]["alone"]["arms"]["a"]["distribution"] == {"No": 10, "Yes": 10}
    assert "Who took part" in source_of(rows).report().for_terminal()


def test_someone_without_a_baseline_stays_in_the_test():
    after = [row | {"baseline": 0} for row in chats(20, between=True, weeks=1, turns=1)]
    figures = analyzed(after + [row | {"baseline": 1, "score": row["rater"] % 3} for row in after[4:]])["questions"][
        "q"
    ]
    assert (figures["adjusted_for"], figures["comparisons"][0]["units"]) == (["baseline"], {"raters": 20})


def test_each_session_has_its_own_test_and_the_primary_one_can_name_it():
    rows = memory_study()
    found, text = planned(rows, Primary("q", "a", "b", sessions=[2]))
    figures = found["questions"]["q"]
    for week in (1, 2):
        [test], means = figures["sessions"][str(week)]["comparisons"], by_week(rows, week)
        assert test["p"] == pytest.approx(stats.ttest_rel(means["a"], means["b"]).pvalue)
    assert found["primary"]["test"] == test
    assert (test["exploratory"], figures["comparisons"][0]["exploratory"]) == (False, True)
    assert "Primary test, on q in session 2" in text


def test_a_primary_test_of_several_sessions_is_that_of_their_means():
    rows = chats(12, weeks=3)
    means = pd.DataFrame(rows).query("session > 1").pivot_table("score", "rater", "agent")
    test = planned(rows, Primary("q", "a", "b", sessions=[2, 3]))[0]["primary"]["test"]
    assert test["p"] == pytest.approx(stats.ttest_rel(means["a"], means["b"]).pvalue)
    assert test["adjusted_means"] == pytest.approx(means.mean().to_dict())
    assert "too little data for the primary test" in planned(rows, Primary("q", "a", "b", sessions=[4]))[1]


def test_people_who_leave_after_a_low_score_make_neither_a_trend_nor_a_difference():
    draw, rows = normal(), []
    for person in range(1000):
        level, agent = draw(), "ab"[person % 2]
        for week in (1, 2, 3):
            place = {"rater": person, "participant": person, "session": week, "item": len(rows)}
            rows.append(place | {"agent": agent, "question": "q", "score": level + draw()})
            if agent == "a" and rows[-1]["score"] < 0:
                break
    figures = analyzed(rows)["questions"]["q"]
    assert figures["agents"]["a"]["mean"] - figures["agents"]["b"]["mean"] > 0.2
    assert abs(figures["comparisons"][0]["difference"]) < 0.15
    assert abs(figures["trend"]["agents"]["a"]["slope"]) < 0.08


def test_shared_personas_count_like_scenarios():
    rows = [row | {"persona_id": row["rater"] % 4} for row in chats(40)]
    rows = [row | {"score": row["score"] + 3 * (row["agent"] == "a" and row["persona_id"] == 0)} for row in rows]
    found, text = planned(rows)
    assert found["primary"]["test"]["p"] > 0.2 > 0.01 > found["primary"]["sensitivity"]["these_personas"]["p"]
    assert "personas (4)" in text
    assert "For these personas only" in text


@pytest.mark.parametrize(("shift", "units"), [(0, {"matched_chats": 10}), (1, {"first_sides": 10, "second_sides": 10})])
def test_pairs_that_share_their_sides_count_as_the_people_who_chatted(shift, units):
    rows = [
        {"rater": f"{one}.{week}.{turn}", "item": f"{one}.{week}.{turn}", "question": "q", "choice": "ab"[one >= 7]}
        | {"agent_a": "a", "agent_b": "b", "participant_a": one, "participant_b": 10 + (one + shift * week) % 10}
        for one, week, turn in product(range(10), range(3), range(4))
    ]
    [test] = analyzed(rows)["pairwise"]["q"]["comparisons"]
    assert test["units"] == {"raters": 120} | units
    assert test["p"] > 0.2 > 0.001 > stats.binomtest(84, 120).pvalue


@pytest.mark.parametrize("raters_per_item", [1, 3])
def test_lenient_raters_who_mostly_meet_one_agent_do_not_put_it_ahead(raters_per_item):
    rng, rows = np.random.default_rng(0), []
    for item, agent in product(range(300), "ab"):
        is_lenient = (agent == "a") == (item % 5 > 0)
        for rater in rng.permutation(10)[:raters_per_item] + 10 * is_lenient:
            place = {"rater": int(rater), "item": f"{agent}{item}", "agent": agent}
            rows.append(place | {"question": "q", "score": is_lenient + rng.normal(0, 0.5)})
    figures = analyzed(rows)["questions"]["q"]
    assert figures["agents"]["a"]["mean"] - figures["agents"]["b"]["mean"] > 0.5
    assert figures["comparisons"][0]["difference"] == pytest.approx(0, abs=0.1)


def test_the_table_beside_a_test_shows_the_means_that_it_compared():
    rows = chats(
        12, between=True, weeks=1, turns=1, score=lambda person, agent, week: 2 + (agent == "b") + person % 3 / 9
    )
    rows += [rows[0] | {"item": f"more{turn}", "score": 5} for turn in range(100)]
    report = source_of(rows).report()
    grid = next(block for block in report.sections()[1].blocks if block.kind == "grid")
    shown = {name: [float(row[grid.header.index(name)]) for row in grid.rows] for name in ("Adjusted mean", "As given")}
    assert shown["As given"][0] > shown["As given"][1]
    difference = report.found.questions["q"].comparisons[0].difference
    assert np.subtract(*shown["Adjusted mean"]) == pytest.approx(difference, abs=0.01)
    assert difference < 0


def test_intervals_stay_on_the_scale():
    rows = chats(6, between=True, weeks=1, turns=1, score=lambda person, agent, week: (1, 5, 5)[person % 3])
    figures = planned(rows, questions={"q": Asked("scale", (0, 5))})[0]["questions"]["q"]
    assert figures["agents"]["a"]["ci"] == figures["agents"]["a"]["adjusted_ci"] == [0, 5]
    assert figures["comparisons"][0]["ci"] == [-5, 5]
    assert analyzed(rows)["questions"]["q"]["agents"]["a"]["ci"] == [1, 5]


@pytest.mark.parametrize(("raters", "words"), [(1, "this one rater"), (2, "these two raters"), (4, "these 4 raters")])
def test_few_raters_get_a_result_that_is_called_theirs(raters, words):
    draw = normal()
    rows = [
        {"rater": (rater := item // 2 % raters), "item": item, "agent": "ab"[item % 2], "question": "q"}
        | {"score": draw() + 0.7 * (item % 2 == 0) + 5 * rater}
        for item in range(200)
    ]
    text = summary(source_of(rows).report())
    assert "a > b" in text
    assert f"It holds for {words} only. It holds with items taken as independent." in text


def test_a_verdict_does_not_take_items_as_independent_once_their_chats_are_named():
    rows = [row | {"participant": "", "rater": rater} for row in chats() for rater in "uvwxy"]
    assert "taken as independent" not in summary(source_of(rows).report())
    assert "taken as independent" in summary(source_of([row | {"conversation": ""} for row in rows]).report())


@pytest.mark.parametrize("column", ["order", "session"])
def test_a_verdict_says_when_everyone_met_the_agents_in_the_same_order(column):
    rows = chats(weeks=1)
    fixed = source_of([row | {column: 1 + (row["agent"] == "b")} for row in rows]).report()
    assert "It holds for this order of the agents only" in summary(fixed)
    assert "fixed_order" not in warned(
        analyzed([row | {column: 1 + ((row["agent"] == "b") + row["rater"]) % 2} for row in rows])
    )


def test_verdicts_are_corrected_over_all_questions():
    draw = normal(5)
    rows = [row | {"question": name, "score": draw()} for name in "uvwxyz" for row in chats(turns=1, weeks=1)]
    rows = [row | {"score": row["score"] + 1.0 * (row["question"] == "u" and row["agent"] == "a")} for row in rows]
    report = source_of(rows).report()
    tests = [each.comparisons[0] for each in report.found.questions.values()]
    assert [test.p_holm_all for test in tests] == pytest.approx(
        multipletests([test.p for test in tests], method="holm")[1]
    )
    assert tests[0].p_holm < 0.05 < tests[0].p_holm_all
    assert "These differ" not in summary(report)


def test_before_the_planned_size_the_primary_test_is_sequential():
    rows = memory_study(lead=1.8)
    (early, text), final = planned(rows, planned=40), planned(rows, planned=20)[0]
    look, fixed = early["primary"]["test"], final["primary"]["test"]
    assert fixed["p"] == analyzed(rows)["questions"]["q"]["comparisons"][0]["p"] < 0.05 < look["p"]
    assert look["ci"][0] < 0 < fixed["ci"][0]
    assert early["questions"]["q"]["comparisons"] == [look]
    assert "The planned size is 40 participants, and 20 count towards it so far. This is an interim look." in text
    assert planned(memory_study(lead=5), planned=40)[0]["primary"]["test"]["p"] < 0.001
    assert planned(rows, planned=40, is_closed=True)[0]["primary"]["fixed_size"]["p"] == fixed["p"]
    assert planned(chats(4, turns=9), planned=40)[0]["primary"]["test"]["p"] is None


def test_a_sequential_interval_ends_just_where_its_p_is_the_level():
    rows = memory_study(lead=3)
    low = planned(rows, planned=40)[0]["primary"]["test"]["ci"][0]
    moved = [row | {"score": row["score"] - low * (row["agent"] == "a")} for row in rows]
    assert planned(moved, planned=40)[0]["primary"]["test"]["p"] == pytest.approx(0.05)


@pytest.mark.parametrize(("margin", "words"), [(1, "are equivalent within ±1.00"), (0.1, "is not shown")])
def test_a_margin_gives_two_one_sided_tests(margin, words):
    rows = memory_study(lead=0)
    found, text = planned(rows, Primary("q", "a", "b", margin=margin))
    means = pd.DataFrame(rows).pivot_table("score", "rater", "agent")
    assert found["primary"]["equivalence"]["p"] == pytest.approx(
        ttost_paired(means["a"], means["b"], -margin, margin)[0]
    )
    assert words in text


def test_an_effect_sizes_interval_is_the_noncentral_ts():
    [test] = analyzed(chats(30, between=True, weeks=1, turns=1))["questions"]["q"]["comparisons"]
    ends = np.array(test["effect_size_ci"]) * (15 / 2) ** 0.5
    assert stats.nct.cdf(test["difference"] / test["se"], 28, ends) == pytest.approx([0.975, 0.025])


def test_yes_or_no_has_one_test_and_more_options_one_each_in_their_own_order():
    people = chats(40, between=True, weeks=1, turns=1)
    rows = [row | {"score": "", "text": "Yes" if row["rater"] % 10 in (0, 1, 2, 4, 6) else "No"} for row in people]
    found, text = planned(rows, Primary("other", "a", "b"), questions={"q": Asked("choice", options=["Yes", "No"])})
    [test] = found["choices"]["q"]["comparisons"]
    assert (test["option"], test["adjusted_means"]) == ("Yes", {"a": 0.8, "b": 0.2})
    assert test["p"] == pytest.approx(stats.ttest_ind([1] * 16 + [0] * 4, [1] * 4 + [0] * 16).pvalue)
    assert "a > b (Yes)" in text
    figures = planned(rows, questions={"q": Asked("choice", options=["Yes", "Maybe", "No"])})[0]["choices"]["q"]
    assert [test["option"] for test in figures["comparisons"]] == figures["options"] == ["Yes", "Maybe", "No"]


@pytest.mark.parametrize("people", ["one throughout", "new ones each week"])
def test_with_one_chat_for_each_agent_in_a_session_the_sessions_are_the_pairs(people):
    rows = chats(1, weeks=8)
    if people == "new ones each week":
        rows = [row | dict.fromkeys(("rater", "participant"), row["conversation"]) for row in rows]
    means = pd.DataFrame(rows).pivot_table("score", "session", "agent")
    [test] = analyzed(rows)["questions"]["q"]["comparisons"]
    assert test["p"] == pytest.approx(stats.ttest_rel(means["a"], means["b"]).pvalue)


def test_sessions_that_are_ids_or_very_many_still_get_a_test():
    for rows in ([row | {"session": row["conversation"]} for row in chats()], chats(6, weeks=45, turns=1)):
        means = pd.DataFrame(rows).pivot_table("score", "rater", "agent")
        [test] = analyzed(rows)["questions"]["q"]["comparisons"]
        assert test["difference"] == pytest.approx((means["a"] - means["b"]).mean(), abs=0.02)


@pytest.mark.parametrize(
    "words",
    [
        *("Between, with unequal", "SDs of 2 to 1", "from 10 people's chats", "4 personas, within", "Any look"),
        *("Trial: a main effect", "with four sides", "3 items near a ceiling"),
    ],
)
def test_equal_agents_seldom_differ(words):
    [design] = [each for each in DESIGNS if words in each.name]
    assert 0.005 < rates(design, 20, 200).found < 0.09


def test_the_benchmark_sees_a_wrong_analysis():
    [design] = [each for each in DESIGNS if "Tiring people who all" in each.name]
    assert rates(replace(design, analysis=DESIGNS[0].analysis), 20, 40).found > 0.3


def untidy(rng):
    """A small table in which anything may be missing, shared, constant or confounded."""
    count = int(rng.choice([1, 3, 8, 30, 90]))

    def column(*most):
        kinds = int(rng.choice(most))
        return rng.integers(1, kinds + 1, count).astype(str) if kinds else np.full(count, "")

    columns = {"rater": column(1, 2, 4, 7, 30), "item": column(3, 10, 999), "agent": column(0, 1, 2, 2, 3)}
    columns |= {name: column(0, 0, 1, 2, 4) for name in ("session", "scenario", "persona_id", "order", "conversation")}
    columns["participant"] = columns["rater"] if rng.random() < 0.5 else column(0, 2, 9)
    columns |= {"score": column(1, 2, 3, 100), "baseline": (rng.random(count) < rng.choice([0, 0.3])).astype(int)}
    return pd.DataFrame(columns).assign(question="q")


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(12))
def test_any_table_gets_a_report_whose_differences_are_those_of_its_means(seed):
    rng = np.random.default_rng(seed)
    plan = Plan(Primary("q", "1", "2", [None, [2], [1, 2]][seed % 3], 0.5), planned=[None, 50][seed % 2])
    report = source_of(untidy(rng).to_csv(index=False)).report(stated=plan)
    with translation.override("ja"):
        assert report.sections()
    for figures in json.loads(report.json())["questions"].values():
        for test in figures["comparisons"]:
            a, b = (figures["agents"][test[side]]["adjusted_mean"] for side in "ab")
            assert test["difference"] == pytest.approx(a - b, abs=1e-9)
            assert test["p"] is None or 0 <= test["p"] <= 1
