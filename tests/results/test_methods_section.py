"""Each sentence of a report's methods comes from what happened."""

import json
import re

import pytest
from django.utils import translation

from evalsite.results.export import export
from evalsite.results.sources import Source
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.person import Person
from tests.support.studies import agent, ask, chat, learner, load, rated, source, store

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
AGENTS = {"plantedone": agent(), "plantedtwo": agent(sampling={"temperature": 0.3})}
EACH = {"for_each_agent": [rated()]}


def methods_of(found, language="en", **options):
    with translation.override(language):
        return found.report(**options).sections()[-1].for_terminal()


def methods(study, language="en", include_pilot=False):
    return methods_of(Source.of_study(study, include_pilot=include_pilot), language, include_pilot=include_pilot)


def lacking(text, *wanted):
    return [each for each in wanted if each not in text]


def test_an_order_that_the_file_fixes_is_not_called_balanced():
    study = load(rated(agents=["plantedtwo"]), rated(agents=["plantedone"]), agents=AGENTS)
    for _ in AGENTS:
        Person().finish_session()
    text = methods(study)
    assert "in the same order" in text
    assert "Williams" not in text
    assert "plantedtwo → plantedone" in Source.of_study(study, include_pilot=False).report().for_terminal()


def test_intervals_are_the_real_ones_and_people_still_active_are_counted(later):
    sessions = [{"steps": [EACH]}, {"name": "Week {n}", "repeat": 2, "opens_after": "7d", "steps": [EACH]}]
    study = load(agents=AGENTS, sessions=sessions, skip_waits=True)
    late, hasty, _idle = Person(), Person(), Person()
    late.finish_session()
    hasty.finish_session()
    later("10m")
    assert hasty.call("POST", "me/skip-wait")[0] == 200
    hasty.finish_session()
    later("9d")
    late.finish_session()
    text = methods(study)
    assert not lacking(
        text,
        "Williams",
        "Of 3 who enrolled, 0 finished, 2 had yet to finish and 1 never began.",
        "a median of 4.5 days (10 minutes to 9 days)",
        "wait before 1 of 2 later sessions",
        "Week 2–3",
        "opens 7 days after the session before",
    )
    assert not lacking(methods(study, "ja"), "中央値4.5日（10分〜9日）", "2 件中 1 件でスキップ", "参加中 2 人")


def test_the_delay_and_its_overruns_are_those_that_people_had(later):
    study = load(rated(2), replies={"delay": "2s"})
    person = Person()
    for wait_before_work in ("1s", "5s"):
        person.send()
        later(wait_before_work)
        person.work()
        later("2s")
    store(source(rated(2), replies={"show": "stream"}), amend=True)
    text = methods(study)
    assert not lacking(text, "held back for 2 s", "In 1 of 2 cases the reply took longer, by 3 s", "0 enrolled under")
    assert "as they were generated" not in text


@pytest.fixture
def with_personas():
    def run(**keys):
        shared = {"prompt": "Speak like a pirate.", "sampling": {"stop": ["\n\n"]}}
        agents = {"plantedone": agent(**shared, shots=True), "plantedtwo": learner("accumulate", "echo", **shared)}
        steps = [ask("mood"), {"for_each_agent": [chat(), ask("liking"), {"identify": {"turns": 1}}]}]
        study = load(
            *steps,
            agents=agents,
            instructions="Be kind to {partner}.",
            personas={"sailor": ["I sail.", "I have a parrot."], "baker": ["I bake"]},
            decoys={"twin": {"persona": ["I fly kites."], "sampling": {"temperature": 1.5}}},
            questions={name: {"text": "Do you like {partner}?", "scale": [1, 5]} for name in ("mood", "liking")},
            **keys,
        )
        Person().finish_session()
        return study

    return run


def test_prompt_personas_and_decoys_are_prose_in_both_languages(with_personas):
    study = with_personas()
    english, japanese = methods(study), methods(study, "ja")
    assert not lacking(
        english,
        "All agents had the instruction “Speak like a pirate.”",
        "The persona sailor was “I sail. I have a parrot.” The persona baker was “I bake”.",
        "(sampling.temperature: 1.5) and the persona “I fly kites.”",
        "as a baseline: mood.",
        "shots: 5",
    )
    assert not lacking(japanese, "次の指示を与えた。「Speak like a pirate.」", "おとり twin", "1ターンの対話")
    for text in (english, japanese):
        assert not re.findall(r'[{}]|\["|%\(', text)


def test_a_blind_analysis_is_told_nothing_of_the_agents(with_personas, tmp_path):
    study = with_personas(blind_analysis=True)
    export(study, tmp_path, "csv", include_pilot=False)
    shown = methods(study) + methods(study, "ja") + (tmp_path / "study.json").read_text()
    assert not re.findall("planted|pirate|parrot|sailor|kites|accumulate|keeper|shots", shown)
    assert "withheld until" in shown


def test_a_fixed_order_does_not_tell_which_code_is_which():
    study = load(rated(agents=["plantedtwo"]), rated(agents=["plantedone"]), agents=AGENTS, blind_analysis=True)
    Person().finish_session()
    report = Source.of_study(study, include_pilot=False).report()
    assert not re.findall("planted|→ agent-", report.html() + report.json())


def test_pilots_in_an_export_are_not_described_unless_they_are_analyzed(tmp_path):
    study = load(sessions=[{"steps": [rated()]}, {"opens_after": "7d", "steps": [rated()]}])
    person = Person()
    person.finish_session()
    Participant.objects.update(pilot=True)
    person.call("POST", "me/skip-wait")
    export(study, tmp_path, "csv", include_pilot=True)
    found = Source.of_path(tmp_path)
    assert not re.findall("skipped the planned|include pilots", methods_of(found))
    assert not lacking(methods_of(found, include_pilot=True), "wait before 1 of 1", "include pilots: 1")


def test_an_export_of_the_earlier_release_still_gives_methods(tmp_path):
    study = load(EACH, agents=AGENTS)
    for _ in range(2):
        Person().finish_session()
    exclusion.exclude(Participant.objects.first(), "Rushed", "test")
    export(study, tmp_path, "jsonl", include_pilot=False)
    about = json.loads((tmp_path / "study.json").read_text())
    about = {key: value for key, value in about.items() if key not in ("order", "decoys", "shared_personas")}
    about["sessions"][0]["steps"] = ["chat (turns: 1, relevance)"]
    (tmp_path / "study.json").write_text(json.dumps(about))
    people = [json.loads(line) for line in (tmp_path / "participants.jsonl").read_text().splitlines()]
    lines = [json.dumps({key: value for key, value in row.items() if key != "fate"}) for row in people]
    (tmp_path / "participants.jsonl").write_text("\n".join(lines))
    text = methods_of(Source.of_path(tmp_path))
    assert not lacking(text, "1 finished and 1 had to be excluded", "chat (turns: 1, relevance)", "all 2 agents.")
