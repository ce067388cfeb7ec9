"""`generate`: its six operations, its prompts, and the five traps of the algorithm as printed."""

import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.memory import log
from agents.memory.generative import infer_operation
from agents.memory.working import Completion
from agents.prompts.few_shot import few_shot
from agents.prompts.wording import default_prompts
from tests.support.memory import memory_of, merged, operations

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize(
    ("answer", "facts", "logged"),
    [
        pytest.param("m | s", ["m", "s"], ["add"], id="APPEND"),
        pytest.param("S. | M.", ["m", "s"], ["add"], id="APPEND, reversed and recased"),
        pytest.param("m", ["m"], ["keep"], id="PASS"),
        pytest.param("s", ["s"], ["replace"], id="REPLACE"),
        pytest.param("-", [], ["delete"], id="DELETE"),
        pytest.param("m and s", ["m and s"], ["fuse"], id="FUSION"),
        pytest.param("once m | s", ["once m", "s"], ["rewrite", "add"], id="REWRITE"),
        pytest.param("s | once m", ["once m", "s"], ["rewrite", "add"], id="REWRITE, reversed"),
        *(
            (answer, ["m", "s"], ["unusable", "add"])
            for answer in ("", "...", "|", "a | b | c", Completion("I wonder"), Completion("So => m", cut_short=True))
        ),
    ],
)
def test_the_operation_is_inferred_from_the_answer(answer, facts, logged):
    memory = memory_of("m", answers={("m", "s"): answer})
    assert (merged(memory, "s"), operations(memory)) == (facts, logged)


@pytest.mark.parametrize(
    ("options", "tasks"),
    [
        ({}, ["merge_entailment", "merge_contradiction", "merge_neutral"]),
        ({"chain_of_thought": False}, [f"merge_{x}:direct" for x in ("entailment", "contradiction", "neutral")]),
        ({"route_by_nli": False}, ["merge_any"] * 3),
        ({"prefilter": 0.5}, ["merge_neutral"]),
    ],
)
def test_each_pair_goes_to_the_prompt_of_its_label(options, tasks):
    memory = memory_of("a", "b", "c s", labels={("a", "s"): "entailment", ("b", "s"): "contradiction"})
    assert merged(memory, "s", **options) == ["a", "b", "c s", "s"]
    assert [task for task, _pair in memory.models.asked] == tasks


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_prompts_have_five_shots_each_and_show_all_six_operations(language):
    tasks, shown = default_prompts(language).tasks, set()
    assert {len(task.shots) for name, task in tasks.items() if name != "summarize"} == {5}  # not of the papers
    for task in (task for name, task in tasks.items() if name.startswith("merge")):
        fields = {"old": "m", "new": "s"}
        assert "=>" not in few_shot(task, fields, direct=True).as_text()
        for shot, (_question, answer) in zip(task.shots, few_shot(task, fields).shots, strict=True):
            shown.add(infer_operation(**shot.given, completion=Completion(answer), reasoned=True).operation)
    assert shown == {"APPEND", "PASS", "REPLACE", "DELETE", "FUSION", "REWRITE"}


def test_trap_1_a_fact_that_meets_no_other_is_kept():
    assert merged(memory_of(), "s") == ["s"]
    assert merged(memory_of("m", answers={("m", "s"): "m"}), "s") == ["m"]


def test_trap_2_a_model_that_always_fuses_comes_to_an_end():
    count = itertools.count()
    memory = memory_of(*"bcdefghj", answers=lambda pair: f"{pair[0]} {pair[1]} {next(count)}")
    assert merged(memory, "s")
    assert len(memory.models.asked) < 100


def test_trap_3_each_pair_is_asked_about_once():
    memory = memory_of(*"abc", answers={("a", "s"): "a and s", ("b", "t"): "once b | t"})
    merged(memory, "s", "t")
    assert set(Counter(memory.models.asked).values()) == {1}


def test_trap_4_a_reworded_new_fact_does_not_come_back_through_another_pair():
    assert merged(memory_of("a", "b", answers={("a", "s"): "a | now s"}), "s") == ["a", "b", "now s"]


@pytest.mark.parametrize("answer", ["old", "old and s"])
def test_trap_5_an_old_fact_never_replaces_a_newer_one(answer):
    answers = {("old", "s"): answer, ("newer", "old"): "old", ("newer", "old and s"): "old and s"}
    assert sorted(merged(memory_of("old", "newer", answers=answers), "s")) == ["newer", answer]


@pytest.mark.parametrize(
    "answer", ["Keep both facts.", "APPEND", "The old fact.", "I ski. | The other", "両方を残す。"]
)
def test_an_answer_that_talks_about_the_facts_is_no_fusion_of_them(answer):
    memory = memory_of("I ski.", "私は看護師です。", answers=lambda pair: answer)
    assert merged(memory, "I have a dog.") == ["I ski.", "私は看護師です。", "I have a dog."]
    assert operations(memory) == ["unusable", "unusable", "add"]


def test_labels_that_the_model_repeats_are_not_stored():
    assert merged(memory_of("I ski.", answers=lambda pair: "Old: I ski. | New: I row."), "I row.") == [
        "I ski.",
        "I row.",
    ]


def test_a_reworded_fact_keeps_its_age():
    assert merged(memory_of("a", "b", answers={("a", "s"): "once a | s"}), "s") == ["once a", "b", "s"]


ANSWERS = ["{0} | {1}", "{0}", "{1}", "-", "{0}+{1}", "once {0} | {1}", "{0} | now {1}", "x | y", "", "a|b|c"]


@given(st.integers(0, 5), st.integers(1, 3), st.randoms(use_true_random=False))
def test_whatever_the_model_says_it_ends_and_no_fact_goes_without_a_logged_operation(stored, new, rng):
    old_facts, new_facts = [f"m{n}" for n in range(stored)], [f"s{n}" for n in range(new)]
    memory = memory_of(*old_facts, answers=lambda pair: rng.choice(ANSWERS).format(*pair))
    merged(memory, *new_facts)
    made = log.created(memory.log, "participant")
    removals = [c for c in memory.log if c.operation in ("replace", "fuse", "rewrite", "delete")]
    removed = [target for change in removals for target in change.targets]
    assert sorted([*removed, *(fact.id for fact in memory.facts("participant"))]) == list(range(1, len(made) + 1))
    assert all(change.reason and change.source for change in removals)
    assert {change.source.text for change in memory.new_changes} == set(new_facts)


@given(st.lists(st.sampled_from(["", "a|b|c", "{0} | {1}"]), min_size=1))
def test_answers_that_are_unusable_or_keep_both_lose_nothing(answers):
    script = itertools.cycle(answers)
    memory = memory_of(*"abc", answers=lambda pair: next(script).format(*pair))
    assert merged(memory, "s", "t") == [*"abcst"]
