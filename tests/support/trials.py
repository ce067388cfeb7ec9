"""A small randomized trial, and its participants."""

from evalsite.studies.models import Participant
from evalsite.studies.participation import tokens
from tests.support.person import Person
from tests.support.studies import agent, ask, chat

TRIAL = {
    "design": "between",
    "time_zone": "Europe/London",
    "agents": {"bot": agent()},
    "allocation": {"no_chat": ["waitlist"], "stratify_by": ["alone"]},
    "questions": {"alone": {"text": "Alone?", "options": ["Yes", "No"]}, "mood": {"text": "Mood?", "scale": [1, 5]}},
    "sessions": [
        {"name": "Start", "steps": [ask("alone", "mood")]},
        {
            "name": "Day {day}",
            "opens_on_day": 2,
            "repeat": 2,
            "closes_after": "1d",
            "if_missed": "skip",
            "steps": [chat()],
        },
        {"name": "End", "opens_on_day": 4, "closes_after": "1d", "steps": [ask("mood")]},
    ],
}
FACTORS = {
    "agents": None,
    "agent_defaults": agent(),
    "factors": {
        "memory": {"plantedforgets": {"memory": "none"}, "plantedkeeps": {"memory": "history"}},
        "tone": {"plantedwarm": {"prompt": "Be warm."}, "plantedplain": {"prompt": "Be plain."}},
    },
}


def row_of(person):
    return Participant.objects.get(tokens__digest=tokens.digest(person.token))


def arm_of(person):
    return "".join(row_of(person).allocation.order(session=1))


def randomized(alone="Yes", **enrolment):
    """Someone who has finished the first session."""
    person = Person(**enrolment)
    assert person.answer(alone=alone, mood=3)[0] == person.advance()[0] == 200
    return person


def one_of_each_arm(count=2):
    people = [randomized(external_id=f"W{number}") for number in range(count)]
    return {arm_of(person): person for person in people}
