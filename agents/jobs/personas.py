"""Keeping the KV cache of personas from telling a partner, whose persona was read before, from its decoys."""

from contextlib import suppress

from agents.config import AgentConfig
from agents.lib.db_threads import uses_database
from agents.memory.base import Recall
from agents.memory_log import store
from agents.models import Conversation
from agents.prompts.reply import Prompt


def read_alike(conversation: Conversation) -> None:
    """In a line-up, whoever replies first has everyone's persona read."""
    if conversation.version.config.model.reads_ahead:
        for config, persona in _line_up(conversation):
            with suppress(Exception):  # a model that fails does so again in its own reply
                config.model.read_ahead(Prompt(config.wording, Recall(persona), (), config.shots))


@uses_database
def _line_up(conversation: Conversation) -> list[tuple[AgentConfig, tuple[str, ...]]]:
    going = Conversation.objects.filter(memory__lane=conversation.memory.lane, ended=False).select_related("version")
    if len(going) < 2:
        return []
    return [(each.version.running_config, store.read_persona(each.memory_id)) for each in going]
