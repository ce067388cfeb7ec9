"""One mail when a session opens, for those who asked. It has no private link, since nobody checked the address."""

import logging
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core import mail
from django.core.exceptions import ValidationError
from django.core.mail.backends.base import BaseEmailBackend
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.refusals import Conflict, Invalid
from evalsite.studies import links, sessions
from evalsite.studies.external_ids import normalized
from evalsite.studies.models import Mailbox, Participant, Session

logger = logging.getLogger(__name__)


def are_offered(participant: Participant) -> bool:
    is_active = participant.status == Participant.Status.ACTIVE
    return bool(settings.MAIL_URL) and participant.protocol.spec.recruitment.reminders and is_active


@transaction.atomic
def set_address(participant: Participant, typed: str) -> None:
    """An empty one ends the reminders."""
    participant, address = sessions.lock_participant(participant), normalized(typed)
    if address and not are_offered(participant):
        raise Conflict("no_reminders", _("This study sends no reminders."))
    Mailbox.objects.filter(participant=participant).delete()
    if address:
        try:
            validate_email(address if len(address) <= 254 else "")
        except ValidationError:
            raise Invalid("invalid_address", _("That is not an email address. Please check it.")) from None
        Mailbox.objects.create(participant=participant, address=address)


def send_due() -> None:
    """A session is marked before its mail goes out, so that a crash or a second worker sends no second one."""
    now = timezone.now()
    unopened = Session.objects.filter(Q(closes_at=None) | Q(closes_at__gt=now), opens_at__lte=now, steps=None)
    asked = {
        "participant__mailbox__isnull": False,
        "participant__status": "active",
        "participant__rater__exclusion": "",
    }
    due = list(unopened.filter(reminded_at=None, finished_at=None, **asked).select_related("participant__mailbox"))
    if not due:
        return
    with mail.get_connection() as server:
        for session in due:
            if Session.objects.filter(pk=session.pk, reminded_at=None).update(reminded_at=now):
                _send(server, session)


def _send(server: BaseEmailBackend, session: Session) -> None:
    try:
        _message(server, session).send()
    except (SMTPRecipientsRefused, SMTPResponseException) as error:
        codes = (
            [code for code, _text in error.recipients.values()]
            if isinstance(error, SMTPRecipientsRefused)
            else [error.smtp_code]
        )
        if max(codes) < 500:  # the server has not taken it, and asks to try later
            Session.objects.filter(pk=session.pk).update(reminded_at=None)
        logger.warning("The mail server refused a reminder for %s with %s.", session.participant, codes)


def _message(server: BaseEmailBackend, session: Session) -> mail.EmailMessage:
    participant, site = session.participant, links.site()
    spec, mailbox = participant.protocol.spec, participant.mailbox
    opt_out = site + reverse("no_mail", args=[mailbox.key])
    context = {"title": spec.title, "session": session, "zone": spec.time_zone, "opt_out": opt_out}
    context["link"] = site + reverse("come_back", args=[participant.study.slug])
    with translation.override(spec.language):
        subject = " ".join(f"{spec.title}: {session.sitting.name}".split())
        body = render_to_string("participant/reminder.txt", context)
    headers = {"List-Unsubscribe": f"<{opt_out}>"}
    return mail.EmailMessage(subject, body, to=[mailbox.address], connection=server, headers=headers)
