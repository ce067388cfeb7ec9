"""A draft at a glance: its settings by topic, and its parts in lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.http import urlencode
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.lib.schema import Location
from evalsite.studies.editing import document, names, parts
from evalsite.studies.editing.document import Data, mapping
from evalsite.studies.editing.keys import declared, describing, words
from evalsite.studies.editing.keys.shapes import Either, Group, Many, Named, Shape, Variants
from evalsite.studies.spec.steps.base import KINDS
from evalsite.studies.studyfile import Mistake

# The study's lists, each with the words for adding to it.
LISTS = {
    "sessions": gettext_lazy("Add a session"),
    "questions": gettext_lazy("Add a question"),
    "agents": gettext_lazy("Add an agent"),
    "factors": gettext_lazy("Add a factor"),
    "models": gettext_lazy("Add a model"),
    "personas": gettext_lazy("Add a persona"),
    "decoys": gettext_lazy("Add a decoy"),
    "judges": gettext_lazy("Add a judge"),
}
_TOPICS = {
    "basics": (gettext_lazy("Title and consent"), "title slug language consent instructions closing debrief"),
    "design": (gettext_lazy("Design and analysis"), "design participants primary blind_analysis allocation seed"),
    "recruitment": (
        gettext_lazy("Recruitment"),
        "recruitment id_parameter link_parameters time_zone start_within refill attention_misses embed_in",
    ),
    "chats": (gettext_lazy("Chats and safety"), "replies safety show_persona show_to_raters max_message_length budget"),
    "defaults": (gettext_lazy("Settings for every agent"), "agent_defaults"),
    "more": (gettext_lazy("More settings"), ""),
}
_SUMMARY = 170  # characters
_MOST_ROWS = 400  # of one list


@dataclass
class Row:
    place: Location
    title: str
    summary: str = ""
    picture: str = ""
    note: str = ""
    topic: str = ""
    keys: Sequence[str] = ()  # of a topic
    inner: "Listing | None" = None
    takes_questions: bool = False
    problems: list[str] = field(default_factory=list)

    @property
    def address(self) -> str:
        return parts.address(self.place)

    @property
    def query(self) -> str:
        """For its form."""
        return urlencode({"topic": self.topic} if self.topic else {"at": self.address})


@dataclass
class Listing:
    place: Location
    title: str = ""
    help: str = ""
    adding: str = ""
    rows: list[Row] = field(default_factory=list)
    kinds: list[tuple[str, str, str, str]] = field(default_factory=list)  # each with its title, sentence and picture
    whole: str = ""  # in words, if it is not a list here, as when it comes from a file
    note: str = ""
    can_be_a_file: bool = False
    built_in: dict[str, str] = field(default_factory=dict)  # the wording of those that are asked, by name
    problems: list[str] = field(default_factory=list)

    @property
    def address(self) -> str:
        return parts.address(self.place)

    @property
    def is_empty(self) -> bool:
        return not (self.rows or self.whole or self.built_in or self.note or self.problems)

    def all(self) -> Iterator["Listing | Row"]:
        yield self
        for row in self.rows:
            yield row
            yield from row.inner.all() if row.inner else ()


def topic(name: str, data: Data) -> tuple[str, list[str]] | None:
    """Its title and its keys. A key that no topic names is among the further settings."""
    if name not in _TOPICS:
        return None
    placed = {key for _title, keys in _TOPICS.values() for key in keys.split()} | LISTS.keys()
    rest = [key for key in declared.study().keys | data if key not in placed]
    return str(_TOPICS[name][0]), _TOPICS[name][1].split() or rest


def picture_of(kind: str) -> str:
    """The name of a small drawing, from what a kind of step declares about itself."""
    step = KINDS.get(kind)
    traits = {"has_sides": "sides", "meets_partner": "chat", "is_about_others": "item", "is_questionnaire": "questions"}
    if step is None or (step.needs_agent and "steps" in step.model_fields):
        return "loop"
    found = (picture for trait, picture in traits.items() if getattr(step, trait))
    return next(found, "lineup" if step.needs_agent else "text")


class Outline:
    def __init__(self, data: Data, problems: Sequence[Mistake] = ()) -> None:
        self.data = data
        self.topics = [self._topic(name) for name in _TOPICS]
        self.lists = [self._section(name) for name in LISTS]
        self.problems = [(self._take(each), describing.where(data, each.place), each.text) for each in problems]

    def _topic(self, name: str) -> Row:
        title, keys = topic(name, self.data) or ("", [])
        given = {key: self.data[key] for key in keys if key in self.data}
        said = describing.settings(declared.study(), given, with_defaults=True)
        summary = " · ".join(f"{label}: {_short(text, 50)}" for label, text in said)
        return Row((), title, _short(summary, 100), topic=name, keys=keys)

    def _section(self, name: str) -> Listing:
        key = declared.study().keys[name]
        listing = self._listing(key.shape, self.data.get(name), (name,))
        listing.title, listing.help, listing.adding = _(key.title), _(key.help), str(LISTS[name])
        listing.can_be_a_file = isinstance(key.shape, Either)
        if name == "questions":
            self._mark_questions(listing)
        if name == "agents" and (crossed := names.crossed(self.data)):
            listing.note = _("The factors make these: %(names)s.") % {"names": ", ".join(crossed)}
        return listing

    def _mark_questions(self, listing: Listing) -> None:
        found = document.walk(declared.study().child("sessions"), self.data.get("sessions"))
        asked = {str(value) for _place, shape, value in found if getattr(shape, "refers_to", "") == "questions"}
        built_in, own = names.built_in_questions(self.data), mapping(self.data.get("questions"))
        listing.built_in = {name: each["text"] for name, each in built_in.items() if name in asked - own.keys()}
        for row in listing.rows:
            row.note = "" if row.title in asked else _("no step names it")

    def _listing(self, shape: Shape, value: Any, place: Location) -> Listing:
        shape, listing = shape.of_value(value), Listing(place)
        if not isinstance(shape, Many | Named) or (
            value is not None and (not shape.holds(value) or len(value) > _MOST_ROWS)
        ):
            listing.whole = _short(describing.in_words(shape, value)) or "–"
            return listing
        listing.rows = [self._row(child, entry, (*place, key)) for key, child, entry in shape.children(value)]
        if describing.holds_steps(shape):
            listing.adding = _("Add a step") if place.count("steps") == 1 else _("Add a step for each agent")
            kinds = [kind for kind in KINDS if picture_of(kind) != "loop" or place.count("steps") == 1]
            listing.kinds = [
                (each, words.keyword("step", each), words.sentence("step", each), picture_of(each)) for each in kinds
            ]
        return listing

    def _row(self, shape: Shape, value: Any, place: Location) -> Row:
        key = place[-1]
        row = Row(place, key if isinstance(key, str) else describing.entry_name(shape, value, key))
        if isinstance(shape, Variants) and describing.is_step(shape) and shape.holds(value):
            kind = str(shape.chosen(value))
            row.title, row.picture = words.keyword("step", kind), picture_of(kind)
            shape, value, place = shape.of_value(value).child(kind), value[kind], (*place, kind)
            row.takes_questions = KINDS[kind].is_questionnaire
        if isinstance(shape, Named):
            row.inner = self._listing(shape, value, place)
            row.inner.adding = _("Add a level")
            return row
        if isinstance(shape, Group) and describing.holds_steps(shape.child("steps")) and isinstance(value, dict):
            row.inner = self._listing(shape.child("steps"), value.get("steps"), (*place, "steps"))
            value = {name: each for name, each in value.items() if name not in ("steps", "name")}
        row.summary = _short(describing.in_words(shape, value)) if value else ""
        return row

    def _take(self, problem: Mistake) -> "Listing | Row | None":
        """Put it at the innermost part that it is about."""
        around = [
            each for listing in self.lists for each in listing.all() if problem.place[: len(each.place)] == each.place
        ]
        topics = (row for row in self.topics if problem.place and problem.place[0] in row.keys)
        found = max(reversed(around), key=lambda each: len(each.place)) if around else next(topics, None)
        if found:
            found.problems.append(problem.text)
        return found if isinstance(found, Row) else None


def _short(text: str, most: int = _SUMMARY) -> str:
    return Truncator(" ".join(text[: 2 * most].split())).chars(most)
