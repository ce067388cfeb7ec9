import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.memory.relations.graph import INVERSE, ME, Tie
from agents.memory.relations.lexicon import lexicon_of
from evalsite.studies.models import Participant
from evalsite.studies.monitoring import graph
from tests.support.person import Person
from tests.support.studies import agent, chat, load, tables

pytestmark = pytest.mark.standalone


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("language", "lines", "words", "ended"),
    [
        (
            "en",
            ["My boss <b>Sam</b> waves. My sister Mia sings.", "Tom is Mia's boss.", "Mia is no longer my friend."],
            ["sister", "friend", "↓ boss", "Participant", "Mia", "Tom"],
            "friend",
        ),
        (
            "ja",
            ["<b>姉の美咲</b>", "木村さんは美咲の上司です。", "美咲はもう友達じゃない。"],
            ["姉", "友達", "↓ 上司", "参加者", "美咲", "木村"],
            "友達",
        ),
    ],
)
def test_the_inspector_draws_the_graph_that_a_chat_has_built(admin_client, monkeypatch, language, lines, words, ended):
    monkeypatch.setattr("agents.memory.relations.event_in", lambda *arguments: None)  # it would load a model
    study = load(chat(3), agents={"only": agent(memory="relations")}, language=language)
    person = Person()
    for line in lines:
        person.say(line)
    address = f"/admin/studies/participant/{Participant.objects.get().pk}/memory/"
    page = admin_client.get(address, headers={"Accept-Language": language}).text
    (svg,) = re.findall(r'<svg class="es-graph".*?</svg>', page, re.DOTALL)
    assert re.findall(r">([^<>,\s][^<>]*)<", svg) == words
    assert f'<tspan class="ended">{ended}<' in svg
    assert ("style=" in svg, "<b>姉" in page, "<b>Sam" in page) == (False, False, False)
    assert [row["operation"] for row in tables(study)["memory"]] == ["add"] * 3


PEOPLE = st.permutations([ME, "Ann", "(my sister)", "長谷川" * 9, "Bo", "Cy"])


@pytest.mark.standalone
@given(st.lists(st.tuples(PEOPLE, st.sampled_from(list(INVERSE))), min_size=1, max_size=12))
def test_every_tie_is_drawn_and_no_words_cover_others(pairs):
    ties = [Tie(people[0], relation, people[1]) for people, relation in pairs]
    drawn = graph.draw(ties, lexicon_of("en"))
    assert sum(len(line.words) for line in drawn.lines) == len(ties)
    areas = [(box.x, box.y, box.x + box.width, box.y + box.height) for box in drawn.boxes]
    for line in drawn.lines:
        areas.append((line.x, line.y - 12, line.x + 7 * len(", ".join(word.text for word in line.words)), line.y))
    assert all(min(area) >= 0 and area[2] <= drawn.width and area[3] <= drawn.height for area in areas)
    assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(areas, 2))
