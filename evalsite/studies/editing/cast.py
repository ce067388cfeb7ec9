"""What follows in the rest of a study when an agent comes or goes."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from evalsite.studies.editing import document, names
from evalsite.studies.editing.document import Data, mapping
from evalsite.studies.spec.steps.base import KINDS
from evalsite.studies.spec.steps.for_each_agent import ForEachAgent

Recast = Callable[[list[str]], list[str]]


def with_agent(before: Data, data: Data, name: str, like: str | None = None) -> Data:
    """The primary test stays between the same two agents. A copy takes part in the steps of the agent it is `like`."""
    others, primary = names.arms(before), mapping(data.get("primary"))
    if name in others:
        return data
    if primary and not primary.get("contrast") and len(others) == 2:
        data = data | {"primary": primary | {"contrast": others}}
    if len(others) == 1 and data.get("design", "within") == "within":
        data = _with_steps(data, _for_each_agent)
    return _with_steps(data, lambda steps: _recast(steps, lambda cast: [*cast, name] if like in cast else cast))


def without_agent(before: Data, data: Data, name: str) -> Data:
    """A primary test of that agent goes to the two that are left, or else is dropped. So are its own steps."""
    left, primary = names.arms(data), mapping(data.get("primary"))
    if name in left:  # the factors still make it
        return data
    if primary and isinstance(pair := primary.get("contrast") or names.arms(before), list) and name in pair:
        rest = {key: value for key, value in primary.items() if key != "contrast"}
        data = data | {"primary": rest} if len(left) == 2 else document.without(data, ("primary",))
    if name in mapping(document.value_at(data, ("allocation", "weights"))):
        data = document.without(data, ("allocation", "weights", name))
    return _with_steps(data, lambda steps: _recast(steps, lambda cast: [each for each in cast if each != name]))


def _with_steps(data: Data, change: Callable[[list[Any]], list[Any]]) -> Data:
    """A session that loses its last step goes too."""
    if not isinstance(data.get("sessions"), list):
        return data
    sessions = []
    for session in data["sessions"]:
        if not (steps := _steps_in(session)):
            sessions.append(session)
        elif changed := change(steps):
            sessions.append(session | {"steps": changed})
    return data | {"sessions": sessions}


def _steps_in(options: Any) -> list[Any]:
    steps = mapping(options).get("steps")
    return steps if isinstance(steps, list) else []


def _split(step: Any) -> tuple[str, Data]:
    kind = next(iter(mapping(step)), "")
    return kind, mapping(mapping(step).get(kind))


def _recast(steps: list[Any], recast: Recast) -> list[Any]:
    """With each step's `agents` changed, and without the steps that are left for nobody."""
    kept = []
    for step in steps:
        kind, options = _split(step)
        cast = options.get("agents")
        changes = {"agents": recast(cast)} if cast and isinstance(cast, list) else {}
        if inner := _steps_in(options):
            changes["steps"] = _recast(inner, recast)
        if all(changes.values()):
            kept.append(step | {kind: options | changes} if changes else step)
    return kept


def _for_each_agent(steps: list[Any]) -> list[Any]:
    """With one agent, a chat needs no `for_each_agent`. It gets one, with the questions about it that follow."""
    kinds = [_split(step)[0] for step in steps]
    first = next((index for index, kind in enumerate(kinds) if kind in KINDS and KINDS[kind].needs_agent), None)
    if first is None:
        return steps
    end = next((index for index in range(first, len(steps)) if _steps_in(_split(steps[index])[1])), len(steps))
    repeated = {ForEachAgent.kind: {"steps": steps[first:end]}} if end > first else steps[first]
    return [*steps[:first], repeated, *_for_each_agent(steps[max(end, first + 1) :])]


def effects(before: Data, after: Data) -> Iterator[str]:
    """What an agent's coming or going has done to the rest of the study."""
    if len(names.arms(before)) == len(cast := names.arms(after)):
        return
    pair = mapping(after.get("primary")).get("contrast") or cast
    if before.get("primary") and not after.get("primary"):
        yield _("The study no longer has a primary test. Set one under “Design and analysis”.")
    elif after.get("primary") and isinstance(pair, list) and len(pair) == 2:
        yield _("The primary test compares %(a)s with %(b)s.") % {"a": pair[0], "b": pair[1]}
    if (gone := len(names.steps(before)) - len(names.steps(after))) > 0:
        yield _("Steps that were for this agent alone, and go with it: %(count)d") % {"count": gone}
    elif gone < 0:
        yield _("Each participant now goes through the chats once for each agent.")
