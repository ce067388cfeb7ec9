"""Simulated participants. They use the same screens and actions as people.

They pass every check. Everything else is random, unless a model plays them.
"""

import random
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from time import sleep

from django.db.models import Q
from django.utils.translation import gettext as _

from agents import languages
from agents.lib.text import lengthen
from agents.models import Conversation, MemoryJob, Reply
from agents.work import Queue
from annotations.items import quality
from annotations.models import Form
from evalsite.studies.models import Participant, Study
from evalsite.studies.monitoring.agent_figures import Work, lanes_of
from evalsite.studies.participation import actions
from evalsite.studies.participation.enrolment import enrol_pilot
from evalsite.studies.participation.form_screens import FormScreen
from evalsite.studies.participation.screens import ChatScreen, Screen, screen_for
from evalsite.studies.piloting import model_tests
from evalsite.studies.piloting.playing import Cast, Thinking

AT_ONCE = 8
RETRIES = 2
PAUSE = 0.1
GO_ON = 0.4


class AgentFailed(Exception):
    pass


@dataclass(frozen=True)
class State:
    finished: int
    messages: int
    participants: list[int]


class Script:
    def __init__(self, participant: Participant, cast: Cast | None = None) -> None:
        self.participant = participant
        self.player = cast.player(str(participant), participant.seed) if cast else None
        self.rng = random.Random(participant.seed)
        self.lines = languages.about(participant.protocol.spec.language).simulated
        self.messages = 0
        self.done = False
        self._writing_to: str | None = None  # the chat for which a message is being thought of
        self._leaving: str | None = None  # the step in which they have said all that they want to
        self._answered: set[tuple[str, str]] = set()  # by form and question

    def act(self) -> bool:
        """Do the next thing. False if there was nothing to do but wait for a model."""
        try:
            return not (self.player and self.player.is_thinking) and self._act()
        except Thinking:
            return False

    def _act(self) -> bool:
        self.participant.refresh_from_db(fields=["status"])
        self.participant.rater.refresh_from_db(fields=["exclusion", "excluded_for"])
        screen = screen_for(self.participant, with_earlier=False)
        if self.player:
            self.player.look(screen)
        if screen.state == "waiting":
            actions.skip_wait(self.participant, screen.progress.session)
        elif screen.step is None:
            self.done = True
        elif chat := self._unfinished(screen):
            return self._chat(chat)
        elif self._answer(screen):
            stop = bool(screen.round and screen.round.can_stop and not self._wants_more())
            actions.advance(self.participant, screen.step, stop=stop)
        return True

    def _unfinished(self, screen: Screen) -> ChatScreen | None:
        chats = [chat for chat in screen.conversations if screen.takes_messages and not chat.finished]
        if needed := [chat for chat in chats if chat.failed or not chat.can_finish]:
            return needed[0]
        if begun := [chat for chat in chats if chat.id == self._writing_to]:
            return begun[0]
        if chats and self._leaving != screen.step and self._wants_more():
            return self.rng.choice(chats)
        self._leaving = screen.step
        return None

    def _wants_more(self) -> bool:
        """Past the least of a range, so that pilots differ in length and still end soon."""
        return self.rng.random() < GO_ON

    def _chat(self, chat: ChatScreen) -> bool:
        if chat.replying:
            return False
        reply = _failed_reply(chat) if chat.failed else None
        # A filter or a refusal is about what was said, so a person would say something else.
        if reply is None or reply.finish_reason in (Reply.FinishReason.FILTERED, Reply.FinishReason.REFUSED):
            actions.say(self.participant, chat.id, self._message(chat), uuid.uuid4().hex)
            self.messages += 1
        elif reply.tries > RETRIES:
            raise AgentFailed(_no_reply(reply.message.conversation.version.agent.name, reply.error))
        else:
            actions.retry(self.participant, chat.id)
        return True

    def _message(self, chat: ChatScreen) -> str:
        self._writing_to = chat.id
        played = self.player.message(chat) if self.player else None
        self._writing_to = None
        return played or lengthen(self.rng.choice(self.lines), chat.min_words)

    def _answer(self, screen: Screen) -> bool:
        """False if the answers may have brought up further questions."""
        for shown in screen.forms:
            if new := [each for each in shown.questions if (shown.id, each.name) not in self._answered]:
                values = self._values(screen, shown, [each.name for each in new])
                actions.answer(self.participant, shown.id, values)
                self._answered |= {(shown.id, each.name) for each in new}
                if any(each.has_follow_ups for each in new):
                    return False
        return True

    def _values(self, screen: Screen, shown: FormScreen, names: list[str]) -> dict[str, object]:
        form = Form.objects.get(public_id=shown.id)
        questions = {name: form.questions[name] for name in names}
        checks: dict[str, object] = {
            name: question.expect[0] for name, question in questions.items() if question.expect
        }
        if screen.item:
            checks |= {name: key[0] for name, _question, key in quality.expected(form.assignment)}
        played = self.player.answers(shown, questions.keys() - checks) if self.player else {}
        examples = {name: each.example(self.rng, self.rng.choice(self.lines)) for name, each in questions.items()}
        return {**examples, **played, **checks}


