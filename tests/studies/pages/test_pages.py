import re
from copy import copy

import pytest
from django.test import Client

from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.person import Person
from tests.support.studies import agent, ask, load, rated, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
SCRIPT = "<script>alert(1)</script>"


def join(client, query=""):
    return client.post(f"/s/study/{query}", {"consent": "yes"}).url.removesuffix("link")


def seen_in(page):
    """What the page says of its chat when it polls."""
    return {"seen": re.findall(r'name="seen" value="(\S+)"', page)[0]}


def test_declining_stores_nothing_and_a_double_click_stores_one(client):
    load()
    assert "Nothing has been stored" in client.post("/s/study/", {"consent": "no"}).text
    assert not Participant.objects.exists()
    client.get("/s/study/")
    second_click = Client()
    second_click.cookies = copy(client.cookies)
    assert join(client) == join(second_click)


def test_the_studys_link_offers_to_continue_or_to_be_someone_else(client):
    load()
    home = join(client)
    assert f'href="{home}"' in client.get("/s/study/").text
    assert "I agree" in client.get("/s/study/?new").text


def test_a_recruitment_id_alone_opens_nobodys_chats(client):
    load(id_parameter="pid")
    home = join(client, "?pid=W1")
    assert home in client.get("/s/study/?pid=W1").text
    assert home not in client.get("/s/study/?pid=W2").text
    stranger = Client().get("/s/study/?pid=W1")
    assert (stranger.status_code, home in stranger.text) == (409, False)
    assert Client().get(home).status_code == 403


def test_a_private_link_signs_in_by_post_only_and_returns_to_a_half_finished_chat(client):
    load(rated(2, rate_when="during"))
    person = Person()
    person.say("Halfway")
    person.answer(relevance=2)
    assert "participant" not in client.get(person.link).cookies
    text = client.post(person.link, follow=True).text
    assert all(part in text for part in ("You said: Halfway", 'data-key="2" checked', "1 message left"))
    assert client.get(person.link + "0").status_code == 404


def test_leaving_a_device_forgets_the_participant(client):
    load()
    home = join(client)
    client.post(f"{home}leave")
    assert client.get(home).status_code == 403
    assert "I agree" in client.get("/s/study/").text


def test_text_stays_text_and_pages_are_neither_cached_nor_open_to_other_scripts(client):
    questions = {"pick": {"text": SCRIPT, "options": [SCRIPT, '">' + SCRIPT]}, "why": {"text": "Why", "type": "text"}}
    keys = {"title": SCRIPT, "consent": f"**Bold** {SCRIPT} [x](javascript:alert(1))", "questions": questions}
    load(
        rated(instructions=SCRIPT),
        ask("pick", "why"),
        agents={"only": agent(persona=[SCRIPT])},
        show_persona=True,
        **keys,
    )
    responses = [client.get("/s/study/")]
    person = Person()
    person.say(SCRIPT)
    responses.append(client.post(person.link, follow=True))
    person.finish_step()
    person.answer(why=f"</textarea>{SCRIPT}")
    responses.append(client.post(person.link, follow=True))
    assert "<strong>Bold</strong>" in responses[0].text
    for response in responses:
        assert "&lt;script&gt;" in response.text
        assert SCRIPT not in response.text
        assert 'href="javascript' not in response.text
        assert "script-src 'self';" in response["Content-Security-Policy"] + ";"
        assert "no-store" in response["Cache-Control"]


def test_pages_and_errors_follow_the_studys_language_and_not_the_browsers():
    load(language="ja")
    client, person = Client(headers={"Accept-Language": "en"}), Person()
    assert "同意して参加する" in client.get("/s/study/").text
    assert '<html lang="ja">' in client.post(person.link, follow=True).text
    assert person.send("")[1]["detail"] == "メッセージを入力してください。"


def test_a_page_stores_line_breaks_as_the_api_does_and_polls_cheaply(client):
    study = load(rated(2))
    person = Person()
    tail = f"{client.post(person.link).url}chats/{person.chat['id']}"
    sent = client.post(f"{tail}/send", {"text": "a\r\nb", "key": "k", **seen_in(client.get(tail).text)}).text
    assert "data-replying" in sent
    assert client.get(tail, seen_in(sent)).status_code == 204
    work()
    assert client.get(tail, seen_in(sent)).text.count('class="bubble') == 1
    assert tables(study)["messages"][0]["text"] == "a\nb"


@pytest.mark.parametrize("ending", ["closed", "excluded", "another's"])
def test_a_poll_with_no_news_still_notices_that_the_chat_is_not_open(client, later, ending):
    load(sessions=[{"closes_after": "1h", "steps": [rated(2)]}])
    person, other = Person(), Person()
    tail = f"{client.post(person.link).url}chats/"
    seen = seen_in(client.get(tail + (chat := person.chat["id"])).text)
    assert client.get(tail + chat, seen).status_code == 204
    if ending == "closed":
        later("1h")
    elif ending == "excluded":
        exclusion.exclude(Participant.objects.earliest("pk"), "Rude", "test")
    else:
        chat = other.chat["id"]
    assert "HX-Refresh" in client.get(tail + chat, seen).headers


def test_continue_stores_the_answers_that_it_brings_and_finishes_the_step_or_does_neither(client):
    def press(**answers):
        fields = {f"{form}:{name}": value for name, value in answers.items()}
        return client.post(address, {"step": me["step"], **fields}).status_code

    study = load(ask("relevance", "consistency"), ask("relevance"))
    person, other = Person(), Person()
    address, me = f"{client.post(person.link).url}answer-and-advance", person.me
    form = other.me["forms"][0]["id"]
    assert press(relevance=1, consistency=1) == 404
    form = me["forms"][0]["id"]
    assert [press(relevance=1), press(relevance=1, consistency=9), press(unknown=1)] == [409, 400, 400]
    assert (tables(study)["ratings"], person.me["step"]) == ([], me["step"])
    person.answer(relevance=1)
    assert [press(relevance=2, consistency=3), press(relevance=1, consistency=1)] == [204, 204]
    assert {row["question"]: row["score"] for row in tables(study)["ratings"]} == {"relevance": 2, "consistency": 3}
    assert person.me["progress"]["step"] == 2


def test_sending_shows_what_the_whole_screen_would_and_misses_no_earlier_reply(client):
    load(rated(3, rate_when="during"))
    person = Person()
    tail = f"{client.post(person.link).url}chats/{person.chat['id']}"
    seen = seen_in(client.get(tail).text)
    sent = client.post(f"{tail}/send", {"text": "<b>Hi</b>", "key": "a", **seen}).text
    assert sent == client.get(tail, seen).text
    assert f"{person.chat['partner']} is typing" in sent
    work()
    from_stale_tab = client.post(f"{tail}/send", {"text": "Again", "key": "b", **seen_in(sent)}).text
    assert ("You said" in from_stale_tab, 'class="ratings"' in from_stale_tab) == (True, True)
