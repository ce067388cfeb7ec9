from django.utils import translation
from django.utils.translation import gettext as _

from agents.memory_log import lifecycle
from annotations.forms import create_form
from annotations.models import Item
from annotations.questions.base import Question
from annotations.questions.choice import Position
from annotations.questions.scale import Scale
from evalsite.studies.models import Chat, Partner, Protocol, Step
from evalsite.studies.spec.steps.base import scenarios_in
from evalsite.studies.spec.steps.identify import Identify
from evalsite.studies.steps.conversing import WithChats


class LineUp(WithChats[Identify], of=Identify):
    def prepare(self, protocol: Protocol, agent: str) -> None:
        """A decoy with no persona of its own takes its target's, which may be a scenario's."""
        spec = protocol.spec
        personas = {tuple(scenario.persona) for scenario in scenarios_in(spec) if scenario.persona}
        names = [name for name in self.spec.candidates(spec) if spec.decoys[name].persona is None]
        for version in protocol.versions.filter(agent__decoy_of__name=agent, agent__name__in=names):
            for persona in sorted(personas):
                lifecycle.prepare_ahead(version, persona)

    def is_possible(self, partner: Partner | None) -> bool:
        return partner is not None and partner.chats().exists()

    def begin(self, step: Step) -> None:
        partner, participant = step.partner, step.session.participant
        assert partner
        protocol, allocation, agent = participant.protocol, participant.allocation, partner.version.agent.name
        earlier = Chat.objects.filter(step__session__participant=participant).exclude(role=Chat.Role.PARTNER)
        met = list(earlier.filter(role=Chat.Role.DECOY).values_list("conversation__version__agent__name", flat=True))
        trial = earlier.filter(role=Chat.Role.TARGET, conversation__version=partner.version).count()
        target = allocation.target_position(agent, self.spec.lineup, trial)
        decoys = allocation.decoys(self.spec.candidates(protocol.spec), self.spec.lineup - 1, met)
        used = len(step.session.order) + earlier.count()
        aliases = [participant.alias(used + offset) for offset in range(self.spec.lineup)]
        for position, alias in enumerate(aliases, start=1):
            chat = Chat(step=step, partner=partner, position=position, alias=alias, persona_id=partner.persona_id)
            if position == target:
                chat.role = Chat.Role.TARGET
                self.open_chat(chat, partner.version, lifecycle.copy_memory(partner.memory, partner.version))
            else:
                self._open_decoy(chat, decoys.pop(0))
        with translation.override(protocol.spec.locale):
            questions = _questions(partner.alias, aliases)
        step.forms.add(create_form(participant.rater, Item.objects.create(kind=Item.Kind.LINEUP), questions))

    def _open_decoy(self, chat: Chat, name: str) -> None:
        partner, protocol = chat.partner, chat.partner.participant.protocol
        version = protocol.versions.get(agent__decoy_of=partner.version.agent, agent__name=name)
        own = protocol.spec.decoys[name].persona
        persona = partner.persona if own is None else own
        memory = lifecycle.decoy_memory(partner.memory, version, persona, hears=self.spec.decoys_hear)
        chat.role, chat.persona_id = Chat.Role.DECOY, partner.persona_id if own is None else name
        self.open_chat(chat, version, memory)

    def text(self, step: Step) -> str:
        return self.spec.instructions or _(
            "One of these partners is {partner} under a new name. Chat with each of them, then say which one it is."
        )


def _questions(partner: str, aliases: list[str]) -> dict[str, Question]:
    sureness = {1: _("Just guessing"), 5: _("Certain")}
    return {
        "choice": Position(type="position", text=_("Which one is %(name)s?") % {"name": partner}, options=aliases),
        "confidence": Scale(type="scale", text=_("How sure are you?"), scale=(1, 5), labels=sureness),
    }
