"""The types of question, and the questions that are built in. Each module here is found by itself."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializeAsAny

from agents import languages
from agents.lib.schema import Language, pick
from annotations.questions.base import TYPES, Question
from annotations.questions.choice import Position

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def parse_question(value: object) -> Question:
    """A question as a study file gives it. Without a `type`, its keys tell."""
    if isinstance(value, Question):
        return value
    if not isinstance(value, dict):
        raise ValueError("a question needs keys, such as `{text: How was it?, scale: [1, 5]}`.")
    value = {"type": "choice" if "options" in value else "scale", **value}
    return pick(TYPES, "question type", value["type"], ("type",)).model_validate(value)


def load_question(data: dict[str, Any]) -> Question:
    """A question as a form stores it."""
    return Position.model_validate(data) if data["type"] == "position" else parse_question(data)


def with_parts(questions: Mapping[str, Question]) -> dict[str, Question]:
    """Each grid is followed by its items."""
    found: dict[str, Question] = {}
    for name, question in questions.items():
        found |= {name: question, **question.parts(name)}
    return found


@cache
def built_in(language: Language) -> dict[str, Question]:
    questions = languages.read(language, "questions.yaml", typed=True)
    return {name: parse_question(question) for name, question in questions.items()}


AnyQuestion = Annotated[SerializeAsAny[Question], BeforeValidator(parse_question)]
