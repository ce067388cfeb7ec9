from annotations.forms import conversation_item
from annotations.items.quality import Failure
from annotations.models import Item, Rater
from evalsite.studies.models import Chat, Step
from evalsite.studies.questionnaires.asking import new_form
from evalsite.studies.spec.steps.ask import Ask
from evalsite.studies.steps.base import Behaviour


class Asking(Behaviour[Ask], of=Ask):
    def finish(self, step: Step) -> Failure | None:
        return Failure(Rater.Ground.SCREENING, "screened out") if self.spec.screen and step.missed_checks else None

    def begin(self, step: Step) -> None:
        participant, chats = step.session.participant, self.shown_chats(step)
        item = conversation_item(chats[0].conversation) if chats else Item.objects.create(kind=Item.Kind.GENERAL)
        questions = participant.protocol.spec.asked(self.spec.questions)
        step.add_form(new_form(step, item, questions, shuffle=self.spec.shuffle))

    def shown_chats(self, step: Step) -> list[Chat]:
        if not step.partner or not step.planned.follows_chat:
            return []
        # A `when` may have left out this session's chat, and an earlier one is not what it asks about.
        return list(step.partner.chats().filter(step__session=step.session).reverse()[:1])
