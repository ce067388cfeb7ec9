"""Adding the items of a table to a queue that is running."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from django.utils.translation import gettext as _

from agents.lib import seeds
from agents.lib.refusals import Invalid
from annotations.files.tables import BadFile, UserFile, respelled
from annotations.items import sampling, storing
from annotations.items.drafts import Content, Draft
from annotations.models import Pool
from evalsite.studies.models import Event, Study
from evalsite.studies.rating import pools, redactions
from evalsite.studies.spec.item_sources import ItemSource
from evalsite.studies.spec.steps.rate import Rate, rate_steps
from evalsite.studies.studyfile.item_files import ItemFile

_AGAIN = "#"  # `7#2` is the second item that came with the id 7


@dataclass(frozen=True)
class Added:
    drafts: list[Draft]
    notes: list[str]

    @property
    def summary(self) -> str:
        return _("Items added: %(count)d.") % {"count": len(self.drafts)}


def queues(study: Study) -> dict[str, Rate]:
    """By the step's `name`, or else by where its items came from."""
    found: dict[str, Rate] = {}
    for rate in {rate.pool_key("items"): rate for rate in rate_steps(study.current_protocol().spec)}.values():
        label = rate.name or rate.items.file or rate.items.study or ""
        found[f"{label}{_AGAIN}{len(found) + 1}" if label in found else label] = rate
    return found


def _queue(study: Study, step: str | None) -> Rate:
    known = queues(study)
    if not known:
        raise Invalid("no_queue", _("This study has no `rate` step to add items to."))
    if step in known or (not step and len(known) == 1):
        return known[step or next(iter(known))]
    raise Invalid("no_queue", _("Say which step gets the items: %(names)s.") % {"names": ", ".join(known)})


def add(study: Study, file: UserFile, author: str, step: str | None = None, **reading: object) -> Added:
    """Those that the queue has already are left out, so it is safe to repeat, and to give a log that has grown.

    The table is read as the step's own was, unless `reading` gives other keys of an `ItemSource`.
    """
    rate = _queue(study, step)
    pool, kind = study.pools.get(key=rate.pool_key("items")), rate.items.item_kind
    source: ItemSource = rate.items.model_copy(update={"sample": None, "kind": kind, **reading})
    try:
        read = ItemFile.read(file, source, study.slug)
    except BadFile as error:
        raise Invalid("invalid_items", str(error)) from None
    _check_agents(pool, read.drafts)
    is_numbered = read.drafts[0].is_numbered
    unknown = _unknown(pool, read.drafts, is_numbered)
    new, notes = _with_free_names(pool, unknown, is_numbered), list(read.notes)
    if known := len(read.drafts) - len(new):
        notes.append(_("Items that the queue has already: %(count)d.") % {"count": known})
    if renamed := [draft.name for old, draft in zip(unknown, new, strict=True) if old.name != draft.name]:
        text = _("Items whose id was taken, and which got one such as %(name)s: %(count)d.")
        notes.append(text % {"name": renamed[0], "count": len(renamed)})
    if new:
        digest = pools.digest_of(new)
        storing.add_items(pool, new, seeds.derive(pool.key, digest), redactions.searches(pool.redactions.all()))
        study.events.create(action=Event.Action.ADDED, author=author, detail=f"{len(new)}, SHA-256 {digest}")
    sampling.draw(pool)  # also with nothing new, in case an earlier addition broke off before this
    return Added(new, notes)


def _check_agents(pool: Pool, drafts: Sequence[Draft]) -> None:
    old = sorted({name for stratum, _count in pool.strata for name in stratum.split("|")} - {""})
    new = sorted({name for draft in drafts for name in draft.agents} - {""})
    if old and not new:
        text = _(
            "The queue's items have agents, and these have none. Name their column, as in `--columns agent=model`."
        )
        raise Invalid("invalid_items", text)
    if twice := respelled([*old, *new]):
        text = _("Is the agent `%(new)s` the same as the queue's `%(old)s`? Spell it one way.")
        raise Invalid("invalid_items", text % {"new": twice[0], "old": twice[1]})


def _unknown(pool: Pool, drafts: Sequence[Draft], is_numbered: bool) -> list[Draft]:
    """A row's number says nothing about which item it is, so then the text alone decides."""

    def identity(name: str, stratum: str, content: Content) -> bytes:
        """The same whichever of a pair came first."""
        own = [] if is_numbered else sorted(name.partition(_AGAIN)[0].split("|"))
        sides = sorted(json.dumps(side, sort_keys=True) for side in content.get("sides", []))
        return hashlib.sha256(json.dumps([own, stratum, {**content, "sides": sides}], sort_keys=True).encode()).digest()

    rows = pool.items.values_list("name", "stratum", "content", "original").iterator()
    there = Counter(identity(name, stratum, original or content) for name, stratum, content, original in rows)
    unknown = []
    for draft in drafts:
        key = identity(draft.name, draft.stratum, draft.content)
        there[key] -= 1
        if there[key] < 0:
            unknown.append(draft)
    return unknown


def _with_free_names(pool: Pool, drafts: Sequence[Draft], is_numbered: bool) -> list[Draft]:
    """Agents that share an id go on sharing it, and a new agent's reply may join an old id."""
    taken = set(pool.items.values_list("name", "stratum"))
    names = {name for name, _stratum in taken}
    clashing = {
        each.name for each in drafts if (each.name in names if is_numbered else (each.name, each.stratum) in taken)
    }
    names.update(draft.name for draft in drafts)
    free = {name: next(new for n in count(2) if (new := f"{name}{_AGAIN}{n}") not in names) for name in clashing}
    return [replace(draft, name=free.get(draft.name, draft.name)) for draft in drafts]
