from collections.abc import Iterator

from evalsite.results.tables import base
from evalsite.results.tables.base import Participants, Row, Table, select
from evalsite.studies.models import Complaint


def _fetch(participants: Participants) -> Iterator[Row]:
    return select(
        Complaint.objects.filter(participant__in=participants).order_by("pk"),
        "participant__",
        item="reply__public_id",
        agent="reply__message__conversation__version__agent__name",
        reason="reason",
        reported_at="created_at",
    )


TABLE = Table(
    "reports",
    "One row for each reply that a participant reported as harmful.",
    {
        "participant": base.PARTICIPANT,
        "item": "The reply's id in `messages`.",
        "agent": "The agent or decoy that made it.",
        "reason": "What they wrote about it.",
        "reported_at": "When they first reported it.",
    },
    _fetch,
)
