"""Questions of every type, and an agent that shows what it was told."""

import json

from tests.support.studies import agent, tables

GRID = {
    "type": "grid",
    "text": "In the last week, how often did you…",
    "scale": [1, 4],
    "labels": {1: "Never", 4: "Often"},
    "items": {"company": "wish for more company?", "heard": "feel that someone listened?", "apart": "feel apart?"},
    "reverse": ["heard"],
    "score": "mean",
}
QUESTIONS = {
    "age": {"text": "How old are you?", "type": "number", "min": 18, "max": 110},
    "lonely": GRID,
    "belief": {"text": "What do you believe?", "type": "text"},
    "changed": {"text": "Did you change your mind?", "options": ["Yes", "No"]},
    "why": {"text": "Why?", "type": "text", "when": {"changed": "Yes"}},
}


def told(turn):
    return json.dumps({"prompt": turn.messages[0]["content"], "answers": turn.answers})


def telling(**settings):
    return agent(**settings) | {"model": {"backend": "python", "name": f"{__name__}.told"}}


def asked(person):
    return [question["name"] for form in person.me["forms"] for question in form["questions"]]


def give(person, **answers):
    """Answer, and go on. A grid's item is written `grid__item`."""
    status, body = person.answer(**{name.replace("__", "."): value for name, value in answers.items()})
    assert status == 200, body
    return person.go_on(person.me)


def exported(study):
    return {row["question"]: row["text"] or row["score"] for row in tables(study)["ratings"]}
