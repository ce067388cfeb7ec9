"""Every code block of the manual is found here, and checked according to its language.

A study file is stored, and commands and Python are run, on the files of `desk` and with a stand-in for every model.
What cannot run inside a test is in `ONLY_PARSED` or `OTHER_PROGRAMS`, and is checked as far as it can be.
Each test's id is the block's page and line.
"""

import json
import re
import shlex
import subprocess
import tomllib
from contextlib import nullcontext
from html.parser import HTMLParser
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from django.core.management import call_command, get_commands, load_command_class
from django.urls import resolve

from agents.backends import parse_model
from agents.backends.local import LocalModel
from agents.backends.server import ServerModel
from evalsite import api
from evalsite.experiments import gold
from evalsite.experiments.recall import quizzes
from evalsite.runtime import supervisor
from evalsite.site.models import SiteModel
from evalsite.studies.piloting import simulation
from evalsite.studies.studyfile import syntax
from evalsite.studies.studyfile.attachments import Attachments
from tests.manual import desk
from tests.manual.pages import PAGES, blocks, code_spans, name_of
from tests.support.site import ROOT
from tests.support.studies import work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]

# Commands whose arguments go through their real parser, but which are not run here, and why.
ONLY_PARSED = {
    **dict.fromkeys(("serve", "worker", "demo"), "runs until it is stopped; see tests/system"),
    **dict.fromkeys(("backup", "restore", "migrate", "check"), "needs a database of its own; see tests/system"),
    **dict.fromkeys(("experiment", "metrics"), "needs real models; see tests/experiments"),
    "bonus": "needs people who have finished; see tests/studies/participation/test_recruitment.py",
    "createsuperuser": "asks at the terminal",
}
# Only their shell syntax is checked, and that the targets, modules, extras and services that they name exist.
OTHER_PROGRAMS = {
    "make",
    "python",
    "pip",
    ".venv/bin/pytest",
    "docker",
    "caddy",
    "ssh",
    "source",
    "export",
    "mkdir",
    "(umask",
}
# Blocks that another test takes from the page and runs, by their first words.
RUN_ELSEWHERE = {
    "class Reflect": "tests/studies/steps/test_new_kinds.py",
    "Qualtrics.SurveyEngine": "tests/system/browser/test_in_a_frame.py",
}
LANGUAGES = {"yaml", "sh", "console", "python", "csv", "json", "html", "r", "js", "text", ""}
CORPORA = {"questions": quizzes.read, "gold": gold.read_summarized}  # of experiments, by the key that they add
QUICKER = {"power": ["--studies", "100"], "simulate": ["--participants", "1"]}


def each(*languages):
    """Judges work on threads, which see only what is committed."""
    commits = pytest.mark.django_db(transaction=True)
    found = [pytest.param(b, marks=[commits] if "evalsite judge" in b.text else []) for b in blocks(*languages)]
    return pytest.mark.parametrize("block", found, ids=str)


@pytest.fixture
def folder(tmp_path, monkeypatch, serve):
    """The reader's folder. Whatever model an example names, a mock server answers in its place."""
    stand_in = parse_model(serve().model())
    for method in ("generate", "complete"):
        real = getattr(ServerModel, method)
        for backend in (LocalModel, ServerModel):
            monkeypatch.setattr(backend, method, lambda _, *args, real=real, **keys: real(stand_in, *args, **keys))
    monkeypatch.setattr(supervisor, "child_worker", lambda *arguments: nullcontext())
    monkeypatch.setattr(simulation, "sleep", lambda seconds: work())
    monkeypatch.chdir(tmp_path)
    SiteModel.objects.create(
        name="lab-large", settings={"backend": "openai", "name": "x", "base_url": stand_in.base_url}
    )
    return tmp_path


def parser_of(command):
    return load_command_class(get_commands()[command], command).create_parser("evalsite", command)


def options_of(parser):
    """With those of its subcommands."""
    inner = [sub for action in parser._actions if isinstance(action.choices, dict) for sub in action.choices.values()]
    return {*parser._option_string_actions}.union(*(options_of(sub) for sub in inner if hasattr(sub, "_actions")))


def check_other_program(words):
    match words:
        case ["make", target]:
            assert re.search(f"(?m)^{target}:", (ROOT / "Makefile").read_text())
        case ["python", "-m", module, *rest]:
            source = (ROOT / f"{module.replace('.', '/')}.py").read_text()
            assert [word for word in rest if word.startswith("--") and f'"{word}"' not in source] == []
        case ["pip", "install", *rest]:
            extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
            assert {*re.findall(r"\[(\w+)\]", " ".join(rest))} <= {*extras}
        case [".venv/bin/pytest", path, *_]:
            assert (ROOT / path).exists()
        case ["docker", "compose", *rest] if "evalsite" in rest:
            start = rest.index("evalsite")
            assert rest[start - 1] in yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
            parser_of(rest[start + 1]).parse_args(rest[start + 2 :])
        case [program, *_]:
            assert program in OTHER_PROGRAMS, "say in this file how such a command is checked"


