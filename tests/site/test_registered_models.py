import pytest

from agents.backends import hub
from evalsite.site.models import Role, SiteModel
from evalsite.studies.models import Study
from tests.support.admin import upload
from tests.support.editor import Editor
from tests.support.jobs import do_jobs
from tests.support.person import Person
from tests.support.roles import role_client
from tests.support.studies import source, store

pytestmark = pytest.mark.django_db
MODELS = "/admin/site/sitemodel/"
LAB = {"backend": "site", "name": "lab"}


def register(client, url, **changes):
    fields = {"name": "lab", "backend": "openai", "model_name": "big", "base_url": url, "api_key_env": "LAB_KEY"}
    return client.post(f"{MODELS}add/", fields | {"max_tokens": 300, "budget": 5000} | changes, follow=True)


def study_file(model=LAB, max_tokens=300, **keys):
    return source(agents={"only": {"model": model, "sampling": {"max_tokens": max_tokens}}}, **keys)


def test_a_researcher_picks_a_registered_model_and_its_key_goes_nowhere_else(admin_client, serve, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "secret")
    server, researcher = serve(), role_client(Role.RESEARCHER)
    register(admin_client, server.url, concurrency=4)
    do_jobs()
    assert "You said:" in admin_client.get(MODELS).text
    full = SiteModel.objects.get().settings
    elsewhere = {"base_url": "http://127.0.0.1:1/v1"}
    refused = {
        "settings that it was registered with": [study_file(LAB | elsewhere), study_file(LAB | {"concurrency": 99})],
        "Only a superuser": [
            study_file(full | each, budget={"tokens": 10})
            for each in (elsewhere, {"name": "dearer"}, {"api_key_env": "OTHER"}, {"concurrency": 5})
        ],
        "allows 300 tokens": [study_file(max_tokens=301), study_file(max_tokens="null")],
        "at most 5000 tokens": [study_file(budget={"tokens": 5001}), study_file(full)],
        "Did you mean `lab`": [study_file(LAB | {"name": "labb"})],
    }
    for words, files in refused.items():
        assert [words in upload(researcher, each).text for each in files] == [True] * len(files), words
    assert not Study.objects.exists()

    assert "Stored as protocol 1" in upload(researcher, study_file(max_tokens=100)).text
    assert Study.objects.get().current_protocol().spec.budget.tokens == 5000
    assert "Stored as protocol 2" in upload(researcher, study_file()).text
    Study.objects.update(status="open")
    assert (Person().say("Hi"), server.requests[-1]["authorization"]) == ("You said: Hi", "Bearer secret")

    SiteModel.objects.all().delete()
    editor = Editor(researcher)
    editor.edit({"topic": "basics"}, {"title": "Renamed"})
    assert "Stored as protocol 3" in editor.save(amend=True).text
    assert Study.objects.get().current_protocol().spec.config("only").model.base_url == server.url


def test_the_editor_offers_the_sites_models(admin_client):
    register(admin_client, "http://127.0.0.1:1/v1", description="Our large one")
    editor = Editor(role_client(Role.RESEARCHER), template="trial")
    assert "lab: Our large one" in editor.edit("models/small", {"backend": "site", ":redraw": ""}).text
    editor.edit("models/small", {"backend": "site", "name": "lab"})
    assert "Stored as protocol 1" in editor.save().text
    assert {config.model.name for config in Study.objects.get().current_protocol().spec.configs()} == {"big"}


def test_a_superuser_may_go_beyond_a_limit_and_a_researcher_may_then_keep_it(admin_client):
    register(admin_client, "http://127.0.0.1:1/v1")
    generous = {"max_tokens": 900, "budget": {"tokens": 9000}}
    researcher = role_client(Role.RESEARCHER, store(study_file(**generous)).protocol.study)
    assert "Stored as protocol 2" in upload(researcher, study_file(**generous, title="Renamed")).text
    assert "allows 300 tokens" in upload(researcher, study_file(**generous | {"max_tokens": 901})).text


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"api_key_env": "sk-1234"}, "not the key itself"),
        ({"base_url": ""}, "This needs a value"),
        ({"more": "context_tokens: many"}, "context_tokens:"),
        ({"more": "[oh"}, "one setting on each line"),
        ({"backend": "transformers", "model_name": "../mine", "base_url": "", "api_key_env": ""}, "whole path"),
    ],
)
def test_a_mistake_in_registering_is_named(admin_client, changes, words):
    assert words in register(admin_client, "http://127.0.0.1:1/v1", **changes).text
    assert not SiteModel.objects.exists()


@pytest.mark.parametrize("pins", [None, {"models/mine": {"base_revision": "main"}}])
def test_a_researchers_hub_name_is_never_a_folder_where_the_worker_runs(tmp_path, monkeypatch, pins):
    researcher, model = role_client(Role.RESEARCHER), {"backend": "transformers", "name": "models/mine"}
    upload(researcher, study_file(model))
    assert "is not pinned" in upload(researcher, study_file(model, title="Renamed", pins=pins)).text
    store(study_file(model, slug="by-a-superuser"))
    theirs, superusers = (each.current_protocol().spec.config("only").model for each in Study.objects.order_by("pk"))
    (tmp_path / "models/mine").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert hub.is_folder(superusers.name, superusers.revision)
    with pytest.raises(ValueError, match="hides the hub's"):
        hub.is_folder(theirs.name, theirs.revision)
