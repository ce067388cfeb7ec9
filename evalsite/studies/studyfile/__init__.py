"""Reading and writing study files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import charset_normalizer
import yaml
from pydantic import ValidationError

from evalsite.studies.spec import StudySpec
from evalsite.studies.studyfile import messages, syntax

MAX_BYTES = 1_000_000
MAX_ERRORS = 10
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]


class BadStudyFile(Exception):
    """Its text has a line for each mistake, with the file, the place and the cure."""


@dataclass(frozen=True)
class StudyFile:
    spec: StudySpec
    source: str
    encoding: str

    @property
    def doubtful_line(self) -> str:
        """A few words of Japanese can be taken for CP1252, so a file that is not Unicode gets a line shown back."""
        lines = [] if self.encoding.startswith("utf") else self.source.splitlines()
        return next((line.strip()[:80] for line in lines if not line.isascii()), "")


def read(file: BinaryIO, name: str, *, folder: Path | None = None, encoding: str | None = None) -> StudyFile:
    """A model's `name` that is a folder beside the file, in `folder`, becomes that folder's full path."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadStudyFile(f"{name}: a study file can have at most {MAX_BYTES:,} bytes.")
    decoded = charset_normalizer.from_bytes(data, cp_isolation=[encoding] if encoding else ENCODINGS).best()
    if decoded is None:
        raise BadStudyFile(f"{name}: this is not plain text in {encoding or 'a known encoding'}. Save it as UTF-8.")
    source = str(decoded)
    return StudyFile(parse(source, name, folder), source, decoded.encoding)


def parse(source: str, name: str, folder: Path | None = None) -> StudySpec:
    try:
        document = syntax.parse(source)
    except syntax.Misread as error:
        raise BadStudyFile(f"{name}, line {error.line}: {error}") from None
    if folder:
        _find_model_folders(document.data, folder)
    try:
        return StudySpec.model_validate(document.data)
    except ValidationError as error:
        found = sorted(((document.line_of(each["loc"]), each) for each in error.errors()), key=lambda pair: pair[0])
        lines = [
            ": ".join(filter(None, [f"{name}, line {line}", messages.path_of(each), messages.describe(each)]))
            for line, each in found[:MAX_ERRORS]
        ]
        more = [f"… and {len(found) - MAX_ERRORS} more."] if len(found) > MAX_ERRORS else []
        raise BadStudyFile("\n".join(lines + more)) from None


def _find_model_folders(data: Any, folder: Path) -> None:
    if isinstance(data, dict):
        name = data.get("name")
        if data.get("backend") == "transformers" and isinstance(name, str) and 0 < len(name.encode()) < 256:
            path = folder / (Path.home() / name[2:] if name.startswith("~/") else name)
            if path.is_dir():
                data["name"] = str(path.resolve())
        for value in data.values():
            _find_model_folders(value, folder)


def write(spec: StudySpec) -> str:
    """A study file that reads back to `spec`."""
    data = spec.model_dump(mode="json", exclude_none=True)
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Of YAML's line breaks, only LF comes back from a block as it went in.
        style = '"' if set(text) & set("\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)
