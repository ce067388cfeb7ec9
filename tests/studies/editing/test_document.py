"""Writing a draft's data, and merging two people's, changes no value."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from agents.lib.text import is_storable
from evalsite.studies import starters, studyfile
from evalsite.studies.editing import changes, document
from evalsite.studies.editing.merging import Merge
from evalsite.studies.studyfile.attachments import Attachments
from tests.support.studies import from_template

pytestmark = pytest.mark.standalone
WORDS = st.sampled_from(
    ["null", "~", "true", "No", "1.0", "<<", "- a", "a: b", "# c", "{partner}", "?", "...", "a, b", ""]
)
TEXTS = WORDS | st.text(max_size=12).filter(is_storable) | st.lists(WORDS | st.sampled_from(" \n\t\u2028")).map("".join)
JSON = st.recursive(
    TEXTS | st.none() | st.booleans() | st.integers(-99, 99) | st.just(2.5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("template", starters.names())
def test_a_template_that_is_written_again_is_the_same_study(template, tmp_path):
    spec = from_template(template, "en", tmp_path)
    for text in (starters.study_file(template, "en", "mine"), studyfile.write(spec)):
        again = studyfile.parse(document.write(document.read(text)), "again.yaml", Attachments(tmp_path))
        assert again.model_dump_json() == spec.model_dump_json()
        assert changes.between(spec, again) == []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(TEXTS, JSON)
@example("a\n\n", {"stop": ["1", 1, None]})
def test_any_text_and_any_value_for_a_server_come_back_as_they_were(text, value):
    model = {"backend": "openai", "extra_body": {"key": value}}
    data = {"consent": text, "models": {"m": model}, "personas": {text: [text, text]}}
    assert repr(document.read(document.write(data))) == repr(data)


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("Abc", "abC", "AbC"),
        ("bac", "abC", "baC"),
        ("bac", "Abc", None),  # their change would land on the step that was moved there
        ("abcd", "Abc", None),
        ("bc", "abC", None),
    ],
)
def test_steps_are_merged_only_where_none_has_moved_under_a_change(mine, theirs, merged):
    def steps(letters):
        return [{"name": letter.lower(), "is_changed": letter.isupper()} for letter in letters]

    merge = Merge()
    assert merge.of(steps("abc"), steps(mine), steps(theirs)) == steps(merged or mine)
    assert bool(merge.clashes) == (merged is None)


def test_a_removal_clashes_with_a_change_and_two_new_entries_of_one_name_clash():
    merge = Merge(prefers_mine=False)
    base, theirs = {"agents": {"a": {"prompt": "x"}}}, {"agents": {"a": {"prompt": "y"}, "b": {"memory": "none"}}}
    assert merge.of(base, {"agents": {"b": {"prompt": "z"}}}, theirs) == theirs
    assert sorted(merge.clashes) == [("agents", "a"), ("agents", "b")]
