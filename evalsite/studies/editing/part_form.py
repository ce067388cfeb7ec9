"""The form for one part of a draft, or for one topic of its settings."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from agents.lib.refusals import Invalid
from agents.lib.schema import Location
from evalsite.studies.editing import document, names, outline, parts
from evalsite.studies.editing.controls import Builder, Control, Slot
from evalsite.studies.editing.document import Data, mapping, value_at, with_value
from evalsite.studies.editing.keys import declared, describing, words
from evalsite.studies.editing.keys.shapes import Group, Key, Many, Named, Shape, Variants
from evalsite.studies.studyfile import Mistake


class PartForm:
    """`asked` names a `topic`, the part `at` an address, or a `new` entry of that kind or name in the list at it.

    `result` is the draft's data as the form would leave it, and `place` is where the part would be in it.
    """

    def __init__(self, data: Data, asked: Mapping[str, str], sent: Mapping[str, str], files: Collection[str]) -> None:
        self.data, self.sent, self.is_new = data, sent, "new" in asked
        self.name: Control | None = None
        self.destination: Control | None = None
        self.place: Location = ()
        self.of_the_study: list[str] = []  # problems that have no place, and so may be this part's
        self.topic, self.help, self.kind = asked.get("topic", ""), "", ""
        self.builder = Builder(sent, names.known(data, files))
        if topic := outline.topic(self.topic, data):
            self._of_topic(*topic)
        else:
            self._of_part(parts.find(data, asked.get("at", "")), asked)

    def _of_topic(self, title: str, keys: list[str]) -> None:
        self.title, study = title, declared.study()
        self.left_out = [name for name in study.keys | self.data if name not in keys]
        slot = Slot("", (), Key("", "", study), self.data)
        self.root = self.builder.group(study, slot, self.left_out)
        self.root.children.sort(key=lambda child: keys.index(str(child.place[0])))
        self.result: Data = self.root.value or {}

    def _of_part(self, place: Location, asked: Mapping[str, str]) -> None:
        data = self.data
        if self.is_new:
            place, original = self._new_entry(place, asked["new"])
            data = with_value(data, place, original)
        shape, original = document.shape_at(data, place), value_at(data, place)
        self.title = describing.where(data, place[:-1] if place[-1] == "" else place)
        inner = place
        if isinstance(shape, Variants) and describing.is_step(shape) and shape.holds(original):
            self.kind = str(shape.chosen(original))
            self.help = words.sentence("step", self.kind)
            inner = (*place, self.kind)
        elif len(place) == 2 and place[0] in declared.study().keys:
            self.help = _(declared.study().keys[str(place[0])].help)
        data = with_value(data, inner, self._read(data, inner))
        self.result, self.place = data, place
        if isinstance(document.shape_at(data, place[:-1]).of_value(value_at(data, place[:-1])), Named):
            self._name(asked.get("new", ""), asked.get("into", ""))
        elif self.kind:
            self._move()

    def _new_entry(self, listing: Location, kind: str) -> tuple[Location, Any]:
        entries = value_at(self.data, listing)
        shape = document.shape_at(self.data, listing).of_value(entries)
        if not isinstance(shape, Many | Named) or not (entries is None or shape.holds(entries)):
            raise parts.Gone
        if isinstance(shape, Named):
            return (*listing, ""), _to_begin_with(self.data, listing, kind)
        if isinstance(shape.of, Variants) and not shape.of.holds({kind: {}}):
            raise parts.Gone
        if entries is None:
            self.data = with_value(self.data, listing, [])
        blank: Data = {"steps": []} if describing.holds_steps(shape.of.child("steps")) else {}
        return (*listing, len(entries or [])), {kind: {}} if isinstance(shape.of, Variants) else blank

    def _read(self, data: Data, place: Location) -> Any:
        """The part's value. The lists under it have their own rows in the outline."""
        shape, original = document.shape_at(data, place), value_at(data, place)
        inherits = place[0] in ("decoys", "factors") or (
            place[0] == "agents" and data.keys() & {"agent_defaults", "factors"}
        )
        builder = replace(self.builder, shows_defaults=not inherits)
        section = declared.study().keys.get(str(place[0]))
        slot = Slot("", place, Key(section.title if section else "", "", shape, required=True), original)
        self.left_out = ["steps"] if describing.holds_steps(shape.child("steps")) else []
        if isinstance(shape, Named) and len(place) > 1:
            self.root, self.left_out = Control("group", "", place, value=original), list(mapping(original))
        elif isinstance(shape, Group) and isinstance(original, dict | None):
            self.root = builder.group(shape, slot, self.left_out)
        else:
            self.root = builder.build(slot)
        value = self.root.value
        return _empty(shape) if value is None and (original is not None or self.is_new) else value

    def _name(self, suggested: str, into: str) -> None:
        listing, old = self.place[:-1], str(self.place[-1])
        name = self.sent.get(":name", old or suggested).strip()
        text = _("For you and for the exported tables. Participants are not shown it.")
        self.name = Control("input", ":name", (*self.place, "[key]"), _("Name"), text, is_required=True, typed=name)
        if name == old and not self.is_new:
            return
        try:
            parts.check_name(self.data, listing, name)
        except Invalid as error:
            self.name.errors += [error.detail] if self.sent else []
            return
        if self.is_new:
            self.result = parts.added(self.data, (*listing, name), value_at(self.result, self.place))
            self._ask(name, into)
        else:
            self.result = parts.renamed(self.result, self.place, name)
        self.place = (*listing, name)

    def _ask(self, question: str, step: str) -> None:
        """A question that is added from a step's row is asked in that step."""
        if step and isinstance(found := value_at(self.result, place := parts.find(self.result, step)), dict) and found:
            asked = (*place, next(iter(found)), "questions")
            if isinstance(before := value_at(self.result, asked) or [], list):
                self.result = with_value(self.result, asked, [*before, question])

    def _move(self) -> None:
        here, has_steps = self.place[:-1], bool(self.left_out)
        lists = {
            parts.address(each): each
            for each in parts.step_lists(self.data)
            if not has_steps or each.count("steps") == 1 or each == here
        }
        options = {address: describing.where(self.data, each[:-1]) for address, each in lists.items()}
        typed = self.sent.get(":place", parts.address(here))
        if len(options) > 1 and not self.is_new:
            self.destination = Control("select", ":place", (), _("Where it stands"), typed=typed, options=options)
            if typed in lists and lists[typed] != here:
                self.result, self.place = parts.moved(self.result, self.place, lists[typed])

    @property
    def is_sound(self) -> bool:
        """Whether `result` has all that was typed. It need not be a valid study."""
        return not any(each.errors for each in [*self.root.walk(), *filter(None, [self.name])])

    @property
    def query(self) -> dict[str, str]:
        """What asks for this form once its result is kept."""
        return {"topic": self.topic} if self.topic else {"at": parts.address(self.place)}

    def own(self, problems: Sequence[Mistake]) -> list[Mistake]:
        """Those that can be corrected here."""
        top = (*self.place, self.kind) if self.kind else self.place
        inside = [each for each in problems if each.place and each.place[: len(self.place)] == self.place]
        return [each for each in inside if next(iter(each.place[len(top) :]), None) not in self.left_out]

    def show(self, problems: Sequence[Mistake]) -> None:
        """Each goes beside the innermost control that it is about."""
        controls = [each for each in [*self.root.walk(), *filter(None, [self.name])] if each.widget != "row"]
        self.of_the_study = [each.text for each in problems if not each.place]
        for problem in self.own(problems):
            around = [each for each in controls if problem.place[: len(each.place)] == each.place]
            max(reversed(around), key=lambda each: len(each.place), default=self.root).errors.append(problem.text)


def _empty(shape: Shape) -> Any:
    return [] if isinstance(shape, Many) else {}


def _to_begin_with(data: Data, listing: Location, name: str) -> Any:
    """A new agent has the first one's model and sampling, and a built-in question its own wording."""
    first = mapping(next(iter(mapping(value_at(data, listing)).values()), None))
    if listing == ("agents",):
        return {key: first[key] for key in ("model", "sampling") if key in first} or None
    blank = {"type": "scale", "scale": ["1", "5"]}
    return names.built_in_questions(data).get(name, blank) if listing == ("questions",) else None
