"""What was changed in the admin since a study's file was last loaded, and what another file would undo of it."""

import json
from collections.abc import Iterator
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from evalsite.studies.models import Protocol
from evalsite.studies.spec import StudySpec

SHOWN = 80  # characters of a value


def undone_by(new: StudySpec, current: Protocol) -> list[str]:
    """A line for each edit that `new` does not keep."""
    if current.origin == Protocol.Origin.FILE:
        return []
    loaded = current.study.protocols.filter(origin=Protocol.Origin.FILE).order_by("number").last()
    before = _settings(loaded.spec) if loaded else {}  # all of a study that was built in the admin is an edit
    return list(_undone(before, _settings(current.spec), _settings(new), path=()))


def _settings(spec: StudySpec) -> dict[str, Any]:
    """With each agent's settings spelt out, since a file has several ways to say the same."""
    agents = {name: agent.config(spec.prompt_language, spec.models).settings() for name, agent in spec.agents.items()}
    return spec.model_dump(mode="json", exclude={"pins"}) | {"agents": agents}


def _undone(before: Any, edited: Any, new: Any, path: tuple[str, ...]) -> Iterator[str]:
    if edited in (before, new):
        return
    if all(isinstance(each, dict) for each in (before, edited, new)):
        for key in before | edited:
            yield from _undone(before.get(key), edited.get(key), new.get(key), (*path, key))
        return
    names = {"setting": ".".join(path), "edited": _shown(edited), "new": _shown(new)}
    if before is None and isinstance(edited, dict) and isinstance(new, dict):
        yield from _undone({}, edited, new, path)
    elif isinstance(edited, dict) and new is None:
        yield _("%(setting)s: it was added in the admin, and the file does not have it.") % names
    elif edited is None and isinstance(new, dict):
        yield _("%(setting)s: it was removed in the admin, and the file has it.") % names
    else:
        yield _("%(setting)s: the admin has %(edited)s, and the file has %(new)s.") % names


def _shown(value: object) -> str:
    return Truncator(json.dumps(value, ensure_ascii=False)).chars(SHOWN)
