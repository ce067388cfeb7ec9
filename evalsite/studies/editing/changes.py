"""How two versions of a study differ, in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from django.utils.translation import gettext as _

from agents.lib.schema import Location
from evalsite.studies.editing import document
from evalsite.studies.editing.document import Data
from evalsite.studies.editing.keys import declared, describing
from evalsite.studies.editing.keys.shapes import Group, Many, Named, Shape, Value, expanded
from evalsite.studies.spec import StudySpec

_ORDERED = ("factors", "items")  # the mappings whose order means something
_TOKEN = re.compile(r"[0-9A-Za-zÀ-ɏ.]+|.", re.DOTALL)
_MOST_TOKENS = 3_000  # of a text whose words are compared
_MOST_ENTRIES = 60
Pieces = list[tuple[str, bool]]  # each with whether it differs


@dataclass(frozen=True)
class Change:
    kind: Literal["added", "removed", "changed", "moved"]
    where: str
    before: str = ""
    after: str = ""

    def marked(self) -> tuple[Pieces, Pieces]:
        """The two texts, in pieces."""
        old, new = _TOKEN.findall(self.before), _TOKEN.findall(self.after)
        matcher = SequenceMatcher(None, old, new, autojunk=len(new) > 500)
        if max(len(old), len(new)) > _MOST_TOKENS or matcher.ratio() < 0.5:
            return [(self.before, True)], [(self.after, True)]
        blocks = [(tag != "equal", old[a:b], new[c:d]) for tag, a, b, c, d in matcher.get_opcodes()]
        return (
            [("".join(was), differs) for differs, was, _now in blocks if was],
            [("".join(now), differs) for differs, _was, now in blocks if now],
        )


def data_of(spec: StudySpec) -> Data:
    """With every default stated, since two files may say the same in different ways."""
    return dict(expanded(declared.study(), spec.model_dump(mode="json", exclude_none=True)))


def between(old: StudySpec, new: StudySpec) -> list[Change]:
    before, after = data_of(old), data_of(new)
    # A pin comes and goes with its model.
    kept = before.get("pins", {}).keys() & after.get("pins", {}).keys()
    before, after = (each | {"pins": {name: each["pins"][name] for name in sorted(kept)}} for each in (before, after))
    return list(_Comparison(before, after).at((), ()))


def of_new(spec: StudySpec) -> list[Change]:
    """A study that has no earlier version, part by part. A long list, such as of personas, is cut short."""
    data, study, found = data_of(spec), declared.study(), []
    for name, key in study.keys.items():
        shape, value = key.shape.of_value(data.get(name)), data.get(name)
        if isinstance(shape, Many | Named) and not isinstance(shape.of, Value):
            places: list[Location] = [(name, entry) for entry, _shape, _value in shape.children(value)]
        else:
            places = [(name,)] if describing.settings(study, {name: value}, with_defaults=name == "design") else []
        found += [
            Change("added", describing.where(data, place), after=_said(data, place)) for place in places[:_MOST_ENTRIES]
        ]
        if more := len(places[_MOST_ENTRIES:]):
            text = _("… and %(count)d more, which the study file has.") % {"count": more}
            found.append(Change("added", describing.where(data, (name,)), after=text))
    return found


def settings_of(spec: StudySpec, name: str) -> list[describing.Setting]:
    """An agent's, with what it inherits and with its model spelt out."""
    config, shape = spec.config(name), declared.study().child("agents").child(name)
    whole = {"model": config.model, "memory": config.memory, "prompt": config.wording.prompt}
    data = spec.agents[name].model_copy(update=whole).model_dump(mode="json", exclude_none=True)
    return describing.settings(shape, expanded(shape, data))


def clash(place: Location, mine: Data, theirs: Data) -> Change:
    """Theirs is `before`."""
    said = (_said(data, place) for data in (theirs, mine))
    return Change("changed", describing.where(mine, place), *said)


