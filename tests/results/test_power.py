import json

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError
from statsmodels.stats.power import TTestIndPower, TTestPower

from annotations.stats import variances
from annotations.stats.design import codes
from evalsite.results.planning import layouts
from evalsite.studies import studyfile
from tests.support.person import Person
from tests.support.rating import as_csv, rate, replies
from tests.support.results import chats, run
from tests.support.studies import agent, ask, load, rated, simulate_here, source, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
AGENTS = {"a": agent(), "b": agent()}
VARIANCES = "participant=0.3, participant_agent=0.1, residual=0.4"


@pytest.fixture
def power(tmp_path):
    def ask_it(*arguments, step=None, **keys):
        (tmp_path / "study.yaml").write_text(
            source(step or {"for_each_agent": [rated(4)]}, **{"agents": AGENTS} | keys)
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
    assert other["level"] == 0.05 / 3


def test_more_raters_cannot_make_up_for_too_few_items(power, tmp_path):
    (tmp_path / "items.csv").write_text(as_csv(replies(20)))
    found = power(
        "--variances", "item=0.3,residual=0.3", "--difference", 0.2, step=rate(items_per_rater=10), agents=None
    )
    assert (found["participants"], found["enough"]) == (6, False)


def test_the_planned_rows_are_those_that_the_study_then_gives():
    scenarios = [{"id": name, "dialogue": [{"participant": "Hi"}, {"agent": "Hello"}]} for name in "xyz"]
    steps = [{"for_each_agent": [rated(2, scenarios=scenarios), ask("relevance")]}]
    keys = {"agents": AGENTS, "sessions": [{"repeat": 2, "steps": steps}]}
    study = load(**keys)
    for person in (Person(), Person()):
        person.finish_session()
        person.finish_session()
    real = pd.DataFrame(tables(study)["ratings"]).query("question == 'relevance'")
    outline = layouts.of_chats(studyfile.parse(source(**keys), "study.yaml"), "relevance", 0)
    planned = outline.layout(2, np.random.default_rng(0))
    for column in ("rater", "conversation", "item"):
        assert codes(planned[column]).tolist() == codes(real[column]).tolist()
    assert planned[["agent", "scenario"]].to_numpy().tolist() == real[["agent", "scenario"]].to_numpy().tolist()


def test_a_pilots_variances_are_recovered(power, tmp_path):
    frame = pd.DataFrame(chats(300)).assign(pool="", scenario="")
    true = {"participant": 0.3, "participant_agent": 0.1, "conversation": 0.2, "residual": 0.4}
    scores = variances.draw(variances.groupings(frame), true, np.random.default_rng(0)) + (frame["agent"] == "a")
    frame.assign(score=scores, question="relevance").to_csv(tmp_path / "pilot.csv", index=False)
    assert power("--pilot", tmp_path / "pilot.csv", "--participants", 4)["variances"] == pytest.approx(true, abs=0.06)


def test_mistakes_and_simulated_pilots_are_refused(power):
    simulate_here(load(), 5)
    cases = {
        "Simulated participants do not count": ["--pilot", "study", "--participants", 10],
        "participant_agent": ["--variances", "participant_agnt=1"],
        "give `residual`": ["--variances", "participant=1"],
        "from 0 to": ["--variances", "residual=-1"],
        "Give --participants or --difference": ["--variances", VARIANCES],
        "are rated: a, b": ["--variances", VARIANCES, "--contrast", "a", "z"],
        "At most": ["--variances", VARIANCES, "--participants", 10**9],
    }
    for message, arguments in cases.items():
        with pytest.raises(CommandError, match=message):
            power(*arguments)


def test_a_pilot_of_one_session_errs_on_the_safe_side():
    frame = pd.DataFrame(chats(weeks=1)).assign(pool="", scenario="")
    assert set(variances.estimate(frame, frame["score"].to_numpy(float))) == {
        "participant",
        "participant_agent",
        "residual",
    }


def test_a_variance_that_the_test_does_not_face_is_named(power):
    found = power("--variances", "scenario_agent=9,residual=1", "--participants", 10, "--difference", 0.001)
    assert (found["unused"], found["power"]) == (["scenario_agent"], pytest.approx(0.05, abs=0.03))
