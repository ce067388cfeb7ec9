"""A study's pools of items."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.lib import seeds
from agents.lib.refusals import Conflict, Invalid
from annotations.items import sampling, storing
from annotations.items.blackout import Search
from annotations.items.drafts import Draft, balanced_sample
from annotations.models import Pool
from evalsite.studies.models import Redaction, Study, Withholding, lock_study
from evalsite.studies.rating import redactions, withholding
from evalsite.studies.rating.transcript_items import consenting, drafts_from
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.item_sources import ItemSource, Known
from evalsite.studies.spec.steps.rate import rate_steps

ABANDONED_AFTER = timedelta(days=1)
_DIGEST = "# SHA-256 of the items: "


def queues(spec: StudySpec) -> dict[str, tuple[int, list[str], list[str]]]:
    """What must stay as it is for each item to end with so many ratings of the same kind."""
    return {
        rate.pool_key("items"): (rate.raters_per_item, sorted(rate.questions), sorted(rate.rate_each_reply))
        for rate in rate_steps(spec)
    }


class Missing(Exception):
    """The protocol is sound, and needs pools that are not there yet."""

    def __init__(self, spec: StudySpec) -> None:
        self.spec = spec


def _sources(spec: StudySpec) -> dict[str, ItemSource]:
    return {rate.pool_key(name): source for rate in rate_steps(spec) for name, source in rate.sources().items()}


def _lacking(spec: StudySpec) -> dict[str, ItemSource]:
    there = set(Pool.objects.filter(studies__slug=spec.slug).values_list("key", flat=True))
    return {key: source for key, source in _sources(spec).items() if key not in there}


def attach(study: Study, spec: StudySpec, staged: Mapping[str, Pool]) -> None:
    """Give the study those pools that it does not have yet, and each of them its sample."""
    lacking = _lacking(spec)
    if not lacking.keys() <= staged.keys():
        raise Missing(spec)
    study.pools.add(*(staged[key] for key in lacking))
    for key, size in _sample_sizes(spec).items():
        _resize_sample(study, study.pools.get(key=key), size)


def _sample_sizes(spec: StudySpec) -> dict[str, int | None]:
    return {rate.pool_key("items"): rate.human_sample for rate in rate_steps(spec)}


def _resize_sample(study: Study, pool: Pool, size: int | None) -> None:
    if size == pool.sample_size:
        return
    if (size or math.inf) < (pool.sample_size or math.inf) and study.has_participants():
        raise Conflict("frozen", _("This study has raters, so its `human_sample` can grow, but not shrink. Undo that."))
    Pool.objects.filter(pk=pool.pk).update(sample_size=size)
    sampling.draw(pool)


@contextmanager
def staging(spec: StudySpec, files: Mapping[str, Sequence[Draft]]) -> Iterator[dict[str, Pool]]:
    """The pools that the study lacks, filled outside any long transaction. Those that it does not take go again.

    `files` are the items that were read with the study file, by digest.
    """
    staged: dict[str, Pool] = {}
    try:
        for key, source in _lacking(spec).items():
            size = _sample_sizes(spec).get(key)
            staged[key] = pool = Pool.objects.create(group=spec.slug, key=key, strata=[], sample_size=size)
            seed = seeds.derive(spec.seed or 0, key)
            if source.file:
                _fill_from_file(pool, source, files, seed)
            else:
                _fill_from_study(pool, source, seed)
        yield staged
    finally:
        left_by_a_crash = Q(grown_at__lt=timezone.now() - ABANDONED_AFTER)
        own = Q(pk__in=[each.pk for each in staged.values()])
        for pool in Pool.objects.filter(own | left_by_a_crash, studies=None):
            storing.discard(pool)


def _fill(pool: Pool, drafts: Sequence[Draft], seed: int, digest: str, hidden: Sequence[Redaction]) -> None:
    Pool.objects.filter(pk=pool.pk).update(digest=digest)
    pool.redactions.set(hidden)
    storing.add_items(pool, drafts, seed, redactions.searches(hidden))
    sampling.draw(pool)


def _fill_from_file(pool: Pool, source: ItemSource, files: Mapping[str, Sequence[Draft]], seed: int) -> None:
    if source.digest is None or source.digest not in files:
        text = _("%(name)s is not there. Give it together with the study file.")
        raise Invalid("no_items", text % {"name": source.file})
    earlier = [] if isinstance(source, Known) else list(Redaction.objects.filter(study__slug=pool.group))
    _fill(pool, files[source.digest], seed, source.digest, earlier)
    if not isinstance(source, Known):
        withholding.apply(pool, list(Withholding.objects.filter(study__slug=pool.group)))


def _fill_from_study(pool: Pool, source: ItemSource, seed: int) -> None:
    origin = Study.objects.filter(slug=source.study).first()
    if origin is None:
        raise Invalid("no_items", _("There is no study called %(name)s to take items from.") % {"name": source.study})
    people = consenting(origin, source.include_pilot).values_list("rater__public_id", flat=True)
    before, drafts = set(people), drafts_from(origin, source.item_kind, source.include_pilot, seed)
    if len(drafts) < (source.sample or 1):
        text = _(
            "%(name)s has only %(count)d such items that raters may see. Those are from people who enrolled while it "
            "had `show_to_raters: true`, which you set if its consent text says so."
        )
        raise Invalid("no_items", text % {"name": source.study, "count": len(drafts)})
    drafts = balanced_sample(drafts, source.sample, seed) if source.sample else drafts
    for word in sorted({word for draft in drafts for word in str(draft.details["flags"]).split("|") if word}):
        redactions.record(origin, Search(word), author="")
    _fill(pool, drafts, seed, digest_of(drafts), list(origin.redactions.all()))
    withholding.apply(pool, list(origin.withholdings.all()))
    with transaction.atomic():
        lock_study(origin)  # waits for an erasure that is under way
        if not before <= set(people.all()):
            text = _("Someone in %(name)s was erased or excluded while its chats were being copied. Please try again.")
            raise Conflict("origin_changed", text % {"name": origin.slug})


def digest_of(drafts: Sequence[Draft]) -> str:
    rows = sorted(json.dumps([draft.name, draft.agents, draft.content], sort_keys=True) for draft in drafts)
    return hashlib.sha256("\n".join(rows).encode()).hexdigest()


def with_digests(source: str, study: Study, spec: StudySpec) -> str:
    """The study file, ending in a comment for each set of items, so that the file's own hash covers them."""
    if not (sources := _sources(spec)):
        return source
    stored = dict(study.pools.values_list("key", "digest"))
    digests = [digest for key, each in sources.items() if (digest := each.digest or stored[key])]
    kept = [line for line in source.splitlines(keepends=True) if not line.startswith(_DIGEST)]
    return "".join(kept).removesuffix("\n") + "\n" + "".join(f"{_DIGEST}{digest}\n" for digest in digests)
