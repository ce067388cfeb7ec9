"""YAML as a study file uses it: every value is text, no key is repeated, and every value knows its line."""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from agents.lib.schema import Location
from agents.lib.text import is_storable

MAX_BYTES = 2_000_000
MAX_VALUES = 100_000
MAX_CHARACTERS = 10_000_000  # with each alias written out
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,29})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_JSON_WORDS = {"true": True, "false": False, "null": None, "~": None}
SENT_AS_JSON = ("extra_body", "template_options")  # no schema says which type their values have
_MERGE = "tag:yaml.org,2002:merge"
_HINTS = (
    (r"^\s*\t", "Indent with spaces, not tabs."),
    ("^ *-?[\u3000\u00a0]|:[\u3000\u00a0]", "There is a full-width or no-break space here. Use ordinary spaces."),
    (r"\{partner\}", "Text that starts with `{partner}`, or has it inside braces, needs quotes."),
    (r"^[\s-]*\w+：", "Use an ordinary colon and a space after a key, not `：`."),
    (r"^[\s-]*\w+:[^\s]", "Put a space after the colon."),
    (r"^[\s-]*\w+:\s+([^\s\"'{\[|>#][^#]*:(\s|$)|[*@`%!])", "Put the text in quotes."),
    (r"^[\s-]*\w+:\s+(\"[^\"]*$|'[^']*$|(\".*\"|'.*')\s*[^\s#])", "Put the whole text in one pair of quotes."),
)


class Misread(Exception):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line = line


@dataclass(frozen=True)
class Document:
    data: Any
    root: Node

    def line_of(self, place: Location) -> int:
        """The line of the deepest part of `place` that the file has."""
        node, line = self.root, _line(self.root)
        for part in place:
            if isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = _line(node)
            elif isinstance(node, MappingNode):
                for key, value in node.value:
                    if key.value == str(part):
                        node, line = value, _line(key)
                        break
        return line


def parse(text: str) -> Document:
    try:
        root = yaml.compose(text, Loader=_Loader)
        if root is None:
            raise Misread(1, "the file is empty. `evalsite new NAME` writes one to start from.")
        return Document(_Builder().build(root), root)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.splitlines()) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Misread(line, "there is an invisible control character here. Type the line again.") from None
    except RecursionError:
        raise Misread(1, "the values are nested too deeply, or an anchor refers to itself.") from None


def would_be_typed(text: str) -> bool:
    """Whether it needs quotes to stay text among values that are sent as JSON."""
    return not isinstance(_typed(text), str)


def fits(text: str) -> bool:
    """Whether valid YAML is within the limits."""
    try:
        return len(text.encode()) <= MAX_BYTES and bool(parse(text))
    except Misread:
        return False


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Misread:
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    # The parser often notices a mistake one line after it.
    for index in (*marks, marks[0] - 1):
        for pattern, hint in _HINTS:
            if 0 <= index < len(lines) and re.search(pattern, lines[index]):
                return Misread(index + 1, f"this is not valid YAML. {hint}")
    unclosed = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
    cause = ", ".join(filter(None, [error.context, error.problem]))
    text = f"this is not valid YAML ({cause}). Check the indentation, and that brackets and quotes are closed."
    return Misread(marks[-1 if unclosed else 0] + 1, text)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


class _Loader(yaml.SafeLoader):
    """Within braces and brackets, `?` is text, as in YAML 1.2. PyYAML takes it for the start of a key."""

    values = 0

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]  # a string is in the buffer whole
        return "x" if character == "?" and self.flow_level else character

    def compose_node(self, parent: Node | None, index: Any) -> Node:
        """Counted here as well, since reading all of a file that is past the limit would be slow."""
        self.values += 1
        _check_count(self.values, self.line + 1)
        return super().compose_node(parent, index)


def _check_count(values: int, line: int) -> None:
    if values > MAX_VALUES:
        raise Misread(line, f"the file has more than {MAX_VALUES:,} values.")


class _Builder:
    values = characters = 0

    def build(self, node: Node, *, as_json: bool = False) -> Any:
        self.values += 1
        _check_count(self.values, _line(node))
        if isinstance(node, MappingNode):
            return self._mapping(node, as_json)
        if isinstance(node, SequenceNode):
            return [self.build(child, as_json=as_json) for child in node.value]
        text = self._text(node)
        return _typed(text) if as_json and text and _is_plain(node) else text

    def _text(self, node: Node) -> str | None:
        self.characters += len(node.value)
        if self.characters > MAX_CHARACTERS:
            text = f"with its aliases written out, the file has more than {MAX_CHARACTERS:,} characters."
            raise Misread(_line(node), text)
        if not is_storable(node.value):
            raise Misread(_line(node), "this text has an escape that is not a character. Type the character itself.")
        return None if _is_blank(node) else node.value

    def _mapping(self, node: MappingNode, as_json: bool) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise Misread(_line(key), "text that starts with `{` or `[` needs quotes.")
            name = self.build(key) or ""
            if name in lines:
                raise Misread(_line(key), f"`{name}` is already given on line {lines[name]}. Remove one of them.")
            if node.flow_style and _is_blank(value):
                text = f"`{name}` has no value. Put a space after a colon, and quotes around text with a comma."
                raise Misread(_line(key), text)
            lines[name] = _line(key)
            if key.tag != _MERGE:
                own[name] = self.build(value, as_json=as_json or name in SENT_AS_JSON)
                continue
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                if not isinstance(source, MappingNode):
                    raise Misread(_line(key), "`<<` takes the anchor of a group of keys.")
                merged = self.build(source, as_json=as_json) | merged
        return merged | own


def _typed(text: str) -> Any:
    return json.loads(text) if _JSON_NUMBER.fullmatch(text) else _JSON_WORDS.get(text.lower(), text)


def _is_plain(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.style is None


def _is_blank(node: Node) -> bool:
    return _is_plain(node) and not node.value
