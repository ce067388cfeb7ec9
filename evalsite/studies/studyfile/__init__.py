"""Reading and writing study files."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from typing import BinaryIO
from zoneinfo import ZoneInfo

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agents.lib.schema import Location, raise_problems
from annotations.files.encoding import Decoded, decode
from annotations.files.tables import BadFile
from annotations.items.drafts import Draft
from evalsite.studies.spec import StudySpec, references, texts
from evalsite.studies.spec.steps.rate import rate_steps
from evalsite.studies.studyfile import errors, site_models, size, syntax
from evalsite.studies.studyfile.attachments import Attachments, BadAttachment

MAX_ERRORS = 10
MAX_PLACED = 200  # errors whose line is looked up, to show the first ones


@dataclass(frozen=True)
class Mistake:
    text: str
    place: Location = ()
    line: int | None = None
    error: ErrorDetails | None = None


class BadStudyFile(Exception):
    """Its text has a line for each mistake, with the file, the place and the cure."""

    def __init__(self, text: str, mistakes: Sequence[Mistake] = ()) -> None:
        super().__init__(text)
        self.mistakes = mistakes or [Mistake(text)]


@dataclass(frozen=True)
class StudyFile:
    spec: StudySpec
    source: str  # it names no other file but tables of items
    items: dict[str, Sequence[Draft]]  # by digest
    notes: list[str]  # about those tables, and about what the file leaves unsaid
    doubtful: dict[str, Decoded]  # by name, the files whose encoding may have been guessed wrong


def read(file: BinaryIO, name: str, attachments: Attachments, encoding: str | None = None) -> StudyFile:
    data = file.read(syntax.MAX_BYTES + 1)
    if len(data) > syntax.MAX_BYTES:
        raise BadStudyFile(f"{name}: a study file can have at most {syntax.MAX_BYTES:,} bytes.")
    decoded = decode(data, encoding)
    if decoded is None:
        raise BadStudyFile(f"{name}: this is not plain text in {encoding or 'a known encoding'}. Save it as UTF-8.")
    spec = parse(decoded.text, name, attachments)
    source = write(spec) if attachments.inlined else decoded.text
    if attachments.inlined and not syntax.fits(source):
        raise BadStudyFile(f"{name}: with the files that it names, the study is too large. Take a smaller `sample`.")
    items = {digest: found.drafts for digest, found in attachments.items.items()}
    notes = [note for found in attachments.items.values() for note in found.notes] + _about_the_zone(spec)
    notes += texts.notes(spec.language, spec.texts)
    files = {name: decoded} | {key: value for each in attachments.opened for key, value in each.decoded.items()}
    return StudyFile(spec, source, items, notes, {key: value for key, value in files.items() if value.doubtful_line})


def _about_the_zone(spec: StudySpec) -> list[str]:
    times = [time for session in spec.sessions for time in (session.opens_at, session.closes_at) if time]
    if "time_zone" in spec.model_fields_set or not (unzoned := [time for time in times if not time.tzinfo]):
        return []
    first = unzoned[0].replace(tzinfo=UTC)
    in_tokyo, in_new_york = (first.astimezone(ZoneInfo(name)) for name in ("Asia/Tokyo", "America/New_York"))
    return [
        f"The file has no `time_zone`, so its fixed times are in UTC: {first:%Y-%m-%d %H:%M} is {in_tokyo:%H:%M} in "
        f"Tokyo and {in_new_york:%H:%M} in New York. Add a line such as `time_zone: Asia/Tokyo`, or `time_zone: UTC`."
    ]


def parse(source: str, name: str, attachments: Attachments | None = None) -> StudySpec:
    try:
        document = syntax.parse(source)
    except syntax.Misread as error:
        raise BadStudyFile(f"{name}, line {error.line}: {error}", [Mistake(str(error), line=error.line)]) from None
    try:
        site_models.fill_in(document.data)
        if attachments:
            attachments.inline(document.data)
        spec = StudySpec.model_validate(document.data)
        raise_problems(size.problems(spec))
        raise_problems(references.problems(spec, document.data))
        for rate in rate_steps(spec):
            for key, known in rate.sources().items():
                if attachments and key != "items" and known.digest in attachments.items:
                    attachments.items[known.digest].check_answer_key(spec.asked(rate.questions))
        return spec
    except BadFile as error:
        raise BadStudyFile(f"{name}: {error}", [Mistake(str(error))]) from None
    except BadAttachment as error:
        line = document.line_of(error.place)
        raise BadStudyFile(f"{name}, line {line}: {error}", [Mistake(str(error), error.place, line)]) from None
    except ValidationError as error:
        placed = [(document.line_of(each["loc"]), each) for each in error.errors()[:MAX_PLACED]]
        found, count = sorted(placed, key=lambda pair: pair[0]), error.error_count()
        lines = [f"{name}, line {line}: {errors.with_path(each)}" for line, each in found[:MAX_ERRORS]]
        more = [f"… and {count - MAX_ERRORS} more."] if count > MAX_ERRORS else []
        mistakes = [Mistake(errors.describe(each), each["loc"], line, each) for line, each in found]
        raise BadStudyFile("\n".join(lines + more), mistakes) from None


def write(spec: StudySpec) -> str:
    """A study file that reads back to `spec`."""
    data = spec.model_dump(mode="json", exclude_none=True)
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Of YAML's line breaks, only LF comes back from a block as it went in.
        needs_quotes = set(text) & set("\x85\u2028\u2029") or syntax.would_be_typed(text)
        style = '"' if needs_quotes else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)
