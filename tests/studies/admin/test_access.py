import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from rest_framework.authtoken.models import Token

from agents.models import Reply
from evalsite.studies.models import Participant, Study, StudyAgent
from evalsite.studies.participation import exclusion
from tests.support.admin import page, researcher_client
from tests.support.editor import edit_agent
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate
from tests.support.results import run
from tests.support.studies import agent, load, request, source, store, tables

pytestmark = pytest.mark.django_db
LOCAL = {"model": {"backend": "transformers", "name": "org/tiny"}}
FOLDERS = ("/srv/theirs", "../theirs", "~/theirs", "a/b/c", "C:\\theirs", "tests/support", "tests")
SERVER = {"backend": "openai", "name": "m", "base_url": "http://127.0.0.1:1/v1"}


@pytest.fixture
def researcher(client):
    user = User.objects.create_user("ann", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(content_type__app_label__in=["studies", "authtoken"]))
    client.force_login(user)
    return user


def upload(client, text):
    file = SimpleUploadedFile("mine.yaml", text.encode())
    return client.post("/admin/studies/study/add/", {"file": file, "amend": "on"}, follow=True).text


def test_someone_elses_study_is_on_no_page_and_in_no_api_until_it_is_shared(client, researcher, admin_user):
    study = load(title="Hidden title", agents={"hiddenagent": agent()})
    Person()
    for slug in ("other", "third"):
        load(slug=slug)
    researcher.studies.set(Study.objects.exclude(pk=study.pk))
    rows = (study, StudyAgent.objects.get(name="hiddenagent"), Participant.objects.get())
    pages = ["/admin/exports/study", "/admin/results/study"]
    for row in rows:
        names = ("change", *admin.site.get_model_admin(type(row)).pages)
        pages += [f"/admin/studies/{row._meta.model_name}/{row.pk}/{name}/" for name in names]
    assert {send(each).status_code for each in pages for send in (client.get, client.post)} == {404}
    lists = ["/admin/", "/admin/authtoken/tokenproxy/", *(f"/admin/studies/{row._meta.model_name}/" for row in rows)]
    secrets = ("Hidden title", "hiddenagent", str(rows[2]), Token.objects.create(user=admin_user).key)
    shown = "".join(client.get(each).text for each in lists)
    assert [secret for secret in secrets if secret in shown] == []
    token = Token.objects.create(user=researcher).key
    assert {each["slug"] for each in request("GET", "/api/v1/studies", token=token)[1]} == {"other", "third"}
    assert request("GET", "/api/v1/studies/study/tables/ratings", token=token)[0] == 404
    assert "Someone else&#x27;s study has this slug" in upload(client, source())
    assert "no study called study whose" in upload(client, source(rate({"study": "study"}), slug="copy", agents=None))

    owner = Client()
    owner.force_login(admin_user)
    for change, status in (({}, 200), ({"remove": ""}, 404)):
        owner.post(f"/admin/studies/study/{study.pk}/share/", {"username": "ann", **change})
        assert client.get("/admin/exports/study").status_code == status
    assert list(study.events.filter(detail="ann").order_by("pk").values_list("action")) == [("shared",), ("unshared",)]


def test_nobody_makes_a_token_for_another_login(client, researcher, admin_user):
    for user in (admin_user, researcher):
        client.post("/admin/authtoken/tokenproxy/add/", {"user": user.pk})
    assert [token.user for token in Token.objects.all()] == [researcher]


@pytest.mark.parametrize(
    "keys",
    [
        {"agents": {"only": agent()}},
        {"agents": {"only": LOCAL | {"memory": "my_module.Method"}}},
        {"agents": {"only": LOCAL | {"memory_model": SERVER}}},
        {"agents": {"only": LOCAL}, "decoys": {"other": {"model": SERVER}}},
        {"agents": {"only": LOCAL}, "models": {"unused": SERVER}},
        *({"agents": {"only": {"model": LOCAL["model"] | {"name": name}}}} for name in FOLDERS),
        {"agents": {"only": {"model": LOCAL["model"] | {"revision": "../../other"}}}},
        {"agents": {"only": {"model": LOCAL["model"] | {"trust_remote_code": True}}}},
        {"agents": {"only": LOCAL | {"embedding_model": "/srv/theirs"}}},
        {"agents": {"only": LOCAL}, "decoys": {"other": {"nli_model": "tests/support@main"}}},
    ],
)
def test_only_a_superuser_names_a_server_a_folder_or_code(client, researcher, keys):
    assert "Only a superuser" in upload(client, source(**keys))
    assert not Study.objects.exists()


