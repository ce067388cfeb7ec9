import re
from collections import Counter

import pytest
import yaml
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from agents.models import MemoryJob, Reply
from evalsite.studies import studyfile
from evalsite.studies.spec.allocation import Allocation
from tests.support.person import Person
from tests.support.studies import agent, chat, from_template, learner, load, rated, simulate_here, store, tables, work

pytestmark = pytest.mark.standalone

SCENARIOS = [
    {
        "id": name,
        "persona": [f"I am {name}."],
        "role": [f"I know <b>{name}</b>."],
        "dialogue": [{"participant": f"I met {name}"}, {"agent": f"I left {name}"}],
    }
    for name in ("ash", "elm")
]


@pytest.mark.standalone
@given(st.integers(1, 4), st.integers(1, 6), st.integers(0, 99), st.integers(0, 5))
def test_scenarios_are_balanced_over_agents_and_positions(agents, count, seed, trial):
    names, scenarios = [f"a{n}" for n in range(agents)], [f"s{n}" for n in range(count)]
    places = [Allocation("within", names, seed, place) for place in range(agents * count * (1 + agents % 2))]
    met = [[(agent, place.scenario(agent, scenarios, trial)) for agent in place.order(trial + 1)] for place in places]
    by_agent = Counter(pair for pairs in met for pair in pairs)
    by_position = Counter((position, pair[1]) for pairs in met for position, pair in enumerate(pairs))
    for counts in (by_agent, by_position):
        assert (len(counts), len(set(counts.values()))) == (agents * count, 1)
    assert all(len({scenario for _agent, scenario in pairs}) == min(agents, count) for pairs in met)


@pytest.mark.standalone
@given(st.sampled_from(["within", "between"]), st.integers(1, 4), st.integers(1, 6), st.integers(0, 30))
def test_nobody_has_a_scenario_twice_with_an_agent_before_having_them_all(design, agents, count, place):
    allocation = Allocation(design, [f"a{n}" for n in range(agents)], 1, place)
    scenarios = [f"s{n}" for n in range(count)]
    for name in allocation.order(1):
        assert sorted(allocation.scenario(name, scenarios, trial) for trial in range(count)) == scenarios


@pytest.mark.django_db
def test_a_scenario_is_shown_remembered_continued_and_exported(encoded):
    study = load(rated(scenarios=SCENARIOS[:1], gap="one week later"), chat(), agents={"only": learner("accumulate")})
    work()
    person = Person()
    shown = person.chat
    assert (shown["persona"], shown["role"], shown["gap"]) == (["I am ash."], ["I know <b>ash</b>."], "one week later")
    assert [line["text"] for line in shown["earlier"][0]["messages"]] == ["I met ash", "I left ash"]
    browser = Client()
    page = browser.post(person.link, follow=True).text
    assert all(text in page for text in ("I am ash.", "I know &lt;b&gt;ash", "I left ash", "One week later"))
    assert sorted(person.probe("I ski")) == ["I am ash.", "I left ash", "I met ash"]
    assert "one week later" in Reply.objects.get().prompt
    person.finish_step()
    assert [earlier["is_scenario"] for earlier in person.chat["earlier"]] == [True, False]
    assert sorted(person.probe("Well?")) == ["I am ash.", "I left ash", "I met ash", "I ski"]
    exported = tables(study)
    assert {row["scenario"] for name in ("ratings", "messages", "memory") for row in exported[name]} == {"ash"}
    assert [row["origin"] for row in exported["memory"]] == ["persona", "scenario", "scenario", "chat"]
    assert exported["participants"][0]["agents"] == "only"


@pytest.mark.django_db
def test_each_scenario_starts_afresh_and_is_prepared_once():
    sessions = [{"repeat": 2, "steps": [chat(scenarios=SCENARIOS)]}]
    load(agents={"only": agent("tell", memory="history")}, sessions=sessions)
    assert MemoryJob.objects.filter(kind="prepare").count() == 2
    for person in (Person(), Person()):
        met, alias = [], person.chat["partner"]
        for _ in range(2):
            assert (person.chat["partner"], len(person.chat["earlier"])) == (alias, 1)
            known = person.probe("A secret")
            met.append((known["persona"], known["earlier"], known["state"]))
            person.advance()
        assert sorted(met) == [(["I am ash."], ["I met ash"], []), (["I am elm."], ["I met elm"], [])]
    assert MemoryJob.objects.filter(kind="prepare").count() == 2


@pytest.mark.django_db
def test_a_line_up_hides_the_scenario_and_its_decoy_has_heard_the_participants_side():
    steps = chat(scenarios=SCENARIOS[:1], gap="later"), {"identify": {"turns": 1}}
    load(*steps, agents={"only": agent("tell", memory="history")}, decoys={"x": {"persona": ["I ski."]}})
    person = Person()
    person.finish_step()
    assert "ash" not in str([[c[key] for key in ("persona", "role", "earlier")] for c in person.me["conversations"]])
    known = [person.probe("Hi", position) for position in (1, 2)]
    assert [each["earlier"] for each in known] == [["I met ash", "Hello"]] * 2
    assert sorted(each["persona"] for each in known) == [["I am ash."], ["I ski."]]


@pytest.mark.django_db
def test_a_decoy_that_takes_a_scenarios_persona_is_warmed_up_beforehand():
    load(chat(scenarios=SCENARIOS), {"identify": {"turns": 1}}, decoys={"twin": {"warm_up": ["Hello"]}})
    prepared = MemoryJob.objects.filter(kind="prepare").count()
    person = Person()
    person.finish_step()
    assert (person.me["kind"], MemoryJob.objects.filter(kind="prepare").count()) == ("identify", prepared)


@pytest.mark.standalone
@pytest.mark.django_db
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("template", "chats"), [("persona-tracking", 9), ("memory-update", 15), ("persona-absorption", 7)]
)
def test_a_template_runs_from_start_to_finish(template, chats, language, tmp_path, encoded):
    text = studyfile.write(from_template(template, language, tmp_path))
    data = yaml.safe_load(re.sub(r"turns: \d+", "turns: 1", text))
    data["models"] = dict.fromkeys(data["models"], agent("keeper")["model"])
    study = store(yaml.safe_dump(data, allow_unicode=True, sort_keys=False)).protocol.study
    simulate_here(study, 1)
    exported = tables(study, include_pilot=True)
    assert (exported["participants"][0]["status"], len(exported["replies"])) == ("finished", chats)
    assert not MemoryJob.objects.exclude(status="done").exists()
