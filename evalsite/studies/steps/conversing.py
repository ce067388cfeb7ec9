"""What the steps that hold conversations share."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import F, QuerySet

from agents.chat.conversations import start_conversation
from agents.lib import seeds, sql
from agents.models import AgentVersion, Memory, Reply
from evalsite.studies.models import Chat, Step
from evalsite.studies.spec.steps.conversing import Conversing
from evalsite.studies.steps.base import Behaviour

Spec = TypeVar("Spec", bound=Conversing)


@sql.Select
def _chats(step: int) -> QuerySet[Chat]:
    return Chat.objects.filter(step=step).select_related("conversation", "partner").order_by("position")


@sql.Select
def _last_replies(step: int) -> QuerySet[Reply]:
    last = Reply.objects.filter(message__conversation__chat__step=step, message__turn=F("message__conversation__turns"))
    return last.only(*Reply.TIMING, "tries")


class WithChats(Behaviour[Spec]):
    takes_messages = True

    def forms_open_at(self, step: Step, now: datetime) -> datetime | None:
        """When the last reply of its chats was shown."""
        last_replies = [reply for reply in _last_replies(step.pk) if reply.is_settled(now) and not reply.keeps_turn]
        shown = [reply.shown_at for reply in last_replies if reply.shown_at]
        return max(shown) if shown and len(shown) == step.chats.count() else None

    def shown_chats(self, step: Step) -> list[Chat]:
        return _chats(step.pk)

    def open_chat(self, chat: Chat, version: AgentVersion, memory: Memory, gap: str | None = None) -> None:
        """Start a conversation in the place that `chat` describes, and save both."""
        step, participant = chat.step, chat.step.session.participant
        replies = participant.protocol.spec.replies
        settings: dict[str, Any] = {"stream": replies.show == "stream", "gap": gap or ""}
        settings["learns"] = chat.role == Chat.Role.PARTNER
        if replies.show == "whole" and not participant.simulated:
            settings["shortest_delay"], settings["longest_delay"] = replies.delay
            settings["keeps_pace"] = replies.adaptive
        seed = seeds.derive(participant.seed, step.session.number, step.position, chat.position)
        chat.conversation = start_conversation(
            version, memory, turns=self.spec.most_turns, min_words=self.spec.min_words, seed=seed, **settings
        )
        chat.save()
