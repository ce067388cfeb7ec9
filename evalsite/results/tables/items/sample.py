from collections.abc import Iterator

from annotations.items import sampling
from annotations.models import Pool
from evalsite.results.tables import base, third_party
from evalsite.results.tables.base import Row
from evalsite.results.tables.items.base import (
    DESIGN,
    ITEM,
    LENGTH,
    LENGTHS_OF_SIDES,
    ItemTable,
    design,
    markable,
    select,
)


def _rows(pool: Pool) -> Iterator[Row]:
    """By rank, since a file's order may tell a blind analysis the agents."""
    cells = sampling.cells(pool)
    for row in select(pool.items.order_by("draw", "rank"), ""):
        yield row | design(row, cells) | {"markable": markable(row["content"])}


TABLE = ItemTable(
    "sample",
    "One row for each item of a `rate` step, rated or not, with its chance of going to people.",
    {
        **ITEM,
        "session": base.SESSION,
        "scenario": base.SCENARIO,
        "persona_id": base.PERSONA_ID,
        **third_party.OF_SIDES,
        **DESIGN,
        **LENGTH,
        **LENGTHS_OF_SIDES,
        "markable": "The characters of all its texts in which passages can be marked.",
        "exclusion": third_party.EXCLUSION,
    },
    of_pool=_rows,
)
