from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from agents.models import Message
from agents.schema import Problem
from annotations.judging import create_form, reply_item
from evalsite.studies.steps.base import Names, unknown_names
from evalsite.studies.steps.conversing import Conversing

if TYPE_CHECKING:
    from evalsite.studies.models import Step
    from evalsite.studies.spec import StudySpec


class Chatting(Conversing):
    """A conversation with a partner, whose replies may be rated."""

    kind = "chat"

    rate_each_reply: Names = []
    rate_when: Literal["during", "after"] = "after"

    def question_names(self) -> list[str]:
        return self.rate_each_reply

    def problems(self, study: StudySpec) -> Iterator[Problem]:
        return unknown_names("question", "rate_each_reply", self.rate_each_reply, study.known_questions())

    def begin(self, step: Step) -> None:
        partner = step.partner
        assert partner
        self.open_chat(
            step, partner.version, partner.memory, 1, role="partner", alias=partner.alias, persona_id=partner.persona_id
        )

    def on_message(self, step: Step, message: Message) -> None:
        if self.rate_each_reply:
            participant = step.session.participant
            questions = participant.protocol.spec.asked(self.rate_each_reply)
            step.forms.add(create_form(participant.rater, reply_item(message.reply), questions))

    @property
    def rates_during_chat(self) -> bool:
        return self.rate_when == "during"
