"""What was said, and how each reply was made."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce

from agents.chat.transcripts import shown_at
from agents.models import Reply
from agents.prompts.deltas import Chains
from evalsite.results.tables import base
from evalsite.results.tables.answering import SIGNS
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed
from evalsite.studies.care import safety

_CONVERSATION = "message__conversation__"
_CHAT = f"{_CONVERSATION}chat__"
_PERSON = f"{_CHAT}step__session__participant"
_WHOSE = {"agent": f"{_CONVERSATION}version__agent__name", "role": f"{_CHAT}role"}
_VERSION = Coalesce("served_version__number", f"{_CONVERSATION}version__number")
_TIMES = {"start": unparsed("requested_at"), "due": unparsed("due_at"), "finished": unparsed("finished_at")}
_AGENT = "The agent that the participant chatted with. In a decoy's chat, the decoy's name."
_ROLE = "`partner` in a chat; `target` or `decoy` in a line-up; `side` in a comparison."


def _in_order(participants: Participants) -> QuerySet[Reply]:
    # By row number and not by time: equal timestamps cannot change the order.
    replies = Reply.objects.filter(**{f"{_PERSON}__in": participants})
    return replies.order_by(_PERSON, "message__conversation", "message")


def _replies(participants: Participants, *fields: str, **columns: str | Combinable) -> Iterator[Row]:
    return select(
        _in_order(participants),
        f"{_PERSON}__",
        *("flags", "status", *fields),
        session=f"{_CHAT}step__session__number",
        conversation=f"{_CONVERSATION}public_id",
        turn="message__turn",
        item="public_id",
        **_WHOSE,
        agent_version=_VERSION,
        persona_id=f"{_CHAT}persona_id",
        scenario=f"{_CHAT}partner__scenario",
        step=f"{_CHAT}step__position",
        round=f"{_CHAT}step__round",
        **columns,
    )


def _fetch_messages(participants: Participants) -> Iterator[Row]:
    columns = {"message": "message__public_id", "said": "message__text", "sent_at": "message__sent_at"}
    columns |= {"superseded": "message__superseded", "dropped": "message__dropped"}
    columns |= {name: f"message__{name}" for name in SIGNS}
    columns |= {"safety": "message__safety_flag__id"}
    of_no_reply = dict.fromkeys([*SIGNS, "safety_flag"])
    unchecked = set(safety.unchecked(participants).values_list("public_id", flat=True))
    for row in _replies(participants, "text", **columns, shown_at=shown_at(), alias=f"{_CHAT}alias"):
        if row["turn"]:
            said = {"speaker": "participant", "item": row["message"], "text": row["said"], "flags": None}
            yield row | said | {"safety_flag": None if row["message"] in unchecked else row["safety"] is not None}
        if row["shown_at"]:
            yield row | of_no_reply | {"speaker": "agent", "sent_at": row["shown_at"]}


def _fetch_shown_replies(participants: Participants) -> Iterator[Row]:
    """Of all messages, an analysis reads only these."""
    replies = _in_order(participants).alias(at=shown_at()).filter(at__isnull=False)
    return select(replies, f"{_PERSON}__", "text", speaker=Value("agent"), **_WHOSE)


def _fetch_outcomes(participants: Participants) -> Iterator[Row]:
    fields = ("flags", "status", "prompt_cut", "finish_reason", "served_model")
    columns = {"agent_version": _VERSION, "sent": unparsed("sent"), "refused": unparsed("refused")}
    for row in select(_in_order(participants), f"{_PERSON}__", *fields, **columns, **_WHOSE, **_TIMES):
        yield _with_outcome(row)


def _fetch_replies(participants: Participants) -> Iterator[Row]:
    fields = (
        *("seed", "model_revision", "dropped_turns", "error", "prompt_cut", "id", "base", "delta"),
        *("finish_reason", "tokens_in", "tokens_out", "served_model", "reasoning"),
    )
    columns: dict[str, str | Combinable] = {
        "attempts": "attempt",
        "sent": unparsed("sent"),
        "refused": unparsed("refused"),
    }
    yield from map(_with_outcome, _with_prompts(_replies(participants, *fields, **columns, **_TIMES)))


def _with_outcome(row: Row) -> Row:
    start, due = datetime.fromisoformat(row["start"]), datetime.fromisoformat(row["due"])
    finished = row["finished"] and datetime.fromisoformat(row["finished"])
    return row | {
        "cut_short": row["finish_reason"] == Reply.FinishReason.CUT,
        "sent": _as_json(row["sent"]),
        "refused": _as_json(row["refused"]),
        "delay": (due - start).total_seconds(),
        "ready_after": (finished - start).total_seconds() if finished else None,
        "overrun": max(0.0, (finished - due).total_seconds()) if finished and due > start else None,
    }


def _with_prompts(rows: Iterator[Row]) -> Iterator[Row]:
    for _participant, found in groupby(rows, itemgetter("participant")):
        own = list(found)
        chains = Chains({row["id"]: (row["base"], row["delta"]) for row in own})
        for row in own:
            yield row | vars(chains.at(row["id"]).given)


@lru_cache(maxsize=8)
def _as_json(stored: str) -> str | None:
    """The same on either database."""
    values = json.loads(stored)
    return json.dumps(values, ensure_ascii=False, sort_keys=True) if values else None


_PLACE = {
    "participant": base.PARTICIPANT,
    "session": base.SESSION,
    "conversation": base.CONVERSATION,
    "turn": "From 1. A message and its reply share a turn. What an agent says first is turn 0.",
}

MESSAGES = Table(
    "messages",
    "One row for each message and each reply, in the order said. In a comparison, each side has the messages.",
    _PLACE
    | {
        "item": "The id of the message or the reply.",
        "speaker": "`participant` or `agent`.",
        "agent": _AGENT,
        "text": "What was said.",
        "sent_at": "When the message was stored, or the reply could be shown.",
        "agent_version": base.AGENT_VERSION,
        "persona_id": base.PERSONA_ID,
        "scenario": base.SCENARIO,
        "role": _ROLE,
        "alias": "The name that the participant saw.",
        "superseded": "1 if its reply failed and the participant wrote something else in the same turn.",
        "flags": base.FLAGS,
        "dropped": "1 if its reply failed and the agent did not get it with the next message.",
        "step": "The step's position in its session, from 1.",
        "round": "The round of a comparison, from 1; otherwise 1.",
        **SIGNS,
        "safety_flag": "1 if the participant's message matched the safety list; empty if it was not checked.",
    },
    _fetch_messages,
    fetch_analyzed=_fetch_shown_replies,
)

REPLIES = Table(
    "replies",
    "One row for each reply that was asked for, with how it was made.",
    _PLACE
    | {
        "item": "The reply's id.",
        "agent": _AGENT,
        "agent_version": base.AGENT_VERSION,
        "role": _ROLE,
        "status": "`done`, `failed`, `pending` or `running`.",
        "attempts": "How often a worker took it up.",
        "error": "Why the latest unsuccessful attempt failed.",
        "delay": "The seconds drawn as the least time before it is shown.",
        "ready_after": "Seconds from the request to the finished reply.",
        "overrun": "Seconds by which it missed the delay; empty with no delay. Above 0, its speed was visible.",
        "seed": "The seed that it was sampled with.",
        "model_revision": "The model's commit, a hash of its folder or module, or what its server reported.",
        "facts": "The facts in the prompt, joined with `|`.",
        "dropped_facts": "The facts that were recalled but left out to make the prompt fit, joined with `|`.",
        "dropped_turns": "How many of the oldest turns were left out to make the prompt fit.",
        "cut_short": "1 if it reached `max_tokens`.",
        "flags": base.FLAGS,
        "prompt": "Exactly what the model was given; empty for a fixed `opening`.",
        "finish_reason": "`stop`; `length` if a limit cut it; `content_filter` if the provider stopped it; `refusal`.",
        "tokens_in": "The tokens that models read for it, over all attempts. Estimated if a server does not count.",
        "tokens_out": "The tokens that they wrote, reasoning included.",
        "sent": "The parameters that the model really got, as JSON.",
        "refused": "What a server refused, as JSON: each parameter or role, with what was sent in its place.",
        "served_model": "The server's own name for the model that answered.",
        "prompt_cut": "1 if the server counted too few tokens to have read the whole prompt.",
        "reasoning": "What the model wrote before its reply. No participant or rater saw it.",
    },
    _fetch_replies,
    fetch_analyzed=_fetch_outcomes,
)
