import base64
import json
import re
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import Permission, User
from django.core.management import CommandError

from evalsite.results.export import export
from evalsite.results.report.numbers import p_value
from evalsite.studies.models import Participant
from evalsite.studies.participation import exclusion
from tests.support.person import Person
from tests.support.rating import Rater, as_csv, load_rating, rate, replies
from tests.support.results import chats, run, source_of, warned
from tests.support.results_page import computed
from tests.support.studies import agent, ask, load, rated, simulate_here

pytestmark = pytest.mark.django_db
AGENTS = {"plantedone": agent(), "plantedtwo": agent(sampling={"temperature": 0.3})}


def test_an_export_alone_gives_the_studys_whole_report(tmp_path):
    steps = {"for_each_agent": [rated(), {"identify": {"turns": 1}}]}, ask("habit")
    keys = {"questions": {"habit": {"text": "How often?", "options": ["Never", "=Daily"]}}, "agents": AGENTS}
    study = load(
        *steps, **keys, design="between", decoys={"d": {"persona": ["I sail."]}}, primary={"question": "relevance"}
    )
    simulate_here(study, 6)
    assert "pilots_left_out" in warned(json.loads(run("analyze", "study", "--json")))
    found = run("analyze", "study", "--json", "--include-pilot", "--report", tmp_path / "study.html")
    for kind in ("xlsx", "jsonl", "csv"):
        export(study, tmp_path / kind, kind, include_pilot=True)
        assert run("analyze", tmp_path / kind, "--json", "--include-pilot") == found
    run("analyze", tmp_path / "csv", "--include-pilot", "--report", tmp_path / "export.html")
    page = (tmp_path / "study.html").read_text()
    assert page == (tmp_path / "export.html").read_text()

    figures = json.loads(found)
    alone = json.loads(run("analyze", tmp_path / "csv" / "ratings.csv", "--json", "--include-pilot"))["questions"]
    for name, each in figures["questions"]["relevance"]["agents"].items():  # only its intervals need the scale
        assert alone["relevance"]["agents"][name] | {key: each[key] for key in ("ci", "adjusted_ci")} == each
    roles = {name: each["comparisons"][0]["exploratory"] for name, each in figures["questions"].items()}
    assert roles == {"relevance": False, "consistency": True}
    assert figures["identification"]["identification"]["n"] == figures["choices"]["habit"]["n"] == 6
    assert figures["replies"]["plantedone"]["n"] == 3
    wanted = ["How often?", study.current_protocol().sha256, "tests.support.scripted.echo", "sampling.temperature: 0.3"]
    wanted += ["against chance (exploratory)", "one of 2 agents", r"\toprule", "Human Evaluation Datasheet"]
    assert [text for text in wanted if text not in page] == []
    assert not re.search(r"<script|<link|(src|href)=\"(?!data:|#)", page)


def test_the_flow_counts_everyone_once(later):
    sessions = [{"steps": [rated()]}, {"closes_after": "1d", "steps": [rated()]}]
    study = load(sessions=sessions)
    finisher, excluded, leaver, _idle = (Person() for _ in range(4))
    for person in (finisher, finisher, excluded, leaver):
        person.finish_session()
    exclusion.exclude(Participant.objects.order_by("pk")[1], "Rushed", "test")
    later("2d")
    Person().say()
    found = json.loads(run("analyze", study.slug, "--json"))
    fates = dict.fromkeys(("finished", "active", "dropped", "excluded", "never_began"), 1)
    assert found["flow"]["arms"] == {"only": {"enrolled": 5, "began": 4, **fates}}
    assert (found["questions"]["relevance"]["n"], found["left_out"]["excluded"]) == (3, 2)
    assert "still_running" in warned(found)


def test_the_admin_shows_results_in_its_language_to_those_who_may_see_participants(admin_client, client):
    load_rating(rate(raters_per_item=2), files={"items": replies(4)})
    assert "There are no answers" in computed(admin_client).text
    for score in (2, 3):
        Rater().rate_all(relevance=score)
    page = computed(admin_client, headers={"Accept-Language": "ja"}).text
    assert "一致度" in page
    assert "Krippendorff" in page
    found = computed(admin_client, "?download=json").json()["questions"]["relevance"]
    assert (found["mean"], found["rated_by"]) == (2.5, "third_parties")
    assert admin_client.get("/admin/results/study?z_scores=x").status_code == 400
    assert client.get("/admin/results/study").status_code == 302
    viewer = User.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_study"))
    client.force_login(viewer)
    assert client.get("/admin/results/study").status_code == 403


@pytest.mark.standalone
def test_names_stay_text_in_pages_plots_latex_markdown_and_the_terminal():
    names = ("<script>$\\frac{$ & 50%|", "_記憶あり\x1b[2J")
    report = source_of(chats(6, agents=names)).report()
    page = report.html()
    assert "<script" not in page
    assert "\x1b" not in report.for_terminal()
    for image in set(re.findall(r"base64,([^\"]+)", page)):
        texts = {each.text for each in ElementTree.fromstring(base64.b64decode(image)).iter()}
        shown = " ".join(filter(None, texts))
        assert all(name in shown for name in (names[0], "_記憶あり\ufffd[2J")) or "Finished" in texts
    grid = next(block for block in report.sections()[1].blocks if block.kind == "grid")
    assert r"$<$script$>$\$\textbackslash{}frac\{\$ \& 50\%\textbar{} & 36 &" in grid.latex()
    assert r"| \<script\>\$\\frac{\$ \& 50%\| | 36 |" in grid.markdown()


@pytest.mark.standalone
def test_a_p_value_is_not_rounded_across_the_level():
    assert list(map(p_value, (0.0499, 0.05, 0.0004, None))) == ["0.049", "0.050", "< 0.001", "–"]


def test_the_command_names_the_cause_and_overwrites_no_table(tmp_path):
    table = tmp_path / "ratings.csv"
    table.write_text(as_csv(chats(between=True)))
    cases = {
        "No such file": [tmp_path / "gone.csv"],
        "No study is stored": ["typo"],
        "is a study file": ["study.yaml"],
        "identifications.csv is missing": [tmp_path],
        "ends in .html": [table, "--report", table],
        "Most raters met one agent": [table, "--z-scores"],
    }
    for message, arguments in cases.items():
        with pytest.raises(CommandError, match=message):
            run("analyze", *arguments)


def test_a_study_with_a_question_before_and_after_has_its_baseline_and_its_planned_size():
    chat = {"for_each_agent": [{"chat": {"turns": 1}}, ask("mood")]}
    keys = {
        "questions": {"mood": {"text": "Mood?", "scale": [1, 7]}},
        "agents": AGENTS,
        "primary": {"question": "mood"},
    }
    study = load(ask("mood"), chat, **keys, design="between", participants=20)
    simulate_here(study, 6)
    found = json.loads(run("analyze", "study", "--json", "--include-pilot"))
    mood = found["questions"]["mood"]
    assert (mood["n"], mood["adjusted_for"], mood["scale"]) == (6, ["baseline"], [1, 7])
    assert {arm: each["n"] for arm, each in found["baselines"]["mood"]["arms"].items()} == dict.fromkeys(AGENTS, 3)
    assert (found["size"]["planned"], found["size"]["done"], found["primary"]["interim"]) == (20, 6, True)


def test_a_blind_report_does_not_tell_how_fast_each_agent_was():
    simulate_here(load(rated(), agents=AGENTS, design="between", blind_analysis=True), 2)
    found = json.loads(run("analyze", "study", "--json", "--include-pilot"))
    assert (found["conduct"]["replies"] > 0, found["replies"]) == (True, {})
