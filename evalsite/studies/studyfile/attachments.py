"""The files that a study file names. Their content goes into the study, since workers read the database alone."""

import os
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError
from pydantic_core import to_json

from agents.lib import seeds
from agents.lib.schema import Location, Name, Schema, Text, fold
from agents.lib.schema import gettext_noop as _
from agents.prompts.wording import PromptSet
from annotations.files.encoding import known_encoding
from annotations.files.tables import BadFile
from evalsite.studies.spec.agents import MAX_SCRIPT
from evalsite.studies.spec.item_sources import ItemSource
from evalsite.studies.spec.scenarios import MAX_SCENARIOS, Persona, Scenario
from evalsite.studies.spec.texts import Texts
from evalsite.studies.studyfile import corpora, errors, syntax
from evalsite.studies.studyfile.corpora import plain
from evalsite.studies.studyfile.corpora.source import Source
from evalsite.studies.studyfile.item_files import ItemFile

_IN_STEPS = {"chat": ["scenarios"], "rate": ["items", "practice", "qualification", "gold"]}


class BadAttachment(Exception):
    def __init__(self, place: Location, text: str) -> None:
        super().__init__(text)
        self.place = place


class Reference(Schema):
    file: Text = Field(
        max_length=1000, title=_("File"), description=_("The file whose content is taken into the study.")
    )
    format: Literal["plain", "convai2", "msc", "realpersonachat", "jpersonachat", "jmsc", "script"] | None = Field(
        None,
        title=_("Format"),
        description=_("The corpus that the file is from. Its ending and its first line usually tell."),
    )
    encoding: Annotated[Text, AfterValidator(known_encoding)] | None = Field(
        None, title=_("Encoding"), description=_("Such as utf-8 or cp932. If you give none, it is recognized.")
    )
    sample: int | None = Field(
        None, ge=1, title=_("Sample"), description=_("How many of its entries to draw. With no number, all are taken.")
    )
    sessions: int | None = Field(
        None,
        ge=1,
        title=_("Dialogues of each scenario"),
        description=_("How many of each scenario's dialogues to use, from the first. With no number, all are used."),
    )


@dataclass
class Attachments:
    folder: Path
    confined: bool = False  # for an upload, which must not name the server's own files
    opened: list[Source] = field(default_factory=list)
    inlined: int = 0  # bytes, roughly
    items: dict[str, ItemFile] = field(default_factory=dict)  # by digest

    def inline(self, data: Any) -> None:
        """Put each named file's content in place of its name."""
        if not isinstance(data, dict):
            return
        if not self.confined:
            self._find_model_folders(data)
        seed = str(fold(data.get("seed") or data.get("slug")))
        read: dict[str, Any] = {}  # many steps may name one file
        for place, owner in _owners(data):
            key, value = str(place[-1]), owner.get(place[-1])
            if isinstance(value, str) or (isinstance(value, dict) and isinstance(value.get("file"), str)):
                given = {"file": value} if isinstance(value, str) else value
                try:
                    if (asked := repr((key, given))) not in read:
                        read[asked] = self._read(key, given, seed)
                    owner[key] = read[asked]
                    if key in READERS:
                        self._count(read[asked])
                except ValidationError as error:
                    first = error.errors()[0]
                    raise BadAttachment((*place, *first["loc"]), errors.describe(first)) from None
                except BadFile as error:
                    raise BadAttachment(place, str(error)) from None

    def _read(self, key: str, given: dict[str, Any], seed: str) -> Any:
        if key not in READERS:
            return given | self._read_items(given, seed)
        reference = Reference.model_validate(given)
        return READERS[key](reference, self._open(reference.file, reference.encoding), seed)

    def _count(self, content: Any) -> None:
        self.inlined += len(to_json(content))
        if self.inlined > 2 * syntax.MAX_BYTES:
            raise BadFile("with the files that it names, the study is too large. Take a smaller `sample`.")

    def _read_items(self, given: dict[str, Any], seed: str) -> dict[str, str]:
        """Items are too many to go into the study, which gets their digest."""
        source = ItemSource.model_validate({key: given[key] for key in ItemSource.model_fields if key in given})
        assert source.file
        if source.stored:
            return {"digest": source.stored}
        if source.digest and not os.path.exists(self._place(source.file)):  # noqa: PTH110
            return {}  # a downloaded study, whose items are stored already
        found = ItemFile.read(self._open(source.file, source.encoding), source, seed)
        self.items[digest := found.digest()] = found
        return {"digest": digest, "kind": found.drafts[0].kind}

    def _place(self, name: str) -> Path:
        return self.folder / Path(name).name if self.confined else self._path(name)

    def _open(self, name: str, encoding: str | None) -> Source:
        path = self._place(name)
        if len(path.name.encode()) > 255 or (self.confined and (path.name == ".." or not path.exists())):
            raise BadFile(f"{name[:100]} is not there. Give it together with the study file.")
        known = next((each for each in self.opened if (each.path, each.encoding) == (path, encoding)), None)
        if known is None:
            self.opened.append(known := Source(path, encoding))
        return known

    def _find_model_folders(self, data: Any) -> None:
        """A model's `name` that is a folder beside the study file becomes that folder's full path."""
        if isinstance(data, dict):
            keys = ["embedding_model", "nli_model", *(["name"] if data.get("backend") == "transformers" else [])]
            for key in keys:
                name = data.get(key)
                if isinstance(name, str) and 0 < len(name.encode()) < 256 and self._path(name).is_dir():
                    data[key] = str(self._path(name).resolve())
            for value in data.values():
                self._find_model_folders(value)

    def _path(self, name: str) -> Path:
        return self.folder / (Path.home() / name[2:] if name.startswith("~/") else name)


