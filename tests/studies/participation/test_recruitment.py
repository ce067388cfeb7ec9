import csv
import io
import json
import re

import pytest
from django.core.management import CommandError
from django.test import Client

from evalsite.results import payments
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from evalsite.studies.research import controls
from evalsite.studies.studyfile import BadStudyFile
from tests.support.person import Person
from tests.support.results import run
from tests.support.studies import ask, load, request, source, store, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
STEPS = [{"instructions": "Hello"}]
SCREEN = {"fit": {"text": "Fit?", "options": ["No", "Yes"], "expect": "Yes"}}


def weeks(*codes):
    return [{"steps": STEPS, "opens_after": "7d" if n else "0s", "completion": code} for n, code in enumerate(codes)]


def paid(study):
    return list(csv.DictReader(io.StringIO(payments.files(study)["payments.csv"].removeprefix("\ufeff"))))


def test_each_wave_has_its_code_only_once_it_is_done_also_one_that_came_with_an_amendment(later):
    study = load(recruitment="prolific", sessions=weeks("ONE", []))
    person, _idle = Person(external_id="p1"), Person(external_id="p2")
    assert person.me["completion"] is None
    assert person.finish_step()["completion"]["url"] == "https://app.prolific.com/submissions/complete?cc=ONE"
    assert payments.files(study)["invite-to-session-2.txt"] == "p1\r\n"
    store(source(recruitment="prolific", sessions=weeks("ONE", "TWO")), amend=True)
    later("7d")
    assert "TWO" not in str(person.me)
    assert person.finish_step()["completion"]["code"] == "TWO"
    rows = [tuple(row.values())[:4] for row in paid(study)]
    assert rows == [("p1", "1", "ONE", "1"), ("p1", "2", "TWO", "1"), ("p2", "1", "", "0")]
    assert "p1" not in {cell for table in tables(study).values() for row in table for cell in row.values()}


def test_sona_is_sent_the_id_and_a_code_shows_when_the_next_session_opens_at_once():
    first = {"steps": STEPS, "completion": "https://sona.example.org/credit?survey_code={id}"}
    load(recruitment="sona", sessions=[first, {"steps": STEPS}])
    assert Client().get("/s/study/?id=%25SURVEY_CODE%25").status_code == 400
    person, client = Person(external_id="a&b"), Client()
    person.finish_step()
    assert "credit?survey_code=a%26b" in client.post(person.link, follow=True).text


def test_a_typed_id_is_normalized_joins_once_and_comes_back_with_its_recovery_code():
    study = load(recruitment="typed", sessions=weeks({"personal": True}))
    assert "Please type your worker ID" in Client().post("/s/study/", {"consent": "yes", "external_id": " "}).text
    page = Client().post("/s/study/", {"consent": "yes", "external_id": "ＡＢ　12\u200b"}, follow=True).text
    code = re.search(r"<code>(\w{5}-\w{5})</code>", page)[1]
    other = Client()
    assert "Recovery code" in other.post("/s/study/", {"consent": "yes", "external_id": "ab12"}).text
    for wrong in ({"code": "BBBBB-BBBBB"}, {"external_id": "AB12"}, {"code": "-"}):
        assert other.post("/s/study/back", wrong).status_code == 400
    assert (
        other.post("/s/study/back", {"code": code.lower().replace("-", "ー")}).url == f"/p/{Participant.objects.get()}/"
    )
    codes = [Person(external_id=name).finish_step()["completion"]["code"] for name in ("c", "d")]
    assert [(row["id"], row["code"]) for row in paid(study)] == [("AB12", ""), ("c", codes[0]), ("d", codes[1])]
    assert codes[0] != codes[1]


@pytest.mark.parametrize(("by_id", "status"), [(True, 201), (False, 400)])
def test_the_id_alone_opens_a_participant_only_if_the_study_says_so(by_id, status):
    study = load(recruitment={"site": "prolific", "return_by_id": by_id})
    Person(external_id="p1")
    controls.set_open(study, False, "test")
    page = Client().get("/s/study/?PROLIFIC_PID=P1")
    assert (page.status_code, 'value="P1"' in page.text) == (409, by_id)
    assert request("POST", "/api/v1/studies/study/return", {"external_id": "P1"})[0] == status


def test_declining_and_being_screened_out_have_endings_of_their_own_and_keep_no_place():
    recruitment = {"site": "prolific", "no_consent": "DECLINED", "screened_out": "SCREENED"}
    study = load(ask("fit", screen=True), *STEPS, questions=SCREEN, recruitment=recruitment, participants=1)
    assert "cc=DECLINED" in Client().post("/s/study/?PROLIFIC_PID=p0", {"consent": "no"}).text
    me = Person(external_id="p1").finish_step()
    assert (me["state"], me["completion"]["code"]) == ("ended", "SCREENED")
    fitting = Person(external_id="p2")
    fitting.answer(fit="Yes")
    assert fitting.advance()[1]["kind"] == "instructions"
    assert [(row["id"], row["code"], row["completed"]) for row in paid(study)] == [
        ("p1", "SCREENED", "0"),
        ("p2", "", "0"),
    ]
    assert [row["refill"] for row in tables(study)["participants"]] == [0, 0]
    [arm] = json.loads(run("analyze", "study", "--json"))["flow"]["arms"].values()
    assert (arm["enrolled"], arm["began"], arm["excluded"]) == (2, 1, 0)


