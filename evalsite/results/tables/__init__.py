"""The exported tables. Columns may be added; none is ever renamed or removed."""

from evalsite.results.tables import (
    comparisons,
    identifications,
    items,
    memory,
    messages,
    participants,
    ratings,
    reports,
    third_party,
)
from evalsite.results.tables.base import Participants, Table
from evalsite.studies.models import Study
from evalsite.studies.participation import deadlines

# Each is read before those that it refers to, so that every id resolves even while the study runs.
TABLES: dict[str, Table] = {
    table.name: table
    for table in (
        ratings.TABLE,
        identifications.TABLE,
        comparisons.TABLE,
        third_party.ASSIGNMENTS,
        *items.TABLES,
        reports.TABLE,
        memory.TABLE,
        messages.REPLIES,
        messages.MESSAGES,
        participants.SESSIONS,
        participants.PARTICIPANTS,
    )
}


def participants_of(study: Study, *, include_pilot: bool) -> Participants:
    """Whose rows to export, with their status brought up to date."""
    deadlines.close_overdue([study])
    last = study.participants.order_by("pk").last()
    enrolled = study.participants.filter(pk__lte=last.pk if last else 0)
    return enrolled if include_pilot else enrolled.filter(pilot=False)
