"""Joining a study, and getting a place in it."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.chat.conversations import MAX_KEY_LENGTH
from agents.lib.ids import keyed_hash
from agents.lib.refusals import Conflict, Invalid, check_text
from agents.lib.text import storable
from annotations.items.storing import author_mark
from annotations.models import Rater
from evalsite.studies.models import Participant, Protocol, Study, lock_study
from evalsite.studies.participation import budget, deadlines, external_ids, fates, randomization, sessions, tokens
from evalsite.studies.participation.link_parameters import kept_of
from evalsite.studies.rating import supply
from evalsite.studies.spec import StudySpec, course

Status = Participant.Status
_DROP_OUT = fates.LEFT | fates.EXCLUDED


class NoItems(Conflict):
    def __init__(self) -> None:
        super().__init__("no_items", _("There is nothing left to rate just now. Items may come free later."))


def enrol(
    study: Study,
    *,
    external_id: str | None = None,
    key: str = "",
    invitation: str = "",
    marks: Sequence[str] = (),
    link_parameters: Mapping[str, str] | None = None,
) -> Participant:
    """A new participant, or the one who enrolled with this `key` or `invitation`.

    `marks` are those of the people who have chatted in their browser.
    """
    check_text(key, MAX_KEY_LENGTH)
    is_exhausted = _is_exhausted(study, storable(external_id or ""), marks)
    return _enrol(study, external_id, key, invitation, is_exhausted, link_parameters or {})


@transaction.atomic
def _enrol(
    study: Study, external_id: str | None, key: str, invitation: str, is_exhausted: bool, link: Mapping[str, str]
) -> Participant:
    study = lock_study(study)
    protocol, now = study.current_protocol(), timezone.now()
    if invitation and (same := study.participants.filter(tokens__digest=tokens.digest(invitation)).first()):
        return same
    external_id = identify(study, protocol.spec, external_id, invitation)
    key_digest = tokens.digest(key) if key else ""
    if same := with_key(study, key):
        if external_id.lower() in ("", same.external_id.lower()):
            return same
        key_digest = ""  # someone else's
    check_open(study, protocol.spec, external_id)
    if is_exhausted:
        raise NoItems
    while True:
        place, holder = _next_place(study, protocol.spec, now)
        if holder is None or _release(holder, now):
            break
    # A place that has once had a drop-out stays a refill, whoever held it in between.
    before = _live(study).filter(place=place, began_at__isnull=False).exclude(status=Status.NO_ITEMS)
    refill = before.exclude(rater__excluded_for__in=Rater.AT_THE_DOOR).exists()
    own = {"external_id": external_id, "key_digest": key_digest, "link_parameters": kept_of(link, protocol.spec)}
    participant = _admit(protocol, now, place=place, refill=refill, **own)
    if invitation:
        tokens.adopt(participant, invitation)
        study.invitations.filter(digest=tokens.digest(invitation)).delete()
    return participant


def identify(study: Study, spec: StudySpec, external_id: str | None, invitation: str) -> str:
    """The id under which someone would enrol."""
    if not invitation and spec.recruitment.site != "invitation":
        return external_ids.clean(external_id, spec)
    if found := study.invitations.filter(digest=tokens.digest(invitation)).first():
        return found.external_id
    raise Conflict("not_invited", _("This study is by invitation. Please open the link that you were sent."))


def with_key(study: Study, key: str) -> Participant | None:
    keyed = study.participants.exclude(key_digest="")  # as in the index
    return keyed.filter(key_digest=tokens.digest(key)).first() if key else None


def with_id(study: Study, external_id: str) -> Participant | None:
    named = study.participants.exclude(external_id="")  # as in the index
    same = named.alias(folded=Lower("external_id")).filter(folded=Lower(Value(external_id)))
    return same.first() if external_id else None


def come_back(study: Study, code: str, external_id: str | None) -> Participant:
    """In a new browser: by a recovery code or, if the study allows it, by the id alone."""
    spec = study.current_protocol().spec
    if not code and spec.recruitment.return_by_id:
        found = with_id(study, external_ids.clean(external_id, spec))
    else:
        found = tokens.by_recovery_code(study, code)
    if found:
        return found
    raise Invalid("unknown_code", _("That code is not known. Please check it, or ask the researcher for a new link."))


def id_digest(study: Study, external_id: str) -> str:
    return keyed_hash(study.coding_key, f"erased {external_id.lower()}")


@transaction.atomic
def enrol_pilot(study: Study, *, simulated: bool = False) -> Participant:
    """Pilots join whatever the study's status, and have places of their own."""
    study = lock_study(study)
    last = study.participants.filter(pilot=True).order_by("place").last()
    place = last.place + 1 if last else 0
    return _admit(study.current_protocol(), timezone.now(), place=place, pilot=True, simulated=simulated)


