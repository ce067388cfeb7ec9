"""What a researcher can do to a running study. Each act is logged."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.refusals import Conflict
from agents.schema import format_duration
from annotations import queue
from annotations.items import storing
from annotations.models import Item, Rater
from evalsite.studies import sessions, tokens
from evalsite.studies.models import Event, Participant, Session, Study
from evalsite.studies.protocols import lock_study


@transaction.atomic
def set_open(study: Study, is_open: bool, author: str) -> None:
    """Closing stops enrolment. Those who have enrolled can still finish."""
    status = Study.Status.OPEN if is_open else Study.Status.CLOSED
    if lock_study(study).status != status:
        study.status = status
        study.save(update_fields=["status"])
        study.events.create(action=Event.Action.OPENED if is_open else Event.Action.CLOSED, author=author)


@transaction.atomic
def unblind(study: Study, author: str) -> None:
    if not lock_study(study).is_blind():
        raise Conflict("not_blind", _("The analysis of this study is not blind."))
    detail = "" if study.has_participants() else Event.PILOTS_ONLY
    study.events.create(action=Event.Action.UNBLINDED, author=author, detail=detail)


def extendable(participant: Participant) -> QuerySet[Session]:
    """The unfinished sessions that close, as long as no later one has been started."""
    started = participant.sessions.filter(steps__isnull=False).aggregate(last=Max("number"))["last"] or 0
    found = participant.sessions.filter(number__gte=started, finished_at=None, closes_at__isnull=False)
    return found.none() if participant.status in ("no_show", "withdrawn", "erased") else found.order_by("number")


@transaction.atomic
def extend_window(participant: Participant, number: int, by: timedelta, author: str) -> None:
    """Give a session `by` more time, counted from now if it has closed. A missed session opens again."""
    participant, now = sessions.lock_participant(participant), timezone.now()
    session = extendable(participant).filter(number=number).first()
    if session is None or session.closes_at is None:
        raise Conflict("cannot_extend", _("This session can no longer be extended."))
    participant.sessions.filter(number__gt=number).delete()
    session.closes_at, session.missed = max(session.closes_at, session.opens_at, now) + by, False
    session.save(update_fields=["closes_at", "missed"])
    participant.status, participant.ended_at = Participant.Status.ACTIVE, None
    participant.begin_by = max(participant.begin_by, now + by)
    participant.save(update_fields=["status", "ended_at", "begin_by"])
    _log(participant, Event.Action.EXTENDED, author, f"{number}: +{format_duration(by)}")


@transaction.atomic
def set_exclusion(participant: Participant, reason: str, author: str) -> int:
    """End someone's part, mark their rows as excluded, return their items and withhold their chats from raters.

    With no reason, reinstate them, and return how many of their items others have taken in the meantime.
    """
    rater = sessions.lock_participant(participant).rater
    Rater.objects.filter(pk=rater.pk).update(
        exclusion=reason, reinstated_at=rater.reinstated_at if reason else timezone.now()
    )
    _log(participant, Event.Action.EXCLUDED if reason else Event.Action.REINSTATED, author, reason)
    if reason:
        queue.hand_back(rater)
        storing.withhold_those_of(rater.public_id)
    return 0 if reason else queue.take_again(rater)


@transaction.atomic
def redact(study: Study, text: str, author: str) -> tuple[int, int]:
    """How many items lost `text`, and how many that a rater had seen were withheld instead. The log omits it."""
    counts = [storing.redact(pool, text) for pool in study.pools.order_by("pk")]
    changed, withheld = sum(count[0] for count in counts), sum(count[1] for count in counts)
    study.events.create(action=Event.Action.REDACTED, author=author, detail=f"{changed} + {withheld}")
    return changed, withheld


@transaction.atomic
def withhold(study: Study, item: Item, is_withheld: bool, author: str) -> None:
    Item.objects.filter(pk=item.pk).update(withheld=is_withheld)
    action = Event.Action.WITHHELD if is_withheld else Event.Action.RELEASED
    study.events.create(action=action, author=author, detail=item.name)


@transaction.atomic
def new_token(participant: Participant, author: str) -> str:
    """For someone who has lost their private link."""
    if participant.status == Participant.Status.ERASED:
        raise Conflict("erased", _("This participant's data are erased."))
    _log(participant, Event.Action.LINKED, author)
    return tokens.issue(participant)


def _log(participant: Participant, action: str, author: str, detail: str = "") -> None:
    participant.events.create(study=participant.study, action=action, author=author, detail=detail)
