import numpy as np
import pytest
from scipy import stats

from evalsite.experiments.bootstrap import bootstrap, rank_correlation

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize("count", [12, 200])
def test_for_a_mean_the_bootstrap_agrees_with_students_t(count):
    values = stats.norm.ppf((np.arange(count) + 0.5) / count) + 1.8 / count**0.5
    found, test = (
        bootstrap([(value, 1) for value in values], lambda total, n: total / n, 0),
        stats.ttest_1samp(values, 0),
    )
    assert found["ci"] == pytest.approx(list(test.confidence_interval()), abs=0.15 / count**0.5)
    assert found["p"] == pytest.approx(test.pvalue, abs=0.015)


def test_more_replies_from_the_same_participants_do_not_narrow_the_interval():
    rows = [(f"p{n % 8}", n * 7 % 11, n * 5 % 13 + n * 7 % 11) for n in range(24)]
    once, repeated = rank_correlation(rows, 0), rank_correlation(rows * 20, 0)
    assert repeated["ci"] == pytest.approx(once["ci"])
    assert once["ci"][1] - once["ci"][0] > 0.1


def test_five_dialogues_that_agree_are_not_significant():
    assert (
        bootstrap([(value, 1) for value in (0.01, 0.01, 0.01, 0.01, 30)], lambda total, n: total / n, 0)["p"] == 2 / 32
    )
