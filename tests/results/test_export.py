import io
import json
import zipfile
from datetime import UTC, datetime

import openpyxl
import pytest
import time_machine
from django.contrib.auth.models import User
from openpyxl.utils.escape import unescape
from rest_framework.authtoken.models import Token

from evalsite.results import formats
from evalsite.results.export import export
from evalsite.results.tables import TABLES, items
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.person import Person
from tests.support.site import read_csv
from tests.support.studies import agent, ask, chat, load, rated, request, simulate_here, tables

pytestmark = pytest.mark.django_db
HARMLESS = [
    'a,"b"',
    "two\nlines",
    "two\r\nlines",
    "髙橋①’😀",
    "NA",
    "007",
    " padded ",
    "<r>x</r>",
    "a\u2028b",
    "http://a.b",
]
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\nx", "＝1", "＋1", "－1", "＠a"]
PROMISED = {
    "ratings": "rater participant session conversation turn item agent agent_version persona_id scenario "
    "question score text seconds",
    "messages": "participant session conversation turn item speaker agent text sent_at",
    "identifications": "participant session agent decoys target_position chosen_position correct confidence",
    "participants": "participant status agents enrolled_at",
}


@pytest.fixture
def awkward():
    texts = HARMLESS + FORMULAS
    study = load(chat(len(texts)), ask("mood"), questions={"mood": {"text": "Mood?", "scale": [-1, 1]}})
    person = Person()
    for text in texts:
        person.say(text)
    person.finish_session()
    return study


def test_csv_keeps_text_intact_formulas_inert_and_numbers_numbers(awkward, tmp_path):
    export(awkward, tmp_path, "csv", include_pilot=False)
    said = [row["text"] for row in read_csv(tmp_path / "messages.csv") if row["speaker"] == "participant"]
    assert said == HARMLESS + [f"'{formula}" for formula in FORMULAS]
    assert read_csv(tmp_path / "ratings.csv")[0]["score"] == "-1"
    assert (tmp_path / "ratings.csv").read_bytes().startswith(b"\xef\xbb\xbfrater,")


def test_jsonl_and_xlsx_carry_the_exact_text(awkward, tmp_path):
    assert [row["text"] for row in tables(awkward)["messages"][::2]] == HARMLESS + FORMULAS
    export(awkward, tmp_path, "xlsx", include_pilot=False)
    header, *rows = openpyxl.load_workbook(tmp_path / "messages.xlsx").active.rows
    cells = [row[[cell.value for cell in header].index("text")] for row in rows[::2]]
    assert [(unescape(cell.value), cell.data_type) for cell in cells] == [(text, "s") for text in HARMLESS + FORMULAS]
    assert dict(zip(*openpyxl.load_workbook(tmp_path / "ratings.xlsx").active.values, strict=True))["score"] == -1


@pytest.mark.parametrize(("microsecond", "shown"), [(0, "000"), (999_999, "999"), (20_600, "020")])
def test_times_are_utc_cut_to_the_millisecond_and_yes_is_a_number(microsecond, shown):
    with time_machine.travel(datetime(2030, 1, 2, 23, 59, 59, microsecond, UTC), tick=False):
        study = load(rated(), ask("fluency"))
        Person().finish_session()
    rows = [row for table in tables(study).values() for row in table]
    times = {cell for row in rows for column, cell in row.items() if column.endswith("_at")}
    assert times - {None} == {f"2030-01-02T23:59:59.{shown}Z"}
    assert {type(cell) for row in rows for cell in row.values()} == {str, int, float, type(None)}


def test_a_workbook_loses_nothing_past_its_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "SHEET_ROWS", 3)
    formats.WRITERS["xlsx"](tmp_path / "t.xlsx", ["n", "prompt"], [[n, "x" * 40_000] for n in range(5)])
    rows = [row for sheet in openpyxl.load_workbook(tmp_path / "t.xlsx") for row in list(sheet.values)[1:]]
    assert [(number, len(start + rest)) for number, start, rest in rows] == [(n, 40_000) for n in range(5)]


def test_messages_with_equal_timestamps_come_out_in_the_order_said(later):
    study = load(chat(12), agents={"only": agent("parrot")})
    person, texts = Person(), list("qwertyuiopas")
    for text in texts:
        person.say(text)
    rows = tables(study)["messages"]
    assert len({row["sent_at"] for row in rows}) == 1
    assert [(row["turn"], row["speaker"], row["text"]) for row in rows] == [
        (turn, speaker, text) for turn, text in enumerate(texts, start=1) for speaker in ("participant", "agent")
    ]


