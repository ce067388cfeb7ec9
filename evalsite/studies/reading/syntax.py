"""YAML as a study file uses it: every value is text, no key is repeated, and every value knows its line."""

import re
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from agents.schema import Location
from agents.text import is_storable

MAX_BYTES = 2_000_000
MAX_VALUES = 100_000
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
        root = yaml.compose(text, Loader=yaml.SafeLoader)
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


class _Builder:
    def __init__(self) -> None:
        self.values = 0

    def build(self, node: Node) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise Misread(_line(node), f"the file has more than {MAX_VALUES:,} values.")
        if isinstance(node, MappingNode):
            return self._mapping(node)
        if isinstance(node, SequenceNode):
            return [self.build(child) for child in node.value]
        if not is_storable(node.value):
            raise Misread(_line(node), "this text has an escape that is not a character. Type the character itself.")
        return None if _is_blank(node) else node.value

    def _mapping(self, node: MappingNode) -> dict[str, Any]:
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
                own[name] = self.build(value)
                continue
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                if not isinstance(source, MappingNode):
                    raise Misread(_line(key), "`<<` takes the anchor of a group of keys.")
                merged = self.build(source) | merged
        return merged | own


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value == "" and node.style is None
