"""People and the ties between them. Each tie is held once and read from both ends, so the two cannot disagree."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

ME = "me"  # the speaker

# The vocabulary of Yasuda and Ando's Appendix A.
SYMMETRIC = ("friend", "acquaintance", "colleague", "sibling", "cousin", "partner", "spouse")
_OPPOSITE = (("senior", "junior"), ("boss", "subordinate"), ("parent", "child"), ("grandparent", "grandchild"))
INVERSE = {each: each for each in SYMMETRIC} | {a: b for pair in _OPPOSITE for a, b in (pair, pair[::-1])}
COUPLE = ("partner", "spouse")
CLOSE_KIN = ("sibling", "parent", "child", "grandparent", "grandchild")
NONE = "NONE"  # what a couple is after a break-up or a divorce
_OUTGROWN = {
    "friend": ("acquaintance",),
    "partner": ("acquaintance", "friend", *COUPLE),
    "spouse": ("acquaintance", "friend", *COUPLE),
}


@dataclass(frozen=True)
class Tie:
    """`other` is `person`'s `relation`."""

    person: str
    relation: str
    other: str
    word: str = ""  # a narrower word for `other`, such as sister
    group: str = ""  # where they know each other from
    ended: bool = False

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.person, self.other))

    def seen_from(self, person: str) -> "Tie":
        if person == self.person:
            return self
        return replace(self, person=self.other, relation=INVERSE[self.relation], other=self.person, word="")

    def displaces(self, old: "Tie") -> bool:
        """Whether `old` stops being true. A person is taken to be in one couple at a time."""
        if old.pair != self.pair:
            both_couples = self.relation in COUPLE and old.relation in COUPLE and not (self.ended or old.ended)
            return both_couples and bool(old.pair & self.pair)
        if old.relation in (self.relation, INVERSE[self.relation]):
            return True
        if self.ended:
            return self.relation in COUPLE and old.relation in COUPLE
        return old.relation in _OUTGROWN.get(self.relation, ())


@dataclass(frozen=True)
class Graph:
    ties: tuple[Tie, ...]
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the members of each, the speaker aside

    @property
    def people(self) -> list[str]:
        """The speaker first, and then in the order in which they came up."""
        return list(dict.fromkeys([ME, *(name for tie in self.ties for name in (tie.person, tie.other))]))

    def around(self, person: str, *, ended: bool = False) -> Iterator[Tie]:
        """The person's current ties, seen from their end; with `ended`, the broken ones too."""
        return (tie for tie in self._by_person.get(person, ()) if ended or not tie.ended)

    @cached_property
    def _by_person(self) -> dict[str, list[Tie]]:
        found = defaultdict(list)
        for tie in self.ties:
            for person in (tie.person, tie.other):
                found[person].append(tie.seen_from(person))
        return found

    def edges(self) -> list[Tie]:
        """Every current tie, in both directions."""
        return [tie for person in self.people for tie in self.around(person)]

    def couple_of(self, person: str) -> Tie | None:
        return next((tie for tie in self.around(person) if tie.relation in COUPLE), None)
