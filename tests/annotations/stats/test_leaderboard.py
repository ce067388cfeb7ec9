import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from tests.support.factorial import STRENGTHS, arena
from tests.support.results import analyzed

pytestmark = pytest.mark.standalone


def found(rows):
    return analyzed(rows)["pairwise"]["better"]


def logistic(rows, style=()):
    """Each coefficient is against the first agent, and then come those of style."""
    votes = pd.DataFrame(rows)
    x = [(votes["agent_a"] == name) * 1.0 - (votes["agent_b"] == name) for name in list(STRENGTHS)[1:]]
    x += [np.log2((1 + votes[f"{name}_a"]) / (1 + votes[f"{name}_b"])) for name in style]
    model = sm.GLM(
        votes["choice"].map({"a": 1, "tie": 0.5, "b": 0}).to_numpy(), np.column_stack(x), sm.families.Binomial()
    )
    return model.fit(cov_type="cluster", cov_kwds={"groups": votes["rater"].to_numpy()})


@pytest.mark.parametrize(("board", "style"), [("leaderboard", ()), ("style_controlled", ("length", "bold"))])
def test_scores_and_errors_are_those_of_a_logistic_regression_clustered_by_person(board, style):
    own, fit = found(arena())[board], logistic(arena(), style)
    tests = [*own["comparisons"][:3], *own["style"].values()]
    values = [-test["difference"] if "difference" in test else test["slope"] for test in tests]
    assert values == pytest.approx(fit.params, abs=1e-6)
    assert [test["se"] for test in tests] == pytest.approx(fit.bse, rel=0.03)  # the corrections for few clusters differ
    assert {test["units"]["raters"] for test in tests} == {60}
    assert sum(each["score"] for each in own["agents"].values()) == pytest.approx(0, abs=1e-9)


def test_scores_are_those_that_agresti_gives_for_baseball():
    """The American League East of 1987, in his Categorical Data Analysis. Each row has one team's wins."""
    wins = [
        *([0, 7, 9, 7, 7, 9, 11], [6, 0, 7, 5, 11, 9, 9], [4, 6, 0, 7, 7, 8, 12], [6, 8, 6, 0, 6, 7, 10]),
        *([6, 2, 6, 7, 0, 7, 12], [4, 4, 5, 6, 6, 0, 6], [2, 4, 1, 3, 1, 7, 0]),
    ]
    games = [(a, b) for (a, b), count in np.ndenumerate(wins) for _ in range(count)]
    rows = [
        {"rater": n, "item": n, "question": "better", "agent_a": f"t{a}", "agent_b": f"t{b}", "choice": "a"}
        for n, (a, b) in enumerate(games)
    ]
    scores = np.array([each["score"] for each in found(rows)["leaderboard"]["agents"].values()])
    assert scores - scores[-1] == pytest.approx([1.58, 1.44, 1.29, 1.25, 1.11, 0.68, 0], abs=0.005)


def test_an_agent_that_wins_by_length_loses_its_lead_when_length_is_held_equal():
    figures = found(arena(150))
    voted, held = (figures[board]["agents"] for board in ("leaderboard", "style_controlled"))
    assert (next(iter(voted)), voted["thorough"]["rank"], next(iter(held))) == ("thorough", [1, 1], "terse")
    low, high = figures["style_controlled"]["style"]["length"]["ci"]
    assert 0.2 < low < high < 0.6


def test_the_same_people_voting_alike_again_do_not_narrow_an_interval():
    rows = arena(20)
    again = [row | {"item": f"{row['item']}.{copy}"} for row in rows for copy in range(4)]
    once, often = (found(each)["leaderboard"]["agents"]["terse"]["ci"] for each in (rows, again))
    assert often == pytest.approx(once, rel=0.03)


def test_an_agent_that_never_lost_stands_above_the_rest_with_no_score():
    rows = [
        row | {"choice": "a" if row["agent_a"] == "tutor" else "b"} if "tutor" in row.values() else row
        for row in arena(20)
    ]
    first, *others = found(rows)["leaderboard"]["agents"].items()
    assert (first[0], first[1]["score"], first[1]["outside"]) == ("tutor", None, "above")
    assert all(each["ci"] for _name, each in others)


def test_a_length_that_goes_entirely_with_the_agent_is_not_said_to_be_held_equal():
    lengths = {name: 100 * place for place, name in enumerate(STRENGTHS, start=1)}
    rows = [row | {f"length_{side}": lengths[row[f"agent_{side}"]] for side in "ab"} for row in arena(20)]
    board = found(rows)["style_controlled"]
    assert (list(board["style"]), board["uncontrolled"]) == (["bold"], ["length"])
