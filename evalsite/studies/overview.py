"""How a study is going: who is where, how full each arm is, and how the agents are replying."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.db.models import Avg, Count, DurationField, F, Func, Max, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.models import MemoryChange, MemoryJob, Reply
from annotations.models import Pool
from annotations.stats import attrition
from evalsite.studies.access import studies_of
from evalsite.studies.coding import Coding
from evalsite.studies.models import Participant, Protocol, Session, Step, Study
from evalsite.studies.steps.rate import Rate, rate_steps


def studies(user: Any) -> QuerySet[Any]:
    """A login's own, the newest first, with how many live participants are `enrolled` and `finished`."""
    live = Q(participants__pilot=False)
    return (
        studies_of(user)
        .order_by("-created_at")
        .annotate(
            enrolled=Count("participants", filter=live),
            finished=Count("participants", filter=live & Q(participants__status=Participant.Status.FINISHED)),
        )
    )


def blind_among(candidates: QuerySet[Study]) -> list[Study]:
    """Those that never asked for a blind analysis cost no query of their own."""
    latest = Protocol.objects.filter(study=OuterRef("study")).order_by("-number").values("pk")[:1]
    current = Protocol.objects.filter(study__in=candidates, pk=Subquery(latest)).select_related("study")
    return [
        each.study for each in current.defer("source", "changes") if each.spec.blind_analysis and each.study.is_blind()
    ]


@dataclass
class Arm:
    """Between subjects, an agent; within subjects, an order of agents in the first session."""

    name: str
    statuses: Counter[str] = field(default_factory=Counter)
    places: int = 0
    began: int = 0
    dropped: int = 0
    excluded: int = 0


def arms(study: Study) -> list[Arm]:
    spec, coding = study.current_protocol().spec, Coding.of(study)
    found = {name: Arm(name) for name in map(coding.agent, spec.agents)} if spec.design == "between" else {}
    people = study.participants.filter(pilot=False, sessions__number=1)
    last_missed = Subquery(Session.objects.filter(participant=OuterRef("pk")).order_by("-number").values("missed")[:1])
    rows = people.annotate(gone=last_missed).values_list(
        "sessions__order", "status", "holds_place", "began_at", "rater__exclusion", "gone"
    )
    agent = cache(coding.agent)
    for order, status, holds_place, began_at, exclusion, gone in rows:
        name = " → ".join(map(agent, order)) or "–"
        arm = found.setdefault(name, Arm(name))
        if exclusion == attrition.SCREENED_OUT:
            continue
        arm.statuses[status] += 1
        arm.places += holds_place
        arm.began += began_at is not None
        arm.dropped += began_at is not None and (bool(gone) or status in ("withdrawn", "erased"))
        arm.excluded += bool(exclusion)
    return sorted(found.values(), key=lambda arm: arm.name)


def attrition_warning(found: list[Arm]) -> str:
    if not attrition.is_unequal((arm.dropped, arm.began) for arm in found):
        return ""
    ranked = sorted((arm for arm in found if arm.began), key=lambda arm: arm.dropped / arm.began)
    shares = ", ".join(f"{arm.name}: {arm.dropped}/{arm.began}" for arm in ranked)
    return _("Drop-out differs between the arms, which can bias a comparison (%(shares)s).") % {"shares": shares}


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
    active = study.participants.filter(pilot=False, status=Participant.Status.ACTIVE, rater__exclusion="")
    sessions: dict[int, Counter[str]] = defaultdict(Counter)
    now = timezone.now()
    for number, opens, step in with_whereabouts(active).values_list("session_number", "session_opens", "step_position"):
        sessions[number]["started" if step else "waiting" if opens > now else "due"] += 1
    return sorted(sessions.items())


_PERSON = "message__conversation__chat__step__session__participant"


def replies(study: Study) -> QuerySet[Any]:
    """Adds `agent`, `decoy_of`, `pilot` and the participant's `person` (row) and `code`."""
    return Reply.objects.filter(**{f"{_PERSON}__study": study}).annotate(
        agent=F("message__conversation__version__agent__name"),
        decoy_of=F("message__conversation__version__agent__decoy_of__name"),
        pilot=F(f"{_PERSON}__pilot"),
        person=F(_PERSON),
        code=F(f"{_PERSON}__rater__public_id"),
    )


