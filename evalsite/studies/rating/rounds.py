"""A rater's way through a `rate` step: practice, a test, and then items with gold ones hidden among them."""

import random
from collections import Counter
from datetime import datetime
from statistics import median
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.lib import seeds, sql
from agents.lib.refusals import Conflict
from annotations.forms import answers_of, record_answers, shown_questions, unanswered
from annotations.items import asking, quality, queue
from annotations.items.quality import Failure
from annotations.models import Assignment, Form, Item, Pool, Rater
from annotations.questions.spans import NOTHING, Spans
from evalsite.studies.models import Participant, Step
from evalsite.studies.questionnaires.asking import new_form
from evalsite.studies.spec.steps.rate import Rate

Role, Status, Ground = Assignment.Role, Assignment.Status, Rater.Ground
TIMED_AFTER = 5  # items; a median of fewer says little


def pool_of(rate: Rate, step: Step, source: str) -> Pool:
    [pool] = _pool(step.session.participant.study_id, rate.pool_key(source))
    return pool


@sql.Select
def _pool(study: int, key: str) -> QuerySet[Pool]:
    return Pool.objects.filter(studies=study, key=key)


def begin(rate: Rate, step: Step) -> bool:
    """False if no item is left for this rater."""
    before = _round.first(step.session_id, step.position, step.round - 1)
    assignment, role, mode, went_back = before or (None,) * 4
    if role == Role.PRACTICE and not mode:
        step.mode, step.assignment_id = step.Mode.FEEDBACK, assignment
    elif went_back and (again := last_done(step)):
        step.mode, step.assignment_id = step.Mode.AGAIN, again
    else:
        keys = tuple(map(rate.pool_key, rate.sources()))
        step.assignment = _held.first(step.session.participant.rater_id, *keys) or _next(rate, step)
    if not step.assignment:
        return False
    sql.save(step, "mode", "assignment")
    if step.mode != step.Mode.FEEDBACK:
        step.add_form(step.assignment.form)
    return True


@sql.Select
def _round(session: int, position: int, number: int) -> QuerySet[Assignment, tuple[int, str, str, bool]]:
    found = Assignment.objects.filter(steps__session=session, steps__position=position, steps__round=number)
    return found.values_list("pk", "role", "steps__mode", "steps__went_back")


@sql.Select
def _held(rater: int, *keys: str) -> QuerySet[Assignment]:
    held = Assignment.objects.filter(rater=rater, pool__key__in=keys, status=Status.OPEN, item__withheld=False)
    return held.order_by("pk")[:1]


def last_done(step: Step) -> int | None:
    """The assignment that going back shows: the item before, gold or not, unless it was skipped or part of the test."""
    pk, role, status, withheld = _before.first(step.session_id, step.position, step.round) or (None,) * 4
    return pk if role in (Role.ITEM, Role.GOLD) and status == Status.DONE and not withheld else None


def can_go_back(step: Step) -> bool:
    return not step.mode and last_done(step) is not None


@sql.Select
def _before(session: int, position: int, number: int) -> QuerySet[Assignment, tuple[int, str, str, bool]]:
    place = {"steps__session": session, "steps__position": position, "steps__round__lt": number}
    earlier = Assignment.objects.filter(**place, steps__mode="", steps__went_back=False)
    return earlier.order_by("-steps__round").values_list("pk", "role", "status", "item__withheld")[:1]


def done_so_far(step: Step) -> Counter[str]:
    """By role, in all the rounds of this step, with what they did before an exclusion."""
    return Counter(dict(_done(step.session_id, step.position)))


@sql.Select
def _done(session: int, position: int) -> QuerySet[Assignment, tuple[str, int]]:
    own = Assignment.objects.filter(steps__session=session, steps__position=position)
    done = own.filter(status__in=[Status.DONE, Status.RETURNED])
    return done.values_list("role").annotate(Count("pk", distinct=True))


def offer(rate: Rate, pool: Pool, participant: Participant) -> queue.Offer:
    tally = "taken_by_scripts" if participant.simulated else "" if participant.pilot else "taken"
    in_order = bool(rate.judges or rate.human_sample)
    return queue.Offer(pool, participant.rater_id, participant.marks, tally, rate.raters_per_item, in_order)


def is_at_limit(rate: Rate, session: int, position: int) -> bool:
    return bool(rate.items_per_rater and dict(_done(session, position)).get(Role.ITEM, 0) >= rate.items_per_rater)


def _next(rate: Rate, step: Step) -> Assignment | None:
    participant, pool = step.session.participant, pool_of(rate, step, "items")
    done = done_so_far(step) if rate.items_per_rater or rate.gold or rate.attention else Counter[str]()
    rater = participant.rater
    rng = random.Random(seeds.derive(participant.seed, step.session.number, step.position, step.round))
    if rate.items_per_rater and done[Role.ITEM] >= rate.items_per_rater:
        return None
    queue.expire(pool, step.started_at)
    free = offer(rate, pool, participant)
    checks = [role for role in (Role.PRACTICE, Role.QUALIFICATION) if role in rate.sources()]
    if rate.gold and done[Role.GOLD] < _due(rate, step, "gold", rate.gold.every, done[Role.ITEM]):
        checks.append(Role.GOLD)
    for role in checks:
        unseen = queue.unseen(pool_of(rate, step, role), rater)
        item = unseen.order_by("pk").first() if role == Role.PRACTICE else queue.at_random(unseen, rng)
        if item and free.exists():  # nobody is tested for nothing
            return _assign(rate, step, item, role, rng)
    if (item := free.take(rng)) is None:
        return None
    return _assign(rate, step, item, Role.ITEM, rng, free.tally, _is_checked(rate, step, done[Role.ITEM]))