def test_a_researcher_owns_what_they_upload_and_may_keep_what_a_superuser_set(client, researcher, tmp_path):
    assert "Stored as protocol 1" in upload(client, source(slug="mine", agents={"only": LOCAL}))
    models = {"free": SERVER, "paid": SERVER | {"base_url": "http://127.0.0.1:2/v1", "api_key_env": "KEY"}}
    keys = {"agents": {"only": {"model": "paid"}}, "models": models}
    (tmp_path / "study.yaml").write_text(source(**keys))
    run("load", tmp_path / "study.yaml", "--researcher", "ann")
    assert researcher.studies.count() == 2
    assert "Stored as protocol 2" in upload(client, source(**keys, title="Renamed"))
    models["free"] = SERVER | {"api_key_env": "KEY"}
    assert "Only a superuser" in upload(client, source(**keys))


def test_what_a_superusers_key_is_spent_on_stays_as_they_set_it(client, researcher):
    def study_file(model=None, sampling=None, **keys):
        only = {
            "model": SERVER | {"api_key_env": "KEY"} | (model or {}),
            "sampling": {"max_tokens": 50} | (sampling or {}),
        }
        return source(**{"agents": {"only": only | keys.pop("only", {})}, "budget": {"tokens": 1000}} | keys)

    researcher.studies.add(store(study_file()).protocol.study)
    task = {"instruction": "Write.", "question": "$dialogue", "shots": [], "max_tokens": 4000}
    changes = [
        {"model": {"name": "dearer"}},
        {"model": {"extra_body": {"service_tier": "priority"}}},
        {"model": {"concurrency": 900}},
        {"sampling": {"max_tokens": 51}},
        {"sampling": {"max_tokens": "null"}},
        {"decoys": {"long": {"sampling": {"max_tokens": 4000}}}},
        {"only": {"memory": "accumulate", "prompts": {"tasks": {"extract": task}}}},
        {"budget": {"tokens": 1001}},
        {"budget": None},
    ]
    assert [change for change in changes if "Only a superuser" not in upload(client, study_file(**change))] == []
    for change in ({"model.name": "dearer"}, {"sampling.max_tokens": "4000"}):
        assert "Only a superuser" in edit_agent(client, change)
    assert Study.objects.get().protocols.count() == 1
    harmless = {"sampling.max_tokens": "40", "model.timeout": "9s", "memory.method": "accumulate"}
    assert "Stored as protocol 2" in edit_agent(client, harmless)


def test_code_that_a_superuser_trusts_stays_at_its_commit(client, researcher):
    def study_file(commit):
        trusted = {"model": LOCAL["model"] | {"trust_remote_code": True}}
        return source(agents={"only": trusted}, pins={"org/tiny": {"revision": commit * 40}})

    study = store(study_file("a")).protocol.study
    researcher.studies.add(study)
    assert "org/tiny (trust_remote_code)" in upload(client, study_file("b"))
    assert "Only a superuser" in edit_agent(client, {"model.name": "org/other"})
    assert "Stored as protocol 2" in edit_agent(client, {"model.dtype": "float32"})
    assert study.current_protocol().spec.config("only").model.trust_remote_code


def test_a_rating_study_gives_no_other_copy_of_the_chats_that_it_came_from(client, researcher):
    def study_file(name=None, **changes):
        items = {key: value for key, value in ({"study": "chat", "sample": 1} | changes).items() if value}
        step = rate(items, **({"name": name} if name else {}))
        return source(step, slug="rating", agents=None, title="Renamed")

    origin = load(slug="chat", show_to_raters=True)
    for text in ("One", "Two"):
        Person("chat").say(text)
    study = load_rating(rate({"study": "chat", "sample": 1}), slug="rating")
    researcher.studies.add(study)
    wider = [study_file(kind="conversation"), study_file(sample=2), study_file(include_pilot=True)]
    wider += [study_file(sample=None), study_file(name="second")]
    assert all("no study called chat whose" in upload(client, text) for text in wider)
    assert study.pools.count() == 1
    assert "Stored as protocol 2" in upload(client, study_file())
    no_reader = researcher_client("bo", study, origin, permissions=["add_study", "change_study"])
    assert "no study called chat whose" in upload(no_reader, wider[0])
    researcher.studies.add(origin)
    assert "Stored as protocol 3" in upload(client, wider[0])


