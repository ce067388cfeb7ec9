"""The Bradley-Terry model: the log-odds that one side wins are the difference of the two agents' scores.

A tie is half a win. Where one of several sides is chosen, the winner against each other side follows the same model
(Luce's choice axiom), so those are its rows.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import special

from annotations.stats.design import Codes, Design, Values
from annotations.stats.estimators.inference import Estimate, Regression

MAX_STEPS = 20  # of Newton's method, which takes about six unless a coefficient is on its way to infinity


@dataclass(frozen=True)
class BradleyTerry:
    design: Design
    x: Values  # a column for each agent, with 1 on one side and -1 on the other, and then any covariates
    won: Values
    coefficients: Values  # the agents' average 0

    @classmethod
    def fit(cls, design: Design, signs: Values, covariates: Values, won: Values) -> Self | None:
        """By maximum likelihood. None if the rows do not determine every coefficient, or one is infinite."""
        x = np.hstack([signs, covariates])
        free = x[:, 1:]
        if np.linalg.matrix_rank(free.T @ free, rtol=1e-10) < free.shape[1]:
            return None
        if (found := _maximum(free, won)) is None:
            return None
        coefficients, agents = np.append(0, found), signs.shape[1]
        coefficients[:agents] -= coefficients[:agents].mean()
        return cls(design, x, won, coefficients)

    @cached_property
    def _linear(self) -> tuple[Regression, Values]:
        """Near its maximum, the likelihood is that of least squares on rows that are scaled to the same variance."""
        expected = special.expit(self.x @ self.coefficients).clip(1e-12, 1 - 1e-12)
        sd = np.sqrt(expected * (1 - expected))
        return Regression.ordinary(self.design, self.x * sd[:, None]), (self.won - expected) / sd

    def coefficient(self, column: int) -> Estimate:
        return self._estimate([column], np.array([1.0]))

    def difference(self, a: int, b: int) -> Estimate:
        return self._estimate([a, b], np.array([1.0, -1.0]))

    def _estimate(self, columns: list[int], weights: Values) -> Estimate:
        regression, residuals = self._linear
        lever = regression.levers[:, columns] @ weights
        sides: list[Codes] = [np.flatnonzero(self.x[:, column]) for column in columns]
        return regression.estimate(float(self.coefficients[columns] @ weights), lever, lever * residuals, sides)


def _maximum(x: Values, won: Values) -> Values | None:
    coefficients = np.zeros(x.shape[1])
    for _ in range(MAX_STEPS):
        expected = special.expit(x @ coefficients)
        information = x.T @ (x * (expected * (1 - expected))[:, None])
        if np.linalg.cond(information) > 1e12:
            break
        step = np.linalg.solve(information, x.T @ (won - expected))
        coefficients += step
        if np.abs(step).max() < 1e-8:
            return coefficients
    return None
