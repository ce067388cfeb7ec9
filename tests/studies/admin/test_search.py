import pytest

from evalsite.studies.research import controls
from tests.support.admin import page, researcher_client
from tests.support.person import Person
from tests.support.studies import agent, chat, load

pytestmark = pytest.mark.django_db


def found(client, study, query, speaker="participant"):
    hits = client.get(page("study", study, "search"), {"q": query, "speaker": speaker}).context["hits"]
    return [(hit.before, hit.match, hit.after) for hit in hits]


def test_words_are_found_in_any_case_and_width_and_only_in_one_s_own_study():
    study, elsewhere = load(chat(9)), load(chat(), slug="elsewhere")
    person, client = Person(), researcher_client("own", study)
    for text in ("Große ÄPFEL, 100% <b>red</b>", "昨日はｶﾞｲﾄﾞと東京へ", "red and big"):
        person.say(text)
    Person("elsewhere").say("red")
    assert found(client, study, "äpfel GROSSE") == [("Große ", "ÄPFEL", ", 100% <b>red</b>")]
    assert found(client, study, "ガイド　東京") == [("昨日は", "ｶﾞｲﾄﾞ", "と東京へ")]
    assert [len(found(client, study, each)) for each in ("red", "big red", '"big red"', "%", "_", "\0")] == [
        *(2, 1, 0, 1, 0, 0)
    ]
    assert [len(found(client, study, "red", speaker)) for speaker in ("agent", "")] == [2, 4]
    assert "<b>" not in client.get(page("study", study, "search"), {"q": "100"}).text.partition("<mark>")[2]
    assert client.get(page("study", elsewhere, "search"), {"q": "red"}).status_code == 404
    unread = researcher_client("unread", study, permissions=["view_study"])
    assert unread.get(page("study", study, "search"), {"q": "red"}).status_code == 403


def test_a_blind_search_has_codes_and_does_not_find_what_is_withheld():
    agents = {"grumpy": agent(flag_words=["Zephyr"]), "sunny": agent(prompt="Be kind.", flag_words=["Zephyr"])}
    study = load(chat(9), agents=agents, design="between", blind_analysis=True)
    person, client = Person(), researcher_client("own", study)
    for text in ("Zephyr pears", "grumpy or sunny pears", "plain pears"):
        person.say(text)
    assert found(client, study, "pears", "agent") == [("You said: plain ", "pears", "")]
    assert not found(client, study, "zeph", "agent")
    assert not found(client, study, "grum", "")
    shown = client.get(page("study", study, "search"), {"q": "pears"}).text
    assert "agent-" in shown
    assert "grumpy" not in shown
    assert "sunny" not in shown
    controls.unblind(study, "test")
    assert len(found(client, study, "pears", "agent")) == 3
