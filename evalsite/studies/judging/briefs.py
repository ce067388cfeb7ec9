"""A judge's brief: its model, and all that it is told apart from the item. Another brief is another version."""

from functools import lru_cache

from agents import languages
from agents.lib.markdown import ReplyFormat
from agents.lib.schema import Schema
from annotations.models import Judge
from annotations.questions import AnyQuestion
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.judges import WORDING, JudgeConfig
from evalsite.studies.spec.steps.instructions import Instructions
from evalsite.studies.spec.steps.rate import Rate


class Wording(Schema):
    """What a language's `judge.yaml` says."""

    role: str
    for_raters: str
    for_judge: str
    questions: str
    format: str
    item: dict[str, str]
    answer: dict[str, str]


class Brief(JudgeConfig):
    wording: Wording
    for_raters: list[str]
    questions: dict[str, AnyQuestion]
    each_reply: dict[str, AnyQuestion]
    reply_format: ReplyFormat
    seed: int

    def is_same_as(self, other: "Brief") -> bool:
        """A model that is reached in another way is the same judge."""
        return self.model_copy(update={"model": self.model.reached_like(other.model)}) == other


def write(spec: StudySpec, rate: Rate, name: str) -> Brief:
    config = spec.judge_configs()[name]
    return Brief(
        **dict(config),
        wording=languages.read(config.language, WORDING),
        for_raters=[text for text in _instructions(spec, rate) if text],
        questions=spec.asked(rate.questions),
        each_reply=spec.asked(rate.rate_each_reply),
        reply_format=spec.replies.format,
        seed=spec.seed or 0,
    )


def _instructions(spec: StudySpec, rate: Rate) -> list[str | None]:
    """What every rater has read: the study's own, those that come before the step in its session, and the step's."""
    sessions = ([step for outer in session.steps for step in outer.walk()] for session in spec.sessions)
    steps = next(steps for steps in sessions if rate in steps)
    before = [step for step in steps[: steps.index(rate)] if isinstance(step, Instructions)]
    return [
        spec.instructions,
        *(step.instructions for step in before if not (step.when or step.agents)),
        rate.instructions,
    ]


def brief_of(judge: Judge) -> Brief:
    return _parse(judge.data)


@lru_cache(maxsize=64)
def _parse(data: str) -> Brief:
    return Brief.model_validate_json(data)
