"""Verdicts as a queue in the database: a row for each item and order, claimed on a lease as a reply is."""

import logging
import random
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from agents import queue
from agents.backends.base import Generation
from agents.backends.server import ServerModel
from agents.lib import seeds
from agents.lib.db_threads import uses_database
from agents.lib.errors import describe
from agents.lib.text import storable
from agents.prompts.reply import PromptTooLong
from agents.turn import calls
from annotations.items import storing
from annotations.models import Item, Judge, Verdict
from evalsite.studies.judging import reading
from evalsite.studies.judging.briefs import brief_of
from evalsite.studies.judging.prompts import Sheet

logger = logging.getLogger(__name__)

Status = Verdict.Status
PAIRS = (Item.Kind.REPLY_PAIR, Item.Kind.CONVERSATION_PAIR)
LOT = 500
FIRST_REST, LONGEST_REST = timedelta(seconds=1), timedelta(minutes=5)


def unplanned(judge: Judge) -> QuerySet[Item]:
    return Item.objects.filter(pool=judge.pool_id, pk__gt=judge.planned_to)


@transaction.atomic
def plan(judge: Judge) -> None:
    """Give the next lot of items their rows. Ranks are independent of the human sample, so any first part is random."""
    storing.lock(judge.pool_id)
    seed, rows = brief_of(judge).seed, []
    items = list(unplanned(judge).order_by("pk").values_list("pk", "kind", "rank", "details")[:LOT])
    for pk, kind, item_rank, details in items:
        rng, sides = random.Random(seeds.derive(seed, "judge", str(item_rank))), len(details.get("agents", []))
        # A pair's first order is drawn too, or the export would tell a blind analysis the sides of its file.
        rank, order = rng.random(), rng.sample(range(sides), sides)
        orders = [order, order[::-1]] if kind in PAIRS else [order]
        rows += [Verdict(judge=judge, item_id=pk, showing=n, order=order, rank=rank) for n, order in enumerate(orders)]
        judge.planned_to = pk
    Verdict.objects.bulk_create(rows, ignore_conflicts=True)
    Judge.objects.filter(pk=judge.pk, planned_to__lt=judge.planned_to).update(planned_to=judge.planned_to)


def waiting() -> QuerySet[Verdict]:
    return Verdict.objects.filter(status=Status.PENDING, item__withheld=False)


def running_on() -> list[str]:
    """The key of the model of each verdict that any process is making."""
    return _models_of(Verdict.objects.filter(status=Status.RUNNING, lease_until__gt=timezone.now()))


def _models_of(running: QuerySet[Verdict]) -> list[str]:
    judges = list(running.values_list("judge", flat=True))
    keys = {judge.pk: brief_of(judge).model.key for judge in Judge.objects.filter(pk__in=judges)} if judges else {}
    return [keys[judge] for judge in judges if judge in keys]


@transaction.atomic
def claim(judge: Judge, places: int) -> list[Verdict]:
    """As many as make `places` verdicts on its model. Those that have failed before come last."""
    list(Judge.objects.filter(is_current=True).select_for_update(no_key=True).order_by("pk").values_list("pk"))
    running = Verdict.objects.filter(status=Status.RUNNING)  # also past its lease, which a busy process renews late
    room, now = places - _models_of(running).count(brief_of(judge).model.key), timezone.now()
    first = waiting().filter(judge=judge).order_by("attempt", "rank").values_list("pk", flat=True)
    chosen = Verdict.objects.filter(pk__in=list(first[: max(0, room)]))
    counts = {"attempt": F("attempt") + 1, "attempts_left": F("attempts_left") - 1}
    chosen.filter(status=Status.PENDING).update(
        status=Status.RUNNING, started_at=now, lease_until=now + queue.LEASE, **counts
    )
    return list(chosen.filter(status=Status.RUNNING, started_at=now).select_related("judge", "item"))


def make(verdict: Verdict) -> None:
    with calls.counted() as usage:
        try:
            result, generation = _ask(verdict)
        except Exception as error:
            # A model may be someone's own code, so anything can come out of it. Its words may quote the item.
            logger.warning(
                "The judge %s failed with %s. The admin has the details.", verdict.judge, type(error).__name__
            )
            set_back(verdict, describe(error), usage)
        else:
            _store(verdict, result, generation, usage)


def _ask(verdict: Verdict) -> tuple[reading.Reading, Generation | None]:
    brief = brief_of(verdict.judge)
    seed = seeds.derive(brief.seed, str(verdict.rank))
    sheet = Sheet.of(brief, verdict.item.content, verdict.order, seed)
    prompt = sheet.prompt()
    try:
        [generation] = calls.complete(
            brief.model, [prompt], brief.sampling, seed=seed, language=brief.language, urgent=False
        )
    except PromptTooLong:
        return reading.unusable(sheet, Verdict.Flaw.TOO_LONG), None
    readable = "\n\n".join(message["content"] for message in prompt.as_messages())
    return reading.read(sheet, generation), replace(generation, prompt=readable)


@uses_database
@transaction.atomic
def _store(verdict: Verdict, result: reading.Reading, generation: Generation | None, usage: calls.Usage) -> None:
    """Nothing but the tokens is kept if the item has been erased or redacted meanwhile, or the lease was lost."""
    if not (judge := _charge(verdict, usage, setbacks=0)):
        return
    if generation and not _is_same_model(judge, generation):
        queue.release(verdict)
        return
    made = generation or Generation(text="", prompt="", revision="")
    queue.held(verdict).update(
        status=Status.DONE,
        finished_at=timezone.now(),
        error="",
        answers=result.answers,
        reason=result.reason,
        flaw=result.flaw,
        prompt=storable(made.prompt),
        output=made.text,
        model_revision=storable(made.revision),
        served_model=storable(made.served_model),
        **queue.spending(verdict, usage),
    )


def _charge(verdict: Verdict, usage: calls.Usage, **changes: object) -> Judge | None:
    """Returns the judge, locked, unless its study has been deleted."""
    spent = {name: F(name) + (getattr(usage, name) or 0) for name in ("tokens_in", "tokens_out")}
    judges = Judge.objects.filter(pk=verdict.judge_id)
    judges.update(**spent, **changes)
    return judges.first()


def _is_same_model(judge: Judge, generation: Generation) -> bool:
    """As the one that answered first. If not, the judge stops, since judging everything again has a price."""
    is_served = isinstance(brief_of(judge).model, ServerModel)
    name, judges = (
        storable(generation.served_model if is_served else generation.revision),
        Judge.objects.filter(pk=judge.pk),
    )
    if name and not judge.answered_by:
        judges.update(answered_by=name)
    elif name and name != judge.answered_by:
        judges.update(state=Judge.State.CHANGED)
        return False
    return True


@uses_database
@transaction.atomic
def set_back(verdict: Verdict, error: str, usage: calls.Usage) -> None:
    """The judge rests, so that a server which is down does not use up every item's attempts."""
    judge, now = _charge(verdict, usage), timezone.now()
    if judge and judge.setbacks == verdict.judge.setbacks:  # those that were claimed together count once
        rest = min(FIRST_REST * 2 ** min(judge.setbacks, 16), LONGEST_REST)
        Judge.objects.filter(pk=judge.pk).update(setbacks=judge.setbacks + 1, rests_until=now + rest)
    queue.held(verdict).update(**queue.spending(verdict, usage))
    queue.put_back(queue.held(verdict), storable(error))