def check_open(study: Study, spec: StudySpec, external_id: str) -> None:
    if external_id and study.erased_ids.filter(digest=id_digest(study, external_id)).exists():
        raise Conflict("erased", _("This ID has taken part before, and its data were erased. It cannot join again."))
    if with_id(study, external_id):
        detail = _("This ID has already joined. Please use your private link, or ask the researcher for a new one.")
        raise Conflict("already_enrolled", detail)
    if study.status == Study.Status.DRAFT:
        raise Conflict("closed", _("This study is not open yet."))
    if study.status == Study.Status.CLOSED or spec.first_miss(timezone.now()):
        raise Conflict("closed", _("This study is closed to new participants."))
    if budget.is_spent(study, spec):
        raise Conflict("full", _("This study is full."))


def _is_exhausted(study: Study, external_id: str, marks: Sequence[str]) -> bool:
    own = [author_mark(external_id)] if external_id else []
    return supply.is_exhausted(study, study.current_protocol().spec, [*own, *marks], timezone.now())


def check_room(study: Study, spec: StudySpec, external_id: str, marks: Sequence[str]) -> None:
    """So that nobody reads a consent form for a study that is full, or has nothing left for them."""
    if _is_exhausted(study, external_id, marks):
        raise NoItems
    _next_place(study, spec, timezone.now())


def _next_place(study: Study, spec: StudySpec, now: datetime) -> tuple[int, Participant | None]:
    """The lowest unused place; failing that, a no-show's; failing that, with `refill`, a drop-out's."""
    holders, unused = _live(study).filter(holds_place=True).order_by("place"), _lowest_unused(study)
    if spec.participants is None or unused < spec.participants:
        return unused, None
    within_cap = holders.filter(place__lt=spec.participants)
    if no_show := within_cap.filter(_no_show(now)).first():
        return no_show.place, no_show
    if spec.refill:
        deadlines.close_overdue([study], leases=False)
        if drop_out := within_cap.filter(_DROP_OUT).first():
            return drop_out.place, drop_out
    raise Conflict("full", _("This study is full."))


def _lowest_unused(study: Study) -> int:
    """Places are given out in order and their rows stay, so only one that was given up can leave a gap."""
    places = _live(study).order_by("place").values_list("place", flat=True)
    retaken = _live(study).filter(place=OuterRef("place"), holds_place=True)
    if (gap := places.filter(~Exists(retaken), holds_place=False).first()) is not None:
        return gap
    return 0 if (last := places.last()) is None else last + 1


def _live(study: Study) -> QuerySet[Participant]:
    return study.participants.filter(pilot__in=[False])  # SQLite looks `NOT pilot` up in no index


def _no_show(now: datetime) -> Q:
    return Q(began_at=None) & (Q(begin_by__lte=now) | _DROP_OUT) | Q(status=Status.NO_ITEMS)


def _release(holder: Participant, now: datetime) -> bool:
    """Take the place away, unless its holder has begun or come back in the meantime."""
    sessions.lock_participant(holder)
    row = Participant.objects.filter(pk=holder.pk)
    if row.filter(status=Status.NO_ITEMS).update(holds_place=False):
        return True
    if holder.began_at:
        return bool(row.filter(_DROP_OUT).update(holds_place=False))
    if row.filter(status__in=[Status.FINISHED, Status.WITHDRAWN, Status.ERASED], began_at=None).update(
        holds_place=False
    ):
        return True
    return bool(row.filter(_no_show(now)).update(holds_place=False, status=Status.NO_SHOW, ended_at=now))


def _admit(protocol: Protocol, now: datetime, **fields: object) -> Participant:
    rater = Rater.objects.create()
    participant = Participant(rater=rater, study=protocol.study, protocol=protocol, enrolled_at=now, **fields)
    participant.begin_by = _begin_by(participant, now)
    participant.save()
    randomization.create_partners(participant)
    sessions.schedule_next(participant, after=0, ended_at=now)
    return participant


def _begin_by(participant: Participant, now: datetime) -> datetime:
    """Someone who is told to come back within a window keeps their place through all of it."""
    spec = participant.protocol.spec
    ahead = course.sessions_ahead(spec, participant.allocation.order(session=1), 0, now, now)
    windows = ((opens, closes) for _number, opens, closes in ahead if closes is None or closes > now)
    opens, closes = next(windows, (now, None))
    return closes if opens > now and closes else max(now, opens) + spec.start_within
