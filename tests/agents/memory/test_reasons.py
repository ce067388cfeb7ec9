"""The reasons for a memory's changes, in the inspector's language."""

from collections import defaultdict

import pytest
from django.utils import translation

from agents.memory import reasons

pytestmark = pytest.mark.standalone


def in_japanese(reason):
    with translation.override("ja"):
        return reasons.translated(reason, translation.gettext)


@pytest.mark.parametrize("wording", reasons.ALL)
def test_each_reason_is_recognized_as_itself(wording):
    values = defaultdict(lambda: "7", text="It’s {odd}: “a; b”\n(really)")
    with translation.override("ja"):
        expected = translation.gettext(wording).format_map(values)
    assert in_japanese(stored := wording.format_map(values)) == expected != stored
    assert reasons.translated(stored, str) == stored


def test_the_signs_of_a_change_are_translated_one_by_one():
    stored = "a change, p = 0.97: a word in common; it was asked about; “引っ越”"
    assert in_japanese(stored) == "変化、p = 0.97：共通の語がある; それについて尋ねられた; “引っ越”"


def test_any_other_reason_stays():
    assert in_japanese("FUSION: {an event}") == "FUSION: {an event}"
