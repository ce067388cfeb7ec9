from datetime import datetime
from typing import Any

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.chat.transcripts import Transcript, transcript
from agents.lib import seeds
from agents.lib.ids import public_id
from agents.lib.refusals import Conflict
from agents.memory_log import lifecycle
from annotations.items.asking import as_shown
from annotations.models import Item
from annotations.questions.choice import SIDES
from evalsite.studies.models import Chat, Step
from evalsite.studies.questionnaires.asking import new_form
from evalsite.studies.spec.steps.compare import Compare
from evalsite.studies.steps.base import NothingLeft, RoundScreen
from evalsite.studies.steps.conversing import WithChats


class Arena(WithChats[Compare], of=Compare):
    def begin(self, step: Step) -> None:
        session, participant = step.session, step.session.participant
        has_stopped = session.steps.filter(position=step.position, mode=Step.Mode.LAST).exists()
        if has_stopped or step.round > self.spec.most_rounds:
            raise NothingLeft
        spec, group = participant.protocol.spec, public_id()
        seed = seeds.derive(participant.allocation.seed, session.number, step.position)
        for position, agent in enumerate(self.spec.draw(spec, seed, participant.place, step.round), start=1):
            self._open_side(step, position, agent, group)
        with translation.override(spec.locale):
            asked = spec.asked(self.spec.questions)
            questions = {name: as_shown(question, self.spec.sides) for name, question in asked.items()}
        item = Item.objects.create(public_id=step.public_id, kind=Item.Kind.CONVERSATION_PAIR)
        step.add_form(new_form(step, item, questions))

    def _open_side(self, step: Step, position: int, agent: str, group: str) -> None:
        """With a copy of its memory: an agent that recalled an earlier round would say who it had been there."""
        partner = step.session.participant.partners.get(version__agent__name=agent, scenario="")
        chat = Chat(step=step, partner=partner, position=position, role=Chat.Role.SIDE, persona_id=partner.persona_id)
        chat.alias = SIDES[position - 1].upper()
        memory = lifecycle.copy_memory(partner.memory, partner.version)
        self.open_chat(chat, partner.version, memory, group=group, stream=False)

    def text(self, step: Step) -> str:
        return self.spec.instructions or _(
            "Your message goes to several anonymous partners at once. Read their replies, then give your vote. "
            "Each round has a new draw."
        )

    def forms_open_at(self, step: Step, now: datetime) -> datetime | None:
        """A round in which no reply could be made has nothing to vote on."""
        said = self._transcript(step, now)
        return said.finishable_since if _has_replies(said) else None

    def can_finish(self, step: Step, now: datetime) -> bool:
        return self._transcript(step, now).can_finish

    def screen(self, step: Step) -> dict[str, Any]:
        said = self._transcript(step, timezone.now())
        can_stop = self._can_leave(step, said) or (said.can_finish and step.round >= self.spec.least_rounds)
        return {"round": RoundScreen(step.round, *self.spec.rounds, can_stop)}

    def stop(self, step: Step, now: datetime) -> bool:
        if step.round < self.spec.least_rounds:
            raise Conflict("too_few_rounds", _("Please do some more rounds first."))
        step.mode = Step.Mode.LAST
        step.save(update_fields=["mode"])
        return self._can_leave(step, self._transcript(step, now))

    def _can_leave(self, step: Step, said: Transcript) -> bool:
        """Whoever has seen replies votes on them, or the votes would lack those that put people off."""
        return step.round > self.spec.least_rounds and not said.replying and not _has_replies(said)

    def _transcript(self, step: Step, now: datetime) -> Transcript:
        return transcript(self.shown_chats(step)[0].conversation, now)


def _has_replies(said: Transcript) -> bool:
    return any(line.speaker == "agent" for line in said.messages)
