"""Drawing the items that people rate.

The items that came together and have one stratum are a cell. People get those of each cell with the lowest ranks, which
are random: a simple random sample, which a larger one contains.
"""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone

from agents.lib import seeds
from annotations.items.storing import lock
from annotations.models import Pool


class Cell(NamedTuple):
    draw: int
    stratum: str


class Counts(NamedTuple):
    items: int
    sampled: int

    @property
    def chance(self) -> float:
        return self.sampled / self.items


def cells(pool: Pool) -> dict[Cell, Counts]:
    rows = pool.items.values_list("draw", "stratum").annotate(Count("pk"), chosen=Count("pk", filter=Q(sampled=True)))
    return {Cell(draw, stratum): Counts(items, chosen) for draw, stratum, items, chosen in rows}


def quotas(sizes: Mapping[str, int], total: int) -> dict[str, int]:
    """As many for each stratum as for any other, unless it has too few. The first ones get what is left over."""
    given: dict[str, int] = {}
    for stratum in sorted(sizes, key=sizes.__getitem__):
        if sizes[stratum] * (len(sizes) - len(given)) <= total:
            given[stratum] = sizes[stratum]
            total -= sizes[stratum]
    rest = [stratum for stratum in sizes if stratum not in given]
    return given | {stratum: total // len(rest) + (n < total % len(rest)) for n, stratum in enumerate(rest)}


def wanted(sizes: Mapping[Cell, int], total: int, seed: str) -> dict[Cell, int]:
    """An added item has the chance that it would have had in the pool from the start, rounded up to a whole item."""
    found, so_far = {}, Counter[str]()
    for _draw, of_draw in groupby(sorted(sizes), key=lambda cell: cell.draw):
        added = {cell: sizes[cell] for cell in of_draw}
        so_far.update({cell.stratum: size for cell, size in added.items()})
        shares = quotas(dict(sorted(so_far.items(), key=lambda each: seeds.derive(seed, each[0]))), total)
        for cell, size in added.items():
            found[cell] = max(1, math.ceil(Fraction(size * shares[cell.stratum], so_far[cell.stratum])))
    return found


@transaction.atomic
def draw(pool: Pool) -> None:
    """Bring the pool's sample in line with its `sample_size`. Doing so again changes nothing."""
    lock(pool.pk)
    pool.refresh_from_db(fields=["sample_size"])
    counts = cells(pool)
    sizes = {cell: each.items for cell, each in counts.items()}
    for cell, size in (wanted(sizes, pool.sample_size, pool.key) if pool.sample_size else sizes).items():
        if size != counts[cell].sampled:
            items = pool.items.filter(draw=cell.draw, stratum=cell.stratum)
            first = items.order_by("rank", "pk").values("pk")[:size]
            items.filter(sampled=True).exclude(pk__in=first).update(sampled=False)
            items.filter(sampled=False, pk__in=first).update(sampled=True)
            Pool.objects.filter(pk=pool.pk).update(grown_at=timezone.now())  # so that raters who had finished can go on
