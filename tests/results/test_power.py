import json

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError
from scipy.stats import binom
from statsmodels.stats.power import TTestIndPower, TTestPower

from annotations.stats import analysis
from annotations.stats.design import codes
from annotations.stats.plan import Plan, Primary
from annotations.stats.planning import variances
from annotations.stats.planning.populations import Population, Scale
from evalsite.results.planning import layouts
from evalsite.studies import studyfile
from tests.support.person import Person
from tests.support.rating import as_csv, rate, replies
from tests.support.results import chats, run, source_of
from tests.support.studies import agent, ask, chat, load, rated, simulate_here, source, tables
from tests.support.validity import promises

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
AGENTS = {"a": agent(), "b": agent()}
PRIMARY = {"question": "relevance"}
MOOD = {"mood": {"text": "How do you feel?", "scale": [1, 9]}}
VARIANCES = "participant=0.3, participant_agent=0.1, residual=0.4"


@pytest.fixture
def power(tmp_path):
    def ask_it(*arguments, step=None, **keys):
        (tmp_path / "study.yaml").write_text(
            source(step or {"for_each_agent": [rated(4)]}, **{"agents": AGENTS, "primary": PRIMARY} | keys)
        )
        return json.loads(run("power", tmp_path / "study.yaml", "--json", "--studies", 500, *arguments))

    return ask_it


def test_within_subjects_it_needs_what_the_paired_t_test_does(power):
    found = power("--variances", VARIANCES, "--difference", 0.4)
    needed = TTestPower().solve_power(0.4 / (2 * (0.1 + 0.4 / 4)) ** 0.5, alpha=0.05, power=0.8)
    assert found["participants"] == pytest.approx(needed, abs=3)
    assert found["enough"]


def test_between_subjects_it_detects_what_the_two_sample_t_test_does(power):
    found = power("--variances", VARIANCES, design="between", participants=40)
    smallest = TTestIndPower().solve_power(nobs1=20, alpha=0.05, power=0.8) * (0.3 + 0.1 + 0.4 / 4) ** 0.5
    assert found["difference"] == pytest.approx(smallest, rel=0.06)


def test_only_the_primary_test_is_spared_the_correction(power):
    keys = {"agents": AGENTS | {"c": agent()}, "primary": {"question": "consistency", "contrast": ["c", "a"]}}
    primary = power("--variances", VARIANCES, "--participants", 3, **keys)
    assert [primary[key] for key in ("question", "contrast", "level")] == ["consistency", ["c", "a"], 0.05]
    assert (primary["difference"], primary["enough"]) == (None, False)
    other = power("--variances", VARIANCES, "--participants", 3, "--question", "relevance", **keys)
    assert other["level"] == 0.05 / 5  # three pairs on two questions, less the primary test


def test_more_raters_cannot_make_up_for_too_few_items(power, tmp_path):
    (tmp_path / "items.csv").write_text(as_csv(replies(20)))
    found = power(
        "--variances", "item=0.3,residual=0.3", "--difference", 0.2, step=rate(items_per_rater=10), agents=None
    )
    assert (found["participants"], found["enough"]) == (6, False)


def test_the_planned_rows_are_those_that_the_study_then_gives():
    scenarios = [{"id": name, "dialogue": [{"participant": "Hi"}, {"agent": "Hello"}]} for name in "xyz"]
    steps = [{"for_each_agent": [rated(2, scenarios=scenarios), ask("relevance")]}]
    steps = [ask("relevance"), *steps]
    keys = {"agents": AGENTS, "personas": {"p": ["I sail."], "q": ["I bake."]}}
    keys["sessions"] = [{"repeat": 2, "steps": steps}]
    study = load(**keys)
    for person in (Person(), Person()):
        person.finish_session()
        person.finish_session()
    real = pd.DataFrame(tables(study)["ratings"]).query("question == 'relevance'")
    outline = layouts.of_chats(studyfile.parse(source(**keys), "study.yaml"), "relevance", 0)
    planned = outline.layout(2, np.random.default_rng(0))
    for column in ("rater", "item"):
        assert codes(planned[column]).tolist() == codes(real[column]).tolist()
    chatted = real["conversation"].notna().to_numpy()
    assert codes(planned["conversation"][chatted]).tolist() == codes(real["conversation"][chatted]).tolist()
    for column in ("agent", "scenario", "persona_id"):
        assert planned[column].tolist() == real[column].fillna("").tolist()
    for column in ("session", "order", "baseline"):
        np.testing.assert_array_equal(planned[column].astype(float), real[column].astype(float))