@pytest.mark.django_db(transaction=True)
def test_nobody_is_in_two_bonus_files_for_one_session(tmp_path):
    study = load(*STEPS, recruitment="prolific")
    for name in ("p1", "cheat"):
        Person(external_id=name).finish_step()
    exclusion.exclude(Participant.objects.get(external_id="cheat"), "Cheated", "test")
    late = Person(external_id="p2")

    def bonus(name, *arguments):
        run("bonus", "study", "--out", tmp_path / name, *(arguments or ("--session", 1, "--amount", "1.5")))
        return (tmp_path / name).read_bytes()

    assert bonus("first") == b"p1,1.50\r\n"
    with pytest.raises(CommandError, match="Nobody is owed"):
        bonus("second")
    late.finish_step()
    with pytest.raises(CommandError, match="File exists"):
        bonus("first")
    assert [bonus("second"), bonus("copy", "--again", 1)] == [b"p2,1.50\r\n", b"p1,1.50\r\n"]
    assert [row["bonus"] for row in paid(study)] == ["1.5", "", "1.5"]


def test_an_invitation_admits_one_person_and_is_then_their_private_link():
    load(recruitment="invitation")
    old, new = (run("invite", "study", "lab-7").split()[1].split(",")[1] for _ in range(2))
    assert [Client().get(address).status_code for address in ("/s/study/", old, new)] == [409, 404, 200]
    assert request("POST", "/api/v1/studies/study/enrol", {"consent": True, "external_id": "lab-7"})[0] == 409
    pages = [Client().post(new, {"consent": "yes"}, follow=True).status_code for _ in range(2)]
    assert (pages, Participant.objects.get().external_id) == ([200, 200], "lab-7")
    with pytest.raises(CommandError, match="already joined"):
        run("invite", "study", "lab-8", "LAB-7")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"recruitment": {"site": "prolific", "reminders": True}}, "Prolific forbids"),
        ({"recruitment": {"return_by_id": True}}, "have no id"),
        ({"recruitment": "sona", "sessions": weeks("https://sona.example.org/?survey_code=XXXX")}, "in place of"),
        ({"recruitment": "prolific", "sessions": weeks("Ｃ１Ａ２")}, "half-width"),
        ({"sessions": weeks({"url": "javascript:alert(1)"})}, "starts with https"),
        ({"sessions": [{"steps": STEPS, "repeat": 3, "completion": ["A", "B"]}]}, "each of the 3"),
        ({"sessions": [{"steps": [ask("fluency", screen=True)]}]}, "has `expect`"),
    ],
)
def test_a_mistake_in_the_file_is_named(keys, message):
    with pytest.raises(BadStudyFile, match=message):
        store(source(**keys))


def test_too_many_requests_get_a_429_that_spares_others_and_passes(settings, later):
    load()
    first, second = Person(), Person()
    settings.RATE_LIMIT = 3
    assert [first.call("POST", "me/skip-wait", {})[0] for _ in range(4)] == [409, 409, 409, 429]
    refused = Client().post("/api/v1/me/advance", headers={"Authorization": f"Bearer {first.token}"})
    assert (refused.json()["code"], 0 < int(refused["Retry-After"]) <= 60) == ("too_fast", True)
    assert (first.me["state"], second.send()[0]) == ("active", 202)
    later("60s")
    assert first.send()[0] == 202
    joins = [request("POST", "/api/v1/studies/study/enrol", {"consent": True}, str(n))[0] for n in range(4)]
    assert joins == [201, 201, 201, 429]


def test_an_earlier_waves_code_is_not_offered_in_a_later_one_and_a_late_code_reaches_those_who_finished(later):
    study = load(recruitment="prolific", sessions=weeks("ONE", "REPLACE-2", "THREE"))
    early, late = Person(external_id="p1"), Person(external_id="p2")
    for person in (early, late):
        person.finish_step()
    later("7d")
    assert early.me["completion"] is None
    early.finish_step()
    for codes in (("ONE", "THREE"), ("ONE", "TWO", "THREE")):
        store(source(recruitment="prolific", sessions=weeks(*codes)), amend=True)
        late.finish_session()
        assert late.me["completion"]["code"] == ("TWO" if "TWO" in codes else "REPLACE-2")
    assert [row["code"] for row in paid(study)] == ["ONE", "TWO", ""] * 2


def test_a_kept_form_with_another_id_is_another_person():
    load(recruitment="typed")
    for name in ("taro[CW]", "taro[CW]", "100%主婦"):
        Person(external_id=name, key="same")
    assert Participant.objects.count() == 2
