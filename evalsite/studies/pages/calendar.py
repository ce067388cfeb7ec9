"""A calendar entry for the next session."""

from datetime import timedelta

import icalendar
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from evalsite.studies.models import Participant
from evalsite.studies.pages import cookies, frames
from evalsite.studies.participation import links
from evalsite.studies.participation.screens import screen_for

LENGTH = timedelta(minutes=30)


@require_safe
@cookies.participant_page
def next_session(request: HttpRequest, participant: Participant) -> HttpResponse:
    screen = screen_for(participant, recent=True, with_earlier=False)
    if screen.opens_at is None:
        raise Http404
    link = links.private_link(frames.link_token(request, participant), request)
    summary = f"{participant.protocol.spec.title}: {screen.progress.session_name}"
    # A calendar holds whole seconds, and must not send anyone back before the session opens.
    start = (screen.opens_at + timedelta(microseconds=999_999)).replace(microsecond=0)
    alarm = icalendar.Alarm({"action": "DISPLAY"})
    alarm.add("description", summary)
    alarm.add("trigger", timedelta())
    event = icalendar.Event()
    event.add("uid", f"{participant.rater.public_id}-{screen.progress.session}@evalsite")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", start)
    event.add("dtend", max(start, min(start + LENGTH, screen.closes_at or start + LENGTH)))
    event.add("summary", summary)
    event.add("description", _("Your private link: %(link)s") % {"link": link})
    event.add("url", link)
    event.add_component(alarm)
    calendar = icalendar.Calendar({"version": "2.0", "prodid": "-//evalsite//EN"})
    calendar.add_component(event)
    headers = {"Content-Disposition": content_disposition_header(True, "next-session.ics")}
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)
