"""A row as a blind analysis may see it."""

from typing import Any

from agents.unblinding import mentioned
from evalsite.studies.coding import Coding

_AGENTS = ("agent", "agent_a", "agent_b", "winner", "agents", "decoys", "shown")
# An id from a researcher's file often has its agent in it.
_IDS = ("item", "conversation", "conversations")
# What differs among agents in ways that a study's page shows.
_WORKINGS = (
    *("prompt", "facts", "dropped_facts", "dropped_turns", "model_revision", "error", "seed"),
    *("agent_version", "persona_id", "personas"),
)
_LABELS = ("scenario", "session", "turn")
_TEXTS = ("text", "reason", "exclusion", "skip_reason")


def blinded(row: dict[str, Any], coding: Coding) -> dict[str, Any]:
    is_flagged, is_pilot = bool(row.get("flags")), bool(row["pilot"])

    def recoded(column: str, value: Any) -> Any:
        if column in _WORKINGS:
            return None
        if isinstance(value, list):
            return [recoded(column, each) for each in value]
        if not (value and isinstance(value, str)):
            return value
        if column in _AGENTS:
            return coding.agent(value, is_pilot)
        is_author = column == "participant" and value != row.get("rater", value)  # whose agent is known elsewhere
        if is_author or column in _IDS or (column in _LABELS and mentioned(value, coding.names)):
            return coding.disguise(value, is_pilot)
        if column in _TEXTS and ((is_flagged and "speaker" in row) or mentioned(value, coding.names)):
            return "█" * len(value)
        return "flagged" if column == "flags" else value

    coded = {column: recoded(column, value) for column, value in row.items()}
    return _in_order_of_codes(coded) if "agent_a" in coded else coded


def _in_order_of_codes(row: dict[str, Any]) -> dict[str, Any]:
    """A file of pairs tends to have the same agent on side a throughout."""
    if (row["agent_a"] or "") <= (row["agent_b"] or ""):
        return row
    other = {"a": "b", "b": "a", "tie": "tie"}
    sides = {"agent_a": row["agent_b"], "agent_b": row["agent_a"]}
    return row | sides | {column: other[row[column]] for column in ("choice", "shown_first")}
