import html
import io
import json
import re
import zipfile

import pytest
from django.core.management import call_command
from django.test import Client

from evalsite.studies.models import Participant
from tests.support.admin import researcher_client
from tests.support.person import Person
from tests.support.results import run
from tests.support.site import read_csv
from tests.support.studies import load, request, source, store, tables

pytestmark = pytest.mark.django_db
YES = {"consent": "yes"}


def kept():
    return [each.link_parameters for each in Participant.objects.order_by("pk")]


def test_they_last_through_consent_an_error_and_someone_else_s_turn():
    load(link_parameters=["source", "wave"], recruitment="typed")
    client, link = Client(), "/s/study/?source=%E6%9D%B1%E4%BA%AC+%26&other=x&wave="
    assert "action=" not in client.get(link).text  # so the form goes to the same address
    assert client.post(link, YES | {"external_id": " "}).status_code == 400
    client.post(link, YES | {"external_id": "first"})
    other = html.unescape(re.search(r'href="(\?[^"]+)"', client.get(link).text)[1])
    client.post(f"/s/study/{other}", YES | {"external_id": "second"})
    assert kept() == [{"source": "東京 &"}] * 2


def test_an_invitation_carries_them():
    study, client = load(link_parameters="source", recruitment="invitation"), Client()
    consent = client.get(run("invite", study.slug, "someone").split(",")[-1].strip() + "?source=mail")
    client.post(re.search('action="([^"]+)"', consent.text)[1], YES)
    assert kept() == [{"source": "mail"}]


@pytest.mark.parametrize("value", ["x" * 501, "a\0b"])
def test_one_that_cannot_be_kept_is_refused_before_consent(value):
    load(link_parameters=["source"])
    refused = Client().get("/s/study/", {"source": value})
    assert refused.status_code == 400
    assert "source" in refused.text
    body = {"consent": True, "link_parameters": {"source": value}}
    assert request("POST", "/api/v1/studies/study/enrol", body)[0] == 400
    assert not kept()


def test_they_are_exported_inert_whatever_is_amended_and_go_with_erasure(tmp_path):
    study = load(link_parameters=["source"])
    person = Person(link_parameters={"source": "=1+1", "other": "x"})
    store(source(link_parameters=["wave"]), amend=True)
    Person(link_parameters={"source": "late", "wave": 2})
    call_command("export", "study", out=tmp_path)
    rows = read_csv(tmp_path / "participants.csv")
    assert [(row["link_source"], row["link_wave"]) for row in rows] == [("'=1+1", ""), ("", "2")]
    assert "link_source" in (tmp_path / "codebook.md").read_text()
    assert person.call("GET", "me/data")[1]["link_parameters"] == {"source": "=1+1"}
    person.call("POST", "me/stop", {"erase": True})
    assert "=1+1" not in json.dumps(tables(study))
    assert kept()[0] == {}


def test_recruitment_ids_are_exported_only_on_request(tmp_path):
    study = load(link_parameters=["PROLIFIC_PID", "copy", "source"], recruitment="prolific")
    Client().post("/s/study/?PROLIFIC_PID=5f3abc99&copy=x-5F3ABC99&source=web", YES)
    Person(external_id="gone-for-good").call("POST", "me/stop", {"erase": True})
    call_command("export", "study", out=tmp_path / "plain")
    assert not any("5f3abc99" in path.read_text().lower() for path in (tmp_path / "plain").iterdir())
    call_command("export", "study", "--with-ids", out=tmp_path / "joined")
    (row,) = read_csv(tmp_path / "joined" / "ids.csv")
    first = read_csv(tmp_path / "joined" / "participants.csv")[0]
    assert (row["participant"], row["external_id"], row["link_copy"]) == (
        first["participant"],
        "5f3abc99",
        "x-5F3ABC99",
    )
    assert first["link_source"] == "web"
    client = researcher_client("own", study)
    for query, has_ids in (("", False), ("?with_ids=on", True)):
        archive = zipfile.ZipFile(io.BytesIO(client.get(f"/admin/exports/study{query}").getvalue()))
        assert ("ids.csv" in archive.namelist()) == has_ids
