import numpy as np
import pandas as pd
import pytest
from scipy import stats

from annotations.stats.answers.grids import alpha, alpha_interval
from tests.support.factorial import trial
from tests.support.results import analyzed

pytestmark = pytest.mark.standalone


def test_alpha_is_shrout_and_fleiss_consistency_of_a_mean():
    """Their table 2 has an ICC(3, 4) of 0.91. psych::ICC gives it 0.9093 [0.676, 0.986], which is Feldt's interval."""
    answers = np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]], float)
    low, high = alpha_interval(answers, np.arange(6))
    assert alpha(answers) == pytest.approx(0.9093, abs=5e-5)
    assert low <= 0.676 < 0.9858 <= high < 1


def test_skewed_answers_get_the_jackknifes_wider_interval_over_people():
    rng = np.random.default_rng(0)
    answers, people = (rng.exponential(size=(60, 1)) ** 2 + rng.normal(size=(60, 3))).round(), np.arange(60) // 2
    without = np.log([1 - alpha(answers[people != person]) for person in range(30)])
    reach = stats.t.ppf(0.975, 60 / (stats.kurtosis(without) + 2)) * np.sqrt(29 * without.var())
    assert alpha_interval(answers, people) == pytest.approx(1 - (1 - alpha(answers)) * np.exp([reach, -reach]))


def test_a_tables_grid_is_recognized_with_its_reversed_item_and_only_its_score_is_tested():
    found = analyzed(trial())
    grid = found["reliability"]["lonely"]
    assert (list(found["questions"]), grid["reversed"]) == (["lonely"], ["heard"])
    assert [(each["session"], each["baseline"]) for each in grid["occasions"]] == [("1", True), ("15", False)]
    rows = pd.DataFrame(trial()).query("session == 15 and question != 'lonely'")
    items = rows.pivot(index="rater", columns="question", values="score")
    items["lonely.heard"] = 5 - items["lonely.heard"]
    covariances, after = items.cov().to_numpy(), grid["occasions"][1]
    assert after["alpha"] == pytest.approx(1.5 * (1 - np.trace(covariances) / covariances.sum()))
    rest = items["lonely.heard"].corr(items["lonely.company"] + items["lonely.apart"])
    assert after["items"]["heard"]["rest_correlation"] == pytest.approx(rest)


def test_questions_that_are_only_named_like_a_grid_stay_outcomes():
    rows = [row | {"score": row["rater"] % 4} if row["question"] == "lonely" else row for row in trial(30)]
    found = analyzed(rows)
    assert (found["reliability"], len(found["questions"])) == ({}, 4)
