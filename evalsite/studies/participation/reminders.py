"""One mail when a session opens, for those who asked. It has no private link, since nobody checked the address."""

import logging
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core import mail
from django.core.exceptions import ValidationError
from django.core.mail.backends.base import BaseEmailBackend
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict, Invalid
from evalsite.studies.models import Mailbox, Participant, Session, Study
from evalsite.studies.participation import deadlines, links, sessions
from evalsite.studies.participation.external_ids import normalized

logger = logging.getLogger(__name__)

NO_SUCH_ADDRESS = (550, 551, 553)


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
    # Closing a missed session brings on the one after it.
    deadlines.close_overdue(Study.objects.filter(participants__mailbox__isnull=False))
    now = timezone.now()
    is_open = Q(opens_at__lte=now, finished_at=None, empty=False) & (Q(closes_at=None) | Q(closes_at__gt=now))
    just_left = Session.objects.filter(participant=OuterRef("participant"), finished_at__gte=OuterRef("opens_at"))
    was_awaited = ~Exists(just_left) & Q(wait_skipped=False, opens_at__gt=F("participant__enrolled_at"))
    asked = Participant.objects.filter(mailbox__isnull=False, status=Participant.Status.ACTIVE, rater__excluded_for="")
    due = Session.objects.filter(is_open, was_awaited, participant__in=asked, reminded_at=None)
    for session in due.select_related("participant__mailbox"):
        with mail.get_connection() as server:  # one for each, since a refusal may close it
            if Session.objects.filter(pk=session.pk, reminded_at=None).update(reminded_at=now):
                _send(server, session)


def _send(server: BaseEmailBackend, session: Session) -> None:
    """When the server says that it has not taken the mail, it is tried again, unless the address is at fault."""
    try:
        _message(server, session).send()
    except (SMTPRecipientsRefused, SMTPResponseException) as error:
        is_final = isinstance(error, SMTPRecipientsRefused) and all(
            code in NO_SUCH_ADDRESS for code, _text in error.recipients.values()
        )
        if not is_final:
            Session.objects.filter(pk=session.pk).update(reminded_at=None)
        logger.warning("The mail server refused a reminder for %s (%s).", session.participant, type(error).__name__)


def _message(server: BaseEmailBackend, session: Session) -> mail.EmailMessage:
    participant, site = session.participant, links.site()
    spec, mailbox = participant.protocol.spec, participant.mailbox
    opt_out = site + reverse("no_mail", args=[mailbox.key])
    context = {"title": spec.title, "session": session, "zone": spec.time_zone, "opt_out": opt_out}
    context["link"] = site + reverse("come_back", args=[participant.study.slug])
    with translation.override(spec.locale):
        subject = " ".join(f"{spec.title}: {session.sitting.name}".split())
        body = render_to_string("participant/reminder.txt", context)
    headers = {"List-Unsubscribe": f"<{opt_out}>"}
    return mail.EmailMessage(subject, body, to=[mailbox.address], connection=server, headers=headers)
