"""Running judges: beside the replies in a worker, or to the end in a command. Any number may do so at once."""

import threading
import time
from collections.abc import Callable

from django.db import connections
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents import queue
from agents.backends import extra
from agents.backends.local import LocalModel
from agents.jobs import health
from agents.jobs.shares import Shares
from agents.lib import db_threads
from agents.lib.refusals import Conflict, Invalid
from agents.turn.calls import Usage
from agents.work import Queue
from annotations.models import Item, Judge, Verdict
from evalsite.studies.judging import verdicts, versions
from evalsite.studies.judging.briefs import brief_of
from evalsite.studies.judging.progress import Progress, latest_error
from evalsite.studies.models import Study
from evalsite.studies.participation import budget

State = Judge.State
AT_ONCE = 8  # verdicts on one model, unless it has a `concurrency`
INTERVAL = 1.0  # seconds between looks for work, and between reports of progress
SETBACKS = 5  # in a row, after which a command gives up


def unfinished() -> QuerySet[Judge]:
    """Those that may run, and have something to do or under way."""
    begun = Q(state=State.STARTED) | Q(state=State.WAITING, pool__studies__status__in=["open", "closed"])
    unplanned = Item.objects.filter(pool=OuterRef("pool"), pk__gt=OuterRef("planned_to"))
    running = Verdict.objects.filter(judge=OuterRef("pk"), status=Verdict.Status.RUNNING)
    has_work = Exists(unplanned) | Exists(verdicts.waiting().filter(judge=OuterRef("pk"))) | Exists(running)
    return Judge.objects.filter(begun, has_work, is_current=True)


def is_out_of_budget(judge: Judge) -> bool:
    return any(budget.is_spent(study, study.current_protocol().spec) for study in judge.pool.studies.all())


class Runner:
    """The verdicts that this process is making, each on a thread of its own."""

    def __init__(self) -> None:
        self._underway: dict[threading.Thread, Verdict] = {}
        self._woken = threading.Event()
        self._is_stopping = False

    @property
    def is_busy(self) -> bool:
        return any(not verdict.is_lost for verdict in list(self._underway.values()))

    def step(self, judges: QuerySet[Judge]) -> None:
        """Start what there is room for, and then wait until that may have changed. One thread alone may call this."""
        self._woken.clear()
        self._keep_leases()
        # Judges that share a model take turns, since the one that has used least goes first.
        for judge in judges.filter(rests_until__lte=timezone.now()).order_by("tokens_in", "pk"):
            if verdicts.unplanned(judge).exists():
                verdicts.plan(judge)
                self._woken.set()
            elif not self._is_stopping and not is_out_of_budget(judge):
                self._start(judge)
        self._woken.wait(INTERVAL)

    def _keep_leases(self) -> None:
        underway = [verdict for verdict in list(self._underway.values()) if not verdict.is_lost]
        queue.renew(underway)
        for verdict in underway:
            limit = (2 + AT_ONCE) * brief_of(verdict.judge).model.timeout  # it shares its model, and waits for replies
            if verdict.started_at and timezone.now() - verdict.started_at > limit:
                verdicts.set_back(verdict, f"The model did not answer within {limit.total_seconds():g} s.", Usage())
        queue.put_back_abandoned(Verdict)

    def _start(self, judge: Judge) -> None:
        for verdict in verdicts.claim(judge, _places(judge)):
            thread = threading.Thread(target=self._make, args=[verdict], daemon=True)
            self._underway[thread] = verdict
            thread.start()

    def _make(self, verdict: Verdict) -> None:
        db_threads.borrow_connections()
        try:
            verdicts.make(verdict)
        finally:
            connections.close_all()  # a researcher's function may have opened one
            del self._underway[threading.current_thread()]
            self._woken.set()

    def hand_back(self) -> None:
        """Claim nothing more, and give up this process's rows now, so that they need not wait out their leases."""
        self._is_stopping = True
        for verdict in list(self._underway.values()):
            queue.release(verdict)


def _places(judge: Judge) -> int:
    """How many verdicts its model has room for: none while a participant waits for it, and never its last place."""
    model, shares, others = brief_of(judge).model, Shares(), 0
    if health.workers().exists():  # or nobody would take what waits
        if any(shares.of(each.version, each.kind).key == model.key for each in queue.ready(Queue.PEOPLE)):
            return 0
        others = shares.running().count(model.key)
    places = max(1, model.concurrency - 1) - others if model.concurrency else AT_ONCE
    return min(places, 1) if judge.setbacks else places


def run_judges(
    study: Study, progress: Callable[[str, int, int], object] | None = None, author: str = ""
) -> list[Progress]:
    """Until every item is judged. `progress` gets a judge's name, its verdicts so far, and how many it has to make."""
    _start_all(study, author)
    runner, reported_at = Runner(), float("-inf")
    try:
        while (due := _able(study)).exists() or runner.is_busy:
            runner.step(due)
            if progress and time.monotonic() - reported_at >= INTERVAL:
                standing, reported_at = _standing(study), time.monotonic()
                names = ", ".join(dict.fromkeys(each.name for each in standing))
                progress(names, sum(each.done for each in standing), sum(each.total for each in standing))
    finally:
        runner.hand_back()
    standing = _standing(study)
    if any(each.done < each.total for each in standing):
        causes = [cause for judge in versions.current(study) for cause in (why_unfinished(judge), latest_error(judge))]
        raise Conflict("unfinished", "\n".join([*map(str, standing), *filter(None, causes)]))
    return standing


def _standing(study: Study) -> list[Progress]:
    return [Progress.of(judge) for judge in versions.current(study)]


def _start_all(study: Study, author: str) -> None:
    if not (judges := list(versions.current(study))):
        raise Invalid("no_judges", _("This study has no judges. Add one under `judges`, and name it in a `rate` step."))
    for judge in judges:
        model = brief_of(judge).model
        try:
            if isinstance(model, LocalModel):
                extra.require(f"The model {model.name}")
            fingerprint = model.fingerprint()
        except Exception as error:  # importing a researcher's function can raise anything
            raise Invalid("no_model", f"{judge.name}: {error}") from error
        if judge.answered_by and fingerprint not in judge.answered_by:
            Judge.objects.filter(pk=judge.pk).update(state=State.CHANGED)
        versions.start(study, judge, author)


def _able(study: Study) -> QuerySet[Judge]:
    judges = unfinished().filter(pool__studies=study, setbacks__lt=SETBACKS)
    return judges.none() if budget.is_spent(study, study.current_protocol().spec) else judges


def why_unfinished(judge: Judge) -> str:
    standing = Progress.of(judge)
    if standing.done == standing.total:
        return ""
    if judge.state == State.CHANGED:
        text = _(
            "%(name)s has stopped, because its model is no longer %(model)s. If you start it again, it judges every "
            "item anew, as a new version."
        )
    elif judge.state == State.PAUSED:
        text = _("%(name)s is paused.")
    elif is_out_of_budget(judge):
        text = _("%(name)s has stopped, because the budget is spent. Raise `budget` in the study file to go on.")
    elif judge.setbacks or standing.failed:
        text = _("%(name)s gets errors from its model. It keeps what it has done, and can be started again.")
    else:
        return ""
    return text % {"name": judge.name, "model": judge.answered_by}
