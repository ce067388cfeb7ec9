import pytest

from annotations.questions import built_in
from tests.support.person import Person
from tests.support.studies import ask, at_once, load, rated, tables

pytestmark = pytest.mark.django_db
QUESTIONS = {
    "mood": {"text": "Mood?", "scale": [-3, 3]},
    "pet": {"text": "Pet?", "options": ["cat", "2"]},
    "again": {"text": "Again?", "type": "slider"},
    "why": {"text": "Why?", "type": "text", "min_words": 3, "required": False},
}


@pytest.fixture
def study():
    return load(ask(*QUESTIONS), questions=QUESTIONS)


def scores(study):
    return {row["question"]: (row["score"], row["text"]) for row in tables(study)["ratings"]}


def test_a_changed_answer_is_one_row():
    study = load()
    person = Person()
    person.say()
    person.answer(relevance=3)
    person.answer(relevance=2)
    assert [row["score"] for row in tables(study)["ratings"]] == [2]


@pytest.mark.django_db(transaction=True)
def test_answers_and_advances_sent_at_once_count_once():
    study = load(rated(), ask("fluency"), ask("intimacy"))
    person = Person()
    person.say()
    assert {status for status, _ in at_once(lambda n: person.answer(relevance=1 + n % 3, consistency=2), range(9))} == {
        200
    }
    step = person.me["step"]
    assert {status for status, _ in at_once(lambda _: person.call("POST", "me/advance", {"step": step}), range(6))} == {
        200
    }
    assert person.me["progress"]["step"] == 2
    assert len(tables(study)["ratings"]) == 2


def test_answers_merge_and_null_clears(study):
    person = Person()
    person.answer(mood=0, pet="2")
    assert person.answer(again=0, why="I do like it")[1]["answers"] == {
        "mood": 0,
        "pet": "2",
        "again": 0,
        "why": "I do like it",
    }
    person.answer(why=None)
    assert scores(study) == {"mood": (0, None), "pet": (None, "2"), "again": (0, None)}
    assert "options" not in person.me["forms"][0]["questions"][3]


@pytest.mark.parametrize(
    "bad",
    [
        {"mood": 4},
        {"mood": 1.5},
        {"mood": True},
        {"mood": [1]},
        {"pet": "dog"},
        {"again": 101},
        {"why": 7},
        {"why": "\0"},
        {"why": "\udc00"},
        {"\0": 1},
    ],
    ids=ascii,
)
def test_one_bad_answer_stores_none_of_the_request(study, bad):
    person = Person()
    person.answer(mood=1, again=5)
    assert person.answer(**{"again": 6} | bad)[0] == 400
    assert scores(study) == {"mood": (1, None), "again": (5, None)}


def test_a_step_ends_only_when_what_is_required_is_there_and_then_cannot_change(study):
    person = Person()
    form = person.me["forms"][0]["id"]
    person.answer(mood=0, pet="cat")
    assert person.advance()[0] == 409
    person.answer(again=0, why="Short")
    assert person.advance()[0] == 409
    person.answer(why="とても楽しかった")
    assert person.advance()[0] == 200
    assert person.call("PUT", f"forms/{form}", {"answers": {"mood": 3}})[0] == 409
    assert scores(study)["mood"] == (0, None)


@pytest.mark.parametrize(("when", "open_after_one_turn", "seconds"), [("during", 1, 25), ("after", 0, 5)])
def test_replies_are_rated_during_the_chat_or_after_it(later, when, open_after_one_turn, seconds):
    study = load(rated(2, rate_when=when))
    person = Person()
    later("1m")
    person.say()
    assert len(person.me["forms"]) == open_after_one_turn
    later("20s")
    person.say()
    later("5s")
    person.answer(0, relevance=3)
    assert len(person.me["forms"]) == 2
    assert [(row["turn"], row["seconds"]) for row in tables(study)["ratings"]] == [(1, seconds)]


def test_the_built_in_questions_are_the_same_in_both_languages():
    for_raters = {"better": 3, "same_speaker": 2, "reason": 0, "fact_is_right": 2}
    points = {"relevance": 3, "consistency": 3}
    points |= dict.fromkeys(["overall_consistency", "vocabulary", "fluency", "intimacy", "remembers_me"], 5)
    for language in ("en", "ja"):
        assert {
            name: len(question.choices() or []) for name, question in built_in(language).items()
        } == points | for_raters
        assert all(question.text.isascii() == (language == "en") for question in built_in(language).values())
