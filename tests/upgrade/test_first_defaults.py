"""A study that is under way keeps the defaults that it began with, also when its file is loaded again."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from agents.models import AgentVersion
from evalsite.studies.models import Protocol
from tests.support.person import Person
from tests.support.studies import load, source, store

pytestmark = pytest.mark.django_db
LATER_KEYS = {
    *("max_message_length", "format", "adaptive", "whole_turns", "silence", "concurrency", "extra_body"),
    *("template_options", "template_date", "checkpoint_rules", "safety", "version"),
}


def as_first_stored(data):
    if not isinstance(data, dict):
        return data
    kept = {key: as_first_stored(value) for key, value in data.items() if key not in LATER_KEYS}
    return kept | ({"max_tokens": 80} if kept.get("max_tokens") == 2048 else {})


@pytest.fixture
def keys(serve, tmp_path):
    (tmp_path / "config.json").write_text("{}")
    agents = {
        "served": {"model": "far", "recent_utterances": 4, "memory": "grounded"},
        "local": {"model": {"backend": "transformers", "name": str(tmp_path)}, "sampling": {"max_tokens": 30}},
    }
    return {"models": {"far": serve().model(timeout="3m")}, "agents": agents, "replies": None, "design": "between"}


@pytest.fixture
def upgraded(keys):
    study = load(**keys)
    Person()
    protocol = Protocol.objects.get()
    Protocol.objects.update(data=json.dumps(as_first_stored(json.loads(protocol.data)) | {"attention_misses": 0}))
    for version in AgentVersion.objects.all():
        AgentVersion.objects.filter(pk=version.pk).update(data=as_first_stored(version.data))
    import_module("evalsite.studies.migrations.0009_keep_first_defaults").keep_first_defaults(apps, None)
    import_module("evalsite.studies.migrations.0016_keep_messages_unchecked").keep_unchecked(apps, None)
    import_module("evalsite.studies.migrations.0019_keep_grounded_version").keep_grounded_version(apps, None)
    return study


def treatment(protocol):
    spec, (served, local) = protocol.spec, [each.config for each in protocol.versions.order_by("agent")]
    return [
        (spec.replies.format, spec.replies.adaptive, spec.max_message_length, spec.safety.check),
        (served.sampling.max_tokens, served.whole_turns, served.model.silence.total_seconds()),
        (local.sampling.max_tokens, local.model.template_options, local.model.template_date),
        local.model.checkpoint_rules,
        (spec.agents["served"].memory.version, served.memory.version),
    ]


def test_the_same_file_changes_nothing_and_an_amendment_only_what_it_says(upgraded, keys):
    first = [("text", False, 2_000, False), (80, False, 180), (30, {"enable_thinking": None}, "today"), True, (1, 1)]
    assert treatment(upgraded.current_protocol()) == first
    assert not store(source(**keys)).changed
    amended = store(source(**keys, title="Another"), amend=True).protocol
    assert (treatment(amended), AgentVersion.objects.count()) == (first, 2)
    keys["agents"]["served"]["sampling"] = {"max_tokens": 2048}
    assert treatment(store(source(**keys), amend=True).protocol)[1] == (2048, False, 180)


def test_a_new_study_gets_todays_defaults(upgraded, keys):
    found = treatment(store(source(**keys, slug="new")).protocol)
    assert found[:2] == [("markdown", True, 20_000, True), (2048, True, 60)]
    assert found[-1] == (2, 2)