def test_a_pilots_variances_are_recovered(power, tmp_path):
    frame = source_of(chats(300)).tables["ratings"]
    true = {"participant": 0.3, "participant_agent": 0.1, "conversation": 0.2, "residual": 0.4}
    scores = variances.draw(variances.groupings(frame), true, np.random.default_rng(0)) + (frame["agent"] == "a")
    pd.DataFrame(chats(300)).assign(score=scores.to_numpy(), question="relevance").to_csv(
        tmp_path / "pilot.csv", index=False
    )
    assert power("--pilot", tmp_path / "pilot.csv", "--participants", 4)["variances"] == pytest.approx(true, abs=0.06)


def test_mistakes_and_simulated_pilots_are_refused(power):
    simulate_here(load(), 5)
    cases = {
        "Simulated participants do not count": ["--pilot", "study", "--participants", 10],
        "participant_agent": ["--variances", "participant_agnt=1"],
        "give `residual`": ["--variances", "participant=1", "--participants", 10],
        "from 0 to": ["--variances", "residual=-1"],
        "Give --participants or --difference": ["--variances", VARIANCES],
        "are rated: a, b": ["--variances", VARIANCES, "--contrast", "a", "z"],
        "no outcome in session 2": ["--variances", VARIANCES, "--sessions", 2],
        "one share for each point from 1 to 3": ["--variances", VARIANCES, "--shares", "1,1", "--difference", 0.2],
        "cannot have a variance of 0.8": ["--variances", VARIANCES, "--mean", 2.9, "--difference", 0.2],
        "can be over 2": ["--variances", VARIANCES, "--difference", 20],
        "other than 0": ["--variances", VARIANCES, "--difference", 0],
        "not equivalent": ["--variances", VARIANCES, "--difference", 0.3, "--margin", 0.2],
        "Leave out --repeats": ["--variances", VARIANCES, "--repeats", 3],
        "At most": ["--variances", VARIANCES, "--participants", 10**9],
    }
    for message, arguments in cases.items():
        with pytest.raises(CommandError, match=message):
            power(*arguments)


def test_a_pilot_of_one_session_errs_on_the_safe_side():
    frame = source_of(chats(weeks=1)).tables["ratings"]
    assert set(variances.estimate(frame, frame["score"].to_numpy(float))) == {
        "participant",
        "participant_agent",
        "residual",
    }


def test_a_variance_that_the_test_does_not_face_is_named(power):
    found = power("--variances", "scenario_agent=9,residual=1", "--participants", 10, "--difference", 0.001)
    assert (found["unused"], found["power"]) == (["scenario_agent"], pytest.approx(0.05, abs=0.03))


def test_a_week_in_which_agents_cannot_differ_dilutes_the_difference_unless_it_is_left_out(power):
    keys = {"agents": {"a": agent(), "b": agent(memory="history")}, "participants": 46}
    keys["sessions"] = [{"repeat": 2, "steps": [{"for_each_agent": [rated(4)]}]}]
    arguments = "--variances", "participant=0.1,residual=0.4", "--difference", 0.2, "--participants", 46
    for sessions, difference, ratings in ((None, 0.1, 8), ([2], 0.2, 4)):
        found = power(*arguments, **keys, primary=PRIMARY | {"sessions": sessions} if sessions else PRIMARY)
        expected = TTestPower().power(difference / (2 * 0.4 / ratings) ** 0.5, 46, 0.05)
        assert found["power"] == pytest.approx(expected, abs=0.05)


