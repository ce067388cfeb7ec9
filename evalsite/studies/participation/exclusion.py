"""Excluding a participant, and undoing that."""

from contextlib import suppress

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict
from annotations.items import holds, queue
from annotations.items.storing import author_mark
from annotations.models import Hold, Rater
from evalsite.studies.models import Event, Participant, Step, lock_study
from evalsite.studies.participation import randomization, sessions
from evalsite.studies.rating import supply


@transaction.atomic
def exclude(participant: Participant, reason: str, author: str, ground: str = Rater.Ground.RESEARCHER) -> None:
    """End someone's part, mark their rows as excluded, return their items and withhold their chats from raters."""
    rater = sessions.lock_participant(participant).rater
    if rater.excluded_for:
        return
    Rater.objects.filter(pk=rater.pk).update(excluded_for=ground, exclusion=reason)
    if ground in Rater.AT_THE_DOOR:
        Participant.objects.filter(pk=participant.pk).update(holds_place=False)
    participant.log(Event.Action.EXCLUDED, author, reason)
    holds.lock_those_of(rater)
    queue.hand_back(rater)
    holds.place(holds.written_by(rater.public_id), Hold.Cause.AUTHOR, author_mark(rater.public_id))


@transaction.atomic
def reinstate(participant: Participant, author: str) -> int:
    """Undo an exclusion. Returns how many of their ratings cannot count yet, since others hold those places."""
    lock_study(participant.study)
    participant = sessions.lock_participant(participant)
    rater = participant.rater
    if not rater.excluded_for:
        return 0
    Rater.objects.filter(pk=rater.pk).update(excluded_for="", exclusion="", reinstated_at=timezone.now())
    if participant.status != Participant.Status.NO_SHOW:
        with suppress(IntegrityError), transaction.atomic():  # someone else may hold it by now
            Participant.objects.filter(pk=participant.pk).update(holds_place=True)
    participant.log(Event.Action.REINSTATED, author)
    holds.lock_those_of(rater)
    waiting = queue.take_again(rater)
    _finish_if_done(participant)
    sessions.miss_overdue(participant, timezone.now())
    holds.lift(holds.written_by(rater.public_id), Hold.Cause.AUTHOR, author_mark(rater.public_id))
    return waiting


def _finish_if_done(participant: Participant) -> None:
    """A check that is failed in a session's last step leaves the session unfinished, though nothing of it remains."""
    step = Step.objects.filter(session__participant=participant).order_by("pk").last()
    can_go_on = participant.status in (Participant.Status.ACTIVE, Participant.Status.EXPIRED)
    if not (step and step.finished_at and can_go_on):
        return
    session = step.session
    session.participant = participant
    randomization.draw_if_due(session)
    if session.finished_at or step.position < len(session.plan):
        return
    if step.planned.spec.has_rounds and supply.has_more(session, timezone.now()):
        return
    participant.sessions.filter(number__gt=session.number).delete()
    participant.sessions.filter(pk=session.pk).update(missed=False)
    participant.status, participant.ended_at = Participant.Status.ACTIVE, None
    participant.save(update_fields=["status", "ended_at"])
    sessions.finish(session, step.finished_at)


@transaction.atomic
def free_place(participant: Participant, author: str) -> None:
    """The next person to enrol takes it, and with it the same arm. With strata, the next in theirs gets the arm."""
    participant = sessions.lock_participant(participant)
    if not participant.rater.excluded_for:
        raise Conflict("not_excluded", _("Only the place of someone who is excluded can be freed."))
    if Participant.objects.filter(pk=participant.pk, holds_place=True).update(holds_place=False):
        participant.log(Event.Action.FREED, author)
