"""How a study's agents are working: their replies, their memory jobs and what went wrong with them.

Such figures follow from an agent's settings, which the researcher knows. Under a code they would give the code away,
and under a name or as a total their counts could be matched with the arms'. So during a blind analysis `Work` holds
nothing of the participants' chats, and those are told of only by `Veiled`, which has no place for a name or a count.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from django.db.models import Avg, Count, DurationField, F, Func, Max, OuterRef, Q, QuerySet, Subquery, TextChoices
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from agents.memory.log import CREATING
from agents.models import MemoryChange, MemoryJob, Reply
from evalsite.studies.models import Participant, Partner, Study
from evalsite.studies.monitoring.exchanges import refusal

LATEST = 10
RARE = 0.05

_PERSON = "message__conversation__chat__step__session__participant"
_AGENT = "message__conversation__version__agent"
_DONE = Q(status=Reply.Status.DONE)


class Mishap(TextChoices):
    OVERRUN = "overrun", _("Overruns")
    ERROR = "error", _("Errors")
    CUT = "cut", pgettext_lazy("replies", "Cut")
    FILTERED = "filtered", pgettext_lazy("replies", "Filtered")
    REFUSED = "refused", pgettext_lazy("replies", "Refused")
    FLAGGED = "flagged", _("Flagged")
    SHORTENED = "shortened", _("Prompt shortened")
    PARAMETER = "parameter", _("Parameter refused")


_MISHAPS = {
    Mishap.OVERRUN: _DONE & Q(due_at__gt=F("requested_at"), finished_at__gt=F("due_at")),
    Mishap.ERROR: ~Q(error=""),
    Mishap.CUT: Q(finish_reason=Reply.FinishReason.CUT),
    Mishap.FILTERED: Q(finish_reason=Reply.FinishReason.FILTERED),
    Mishap.REFUSED: Q(finish_reason=Reply.FinishReason.REFUSED),
    Mishap.FLAGGED: ~Q(flags=""),
    Mishap.SHORTENED: Q(dropped_turns__gt=0) | Q(has_dropped_facts=True) | Q(prompt_cut=True),
    Mishap.PARAMETER: ~Q(refused={}),
}


@dataclass(frozen=True)
class ReplyFigures:
    agent: str
    decoy_of: str | None
    pilot: bool
    done: int
    mean: timedelta | None
    longest: timedelta | None
    mishaps: dict[Mishap, int]


@dataclass(frozen=True)
class MemoryFigures:
    """An agent's, with its decoys'."""

    agent: str
    done: int = 0
    waiting: int = 0
    failed: int = 0
    problem: str | None = None
    learnt: int = 0  # facts
    unusable: int = 0  # outputs


@dataclass(frozen=True)
class Incident:
    """A reply that went wrong."""

    participant: int
    code: str  # the participant's
    reply: str
    agent: str
    text: str
    flags: str
    error: str


def lanes_of(people: QuerySet[Participant]) -> QuerySet[Any]:
    """Every reply and memory job that was made for these people is in one of these lanes."""
    return Partner.objects.filter(participant__in=people).values("memory__lane")


@dataclass(frozen=True)
class Work:
    """Replies and memory jobs whose agents may be named."""

    replies: QuerySet[Reply]
    jobs: QuerySet[MemoryJob]
    changes: QuerySet[Any]  # with `agent`, each where it was made and not in each copy

    @classmethod
    def in_sight(cls, study: Study) -> Self:
        """All of the study's or, during a blind analysis, that of its pilots; and the memories that it prepares."""
        people = study.participants.filter(pilot=True) if study.is_blind() else study.participants.all()
        return cls.of(study, people, with_prepared=True)

    @classmethod
    def of(cls, study: Study, people: QuerySet[Participant], *, with_prepared: bool = False) -> Self:
        jobs = MemoryJob.objects.filter(version__agent__agent_set=study.agent_set_id)
        prepared = jobs.filter(kind=MemoryJob.Kind.PREPARE) if with_prepared else jobs.none()
        changes = MemoryChange.objects.filter(
            Q(memory__in=Partner.objects.filter(participant__in=people).values("memory"), source__isnull=False)
            | Q(memory__in=prepared.values("memory")) & ~Q(source_speaker="")
        )
        preparer = prepared.filter(memory=OuterRef("memory")).values(name=target_name("version__agent"))
        return cls(
            Reply.objects.filter(**{f"{_PERSON}__in": people}),
            jobs.filter(Q(lane__in=lanes_of(people)) | Q(pk__in=prepared.values("pk"))),
            changes.annotate(agent=Coalesce("memory__partner__version__agent__name", Subquery(preparer[:1]))),
        )

    def reply_figures(self) -> list[ReplyFigures]:
        ready_after = _Between("finished_at", "requested_at")
        rows: QuerySet[Any, Any] = self.replies.values(
            pilot=F(f"{_PERSON}__pilot"), decoy_of=F(f"{_AGENT}__decoy_of__name"), agent=F(f"{_AGENT}__name")
        ).annotate(
            done=Count("pk", filter=_DONE),
            mean=Avg(ready_after, filter=_DONE),
            longest=Max(ready_after, filter=_DONE),
            **{f"n_{mishap}": Count("pk", filter=condition) for mishap, condition in _MISHAPS.items()},
        )
        figures = []
        for row in rows:
            mishaps = {mishap: row.pop(f"n_{mishap}") for mishap in Mishap}
            figures.append(ReplyFigures(**row, mishaps=mishaps))
        return sorted(figures, key=lambda row: (row.pilot, row.decoy_of or "", row.agent))

    def memory_figures(self) -> list[MemoryFigures]:
        failed, by_agent = Q(status=MemoryJob.Status.FAILED), defaultdict[str, dict[str, Any]](dict)
        jobs = self.jobs.values(agent=target_name("version__agent")).annotate(
            done=Count("pk", filter=_DONE),
            waiting=Count("pk", filter=~_DONE & ~failed),
            failed=Count("pk", filter=failed),
            problem=Max("error", filter=failed),
        )
        learnt, unusable = Q(operation__in=CREATING), Q(operation="unusable")
        outputs = self.changes.filter(learnt | unusable).values("agent")
        changes = outputs.annotate(learnt=Count("pk", filter=learnt), unusable=Count("pk", filter=unusable))
        for row in (*jobs, *changes):
            by_agent[row["agent"]] |= row
        return [MemoryFigures(**by_agent[agent]) for agent in sorted(by_agent)]

    def refused_parameters(self, figures: list[ReplyFigures]) -> list[str]:
        replies = self._with(Mishap.PARAMETER, figures)
        counts: Counter[tuple[str, str, str | None]] = Counter()
        for rows, agent in ((replies, _AGENT), (self.jobs, "version__agent")):
            groups = rows.exclude(refused={}).values_list(target_name(agent), "refused").annotate(Count("pk"))
            for name, refused, count in groups:
                counts.update({(name, *pair): count for pair in refused.items()})
        lines = []
        for agent, name, instead in sorted(counts, key=lambda key: key[:2]):
            how_often = _("Replies and memory jobs: %(count)d.") % {"count": counts[agent, name, instead]}
            lines.append(f"{agent}: {refusal(name, instead)} {how_often}")
        return lines

    def latest(self, mishap: Mishap, figures: list[ReplyFigures]) -> list[Incident]:
        columns = (_PERSON, f"{_PERSON}__rater__public_id", "public_id", f"{_AGENT}__name", "text", "flags", "error")
        rows = self._with(mishap, figures).order_by("-pk").values_list(*columns)
        return [Incident(*row) for row in rows[:LATEST]]

    def _with(self, mishap: Mishap, figures: list[ReplyFigures]) -> QuerySet[Reply]:
        """Looking for them goes through all replies, so it is left out when `reply_figures` has counted none."""
        is_counted = any(row.mishaps[mishap] for row in figures)
        return self.replies.filter(_MISHAPS[mishap]) if is_counted else self.replies.none()


