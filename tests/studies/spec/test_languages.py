"""A language is one folder, and an agent's may differ from the participant's."""

import shutil

import pytest
import yaml
from django.utils import translation

from agents import languages
from agents.lib.text import count_words
from agents.memory import METHODS
from agents.models import Message
from agents.prompts.wording import default_prompts, default_wording
from annotations.questions import built_in
from evalsite.experiments import setups
from evalsite.experiments.errors import BadExperiment
from evalsite.results.sources import Source
from evalsite.studies import studyfile
from evalsite.studies.research import advice
from tests.support.editor import edit_agent
from tests.support.person import Person
from tests.support.studies import agent, chat, load, rated, simulate_here, source, tables

pytestmark = pytest.mark.standalone

ALIASES, LINE = ["Acero", "Cedro", "Betulo"], "Saluton! Kiel vi fartas?"
QUESTION = "Ĉu la respondo taŭgas?"
WORDS = """
from agents.languages import Word

def words(text):
    return [Word(word, word.lower(), "noun" if word.endswith("on") else "other") for word in text.split()]
"""


@pytest.fixture(scope="module", autouse=True)
def _two_more_folders(tmp_path_factory):
    """`eo` has the participant's part alone. `eo-full` also has a reply's prompt, and what `absorb` needs."""
    root = tmp_path_factory.mktemp("languages")

    def write(name, content):
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(content if isinstance(content, str) else yaml.safe_dump(content), encoding="utf-8")

    names = {"name": "Esperanto", "english_name": "Esperanto"}
    write("eo/language.yaml", names | {"aliases": ALIASES, "simulated": [LINE], "test_message": LINE})
    write("eo/questions.yaml", {name: {"text": QUESTION, "scale": [1, 3]} for name in ("relevance", "consistency")})
    shutil.copytree(root / "eo", root / "eo-full")
    write("eo-full/prompts.yaml", {"wording": default_wording("en").model_dump() | {"prompt": "Babilu."}})
    write("eo-full/absorb.yaml", {"max_words": 20, "first_person": ["mi"], "content": ["noun"]})
    write("eo-full/words.py", WORDS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "__path__", [*languages.__path__, str(root)])
        yield


def parsed(language, **keys):
    return studyfile.parse(source(language=language, **keys), "study.yaml")


def report(study, language="en"):
    with translation.override(language):
        methods = Source.of_study(study, include_pilot=True).report(include_pilot=True).sections()[-1]
        return " ".join(methods.for_terminal().split())


def test_a_study_runs_in_a_language_that_has_only_the_participants_part(db, client):
    study = load(language="eo", agents={"only": agent(language="en")})
    assert '<html lang="eo">' in client.get("/s/study/").text
    person = Person()
    person.say()
    assert person.chat["partner"] in ALIASES
    assert {question["text"] for question in person.me["forms"][0]["questions"]} == {QUESTION}
    simulate_here(study, 2)
    assert Message.objects.filter(text=LINE).count() == 2
    assert len(tables(study, include_pilot=True)["ratings"]) == 4
    assert study.current_protocol().spec.config("only").wording == default_wording("en")


def test_agents_speak_and_remember_in_a_language_that_has_their_files(db, encoded):
    study = load(chat(2), language="eo-full", agents={"only": agent(memory="absorb")})
    person = Person()
    person.say("La vetero estas bela hodiaŭ")
    person.say("Mi havas grandan katon")
    assert study.current_protocol().spec.config("only").wording.prompt == "Babilu."
    assert [row["text"] for row in tables(study)["memory"]][:1] == ["Mi havas grandan katon"]


@pytest.mark.parametrize(
    ("language", "keys", "message"),
    [
        ("tlh", {}, "unknown language `tlh`. Choose from: de, en, eo, eo-full, es, fr, ja, zh.*`texts: FILE`"),
        ("eo", {}, "no prompts for agents in `eo`. Give this one a `language` of its own: de or en or eo-full or es"),
        ("en", {"decoys": {"twin": {"language": "eo"}}}, "twin.*no prompts for agents in `eo`"),
        ("eo-full", {"agents": {"a": agent(memory="grounded")}}, "`grounded` does not support `eo-full`.*en or ja"),
        ("en", {"agents": {"a": agent(memory="relations", language="eo-full")}}, "`relations` does not support"),
        ("eo-full", {"agents": {"a": agent(memory="track")}}, "lacks prompts.*extract, update.*`prompts.tasks`"),
        ("eo-full", {"agents": {"a": agent(continue_short=True)}}, "lacks prompts that this agent needs: continue"),
    ],
)
def test_a_wrong_pairing_is_refused_with_its_cure(language, keys, message):
    with pytest.raises(studyfile.BadStudyFile, match=rf"line \d+.*{message}"):
        parsed(language, **keys)


def test_a_study_can_bring_the_prompts_that_its_language_lacks():
    tasks = {name: default_prompts("en").tasks[name].model_dump(exclude_none=True) for name in ("extract", "update")}
    spec = parsed("eo-full", agents={"a": agent(memory="track", prompts={"tasks": tasks})})
    assert set(spec.config("a").tasks) == {"extract", "update"}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_shipped_languages_are_whole(language):
    assert parsed(language, agents={name: agent(memory=name) for name in METHODS}, design="between")
    assert built_in(language).keys() == built_in("en").keys()
    fields = [{name: task.fields for name, task in default_prompts(code).tasks.items()} for code in (language, "en")]
    assert fields[0] == fields[1]


def test_an_agent_takes_the_studys_language_and_a_decoy_its_targets():
    agents = {"a": agent(), "b": agent(language="EN")}
    spec = parsed("ja", agents=agents, decoys={"twin": {}}, design="between")
    assert [spec.config(name, decoy).language for name in agents for decoy in (None, "twin")] == [
        "ja",
        "ja",
        "en",
        "en",
    ]
    assert "language" not in spec.model_dump()["agents"]["a"]
    with pytest.raises(BadExperiment, match="different languages"):
        setups.language_of(setups.agents_of(spec), None)


@pytest.mark.parametrize(("memory", "is_warned"), [("relations", True), ("history", False)])
def test_word_rules_of_another_language_than_the_participants_get_a_warning(memory, is_warned):
    spec = parsed("eo", agents={"a": agent(language="en", memory=memory)})
    assert any("will misread any in eo" in text for text in advice.warnings(spec)) == is_warned


def test_an_agents_language_is_set_in_the_admin_and_stated_in_the_report(admin_client):
    study = load(rated(), language="ja")
    edit_agent(admin_client, {"language": "en"})
    assert study.current_protocol().spec.config("only").wording == default_wording("en")
    assert "Unchanged" in edit_agent(admin_client)
    assert "does not support" in edit_agent(admin_client, {"language": "eo-full", "memory.method": "grounded"})
    simulate_here(study, 2)
    assert "in Japanese." in (text := report(study))
    assert "The agents' built-in prompts and memory methods were in English." in text
    assert "記憶の方法には英語を用いた" in report(study, "ja").replace(" ", "")
    edit_agent(admin_client, {"language": ""})
    assert study.current_protocol().spec.config("only").wording == default_wording("ja")


def test_korean_words_are_counted_by_their_spaces():
    assert count_words("안녕하세요 반갑습니다") == 2
