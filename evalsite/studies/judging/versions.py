"""Which judges a study has now. A version that is no longer current keeps its verdicts, and makes no more."""

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from agents.work import ATTEMPTS
from annotations.items import storing
from annotations.models import Judge, Pool, Verdict
from evalsite.studies.judging import briefs
from evalsite.studies.models import Event, Study
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.steps.rate import rate_steps

State = Judge.State


def current(study: Study) -> QuerySet[Judge]:
    return Judge.objects.filter(pool__studies=study, is_current=True).order_by("pool", "name")


def record(study: Study, spec: StudySpec) -> None:
    """For a new protocol, in its transaction. A judge that it changes back is the earlier version again."""
    paused = set(current(study).filter(state=State.PAUSED).values_list("name", flat=True))
    current(study).update(is_current=False)
    for key, rate in {rate.pool_key("items"): rate for rate in reversed(rate_steps(spec))}.items():
        for name in rate.judges:
            pool, brief = study.pools.get(key=key), briefs.write(spec, rate, name)
            earlier = pool.judges.filter(name=name).order_by("-version")
            same = next((each for each in earlier if briefs.brief_of(each).is_same_as(brief)), None)
            judge = same or _add(pool, name, State.PAUSED if name in paused else State.WAITING)
            _wake(judge, data=brief.model_dump_json(), is_current=True)


def _add(pool: Pool, name: str, state: str) -> Judge:
    last = pool.judges.filter(name=name).aggregate(last=Max("version", default=0))["last"]
    return pool.judges.create(name=name, version=last + 1, state=state, is_current=False)


def _wake(judge: Judge, **changes: object) -> None:
    """What was wrong with its model may have been put right, so it need not rest any longer."""
    Judge.objects.filter(pk=judge.pk).update(setbacks=0, rests_until=timezone.now(), **changes)


@transaction.atomic
def start(study: Study, judge: Judge, author: str) -> None:
    """It tries again where its model had failed. If another model now answers, that is a new version."""
    storing.lock(judge.pool_id)
    judge.refresh_from_db()
    if not judge.is_current:
        return
    if judge.state != State.STARTED:
        study.events.create(action=Event.Action.JUDGE_STARTED, author=author, detail=judge.name)
    if judge.state == State.CHANGED:
        Judge.objects.filter(pk=judge.pk).update(is_current=False)
        _wake(_add(judge.pool, judge.name, State.STARTED), data=judge.data, is_current=True)
    else:
        _wake(judge, state=State.STARTED)
        judge.verdicts.filter(status=Verdict.Status.FAILED).update(
            status=Verdict.Status.PENDING, attempts_left=ATTEMPTS
        )


@transaction.atomic
def pause(study: Study, judge: Judge, author: str) -> None:
    """The verdicts that are under way are still stored."""
    if Judge.objects.filter(pk=judge.pk, state__in=[State.WAITING, State.STARTED]).update(state=State.PAUSED):
        study.events.create(action=Event.Action.JUDGE_PAUSED, author=author, detail=judge.name)
