"""Weighted and stratified blocks, and arms with no chat."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.lib.refusals import Conflict
from evalsite.studies import studyfile
from evalsite.studies.participation import fates
from evalsite.studies.privacy import erasure
from evalsite.studies.spec import course
from evalsite.studies.spec.allocation import Allocation
from tests.support.person import Person
from tests.support.studies import agent, ask, at_once, chat, load, request, simulate_here, source, store, tables
from tests.support.trials import TRIAL, arm_of, one_of_each_arm, randomized, row_of

WEIGHTED = TRIAL | {"allocation": TRIAL["allocation"] | {"weights": {"bot": 2}}}


@given(
    st.integers(0, 2**31), st.dictionaries(st.sampled_from("abcde"), st.integers(1, 4), min_size=2), st.integers(0, 9)
)
def test_each_block_gives_each_arm_its_weight_and_its_personas_in_turn(seed, weights, block):
    size = sum(weights.values())
    places = [Allocation("between", weights, seed, block * size + place, weights) for place in range(2 * size)]
    assert Counter(place.order(1)[0] for place in places[:size]) == weights
    personas = Counter((arm := place.order(1)[0], place.persona(arm, "xy")) for place in places)
    assert personas == {(arm, persona): weight for arm, weight in weights.items() for persona in "xy"}


def test_the_seed_decides_the_sequence_and_strata_and_pilots_have_their_own():
    def sequence(seed=7, **whose):
        spec = studyfile.parse(source(**WEIGHTED, seed=seed), "study.yaml")
        return "".join(course.allot(spec, place, **whose).order(1)[0][0] for place in range(30))

    others = [sequence(8), sequence(pilot=True), sequence(stratum="alone=Yes"), sequence(stratum="alone=No")]
    assert len({sequence(), sequence(), *others}) == 5


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"allocation": {"weights": {"bott": 2}}}, "Did you mean `bot`?"),
        ({"allocation": {"no_chat": ["bot"]}}, "`bot` is taken"),
        ({"design": "within"}, "Add `design: between`"),
        ({"allocation": {"no_chat": ["waitlist"], "stratify_by": ["fluency"]}}, "never asked before the draw"),
        ({"sessions": [{"steps": [chat(), ask("alone")]}]}, "comes before the arm is drawn"),
        ({"sessions": [{"steps": [ask("alone"), chat(agents=["waitlist"])]}]}, "is an arm with no chat"),
        ({"questions": TRIAL["questions"] | {"alone": {"text": "Age?", "type": "number"}}}, "Ask for groups"),
    ],
)
def test_a_design_that_cannot_run_is_refused(keys, message):
    with pytest.raises(Exception, match=re.escape(message)):
        studyfile.parse(source(**TRIAL | keys), "study.yaml")


@pytest.mark.django_db
def test_the_arm_is_drawn_from_the_answer_that_stands_when_they_go_on():
    study = load(**TRIAL)
    person = Person()
    person.answer(alone="Yes", mood=2)
    (row,) = tables(study)["participants"]
    assert (row["randomized"], row["agents"], row_of(person).partners.count()) == (0, None, 0)
    assert [arm.enrolled for arm in fates.arms(study) if not arm.is_drawn] == [1]
    person.answer(alone="No")
    step = person.me["step"]
    assert [person.call("POST", "me/advance", {"step": step})[0] for _again in range(2)] == [200, 200]
    exported = tables(study)
    (row,) = exported["participants"]
    assert (row["randomized"], row["stratum"], row_of(person).stratum_place) == (1, "alone=No", 0)
    assert {(each["agent"], each["baseline"]) for each in exported["ratings"]} == {(row["agents"], 1)}


@pytest.mark.django_db(transaction=True)
def test_a_crowd_that_goes_on_at_once_is_balanced_in_each_stratum():
    study = load(**WEIGHTED)
    people = [Person() for _ in range(12)]
    steps = [person.me["step"] for person in people]
    for number, person in enumerate(people):
        person.answer(alone="Yes" if number < 9 else "No", mood=3)
    answers = at_once(lambda n: people[n // 2].call("POST", "me/advance", {"step": steps[n // 2]})[0], range(24), 12)
    assert set(answers) == {200}
    assert Counter((row["stratum"], row["agents"]) for row in tables(study)["participants"]) == {
        ("alone=Yes", "bot"): 6,
        ("alone=Yes", "waitlist"): 3,
        ("alone=No", "bot"): 2,
        ("alone=No", "waitlist"): 1,
    }


@pytest.mark.django_db
@pytest.mark.parametrize("strata", [["alone"], []])
def test_no_shows_and_pilots_take_no_place_in_a_block(strata, later):
    study = load(**TRIAL | {"allocation": WEIGHTED["allocation"] | {"stratify_by": strata}}, participants=3)
    simulate_here(study, 1)
    randomized(), Person(), Person()
    assert request("POST", "/api/v1/studies/study/enrol", {"consent": True})[1]["code"] == "full"
    later("1h")
    randomized(), randomized()
    rows = tables(study)["participants"]
    assert Counter(row["status"] for row in rows) == {"active": 3, "no_show": 2}
    assert Counter(row["agents"] for row in rows if row["status"] == "active") == {"bot": 2, "waitlist": 1}


@pytest.mark.django_db
def test_someone_who_is_screened_out_is_not_randomized():
    questions = TRIAL["questions"] | {"adult": {"text": "Over 18?", "options": ["Yes", "No"], "expect": "Yes"}}
    sessions = [{"steps": [ask("alone", "adult", screen=True), chat(), ask("mood")]}]
    study = load(**TRIAL | {"questions": questions, "sessions": sessions})
    person = Person()
    person.answer(alone="Yes", adult="No")
    assert person.advance()[1]["state"] == "ended"
    assert [row["randomized"] for row in tables(study)["participants"]] == [0]


@pytest.mark.django_db
def test_whoever_misses_the_questions_before_the_draw_cannot_skip_ahead(later):
    start, *rest = TRIAL["sessions"]
    load(**TRIAL | {"sessions": [start | {"closes_after": "1h", "if_missed": "skip"}, *rest]})
    person = Person()
    later("1d")
    assert person.me["state"] == "ended"


@pytest.mark.django_db
def test_in_one_session_an_arm_with_no_chat_gets_the_common_steps_and_its_own():
    steps = [
        ask("alone"),
        chat(),
        {"instructions": {"instructions": "Read this.", "agents": ["waitlist"]}},
        ask("mood"),
    ]
    study = load(**TRIAL | {"sessions": [{"steps": steps}]})
    seen = {}
    for person in (Person(), Person()):
        kinds = [me["kind"] for me in person.finish_session()]
        seen[arm_of(person)] = kinds
    assert seen == {"bot": ["ask", "chat", "ask"], "waitlist": ["ask", "instructions", "ask"]}
    outcomes = [row for row in tables(study)["ratings"] if row["question"] == "mood"]
    assert sorted((row["agent"], row["baseline"]) for row in outcomes) == [("bot", 0), ("waitlist", 0)]


@pytest.mark.django_db
def test_erasure_removes_the_stratum_and_keeps_the_arm():
    study = load(**TRIAL)
    people = one_of_each_arm()
    for person in people.values():
        erasure.erase(row_of(person))
    rows = tables(study)["participants"]
    assert [(row["agents"], row["stratum"]) for row in rows] == [(arm, None) for arm in people]
    assert "alone" not in str(list(study.participants.values()))


@pytest.mark.django_db
@pytest.mark.parametrize(
    "change",
    [
        WEIGHTED,
        {"allocation": {"no_chat": ["waitlist"]}},
        {"allocation": {"no_chat": ["control"], "stratify_by": ["alone"]}},
        {"questions": TRIAL["questions"] | {"alone": {"text": "Alone?", "options": ["Yes", "No", "At times"]}}},
    ],
)
def test_the_allocation_cannot_be_amended(change):
    load(**TRIAL)
    Person()
    with pytest.raises(Conflict, match="`allocation`"):
        store(source(**TRIAL | change), amend=True)


@pytest.mark.django_db
def test_an_amendment_between_enrolment_and_the_draw_changes_neither_the_agent_nor_the_block():
    load(**TRIAL)
    early = [Person(), Person()]
    store(source(**TRIAL | {"agents": {"bot": agent(prompt="Be new.")}}), amend=True)
    for person in early:
        person.finish_step()
    late = [randomized(), randomized()]
    versions = [
        [each.version.number for person in pair for each in row_of(person).partners.all()] for pair in (early, late)
    ]
    assert versions == [[1], [2]]
