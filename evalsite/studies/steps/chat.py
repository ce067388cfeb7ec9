from datetime import datetime

from agents.chat import conversations
from agents.memory_log import lifecycle
from agents.models import Message
from annotations.forms import reply_item
from evalsite.studies.models import Chat, Partner, Protocol, Step
from evalsite.studies.questionnaires.asking import new_form
from evalsite.studies.questionnaires.step_texts import StepTexts
from evalsite.studies.spec.scenarios import Scenario
from evalsite.studies.spec.steps.chat import Chatting
from evalsite.studies.steps.conversing import WithChats


class WithPartner(WithChats[Chatting], of=Chatting):
    def prepare(self, protocol: Protocol, agent: str) -> None:
        for version in protocol.versions.filter(agent__decoy_of=None, agent__name=agent):
            for scenario in self.spec.scenarios or []:
                for persona in [scenario.persona] if scenario.persona else protocol.spec.personas_of(version.config):
                    lifecycle.prepare_ahead(version, persona, scenario.sessions)

    def begin(self, step: Step) -> None:
        assert step.partner
        if self.spec.scenarios:
            step.partner = self._in_next_scenario(step.partner, {each.id: each for each in self.spec.scenarios})
            step.save(update_fields=["partner"])
        partner = step.partner
        chat = Chat(step=step, partner=partner, position=1, role=Chat.Role.PARTNER, alias=partner.alias)
        chat.persona_id = partner.persona_id
        opening = StepTexts(step).wording(self.spec.opening or "").strip()
        self.open_chat(chat, partner.version, partner.memory, gap=self.spec.gap or "", opening=opening)
        if self.spec.agent_is_first:
            conversations.request_opening(chat.conversation)

    def _in_next_scenario(self, before: Partner, scenarios: dict[str, Scenario]) -> Partner:
        """The same agent under the same alias, with a memory that holds the scenario and nothing else."""
        participant, version = before.participant, before.version
        original, *earlier = participant.partners.filter(version=version).order_by("pk")
        trial = sum(partner.scenario in scenarios for partner in earlier)
        scenario = scenarios[participant.allocation.scenario(version.agent.name, scenarios, trial)]
        persona = scenario.persona or original.persona
        return participant.partners.create(
            version=version,
            memory=lifecycle.new_memory(version, persona, scenario.sessions, queue=participant.queue),
            alias=original.alias,
            persona_id="" if scenario.persona else original.persona_id,
            persona=persona,
            scenario=scenario.id,
            role=scenario.role,
            backstory=scenario.sessions,
        )

    def on_message(self, step: Step, message: Message) -> None:
        if self.spec.rate_each_reply:
            participant = step.session.participant
            questions = participant.protocol.spec.asked(self.spec.rate_each_reply)
            step.add_form(new_form(step, reply_item(message.reply), questions))

    def on_answer(self, step: Step) -> None:
        """Ratings that come after the chat must have no bearing on it, so the first one ends it."""
        if not self.rates_during_chat:
            self.close_chats(step)

    def act(self, step: Step, action: str, now: datetime, **given: str) -> None:
        if action != "end_chat" or not self.can_finish(step, now):
            super().act(step, action, now, **given)
        self.close_chats(step)

    @property
    def rates_during_chat(self) -> bool:
        return self.spec.rate_when == "during"
