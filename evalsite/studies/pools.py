"""A study's pools of items."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from agents import seeds
from agents.refusals import Invalid
from annotations.items.drafts import Draft, balanced_sample
from annotations.items.storing import create_pool
from evalsite.studies.item_sources import ItemSource
from evalsite.studies.models import Study
from evalsite.studies.spec import StudySpec
from evalsite.studies.steps.rate import rate_steps
from evalsite.studies.transcript_items import drafts_from


def queues(spec: StudySpec) -> dict[str, tuple[int, list[str]]]:
    """What must stay as it is for each item to end with so many ratings of the same kind."""
    return {rate.pool_key("items"): (rate.raters_per_item, sorted(rate.questions)) for rate in rate_steps(spec)}


def store_pools(study: Study, spec: StudySpec, files: Mapping[str, Sequence[Draft]]) -> None:
    """Those that it does not have yet. `files` are the items that were read with the study file, by digest."""
    for rate in rate_steps(spec):
        for name, source in rate.sources().items():
            if not study.pools.filter(key=(key := rate.pool_key(name))).exists():
                seed = seeds.derive(spec.seed or 0, key)
                study.pools.add(create_pool(study.slug, key, drafts_of(source, files, seed), seed))


def drafts_of(source: ItemSource, files: Mapping[str, Sequence[Draft]], seed: int) -> Sequence[Draft]:
    if source.file:
        if source.digest is None or source.digest not in files:
            raise Invalid(
                "no_items", _("%(name)s is not there. Give it together with the study file.") % {"name": source.file}
            )
        return files[source.digest]
    origin = Study.objects.filter(slug=source.study).first()
    if origin is None:
        raise Invalid("no_items", _("There is no study called %(name)s to take items from.") % {"name": source.study})
    drafts = drafts_from(origin, source.item_kind, source.include_pilot, seed)
    if len(drafts) < (source.sample or 1):
        text = _(
            "%(name)s has only %(count)d such items that raters may see. Those are from people who enrolled while it "
            "had `show_to_raters: true`, which you set if its consent text says so."
        )
        raise Invalid("no_items", text % {"name": source.study, "count": len(drafts)})
    return balanced_sample(drafts, source.sample, seed) if source.sample else drafts
