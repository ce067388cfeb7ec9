"""What the steps that hold conversations share."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import QuerySet

from agents.chat import conversations
from agents.chat.standing import standing_now
from agents.lib import seeds, sql
from agents.models import AgentVersion, Memory
from annotations.items.quality import Failure
from evalsite.studies.models import Chat, Step
from evalsite.studies.questionnaires.asking import variables_at
from evalsite.studies.spec.steps.conversing import Conversing
from evalsite.studies.steps.base import Behaviour

Spec = TypeVar("Spec", bound=Conversing)


@sql.Select
def _chats(step: int) -> QuerySet[Chat]:
    return Chat.objects.filter(step=step).select_related("conversation", "partner").order_by("position")


class WithChats(Behaviour[Spec]):
    takes_messages = True

    def forms_open_at(self, step: Step, now: datetime) -> datetime | None:
        """Since when all of its chats can be finished."""
        groups = {chat.conversation.group: chat.conversation for chat in _chats(step.pk)}
        times = [standing_now(conversation, now).finishable_since for conversation in groups.values()]
        return max(filter(None, times)) if all(times) else None

    def shown_chats(self, step: Step) -> list[Chat]:
        return _chats(step.pk)

    def finish(self, step: Step) -> Failure | None:
        self.close_chats(step)
        return None

    def close_chats(self, step: Step) -> None:
        for chat in _chats(step.pk):
            conversations.close(chat.conversation)

    def open_chat(self, chat: Chat, version: AgentVersion, memory: Memory, **own: Any) -> None:
        """Start a conversation in the place that `chat` describes, with any settings of its `own`, and save both."""
        settings = self._settings(chat.step) | {"learns": chat.role == Chat.Role.PARTNER} | own
        chat.conversation = conversations.start_conversation(version, memory, seed=self.seed(chat), **settings)
        chat.save()

    def seed(self, chat: Chat) -> int:
        step = chat.step
        later_round = [step.round] if step.round > 1 else []
        return seeds.derive(
            step.session.participant.seed, step.session.number, step.position, chat.position, *later_round
        )

    def _settings(self, step: Step) -> dict[str, Any]:
        spec, participant = self.spec, step.session.participant
        replies = participant.protocol.spec.replies
        settings = {
            "turns": spec.most_turns,
            "least_turns": spec.least_turns,
            "min_words": spec.min_words,
            "stream": replies.show == "stream",
            "variables": variables_at(step),
        }
        if participant.simulated:  # a script waits for no clock
            return settings
        settings |= {"least_time": spec.least_time, "most_time": spec.most_time}
        if replies.show == "whole":
            settings["shortest_delay"], settings["longest_delay"] = replies.delay
            settings["keeps_pace"] = replies.adaptive
        return settings
