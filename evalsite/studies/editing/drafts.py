"""A researcher's draft, from its start until it is saved as a protocol.

Each editor has a draft of their own, and each page says which revision it showed. So a change is always made to what
its author saw, and then merged with whatever has happened since.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import PurePath

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict, Invalid
from agents.lib.text import is_storable
from evalsite.studies import starters, studyfile
from evalsite.studies.editing import changes, checking, document
from evalsite.studies.editing.document import Data
from evalsite.studies.editing.keys import declared
from evalsite.studies.editing.merging import Merge
from evalsite.studies.models import Protocol, Revision, Study, StudyDraft
from evalsite.studies.research import access, protocols
from evalsite.studies.spec import StudySpec
from evalsite.studies.studyfile import syntax

KEPT = 30  # revisions
MAX_FILE_BYTES = 50_000_000  # of all of a draft's files
MAX_NAME_BYTES = 200


class Overtaken(Conflict):
    def __init__(self) -> None:
        super().__init__("overtaken", _("This draft was changed in another tab since this page was opened."))


def drafts_of(user: User) -> QuerySet[StudyDraft]:
    return StudyDraft.objects.filter(Q(study=None) | Q(study__in=access.studies_of(user)), author=user)


def unsaved(user: User) -> list[tuple[Revision, str]]:
    """Each with its title, and without those of a stored study that were only looked at."""
    begun = drafts_of(user).annotate(count=Count("revisions")).filter(Q(study=None) | Q(count__gt=1))
    return [(revision := latest(draft), title_of(revision)) for draft in begun.order_by("-pk")]


def latest(draft: StudyDraft) -> Revision:
    return draft.revisions.latest("number")


def title_of(revision: Revision) -> str:
    with suppress(document.Unreadable):
        if isinstance(title := document.read(revision.text).get("title"), str):
            return title[:200]
    return str(revision.draft.study or _("New study"))


@transaction.atomic
def from_template(user: User, template: str, language: str) -> StudyDraft:
    if template not in starters.names() or language not in starters.languages(template):
        raise Invalid("no_template", _("There is no such template."))
    taken = set(Study.objects.filter(slug__startswith="study-").values_list("slug", flat=True))
    slug = next(slug for number in count(1) if (slug := f"study-{number}") not in taken)
    draft = StudyDraft.objects.create(author=user)
    draft.revisions.create(number=1, text=starters.study_file(template, language, slug))
    for name, text in starters.other_files(template, language).items():
        if not name.endswith(".py"):  # code is installed on the machine, and never read from a draft
            draft.files.create(name=name, content=text.encode())
    return draft


def of_study(user: User, study: Study) -> StudyDraft:
    """Their draft of it. One with no changes begins again from the current protocol."""
    protocol = study.current_protocol()
    text = _text_of(protocol)
    with transaction.atomic():
        draft, is_new = StudyDraft.objects.get_or_create(author=user, study=study)
        if is_new:
            draft.revisions.create(number=1, base=protocol, text=text)
        elif (revision := _locked(draft)).base != protocol and draft.revisions.count() == 1:
            _add(revision, text, protocol)
            revision.delete()
    return draft


def _text_of(protocol: Protocol) -> str:
    """Its own file, comments and all, unless that means something else here, as a relative folder would."""
    spec = checking.without_files(protocol.source, protocol)
    is_faithful = spec and not protocol.study.first_defaults and not changes.between(protocol.spec, spec)
    return protocol.source if is_faithful else studyfile.write(protocol.spec)


def _locked(draft: StudyDraft) -> Revision:
    list(StudyDraft.objects.select_for_update().filter(pk=draft.pk))
    return latest(draft)


def _add(last: Revision, text: str, base: Protocol | None) -> Revision:
    if not is_storable(text):
        raise Invalid(
            "not_text", _("There is an invisible character that cannot be stored. Please type the text again.")
        )
    if len(text.encode()) > syntax.MAX_BYTES:
        raise Invalid("too_large", _("The study is too large."))
    last.draft.revisions.filter(number__lte=last.number + 1 - KEPT).delete()
    return last.draft.revisions.create(number=last.number + 1, text=text, base=base)


@transaction.atomic
def change(seen: Revision, data: Data, *, overrule: bool = False) -> None:
    """Keep what a form has made of `seen`. A form that changes nothing leaves the text, and its comments, alone."""
    last, merge = _locked(seen.draft), Merge()
    try:
        current = document.read(last.text)
    except document.Unreadable:
        raise Overtaken from None
    text = document.write(merge.of(document.read(seen.text), data, current))
    if merge.clashes and not overrule:
        raise Overtaken
    if not syntax.fits(text):
        raise Invalid("too_large", _("The study is too large."))
    if text != document.write(current):
        _add(last, text, last.base)


@transaction.atomic
def set_text(seen: Revision, text: str, *, overrule: bool = False) -> None:
    last = _locked(seen.draft)
    if text in (seen.text, last.text):
        return
    if last.text != seen.text and not overrule:
        raise Overtaken
    _add(last, text, seen.base)  # not the last one's, whose merged changes this text does not have


@transaction.atomic
def undo(seen: Revision) -> None:
    """The revision before it comes back, under a new number."""
    if _locked(seen.draft) != seen:
        raise Overtaken
    if before := seen.draft.revisions.filter(number__lt=seen.number).order_by("number").last():
        seen.draft.revisions.filter(pk=before.pk).update(number=seen.number + 1)
        seen.delete()


@transaction.atomic
def set_files(draft: StudyDraft, files: Mapping[str, bytes | None]) -> None:
    """Add or replace these; None removes one. This is a revision too, so that no earlier review can be saved."""
    last = _locked(draft)
    for name, content in files.items():
        if name != PurePath(name).name or name == ".." or len(name.encode()) > MAX_NAME_BYTES or not is_storable(name):
            raise Invalid("bad_name", _("Give the file a shorter and plainer name."))
        draft.files.filter(name=name).delete()
        if content is not None:
            draft.files.create(name=name, content=content)
    if draft.files.aggregate(size=Sum(Length("content"), default=0))["size"] > MAX_FILE_BYTES:
        text = _("A draft's files can have %(megabytes)d MB in all. Remove one first.")
        raise Invalid("too_large", text % {"megabytes": MAX_FILE_BYTES // 10**6})
    _add(last, last.text, last.base)


def newer_protocol(revision: Revision) -> Protocol | None:
    """One that was saved since the draft began."""
    current = revision.base and revision.base.study.current_protocol()
    return None if current == revision.base else current


def catch_up(seen: Revision, newer: Protocol, *, prefers_mine: bool | None = None) -> list[changes.Change]:
    """Bring the draft up to date. If that takes a choice and none is given, it only returns the clashes."""
    assert seen.base
    text, merge = _text_of(newer), Merge(bool(prefers_mine))
    base, mine, theirs = map(document.read, (_text_of(seen.base), seen.text, text))
    merged = merge.of(base, mine, theirs)
    if merge.clashes and prefers_mine is None:
        return [changes.clash(place, mine, theirs) for place in merge.clashes]
    texts = {document.write(theirs): text, document.write(mine): seen.text}  # which have comments
    with transaction.atomic():
        if _locked(seen.draft) != seen:
            raise Overtaken
        _add(seen, texts.get(written := document.write(merged), written), newer)
    return []


def save(seen: Revision, user: User, *, amend: bool) -> protocols.Stored:
    """Store exactly the revision that was reviewed, on exactly the protocol that it was compared with."""
    if latest(seen.draft) != seen:
        raise Overtaken
    checked = checking.check(seen, user)
    if checked.problems or checked.file is None:
        raise Invalid("invalid_study", checked.problems[0].text)
    file, author = checked.file, user.get_username()
    source = _with_digests(seen.text, file.spec) if file.source == seen.text else file.source
    stored = protocols.store_study(
        file.spec, source, author=author, amend=amend, items=file.items, user=user, edited=True, base=seen.base
    )
    StudyDraft.objects.filter(pk=seen.draft_id).exclude(revisions__number__gt=seen.number).delete()
    return stored


def _with_digests(text: str, spec: StudySpec) -> str:
    """What forms have written loads again without the tables of items. A text that someone typed stays as it is."""
    data, stored = document.read(text), changes.data_of(spec)
    if text != document.write(data):
        return text
    for place, _shape, value in document.walk(declared.study(), stored):
        if place[:1] == ("sessions",) and isinstance(value, dict) and value.keys() >= {"file", "digest", "kind"}:
            own = document.value_at(data, place)
            data = document.with_value(data, place, own | {key: value[key] for key in ("digest", "kind")})
    return document.write(data)
