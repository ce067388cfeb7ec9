import pytest

from annotations.questions import parse_question
from tests.support.person import Person
from tests.support.questionnaires import GRID, QUESTIONS, asked, exported, give
from tests.support.studies import ask, chat, load, simulate_here, tables

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("decimals", "typed", "number"),
    [
        *((0, typed, 42) for typed in (42, 42.0, "42", " ４２ ", "+42", "042", "42.0", "42.", "٤٢", "۴۲", "४२")),
        *((1, typed, -2.5) for typed in (-2.5, "-2,5", "−2.5", "－２．５", "-2.50", "-٢٫٥")),
        (0, 0, 0),
        (1, ",5", 0.5),
        (3, "1.125", 1.125),
        (3, "0,125", 0.125),
        *((0, typed, None) for typed in (2.5, True, "4 2", "1e3", "nan", float("inf"), [1], "9" * 400, "1.000")),
        (3, "1,000", None),
        (1, 2.55, None),
        (0, 5001, None),
    ],
)
def test_a_number_is_read_as_people_type_it_or_refused(decimals, typed, number):
    answer = parse_question({"type": "number", "text": "?", "max": 5000, "decimals": decimals}).read(typed)
    assert repr(answer and answer.score) == repr(number)


def test_a_number_says_what_it_takes_and_is_exported_as_a_number():
    hours = {"text": "Hours?", "type": "number", "min": 0, "decimals": 2}
    study = load(ask("age", "hours"), questions=QUESTIONS | {"hours": hours})
    person = Person()
    age = person.me["forms"][0]["questions"][0]
    assert (age["min"], age["max"], age["decimals"], "options" in age) == (18, 110, 0, False)
    status, body = person.answer(age=17)
    assert (status, body["detail"]) == (400, "Enter a whole number, in digits only. From 18 to 110.")
    give(person, age="４０", hours="7,25")
    assert repr(exported(study)) == "{'age': 40, 'hours': 7.25}"


@pytest.mark.parametrize(("score", "total"), [("mean", 3.333), ("sum", 10), (None, None)])
def test_a_grids_items_are_exported_as_answered_and_its_score_reverses_them(score, total):
    grid = GRID | {"score": score, "reverse": ["heard"] if score else []}
    study = load(ask("lonely"), questions={"lonely": {key: value for key, value in grid.items() if value}})
    person = Person()
    assert asked(person) == ["lonely.company", "lonely.heard", "lonely.apart"]
    assert person.me["forms"][0]["questions"][0]["grid"] == {"name": "lonely", "text": GRID["text"]}
    assert person.answer(lonely=4)[0] == 400
    give(person, lonely__company=4, lonely__heard=1, lonely__apart=2)
    items = {"lonely.company": 4, "lonely.heard": 1, "lonely.apart": 2}
    assert exported(study) == items | ({"lonely": total} if total else {})


def test_a_score_follows_its_items_and_needs_them_all():
    study, person = load(ask("lonely"), questions=QUESTIONS), Person()
    person.answer(**dict.fromkeys(asked(person), 1))
    assert exported(study)["lonely"] == 2
    person.answer(**{"lonely.heard": 4})
    assert exported(study)["lonely"] == 1
    person.answer(**{"lonely.heard": None})
    assert "lonely" not in exported(study)
    assert person.advance()[0] == 409


def test_an_order_is_seeded_stays_on_reload_and_is_exported():
    pets = {"text": "Pets?", "type": "labels", "options": list("ABCDEF"), "shuffle": True}
    questions = QUESTIONS | {"lonely": GRID | {"shuffle": True}, "pets": pets}
    step = ask("age", "changed", "lonely", "pets", "why", shuffle=True)

    def orders(slug):
        study, found = load(step, questions=questions, slug=slug), []
        for _ in range(6):
            person = Person(slug)
            [form] = person.me["forms"]
            assert [form] == person.me["forms"]
            shown = next(each for each in form["questions"] if each["name"] == "pets")["options"]
            person.answer(changed="Yes", age=20, pets=["F", "A"])
            found.append((asked(person), "|".join(option["value"] for option in shown)))
            person.finish_step()
        return study, found

    study, found = orders("one")
    assert found == orders("two")[1]
    assert len({order[0] for order, _ in found}) > 1
    assert len({next(name for name in order if "." in name) for order, _ in found}) > 1
    assert len({options for _, options in found}) > 1
    rows = tables(study)["ratings"]
    for rater, (order, options) in zip(dict.fromkeys(row["rater"] for row in rows), found, strict=True):
        own = {row["question"]: row for row in rows if row["rater"] == rater}
        assert [own[name]["shown_position"] for name in order] == [1, 2, 3, 4, 5, 6, 7]
        assert own["why"]["shown_position"] == own["changed"]["shown_position"] + 1
        assert (own["pets"]["shown_options"], own["pets"]["text"]) == (options, "A|F")
        assert own["lonely"]["shown_position"] is own["changed"]["shown_options"] is None


def test_simulated_participants_answer_every_type_and_only_the_follow_ups_that_come_up():
    study = load(ask(*QUESTIONS), chat(), questions=QUESTIONS)
    simulate_here(study, 6)
    people = {}
    for row in tables(study, include_pilot=True)["ratings"]:
        people.setdefault(row["rater"], {})[row["question"]] = row["text"] or row["score"]
    assert {(own["changed"], "why" in own) for own in people.values()} == {("Yes", True), ("No", False)}
    assert all(18 <= own["age"] <= 110 and 1 <= own["lonely"] <= 4 for own in people.values())
