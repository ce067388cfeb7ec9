"""What the tables share whose rows belong to items, and to no participant."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, QuerySet, Value

from annotations.items import marking, sampling
from annotations.models import Pool
from evalsite.results.tables import base, third_party
from evalsite.results.tables.base import Participants, Row, Table
from evalsite.studies.blind_codes import Coding
from evalsite.studies.rating import redactions

ITEM = {
    "pool": base.POOL,
    "item": "The item's id, as in `ratings` and `comparisons`.",
    "agent": "Its agent; empty for a pair.",
    "agent_a": "The agent of a pair's side a.",
    "agent_b": "The agent of its side b.",
    "participant": base.PARTICIPANT,
    "conversation": base.CONVERSATION,
}
DESIGN = {
    "draw": "1 for the items that the step began with, and one more for each addition. Each is sampled by itself.",
    "sampled": "1 if the item is among those that go to people.",
    "chance": "Its chance of that: the share that was drawn of the items with its `pool`, `draw` and agents.",
}
LENGTH = {"length": "The characters that the agent wrote in what is rated; for a pair, on both sides."}
LENGTHS_OF_SIDES = {f"length_{side}": f"The characters that the agent of side {side} wrote." for side in "ab"}


@dataclass(frozen=True)
class ItemTable(Table):
    """It has rows before anybody has enrolled, so it is fetched for the study."""

    fetch: Callable[[Participants], Iterator[Row]] = lambda participants: iter(())
    of_pool: Callable[[Pool], Iterator[Row]] = field(kw_only=True)

    def found(
        self, fetch: Callable[[Participants], Iterator[Row]], participants: Participants, coding: Coding
    ) -> Iterator[Row]:
        pools = (source.pool for source in redactions.sources(coding.study) if not source.is_check)
        empty = dict.fromkeys(self.columns)
        return (empty | row for pool in pools for row in self.of_pool(pool))


def select(rows: QuerySet[Any], item: str, /, *fields: str, **columns: Any) -> Iterator[Row]:
    """Each row's own `fields` and `columns`, and those of its item at the prefix `item`."""
    own = {name: f"{item}{name}" for name in ("content", "kind", "draw", "stratum", "sampled")}
    columns = {
        "side_order": Value("[]"),
        **third_party.item_columns(item),
        **own,
        **{name: name for name in fields},
        **columns,
    }
    named = {f"column_{name}": F(source) if isinstance(source, str) else source for name, source in columns.items()}
    for values in rows.annotate(**named).values_list(*named).iterator(base.CHUNK):
        yield third_party.about_item(dict(zip(columns, values, strict=True)) | {"pilot": 0})


class Chance(float):
    """It is exported with all its digits, since its inverse is a weight."""


def design(row: Row, cells: Mapping[sampling.Cell, sampling.Counts]) -> Row:
    """The item's chance, and its lengths. One that was added since `cells` were counted has no chance yet."""
    content, counts = row["content"], cells.get(sampling.Cell(row["draw"], row["stratum"]))
    lengths = [marking.rated_length(side) for side in content.get("sides", [content])]
    of_sides = dict(zip(LENGTHS_OF_SIDES, lengths, strict=True)) if row["agent_a"] is not None else {}
    return {"chance": counts and Chance(counts.chance), "length": sum(lengths), **of_sides}


def markable(content: Mapping[str, Any]) -> int:
    return sum(len(part.text) for part in marking.parts(content, marking.own_order(content)).values())