class _Between(Func):
    """The first time less the second. On SQLite, Django's own subtraction calls Python for each row."""

    template, arg_joiner, output_field = "(%(expressions)s)", " - ", DurationField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        microseconds = "round((julianday(%(expressions)s)) * 86400000) * 1000"
        return self.as_sql(compiler, connection, template=microseconds, arg_joiner=") - julianday(", **context)


def reply_figures(study: Study) -> list[dict[str, Any]]:
    done, delayed = Q(status=Reply.Status.DONE), Q(due_at__gt=F("requested_at"))
    ready_after = _Between("finished_at", "requested_at")
    figures = (
        replies(study)
        .values("pilot", "decoy_of", "agent")
        .annotate(
            done=Count("pk", filter=done),
            mean=Avg(ready_after, filter=done),
            longest=Max(ready_after, filter=done),
            delayed=Count("pk", filter=done & delayed),
            overruns=Count("pk", filter=done & delayed & Q(finished_at__gt=F("due_at"))),
            troubled=Count("pk", filter=~Q(error="")),
            flagged=Count("pk", filter=~Q(flags="")),
            shortened=Count("pk", filter=Q(dropped_turns__gt=0) | ~Q(dropped_facts=[])),
        )
    )
    coding = Coding.of(study)
    shown = (
        row if row["pilot"] else row | {key: coding.agent(row[key]) for key in ("agent", "decoy_of")} for row in figures
    )
    return sorted(shown, key=lambda row: (row["pilot"], row["decoy_of"] or "", row["agent"]))


def memory_figures(study: Study) -> list[dict[str, Any]]:
    """For each agent that has memory work, decoys and pilots included."""
    failed, done = Q(status=MemoryJob.Status.FAILED), Q(status=MemoryJob.Status.DONE)
    jobs = MemoryJob.objects.filter(version__agent__agent_set=study.agent_set)
    rows = jobs.values(agent=Coalesce("version__agent__decoy_of__name", "version__agent__name")).annotate(
        done=Count("pk", filter=done),
        waiting=Count("pk", filter=~done & ~failed),
        failed=Count("pk", filter=failed),
        problem=Max("error", filter=failed),
    )
    unreadable = MemoryChange.objects.filter(operation="unusable")
    # What came from a warm-up or a scenario counts where it was prepared, and not in each copy.
    in_chats = unreadable.filter(memory__partner__participant__study=study, source__isnull=False)
    prepared = unreadable.filter(memory__jobs__in=jobs.filter(kind=MemoryJob.Kind.PREPARE))
    unusable = Counter(in_chats.values_list("memory__partner__version__agent__name", flat=True))
    agent = "memory__jobs__version__agent__"
    unusable.update(prepared.values_list(Coalesce(f"{agent}decoy_of__name", f"{agent}name"), flat=True))
    return [row | {"unusable": unusable.get(row["agent"], 0)} for row in rows.order_by("agent")]


@dataclass(frozen=True)
class PoolFigures:
    rate: Rate
    pool: Pool
    items: int
    withheld: int
    complete: int
    statuses: Counter[str]

    @property
    def needed(self) -> int:
        return (self.items - self.withheld) * self.rate.raters_per_item


def pools(study: Study) -> list[PoolFigures]:
    found = []
    for key, rate in {rate.pool_key("items"): rate for rate in rate_steps(study.current_protocol().spec)}.items():
        pool = study.pools.get(key=key)
        live = pool.assignments.filter(tally="taken")
        full = live.filter(status="done").values("item").annotate(done=Count("pk")).filter(done=rate.raters_per_item)
        statuses = Counter(dict(live.values_list("status").annotate(Count("pk"))))
        found.append(
            PoolFigures(
                rate, pool, pool.items.count(), pool.items.filter(withheld=True).count(), full.count(), statuses
            )
        )
    return found
