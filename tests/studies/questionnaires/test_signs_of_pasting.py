import pytest

from evalsite.studies.models import Participant
from tests.support.admin import page
from tests.support.person import Person
from tests.support.questionnaires import QUESTIONS
from tests.support.studies import ask, chat, load, tables, work

pytestmark = pytest.mark.django_db


def signs(pasted, away):
    return {"pasted_characters": pasted, "seconds_away": away}


def signs_in(rows):
    return [(row["pasted_characters"], row["seconds_away"]) for row in rows]


def test_a_message_keeps_its_signs_once_however_often_it_is_sent(admin_client):
    study, person = load(chat(2)), Person()
    address = f"conversations/{person.chat['id']}/messages"
    assert person.call("POST", address, {"text": "Hi", "key": "1"} | signs(-1, 0))[0] == 400
    for _ in range(2):
        assert person.call("POST", address, {"text": "Hi", "key": "1"} | signs(120, 31.4))[0] == 202
    work()
    person.say()
    assert signs_in(tables(study)["messages"]) == [(120, 31.4), *[(None, None)] * 3]
    shown = admin_client.get(page("participant", Participant.objects.get())).text
    assert (shown.count("Characters pasted: 120"), shown.count("Away from the page: 31 s")) == (1, 1)


def test_a_written_answer_keeps_its_highest_totals(admin_client):
    study, person = load(ask("age", "belief"), questions=QUESTIONS), Person()

    def put(text, reported):
        body = {"answers": {"belief": text, "age": 30}, "signs": {"belief": reported}}
        return person.call("PUT", f"forms/{person.me['forms'][0]['id']}", body)[0]

    assert [put("One", signs(50, 2)), put("One", signs(50, 9)), put("Two", signs(0, 0)), put("Three", {})] == [200] * 4
    assert [put("Four", signs(0, "nan")), put("Four", signs(10**12, 0)), put("Four", 3)] == [400] * 3
    assert signs_in(tables(study)["ratings"]) == [(None, None), (50, 9)]
    assert "belief: Characters pasted: 50" in admin_client.get(page("participant", Participant.objects.get())).text


def test_a_page_whose_signs_cannot_be_read_loses_no_answer(client):
    study, person = load(ask("belief"), questions=QUESTIONS), Person()
    me, home = person.me, client.post(person.link).url
    field = f"{me['forms'][0]['id']}:belief"
    sent = {"step": me["step"], field: "Cats", f"{field}:pasted_characters": "4", f"{field}:seconds_away": "nan"}
    assert client.post(f"{home}answer-and-advance", sent).status_code == 204
    [row] = tables(study)["ratings"]
    assert (row["text"], row["seconds_away"]) == ("Cats", None)
