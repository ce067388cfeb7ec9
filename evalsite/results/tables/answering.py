"""The columns that tell how a question was shown, and how a text came to be written."""

from functools import lru_cache

from pydantic_core import from_json

from evalsite.results.tables.base import Row, unparsed

SIGNS = {
    "pasted_characters": "How many characters the person pasted or dropped into the field. Empty if not recorded.",
    "seconds_away": (
        "How long the page was hidden or out of focus before the text was written: for a message since the one "
        "before, and for an answer since its step began. Empty if not recorded."
    ),
}
COLUMNS = {
    "shown_position": "The question's position on its page, from 1. A grid's items count, and its score has none.",
    "shown_options": "The options of a shuffled choice in the order shown, joined with `|`.",
    **SIGNS,
}
# What to select of a judgment for them.
LOOKUPS = {"shown_position": "position", "option_orders": unparsed("form__option_orders")} | {
    name: name for name in SIGNS
}

_orders = lru_cache(maxsize=8)(from_json)


def shown_options(row: Row) -> list[str] | None:
    order: list[str] | None = _orders(row["option_orders"]).get(row["question"])
    return order