def test_a_baseline_saves_what_a_covariate_does(power):
    keys = {"sessions": [{"steps": [ask("mood"), chat(), ask("mood")]}], "questions": MOOD, "design": "between"}
    arguments = "--variances", "participant=1.4,residual=0.6", "--difference", 0.7, "--participants", 60
    found = power(*arguments, **keys, primary={"question": "mood"})
    expected = TTestIndPower().power(0.7 / (2 * (1 - 0.7**2)) ** 0.5, 29, 0.05)
    assert found["power"] == pytest.approx(expected, abs=0.05)


def test_with_a_margin_it_plans_two_one_sided_tests(power):
    found = power("--variances", VARIANCES, primary=PRIMARY | {"margin": 0.3})
    needed = TTestPower().solve_power(0.3 / 0.4**0.5, alpha=0.05, power=0.9, alternative="larger")
    assert (found["participants"], found["difference"]) == (pytest.approx(needed, abs=4), 0)


def test_near_a_ceiling_it_has_the_power_that_the_points_give(power):
    """Normal scores with the variance of 3/12/85% would promise 80% here."""
    keys = {"step": rated(1), "design": "between"}
    arguments = "--variances", "residual=1", "--shares", "3/12/85%", "--difference", -0.2, "--participants", 166
    found = power(*arguments, **keys)
    assert (found["power"], found["means"]) == (pytest.approx(0.62, abs=0.06), pytest.approx([2.62, 2.82]))


def test_simulated_scores_have_the_stated_points_mean_and_variances():
    frame = source_of(chats(1500, weeks=1)).tables["ratings"]
    stated = {"participant": 0.08, "participant_agent": 0.04, "residual": 0.13}
    population = Population(stated, Scale.with_moments(np.array([1.0, 2, 3]), 2.75, 0.25))
    scores = population.scorer(variances.groupings(frame), np.full(len(frame), 2.75))(np.random.default_rng(0))
    assert (set(scores), scores.mean()) == ({1, 2, 3}, pytest.approx(2.75, abs=0.025))
    assert variances.estimate(frame, scores) == pytest.approx(stated, abs=0.02)


def test_a_small_pilot_asks_for_more_people_than_its_variances_would(power, tmp_path):
    (tmp_path / "pilot.csv").write_text(as_csv([row | {"question": "relevance"} for row in chats(6)]))
    piloted = power("--pilot", tmp_path / "pilot.csv", "--difference", 0.4, "--participants", 24)
    parts = ",".join(f"{name}={size}" for name, size in piloted["variances"].items())
    stated = power("--variances", parts, "--difference", 0.4, "--participants", 24)
    assert piloted["power_range"][0] < piloted["power"] < stated["power"] - 0.05 < piloted["power_range"][1]


def test_line_ups_and_pairs_are_planned_on_their_own_points(power, tmp_path):
    lineups = {"step": {"for_each_agent": [chat(), {"identify": {"turns": 1}}]}, "decoys": {"d": {"persona": ["I."]}}}
    arguments = "--variances", "residual=0.16", "--participants", 40, "--difference", 0.3
    found = power(*arguments, **lineups, primary={"question": "identification"})
    assert found["means"] == pytest.approx([0.5, 0.8])
    assert found["power"] == pytest.approx(TTestPower().power(0.3 / (0.25 + 0.16) ** 0.5, 40, 0.05), abs=0.05)
    pairs = [{"agent_a": "a", "agent_b": "b", "response_a": f"x{n}", "response_b": "y"} for n in range(100)]
    (tmp_path / "pairs.csv").write_text(as_csv(pairs))
    step = {"items": {"file": "pairs.csv", "kind": "reply_pair"}, "questions": ["better"], "raters_per_item": 1}
    keys = {"questions": {"better": {"type": "side", "text": "Which?"}}, "primary": {"question": "better"}}
    arguments = "--variances", "residual=0.25", "--difference", 0.15, "--participants", 100
    found = power(*arguments, step={"rate": step | {"items_per_rater": 1}}, agents=None, **keys)
    assert found["power"] == pytest.approx(binom.sf(60, 100, 0.65), abs=0.05)


