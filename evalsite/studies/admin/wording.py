"""Agents' settings in words, for comparing agents and their versions."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from agents.config import AgentConfig
from evalsite.studies.editing.keys import declared, describing
from evalsite.studies.editing.keys.shapes import Group, Shape, expanded

_ITEMIZED = ("model", "memory_model", "memory", "sampling", "wording")


def settings(config: AgentConfig) -> dict[str, str]:
    """By title."""
    shape, data = declared.study().child("agents").child("any"), config.model_dump(mode="json")
    data["prompt"] = data["wording"].pop("prompt")
    data["prompts"] = {"reply_shots": data["shots"], "tasks": data.pop("tasks")}
    data["shots"] = len(data["shots"])
    return {title: text for title, text in _said(shape, expanded(shape, data)) if text not in ("", "–")}


def _said(shape: Shape, data: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, str]]:
    shape = shape.of_value(data)
    for name, value in data.items():
        title = above + describing.title_of(name, shape.keys.get(name) if isinstance(shape, Group) else None)
        if name in _ITEMIZED and isinstance(value, dict) and not above:
            yield from _said(shape.child(name), value, f"{title} › ")
        else:
            yield title, describing.in_lines(shape.child(name), value, name)


def differences(configs: Iterable[AgentConfig]) -> list[tuple[str, list[str]]]:
    """For each setting that is not the same in all, its title and its text in each."""
    said = list(map(settings, configs))
    rows = (
        (title, [each.get(title, "–") for each in said]) for title in dict.fromkeys(t for each in said for t in each)
    )
    return [(title, texts) for title, texts in rows if len(set(texts)) > 1]
