"""The pages for judges, and for the items on which answers differ."""

import pytest

from annotations.models import Judge
from evalsite.studies.judging.running import run_judges
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.admin import page, researcher_client
from tests.support.judging import ERRORS, load_judged, says
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import tables

pytestmark = pytest.mark.django_db(transaction=True)


def rate_with(**scores):
    rater = Rater()
    while item := rater.me["item"]:
        rater.rate(relevance=scores[item["response"].replace(" ", "")])


def cases(client, study, **query):
    return client.get(page("study", study, "disagreements"), query).context["cases"]


def test_the_widest_disagreements_come_first_and_a_final_answer_changes_no_rating(admin_client, serve):
    study = load_judged(serve(reply=says(relevance=1)), replies(3))
    run_judges(study)
    rate_with(i0=3, i1=1, i2=1)
    rate_with(i0=3, i1=2, i2=3)
    rate_with(i0=1, i1=3, i2=2)
    exclusion.exclude(Participant.objects.latest("pk"), "Rushed", "test")
    before, found = tables(study), cases(admin_client, study)
    assert [(case.item.name, case.distance) for case in found] == [("i2", 1), ("i1", 0.5)]
    with_judge = [(case.item.name, case.distance) for case in cases(admin_client, study, judge="strict")]
    assert with_judge == [("i0", 1), ("i2", 0.5), ("i1", 0.25)]

    address = page("study", study, "disagreements")
    for answer in ("1", "2", "9"):
        admin_client.post(address, {"case": found[0].id, "answer": answer, "note": "Half right."})
    after = tables(study)
    final = [(row["item"], row["score"], row["note"], row["author"]) for row in after["final_answers"]]
    assert (final, after["ratings"]) == ([("i2", 2, "Half right.", "admin")], before["ratings"])
    reader = researcher_client("reader", study, permissions=["view_study", "view_participant"])
    assert (cases(reader, study)[0].final, reader.post(address, {"case": found[0].id}).status_code) == (["2"], 403)
    admin_client.post(address, {"case": found[0].id, "remove": ""})
    assert tables(study)["final_answers"] == []


def test_while_blind_the_pages_name_no_agent_and_a_final_side_is_the_one_that_was_shown(admin_client, serve):
    pair = {"agent_a": "plantedone", "agent_b": "plantedtwo", "response_b": "Poor"}
    rows = [pair | {"context": "Hi", "response_a": f"Good {n}, says\nplantedone"} for n in range(8)]
    server = serve(reply=says("I like plantedone.", better="A"))
    study = load_judged(server, rows, {"questions": ["better"]}, blind_analysis=True)
    run_judges(study)
    Rater().rate_all(better=1)
    address = page("study", study, "disagreements") + "?judge=strict"
    assert "planted" not in admin_client.get(address).text + admin_client.get(page("study", study, "judges")).text
    for case in cases(admin_client, study, judge="strict"):
        poor = next(side.label for side in case.item.passages if side.response == "Poor")
        admin_client.post(address, {"case": case.id, "answer": poor})
    admin_client.post(page("study", study, "unblind"))
    assert [row["winner"] for row in tables(study)["final_answers"]] == ["plantedtwo"] * 8


def test_marks_differ_by_their_characters_and_a_final_answer_keeps_some_of_them(admin_client):
    files = {"items": replies(1, response="𠮷野家は大阪")}
    study = load_rating(rate(questions=["errors"]), files=files, questions={"errors": ERRORS})
    for end in (3, 4):
        Rater().rate(errors=[{"part": "reply", "start": 0, "end": end, "label": "Wrong"}])
    [case] = cases(admin_client, study)
    assert (case.distance, case.options) == (0.25, {"0-3:Wrong": "Wrong: 𠮷野家", "0-4:Wrong": "Wrong: 𠮷野家は"})
    admin_client.post(page("study", study, "disagreements"), {"case": case.id, "answer": "0-3:Wrong"})
    assert [(row["score"], row["text"]) for row in tables(study)["final_answers"]] == [(1, "0-3:Wrong")]


def test_a_judges_page_shows_its_progress_and_unusable_answers_and_pauses_it(admin_client, serve):
    server = serve(reply=says(relevance=1))
    study = load_judged(server)
    address, judge = page("study", study, "judges"), Judge.objects.get()
    assert "is paused" in admin_client.post(address, {"judge": judge.pk, "pause": ""}, follow=True).text
    assert "No worker is running" in admin_client.post(address, {"judge": judge.pk}, follow=True).text
    server.script = [{"reply": "<b>Three</b>"}]
    run_judges(study)
    shown = admin_client.get(address).text
    assert all(text in shown for text in ("4 / 4", "not the JSON that was asked for: 1", "&lt;b&gt;Three"))
    assert "4 of 4 judged, 1 with an unusable answer" in admin_client.get(page("study", study)).text
