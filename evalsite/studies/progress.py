"""Where a participant is, and moving them on to whatever is due."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from annotations import queue
from annotations.models import Assignment
from evalsite.studies import sessions
from evalsite.studies.models import Participant, Session, Step
from evalsite.studies.steps.base import NothingLeft


@dataclass(frozen=True)
class Position:
    participant: Participant
    session: Session
    step: Step | None  # None unless they can do something now

    @property
    def is_waiting(self) -> bool:
        return self.step is None and _takes_part(self.participant)


def locate(participant: Participant, now: datetime) -> Position:
    """Pages poll this, so it takes no lock unless a change is due."""
    position = _position(participant, now)
    due = sessions.is_overdue(position.session, now) or (position.step is None and position.session.opens_at <= now)
    due = due or _is_withdrawn(position.step)
    if not (due and _takes_part(participant)):
        return position
    with transaction.atomic():
        return settle(sessions.lock_participant(participant), now)


def settle(participant: Participant, now: datetime) -> Position:
    """Miss what is overdue and begin what is next. The caller holds the participant's lock."""
    while True:
        position = _position(participant, now)
        if sessions.is_overdue(position.session, now):
            sessions.miss_overdue(participant, now)
            position = _position(participant, now)
        if position.step and position.step.assignment and _is_withdrawn(position.step):
            if position.step.assignment.status == Assignment.Status.OPEN:
                queue.move(position.step.assignment, Assignment.Status.EXPIRED)
            position.session.steps.filter(pk=position.step.pk).update(finished_at=now)
            continue
        if not position.is_waiting or position.session.opens_at > now:
            return position
        if step := _begin_next_step(position.session, now):
            return Position(participant, position.session, step)
        sessions.finish(position.session, now)


def _is_withdrawn(step: Step | None) -> bool:
    return bool(step and step.assignment and step.assignment.item.withheld)


def _takes_part(participant: Participant) -> bool:
    return participant.status == Participant.Status.ACTIVE and not participant.rater.exclusion


def _position(participant: Participant, now: datetime) -> Position:
    session = sessions.current_session(participant)
    is_open = _takes_part(participant) and session.opens_at <= now
    step = (
        session.steps.select_related("partner", "assignment__item").filter(finished_at=None).first()
        if is_open
        else None
    )
    return Position(participant, session, step)


def _begin_next_step(session: Session, now: datetime) -> Step | None:
    last = session.steps.order_by("position", "round").last()
    first = last.position + (not last.planned.spec.has_rounds) if last else 1
    for position, planned in enumerate(session.plan[first - 1 :], start=first):
        partners = session.participant.partners
        partner = partners.filter(version__agent__name=planned.agent).latest("pk") if planned.agent else None
        if planned.spec.is_possible(partner):
            place = {"position": position, "round": last.round + 1 if last and last.position == position else 1}
            step = session.steps.create(**place, kind=planned.spec.kind, partner=partner, started_at=now)
            try:
                planned.spec.begin(step)
            except NothingLeft:
                step.delete()
            else:
                return step
    return None
