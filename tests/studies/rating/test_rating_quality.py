import pytest

from annotations.items.blackout import Search
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from evalsite.studies.rating import redactions
from evalsite.studies.research import advice
from evalsite.studies.studyfile import BadStudyFile
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, refusal, replies
from tests.support.studies import ask, at_once, chat, load, simulate_here, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
CHECK = {"check": {"text": "Choose 2.", "scale": [1, 3], "expect": 2}}


def known(name, count, **columns):
    return replies(count, name=name, **{"Expected Relevance": "1|2"}, **columns)


def test_practice_comes_first_with_feedback_and_stays_out_of_the_ratings():
    files = {"items": replies(1), "practice": known("p", 2, feedback="It is off topic.")}
    study = load_rating(rate(practice="practice.csv"), files=files)
    rater = Rater()
    assert "off topic" not in str(rater.me)
    seen = [rater.rate(relevance=score) for score in (3, 3, 2, 2, 3)]
    assert [item["phase"] for item in seen] == ["practice", "feedback", "practice", "feedback", "items"]
    assert [(v["given"], v["expected"], v["right"]) for item in seen for v in item["verdicts"]] == [
        ("3 (Good)", ["1 (Bad)", "2"], False),
        ("2", ["1 (Bad)", "2"], True),
    ]
    assert (seen[1]["feedback"], [row["item"] for row in tables(study)["ratings"]]) == ("It is off topic.", ["i0"])


@pytest.mark.parametrize(("scores", "state"), [((1, 2, 3, 1), "active"), ((1, 3, 3, 1), "ended")])
def test_only_those_who_pass_the_test_get_items(scores, state):
    files = {"items": replies(1), "test": known("t", 4)}
    load_rating(rate(qualification={"file": "test.csv", "pass_mark": 0.75}), files=files)
    rater = Rater()
    assert rater.skip()[0] == 409
    assert {rater.rate(relevance=score)["phase"] for score in scores} == {"qualification"}
    assert rater.me["state"] == state


@pytest.mark.standalone
def test_gold_looks_like_any_item_and_lies_at_different_places():
    load_rating(
        rate(items_per_rater=5, gold={"file": "g.csv", "every": 3}), files={"items": replies(20), "g": known("g", 3)}
    )
    places = set()
    for _ in range(4):
        seen = Rater().rate_all(relevance=1)
        assert [(item["number"], item["total"], item["phase"]) for item in seen] == [
            (n, 7, "items") for n in range(1, 8)
        ]
        assert [(item["can_go_back"], item["skips_left"]) for item in seen[1:]] == [(True, 3)] * 6
        places.add(tuple(n for n, item in enumerate(seen) if item["response"][0] == "g"))
    assert (len(places) > 1, {len(each) for each in places}) == (True, {2})


def test_a_failed_raters_items_return_to_the_queue_and_their_rows_stay_marked():
    step = rate(raters_per_item=1, gold={"file": "g.csv", "every": 1, "misses": 2})
    study = load_rating(step, files={"items": replies(3), "g": known("g", 4)})
    careless = Rater()
    assert (len(careless.rate_all(relevance=3)), careless.me["state"]) == (5, "ended")
    Rater().rate_all(relevance=1)
    rows = tables(study)["ratings"]
    assert [(row["excluded"], row["exclusion"]) for row in rows] == [(1, "gold: 3 of 3 wrong")] * 2 + [(0, None)] * 3
    assert exclusion.reinstate(Participant.objects.earliest("pk"), "test") == 2
    assert sorted(row["item"] for row in tables(study)["ratings"] if not row["excluded"]) == ["i0", "i1", "i2"]


def test_a_reinstated_rater_gets_their_items_back_and_a_fresh_start(later):
    study = load_rating(rate(raters_per_item=1, min_time="2s"), files={"items": replies(7)})
    rater = Rater()
    assert len(rater.rate_all()) == 5
    assert tables(study)["participants"][0]["exclusion"] == "min_time: a median of 0.0 s over 5 items"
    later("1s")
    assert exclusion.reinstate(Participant.objects.get(), "test") == 0
    later("1s")
    assert (len(rater.rate_all()), rater.me["state"]) == (2, "finished")
    assert [row["excluded"] for row in tables(study)["ratings"]] == [0] * 7


def test_a_careful_rater_is_not_too_fast(later):
    load_rating(rate(min_time="2s"), files={"items": replies(6)})
    rater = Rater()
    for wait in ("0s", "3s", "0s", "3s", "3s", "3s"):
        assert rater.response
        later(wait)
        rater.rate()
    assert rater.me["state"] == "finished"


@pytest.mark.parametrize(("answers", "state"), [((2, 2), "active"), ((1, 2), "active"), ((1, 3), "ended")])
def test_attention_checks_in_a_chat_study(answers, state):
    load(ask("check"), ask("check"), chat(), questions=CHECK, attention_misses=1)
    person = Person()
    assert "expect" not in str(person.me)
    for answer in answers:
        person.answer(check=answer)
        person.advance()
    assert person.me["state"] == state


