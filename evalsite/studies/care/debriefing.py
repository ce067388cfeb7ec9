"""What someone is told about the study once their part is over."""

from evalsite.studies.care.safety import latest_spec
from evalsite.studies.models import Participant

Status = Participant.Status


def text(participant: Participant) -> str | None:
    return latest_spec(participant).debrief or participant.protocol.spec.debrief


def if_over(participant: Participant) -> str | None:
    """A rater who has found no item yet may still come back, so it would be too early for them."""
    may_return = participant.status == Status.NO_ITEMS and participant.holds_place
    goes_on = (participant.status == Status.ACTIVE or may_return) and not participant.rater.excluded_for
    return None if goes_on else text(participant)
