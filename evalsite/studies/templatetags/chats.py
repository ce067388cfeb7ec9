"""For the pages that show a chat."""

import math
from datetime import timedelta

from django import template

from agents.chat.transcripts import Line, Transcript
from evalsite.studies.participation.screens import Screen

register = template.Library()
MINUTE = timedelta(minutes=1)
SLACK_MS = 250  # so that the page never asks just before the change


@register.filter
def minutes(time: timedelta | None) -> int:
    """A chat's times are shown in whole minutes, since seconds that tick away would hurry people."""
    return math.ceil(time / MINUTE) if time else 0


@register.filter
def wake_ms(chat: Transcript) -> int:
    """Until the running clock next changes what the page says."""
    changes = [time % MINUTE or MINUTE for time in (chat.time_left, chat.time_needed) if time]
    return round(min(changes).total_seconds() * 1000) + SLACK_MS


@register.filter
def fingerprint(chat: Transcript) -> str:
    """The number of messages, whatever else would change the end of the chat on the page, and last `can_finish`."""
    clock = f"{minutes(chat.time_left)}.{minutes(chat.time_needed)}.{chat.turns_left}"
    state = f"{chat.replying:d}{chat.slow:d}{chat.failed:d}{chat.can_finish:d}"
    return f"{chat.skipped + len(chat.messages)}-{len(chat.draft)}-{clock}-{state}"


@register.filter
def shows_end(screen: Screen) -> bool:
    """A chat with one's partner has a button of its own to end it. Others can go on beside the step's questions."""
    chats = screen.conversations if screen.takes_messages else []
    return all(chat.finished or (chat.can_finish and not chat.is_with_partner) for chat in chats)


@register.filter
def side_by_side(screen: Screen, line: Line) -> list[tuple[str, Line]]:
    """Each side's name, with its reply in the place that `line` has in the first side's chat."""
    place = screen.conversations[0].messages.index(line)
    return [(chat.partner, chat.messages[place]) for chat in screen.conversations]
