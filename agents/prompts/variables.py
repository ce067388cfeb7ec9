"""`{answers.NAME}` and `{link.NAME}` in a study's texts."""

import re
from collections.abc import Mapping

Given = float | str | list[str]
Variables = Mapping[str, Mapping[str, Given]]  # such as {"answers": {"age": 40}, "link": {"source": "mail"}}

VARIABLE = re.compile(r"\{(answers|link)\.(\w[\w.-]*)\}")


def value_of(variable: re.Match[str], variables: Variables) -> str:
    """On one line, so that it cannot pass for a heading or for another speaker's line. No answer is no text."""
    group, name = variable.groups()
    value = variables[group].get(name, "")
    return " ".join((", ".join(value) if isinstance(value, list) else str(value)).split())


def values_in(text: str, variables: Variables) -> dict[str, str]:
    """Each variable that `fill` would fill in, with its value."""
    return {variable[0]: value_of(variable, variables) for variable in VARIABLE.finditer(text)} if variables else {}


def fill(text: str, variables: Variables) -> str:
    """In one pass, so that what a person typed is never expanded. With no `variables`, the text stays as it is."""
    return VARIABLE.sub(lambda variable: value_of(variable, variables), text) if variables else text
