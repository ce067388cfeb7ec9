"""A row as a blind analysis may see it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from agents.turn.tells import mentioned
from evalsite.studies.blind_codes import Coding

_AGENTS = ("agent", "agent_a", "agent_b", "winner", "agents", "decoys", "shown")
# An id from a researcher's file often has its agent in it.
_IDS = ("item", "conversation", "conversations", "conversation_a", "conversation_b", "participant_a", "participant_b")
# What differs among agents in ways that a study's page shows.
_WORKINGS = (
    *("prompt", "facts", "dropped_facts", "dropped_turns", "model_revision", "error", "seed"),
    *("agent_version", "persona_id", "personas", "attempts", "reasoning", "finish_reason", "cut_short", "prompt_cut"),
    *("tokens_in", "tokens_out", "sent", "refused", "served_model"),
)
_LABELS = ("scenario", "session", "turn")
_TEXTS = ("text", "reason", "exclusion", "skip_reason", "note")
_RECENT = 32  # neighbouring rows share their agent, conversation and item


def blinder(columns: Sequence[str], coding: Coding) -> Callable[[dict[str, Any]], dict[str, Any]]:
    """For the rows of a table with these columns. Whatever else a row holds is dropped."""
    agent, disguise = lru_cache(_RECENT)(coding.agent), lru_cache(_RECENT)(coding.disguise)
    withheld = dict.fromkeys(column for column in columns if column in _WORKINGS)

    def recoded(column: str, value: Any, row: dict[str, Any]) -> Any:
        if isinstance(value, list):
            coded = [recoded(column, each, row) for each in value]
            return sorted(coded) if column == "agent" else coded  # a pair's, which come in the order of their names
        if not (value and isinstance(value, str)):
            return value
        if column in _AGENTS:
            return agent(value, bool(row["pilot"]))
        is_author = column == "participant" and value != row.get("rater", value)  # whose agent is known elsewhere
        if is_author or column in _IDS or (column in _LABELS and mentioned(value, coding.names)):
            return disguise(value, bool(row["pilot"]))
        if column in _TEXTS and ((row.get("flags") and "speaker" in row) or mentioned(value, coding.names)):
            return "█" * len(value)
        return "flagged" if column == "flags" else value

    def blinded(fetched: dict[str, Any]) -> dict[str, Any]:
        row = {column: fetched[column] for column in columns} | withheld
        texts = ((column, value) for column, value in row.items() if value and isinstance(value, (str, list)))
        coded = row | {column: recoded(column, value, row) for column, value in texts}
        return _in_order_of_codes(coded) if "agent_a" in coded else coded

    return blinded


def _in_order_of_codes(row: dict[str, Any]) -> dict[str, Any]:
    """A file of pairs tends to have the same agent on side a throughout."""
    if (row["agent_a"] or "") <= (row["agent_b"] or ""):
        return row
    other = {"a": "b", "b": "a", "tie": "tie"}
    names = [column.removesuffix("_a") for column in row if column.endswith("_a")]
    sides = {f"{name}_{side}": row[f"{name}_{other[side]}"] for name in names for side in "ab"}
    return row | sides | {column: other[row[column]] for column in ("choice", "shown_first", "side") if row.get(column)}