def _said(data: Data, place: Location) -> str:
    return describing.in_lines(document.shape_at(data, place), document.value_at(data, place), place[-1]) or "–"


@dataclass(frozen=True)
class _Comparison:
    old: Data
    new: Data

    def at(self, was: Location, now: Location) -> Iterator[Change]:
        """Between the value at `was` and that at `now`."""
        before, after = document.value_at(self.old, was), document.value_at(self.new, now)
        if repr(before) == repr(after):
            return
        old_shape = document.shape_at(self.old, was).of_value(before)
        shape = document.shape_at(self.new, now).of_value(after)
        is_alike = type(shape) is type(old_shape) and getattr(shape, "name", "") == getattr(old_shape, "name", "")
        if is_alike and isinstance(shape, Group | Named) and None not in (before, after):
            yield from self._of_mappings(shape, was, now)
        elif is_alike and isinstance(shape, Many) and not isinstance(shape.of, Value) and None not in (before, after):
            yield from self._of_lists(shape, was, now)
        else:
            yield Change("changed", describing.where(self.new, now), _said(self.old, was), _said(self.new, now))

    def _of_mappings(self, shape: Shape, was: Location, now: Location) -> Iterator[Change]:
        before, after = document.value_at(self.old, was), document.value_at(self.new, now)
        for name in after | before:
            key = shape.keys.get(name) if isinstance(shape, Group) else None
            if name in before and name in after:
                if name == "digest" and key and before[name] != after[name]:
                    yield Change("changed", describing.where(self.new, now), _("The stored items"), _("Other items"))
                else:
                    yield from self.at((*was, name), (*now, name))
            elif key and key.is_filled_in:
                continue
            elif key and key.default is not None and not describing.is_inherited(shape):
                default = describing.in_words(key.shape, key.default, name)
                said = [
                    _said(data, (*place, name)) if name in own else default
                    for data, place, own in ((self.old, was, before), (self.new, now, after))
                ]
                yield Change("changed", describing.where(self.new, (*now, name)), *said)
            else:
                yield self._added((*now, name)) if name in after else self._removed((*was, name))
        shared = [[name for name in one if name in other] for one, other in ((before, after), (after, before))]
        if now and now[-1] in _ORDERED and isinstance(shape, Named) and shared[0] != shared[1]:
            yield Change("moved", describing.where(self.new, now), *map(", ".join, shared))

    def _of_lists(self, shape: Many, was: Location, now: Location) -> Iterator[Change]:
        before, after = document.value_at(self.old, was), document.value_at(self.new, now)
        old, new = list(map(repr, before)), list(map(repr, after))
        blocks = [each for each in SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if each[0] != "equal"]
        gone = [n for _tag, a, b, _c, _d in blocks for n in range(a, b)]
        come = [n for _tag, _a, _b, c, d in blocks for n in range(c, d)]
        for index in list(come):
            if (origin := next((n for n in gone if old[n] == new[index]), None)) is not None:
                gone.remove(origin)
                come.remove(index)
                places = (_("Place %(number)d") % {"number": n + 1} for n in (origin, index))
                yield Change("moved", describing.where(self.new, (*now, index)), *places)
        for _tag, a, b, c, d in blocks:
            left = [n for n in range(a, b) if n in gone]
            for index in (n for n in range(c, d) if n in come):
                same = (n for n in left if not describing.is_step(shape.of) or before[n].keys() == after[index].keys())
                if (origin := next(same, None)) is None:
                    yield self._added((*now, index))
                else:
                    passed, left = left[: left.index(origin)], left[left.index(origin) + 1 :]
                    yield from (self._removed((*was, n)) for n in passed)
                    yield from self.at((*was, origin), (*now, index))
            yield from (self._removed((*was, n)) for n in left)

    def _added(self, place: Location) -> Change:
        return Change("added", describing.where(self.new, place), after=_said(self.new, place))

    def _removed(self, place: Location) -> Change:
        return Change("removed", describing.where(self.old, place), before=_said(self.old, place))
