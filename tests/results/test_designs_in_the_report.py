"""A trial and an arena, from people's answers to the report."""

import json

import pytest

from evalsite.results.export import export
from evalsite.results.sources import Source
from tests.support.person import Person
from tests.support.results import run
from tests.support.studies import agent, ask, chat, load, tables

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
TRIAL = {
    "design": "between",
    "agents": None,
    "agent_defaults": agent(),
    "factors": {
        "memory": {"plantedforgets": {}, "plantedrecalls": {"memory": "history"}},
        "tone": {"plantedwarm": {"prompt": "Be warm."}, "plantedplain": {"prompt": "Be plain."}},
    },
    "allocation": {"no_chat": ["plantedwaits"]},
    "primary": {"question": "lonely", "contrast": {"tone": ["plantedwarm", "plantedplain"]}},
    "questions": {
        "lonely": {"type": "grid", "text": "How often?", "scale": [1, 9], "items": {"x": "X", "y": "Y"}}
        | {"reverse": ["y"], "score": "sum"},
        "hours": {"type": "number", "text": "How long?", "min": 0},
    },
}


def answer_grid(person, score, **others):
    assert person.answer(**{"lonely.x": score, "lonely.y": 10 - score + score % 2}, **others)[0] == 200
    return person.advance()[1]


def test_a_blind_trial_has_its_main_effect_and_reliability_and_names_no_level(tmp_path):
    study = load(ask("lonely"), chat(), ask("lonely", "hours"), **TRIAL, blind_analysis=True)
    for number in range(15):
        person = Person()
        if answer_grid(person, 4 + number % 3)["conversations"]:
            person.finish_step()
        [arm] = study.participants.latest("pk").allocation.order(session=1)
        answer_grid(person, 2 + number % 2 + 5 * ("warm" in arm), hours=number**3)
    export(study, tmp_path, "csv", include_pilot=False)
    report = Source.of_path(tmp_path).report()
    assert "planted" not in report.json() + "".join(section.for_terminal() for section in report.sections())
    blind = json.loads(report.json())
    run("unblind", "study")
    named = json.loads(run("analyze", "study", "--json"))

    test = named["primary"]["test"]
    assert (test["factor"], test["a"], test["units"]) == ("tone", "plantedplain", {"raters": 12})
    assert (test["difference"], test["p"] < 0.001) == (pytest.approx(-10, abs=1.5), True)
    assert blind["primary"]["test"]["p"] == pytest.approx(test["p"])
    assert (set(named["questions"]), named["questions"]["lonely"]["scale"]) == ({"lonely", "hours"}, [2, 18])
    assert min(each["ci"][0] for each in named["questions"]["hours"]["agents"].values()) == 0
    assert [each["alpha"] > 0.7 for each in named["reliability"]["lonely"]["occasions"]] == [True, True]
    assert named["flow"]["arms"]["plantedwaits"]["finished"] == 3


def test_an_arenas_style_is_held_equal_only_once_it_is_unblinded():
    agents = {"plantedshort": agent(), "plantedlong": agent("tell")}
    study = load({"compare": {"rounds": 3}}, agents=agents, blind_analysis=True)
    for number in range(6):
        person = Person()
        for turn in range(3):
            person.say("Hello " * (1 + (7 * number + 3 * turn) % 11))
            lengths = [len(side["messages"][-1]["text"]) for side in person.me["conversations"]]
            choose = min if (number + turn) % 4 == 0 else max
            assert person.answer(better=1 + lengths.index(choose(lengths)))[0] == 200
            person.advance()
    printed = run("analyze", "study", "--json")
    assert ("planted" in printed, json.loads(printed)["pairwise"]["better"]["style_controlled"]) == (False, None)
    # A list of the codes in the order of the agents' names would give them away.
    assert list(json.loads(printed)["flow"]["arms"]) == [""]
    assert not any(row["agents"] for row in tables(study)["participants"])
    run("unblind", "study")
    named = json.loads(run("analyze", "study", "--json"))
    assert {name: each["n"] for name, each in named["replies"].items()} == dict.fromkeys(agents, 18)
    found = named["pairwise"]["better"]
    assert (list(found["agents"]), found["agents"]["plantedlong"]["wins"]) == (["plantedlong", "plantedshort"], 14)
    assert found["leaderboard"]["comparisons"][0]["units"] == {"raters": 6}
    assert list(found["style_controlled"]["style"]) == ["length"]
