"""All that a participant is shown, by the pages and by the API.

These classes are the blind. They hold text and public ids alone, and no row from which a template or a serializer
could reach an agent, a model, a prompt or a memory.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from django.utils import timezone
from django.utils.translation import gettext as _

from agents.chat.transcripts import Transcript, last_lines, transcript, transcripts
from agents.lib.markdown import ReplyFormat
from evalsite.studies.care import debriefing, safety
from evalsite.studies.models import Chat, Participant, Step
from evalsite.studies.participation import actions, completion_codes, progress, readiness, sessions
from evalsite.studies.participation.completion_codes import Completion, WayBack
from evalsite.studies.participation.earlier_chats import EarlierChat, earlier_chats
from evalsite.studies.participation.form_screens import FormScreen, form_screens
from evalsite.studies.questionnaires.step_texts import StepTexts
from evalsite.studies.rating.item_screens import ItemScreen
from evalsite.studies.spec import course
from evalsite.studies.steps.base import RoundScreen, behaviour_of

TURNS_BACK = 20  # from the last one, in a recent screen


@dataclass(frozen=True)
class ChatScreen(Transcript):
    id: str
    partner: str
    persona: list[str] | None
    role: list[str] | None
    is_with_partner: bool  # and not one of several, where it is hidden who is who
    is_side: bool  # one of several that get the same messages
    gap: str
    earlier: list[EarlierChat]
    is_earlier_cut: bool
    min_words: int
    max_message_length: int


@dataclass(frozen=True)
class Progress:
    session: int
    sessions: int
    session_name: str
    step: int
    steps: int
    nth: int  # `session` and `sessions`, without those that their arm skips
    own_sessions: int


@dataclass(frozen=True)
class Screen:
    state: Literal["active", "waiting", "finished", "ended"]
    progress: Progress
    step: str | None = None
    kind: str | None = None
    partner: str | None = None
    text: str = ""
    reply_format: ReplyFormat = "text"
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    begin_by: datetime | None = None
    can_skip_wait: bool = False
    completion: Completion | None = None
    way_back: WayBack | None = None
    notice: str | None = None  # help, after a message that matched the safety list
    debrief: str | None = None
    no_items: bool = False  # the session that has just ended had nothing to rate
    takes_messages: bool = False  # otherwise its conversations are only to be read
    rates_during_chat: bool = False
    item: ItemScreen | None = None
    round: RoundScreen | None = None
    conversations: list[ChatScreen] = field(default_factory=list)
    forms: list[FormScreen] = field(default_factory=list)

    @property
    def place_of_items(self) -> str:
        """The same for all items that can follow each other on one page. Marking passages takes a page of its own."""
        return f"{self.progress.session}.{self.progress.step}" if self.item and not self.item.is_for_marking else ""


def screen_for(
    participant: Participant, *, recent: bool = False, back: int | None = None, with_earlier: bool = True
) -> Screen:
    """A `recent` one has only the latest turns of long chats, with their forms, and so is of a bounded size."""
    now = timezone.now()
    return _screen(progress.locate(participant, now), now, recent, back, with_earlier)


def screen_after(participant: Participant, reached: progress.Position | None, *, recent: bool) -> Screen:
    """Once they have acted. A next item that they have `reached` is at hand, and anything else is read again."""
    if reached and reached.step and reached.step.assignment_id and reached.step.round > 1 and not reached.step.mode:
        return _screen(reached, timezone.now(), recent, None, with_earlier=True)
    return screen_for(sessions.read_again(participant), recent=recent)


def _screen(position: progress.Position, now: datetime, recent: bool, back: int | None, with_earlier: bool) -> Screen:
    participant, session, step = position.participant, position.session, position.step
    spec = participant.protocol.spec
    count, sitting = len(spec.schedule()), session.sitting
    among_own = (sitting.nth, count - len(sitting.skipped))
    where = Progress(session.number, count, sitting.name, step.position if step else 0, len(session.plan), *among_own)
    completion = None if step and (step.position, step.round) != (1, 1) else completion_codes.just_earned(session, now)
    notice = safety.notice(participant, session=session.number if step else None)
    if step is None:
        screen = Screen("ended", where, completion=completion, notice=notice, debrief=debriefing.if_over(participant))
        return _between(position, screen, now)
    screen = Screen("active", where, closes_at=session.closes_at, begin_by=_begin_by(participant, now))
    kind = behaviour_of(step)
    is_about_partner = not course.is_baseline(spec, session.number, kind.spec)
    chats = kind.shown_chats(step)
    said = (
        _said(step, chats, now, back or TURNS_BACK)
        if recent
        else transcripts([chat.conversation for chat in chats], now)
    )
    from_turn = min((each.from_turn for each in said), default=0)
    return replace(
        screen,
        completion=completion,
        notice=notice,
        step=step.public_id,
        kind=step.kind,
        partner=step.partner.alias if step.partner and is_about_partner else None,
        text=StepTexts(step).instructions(kind.text(step)),
        reply_format=spec.replies.format,
        takes_messages=kind.takes_messages,
        rates_during_chat=kind.rates_during_chat,
        conversations=[
            _chat(step, chat, each, now, recent, with_earlier) for chat, each in zip(chats, said, strict=True)
        ],
        forms=form_screens(readiness.open_forms(step, now, from_turn), step),
        **kind.screen(step),
    )


def _said(step: Step, chats: list[Chat], now: datetime, back: int) -> list[Transcript]:
    """A chat that is over goes back to the first reply that is still to be rated."""
    conversations = [chat.conversation for chat in chats]
    said = transcripts(conversations, now, back)
    from_turn = max((each.from_turn for each in said if each.finished), default=0)
    if from_turn and (unrated := readiness.first_unrated_turn(step, now)) is not None and unrated < from_turn:
        return transcripts(conversations, now, back + from_turn - unrated)
    return said


def _begin_by(participant: Participant, now: datetime) -> datetime | None:
    can_lose_place = participant.protocol.spec.participants and not participant.pilot and not participant.began_at
    return participant.begin_by if can_lose_place and participant.begin_by > now else None


def _between(position: progress.Position, screen: Screen, now: datetime) -> Screen:
    """For someone who has no step: before a session, or after the last."""
    participant, session, spec = position.participant, position.session, position.participant.protocol.spec
    no_items = participant.sessions.filter(number=session.number - position.is_waiting, empty=True).exists()
    has_finished = participant.status == Participant.Status.FINISHED
    if not screen.completion and (no_items or not (has_finished or position.is_waiting)):
        screen = replace(screen, way_back=completion_codes.way_back(spec))
    screen = replace(screen, no_items=no_items)
    if has_finished:
        return replace(screen, state="finished", text=spec.closing or "")
    if not position.is_waiting:
        return replace(screen, text=_why_ended(participant))
    return replace(
        screen,
        state="waiting",
        opens_at=session.opens_at,
        closes_at=session.closes_at,
        begin_by=_begin_by(participant, now),
        can_skip_wait=actions.can_skip_waits(participant),
    )


def open_transcript(participant: Participant, conversation_id: str, *, is_poll: bool = False) -> Transcript | None:
    """Just the end of one chat of the current step. None if only `screen_for` can tell.

    For a poll, the lines before it are not even counted.
    """
    now = timezone.now()
    if not (conversation := progress.open_conversation(participant, conversation_id, now)):
        return None
    return last_lines(conversation, now) if is_poll else transcript(conversation, now, back=1)


def _why_ended(participant: Participant) -> str:
    if completion_codes.is_screened_out(participant):
        return _("This study is not a match for you. Thank you for trying.")
    if participant.status == Participant.Status.NO_ITEMS and not participant.rater.excluded_for:
        if not participant.holds_place:
            return _("There was nothing left to rate, and your place has gone to someone else.")
        return _("There is nothing left to rate just now. If items come free, your private link brings you to them.")
    if participant.status == Participant.Status.WITHDRAWN:
        return _("You have stopped taking part. What you did so far is kept, unless you erase it.")
    if participant.status == Participant.Status.NO_SHOW:
        return _("You did not begin in time, so your place has gone to someone else.")
    if participant.status == Participant.Status.EXPIRED:
        return _("The time for this session has run out. If you would like to go on, please ask the researcher.")
    return _("Your part in this study has been ended. If you think that this is a mistake, please ask the researcher.")


def _chat(step: Step, chat: Chat, said: Transcript, now: datetime, recent: bool, with_earlier: bool) -> ChatScreen:
    participant = step.session.participant
    # In a line-up, a persona or an earlier transcript would give the answer away.
    partner = chat.partner if chat.role == Chat.Role.PARTNER else None
    shows_persona = partner and (participant.protocol.spec.show_persona or partner.scenario)
    spec = participant.protocol.spec
    earlier, is_cut = earlier_chats(chat, spec, now, recent=recent) if partner and with_earlier else ([], False)
    return ChatScreen(
        **vars(said),
        id=chat.conversation.public_id,
        partner=chat.alias,
        persona=partner.persona if partner and shows_persona else None,
        role=partner.role if partner and partner.role else None,
        is_with_partner=partner is not None,
        is_side=chat.role == Chat.Role.SIDE,
        gap=chat.conversation.gap,
        earlier=earlier,
        is_earlier_cut=is_cut,
        min_words=chat.conversation.min_words,
        max_message_length=spec.max_message_length,
    )
