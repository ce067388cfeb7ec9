"""Why a memory changed. Reasons are stored and exported in English, and translated where the inspector shows them."""

import re
from collections.abc import Callable
from functools import cache

ALL: list[str] = []
BETWEEN_SIGNS = "; "


def _(wording: str) -> str:
    """By this name `makemessages` finds it too."""
    ALL.append(wording)
    return wording


ALREADY_STORED = _("already stored")
SIMILAR = _("similarity {similarity} to “{text}”")
NLI_SUM = _("NLI sum {total} over {count} facts")
# Which prompt's answer was unusable.
EXTRACTION, UPDATE, MERGE, SUMMARY = _("extraction"), _("update"), _("merge"), _("summary")

A_FACT = _("a fact, p = {chance}")
THE_SAME = _("the same, p = {chance}")
A_CHANGE_BY_SIGNS = _("a change, p = {chance}: {signs}")
A_CHANGE = _("a change, p = {chance}")
ECHO = _("repeats the participant's “{text}”")
AGAINST_PERSONA = _("conflicts with the starting persona")
PART_HOLDS = _("split: this part still holds")
PART_CHANGED = _("split: this part has changed")
SAME_TOPIC, SAME_WORD, ASKED_ABOUT = _("both on {topic}"), _("a word in common"), _("it was asked about")

AN_EVENT = _("an event")
A_GUESSED_EVENT = _("an event, p = {chance}")
MORE_DETAIL = _("said in more detail")
SEVERAL_FIT = _("more than one person fits")
CLOSE_RELATIVES = _("they are close relatives")
OTHER_UNKNOWN = _("the other person is not known")


def translated(reason: str, gettext: Callable[[str], str]) -> str:
    """Any other stays as it is: the papers' operations, a model's answer, or that of a researcher's own method."""
    for wording in ALL:
        if found := _pattern(wording).fullmatch(reason):
            values = found.groupdict()
            if signs := values.get("signs"):
                values["signs"] = BETWEEN_SIGNS.join(translated(sign, gettext) for sign in signs.split(BETWEEN_SIGNS))
            return gettext(wording).format(**values)
    return reason


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(wording)), re.DOTALL)
