"""Joining two people's changes to one study."""

from dataclasses import dataclass, field
from typing import Any

from agents.lib.schema import Location

_ABSENT = object()


@dataclass
class Merge:
    """Where both have changed one value, that place is among the `clashes`, and `prefers_mine` decides."""

    prefers_mine: bool = True
    clashes: list[Location] = field(default_factory=list)

    def of(self, base: Any, mine: Any, theirs: Any, place: Location = ()) -> Any:
        if _same(mine, base) or _same(mine, theirs):
            return theirs
        if _same(theirs, base):
            return mine
        if isinstance(mine, dict) and isinstance(theirs, dict) and (base is _ABSENT or isinstance(base, dict)):
            # Two new entries of one name are two different things, but two new sections can share their entries.
            if base is not _ABSENT or len(place) == 1:
                return self._of_mappings({} if base is _ABSENT else base, mine, theirs, place)
        elif _line_up(base, mine, theirs):
            return [self.of(base[n], mine[n], theirs[n], (*place, n)) for n in range(len(base))]
        self.clashes.append(place)
        return mine if self.prefers_mine else theirs

    def _of_mappings(self, base: Any, mine: Any, theirs: Any, place: Location) -> Any:
        is_reordered = [key for key in mine if key in base] != [key for key in base if key in mine]
        merged = {
            key: self.of(base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT), (*place, key))
            for key in (mine | theirs if is_reordered else theirs | mine)
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}


def _same(one: Any, other: Any) -> bool:
    """In their order too."""
    return repr(one) == repr(other)


def _line_up(base: Any, mine: Any, theirs: Any) -> bool:
    """Whether these are lists in which no change can land on an entry that the other person has moved."""
    if not all(isinstance(each, list) and len(each) == len(base) for each in (base, mine, theirs)):
        return False
    my, their = ({n for n, entry in enumerate(side) if not _same(entry, base[n])} for side in (mine, theirs))
    return not my & their or len(my | their) == 1
