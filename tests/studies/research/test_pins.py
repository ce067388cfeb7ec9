"""A study keeps the commits that its hub models had when it was stored."""

import json
from types import SimpleNamespace

import huggingface_hub
import pytest
from django.db import connections

from agents.backends import hub
from agents.memory.working import EMBEDDING_MODEL, NLI_MODEL
from agents.models import AgentVersion
from evalsite.studies import studyfile
from evalsite.studies.research import advice
from evalsite.studies.research.protocols import Stored
from tests.support.checkpoints import local, reply, scripted
from tests.support.editor import edit_agent
from tests.support.person import Person
from tests.support.studies import agent, chat, load, source, store

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
OLD, NEW, TAGGED = "a" * 40, "b" * 40, "c" * 40
look_up = hub.look_up


class Hub:
    """Stands in for the hub's answers, and keeps this machine's cache of it."""

    def __init__(self, cache):
        self.cache, self.commit, self.asked, self.adapters = cache, OLD, [], set()
        self.connection, self.in_transaction = connections["default"], []

    def model_info(self, name, revision, timeout):
        self.asked.append(name)
        self.in_transaction.append(self.connection.in_atomic_block)
        if not self.commit:
            raise ConnectionError
        files = [SimpleNamespace(rfilename="adapter_config.json" if name in self.adapters else "config.json")]
        return SimpleNamespace(sha=TAGGED if revision == "v1" else self.commit, siblings=files)

    def snapshot(self, name, commit):
        """Its folder in the cache, where it becomes the latest."""
        repository = self.cache / f"models--{name.replace('/', '--')}"
        (repository / "snapshots" / commit).mkdir(parents=True)
        (repository / "refs").mkdir(exist_ok=True)
        (repository / "refs/main").write_text(commit)
        return repository / "snapshots" / commit


@pytest.fixture(autouse=True)
def remote(monkeypatch, tmp_path, _storing_a_study_asks_no_hub):
    stand_in = Hub(tmp_path / "cache")
    monkeypatch.setattr(hub, "look_up", look_up)
    monkeypatch.setattr(huggingface_hub, "model_info", stand_in.model_info)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(stand_in.cache))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    return stand_in


def on(name="org/chat", revision=None, **settings):
    return {
        "model": {"backend": "transformers", "name": str(name)} | ({"revision": revision} if revision else {})
    } | settings


def config(stored, name="only"):
    return stored.protocol.versions.get(agent__name=name).config


def test_every_hub_model_is_pinned_and_the_same_file_changes_nothing_after_an_update(remote):
    keeper = on("org/keeper", "v1")["model"]
    text = source(agents={"only": on(memory="generate", memory_model=keeper)})
    pinned = config(store(text))
    assert (pinned.model.revision, pinned.memory_model.revision) == (OLD, TAGGED)
    assert (pinned.embedding_model, pinned.nli_model) == (f"{EMBEDDING_MODEL}@{OLD}", f"{NLI_MODEL}@{OLD}")
    remote.commit, remote.asked = NEW, []
    assert not store(text).changed
    assert (remote.asked, AgentVersion.objects.count()) == ([], 1)


def test_a_study_with_no_hub_model_asks_nothing(remote, tmp_path):
    stored = store(source(agents={"only": on(tmp_path)}, decoys={"other": agent()}))
    assert (remote.asked, stored.protocol.spec.pins) == ([], {})


def test_a_change_keeps_the_pins_and_a_revision_moves_one(remote):
    store(source(agents={"only": on()}))
    remote.commit = NEW
    assert config(store(source(agents={"only": on(prompt="Be brief.")}))).model.revision == OLD
    assert config(store(source(agents={"only": on(revision="main")}))).model.revision == NEW


def test_a_downloaded_file_brings_its_pins_to_another_study(remote):
    spec = store(source(agents={"only": on()})).protocol.spec
    remote.commit = NEW
    assert config(store(studyfile.write(spec.model_copy(update={"slug": "again"})))).model.revision == OLD


@pytest.mark.django_db(transaction=True)
def test_the_admin_pins_a_new_model_outside_any_transaction_and_leaves_other_agents_alone(remote, admin_client):
    steps = {"for_each_agent": {"steps": [chat()]}}
    before = store(source(steps, agents={"a": on(), "b": on()})).protocol
    remote.commit = NEW
    edit_agent(admin_client, {"model.name": "org/other", "memory.method": "grounded"}, "b")
    stored = Stored(before.study.current_protocol(), changed=True)
    assert (config(stored, "a").model.revision, config(stored, "b").model.revision) == (OLD, NEW)
    assert AgentVersion.objects.filter(agent__name="a").count() == 1
    assert remote.in_transaction == [False] * 4


def test_with_no_hub_the_commit_in_the_cache_is_pinned(remote):
    remote.commit = None
    (remote.snapshot("org/chat", OLD) / "config.json").write_text("{}")
    assert config(store(source(agents={"only": on()}))).model.revision == OLD


@pytest.mark.parametrize(("has_begun", "revision"), [(False, NEW), (True, None)])
def test_a_name_that_was_not_found_gets_a_warning_and_is_pinned_later_unless_people_have_met_it(
    remote, has_begun, revision
):
    remote.commit = None
    study = load(agents={"only": on()})
    assert any("org/chat is not pinned" in text for text in advice.warnings(study.current_protocol().spec))
    if has_begun:
        Person()
    remote.commit = NEW
    stored = store(source(agents={"only": on()}))
    assert (config(stored).model.revision, stored.changed) == (revision, not has_begun)


def test_a_worker_loads_the_pinned_commit_though_there_is_a_newer_one(remote):
    scripted(remote.snapshot("org/pinned", OLD), "Old")
    model = config(store(source(agents={"only": on("org/pinned")}))).model
    scripted(remote.snapshot("org/pinned", NEW), "New")
    answer = reply(model)
    assert (answer.text, answer.revision, reply(local("org/pinned")).text) == ("Old", OLD, "New")


def test_a_folder_cannot_stand_in_for_a_pinned_model(tmp_path, monkeypatch):
    model = config(store(source(agents={"only": on()}))).model
    (tmp_path / "org/chat").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="hides the hub's org/chat"):
        model.warm_up()


@pytest.mark.parametrize("is_on_hub", [False, True])
def test_the_base_of_an_adapter_is_pinned_too(remote, tmp_path, is_on_hub):
    folder = remote.snapshot("org/lora", OLD) if is_on_hub else tmp_path
    remote.adapters.add("org/lora")
    (folder / "adapter_config.json").write_text(json.dumps({"base_model_name_or_path": "org/base", "revision": "v1"}))
    model = config(store(source(agents={"only": on("org/lora" if is_on_hub else folder)}))).model
    assert (model.revision, model.base_revision) == (OLD if is_on_hub else None, TAGGED)


def test_an_adapter_from_the_hub_cannot_name_a_folder_of_the_worker(remote, tmp_path):
    settings = {"base_model_name_or_path": str(tmp_path)}
    (remote.snapshot("org/lora", OLD) / "adapter_config.json").write_text(json.dumps(settings))
    with pytest.raises(ValueError, match=r"base model .* is not found"):
        local("org/lora", revision=OLD).warm_up()