def _owners(data: dict[str, Any]) -> Iterator[tuple[Location, dict[Any, Any]]]:
    """Each place where a file may be named, with the mapping that holds it."""
    yield ("personas",), data
    yield ("texts",), data
    for section in ("agents", "decoys"):
        for name, agent in data[section].items() if isinstance(data.get(section), dict) else ():
            if isinstance(agent, dict):
                yield from (((section, name, key), agent) for key in ("warm_up", "prompts"))
    yield from _in_steps(data.get("sessions"), ("sessions",))


def _in_steps(value: Any, place: Location) -> Iterator[tuple[Location, dict[Any, Any]]]:
    for key, child in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if key in _IN_STEPS and isinstance(child, dict):
            yield from (((*place, key, option), child) for option in _IN_STEPS[str(key)])
        else:
            yield from _in_steps(child, (*place, key))


def _sample(
    population: list[Any], reference: Reference, source: Source, seed: str, limit: int = MAX_SCENARIOS
) -> list[Any]:
    size = reference.sample or len(population)
    if size > len(population) or not population:
        raise source.error(None, f"it has only {len(population):,} to choose from.")
    if size > limit:
        raise source.error(None, f"a study can take {limit:,} at most. Write `{{file: …, sample: 10}}`.")
    return random.Random(seeds.derive(seed, "sample")).sample(population, size)


def _scenarios(reference: Reference, source: Source, seed: str) -> list[Scenario]:
    chosen: list[Scenario] = _sample(corpora.read_scenarios(source, reference.format), reference, source, seed)
    return [each.model_copy(update={"sessions": each.sessions[: reference.sessions]}) for each in chosen]


def _personas(reference: Reference, source: Source, seed: str) -> dict[str, list[str]]:
    if (reference.format or corpora.format_of(source)) == "plain":
        return dict(_sample(list(plain.read_yaml(source, dict[Name, Persona]).items()), reference, source, seed))
    scenarios = corpora.read_scenarios(source, reference.format)
    distinct = dict.fromkeys(tuple(facts) for each in scenarios for facts in (each.persona, each.role) if facts)
    named = [(f"persona-{number}", list(facts)) for number, facts in enumerate(distinct, start=1)]
    return dict(_sample(named, reference, source, seed))


def _script(reference: Reference, source: Source, seed: str) -> list[str]:
    """A line for each utterance; or, from a corpus, the participant's side of its dialogues."""
    if (reference.format or corpora.format_of(source) or "script") == "script":
        script = plain.read_script(source)
        if script and script[0].startswith('["'):
            raise source.error(None, "this looks like JSON. Write one utterance on each line.")
        script = _sample(script, reference, source, seed, MAX_SCRIPT) if reference.sample else script
    else:
        try:
            sessions = [session for each in _scenarios(reference, source, seed) for session in each.sessions]
        except BadFile as error:
            cure = "If it has one utterance on each line, write `{file: …, format: script}`."
            raise BadFile(f"{error} {cure}") from None
        script = [line["participant"] for session in sessions for line in session if "participant" in line]
    if not script:
        raise source.error(None, "there is no utterance in it.")
    return script


READERS: dict[str, Callable[[Reference, Source, str], Any]] = {
    "personas": _personas,
    "scenarios": _scenarios,
    "warm_up": _script,
    "texts": lambda reference, source, seed: plain.read_yaml(source, Texts),
    "prompts": lambda reference, source, seed: plain.read_yaml(source, PromptSet),
}