def test_an_attention_check_comes_with_one_item_in_each_block():
    step = rate(items_per_rater=6, attention={"question": "check", "every": 3})
    load_rating(step, files={"items": replies(9)}, questions=CHECK, attention_misses=1)
    rater, checked = Rater(), []
    while rater.me["item"]:
        checked.append(len(rater.me["forms"][0]["questions"]) - 1)
        rater.rate(relevance=1, **({"check": 3} if checked[-1] else {}))
    assert (sum(checked[:3]), sum(checked[3:]), checked[-1], rater.me["state"]) == (1, 1, 1, "ended")


def test_scripts_pass_every_check():
    options = {"practice": "p.csv", "qualification": "t.csv", "gold": {"file": "g.csv", "every": 1, "misses": 0}}
    step = rate(min_time="1m", attention={"question": "check", "every": 1}, **options)
    study = load_rating(step, files={"items": replies(6), **{name: known(name, 2) for name in "ptg"}}, questions=CHECK)
    simulate_here(study, 2)
    assert [(row["status"], row["excluded"]) for row in tables(study, True)["participants"]] == [("finished", 0)] * 2


def test_the_admin_shows_speed_gold_and_agreement(admin_client, later):
    study = load_rating(rate(gold={"file": "g.csv", "every": 2}), files={"items": replies(2), "g": known("g", 1)})
    for score in (1, 1, 3):
        rater = Rater()
        while rater.me["item"]:
            later("4s")
            rater.rate(relevance=score)
    response = admin_client.get(f"/admin/studies/study/{study.pk}/raters/")
    figures = [(r.seconds, r.counts["gold_right"], r.agreement) for _person, r in response.context["rows"]]
    assert figures == [(4, 1, 50), (4, 1, 50), (4, 0, 0)]
    assert "<td>2 / 2</td><td>6 / 6</td>" in admin_client.get(f"/admin/studies/study/{study.pk}/change/").text


@pytest.mark.parametrize(
    ("options", "gold", "message"),
    [
        ({"gold": "g.csv"}, replies(1), "g.csv, line 2: .* under `expected_relevance`"),
        ({"gold": "g.csv"}, replies(1, expected_relevance="4"), "g.csv, line 2: `4` is not an answer"),
        ({"gold": "g.csv"}, replies(1, expected_relevanse="1"), "Did you mean `relevance`"),
        ({"gold": "g.csv"}, [{"item": "1", "dialogue": "Hi"}], "these are `conversation` items"),
        ({"attention": {"question": "fluency"}}, replies(1), "a check needs `expect`"),
        ({"questions": ["better"]}, replies(1), "a `reply` item has none"),
    ],
)
def test_a_mistake_in_the_checks_gets_a_cure(options, gold, message):
    with pytest.raises(BadStudyFile, match=message):
        load_rating(rate(**options), files={"items": replies(1), "g": gold})


def test_each_step_has_its_own_gold_and_nobody_is_tested_with_nothing_left():
    steps = [rate(f"{name}.csv", raters_per_item=1, gold={"file": "g.csv", "every": 1}) for name in "ab"]
    load_rating(*steps, files={"a": replies(1, name="a"), "b": replies(1, name="b"), "g": known("g", 4)})
    assert [(item["response"][0], item["number"]) for item in Rater().rate_all(relevance=1)] == [
        *[("g", 1), ("a", 2), ("g", 1), ("b", 2)]
    ]
    assert refusal() == "no_items"


def test_a_check_that_was_put_right_does_not_count_and_leaving_does_not_pass_one(later):
    step = rate(attention={"question": "check", "every": 1})
    study = load_rating(step, files={"items": replies(3)}, questions=CHECK, attention_misses=1)
    rater = Rater()
    rater.rate(relevance=1, check=1)
    rater.back()
    rater.rate(check=2)
    rater.rate(relevance=1, check=1)
    assert rater.answer(relevance=1, check=1)[0] == 200
    later("1h")
    assert [row["status"] for row in tables(study)["assignments"]] == ["done", "done", "expired"]


def test_gold_that_is_scarce_or_stands_out_gets_a_warning():
    study = load_rating(rate(gold="g.csv"), files={"items": replies(2, persona="I ski."), "g": known("g", 3)})
    scarce, different = advice.about_items(study)
    assert ("takes 4" in scarce, "can tell" in different) == (True, True)


@pytest.mark.django_db(transaction=True)
def test_raters_who_fail_and_move_between_queues_at_once_never_block_each_other():
    def work(number):
        if number == 6:
            redactions.redact(study, Search("b 7"), "test")
            return
        rater, answers = raters[number], {"relevance": 1 + number % 2 * 2}
        while (me := rater.me)["item"]:
            status, body = rater.call("PUT", f"forms/{me['forms'][0]['id']}", {"answers": answers})
            # The redaction takes its item away from whoever has it open.
            assert status == 200 or (body["code"], me["item"]["response"]) == ("step_over", "b 7")
            rater.go_on(me)

    steps = rate("a.csv", items_per_rater=1), rate("b.csv", items_per_rater=2, gold={"file": "g.csv", "every": 1})
    study = load_rating(*steps, files={"a": replies(4, name="a"), "b": replies(8, name="b"), "g": known("g", 2)})
    raters = [Rater() for _ in range(6)]
    at_once(work, range(7))
    assert [rater.me["state"] for rater in raters] == ["finished", "ended"] * 3
