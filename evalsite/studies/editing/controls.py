"""A form's controls, generated from the shape of a value.

A control that comes back as it was shown leaves its value exactly as it was, and so does one that was never shown.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatchmethod
from textwrap import indent
from typing import Any

from django.utils.translation import gettext as _

from agents.lib.schema import Location, fold
from agents.lib.text import is_storable, storable
from evalsite.studies.editing import document
from evalsite.studies.editing.keys import describing, words
from evalsite.studies.editing.keys.shapes import ANYTHING, Either, Group, Key, Many, Named, Shape, Value, Variants
from evalsite.studies.editing.names import Known
from evalsite.studies.studyfile import syntax

# The keys that most studies leave alone. They are folded away until they have a value.
_RARE = {
    *("when", "agents", "expect", "min_words", "scenarios", "gap", "lease", "min_time", "judges", "human_sample"),
    *("wording", "recent_utterances", "whole_turns", "flag_words", "shots", "continue_short", "prompts", "warm_up"),
    *("memory_model", "embedding_model", "nli_model", "stop", "top_p", "concurrency", "timeout", "silence"),
    *("revision", "base_revision", "device", "device_map", "dtype", "trust_remote_code", "checkpoint_rules"),
    *("template_options", "template_date", "extra_body", "context_tokens", "encoding", "speakers", "columns"),
    *("title", "Sampling.seed", "ItemSource.turns"),
    *(f"{items}.{key}" for items in ("Known", "Gold", "Qualification") for key in ("turns", "study")),
    *("include_pilot", "kind", "AgentSpec.language", "Rate.name", "Rate.attention"),
}
# Django takes 1,000 fields in a request.
_MOST_ROWS, _MOST_VALUES = 200, 80


@dataclass
class Control:
    widget: str  # its template
    name: str
    place: Location
    label: str = ""
    help: str = ""
    is_required: bool = False
    value: Any = None  # for the study file, which leaves None out
    typed: Any = ""
    placeholder: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    redraws: bool = False  # what is chosen here decides which controls follow
    children: list["Control"] = field(default_factory=list)
    rare: list["Control"] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.widget}-{self.name}"

    @property
    def is_composite(self) -> bool:
        return self.widget in ("pair", "rows", "either", "kept")

    def walk(self) -> Iterator["Control"]:
        yield self
        for child in [*self.children, *self.rare]:
            yield from child.walk()

    @property
    def is_open(self) -> bool:
        return self.is_required or self.value is not None or any(each.errors for each in self.walk())

    @property
    def has_rare_errors(self) -> bool:
        return any(each.errors for child in self.rare for each in child.walk())


@dataclass(frozen=True)
class Slot:
    """Where a control goes."""

    name: str
    place: Location
    key: Key
    original: Any
    word: str = ""  # the key's name

    def control(self, widget: str, suffix: str = "", **fields: Any) -> Control:
        label, help_text = describing.title_of(self.word, self.key), _(self.key.help) if self.key.help else ""
        return Control(widget, self.name + suffix, self.place, label, help_text, self.key.required, **fields)

    def under(self, word: str, key: Key, original: Any) -> "Slot":
        return Slot(f"{self.name}.{word}".lstrip("."), (*self.place, word), key, original, word)

    def entry(self, row: str, key: str | int, shape: Shape, original: Any, title: str = "") -> "Slot":
        own = Key(title or self.key.title, "", shape)
        return Slot(f"{self.name}.{row}".lstrip("."), (*self.place, key), own, original, self.word)

    def unless_empty(self, value: Any) -> Any:
        """An empty list or mapping may mean something, so it is kept only where it was written."""
        return value or (None if self.original else self.original)


@dataclass(frozen=True)
class Builder:
    sent: Mapping[str, str]  # empty until the form comes back
    known: Known
    shows_defaults: bool = True  # not where an empty field is inherited

    def build(self, slot: Slot) -> Control:
        shape, original = slot.key.shape, slot.original
        is_open = isinstance(shape, Variants) and shape.is_open and isinstance(original, dict)
        if original is not None and not shape.holds(original) and not is_open:
            return self._as_text(slot)
        control = self._of(shape, slot)
        if isinstance(control.typed, str) and not is_storable(control.typed):
            control.typed = storable(control.typed)
            control.errors.append(_("An invisible character was taken out of this. Please check it."))
        return control

    def _typed(self, name: str, shown: str) -> str:
        return self.sent.get(name, shown).replace("\r\n", "\n")

    @singledispatchmethod
    def _of(self, shape: Shape, slot: Slot) -> Control:
        raise NotImplementedError

    @_of.register
    def _value(self, shape: Value, slot: Slot) -> Control:
        if shape.kind in ("json", "any"):
            return self._as_text(slot, as_json=shape.kind == "json")
        default = slot.key.default if isinstance(slot.key.default, str) else ""
        if shape.kind == "switch" and default:
            was_on = describing.is_on(default if slot.original is None else slot.original)
            is_on = describing.is_on(self.sent.get(slot.name, str(was_on)))
            return slot.control("switch", typed=is_on, value=slot.original if is_on == was_on else str(is_on).lower())
        options, shown = self._options(shape, slot.word), slot.original or ""
        if options:
            shown = fold(shown) if fold(shown) in options and shown not in options else shown or default
        typed = self._typed(slot.name, shown)
        value = slot.original if typed.strip() == shown.strip() else typed.strip() or None
        if options or shape.refers_to == "files":
            blank = {} if default or (slot.key.required and typed) else {"": "–"}
            options = blank | options | {each: each for each in (shown, typed) if each and each not in options}
            return slot.control(
                "file" if shape.refers_to == "files" else "select", typed=typed, value=value, options=options
            )
        widget = "textarea" if shape.kind == "text" or "\n" in shown else "input"
        control = slot.control(widget, typed=typed, value=value, placeholder=default if self.shows_defaults else "")
        return _with_units(control, shape)

    def _options(self, shape: Value, word: str) -> dict[str, str]:
        if shape.kind == "switch":
            return {"true": _("Yes"), "false": _("No")}
        return {each: words.keyword(word, each) for each in shape.choices} or dict(self.known.get(shape.refers_to, {}))

    def _as_text(self, slot: Slot, *, as_json: bool = False) -> Control:
        """For a value that no declaration describes, or that is not what its declaration says."""
        original = slot.original
        if as_json and not (
            isinstance(original, str) and original.isidentifier() and not syntax.would_be_typed(original)
        ):
            shown = "" if original is None else json.dumps(original, ensure_ascii=False)
        else:
            shown = "" if original is None else document.as_yaml(original).strip()
        typed = self._typed(f"{slot.name}:text", shown)
        control = slot.control("textarea", ":text", typed=typed, value=original)
        if typed.strip() != shown:
            key = syntax.SENT_AS_JSON[0] if as_json else "value"
            try:
                control.value = syntax.parse(f"{key}:\n{indent(typed, '  ')}").data[key]
            except syntax.Misread as error:
                control.errors.append(str(error))
        return control

    @_of.register
    def _many(self, shape: Many, slot: Slot) -> Control:
        if shape.is_pair:
            return self._pair(shape, slot)
        entry, entries = shape.of, slot.original or []
        if (
            isinstance(entry, Value)
            and not self._options(entry, "")
            and all(_is_a_line(entry, each) for each in entries)
        ):
            return self._lines(entry, slot)
        return self._rows(shape, slot, list(enumerate(entries)))

    def _pair(self, shape: Many, slot: Slot) -> Control:
        ends, defaults = slot.original or [None, None], slot.key.default or [None, None]
        if ends[0] is not None and shape.long(ends[0]) == ends:
            ends = [ends[0], None]  # or changing the one value would make a range of it
        children = []
        for n, title in enumerate((_("First value"), _("Second value"))):
            end = slot.entry(str(n), n, shape.of, ends[n])
            children.append(self.build(replace(end, key=replace(end.key, default=defaults[n]))))
            children[-1].label, children[-1].help = title, ""
        given = [child.value for child in children if child.value is not None]
        value = [child.value or default for child, default in zip(children, defaults, strict=True)] if given else None
        if len(given) == 1 and shape.holds(shape.long(given[0])):
            value = shape.long(given[0])
        return _with_units(slot.control("pair", value=value, children=children), shape.of)

    def _lines(self, entry: Value, slot: Slot) -> Control:
        shown = "\n".join(each.replace("\n", "\\n") for each in slot.original or [])
        typed = self._typed(f"{slot.name}:lines", shown)
        lines = [line for line in typed.split("\n") if line.strip()]
        if entry.kind == "whole":
            lines = re.findall(r"[^\s,、，]+", typed)
        elif entry.kind != "text":  # spaces and line breaks count in a text at which a reply stops
            lines = [line.replace("\\n", "\n") for line in lines]
        else:
            lines = [line.strip().removeprefix("- ").strip() for line in lines]  # as a list is often pasted
        control = slot.control(
            "textarea", ":lines", typed=typed, value=slot.original if typed == shown else lines or None
        )
        control.help = " ".join([control.help, _("Write one on each line.")]).strip()
        return control

    @_of.register
    def _named(self, shape: Named, slot: Slot) -> Control:
        return self._rows(shape, slot, list((slot.original or {}).items()))

    def _rows(self, shape: Many | Named, slot: Slot, entries: list[tuple[Any, Any]]) -> Control:
        size = sum(1 for _each in document.walk(shape, slot.original))
        if size > (_MOST_ROWS if isinstance(shape.of, Value) else _MOST_VALUES):
            return slot.control("kept", typed=len(entries), value=slot.original)
        originals = {str(n): entry for n, entry in enumerate(entries)}
        ids = self._row_ids(f"{slot.name}:rows", list(originals) or (["n1"] if slot.key.required else []))
        rows: list[Control] = []
        found: dict[Any, Any] = {}
        for row in ids:
            name, original = originals.get(row, ("", None))
            own = Control("row", f"{slot.name}:rows {row}", slot.place)
            key: Any = len(found)
            if isinstance(shape, Named):
                label = self._row_name(shape.name, slot.entry(f"{row}:name", name, shape.name, name or None))
                key, own.children = label.value, [label]
            child = self.build(slot.entry(row, "" if key is None else key, shape.of, original))
            own.children.append(child)
            if key in found or (key is None and child.value is not None):
                own.children[0].errors.append(_("This name is taken.") if key else _("This needs a value."))
            elif key is not None and (child.value is not None or isinstance(shape, Named)):
                found[key] = child.value
            rows.append(own)
        value = slot.unless_empty(found if isinstance(shape, Named) else list(found.values()))
        return slot.control("rows", ":rows", typed=" ".join(ids), value=value, children=rows)

    def _row_name(self, shape: Value, slot: Slot) -> Control:
        """A name that refers to another part is only suggested, since it may be a grid's item."""
        plain = replace(shape, kind="word", refers_to="")
        control = self.build(replace(slot, key=Key("", "", plain)))
        control.label = control.placeholder = _("Number") if shape.kind == "whole" else _("Name")
        control.options = control.options or self.known.get(shape.refers_to, {})
        return control

    def _row_ids(self, name: str, originals: list[str]) -> list[str]:
        """After the button that was pressed, if it is one of this list's."""
        ids = list(dict.fromkeys(self.sent.get(name, " ".join(originals)).split()))[:_MOST_ROWS]
        action, _space, target = self.sent.get(":row", "").partition(" ")
        owner, _space, row = target.rpartition(" ")
        if (action, target) == ("add", name):
            ids.append(next(each for n in range(1, _MOST_ROWS + 2) if (each := f"n{n}") not in ids))
        elif owner == name and row in ids:
            index = ids.index(row)
            ids.remove(row)
            if action != "remove":
                ids.insert(max(0, index + (1 if action == "down" else -1)), row)
        return ids

    @_of.register
    def _group(self, shape: Group, slot: Slot) -> Control:
        return self.group(shape, slot)

    def group(self, shape: Group, slot: Slot, left_out: Collection[str] = ()) -> Control:
        implied = document.mapping(shape.long({}))  # what a shorthand's rule makes of no keys at all
        original = slot.original or implied
        keys = shape.keys | {name: Key("", "", ANYTHING) for name in original if name not in shape.keys}
        control, values = slot.control("group"), dict(original)
        for name, key in sorted(keys.items(), key=lambda each: not each[1].required):
            if key.is_filled_in or name in left_out:
                continue
            child = self.build(slot.under(name, key, original.get(name)))
            is_rare = not key.required and bool({name, f"{shape.name}.{name}"} & _RARE)
            (control.rare if is_rare and child.value in (None, key.default, [], {}) else control.children).append(child)
            if child.value is not None:
                values[name] = child.value
            elif values.get(name) is not None:
                del values[name]
        is_unsaid = not slot.original and values == implied
        control.value = slot.original if is_unsaid else slot.unless_empty(values)
        return control

    @_of.register
    def _variants(self, shape: Variants, slot: Slot) -> Control:
        tag, groups, was = str(shape.tag), shape.read_groups(), shape.chosen(slot.original) or ""
        first = next(iter(groups.values())).keys[tag]
        kinds = Value(kind="word", choices=tuple(dict.fromkeys([*groups, *filter(None, [was])])))
        choice = self.build(slot.under(tag, replace(first, shape=kinds, required=slot.key.required), was or None))
        choice.redraws, choice.help = True, words.sentence(tag, choice.typed) or choice.help
        if choice.value is None:
            return slot.control("group", children=[choice])
        group = groups.get(choice.value, Group(name="", read_keys=dict))
        original = {
            name: each for name, each in (slot.original or {}).items() if choice.value == was or name in group.keys
        }
        control = self.group(group, replace(slot, original=original | {tag: choice.value}), left_out=[tag])
        control.children.insert(0, choice)
        return control

    @_of.register
    def _either(self, shape: Either, slot: Slot) -> Control:
        was = shape.options.index(shape.option_for(slot.original) or _usual(shape))
        options = {str(n): _way(option) for n, option in enumerate(shape.options)}
        typed = self.sent.get(f"{slot.name}:as", "")
        chosen = int(typed) if typed in options else was
        key = replace(slot.key, shape=shape.options[chosen], help="")
        child = self.build(replace(slot, key=key, original=slot.original if chosen == was else None))
        return slot.control(
            "either", ":as", typed=str(chosen), options=options, redraws=True, value=child.value, children=[child]
        )


def _is_a_line(shape: Value, value: Any) -> bool:
    return isinstance(value, str) and (shape.kind != "text" or "\n" not in value)


def _usual(shape: Either) -> Shape:
    return next(option for option in shape.options if not isinstance(option, Group) or "file" not in option.keys)


def _way(shape: Shape) -> str:
    """The words for one of the ways in which a key can be given."""
    if isinstance(shape, Group) and "file" in shape.keys:
        return _("From a file")
    if isinstance(shape, Value):
        return _("One of the study's")
    if isinstance(shape, Many) and shape.is_pair:
        return _("Two agents")
    return _("Two levels of a factor") if isinstance(shape, Named) and shape.name.refers_to else _("Written here")


def _with_units(control: Control, shape: Shape) -> Control:
    if isinstance(shape, Value) and shape.kind == "duration":
        control.help = " ".join([control.help, _("Such as 30s, 10m, 2h or 7d.")]).strip()
    return control
