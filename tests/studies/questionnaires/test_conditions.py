import pytest

from evalsite.studies import studyfile
from evalsite.studies.models import Participant
from tests.support.person import Person
from tests.support.questionnaires import GRID, QUESTIONS, asked, exported, give
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, ask, chat, load, source, tables

pytestmark = pytest.mark.django_db


def note(text, **when):
    return {"instructions": text, "when": when}


def test_a_follow_up_is_required_while_it_is_shown_and_nothing_of_it_counts_once_hidden():
    more = {
        "lonely": GRID | {"when": {"why": "rain"}},
        "check": {"text": "Choose 2.", "scale": [1, 3], "expect": 2, "when": {"lonely": {"at_least": 2}}},
    }
    steps = (
        ask("changed", "why", "lonely", "check"),
        note("Lonely", lonely={"at_least": 1}),
        {"instructions": "Because: {answers.why}{answers.lonely}."},
    )
    study, person = load(*steps, questions=QUESTIONS | more, attention_misses=0), Person()
    assert asked(person) == ["changed"]
    person.answer(changed="Yes")
    assert (asked(person), person.advance()[0]) == (["changed", "why"], 409)
    person.answer(why=" Rain", check=1, **{f"lonely.{item}": 3 for item in GRID["items"]})
    assert len(exported(study)) == 7
    after = give(person, changed="No", why="Still here")
    assert (after["state"], after["text"]) == ("active", "Because: .")
    assert exported(study) == {"changed": "No"}


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"age": {"at_least": 65}}, True),
        ({"age": {"at_least": 66}}, False),
        ({"age": {"at_least": 18, "at_most": 65}}, True),
        ({"age": {"at_most": 64.5}}, False),
        ({"age": [30, 65]}, True),
        ({"age": 65, "changed": "Yes"}, False),
        ({"pets": "Cat"}, True),
        ({"pets": "Fish"}, False),
        ({"extra": {"at_most": 5}}, False),
    ],
)
def test_a_step_comes_only_if_all_its_conditions_hold(when, holds):
    pets = {"text": "Pets?", "type": "labels", "options": ["Dog", "Cat", "Fish"]}
    more = {"pets": pets, "extra": {"text": "?", "scale": [1, 5], "required": False}}
    load(ask("age", "changed", "pets", "extra"), note("Hello", **when), questions=QUESTIONS | more)
    assert give(Person(), age=65, changed="No", pets=["Dog", "Cat"])["state"] == ("active" if holds else "finished")


@pytest.mark.parametrize("follow_up", [ask("why"), ask("belief", when={"changed": "Yes"})])
def test_yesterdays_answer_does_not_count_once_its_question_has_been_left_out(follow_up):
    [name] = follow_up["ask"]["questions"]
    steps = [ask("changed"), follow_up, note("Rain", **{name: "rain"}), {"instructions": f"({{answers.{name}}})"}]
    load(sessions=[{"repeat": 2, "steps": steps}], questions=QUESTIONS)
    person = Person()
    give(person, changed="Yes")
    assert give(person, **{name: "rain"})["text"] == "Rain"
    assert person.finish_step()["text"] == "(rain)"
    person.finish_step()
    assert give(person, changed="No")["text"] == "()"


def test_nor_does_it_count_after_a_whole_session_was_left_out():
    days = [ask("changed"), ask("why"), ask("changed"), ask("why"), {"instructions": "({answers.why})"}]
    load(sessions=[{"steps": [step]} for step in days], questions=QUESTIONS)
    person = Person()
    give(person, changed="Yes")
    give(person, why="rain")
    assert give(person, changed="No")["text"] == "()"


def test_a_condition_holds_for_all_the_steps_under_it():
    loop = {"for_each_agent": [chat()], "when": {"changed": "Yes"}}
    load(ask("changed"), loop, questions=QUESTIONS, agents={"one": agent(), "two": agent(memory="none")})
    assert (give(Person(), changed="Yes")["kind"], give(Person(), changed="No")["state"]) == ("chat", "finished")


def test_questions_after_a_chat_that_was_left_out_are_not_about_an_earlier_one():
    steps = [ask("changed"), chat(when={"changed": "Yes"}), ask("fluency")]
    study, person = load(sessions=[{"repeat": 2, "steps": steps}], questions=QUESTIONS), Person()
    person.finish_session()
    assert give(person, changed="No")["conversations"] == []
    give(person, fluency=3)
    assert [bool(row["conversation"]) for row in tables(study)["ratings"] if row["score"]] == [True, False]


def test_a_rater_gets_follow_ups_also_on_an_item_that_they_go_back_to():
    fault = {"text": "What is wrong?", "type": "text", "when": {"relevance": 1}}
    step = rate("items.csv", ["relevance", "fault"])
    study, rater = load_rating(step, files={"items": replies(2)}, questions={"fault": fault}), Rater()
    give(rater, relevance=3)
    rater.back()
    assert (rater.answer(relevance=1)[0], rater.advance()[0]) == (200, 409)
    give(rater, fault="Rude")
    assert exported(study) == {"relevance": 1, "fault": "Rude"}


