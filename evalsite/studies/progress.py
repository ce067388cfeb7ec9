"""Where a participant is, and moving them on to whatever is due."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from agents import compiled
from agents.ids import is_public_id
from agents.models import Conversation
from annotations import queue
from annotations.models import Assignment
from evalsite.studies import sessions
from evalsite.studies.models import Participant, Partner, Session, Step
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
    """Every page asks this, so it takes no lock unless a change is due."""
    position = _position(participant, now)
    due = sessions.is_overdue(position.session, now) or (position.step is None and position.session.opens_at <= now)
    due = due or _is_withdrawn(position.step)
    if not (due and _takes_part(participant)):
        return position
    with transaction.atomic():
        return settle(sessions.lock_participant(participant), now)


def open_conversation(participant: Participant, conversation_id: str, now: datetime) -> Conversation | None:
    """If it belongs to the step that they are at, and that may go on."""
    is_possible = _takes_part(participant) and is_public_id(conversation_id)
    return _open_conversation.first(participant.pk, conversation_id, now) if is_possible else None


@compiled.Select
def _open_conversation(participant: int, conversation_id: str, now: datetime) -> QuerySet[Conversation]:
    in_time = Q(chat__step__session__closes_at=None) | Q(chat__step__session__closes_at__gt=now)
    own = Conversation.objects.filter(public_id=conversation_id, chat__step__session__participant=participant)
    return own.filter(in_time, chat__step__finished_at=None, chat__step__session__missed=False).only("turns", "stream")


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
    if step := _open_step.first(session.pk) if is_open else None:
        step.session = session
    return Position(participant, session, step)


@compiled.Select
def _open_step(session: int) -> QuerySet[Step]:
    return Step.objects.select_related("partner", "assignment__item").filter(session=session, finished_at=None)


@compiled.Select
def _last_place(session: int) -> QuerySet[Step, tuple[int, int]]:
    return Step.objects.filter(session=session).order_by("-position", "-round").values_list("position", "round")[:1]


def _partner(participant: Participant, agent: str) -> Partner:
    return participant.partners.filter(version__agent__name=agent).latest("pk")


def _begin_next_step(session: Session, now: datetime) -> Step | None:
    last, last_round = _last_place.first(session.pk) or (0, 0)
    first = last + (not session.plan[last - 1].spec.has_rounds) if last else 1
    for position, planned in enumerate(session.plan[first - 1 :], start=first):
        partner = _partner(session.participant, planned.agent) if planned.agent else None
        if planned.spec.is_possible(partner):
            place = {"position": position, "round": last_round + 1 if last == position else 1}
            step = compiled.insert(
                Step(session=session, **place, kind=planned.spec.kind, partner=partner, started_at=now)
            )
            try:
                planned.spec.begin(step)
            except NothingLeft:
                step.delete()
            else:
                return step
    return None
