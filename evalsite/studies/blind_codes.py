"""Blind analysis: codes stand for the agents until someone unblinds.

A pilot's rows have codes of their own, since whoever previews a study learns to know its agents.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from agents.lib.ids import keyed_hash
from agents.turn.tells import distinctive
from evalsite.studies.models import Study
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.factors import cells


@dataclass(frozen=True)
class Coding:
    study: Study
    is_blind: bool
    names: tuple[str, ...] = ()  # to be kept out of sight

    @classmethod
    def of(cls, study: Study) -> Self:
        is_blind = study.is_blind()
        names = tuple(distinctive(study.agent_names())) if is_blind else ()
        return cls(study, is_blind, names)

    def code(self, name: str, pilot: bool = False) -> str:
        return f"{'pilot' if pilot else 'agent'}-{self.disguise(f'agent {name}', pilot)[:6]}"

    def agent(self, name: str, pilot: bool = False) -> str:
        """What a researcher is shown for it."""
        return self.code(name, pilot) if self.is_blind and name else name

    @cached_property
    def spec(self) -> StudySpec:
        return self.study.current_protocol().spec

    @cached_property
    def levels(self) -> dict[str, dict[str, str]]:
        """Each agent's level of each factor, as far as an analysis may know them.

        Levels group the agents. If one agent can be told from the rest, by its weight or by having no levels, even
        coded levels would spread that to others, so a blind analysis then gets none.
        """
        crossed, weights = cells(self.spec.factors), course.weights(self.spec)
        are_alike = crossed.keys() == self.spec.agents.keys() and len({weights[name] for name in crossed}) == 1
        return crossed if are_alike or not self.is_blind else {}

    def level(self, factor: str, level: str, pilot: bool = False) -> str:
        """What a researcher is shown for it."""
        return f"level-{self.disguise(f'level {factor} {level}', pilot)[:6]}" if self.is_blind else level

    def disguise(self, text: str, pilot: bool) -> str:
        return keyed_hash(self.study.coding_key, f"{int(pilot)}{text}")[:16]
