"""How a study is going: who is where, and how far its items are rated."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from annotations.models import Assignment, Pool
from evalsite.studies.judging import versions
from evalsite.studies.judging.progress import Progress
from evalsite.studies.models import Participant, Protocol, Session, Step, Study
from evalsite.studies.participation.fates import EXCLUDED, FATE
from evalsite.studies.research.access import studies_of
from evalsite.studies.spec.steps.rate import Rate, rate_steps


def studies(user: Any) -> QuerySet[Any]:
    """A login's own, the newest first, with how many live participants are `enrolled` and `finished`."""
    live = Participant.objects.filter(study=OuterRef("pk"), pilot=False)
    finished = live.alias(fate=FATE).filter(fate="finished")
    return studies_of(user).order_by("-created_at").annotate(enrolled=_count(live), finished=_count(finished))


def _count(people: QuerySet[Participant]) -> Coalesce:
    return Coalesce(Subquery(people.values("study").annotate(count=Count("pk")).values("count")), 0)


def blind_among(candidates: QuerySet[Study]) -> list[Study]:
    """Those that neither ask for a blind analysis nor have items cost no query of their own."""
    latest = Protocol.objects.filter(study=OuterRef("study")).order_by("-number").values("pk")[:1]
    current = Protocol.objects.filter(study__in=candidates, pk=Subquery(latest)).select_related("study")
    with_items = set(candidates.filter(pools__isnull=False).values_list("pk", flat=True))
    return [
        each.study
        for each in current.defer("source", "changes")
        if (each.spec.blind_analysis or each.study_id in with_items) and each.study.is_blind()
    ]


def with_whereabouts(participants: QuerySet[Participant]) -> QuerySet[Any]:
    """Adds `session_number`, `session_opens`, `step_position` and `step_kind`."""
    session = Session.objects.filter(participant=OuterRef("pk")).order_by("-number")
    step = Step.objects.filter(session__participant=OuterRef("pk"), session__missed=False, finished_at=None)
    return participants.annotate(
        session_number=Subquery(session.values("number")[:1]),
        session_opens=Subquery(session.values("opens_at")[:1]),
        step_position=Subquery(step.values("position")[:1]),
        step_kind=Subquery(step.values("kind")[:1]),
    )


def whereabouts(study: Study) -> list[tuple[int, Counter[str]]]:
    """For each session, how many active participants are `waiting` for it, are `due` to start, or have `started`."""
    active = study.participants.filter(~EXCLUDED, pilot=False, status=Participant.Status.ACTIVE)
    sessions: dict[int, Counter[str]] = defaultdict(Counter)
    now = timezone.now()
    for number, opens, step in with_whereabouts(active).values_list("session_number", "session_opens", "step_position"):
        sessions[number]["started" if step else "waiting" if opens > now else "due"] += 1
    return sorted(sessions.items())


@dataclass(frozen=True)
class PoolFigures:
    rate: Rate
    pool: Pool
    items: int
    withheld: int
    offered: int  # to people: those of the human sample that are not withheld
    complete: int
    statuses: Counter[str]
    judges: list[Progress]

    @property
    def needed(self) -> int:
        return self.offered * self.rate.raters_per_item


def pools(study: Study) -> list[PoolFigures]:
    found = []
    for key, rate in {rate.pool_key("items"): rate for rate in rate_steps(study.current_protocol().spec)}.items():
        pool = study.pools.get(key=key)
        live = pool.assignments.filter(tally="taken", item__withheld=False)
        done = live.filter(status=Assignment.Status.DONE).values("item").annotate(done=Count("pk"))
        complete, withheld = done.filter(done=rate.raters_per_item).count(), pool.items.filter(withheld=True).count()
        statuses = Counter(dict(live.values_list("status").annotate(Count("pk"))))
        offered = pool.items.filter(sampled=True, withheld=False).count()
        judges = list(map(Progress.of, versions.current(study).filter(pool=pool))) if rate.judges else []
        found.append(PoolFigures(rate, pool, pool.items.count(), withheld, offered, complete, statuses, judges))
    return found
