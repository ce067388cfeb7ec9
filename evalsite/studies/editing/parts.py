"""Adding, copying, renaming, moving and removing the parts of a study. Whatever names them is kept in step."""

from itertools import count
from typing import Any
from urllib.parse import quote, unquote

from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from agents.lib.refusals import Invalid
from agents.lib.schema import Location, Name
from evalsite.studies.editing import cast, document, names
from evalsite.studies.editing.document import Data, mapping, value_at, with_value
from evalsite.studies.editing.keys import declared, describing
from evalsite.studies.editing.keys.shapes import Many, Named

ACTIONS = ("up", "down", "copy", "remove")
_NAME = TypeAdapter(Name)


class Gone(Invalid):
    def __init__(self) -> None:
        super().__init__("no_part", _("The draft no longer has that part."))


def address(place: Location) -> str:
    return "/".join(quote(str(key), safe="") for key in place)


def find(data: Data, given: str) -> Location:
    """The place of an `address`. Its last key may be one that the draft leaves out."""
    place: Location = ()
    for word in map(unquote, given.split("/")):
        around = value_at(data, place)
        keys = range(len(around)) if isinstance(around, list) else list(mapping(around))
        declared_keys = getattr(document.shape_at(data, place).of_value(around), "keys", {})
        key = next((key for key in [*keys, *declared_keys] if str(key) == word), None)
        if key is None or (around is not None and not isinstance(around, list | dict)):
            raise Gone
        place = (*place, key)
    return place


def act(data: Data, action: str, given: str) -> tuple[Data, Location]:
    """One of the `ACTIONS` on the part at an address, and where that part is afterwards."""
    place = find(data, given)
    if not isinstance(document.shape_at(data, place[:-1]).of_value(value_at(data, place[:-1])), Many | Named):
        raise Gone
    if action == "remove":
        return removed(data, place), place
    return copied(data, place) if action == "copy" else shifted(data, place, -1 if action == "up" else 1)


def check_name(data: Data, listing: Location, name: str) -> None:
    try:
        _NAME.validate_python(name)
    except ValidationError:
        raise Invalid("bad_name", _("Use up to 60 letters, digits, - and _, with no spaces.")) from None
    if name in mapping(value_at(data, listing)):
        raise Invalid("bad_name", _("This name is taken."))


def added(data: Data, place: Location, value: Any, like: str | None = None) -> Data:
    """In a list, it is put before the entry that is at `place`."""
    listing, key = place[:-1], place[-1]
    if isinstance(key, int):
        entries = value_at(data, listing) or []
        return dict(with_value(data, listing, [*entries[:key], value, *entries[key:]]))
    changed: Data = with_value(data, place, value)
    return cast.with_agent(data, changed, key, like) if listing == ("agents",) else changed


def copied(data: Data, place: Location) -> tuple[Data, Location]:
    listing, key = place[:-1], place[-1]
    if isinstance(key, int):
        return added(data, (*listing, key + 1), value_at(data, place)), (*listing, key + 1)
    name = next(name for n in count(2) if (name := f"{key[:55]}-{n}") not in value_at(data, listing))
    return added(data, (*listing, name), value_at(data, place), like=key), (*listing, name)


def removed(data: Data, place: Location) -> Data:
    listing, name = place[:-1], str(place[-1])
    left: Data = document.without(data, place)
    if listing == ("agents",):
        return cast.without_agent(data, left, name)
    is_still_known = listing == ("questions",) and name in names.built_in_questions(data)
    return left if len(listing) != 1 or is_still_known else names.unlisted(left, str(listing[0]), name)


def shifted(data: Data, place: Location, by: int) -> tuple[Data, Location]:
    """Changed over with its neighbour, if it has one on that side."""
    listing, entries = place[:-1], value_at(data, place[:-1])
    keys = list(range(len(entries)) if isinstance(entries, list) else entries)
    here = keys.index(place[-1])
    if not 0 <= (there := here + by) < len(keys):
        return data, place
    keys[here], keys[there] = keys[there], keys[here]
    if isinstance(entries, list):
        return with_value(data, listing, [entries[key] for key in keys]), (*listing, there)
    return with_value(data, listing, {key: entries[key] for key in keys}), place


def step_lists(data: Data) -> list[Location]:
    return [
        (*place, "steps")
        for place, shape, value in document.walk(
            declared.study().child("sessions"), data.get("sessions"), ("sessions",)
        )
        if isinstance(value, dict)
        and describing.holds_steps(shape.child("steps"))
        and isinstance(value.get("steps", []), list)
    ]


def moved(data: Data, step: Location, listing: Location) -> tuple[Data, Location]:
    """To the end of another list of steps."""
    place = [*listing, len(value_at(data, listing) or [])]
    data = document.without(added(data, tuple(place), value_at(data, step)), step)
    depth = len(step) - 1
    if listing[:depth] == step[:depth] and int(place[depth]) > int(step[depth]):
        place[depth] = int(place[depth]) - 1  # that list stood after it
    return data, tuple(place)


def renamed(data: Data, place: Location, name: str) -> Data:
    listing, old = place[:-1], str(place[-1])
    new: Data = with_value(
        data, listing, {name if key == old else key: each for key, each in value_at(data, listing).items()}
    )
    if listing == ("agents",):
        return new if old in names.crossed(data) else names.renamed(new, ("arms",), {old: name})
    if len(listing) == 1:
        return names.renamed(new, (str(listing[0]),), {old: name})
    # A level is part of its agents' names.
    cells = dict(zip(names.crossed(data), names.crossed(new), strict=True))
    if mapping(new.get("agents")):
        new |= {"agents": {cells.get(key, key): agent for key, agent in new["agents"].items()}}
    is_tested = listing[-1] in mapping(value_at(new, ("primary", "contrast")))
    return names.renamed(names.renamed(new, ("arms",), cells), ("levels",) if is_tested else (), {old: name})
