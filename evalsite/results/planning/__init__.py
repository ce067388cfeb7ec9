"""Planning a study's size: what `evalsite power` asks of a study file."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from agents import seeds
from agents.refusals import Invalid
from agents.schema import unknown
from annotations.questions.choice import Side
from annotations.stats import IDENTIFICATION
from annotations.stats.inference import LEVEL
from annotations.stats.power import Simulation
from evalsite.results.planning import layouts
from evalsite.studies import pools
from evalsite.studies.steps.rate import Rate
from evalsite.studies.studyfile import StudyFile


@dataclass(frozen=True)
class Test:
    """One comparison of a planned study."""

    question: str
    contrast: tuple[str, str]
    outline: layouts.Outline
    level: float
    is_own: bool  # rated by those who chat, and not by third parties
    is_choice: bool  # between the two agents, so that the difference is that of a win rate from a half

    @property
    def widest(self) -> float:
        """No difference of rates can be larger."""
        return 0.5 if self.is_choice else 1 if self.question == IDENTIFICATION else math.inf

    @classmethod
    def of(cls, file: StudyFile, question: str | None, contrast: Sequence[str] | None, drop_out: float) -> Self:
        """The primary test unless another is named, and else the first."""
        spec, known = file.spec, file.spec.comparable_questions()
        if not known:
            raise Invalid("no_test", "this study asks no scale, slider or side question, and has no line-up.")
        primary = spec.primary if spec.primary and question in (None, spec.primary.question) else None
        question = question or (primary.question if primary else known[0])
        if question not in known:
            raise Invalid("no_test", unknown("scale, slider or side question", question, known))
        steps = [step for step in spec.all_steps() if layouts.asks(step, question)]
        rates = [step for step in steps if isinstance(step, Rate)]
        is_own, is_choice = len(rates) < len(steps), isinstance(spec.known_questions().get(question), Side)
        if is_own:
            outline = layouts.of_chats(spec, question, drop_out)
        else:
            drafts = pools.drafts_of(rates[0].items, file.items, seeds.derive(spec.seed or 0))
            outline = layouts.of_items(rates[0], drafts, drop_out, by_pair=is_choice)
        if len(agents := outline.agents) < 2:
            raise Invalid("no_test", f"`{question}` is asked about fewer than two agents, so nothing is compared.")
        a, b = contrast or (primary and primary.contrast) or agents[:2]
        if a == b or not {a, b} <= set(agents):
            raise Invalid("no_test", f"a contrast is two of the agents that are rated: {', '.join(agents)}.")
        is_primary = primary and set(primary.contrast or (a, b)) == {a, b}
        return cls(
            question, (a, b), outline, LEVEL / (1 if is_primary else math.comb(len(agents), 2)), is_own, is_choice
        )

    def simulation(
        self, variances: Mapping[str, float], studies: int, seed: int, tick: Callable[[], object]
    ) -> Simulation:
        sides = ["|".join(sorted(self.contrast))] if self.is_choice else self.contrast
        return Simulation(self.outline.layout, sides, variances, self.level, studies, seed, tick)
