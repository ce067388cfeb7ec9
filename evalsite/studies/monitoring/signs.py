"""Signs that a model wrote a message or an answer, in words."""

from django.utils.translation import gettext as _

from agents.models import Message
from annotations.models import Judgment


def signs_of(written: Message | Judgment) -> list[str]:
    signs = []
    if written.pasted_characters:
        signs.append(_("Characters pasted: %(count)d") % {"count": written.pasted_characters})
    if written.seconds_away:
        signs.append(_("Away from the page: %(seconds)d s") % {"seconds": round(written.seconds_away)})
    return signs