@pytest.mark.parametrize("case", [promises.CASES[index] for index in (0, 4, 6, 8, 9)], ids=lambda case: case.name)
def test_it_runs_the_very_test_that_the_analysis_does(case):
    world = promises.World(case, seed=0)
    ratings = next(world.studies(42, 1))
    planned = world.test.comparison.estimator(ratings)(ratings["score"].to_numpy())
    tables = source_of(ratings.assign(baseline=ratings["baseline"].astype(int)).to_csv(index=False)).tables
    primary = Primary("q", *world.test.contrast, world.test.sessions, factor=world.test.factor)
    real = analysis.analyze(tables, Plan(primary)).primary.test
    sign = 1 if real.a == primary.a else -1
    assert (planned.value, planned.p) == pytest.approx((sign * real.difference, real.p))


def test_its_promise_holds_for_scores_from_another_model_near_a_ceiling():
    world = promises.World(promises.CASES[2], seed=0)
    people, promised = world.promised(studies=400, pilot=1500)
    real = list(world.studies(people, 600))
    estimate = world.test.comparison.estimator(real[0])
    assert np.mean([estimate(ratings["score"].to_numpy()).p < 0.05 for ratings in real]) == pytest.approx(
        promised, abs=0.06
    )


def test_a_main_effect_has_the_power_of_its_two_levels_and_none_from_the_arm_with_no_chat(power):
    keys = promises.TRIAL | {"design": "between", "agent_defaults": agent(), "participants": 240}
    keys["primary"] = {"question": "q", "contrast": {"tone": ["warm", "plain"]}}
    found = power("--variances", "participant=0.3,residual=0.2", **keys)
    smallest = TTestIndPower().solve_power(nobs1=80, alpha=0.05, power=0.8) * (0.5 * (1 - 0.6**2)) ** 0.5
    assert (found["factor"], found["level"], found["difference"]) == ("tone", 0.05, pytest.approx(smallest, rel=0.07))
    other = power("--variances", "residual=0.5", "--contrast", "waitlist", "yes.warm", "--participants", 6, **keys)
    assert other["level"] == 0.05 / 12  # ten pairs and three effects, less the primary test


def test_arms_of_three_to_two_are_planned_in_whole_blocks(power):
    keys = promises.PERSUASION | {"design": "between", "primary": {"question": "q", "sessions": [1]}}
    found = power("--variances", "participant=200,residual=100", "--difference", 8, "--studies", 200, **keys)
    larger = TTestIndPower().solve_power(8 / (300 * (1 - (2 / 3) ** 2)) ** 0.5, alpha=0.05, power=0.8, ratio=2 / 3)
    assert (found["participants"] % 5, found["participants"]) == (0, pytest.approx(larger * 5 / 3, abs=12))


def test_an_arena_has_the_power_of_one_pairs_votes_under_the_correction_for_all_six(power):
    keys = promises.ARENA | {"agent_defaults": agent()}
    arguments = "--variances", "residual=0.2", "--difference", 0.15
    few = power(*arguments, "--participants", 200, **keys)
    many = power(*arguments, "--participants", 50, "--repeats", 12, **keys)
    assert (few["repeats"], many["repeats"], few["level"]) == ([3, 3], [12, 12], 0.05 / 6)
    for found, people in ((few, 100), (many, 50)):  # a hundred votes on the pair, from so many people
        expected = TTestPower().power(0.15 / (0.19 * people / 100) ** 0.5, people, 0.05 / 6)
        assert found["power"] == pytest.approx(expected, abs=0.07)
    with pytest.raises(CommandError, match="from 3 to 20"):
        power(*arguments, "--repeats", 30, **keys)
