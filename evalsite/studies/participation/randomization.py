"""Giving a participant their arm and its partners: at enrolment or, in a stratified study, once they have answered."""

from itertools import count

from django.db import IntegrityError, transaction

from agents.memory_log import lifecycle
from evalsite.studies.models import Participant, Session
from evalsite.studies.questionnaires import asking
from evalsite.studies.spec import course


def create_partners(participant: Participant) -> None:
    protocol, allocation = participant.protocol, participant.allocation
    spec = protocol.spec
    versions = {v.agent.name: v for v in protocol.versions.filter(agent__decoy_of=None).select_related("agent")}
    for number, agent in enumerate(name for name in allocation.order(session=1) if name in spec.agents):
        persona_id, persona = "", spec.agents[agent].persona
        if persona is None and spec.personas:
            persona_id = allocation.persona(agent, spec.personas)
            persona = spec.personas[persona_id]
        participant.partners.create(
            version=versions[agent],
            memory=lifecycle.new_memory(versions[agent], persona or [], queue=participant.queue),
            alias=participant.alias(number),
            persona_id=persona_id,
            persona=persona or [],
        )


def awaits_draw(participant: Participant) -> bool:
    return participant.stratum_place is None and bool(participant.protocol.spec.allocation.stratify_by)


def holds_the_draw(session: Session) -> bool:
    """Whether its participant has no arm yet, and cannot get one without this session."""
    participant = session.participant
    return awaits_draw(participant) and course.draw_point(participant.protocol.spec).session == session.number


def draw_if_due(session: Session) -> None:
    """If the last stratifying question has been answered in this session. The caller holds the participant's lock."""
    participant = session.participant
    if not holds_the_draw(session):
        return
    position = course.draw_point(participant.protocol.spec).position
    if not session.steps.filter(position=position, finished_at__isnull=False).exists():
        return
    _take_place(participant, _stratum(session, position))
    create_partners(participant)
    for number in participant.sessions.values_list("number", flat=True):
        participant.sessions.filter(number=number).update(order=participant.allocation.order(number))
    session.order = participant.allocation.order(session.number)
    for cached in ("sitting", "plan"):  # its steps so far keep their positions, since they are the same in every arm
        vars(session).pop(cached, None)


def _stratum(session: Session, position: int) -> str:
    """Such as `lives_alone=Yes|sex=Female`. Those who leave a question unanswered form strata of their own."""
    answers = {name: answer.value for name, answer in asking.earlier_answers(session, position + 1).items()}
    names = session.participant.protocol.spec.allocation.stratify_by
    return "|".join(f"{name}={answers.get(name, '')}" for name in names)


def _take_place(participant: Participant, stratum: str) -> None:
    """The lowest free one. The study's lock may not be taken after a participant's, so a constraint settles a race."""
    peers = Participant.objects.filter(study=participant.study_id, pilot=participant.pilot, stratum=stratum)
    participant.stratum = stratum
    while True:
        taken = set(peers.filter(holds_place=True).values_list("stratum_place", flat=True))
        participant.stratum_place = next(place for place in count() if place not in taken)
        try:
            with transaction.atomic():
                participant.save(update_fields=["stratum", "stratum_place"])
        except IntegrityError:
            continue
        return


def forget_stratum(participant: Participant) -> None:
    """A stratum is an answer, so erasure moves them to one of their own, at a place that has the same arm."""
    if participant.stratum_place is None:
        return
    spec, stratum = participant.protocol.spec, f"erased {participant.pk}"
    arm = participant.allocation.order(session=1)
    orders = (course.allot(spec, place, pilot=participant.pilot, stratum=stratum).order(session=1) for place in count())
    place = next(place for place, order in enumerate(orders) if order == arm)
    Participant.objects.filter(pk=participant.pk).update(stratum=stratum, stratum_place=place)
