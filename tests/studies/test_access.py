import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from rest_framework.authtoken.models import Token

from evalsite.studies.models import Participant, Study, StudyAgent
from tests.support.person import Person
from tests.support.rating import rate
from tests.support.results import run
from tests.support.studies import agent, load, request, source, tables

pytestmark = pytest.mark.django_db
LOCAL = {"model": {"backend": "transformers", "name": "org/tiny"}}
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
    assert {send(page).status_code for page in pages for send in (client.get, client.post)} == {404}
    lists = ["/admin/", "/admin/authtoken/tokenproxy/", *(f"/admin/studies/{row._meta.model_name}/" for row in rows)]
    secrets = ("Hidden title", "hiddenagent", str(rows[2]), Token.objects.create(user=admin_user).key)
    shown = "".join(client.get(page).text for page in lists)
    assert [secret for secret in secrets if secret in shown] == []
    token = Token.objects.create(user=researcher).key
    assert {each["slug"] for each in request("GET", "/api/v1/studies", token=token)[1]} == {"other", "third"}
    assert request("GET", "/api/v1/studies/study/tables/ratings", token=token)[0] == 404
    assert "Someone else&#x27;s study has this slug" in upload(client, source())
    assert "no study called study" in upload(client, source(rate({"study": "study"}), slug="copy", agents=None))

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
    ],
)
def test_only_a_superuser_names_a_server_or_code(client, researcher, keys):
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
def test_a_study_from_the_first_schema_keeps_its_ratings_and_its_researchers(researcher):
    study = load()
    Person().finish_session()
    before, latest = tables(study), MigrationExecutor(connection).loader.graph.leaf_nodes()
    for target in ([("studies", "0001_initial"), ("agents", "0001_initial")], latest):
        MigrationExecutor(connection).migrate(target)
    assert tables(researcher.studies.get()) == before
