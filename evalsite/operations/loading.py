"""Checking a study file and storing it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.utils.text import Truncator

from agents.config import differences
from agents.lib.refusals import Conflict, Refusal
from annotations.items.preview import preview
from evalsite.markdown import printable
from evalsite.operations.finding import read_study_file
from evalsite.studies.models import Study
from evalsite.studies.monitoring import overview
from evalsite.studies.participation import links
from evalsite.studies.research import access, advice, controls, design_summary
from evalsite.studies.research.protocols import NeedsAmendment, Stored, WouldUndoEdits, store_study
from evalsite.studies.studyfile import StudyFile

SHOWN = 200  # characters of a setting, which may be a whole script or prompt


@dataclass(frozen=True)
class Queue:
    items: int
    kind: str
    raters_per_item: int
    sampled: int | None  # how many go to people, unless all do
    judges: list[str]
    are_copies: bool  # of another study's chats
    first_item: list[str]  # its lines, as a rater will see it


@dataclass(frozen=True)
class Loaded:
    slug: str
    protocol: int
    changed: bool
    sha256: str
    staying: int  # active participants who enrolled under an earlier protocol
    queues: list[Queue]
    design: list[str]  # lines about its factors, arms, strata and days
    differences: dict[str, dict[str, Any]]  # for each setting in which the agents differ, each agent's value
    link: str
    is_open: bool
    warnings: list[str]

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{self.slug}: {'stored as' if self.changed else 'unchanged since'} protocol {self.protocol}."
        yield f"SHA-256: {self.sha256}"
        if self.staying:
            yield f"Participants who stay on the protocol that they enrolled under: {self.staying}."
        for queue in self.queues:
            yield f"Items: {queue.items:,} of the kind {queue.kind}, for {queue.raters_per_item} raters each."
            if queue.sampled is not None and queue.sampled < queue.items:
                yield f"People get a random sample of {queue.sampled:,} of them."
            if queue.judges:
                names = ", ".join(queue.judges)
                yield f"Judges: {names}. They run once the study is open, or with `evalsite judge {self.slug}`."
            if queue.are_copies:
                yield "They are copies. Read and redact them in the admin before you open the study."
        yield from self.design
        yield from self._about_agents()
        yield f"Link: {self.link}"
        if not self.is_open:
            yield "Nobody can join until you load it with --open, or open it in the admin."
        for lines in (queue.first_item for queue in self.queues if queue.first_item):
            yield "\nThe first item, as a rater will see it:"
            yield from (f"  {printable(line)}".rstrip() for line in lines)

    def _about_agents(self) -> Iterator[str]:
        if self.differences:
            yield "The agents differ in:"
        for setting, values in self.differences.items():
            yield f"  {setting}"
            for agent, value in values.items():
                yield f"    {agent}: {Truncator(json.dumps(value, ensure_ascii=False)).chars(SHOWN)}"


def load(
    file: Path,
    encoding: str | None,
    author: str,
    *,
    opens: bool = False,
    amend: bool = False,
    overwrite: bool = False,
    researchers: Sequence[str] = (),
) -> Loaded:
    read = read_study_file(file, encoding)
    try:
        users = list(map(access.find_researcher, researchers))
        stored = store_study(read.spec, read.source, author=author, amend=amend, overwrite=overwrite, items=read.items)
    except NeedsAmendment as error:
        raise Conflict(error.code, f"{file}: {error.detail} To go ahead, add --amend; it is logged.") from None
    except WouldUndoEdits as error:
        raise Conflict(error.code, f"{file}: {error.detail} To undo them, add --overwrite.") from None
    except Refusal as error:
        error.detail = f"{file}: {error.detail}"
        raise
    for user in users:
        access.set_access(stored.protocol.study, user, True, author)
    if opens:
        controls.set_open(stored.protocol.study, True, author)
    return _loaded(stored, [printable(text) for text in _warnings(file, read, stored)])


def _warnings(file: Path, read: StudyFile, stored: Stored) -> Iterator[str]:
    for name, decoded in read.doubtful.items():
        option = "--encoding" if name == str(file) else "`{file: …, encoding: …}`"
        yield f"Read {name} as {decoded.encoding}: {decoded.shown_back}"
        yield f"If that looks wrong, save it as UTF-8 or name its encoding with {option}."
    yield from (f"Undone: {edit}" for edit in stored.undone)
    for warning in (*read.notes, *advice.warnings(stored.protocol.spec), *advice.about_items(stored.protocol.study)):
        yield f"Warning: {warning}"


def _loaded(stored: Stored, warnings: list[str]) -> Loaded:
    protocol, study, spec = stored.protocol, stored.protocol.study, stored.protocol.spec
    return Loaded(
        slug=study.slug,
        protocol=protocol.number,
        changed=stored.changed,
        sha256=protocol.sha256,
        staying=study.participants.filter(pilot=False, status="active").exclude(protocol=protocol).count(),
        queues=list(_queues(study)),
        design=list(design_summary.lines(spec)),
        differences=differences({name: spec.config(name) for name in spec.agents}),
        link=links.study_link(study, links.site()),
        is_open=study.status == Study.Status.OPEN,
        warnings=warnings,
    )


def _queues(study: Study) -> Iterator[Queue]:
    for each in overview.pools(study):
        first, source = each.pool.items.filter(withheld=False).order_by("pk").first(), each.rate.items
        shown = list(preview(first.content)) if first else []
        rate, sampled = each.rate, each.offered if each.rate.human_sample else None
        yield Queue(each.items, source.item_kind, rate.raters_per_item, sampled, rate.judges, bool(source.study), shown)
