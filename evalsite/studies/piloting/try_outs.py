"""A researcher's own chats with an agent."""

import secrets

from django.contrib.auth.models import User
from django.db import transaction

from agents.chat.conversations import start_conversation
from agents.memory_log import lifecycle
from agents.models import AgentVersion, Memory
from agents.prompts.variables import Variables, values_in
from evalsite.studies.models import TryOut
from evalsite.studies.questionnaires.examples import example_variables
from evalsite.studies.spec import StudySpec

TURNS = 500


def latest(user: User, version: AgentVersion) -> TryOut | None:
    return TryOut.objects.filter(user=user, conversation__version=version).order_by("pk").last()


def stand_ins(version: AgentVersion, spec: StudySpec) -> dict[str, str]:
    """The examples that its prompt gets in place of a participant's answers."""
    return values_in(version.config.wording.prompt, example_variables(spec))


@transaction.atomic
def start_afresh(user: User, version: AgentVersion, spec: StudySpec, persona_id: str = "") -> TryOut:
    persona, variables = version.config.persona, example_variables(spec)
    if persona is not None or not spec.personas:
        return _start(user, version, lifecycle.new_memory(version, persona or []), "", variables)
    persona_id = persona_id if persona_id in spec.personas else next(iter(spec.personas))
    return _start(user, version, lifecycle.new_memory(version, spec.personas[persona_id]), persona_id, variables)


@transaction.atomic
def start_next(previous: TryOut) -> TryOut:
    """A new conversation with the same memory, as a participant has in a later session."""
    before = previous.conversation
    return _start(previous.user, before.version, before.memory, previous.persona_id, before.variables)


def _start(user: User, version: AgentVersion, memory: Memory, persona_id: str, variables: Variables) -> TryOut:
    seed = secrets.randbelow(2**31)
    conversation = start_conversation(version, memory, turns=TURNS, seed=seed, stream=True, variables=variables)
    return TryOut.objects.create(user=user, conversation=conversation, persona_id=persona_id)
