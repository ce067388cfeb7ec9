"""Scripted pilot participants. They use the same screens and actions as people, and answer all but checks at random."""

import random
import time
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

import yaml

from agents.models import Reply
from agents.text import lengthen
from annotations import quality
from annotations.models import Form
from evalsite.studies import actions
from evalsite.studies.enrolment import enrol_pilot
from evalsite.studies.models import Participant, Study
from evalsite.studies.screens import ChatScreen, Screen, screen_for

AT_ONCE = 8
RETRIES = 2


class AgentFailed(Exception):
    pass


@dataclass(frozen=True)
class State:
    finished: int
    messages: int


class Script:
    def __init__(self, participant: Participant) -> None:
        self.participant = participant
        self.rng = random.Random(participant.seed)
        lines = yaml.safe_load((files("evalsite.studies") / "simulation.yaml").read_bytes())
        self.lines: list[str] = lines[participant.protocol.spec.language]
        self.retries: dict[str, int] = {}
        self.messages = 0
        self.done = False

    def act(self) -> bool:
        """Do the next thing. False if there was nothing to do but wait for a reply."""
        self.participant.refresh_from_db(fields=["status"])
        self.participant.rater.refresh_from_db(fields=["exclusion"])
        screen = screen_for(self.participant, with_earlier=False)
        if screen.state == "waiting":
            actions.skip_wait(self.participant, screen.progress.session)
        elif screen.step is None:
            self.done = True
        elif chat := next((chat for chat in screen.conversations if not chat.finished), None):
            return self._chat(chat)
        else:
            self._answer(screen)
            actions.advance(self.participant, screen.step)
        return True

    def _chat(self, chat: ChatScreen) -> bool:
        if chat.replying:
            return False
        if not chat.failed:
            text = lengthen(self.rng.choice(self.lines), chat.min_words)
            actions.say(self.participant, chat.id, text, uuid.uuid4().hex)
            self.messages += 1
            return True
        message = chat.messages[-1].id
        self.retries[message] = self.retries.get(message, 0) + 1
        if self.retries[message] > RETRIES:
            reply = Reply.objects.get(message__public_id=message)
            raise AgentFailed(f"The agent `{reply.message.conversation.version.agent}` did not reply. {reply.error}")
        actions.retry(self.participant, chat.id)
        return True

    def _answer(self, screen: Screen) -> None:
        for shown in screen.forms:
            form = Form.objects.get(public_id=shown.id)
            questions = form.questions.items()
            values = {
                name: q.expect[0] if q.expect else q.example(self.rng, self.rng.choice(self.lines))
                for name, q in questions
            }
            if screen.item:
                values |= {name: key[0] for name, _question, key in quality.expected(form.assignment)}
            actions.answer(self.participant, shown.id, values)


def simulate(study: Study, participants: int) -> Iterator[State]:
    """Yields how far it has come, several times a second. A worker must be running."""
    scripts: list[Script] = []
    while (running := [script for script in scripts if not script.done]) or len(scripts) < participants:
        if len(running) < AT_ONCE and len(scripts) < participants:
            scripts.append(Script(enrol_pilot(study, simulated=True)))
            continue
        acted = [script.act() for script in running]
        yield State(sum(script.done for script in scripts), sum(script.messages for script in scripts))
        if not any(acted):
            time.sleep(0.1)
