"""Blacking a text out in a study's items. What a rater has seen cannot change, so such an item is withheld instead."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from agents.models import Message
from agents.work import ATTEMPTS
from annotations.items import holds, storing
from annotations.items.blackout import REDACTED, Search, blacked_out, with_texts
from annotations.models import Assignment, ErasedAuthor, Hold, Item, Pool, Verdict
from evalsite.studies.models import Complaint, Event, Redaction, Study
from evalsite.studies.spec.steps.rate import rate_steps

_IMPERSONAL = ("agent", "agents", "agent_version", "target", "pilot")
_NO_WORDS = dict.fromkeys(("prompt", "output", "reason", "error"), "")


@dataclass(frozen=True)
class Source:
    pool: Pool
    study: Study  # whose text it holds: the study that it was copied from or, for a table, the one that rates it
    is_check: bool


def sources(study: Study) -> list[Source]:
    """Of every protocol, since raters stay with theirs."""
    rates = [rate for protocol in study.protocols.all() for rate in rate_steps(protocol.spec)]
    named = {rate.pool_key(name): (name, each.study) for rate in rates for name, each in rate.sources().items()}
    origins = Study.objects.in_bulk([slug for _name, slug in named.values() if slug], field_name="slug")
    return [
        Source(pool, origins.get(named[pool.key][1], study), named[pool.key][0] != "items")
        for pool in study.pools.filter(key__in=named).order_by("pk")
    ]


def with_other_copies(study: Study, others: QuerySet[Study]) -> list[Source]:
    """Its own, and those of `others` that hold chats of the same studies."""
    own = sources(study)
    origins = {source.study for source in own if source.study != study}
    candidates = others.filter(pools__isnull=False).exclude(pk=study.pk).distinct() if origins else ()
    return own + [source for other in candidates for source in sources(other) if source.study in origins - {other}]


def searches(redactions: Iterable[Redaction]) -> list[Search]:
    return [Search(each.text, each.whole_words) for each in redactions]


def with_seen(items: QuerySet[Item]) -> QuerySet[Item]:
    """Adds `is_seen`, by anyone but a pilot."""
    given = Assignment.objects.filter(item=OuterRef("pk"), rater__participant__pilot=False)
    return items.annotate(is_seen=Exists(given))


def containing(pools: Sequence[Pool], search: Search) -> dict[int, bool]:
    """The items in which it can still be read, and whether a rater has seen each.

    In Python, since a database would search the JSON's escapes and keys.
    """
    found = {}
    for pool in pools:
        earlier = searches(pool.redactions.all())
        rows = with_seen(pool.items.order_by("pk")).values_list("pk", "content", "is_seen")  # type: ignore[misc]
        for pk, content, is_seen in rows.iterator():
            if search.is_in(content) and search.is_in(blacked_out(content, earlier)):
                found[pk] = is_seen
    return found


def redact(study: Study, search: Search, author: str, among: Sequence[Source] | None = None) -> tuple[int, int]:
    """How many items lost the text, and how many were withheld instead. The log omits the text."""
    chosen = [source for source in sources(study) if not source.is_check] if among is None else among
    found = containing([source.pool for source in chosen], search)
    if not found:
        return 0, 0
    for source in chosen:
        record(source.study, search, author).pools.add(source.pool)
    withheld = sum(_apply(source.pool, search) for source in chosen)
    study.events.create(action=Event.Action.REDACTED, author=author, detail=f"{len(found) - withheld} + {withheld}")
    return len(found) - withheld, withheld


def record(origin: Study, search: Search, author: str) -> Redaction:
    same = {"text": search.text, "whole_words": search.whole_words}
    return origin.redactions.filter(**same).first() or origin.redactions.create(**same, author=author)


def undo(study: Study, redaction: Redaction, author: str) -> None:
    """In this study alone. An item that has been rated with the text blacked out stays as it was rated."""
    pools = list(redaction.pools.filter(studies=study))
    redaction.pools.remove(*pools)
    for pool in pools:
        _apply(pool, *searches([redaction]))
    if not redaction.pools.exists():
        redaction.delete()
    study.events.create(action=Event.Action.UNREDACTED, author=author)


def _apply(pool: Pool, changed: Search) -> int:
    """Bring the items that hold this text in line with the pool's redactions. Returns how many that withholds."""
    rows = pool.items.order_by("pk").values_list("pk", "content", "original")
    keys = [pk for pk, content, original in rows.iterator() if changed.is_in(original or content)]
    return sum(_apply_to(pool, keys[start : start + holds.CHUNK]) for start in range(0, len(keys), holds.CHUNK))