def _failed_reply(chat: ChatScreen) -> Reply:
    group = Conversation.objects.get(public_id=chat.id).group
    return Reply.objects.filter(message__conversation__group=group, status=Reply.Status.FAILED).latest("pk")


def simulate(study: Study, participants: int, cast: Cast | None = None) -> Iterator[State]:
    """Yields how far it has come, several times a second, until the memories too are done. A worker must be running."""
    scripts: list[Script] = []
    while (running := [script for script in scripts if not script.done]) or len(scripts) < participants:
        if len(running) < AT_ONCE and len(scripts) < participants:
            scripts.append(Script(enrol_pilot(study, simulated=True), cast))
            continue
        acted = [script.act() for script in running]
        yield _state(scripts)
        if not any(acted):
            sleep(PAUSE)
    state = _state(scripts)
    jobs = MemoryJob.objects.filter(lane__in=lanes_of(study.participants.filter(pk__in=state.participants)))
    while jobs.exclude(status=MemoryJob.Status.DONE).exists():
        if failed := MemoryJob.objects.filter(
            Q(pk__in=jobs) | Q(pk__in=jobs.values("after")), status=MemoryJob.Status.FAILED
        ).first():
            raise AgentFailed(_no_memory(failed.version.agent.name, failed.error))
        yield state
        sleep(PAUSE)


def _state(scripts: list[Script]) -> State:
    finished, messages = sum(script.done for script in scripts), sum(script.messages for script in scripts)
    return State(finished, messages, [script.participant.pk for script in scripts])


def try_models(study: Study) -> list[model_tests.Result]:
    """Test the models, and wait for the results. A worker must be running."""
    protocol = model_tests.start(study, Queue.SIMULATED)
    while not all(result.is_finished for result in model_tests.results(protocol, Queue.SIMULATED)):
        sleep(PAUSE)
    return model_tests.results(protocol, Queue.SIMULATED)


def check_models(results: list[model_tests.Result]) -> None:
    """So that no pilot is enrolled in a study that cannot work."""
    failures = [_no_reply(each.agent, each.reply.error) for each in results if each.reply.error]
    failures += [_no_memory(each.agent, each.memory.error) for each in results if each.memory and each.memory.error]
    if failures:
        raise AgentFailed("\n".join(failures))


def _no_reply(agent: str, error: str) -> str:
    return _("The agent `%(agent)s` did not reply. %(error)s") % {"agent": agent, "error": error}


def _no_memory(agent: str, error: str) -> str:
    return _("The memory of the agent `%(agent)s` failed. %(error)s") % {"agent": agent, "error": error}


def check_memories(work: Work, tested: list[model_tests.Result]) -> None:
    """An agent whose memory can read nothing that its model writes has, in effect, no memory."""
    works = {result.agent for result in tested if result.learnt}
    failures = []
    for row in work.memory_figures():
        if row.unusable and not row.learnt and row.agent not in works:
            example = work.changes.filter(agent=row.agent, operation="unusable").earliest("pk").text
            text = _(
                "The memory of the agent `%(agent)s` learnt nothing, because its model's outputs were unusable "
                "(%(count)d of them), such as %(example)s. Give it a better `memory_model`."
            )
            failures.append(text % {"agent": row.agent, "count": row.unusable, "example": repr(example[:200])})
    if failures:
        raise AgentFailed("\n".join(failures))
