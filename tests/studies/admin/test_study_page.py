import html
import re

import pytest

from tests.support.admin import agent_page, page
from tests.support.person import Person
from tests.support.studies import agent, ask, chat, load, source, store

pytestmark = pytest.mark.django_db
SESSIONS = [{"steps": [ask("habit")]}, {"steps": [chat()]}, {"steps": [ask("habit")], "opens_after": "1d"}]
TRIAL = {
    "sessions": SESSIONS,
    "questions": {"habit": {"text": "How often?", "options": ["Never", "Daily"]}},
    "agents": {"talker": agent()},
    "design": "between",
    "allocation": {"no_chat": ["waiter"]},
}


def lines(chart):
    """Each line's places, as shares of the width and the height."""
    return {line.name: [(round(float(x)), 100 - round(float(y))) for x, y in line.points] for line in chart.lines}


@pytest.mark.parametrize("is_blind", [False, True])
def test_enrolment_and_return_are_plotted_by_arm_and_give_no_code_away(admin_client, later, is_blind):
    study, people = load(**TRIAL, blind_analysis=is_blind), []
    for _ in range(4):
        people.append(person := Person())
        while person.me["state"] != "waiting":
            person.finish_session()
        later("1d")
    people[0].finish_session()
    shown = admin_client.get(page("study", study)).context
    enrolled, returned = {line.name: line.last for line in shown["enrolment"].lines}, lines(shown["returning"])
    assert sorted(points[-1] for points in returned.values()) == [(100, 0), (100, 50)]
    if is_blind:
        assert (enrolled, [name[:6] for name in returned]) == ({"Everyone": "4"}, ["agent-"] * 2)
        assert [[x for x, _y in points] for points in returned.values()] == [[0, 100]] * 2
    else:
        assert enrolled == {"talker": "2", "waiter": "2"}
        assert (returned["talker"][:-1], returned["waiter"][:-1]) == ([(0, 100), (50, 100)], [(0, 100)])


@pytest.mark.parametrize(
    ("site", "ending"),
    [(None, "/s/study/"), ("prolific", "/?PROLIFIC_PID={{%PROLIFIC_PID%}}"), ("sona", "/?id=%SURVEY_CODE%")],
)
def test_the_link_is_in_the_form_that_its_site_takes(admin_client, site, ending):
    shown = admin_client.get(page("study", load(recruitment=site))).text
    assert html.unescape(re.search(r'id="link"[^>]* value="([^"]*)"', shown)[1]).endswith(ending)
    assert ("QR code" in shown) == (site is None)  # a scanned link would have no id


def test_settings_and_their_changes_are_in_words(admin_client):
    def agents(stop):
        return {"only": agent(sampling={"stop": [stop]}, shots=1, memory="accumulate"), "other": agent()}

    study = load(agents=agents("Bye"), design="between")
    store(source(agents=agents("Farewell"), design="between"))
    for address in (page("study", study), page("study", study, "log"), agent_page(tab="versions")):
        text = html.unescape(re.sub(r"<[^>]*>", "", admin_client.get(address).text.partition('class="es"')[2]))
        assert ("Sampling › Stop at" in text, "Farewell" in text) == (True, True)
        assert re.findall(r'.*(?:[{\[]"|sampling\.stop).*', text) == []


def test_a_corpus_of_personas_is_not_spelt_out(admin_client):
    shown = admin_client.get(page("study", load(personas={f"p{n}": [f"I am {n}."] for n in range(70)}))).text
    assert ("I am 59." in shown, "I am 60." in shown, "and 10 more" in shown) == (True, False, True)