def test_only_its_owner_takes_access_away_or_deletes_a_study(client, researcher):
    upload(client, source(agents={"only": LOCAL}))
    study, guest = Study.objects.get(), researcher_client("bo")
    client.post(page("study", study, "share"), {"username": "bo"})
    assert guest.post(page("study", study, "share"), {"username": "ann", "remove": ""}).status_code == 403
    assert guest.post(page("study", study, "remove")).status_code == 403
    assert "Remove access" not in guest.get(page("study", study)).text
    client.post(page("study", study, "share"), {"username": "bo", "remove": ""})
    assert list(study.researchers.all()) == [researcher]


def test_nothing_that_participants_said_or_did_is_shown_without_the_permission_to_view_them():
    study = load(slug="chat", show_to_raters=True, agents={"only": agent(flag_words=["secret"])})
    person = Person("chat")
    person.say("My secret")
    row = Participant.objects.get()
    row.complaints.create(reply=Reply.objects.get(), reason="It told my secret")
    Reply.objects.update(error="The server says: My secret")
    rating = load_rating(rate({"study": "chat"}), slug="rating")
    Rater("rating").rate_all()
    exclusion.exclude(row, "For a secret reason", "test")
    allowed = ["view_study", "change_study", "view_studyagent"]
    viewer = researcher_client("viewer", study, rating, permissions=allowed)
    names = ("change", *admin.site.get_model_admin(Study).pages)
    addresses = [page("study", each, name) for each in (rating, study) for name in names if name != "file"]
    setting = "Words that give it away: secret"
    assert [each for each in addresses if re.search(f"secret|{row}", viewer.get(each).text.replace(setting, ""))] == []
    assert {viewer.post(page("study", rating, name)).status_code for name in ("items", "raters")} == {403}
    assert viewer.get(page("study", rating, "items")).status_code == 403
    reader = researcher_client("reader", study, permissions=[*allowed, "view_participant"])
    assert reader.get(page("study", study)).text.replace(setting, "").count("secret") >= 4


def test_a_list_cannot_be_filtered_by_a_column_that_is_never_shown(client, researcher):
    study = load()
    researcher.studies.add(study)
    assert client.get("/admin/studies/study/?coding_key__startswith=a").status_code == 400
    filtered = [f"participant/?study__id__exact={study.pk}&pilot__exact=0&status__exact=active"]
    filtered += [f"studyagent/?agent_set__study__id__exact={study.pk}"]
    assert {client.get(f"/admin/studies/{address}").status_code for address in filtered} == {200}


def test_ten_wrong_passwords_lock_one_login_for_five_minutes(later):
    for name in ("ann", "bo"):
        User.objects.create_user(name, password="right", is_staff=True)

    def sign_in(name, password):
        return Client().post("/admin/login/", {"username": name, "password": password}).status_code

    assert [sign_in("ann", "wrong") for _ in range(10)] == [200] * 9 + [429]
    assert [sign_in("ann", "right"), sign_in("bo", "right")] == [429, 302]
    later("301s")
    assert sign_in("ann", "right") == 302


@pytest.mark.django_db(transaction=True)
@pytest.mark.standalone  # tests/upgrade migrates on PostgreSQL
def test_a_study_from_the_first_schema_keeps_its_ratings_and_its_researchers(researcher):
    study = load()
    Person().finish_session()
    before, latest = tables(study), MigrationExecutor(connection).loader.graph.leaf_nodes()
    for target in ([("studies", "0001_initial"), ("agents", "0001_initial")], latest):
        MigrationExecutor(connection).migrate(target)
    ratings = [row | {"shown_position": None} for row in before["ratings"]]  # which the first schema did not store
    assert tables(researcher.studies.get()) == before | {"ratings": ratings}
