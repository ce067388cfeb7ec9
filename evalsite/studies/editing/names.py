"""The names that one part of a study gives and another uses."""

import re
import zoneinfo
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from django.utils.text import Truncator

from agents import languages
from agents.prompts.variables import VARIABLE
from annotations.questions import built_in
from evalsite.studies.editing.document import Data, mapping, walk
from evalsite.studies.editing.keys import declared, describing, words
from evalsite.studies.editing.keys.shapes import Named, Shape, Value, expanded, rebuilt
from evalsite.studies.spec.agents import MAX_AGENTS
from evalsite.studies.studyfile import site_models

Known = Mapping[str, Mapping[str, str]]  # by what a key `refers_to`, each name with its label


def known(data: Data, files: Collection[str]) -> Known:
    questions = mapping(data.get("questions")) | {
        name: question
        for name, question in built_in_questions(data).items()
        if name not in mapping(data.get("questions"))
    }
    plain = {
        **{section: list(mapping(data.get(section))) for section in ("models", "decoys", "judges", "factors")},
        "levels": [level for levels in mapping(data.get("factors")).values() for level in mapping(levels)],
        "arms": arms(data),
        "files": sorted(files),
        "time_zones": _time_zones(),
    }
    return {section: {name: name for name in names} for section, names in plain.items()} | {
        "languages": {code: words.keyword("language", code) for code in languages.codes()},
        "site_models": site_models.choices(),
        "questions": {
            name: Truncator(f"{name}: {mapping(each).get('text', '')}").chars(90) for name, each in questions.items()
        },
    }


@cache
def _time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones())


def built_in_questions(data: Data) -> Data:
    language = data.get("language")
    found = built_in(languages.nearest(language) if language in languages.codes() else languages.DEFAULT)
    written = {name: each.model_dump(mode="json", exclude_defaults=True) for name, each in found.items()}
    return dict(expanded(declared.study().child("questions"), written))


def agents(data: Data) -> list[str]:
    return list(dict.fromkeys([*crossed(data), *mapping(data.get("agents"))]))


def arms(data: Data) -> list[str]:
    no_chat = mapping(data.get("allocation")).get("no_chat")
    return [*agents(data), *map(str, no_chat if isinstance(no_chat, list) else [])]


def steps(data: Data) -> list[Data]:
    """Those of a known kind, with the ones under them."""
    found = walk(declared.study().child("sessions"), data.get("sessions"))
    return [value for _place, shape, value in found if describing.is_step(shape) and shape.holds(value)]


def crossed(data: Data) -> list[str]:
    """The agents that the factors make. A draft may have far too many."""
    names: list[str] = []
    for levels in mapping(data.get("factors")).values():
        names = [f"{name}.{level}" for name in names for level in mapping(levels)] if names else list(mapping(levels))
        del names[MAX_AGENTS:]
    return names


def renamed(data: Data, sections: Collection[str], new_names: Mapping[str, str]) -> Data:
    """With every use of these names changed."""

    def new(name: str) -> str:
        grid, _dot, item = name.rpartition(".")
        is_item = "questions" in sections and name not in new_names and grid in new_names
        return f"{new_names[grid]}.{item}" if is_item else new_names.get(name, name)

    def in_variable(variable: re.Match[str]) -> str:
        return f"{{answers.{new(variable[2])}}}" if variable[1] == "answers" else variable[0]

    def change(shape: Shape, value: Any) -> Any:
        actual = shape.of_value(value)
        if isinstance(actual, Value) and isinstance(value, str):
            if actual.refers_to in sections:
                return new(value)
            return VARIABLE.sub(in_variable, value) if "questions" in sections else value
        value = rebuilt(shape, value, change)
        if isinstance(actual, Named) and actual.name.refers_to in sections and isinstance(value, dict):
            return {new(name): entry for name, entry in value.items()}
        return value

    return dict(change(declared.study(), data))


def unlisted(data: Data, section: str, name: str) -> Data:
    """With the name gone from every list. A condition keeps it, or a step would silently be shown to everyone."""

    def change(shape: Shape, value: Any) -> Any:
        entry = getattr(shape.of_value(value), "of", None)
        if isinstance(value, list) and isinstance(entry, Value) and entry.refers_to == section:
            return [each for each in value if each != name]
        return rebuilt(shape, value, change)

    return dict(change(declared.study(), data))
