"""The messages that matched the safety list, as a researcher goes through them. They name no agent."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.db.models import Count, Exists, F, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from evalsite.studies.models import SafetyFlag, Study


@dataclass(frozen=True)
class FlaggedMessage:
    id: int
    participant: int
    code: str
    pilot: bool
    anchor: str  # on the participant's page
    text: str
    words: list[str]
    sent_at: datetime
    is_mailed: bool
    is_reviewed: bool

    @classmethod
    def of(cls, flag: SafetyFlag) -> Self:
        return cls(
            id=flag.pk,
            participant=flag.participant_id,
            code=str(flag.participant),
            pilot=flag.participant.pilot,
            anchor=flag.message.public_id,
            text=flag.message.text,
            words=flag.words.split("|"),
            sent_at=flag.message.sent_at,
            is_mailed=flag.mailed_at is not None,
            is_reviewed=flag.reviewed_at is not None,
        )


def _copies() -> QuerySet[SafetyFlag]:
    """Of the outer flag's message, which a step may have sent to several chats."""
    same = {name: OuterRef(name) for name in ("participant", "message__key", "message__text")}
    step = "message__conversation__chat__step"
    return SafetyFlag.objects.filter(**same, **{step: OuterRef(step)})


def _once_each() -> QuerySet[SafetyFlag]:
    return SafetyFlag.objects.exclude(Exists(_copies().filter(pk__lt=OuterRef("pk"))))


def of_study(study: Study) -> QuerySet[SafetyFlag]:
    """Those that nobody has reviewed come first."""
    flags = _once_each().filter(participant__study=study).select_related("message", "participant__rater")
    return flags.order_by(F("reviewed_at").desc(nulls_first=True), "-pk")


def unreviewed(studies: Iterable[Study]) -> dict[int, str]:
    """By study, a sentence that says how many there are. Simulated participants need nobody's attention."""
    flags = _once_each().filter(participant__study__in=studies, participant__simulated=False, reviewed_at=None)
    text = _("Messages that matched the safety list and are not yet reviewed: %(count)d")
    counts = flags.values_list("participant__study").annotate(Count("pk"))
    return {study: text % {"count": count} for study, count in counts}


def review(study: Study, ids: Iterable[int]) -> None:
    """Only those that the researcher had before them, so that one which has come in since stays new."""
    flags = SafetyFlag.objects.filter(participant__study=study, reviewed_at=None)
    chosen = list(flags.filter(Exists(_copies().filter(pk__in=list(ids)))).values_list("pk", flat=True))
    flags.filter(pk__in=chosen).update(reviewed_at=timezone.now())