def run_evalsite(folder, command, *arguments):
    output = arguments[-1] if arguments[-2:-1] == (">",) else None
    arguments = arguments[:-2] if output else arguments
    parser_of(command).parse_args(arguments)
    if command in ONLY_PARSED:
        return
    if command not in ("new", "texts", "schema"):
        desk.lay_out(folder, " ".join(arguments))
    if command != "new" and "my-study" in arguments and "my-study" not in [each.slug for each in api.studies()]:
        desk.store_my_study(folder)
    printed = StringIO()
    call_command(command, *arguments, *QUICKER.get(command, ()), stdout=printed, stderr=StringIO())
    assert printed.getvalue()
    if output:
        Path(output).write_text(printed.getvalue(), encoding="utf-8")


def test_every_block_is_in_a_language_that_is_checked():
    assert [str(block) for block in blocks() if block.language not in LANGUAGES] == []
    assert [str(block) for block in blocks("text", "") if re.search(r"(?m)^(evalsite \w|slug: )", block.text)] == []
    assert [str(block) for block in blocks("js") if not block.text.startswith((*RUN_ELSEWHERE,))] == []
    assert all((ROOT / test).exists() for test in RUN_ELSEWHERE.values())


@pytest.mark.slow
@each("sh", "console")
def test_commands_run(block, folder):
    subprocess.run(["bash", "-n"], input=block.text, text=True, check=True)
    for words in filter(None, (shlex.split(line, comments=True) for line in block.text.splitlines())):
        if words[0] == "evalsite":
            run_evalsite(folder, *words[1:])
        else:
            check_other_program(words)


@pytest.mark.parametrize("page", [page for page in PAGES if page.name != "CHANGELOG.md"], ids=name_of)
def test_commands_inside_sentences_and_tables_exist_and_have_those_options(page):
    for span in code_spans(page):
        if found := re.search(r"(?:^| )evalsite ([a-z][\w-]*)(.*)", span):
            assert {*re.findall(r"--[\w-]+", found[2])} <= options_of(parser_of(found[1])), span
        elif span.startswith("python -m benchmarks."):
            check_other_program(span.split())


@each("yaml")
def test_a_study_file_is_stored(block, folder):
    """Part of a study is completed first. A file that a study names is loaded through one that names it."""
    data, text = syntax.parse(block.text).data, block.text
    if isinstance(data, list) and {"dialogue", "sessions"} & {*data[0]}:
        (folder / "corpus.yaml").write_text(text, encoding="utf-8")
        for key in CORPORA.keys() & data[0].keys():
            assert CORPORA[key](Attachments(folder)._open("corpus.yaml", None), "plain")
            return
        text = "- chat: {turns: 1, scenarios: corpus.yaml}\n"
    elif named := re.match(r"# (texts)\.yaml\n", text):
        (folder / f"{named[1]}.yaml").write_text(text, encoding="utf-8")
        text = f"{named[1]}: {named[1]}.yaml\n"
    desk.lay_out(folder, text)
    (folder / "example.yaml").write_text(desk.whole_study(text), encoding="utf-8")
    assert api.load("example.yaml", quiet=True).slug in [study.slug for study in api.studies()]


@pytest.mark.slow
@each("python")
def test_python_runs(block, folder):
    if block.text.startswith((*RUN_ELSEWHERE,)):
        compile(block.text, block.place, "exec")
        return
    desk.lay_out(folder, block.text)
    frame = desk.judged_scores().rename(columns={"item": "id", "agent": "model"})
    exec(compile(block.text, block.place, "exec"), {"api": api, "study": desk.store_my_study(folder), "frame": frame})


@each("csv")
def test_a_table_of_ratings_is_read(block, folder):
    (folder / "table.csv").write_text(block.text, encoding="utf-8")
    assert api.analyze("table.csv").figures.questions


@each("json")
def test_json_is_only_parsed(block):
    assert json.loads(block.text)


@each("html")
def test_a_frame_has_an_address_of_the_site(block):
    parser, addresses = HTMLParser(), []
    parser.handle_starttag = lambda tag, attributes: addresses.append(dict(attributes)["src"])
    parser.feed(block.text)
    assert [resolve(urlsplit(address).path).kwargs for address in addresses] == [{"slug": "my-study"}]


@each("r")
def test_r_is_not_run_but_names_columns_of_the_export(block, folder):
    columns = {*desk.store_my_study(folder).table("ratings").columns}
    named = {*re.findall(r"(?<=\$)\w+|\w+(?= ==)", block.text)}
    assert named
    assert named <= columns