def _due(rate: Rate, step: Step, what: str, every: int, done: int) -> int:
    """How many come before the item after the first `done`: one at a random place in each block of `every`."""
    block, offset = divmod(done, every)
    size = min(every, rate.items_per_rater - block * every) if rate.items_per_rater else every
    return block + (offset >= seeds.derive(step.session.participant.seed, what, step.session.number, block) % size)


def _is_checked(rate: Rate, step: Step, done: int) -> bool:
    if rate.attention is None:
        return False
    before = _due(rate, step, "attention", rate.attention.every, done - 1) if done else 0
    return _due(rate, step, "attention", rate.attention.every, done) > before


def _assign(
    rate: Rate, step: Step, item: Item, role: str, rng: random.Random, tally: str = "", checked: bool = False
) -> Assignment:
    participant = step.session.participant
    spec, sides = participant.protocol.spec, len(item.content.get("sides", []))
    # A practice item's feedback names its sides as its table does.
    order = list(range(sides)) if role == Role.PRACTICE else rng.sample(range(sides), sides)
    whole = spec.asked([*rate.questions, *([rate.attention.question] if rate.attention and checked else [])])
    with translation.override(spec.locale):
        questions = asking.about(item.content, order, whole, spec.asked(rate.rate_each_reply))
    assignment = Assignment(
        rater=participant.rater,
        item=item,
        pool_id=item.pool_id or 0,
        form=new_form(step, item, questions),
        role=role,
        tally=tally,
        places=rate.raters_per_item,
        batch=step.session.number,
        order=order,
        started_at=step.started_at,
        lease_until=step.started_at + rate.lease,
    )
    return sql.insert(assignment)


def on_answer(rate: Rate, step: Step) -> None:
    """An answer renews the lease. An item that counts as done has to stay complete."""
    assignment, until = step.assignment, timezone.now() + rate.lease
    assert assignment
    if step.mode != step.Mode.AGAIN and _renew(assignment.pk, until):
        return
    missing = unanswered(assignment.form)
    if any(not assignment.form.questions[name].when for name in missing):
        raise Conflict("incomplete", _("You can change this answer, but not remove it."))
    # A changed answer may bring up a follow-up. Until that is answered, the item is under way again.
    if assignment.status in queue.HOLDING:
        queue.move(assignment, Status.OPEN if missing else Status.DONE)
        _renew(assignment.pk, until)


@sql.Update
def _renew(assignment: int, until: datetime) -> tuple[QuerySet[Assignment], dict[str, Any]]:
    return Assignment.objects.filter(pk=assignment).exclude(status=Status.DONE), {"lease_until": until}


def finish(rate: Rate, step: Step) -> Failure | None:
    """Count the item, if it still has a place for this rater. Returns the check that they have failed, if any."""
    assignment = step.assignment
    assert assignment
    assert step.finished_at
    if has_spans(rate, step):
        _note_nothing_marked(assignment.form, step.started_at)
    queue.move(assignment, Status.DONE)
    if assignment.seconds is None:
        assignment.finished_at = step.finished_at
        assignment.seconds = (step.finished_at - assignment.started_at).total_seconds()
    assignment.is_right = quality.is_right(assignment) if assignment.role != Role.ITEM else None
    sql.save(assignment, "finished_at", "seconds", "is_right")
    return _failure(rate, step, assignment)


def has_spans(rate: Rate, step: Step) -> bool:
    asked = step.session.participant.protocol.spec.asked(rate.question_names())
    return any(isinstance(question, Spans) for question in asked.values())


def _note_nothing_marked(form: Form, since: datetime) -> None:
    """Whoever goes on without marking a passage has found none, and agreement needs to know that they looked."""
    asked = {name for name, question in shown_questions(form).items() if isinstance(question, Spans)}
    record_answers(form, dict.fromkeys(asked - answers_of(form).keys(), NOTHING), since)


def _failure(rate: Rate, step: Step, assignment: Assignment) -> Failure | None:
    participant = step.session.participant
    if assignment.role == Role.ITEM and not rate.min_time:
        return None
    finished = quality.since_reinstated(participant.rater).filter(pool=assignment.pool_id)
    if assignment.role == Role.QUALIFICATION and rate.qualification:
        results = list(finished.values_list("is_right", flat=True))
        is_over = not queue.unseen(assignment.pool, participant.rater).exists()
        if is_over and results and results.count(True) / len(results) < rate.qualification.pass_mark:
            return Failure(Ground.QUALIFICATION, f"qualification: {results.count(True)} of {len(results)} right")
    if assignment.role == Role.GOLD and rate.gold:
        wrong = finished.filter(is_right=False).count()
        if wrong > rate.gold.misses:
            return Failure(Ground.GOLD, f"gold: {wrong} of {finished.count()} wrong")
    if assignment.role == Role.ITEM and rate.min_time and not participant.simulated:
        times = [seconds or 0 for seconds in finished.values_list("seconds", flat=True)]
        are_enough = len(times) >= min(TIMED_AFTER, rate.items_per_rater or TIMED_AFTER)
        if are_enough and median(times) < rate.min_time.total_seconds():
            return Failure(Ground.SPEED, f"min_time: a median of {median(times):.1f} s over {len(times)} items")
    return None


def skips_left(rate: Rate, step: Step) -> int:
    if step.mode or not step.assignment or step.assignment.role not in (Role.ITEM, Role.GOLD):
        return 0
    return max(0, rate.skips - len(_skipped(step.session.participant.rater_id, step.session.number)))


@sql.Select
def _skipped(rater: int, batch: int) -> QuerySet[Assignment, tuple[int]]:
    return Assignment.objects.filter(rater=rater, batch=batch, status=Status.SKIPPED).values_list("pk")
