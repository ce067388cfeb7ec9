"""Whether a judge could stand in for one of the raters: Calderon, Reichart and Dror's alternative annotator test.

Each rater in turn is left out, and they and the judge are held against the others who rated the same items.
"""

import numpy as np
from scipy import stats

from annotations.stats.design import Codes, Design, Values, codes, rows_by
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import CONSTANT, LEVEL
from annotations.stats.judges.items import Items
from annotations.stats.records.judges import AlternativeTest

EPSILON = 0.2  # how much more often than the judge a rater may be the nearer one, since the judge costs less
MIN_ITEMS = 30


def of_scores(items: Items, values: Values, judged: Values, epsilon: float = EPSILON) -> AlternativeTest:
    """The less squared error against the others' scores is the nearer to their mean."""
    rated = items.rated
    others = (np.bincount(rated, values)[rated] - values) / (np.bincount(rated)[rated] - 1).clip(min=1)
    return _test(items, np.abs(judged[rated] - others) - np.abs(values - others), epsilon)


def of_answers(items: Items, answers: Codes, judged: Codes, epsilon: float = EPSILON) -> AlternativeTest:
    """The nearer answer is the one that more of the others gave. `judged` is -1 where there is none."""
    rated = items.rated
    own, judges = codes(np.tile(rated, 2), np.append(answers, judged[rated])).reshape(2, -1)
    given = np.bincount(own, minlength=2 * len(rated))
    leads = (given[own] - 1) - (given[judges] - (own == judges))
    return _test(items, np.where(judged[rated] < 0, np.nan, leads), epsilon)


def _test(items: Items, leads: Values, epsilon: float) -> AlternativeTest:
    """`leads` has, for each of people's rows, how much nearer it is than the judge's answer."""
    counts = ~np.isnan(leads) & (np.bincount(items.rated)[items.rated] > 1)
    signs = np.sign(leads.round(9))
    raters = [own for rows in rows_by(items.people["rater"]).values() if len(own := rows[counts[rows]]) >= MIN_ITEMS]
    if not raters:
        return AlternativeTest(0, epsilon, None, None)
    ps = [_p(items.design.at(items.rated[rows]), signs[rows], epsilon) for rows in raters]
    winning_rate = float(np.mean(stats.false_discovery_control(ps, method="by") <= LEVEL))
    return AlternativeTest(len(ps), epsilon, winning_rate, float(np.mean([np.mean(signs[r] <= 0) for r in raters])))


def _p(design: Design, signs: Values, epsilon: float) -> float:
    """The paper's t-test, except that items from one chat count as one."""
    found = estimates.mean(design, signs, np.arange(len(signs)))
    if found.note == CONSTANT:
        return float(signs.mean() >= epsilon)
    return tails[0] if (tails := found.tails(epsilon)) else 1.0