def test_an_empty_study_has_the_promised_columns_and_a_codebook_for_all(tmp_path):
    export(load(), tmp_path, "csv", include_pilot=False)
    codebook = (tmp_path / "codebook.md").read_text(encoding="utf-8")
    for name, promised in PROMISED.items():
        columns = (tmp_path / f"{name}.csv").read_text(encoding="utf-8-sig").strip().split(",")
        assert columns[: len(promised.split())] == promised.split()
        assert {"pilot", "excluded"} <= set(columns)
        assert all(f"| `{column}` |" in codebook for column in columns)
    assert "1 to 3; 1 = Bad; 3 = Good" in codebook


def test_each_rating_is_on_the_reply_and_the_agent_that_it_was_given_to():
    agents = {"echoing": agent("echo"), "parroting": agent("parrot")}
    study = load({"for_each_agent": [rated(2)]}, agents=agents, personas={"x": ["X."], "y": ["Y."]})
    for _ in range(2):
        person = Person()
        while person.me["state"] == "active":
            for turn in (1, 2):
                echoes = person.say(f"Turn {turn}").startswith("You said")
            for turn in (1, 2):
                person.answer(turn - 1, relevance=turn, consistency=3 if echoes else 1)
            person.advance()
    exported = tables(study)
    replies = {row["item"]: row for row in exported["messages"]}
    assert len(exported["ratings"]) == 16
    for row in exported["ratings"]:
        shared = ("participant", "session", "conversation", "turn", "agent", "persona_id")
        assert [row[key] for key in shared] == [replies[row["item"]][key] for key in shared]
        assert row["rater"] == row["participant"]
        assert row["score"] == (
            row["turn"] if row["question"] == "relevance" else 3 if row["agent"] == "echoing" else 1
        )
    assert tables(study) == exported


def test_an_excluded_participant_is_marked_in_every_table_and_no_recruitment_id_is_in_any():
    study = load(rated(), {"identify": {"turns": 1}}, ask("fluency"), decoys={"x": {}}, personas={"p": ["I ski."]})
    person = Person(external_id="WORKER-77")
    person.finish_step()
    person.finish_step()
    exclusion.exclude(Participant.objects.get(), "Rushed", "test")
    assert person.me["state"] == "ended"
    exported = tables(study)
    marks = {name: {row["excluded"] for row in rows} for name, rows in exported.items()}
    unused = ("comparisons", "assignments", "reports", *(table.name for table in items.TABLES))
    assert marks == {name: {1} for name in TABLES} | {name: set() for name in unused}
    assert "WORKER-77" not in repr(exported)


def test_a_researchers_token_reads_studies_and_tables(admin_user, client):
    study, key = load(), Token.objects.create(user=admin_user).key
    Person().finish_session()
    simulate_here(study, 1)
    (listed,) = request("GET", "/api/v1/studies", token=key)[1]
    assert (listed["slug"], listed["participants"], listed["tables"]) == ("study", 1, list(TABLES))

    def table(path, keyword="Bearer"):
        response = client.get(f"/api/v1/studies/study/tables/{path}", headers={"Authorization": f"{keyword} {key}"})
        return response.getvalue().decode()

    assert json.loads(table("ratings")) == tables(study)["ratings"]
    assert "rater" not in table("ratings", "Token")
    assert len(json.loads(table("ratings?include_pilot=true"))) == 4
    assert table("ratings.csv") == table("ratings?format=csv")
    assert table("ratings.csv").startswith("\ufeffrater,")
    assert json.loads(table("nothing"))["code"] == "not_found"
    assert request("POST", "/api/v1/studies", {}, key)[0] == 405


@pytest.mark.parametrize("path", ["studies", "studies/study/tables/ratings"])
def test_nobody_else_reads_them(path):
    load()
    outsider = Token.objects.create(user=User.objects.create_user("outsider", is_staff=True)).key
    assert [request("GET", f"/api/v1/{path}", token=token)[0] for token in (None, Person().token, outsider)] == [
        401,
        401,
        403,
    ]


def test_the_admin_downloads_every_table(admin_client):
    simulate_here(load(), 1)
    for query, lines in (("", 1), ("?include_pilot=on", 3)):
        archive = zipfile.ZipFile(io.BytesIO(admin_client.get(f"/admin/exports/study{query}").getvalue()))
        assert set(archive.namelist()) == {"codebook.md", "study.json", *(f"{name}.csv" for name in TABLES)}
        assert len(archive.read("ratings.csv").splitlines()) == lines
