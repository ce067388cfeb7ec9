"""Telling researchers that a message has matched the safety list. A mail holds neither its text nor what matched.

A worker sends them, so no mail server can hold up a message. A flag waits in its row until its mail is due.
"""

import logging
from datetime import datetime, timedelta
from smtplib import SMTPException

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from evalsite.studies.models import Participant, SafetyFlag, Study, lock_study
from evalsite.studies.participation import links

logger = logging.getLogger(__name__)

INTERVAL = 3  # seconds between a worker's looks
PERSON_PAUSE = timedelta(hours=1)  # before a person's further matches cause another mail
MOST_MAILS, WINDOW = 5, timedelta(minutes=10)  # for one study
RETRY_PAUSE = timedelta(minutes=1)
_failed_at: dict[int, datetime] = {}  # by study, in this worker


def recipients(study: Study) -> list[str]:
    """Those that the study names, or else its researchers. One that was only loaded by command has its superusers."""
    named = study.current_protocol().spec.safety.notify
    if named is not None:
        return named
    logins = study.researchers.model.objects.filter(is_active=True).exclude(email="").order_by("pk")
    chosen = logins.filter(studies=study) or logins.filter(is_superuser=True)
    return [login.email for login in chosen]


def why_not_mailed(study: Study) -> str | None:
    """For the study's page, unless it has asked for no mail."""
    spec = study.current_protocol().spec
    if not (spec.agents and spec.safety.check) or spec.safety.notify == []:
        return None
    if not settings.MAIL_URL:
        return _("Nobody is emailed after a match, since this site has no mail server. Set EMAIL_URL.")
    if not recipients(study):
        return _("Nobody is emailed after a match. Give a researcher an email address, or set safety.notify.")
    return None


def send_due() -> None:
    now = timezone.now()
    for study in Study.objects.filter(pk__in=_unmailed().values("participant__study")):
        is_resting = study.pk in _failed_at and now < _failed_at[study.pk] + RETRY_PAUSE
        if not is_resting and (addresses := recipients(study)) and _is_due(study, now):
            _send(study, addresses, now)


def _unmailed() -> QuerySet[SafetyFlag]:
    return SafetyFlag.objects.filter(mailed_at=None, reviewed_at=None, participant__simulated=False)


def _is_due(study: Study, now: datetime) -> bool:
    flags = SafetyFlag.objects.filter(participant__study=study)
    if flags.filter(mailed_at__gt=now - WINDOW).values("mailed_at").distinct().count() >= MOST_MAILS:
        return False
    just_named = flags.filter(mailed_at__gt=now - PERSON_PAUSE).values("participant")
    return _unmailed().filter(participant__study=study).exclude(participant__in=just_named).exists()


@transaction.atomic
def _claim(study: Study, now: datetime) -> list[int]:
    """Marked before the mail goes out, so that a second worker sends no second one."""
    if not _is_due(lock_study(study), now):
        return []
    flags = list(_unmailed().filter(participant__study=study).values_list("pk", flat=True))
    SafetyFlag.objects.filter(pk__in=flags).update(mailed_at=now)
    return flags


def _send(study: Study, addresses: list[str], now: datetime) -> None:
    if not (flags := _claim(study, now)):
        return
    people = Participant.objects.filter(safety_flags__in=flags).select_related("rater").distinct().order_by("pk")
    context = {"title": study.title, "people": people}
    context["link"] = links.site() + reverse("admin:studies_study_safety", args=[study.pk])
    language = study.current_protocol().spec.language
    with translation.override(language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE):
        subject = _("%(study)s: a message matched the safety list") % {"study": study.slug}
        body = render_to_string("researcher/safety_mail.txt", context)
    try:
        send_mail(subject, body, None, addresses)
    except (SMTPException, OSError, ValueError) as error:
        SafetyFlag.objects.filter(pk__in=flags).update(mailed_at=None)
        _failed_at[study.pk] = now
        logger.warning(
            "The safety mail of %s was not sent, and will be tried again (%s).", study.slug, type(error).__name__
        )