@transaction.atomic
def _apply_to(pool: Pool, keys: list[int]) -> int:
    storing.lock(pool.pk)
    active, items, readable = searches(pool.redactions.all()), pool.items.filter(pk__in=keys), []
    for item in with_seen(items):
        if not item.is_seen:  # type: ignore[attr-defined]
            original, before = item.original or item.content, item.content
            item.content = blacked_out(original, active)
            if item.content != before:
                _judge_again(item)
            item.original = None if item.content == original else original
            item.save(update_fields=["content", "original"])
        elif any(search.is_in(item.content) for search in active):
            readable.append(item.pk)
    holds.place(items.filter(pk__in=readable), Hold.Cause.REDACTION)
    holds.lift(items.exclude(pk__in=readable), Hold.Cause.REDACTION)
    return len(readable)


def _judge_again(item: Item) -> None:
    """What a judge made of the item as it was goes, also if that is still under way."""
    anew = {"status": Verdict.Status.PENDING, "attempt": F("attempt") + 1, "attempts_left": ATTEMPTS}
    item.verdicts.update(**anew, **_NO_WORDS, answers={}, flaw="", finished_at=None)


@transaction.atomic
def erase_items_of(identity: str) -> None:
    """Raters' and judges' scores and progress stay. What they wrote goes, since it may quote the item."""
    ErasedAuthor.objects.get_or_create(mark=storing.author_mark(identity))
    items = holds.written_by(identity)
    holds.place(items, Hold.Cause.ERASURE)
    holds.lift(items, Hold.Cause.AUTHOR, storing.author_mark(identity))
    for item in items:
        item.content, item.original = with_texts(item.content, lambda _text: REDACTED), None
        item.details = {key: value for key, value in item.details.items() if key in _IMPERSONAL}
        item.name, item.authors = item.public_id, ""
        item.save(update_fields=["content", "original", "name", "details", "authors"])
        item.assignments.update(skip_reason="")
        Complaint.objects.filter(item=item).update(reason="")
        for form in item.forms.all():
            written = [name for name, question in form.questions.items() if question.choices() is None]
            form.judgments.filter(question__in=written, score=None).update(text=REDACTED)
        _erase_words_about(item)


def _erase_words_about(item: Item) -> None:
    """Unfinished verdicts go first, so that one which is being stored just now is among the finished ones."""
    item.verdicts.exclude(status=Verdict.Status.DONE).delete()
    item.verdicts.update(**_NO_WORDS)
    for verdict in item.verdicts.all():
        written = {name: [kind, None, REDACTED] for name, (kind, *_given) in verdict.answers.items() if kind == "text"}
        item.verdicts.filter(pk=verdict.pk).update(answers=verdict.answers | written)
    item.final_answers.update(note="")


def drop_unused(study: Study) -> None:
    """After an erasure: a redaction holds the very words that identify someone, so it goes with the last of them."""
    said = Message.objects.filter(conversation__chat__step__session__participant__study=study)
    unused = {each: Search(each.text, each.whole_words) for each in study.redactions.all()}
    copies = Item.objects.filter(pool__redactions__in=list(unused)).distinct()
    for rows in (said.values_list("text", "reply__text"), copies.values_list("content", "original")):
        for row in rows.iterator() if unused else ():
            unused = {each: search for each, search in unused.items() if not search.is_in([*filter(None, row)])}
            if not unused:
                break
    Redaction.objects.filter(pk__in=[each.pk for each in unused]).delete()
