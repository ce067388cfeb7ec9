from collections import defaultdict
from collections.abc import Iterator

from django.db.models import OuterRef, Subquery

from annotations.models import Judgment
from evalsite.results.tables import base, third_party
from evalsite.results.tables.base import Participants, Row, Table, select
from evalsite.results.tables.versions import Versions
from evalsite.studies.models import Chat, Step


def _answer(question: str) -> Subquery:
    return Subquery(Judgment.objects.filter(form__steps=OuterRef("pk"), question=question).values("score"))


def _fetch(participants: Participants) -> Iterator[Row]:
    steps = Step.objects.filter(session__participant__in=participants, chats__role=Chat.Role.TARGET)
    lineups, versions = defaultdict(list), Versions(participants)
    chats = Chat.objects.filter(step__in=steps).order_by("position")
    for step, *seat in chats.values_list(
        "step", "role", "conversation__version__agent__name", "conversation__public_id"
    ):
        lineups[step].append(seat)
    for row in select(
        steps.order_by("session__participant", "pk"),
        "session__participant__",
        pk="id",
        partner="partner",
        session="session__number",
        **base.OF_PARTNER,
        chosen_position=_answer("choice"),
        confidence=_answer("confidence"),
    ):
        chosen, seats = row["chosen_position"], lineups[row["pk"]]
        if seats and (chosen or row["confidence"]):
            roles, names, conversations = zip(*seats, strict=True)
            target = roles.index(Chat.Role.TARGET) + 1
            yield row | {
                "agent_version": versions.number(row["partner"], row["pk"]) or row["agent_version"],
                "decoys": [name for role, name in zip(roles, names, strict=True) if role == Chat.Role.DECOY],
                "target_position": target,
                "correct": chosen == target if chosen else None,
                "lineup": len(seats),
                "conversations": list(conversations),
                "rater": row["participant"],
                "item": None,
                "pool": None,
            }
    yield from third_party.identifications(participants)


TABLE = Table(
    "identifications",
    "One row for each identification trial that has an answer.",
    {
        "participant": base.PARTICIPANT,
        "session": base.SESSION,
        "agent": "The agent to be found.",
        "decoys": "The decoys, in the order shown, joined with `|`.",
        "target_position": "Where the agent stood, from 1.",
        "chosen_position": "The participant's choice.",
        "correct": "1 if they chose the agent, else 0.",
        "confidence": "From 1 (just guessing) to 5 (certain).",
        "lineup": "How many there were to choose from.",
        "conversations": "The line-up's conversations, in the order shown, joined with `|`.",
        "agent_version": base.AGENT_VERSION,
        "persona_id": base.PERSONA_ID,
        "scenario": base.SCENARIO,
        "rater": "Who chose: the participant, or a third party who read the transcripts.",
        "item": "For a third party, the item's id.",
        "pool": base.POOL,
    },
    _fetch,
)