class Frequency(TextChoices):
    NEVER = "never", pgettext_lazy("frequency", "none")
    RARE = "rare", _("fewer than 1 in 20")
    COMMON = "common", _("1 in 20 or more")

    @classmethod
    def of(cls, count: int, total: int) -> "Frequency":
        return cls.NEVER if not count else cls.RARE if count < RARE * total else cls.COMMON


@dataclass(frozen=True)
class Veiled:
    """What went wrong in the participants' chats of a blind analysis, over all agents."""

    mishaps: dict[Mishap, Frequency]
    failed_jobs: Frequency
    unusable_outputs: Frequency

    @classmethod
    def of(cls, study: Study) -> Self:
        work = Work.of(study, study.participants.filter(pilot=False))
        replies, memories = work.reply_figures(), work.memory_figures()
        done, jobs = sum(row.done for row in replies), sum(row.done + row.failed for row in memories)
        return cls(
            {mishap: Frequency.of(sum(row.mishaps[mishap] for row in replies), done) for mishap in Mishap},
            Frequency.of(sum(row.failed for row in memories), jobs),
            Frequency.of(sum(row.unusable for row in memories), jobs),
        )


def target_name(agent: str) -> Coalesce:
    """The name of the agent at this lookup or, for a decoy, of its target."""
    return Coalesce(f"{agent}__decoy_of__name", f"{agent}__name")


class _Between(Func):
    """The first time less the second. On SQLite, Django's own subtraction calls Python for each row."""

    template, arg_joiner, output_field = "(%(expressions)s)", " - ", DurationField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        microseconds = "round((julianday(%(expressions)s)) * 86400000) * 1000"
        return self.as_sql(compiler, connection, template=microseconds, arg_joiner=") - julianday(", **context)
