"""What the site around a frame is told when a session ends. It names no arm, and holds no secret."""

from typing import Any

from django.utils import timezone

from evalsite.studies.care import debriefing
from evalsite.studies.models import Participant
from evalsite.studies.participation import completion_codes, progress
from evalsite.studies.participation.completion_codes import Completion


def message(
    state: str,
    *,
    participant: str | None = None,
    session: int | None = None,
    completion: Completion | None = None,
    debrief: str | None = None,
) -> dict[str, Any]:
    code = completion.code if completion else ""
    about = {"participant": participant, "session": session, "code": code or None, "debrief": bool(debrief)}
    return {"type": "session_ended", "state": state, **about}


def of(participant: Participant) -> dict[str, Any] | None:
    """None in the middle of a session, and at the start of one that they have come back for."""
    now = timezone.now()
    position = progress.locate(participant, now)
    participant, session, step = position.participant, position.session, position.step
    before = participant.sessions.filter(number__lt=session.number).order_by("number").last()
    ended: int | None
    if step:
        is_first = not session.steps.exclude(finished_at=None).exists()
        if not (is_first and before and before.finished_at == session.opens_at):
            return None
        state, ended = "active", before.number
    elif position.is_waiting:
        state, ended = "waiting", before.number if before else None
    else:
        has_finished = participant.status == Participant.Status.FINISHED
        state, ended = "finished" if has_finished else "ended", session.number
    completion, debrief = completion_codes.just_earned(session, now), debriefing.if_over(participant)
    return message(state, participant=str(participant), session=ended, completion=completion, debrief=debrief)
