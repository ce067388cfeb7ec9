"""What a parser makes of words. It knows no ties, so nobody is identified yet."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    relation: str
    group: str = ""
    word: str = ""  # narrower than the relation, such as sister


@dataclass(frozen=True)
class Reference:
    """A person or people: a name or `ME`, and the relations to follow from there. A query is one too."""

    start: str
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Event:
    """Two people became partners, spouses or `NONE`. With no `second`, it is whoever `first` is in a couple with."""

    relation: str
    first: Reference
    second: Reference | None = None


@dataclass(frozen=True)
class Statement:
    """`name` is, or is no longer, the one that `role` describes: "my sister Mia"."""

    role: Reference
    name: str
    ended: bool = False
