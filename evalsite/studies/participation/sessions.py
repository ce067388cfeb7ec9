"""Opening, closing and missing sessions."""

from datetime import datetime

from django.db.models import QuerySet

from agents.lib import sql
from evalsite.studies.models import Participant, Session
from evalsite.studies.participation import completion_codes, randomization
from evalsite.studies.questionnaires import asking
from evalsite.studies.spec import course


def lock_participant(participant: Participant) -> Participant:
    """A fresh copy. Everything that changes a participant's state holds this lock."""
    take_lock(participant)
    return read_again(participant)


def take_lock(participant: Participant) -> None:
    """Read them only afterwards. A query that waits for the lock would still see their other rows as they were."""
    sql.take_lock(_lock, participant.pk)


def read_again(participant: Participant) -> Participant:
    return _participant.get(participant.pk)


@sql.Select
def _lock(pk: int) -> QuerySet[Participant, tuple[int]]:
    return Participant.objects.select_for_update(no_key=True).filter(pk=pk).values_list("pk")


@sql.Select
def _participant(pk: int) -> QuerySet[Participant]:
    return Participant.in_full().filter(pk=pk)


def current_session(participant: Participant) -> Session:
    session = _latest_session.get(participant.pk)
    session.participant = participant
    return session


@sql.Select
def _latest_session(participant: int) -> QuerySet[Session]:
    return Session.objects.filter(participant=participant).order_by("-number")[:1]


def schedule_next(participant: Participant, after: int, ended_at: datetime) -> None:
    """Create their next session after number `after`, or end the study if there is none.

    A session with nothing in it for their arm or their answers gets no row, so nothing can remind them of it or count
    it as missed.
    """
    spec, allocation = participant.protocol.spec, participant.allocation
    ahead = course.sessions_ahead(spec, allocation.order(session=1), after, ended_at, participant.enrolled_at)
    for number, opens, closes in ahead:
        session = Session(participant=participant, number=number, order=allocation.order(number), opens_at=opens)
        if not after or _has_steps(session):
            session.closes_at = None if participant.pilot else closes
            session.save()
            return
    end(participant, _last_status(participant), ended_at)


def _has_steps(session: Session) -> bool:
    """Until one step has come there are no new answers, so this is known beforehand."""
    return any(asking.applies(session, position) for position in range(1, len(session.plan) + 1))


def _last_status(participant: Participant) -> str:
    last = current_session(participant)
    if last.missed:
        return Participant.Status.EXPIRED
    has_finished_any = last.finished_at or participant.sessions.exclude(finished_at=None).exists()
    return Participant.Status.FINISHED if has_finished_any else Participant.Status.NO_ITEMS


def leave_empty(session: Session, now: datetime) -> None:
    """There was nothing to rate in it, so it earns no code."""
    session.empty = True
    session.save(update_fields=["empty"])
    schedule_next(session.participant, session.number, now)


def reopen(session: Session, now: datetime) -> None:
    """An empty last session has items again."""
    participant, session.empty = session.participant, False
    session.save(update_fields=["empty"])
    participant.status, participant.ended_at = Participant.Status.ACTIVE, None
    participant.begin_by = now + participant.protocol.spec.start_within
    participant.save(update_fields=["status", "ended_at", "begin_by"])


def finish(session: Session, now: datetime) -> None:
    session.finished_at = now
    session.save(update_fields=["finished_at"])
    completion_codes.award(session)
    schedule_next(session.participant, session.number, now)


def is_overdue(session: Session, now: datetime) -> bool:
    """A fixed closing date can come before the interval that opens the session is over. Nobody waits for that."""
    return session.closes_at is not None and session.closes_at <= max(now, session.opens_at)


def miss_overdue(participant: Participant, now: datetime) -> None:
    """What follows a missed session counts from its closing, so it makes no difference when this is noticed."""
    while participant.status == Participant.Status.ACTIVE and is_overdue(session := current_session(participant), now):
        assert session.closes_at
        session.missed = True
        session.save(update_fields=["missed"])
        if session.sitting.spec.if_missed == "skip" and not randomization.holds_the_draw(session):
            schedule_next(participant, session.number, max(session.closes_at, participant.enrolled_at))
        else:
            end(participant, Participant.Status.EXPIRED, min(now, session.closes_at))


def end(participant: Participant, status: str, at: datetime) -> None:
    participant.status, participant.ended_at = status, at
    participant.save(update_fields=["status", "ended_at"])
