"""Making one reply, from a claimed row to its stored text."""

import logging
import time
import traceback
from collections.abc import Sequence
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from agents import memories, queue, seeds, unblinding
from agents.backends.base import Generation, Request
from agents.dialogue import Dialogue, Speaker, Utterance
from agents.memory.base import Change, stored_state
from agents.models import Message, Reply
from agents.prompts import Prompt
from agents.text import storable

logger = logging.getLogger(__name__)

MAX_REPLY_LENGTH = 30_000
DRAFT_INTERVAL = 0.2
SPEAKERS: tuple[Speaker, ...] = ("participant", "agent")


class Abandoned(Exception):
    """The attempt is no longer the current one."""


def make_reply(reply: Reply) -> None:
    """Generate outside any transaction, then store the text and the memory's changes together."""
    conversation = reply.message.conversation
    log = memories.read_log(conversation.memory_id)
    try:
        request = _request(reply, log)
        generation = conversation.version.config.model.generate(request, _Draft(reply))
        _check_length(generation.text)
    except Abandoned:
        return
    except Exception as error:
        # A backend runs other people's code, so anything can come out of it.
        cause = _describe(error)
        logger.warning("Reply %s failed. %s", reply.public_id, cause)
        queue.fail(queue.held(reply), cause)
        return
    if generation.text.strip():
        _store(reply, request, generation, len(log))
    else:
        queue.put_back(queue.held(reply), "The model's reply was empty.")


def _describe(error: Exception) -> str:
    """In one line: the error, what it came from (a refused download hides there), and where it was raised."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    causes = " ".join(f"{type(each).__name__}: {each}" for each in (error, error.__cause__) if each)
    return f"{' '.join(causes.split())[:2000]} ({Path(place.filename).name}, line {place.lineno})"


def _request(reply: Reply, log: Sequence[Change]) -> Request:
    conversation = reply.message.conversation
    config = conversation.version.config
    dialogue = _dialogue(reply.message)[-(config.recent_utterances or 0) :]
    return Request(
        prompt=Prompt(config.wording, config.memory.recall(log, conversation.episode), dialogue),
        sampling=config.sampling,
        seed=seeds.derive(conversation.seed, "reply", reply.message.turn, reply.attempt),
        language=config.language,
        stream=conversation.stream,
        state={owner: stored_state(log, owner) for owner in SPEAKERS},
    )


def _dialogue(message: Message) -> Dialogue:
    before = message.conversation.messages.filter(turn__lt=message.turn, superseded=False).order_by("turn")
    said: list[Utterance] = []
    for text, answer in before.values_list("text", "reply__text"):
        said += [Utterance("participant", text), Utterance("agent", answer)]
    return (*said, Utterance("participant", message.text))


def _check_length(text: str) -> None:
    if len(text) > MAX_REPLY_LENGTH:
        raise ValueError(f"The reply is longer than {MAX_REPLY_LENGTH:,} characters.")


class _Draft:
    """Writes partial text to the row a few times a second, and stops a generation that nobody waits for."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self.written_at = 0.0

    def __call__(self, text: str) -> None:
        _check_length(text)
        if time.monotonic() - self.written_at < DRAFT_INTERVAL:
            return
        row = queue.held(self.reply)
        if not (row.update(text=storable(text)) if self.reply.message.conversation.stream else row.exists()):
            raise Abandoned
        self.written_at = time.monotonic()


@transaction.atomic
def _store(reply: Reply, request: Request, generation: Generation, memory_size: int) -> None:
    message, recall = reply.message, request.prompt.recall
    conversation = message.conversation
    version, text = conversation.version, storable(generation.text).strip()
    # A decoy is often named after its persona, so the name that would give it away is its target's.
    stored = queue.held(reply).update(
        status=Reply.Status.DONE,
        text=text,
        finished_at=timezone.now(),
        seed=request.seed,
        model_revision=storable(generation.revision),
        prompt=storable(generation.prompt),
        facts=[*recall.own_facts, *recall.participant_facts],
        memory_size=memory_size,
        dropped_turns=generation.dropped_turns,
        cut_short=generation.cut_short,
        flags="|".join(unblinding.flags(text, (version.agent.decoy_of or version.agent).name, version.config)),
    )
    if stored:
        changes = [
            Change("hear", "participant", message.text, conversation.episode),
            Change("hear", "agent", text, conversation.episode),
        ]
        for owner, state in generation.state.items():
            if state != request.state[owner]:
                changes.append(Change("store", owner, state, conversation.episode))
        memories.append(conversation.memory_id, changes, source=message)
