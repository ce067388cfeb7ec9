"""Joining a study: a place, and the partners that go with it."""

from datetime import datetime
from itertools import count

from django.db import transaction
from django.db.models import Q, Value
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from agents import memories
from agents.conversations import MAX_KEY_LENGTH
from agents.refusals import Conflict, check_text
from annotations.models import Rater
from evalsite.studies import external_ids, sessions, tokens
from evalsite.studies.models import Participant, Protocol, Study
from evalsite.studies.protocols import lock_study
from evalsite.studies.spec import StudySpec

_DROP_OUT = Q(status=Participant.Status.EXPIRED) | ~Q(rater__exclusion="")


@transaction.atomic
def enrol(study: Study, *, external_id: str | None = None, key: str = "") -> Participant:
    """A new participant, or the one who enrolled with this `key`."""
    check_text(key, MAX_KEY_LENGTH)
    study = lock_study(study)
    protocol, now = study.current_protocol(), timezone.now()
    external_id = external_ids.clean(external_id, protocol.spec.id_parameter)
    key_digest = tokens.digest(key) if key else ""
    if key and (same := study.participants.filter(key_digest=key_digest).first()):
        return same
    check_open(study, protocol.spec, external_id)
    while True:
        place, holder = _next_place(study, protocol.spec, now)
        if holder is None or _release(holder, now):
            break
    # A place that has once had a drop-out stays a refill, whoever held it in between.
    refill = study.participants.filter(pilot=False, place=place, began_at__isnull=False).exists()
    return _admit(protocol, now, place=place, refill=refill, external_id=external_id, key_digest=key_digest)


@transaction.atomic
def enrol_pilot(study: Study, *, simulated: bool = False) -> Participant:
    """Pilots join whatever the study's status, and have places of their own."""
    study = lock_study(study)
    last = study.participants.filter(pilot=True).order_by("place").last()
    place = last.place + 1 if last else 0
    return _admit(study.current_protocol(), timezone.now(), place=place, pilot=True, simulated=simulated)


def check_open(study: Study, spec: StudySpec, external_id: str) -> None:
    if external_id and study.participants.alias(folded=Lower("external_id")).filter(folded=Lower(Value(external_id))):
        detail = _("This ID has already joined. Please use your private link, or ask the researcher for a new one.")
        raise Conflict("already_enrolled", detail)
    if study.status == Study.Status.DRAFT:
        raise Conflict("closed", _("This study is not open yet."))
    if study.status == Study.Status.CLOSED or spec.first_miss(timezone.now()):
        raise Conflict("closed", _("This study is closed to new participants."))


def check_room(study: Study, spec: StudySpec) -> None:
    """So that nobody reads a consent form for a study that is full."""
    _next_place(study, spec, timezone.now())


def _next_place(study: Study, spec: StudySpec, now: datetime) -> tuple[int, Participant | None]:
    """The lowest unused place; failing that, a no-show's; failing that, with `refill`, a drop-out's."""
    holders = study.participants.filter(pilot=False, holds_place=True).order_by("place")
    held = set(holders.values_list("place", flat=True))
    unused = next(place for place in count() if place not in held)
    if spec.participants is None or unused < spec.participants:
        return unused, None
    within_cap = holders.filter(place__lt=spec.participants)
    if no_show := within_cap.filter(_no_show(now)).first():
        return no_show.place, no_show
    if spec.refill:
        sessions.miss_all_overdue(study)
        if drop_out := within_cap.filter(_DROP_OUT).first():
            return drop_out.place, drop_out
    raise Conflict("full", _("This study is full."))


def _no_show(now: datetime) -> Q:
    return Q(began_at=None) & (Q(begin_by__lte=now) | _DROP_OUT)


def _release(holder: Participant, now: datetime) -> bool:
    """Take the place away, unless its holder has begun or come back in the meantime."""
    sessions.lock_participant(holder)
    row = Participant.objects.filter(pk=holder.pk)
    if holder.began_at:
        return bool(row.filter(_DROP_OUT).update(holds_place=False))
    return bool(row.filter(_no_show(now)).update(holds_place=False, status=Participant.Status.NO_SHOW, ended_at=now))


def _admit(protocol: Protocol, now: datetime, **fields: object) -> Participant:
    spec = protocol.spec
    participant = Participant.objects.create(
        rater=Rater.objects.create(),
        study=protocol.study,
        protocol=protocol,
        enrolled_at=now,
        begin_by=_begin_by(spec, now),
        **fields,
    )
    allocation = participant.allocation
    versions = {v.agent.name: v for v in protocol.versions.filter(agent__decoy_of=None).select_related("agent")}
    for number, agent in enumerate(allocation.order(session=1)):
        persona_id, persona = "", spec.agents[agent].persona
        if persona is None and spec.personas:
            persona_id = allocation.persona(agent, spec.personas)
            persona = spec.personas[persona_id]
        participant.partners.create(
            version=versions[agent],
            memory=memories.new_memory(versions[agent], persona or [], queue=participant.queue),
            alias=participant.alias(number),
            persona_id=persona_id,
            persona=persona or [],
        )
    sessions.schedule_next(participant, after=0, ended_at=now)
    return participant


def _begin_by(spec: StudySpec, now: datetime) -> datetime:
    """Someone who is told to come back within a window keeps their place through all of it."""
    windows = (sitting.window(now) for sitting in spec.schedule())
    opens, closes = next(((opens, closes) for opens, closes in windows if closes is None or closes > now), (now, None))
    return closes if opens > now and closes else max(now, opens) + spec.start_within
