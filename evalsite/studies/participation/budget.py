"""The tokens that a study has used. Once they reach its budget, nobody new can join, and its judges stop."""

from dataclasses import dataclass
from typing import Any, Self

from django.db.models import QuerySet, Sum

from agents.models import MemoryJob, Reply
from annotations.models import Judge
from evalsite.studies.models import Event, Study
from evalsite.studies.spec import StudySpec

SUMS = {"read": Sum("tokens_in", default=0), "written": Sum("tokens_out", default=0)}


@dataclass(frozen=True)
class Tokens:
    read: int = 0
    written: int = 0

    @property
    def total(self) -> int:
        return self.read + self.written

    @classmethod
    def of(cls, *work: QuerySet[Any]) -> Self:
        """Of these replies, memory jobs and judges."""
        sums = [rows.aggregate(**SUMS) for rows in work]
        return cls(sum(each["read"] for each in sums), sum(each["written"] for each in sums))


def work_of(study: Study) -> tuple[QuerySet[Reply], QuerySet[MemoryJob]]:
    return (
        Reply.objects.filter(message__conversation__version__agent__agent_set=study.agent_set_id),
        MemoryJob.objects.filter(version__agent__agent_set=study.agent_set_id),
    )


def used_by(study: Study) -> Tokens:
    return Tokens.of(*work_of(study), Judge.objects.filter(pool__studies=study))


def is_spent(study: Study, spec: StudySpec) -> bool:
    """Once that is logged it stays so until the budget changes, though an erasure takes tokens out of the sum."""
    if spec.budget is None:
        return False
    return is_logged(study, spec.budget.tokens) or used_by(study).total >= spec.budget.tokens


def is_logged(study: Study, budget: int) -> bool:
    return study.events.filter(action=Event.Action.BUDGET_SPENT, detail=str(budget)).exists()
