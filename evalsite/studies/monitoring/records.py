"""What a participant did, as a researcher reads it. During a blind analysis nothing in it tells their agent."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from agents.models import Message, Reply
from agents.turn.tells import mentioned
from annotations.models import Form, Judgment
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Chat, Participant, Session, Step
from evalsite.studies.monitoring.exchanges import Exchange
from evalsite.studies.monitoring.paging import Paging
from evalsite.studies.monitoring.signs import signs_of

Answers = list[tuple[str, object, list[str]]]  # each question, its answer, and signs that a model wrote it


@dataclass(frozen=True)
class ChatRecord:
    heading: str  # in a line-up
    exchanges: list[tuple[Exchange, Answers]]


@dataclass(frozen=True)
class StepRecord:
    position: int
    kind: str
    about: list[str]  # its item or its partner
    tags: list[str]
    is_finished: bool
    chats: list[ChatRecord]
    answers: Answers  # those that are about no reply


@dataclass(frozen=True)
class SessionRecord:
    name: str
    opens_at: datetime
    closes_at: datetime | None
    is_finished: bool
    is_missed: bool
    is_empty: bool  # it had no item left
    steps: list[StepRecord]


def replies_of(participant: Participant) -> QuerySet[Reply]:
    return Reply.objects.filter(message__conversation__chat__step__session__participant=participant)


def sessions_of(participant: Participant, paging: Paging) -> list[SessionRecord]:
    """As much of them as is on one page."""
    said = Message.objects.select_related("reply", "safety_flag").order_by("pk")
    chats = Chat.objects.select_related("conversation__version__agent").order_by("position")
    steps = Step.objects.select_related("partner__version__agent", "assignment__item").prefetch_related(
        Prefetch("chats", chats.prefetch_related(Prefetch("conversation__messages", said))),
        Prefetch("forms", Form.objects.select_related("item").prefetch_related("judgments").order_by("pk")),
    )
    sessions = participant.sessions.order_by("number").prefetch_related(Prefetch("steps", steps.order_by("pk")))
    coding = Coding.of(participant.study)
    # A pilot's agents are no secret, but the items that a pilot rates are the same as everyone's.
    reader = _Reader(coding, hides_agents=coding.is_blind and not participant.pilot, paging=paging)
    return list(filter(None, map(reader.session, sessions)))


@dataclass
class _Reader:
    coding: Coding
    hides_agents: bool
    paging: Paging
    reached: int = 1  # the page of the last exchange so far, on which what has no exchange of its own goes

    def session(self, session: Session) -> SessionRecord | None:
        steps = [self.step(step) for step in session.steps.all() if self.is_on_page(step)]
        if not steps and (session.steps.all() or self.reached != self.paging.page.number):
            return None
        return SessionRecord(
            name=str(session),
            opens_at=session.opens_at,
            closes_at=session.closes_at,
            is_finished=session.finished_at is not None,
            is_missed=session.missed,
            is_empty=session.empty,
            steps=steps,
        )

    def is_on_page(self, step: Step) -> bool:
        """Called for each step in turn."""
        pages = [self.page_of(reply) for chat in step.chats.all() for reply in _replies(chat)] or [self.reached]
        self.reached = max(pages)
        return self.paging.page.number in pages

    def page_of(self, reply: Reply) -> int:
        return self.paging.numbers.get(reply.pk, self.paging.page.paginator.num_pages)  # it may be newer than that

    def step(self, step: Step) -> StepRecord:
        about, tags = [], []
        if assignment := step.assignment:
            about += [assignment.item.public_id if self.coding.is_blind else assignment.item.name]
            tags += [step.mode or assignment.role, assignment.status, self.text(assignment.skip_reason)]
        if step.planned.spec.has_sides:
            about += [_("Round %(number)s") % {"number": step.round}]
        if partner := step.partner:
            about += [] if self.hides_agents else [str(partner.version), partner.persona_id]
            about += [self.text(partner.scenario), f"“{partner.alias}”"]
        return StepRecord(
            position=step.position,
            kind=step.kind,
            about=list(filter(None, about)),
            tags=list(filter(None, tags)),
            is_finished=step.finished_at is not None,
            chats=[self.chat(step, chat) for chat in step.chats.all()],
            answers=self.answers(step, None),
        )

    def chat(self, step: Step, chat: Chat) -> ChatRecord:
        heading = [f"{chat.position}. “{chat.alias}”", chat.get_role_display()]
        heading += [] if self.hides_agents else [chat.conversation.version.agent.name]
        replies = [reply for reply in _replies(chat) if self.page_of(reply) == self.paging.page.number]
        return ChatRecord(
            heading="" if chat.role == Chat.Role.PARTNER else " · ".join(heading),
            exchanges=[(self.exchange(reply), self.answers(step, reply)) for reply in replies],
        )

    def exchange(self, reply: Reply) -> Exchange:
        return Exchange.of(reply, is_blind=self.hides_agents, flag=getattr(reply.message, "safety_flag", None))

    def answers(self, step: Step, reply: Reply | None) -> Answers:
        forms = [form for form in step.forms.all() if form.item.reply_id == (reply.pk if reply else None)]
        return [
            (each.question, self.answer(form, each), signs_of(each)) for form in forms for each in form.judgments.all()
        ]

    def answer(self, form: Form, judgment: Judgment) -> object:
        question, value = form.questions[judgment.question], judgment.answer.value
        if question.type == "position":
            return f"{value} ({(question.choices() or [])[int(value) - 1].label})"
        return self.text(value) if isinstance(value, str) else value

    def text(self, text: str) -> str:
        return "█" * len(text) if self.hides_agents and mentioned(text, self.coding.names) else text


def _replies(chat: Chat) -> list[Reply]:
    return [message.reply for message in chat.conversation.messages.all()]
