"""Where a participant is, and moving them on to whatever is due."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction
from django.db.models import Max, Q, QuerySet, Subquery
from django.utils import timezone

from agents.lib import sql
from agents.lib.ids import is_public_id
from agents.models import Conversation
from evalsite.studies.models import Participant, Partner, Session, Step
from evalsite.studies.participation import randomization, sessions
from evalsite.studies.questionnaires import asking
from evalsite.studies.rating import supply
from evalsite.studies.steps.base import NothingLeft, behaviour, behaviour_of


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
    due = (due and _takes_part(participant)) or _is_withdrawn(position.step)
    if not (due or (_is_invited_back(position, now) and supply.has_more(position.session, now))):
        return position
    with transaction.atomic():
        return settle(sessions.lock_participant(participant), now)


def open_conversation(participant: Participant, conversation_id: str, now: datetime) -> Conversation | None:
    """If it belongs to the step that they are at, and that may go on."""
    is_possible = _takes_part(participant) and is_public_id(conversation_id)
    return _open_conversation.first(participant.pk, conversation_id, now) if is_possible else None


@sql.Select
def _open_conversation(participant: int, conversation_id: str, now: datetime) -> QuerySet[Conversation]:
    in_time = Q(chat__step__session__closes_at=None) | Q(chat__step__session__closes_at__gt=now)
    own = Conversation.objects.filter(public_id=conversation_id, chat__step__session__participant=participant)
    return own.filter(in_time, chat__step__finished_at=None, chat__step__session__missed=False)


def hold(participant: Participant) -> tuple[Position, datetime]:
    """Take their lock and settle. The position has a fresh copy of the participant."""
    sessions.take_lock(participant)
    step, now = _open_step.first(participant.pk, with_participant=True), timezone.now()
    locked = step.session.participant if step else sessions.read_again(participant)
    if locked.protocol_id == participant.protocol_id:
        locked.protocol = participant.protocol  # which never changes, and can be long
    return _settled(_position_at(locked, step, now), now) or settle(locked, now), now


def settle(participant: Participant, now: datetime) -> Position:
    """Miss what is overdue and begin what is next. The caller holds the participant's lock."""
    while not (position := _settled(_position(participant, now), now)):
        pass
    return position


def move_on(position: Position, now: datetime) -> Position:
    """As `settle`, for a caller that has just finished the step at `position`."""
    return _settled(replace(position, step=None), now) or settle(position.participant, now)


def _settled(position: Position, now: datetime) -> Position | None:
    """None after a change from which more may follow."""
    participant = position.participant
    if sessions.is_overdue(position.session, now):
        sessions.miss_overdue(participant, now)
        position = _position(participant, now)
    session = position.session
    if position.step and _is_withdrawn(position.step):
        behaviour_of(position.step).withdraw(position.step)
        session.steps.filter(pk=position.step.pk).update(finished_at=now)
        return None
    if _is_invited_back(position, now):
        has_finished = participant.status == Participant.Status.FINISHED
        if session.empty and has_finished and not supply.was_in_vain(session, len(session.plan)):
            sessions.reopen(session, now)  # only once they have rated, or a mere look could make them a drop-out
            return None
        step = _begin_next_step(session, now, from_start=True)
        if step and session.empty and not has_finished:
            sessions.reopen(session, now)
        return Position(participant, session, step)
    if not position.is_waiting or session.opens_at > now:
        return position
    randomization.draw_if_due(session)
    if step := _begin_next_step(session, now):
        return Position(participant, session, step)
    if supply.was_in_vain(session, len(session.plan)):
        sessions.leave_empty(session, now)
    else:
        sessions.finish(session, now)
    return None


def _is_invited_back(position: Position, now: datetime) -> bool:
    return position.step is None and supply.is_invited_back(position.session, now)


def _is_withdrawn(step: Step | None) -> bool:
    return bool(step and behaviour_of(step).is_withdrawn(step))


def _takes_part(participant: Participant) -> bool:
    return participant.status == Participant.Status.ACTIVE and not participant.rater.exclusion


def _position(participant: Participant, now: datetime) -> Position:
    return _position_at(participant, _open_step.first(participant.pk), now)


def _position_at(participant: Participant, step: Step | None, now: datetime) -> Position:
    session = step.session if step else sessions.current_session(participant)
    session.participant = participant
    # Someone who has finished stays so while they rate added items, and keeps their code if they leave again.
    is_back = participant.status == Participant.Status.FINISHED and supply.is_invited_back(session, now)
    is_open = (_takes_part(participant) and session.opens_at <= now) or is_back
    return Position(participant, session, step if is_open else None)


@sql.Select
def _open_step(participant: int, *, with_participant: bool = False) -> QuerySet[Step]:
    """In their latest session."""
    latest = Session.objects.filter(participant=participant).order_by("-number").values("pk")[:1]
    steps = Step.objects.filter(session=Subquery(latest), finished_at=None)
    steps = steps.select_related("session", "partner", "assignment__item")
    return steps.select_related("session__participant__rater") if with_participant else steps


@sql.Select
def _places(session: int) -> QuerySet[Step, tuple[int, int, int]]:
    """Each position that has begun, with its last round; the latest one last."""
    by_position = Step.objects.filter(session=session).values_list("position")
    return by_position.annotate(Max("round"), latest=Max("pk")).order_by("latest")


def _partner(participant: Participant, agent: str | None) -> Partner | None:
    is_agent = agent in participant.protocol.spec.agents  # and not an arm with no chat
    return participant.partners.filter(version__agent__name=agent).latest("pk") if is_agent else None


def _begin_next_step(session: Session, now: datetime, *, from_start: bool = False) -> Step | None:
    """A step with no rounds comes once, and never after the session is finished."""
    rounds = {position: last for position, last, _pk in _places(session.pk)}
    first = 1 if from_start else next(reversed(rounds), 1)
    for position, planned in enumerate(session.plan[first - 1 :], start=first):
        if not planned.spec.has_rounds and (position in rounds or session.finished_at):
            continue
        partner = _partner(session.participant, planned.agent)
        if behaviour(planned.spec).is_possible(partner) and asking.applies(session, position):
            place = {"position": position, "round": rounds.get(position, 0) + 1}
            step = sql.insert(Step(session=session, **place, kind=planned.spec.kind, partner=partner, started_at=now))
            try:
                behaviour(planned.spec).begin(step)
            except NothingLeft:
                step.delete()
                if supply.was_in_vain(session, position):  # so nobody is asked about items that they never had
                    return None
            else:
                return step
    return None