@pytest.mark.parametrize(("key", "state"), [({"expected_relevance": "1|3"}, "finished"), ({}, "ended")])
def test_a_hidden_follow_up_in_an_answer_key_is_wrong_only_if_nothing_else_checks_what_hid_it(key, state):
    fault = {"text": "What is wrong?", "options": list("ABCDEFGH"), "when": {"relevance": 1}}
    step = rate("items.csv", ["relevance", "fault"], qualification={"file": "test.csv"})
    files = {"items": replies(1), "test": replies(1, name="t", expected_fault="B", **key)}
    load_rating(step, files=files, questions={"fault": fault})
    rater = Rater()
    rater.rate_all(relevance=3)
    assert rater.me["state"] == state


def test_a_hidden_answer_makes_no_stratum():
    alone = {"text": "Alone?", "options": ["Yes", "No"], "when": {"changed": "Yes"}}
    keys = {"design": "between", "agents": {"one": agent(), "two": agent(memory="none")}}
    keys |= {"allocation": {"stratify_by": ["alone"]}, "questions": QUESTIONS | {"alone": alone}}
    load(ask("changed", "alone"), chat(), **keys)
    for last in ("Yes", "No"):
        person = Person()
        person.answer(changed="Yes", alone="Yes")
        give(person, changed=last)
    assert [each.stratum for each in Participant.objects.order_by("pk")] == ["alone=Yes", "alone="]


def test_yes_and_no_need_no_quotes_and_a_written_study_reads_back():
    text = source(ask("alone", "since"), note("Hello", alone="No")) + (
        "questions:\n"
        "  alone: {text: Alone?, options: [Yes, No]}\n"
        "  since: {text: Since?, type: number, when: {alone: Yes}}\n"
    )
    spec = studyfile.parse(text, "study.yaml")
    assert spec.questions["since"].when["alone"].any_of == ["Yes"]
    assert studyfile.parse(studyfile.write(spec), "again.yaml") == spec


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([ask("changed"), note("?", chnged="Yes")], "unknown question `chnged`. Did you mean `changed`?"),
        ([ask("changed"), note("?", changed="Maybe")], "unknown answer `Maybe`. Choose from: Yes, No."),
        ([ask("changed"), note("?", changed={"at_least": 1})], "the answers to `changed` are not numbers"),
        ([ask("age"), note("?", age=12)], "`12` is not one of the answers to `age`"),
        ([ask("age"), note("?", age={"at_least": 111})], "They run from 18 to 110"),
        ([ask("age"), note("?", age={"at_most": 17})], "They run from 18 to 110"),
        ([ask("age"), note("?", age={"at_least": 50, "at_most": 40})], "`at_least` is above `at_most`"),
        ([ask("age"), note("?", age={"over": 50})], "unknown key `over`"),
        ([ask("lonely"), note("?", lonely={"at_least": 5})], "They run from 1 to 4"),
        ([note("?", changed="Yes"), ask("changed")], "this step depends on `changed`, which has not been asked"),
        ([ask("changed", when={"changed": "Yes"})], "this step depends on `changed`, which has not been asked"),
        ([ask("why", "changed")], "`why` depends on `changed`, which has not been asked"),
    ],
)
def test_a_condition_that_could_never_hold_is_refused_with_its_line(steps, message):
    with pytest.raises(studyfile.BadStudyFile, match=r"study.yaml, line \d+") as refusal:
        studyfile.parse(source(*steps, questions=QUESTIONS), "study.yaml")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        ({"g": GRID | {"reverse": ["herd"]}}, "Did you mean `heard`?"),
        ({"g": GRID | {"score": None}}, "only a score reverses items"),
        ({"g": GRID, "g.heard": QUESTIONS["age"]}, "and so is another question"),
        ({"g" * 55: GRID}, "longer than 60 characters"),
        ({"n": QUESTIONS["age"] | {"max": 18}}, "has to be above `min`"),
        ({"n": QUESTIONS["age"] | {"min": 0.5}}, "Raise `decimals`"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(questions, message):
    with pytest.raises(studyfile.BadStudyFile) as refusal:
        studyfile.parse(source(chat(), questions=questions).replace("score: null", ""), "study.yaml")
    assert message in str(refusal.value)


def test_an_item_whose_new_follow_up_is_left_unanswered_does_not_count_and_goes_to_someone_else(later):
    fault = {"text": "What is wrong?", "type": "text", "when": {"relevance": 1}}
    step = rate("items.csv", ["relevance", "fault"], raters_per_item=1, lease="10m")
    study, rater = load_rating(step, files={"items": replies(2)}, questions={"fault": fault}), Rater()

    def counted():
        return [row["score"] for row in tables(study)["ratings"] if not row["excluded"]]

    left = rater.rate(relevance=3)["response"]
    rater.back()
    for score, counts in [(1, []), (2, [2]), (1, [])]:
        assert (rater.answer(relevance=score)[0], counted()) == (200, counts)
    later("11m")
    other = Rater()
    while other.response != left:
        other.rate(relevance=5)
    before = counted()
    other.skip()  # which frees the place again
    assert counted() == before
