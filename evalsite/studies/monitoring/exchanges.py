"""A message and its reply as a researcher reads them. During a blind analysis they come with no `Making`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from agents.models import Reply
from evalsite.studies.models import SafetyFlag
from evalsite.studies.monitoring.signs import signs_of


@dataclass(frozen=True)
class Making:
    """How a reply was made. Any of this can tell which agent it is from."""

    error: str
    flags: str
    remarks: list[str]
    reasoning: str
    has_prompt: bool  # which is fetched on demand
    sent: dict[str, Any]
    tokens_in: int | None
    tokens_out: int | None

    @classmethod
    def of(cls, reply: Reply) -> Self:
        remarks = [*endings(reply), *(refusal(name, instead) for name, instead in reply.refused.items())]
        if reply.served_version_id:
            remarks.append(_("The server's model had changed to %(name)s.") % {"name": reply.served_model})
        return cls(
            error=reply.error,
            flags=reply.flags,
            remarks=remarks,
            reasoning=reply.reasoning,
            has_prompt=bool(reply.delta),
            sent=reply.sent,
            tokens_in=reply.tokens_in,
            tokens_out=reply.tokens_out,
        )


@dataclass(frozen=True)
class Exchange:
    message_id: str
    message: str
    is_opening: bool  # the agent spoke first, so there is no message
    is_scripted: bool  # a fixed opening, which may quote the participant
    signs: list[str]  # that a model wrote the message
    is_superseded: bool
    safety_words: list[str]  # that the message matched
    reply_id: str
    status: str
    text: str | None  # None if it is withheld
    is_flagged: bool
    making: Making | None

    @classmethod
    def of(cls, reply: Reply, *, is_blind: bool, flag: SafetyFlag | None = None) -> Self:
        return cls(
            message_id=reply.message.public_id,
            message=reply.message.text,
            is_opening=reply.message.is_cue,
            is_scripted=reply.is_scripted,
            signs=signs_of(reply.message),
            is_superseded=reply.message.superseded,
            safety_words=flag.words.split("|") if flag else [],
            reply_id=reply.public_id,
            status=reply.status,
            text=None if is_blind and gives_away(reply) else reply.text,
            is_flagged=bool(reply.flags),
            making=None if is_blind else Making.of(reply),
        )


def gives_away(reply: Reply) -> bool:
    """A draft has not been checked for telltale words yet."""
    return bool(reply.flags or (reply.text and reply.status != Reply.Status.DONE))


def endings(reply: Reply) -> Iterator[str]:
    """In what ways the reply, or its prompt, is not whole."""
    if reply.finish_reason == Reply.FinishReason.CUT:
        yield _("The reply was cut at the limit of tokens.")
    if reply.finish_reason == Reply.FinishReason.FILTERED:
        yield _("The provider's filter stopped the reply.")
    if reply.finish_reason == Reply.FinishReason.REFUSED:
        yield _("The model refused to answer.")
    if reply.dropped_turns:
        yield _("Turns left out of the prompt: %(count)d") % {"count": reply.dropped_turns}
    if reply.prompt_cut:
        yield _("The server cut the prompt. Set the model's context_tokens, or give the server a longer context.")


def refusal(name: str, instead: str | None) -> str:
    if instead:
        return _("The server refused “%(name)s”, so “%(instead)s” was sent.") % {"name": name, "instead": instead}
    return _("The server refused “%(name)s”, so it was left out.") % {"name": name}
