"""For a researcher's own chats, which show each prompt at once."""

from collections.abc import Iterable

from django import template

from agents.models import Reply, prompts_in
from agents.prompts.deltas import Given

register = template.Library()


@register.filter
def with_prompts(replies: Iterable[Reply]) -> list[tuple[Reply, Given]]:
    listed = list(replies)
    prompts = {lane: prompts_in(lane) for lane in {reply.lane for reply in listed}}
    return [(reply, prompts[reply.lane].at(reply.pk).given) for reply in listed]
