"""The outline's forms and buttons, and the preview beside them."""

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from pydantic import Field

from evalsite.studies import starters
from evalsite.studies.editing import document, drafts, preview
from evalsite.studies.editing.outline import Outline, Row
from evalsite.studies.editing.part_form import PartForm
from evalsite.studies.models import Study
from evalsite.studies.spec.steps.base import KINDS, StepSpec
from tests.support.editor import DRAFTS, Editor, Fields, marked
from tests.support.studies import agent, ask, chat, load, source

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
CHAT = "sessions/0/steps/0/for_each_agent/steps/0"
SCRIPT = "<script>alert(1)</script>"


def rows(data):
    outline = Outline(data)
    return [*outline.topics, *(each for listing in outline.lists for each in listing.all() if isinstance(each, Row))]


@pytest.fixture
def editor(admin_client):
    return Editor(admin_client, template="two-weeks")


@pytest.mark.parametrize("template", starters.names())
def test_every_template_keeps_its_values_in_every_form_and_previews_its_steps(admin_client, template):
    editor = Editor(admin_client, template=template)
    data, revision, shown = editor.data, drafts.latest(editor.draft), set()
    for row in rows(data):
        form = PartForm(data, {"topic": row.topic, "at": row.address}, {}, [])
        assert (row.title, repr(form.result)) == (row.title, repr(data))
        if row.picture and row.title not in shown:
            shown.add(row.title)
            assert "<h1" in preview.page(revision, data, row.place), row.title
    editor.save()
    assert Study.objects.get().current_protocol().number == 1


def test_the_gallery_draws_every_template_in_the_researchers_language(admin_client):
    page = admin_client.get(DRAFTS, headers={"Accept-Language": "ja"})
    assert [name for name in starters.names() if f'value="{name} ja"' not in page.text] == []
    first = page.context["templates"][0]
    assert (first.title, first.agents, first.visits[0].pictures) == ("2週間にわたる記憶", 2, ["chat", "questions"])


def test_a_form_that_is_sent_back_untouched_keeps_the_comments(editor):
    text = editor.text
    for part in ({"topic": "basics"}, {"topic": "design"}, {"topic": "chats"}, CHAT, "questions/again", "models/small"):
        editor.edit(part)
    assert (editor.text, "# since it opened" in text) == (text, True)
    editor.edit(CHAT, {"turns.0": "6"})
    assert ("turns: 6\n" in editor.text, "# since it opened" in editor.text) == (True, False)
    editor.press("undo")
    assert editor.text == text


def test_a_new_kind_of_step_gets_its_form_from_its_declaration(editor, monkeypatch):
    class Pause(StepSpec):
        seconds: int = Field(5, ge=1, title="Length of the pause", description="In whole seconds.")

    Pause.kind = "pause"
    monkeypatch.setitem(KINDS, "pause", Pause)
    assert "new=pause" in editor.get().text
    page = editor.add("sessions/0/steps", {"seconds": "0"}, "pause")
    assert ("In whole seconds." in page.text, marked(page)) == (True, {"seconds": ["This must be at least 1."]})


def test_a_session_its_step_and_a_question_for_that_step_are_added(editor):
    editor.add("sessions", {"name": "Week 3", "opens_after": "7d"})
    assert "Add at least 1." in editor.get().text
    editor.add("sessions/2/steps", {"questions.n1": "habit"}, "ask")
    grid = {"type": "grid", "text": "How often?", "scale.1": "4", "items.n1:name": "sad", "items.n1": "Feel sad"}
    grid |= {"items:rows": "n1 n2", "items.n2:name": "glad", "items.n2": "Feel glad"}
    editor.add("questions", {":name": "mood", **grid}, into="sessions/2/steps/0")
    editor.save()
    spec = Study.objects.get().current_protocol().spec
    assert (spec.sessions[2].opens_after.days, spec.sessions[2].steps[0].questions) == (7, ["habit", "mood"])
    assert (spec.questions["mood"].scale, spec.questions["mood"].items) == (
        (1, 4),
        {"sad": "Feel sad", "glad": "Feel glad"},
    )


def test_rows_are_added_moved_and_removed_without_keeping_anything(editor):
    text, fields = editor.text, editor.opened("part", CHAT)
    for button in ("add rate_each_reply:rows", "up rate_each_reply:rows n1", "remove rate_each_reply:rows 0"):
        fields = Fields(editor.edit(CHAT, {":row": button}, fields).text).values
    assert editor.text == text
    editor.edit(CHAT, {"rate_each_reply.n1": "fluency"}, fields)
    assert "rate_each_reply: [fluency, consistency]" in editor.text


def test_parts_are_moved_copied_and_removed(editor):
    def kinds(session):
        return [next(iter(step)) for step in editor.data["sessions"][session]["steps"]]

    editor.press("up", "sessions/1/steps/1")
    editor.press("copy", "sessions/1/steps/0")
    assert kinds(1) == ["ask", "ask", "for_each_agent"]
    editor.edit("sessions/1/steps/0", {":place": "sessions/1/steps/2/for_each_agent/steps", "shuffle": "true"})
    assert editor.data["sessions"][1]["steps"][1]["for_each_agent"]["steps"][-1]["ask"]["shuffle"] == "true"
    editor.press("down", "personas/gardener")
    editor.press("remove", "questions/comment")
    assert (list(editor.data["personas"]), "comment" in editor.text) == (["driver", "gardener"], False)
    assert "no longer has that part" in editor.press("remove", "sessions/9").text


def test_a_new_name_is_used_everywhere(admin_client):
    levels = {"tone": {"warm": {"prompt": "Warm, {answers.age}."}, "plain": {"prompt": "Plain."}}}
    questions = {"age": {"type": "number", "text": "Age?"}, "why": {"type": "text", "text": "Why?", "when": {"age": 3}}}
    steps = [ask("age", "why"), chat(agents=["warm"]), chat(agents=["plain"]), ask("fluency")]
    primary = {"question": "fluency", "contrast": {"tone": ["warm", "plain"]}}
    keys = {"agents": None, "agent_defaults": {"model": "m"}, "models": {"m": agent()["model"]}, "design": "between"}
    load(*steps, questions=questions, factors=levels, primary=primary, **keys)
    editor = Editor(admin_client)
    for part, name in {
        "questions/age": "years",
        "factors/tone/warm": "kind",
        "factors/tone": "voice",
        "models/m": "n",
    }.items():
        editor.edit(part, {":name": name})
    editor.save()
    spec = Study.objects.get().current_protocol().spec
    assert (list(spec.questions["why"].when), spec.agents["kind"].prompt) == (["years"], "Warm, {answers.years}.")
    assert (spec.primary.contrast, spec.sessions[0].steps[1].agents) == ({"voice": ("kind", "plain")}, ["kind"])


@pytest.mark.parametrize(
    ("part", "fields", "control"),
    [
        ("questions/again", {":name": "habit"}, ":name"),
        ("questions/again", {":name": "two words"}, ":name"),
        ("questions/again", {"labels.1:name": "0"}, "labels.1:name"),
        ("questions/again", {"text": "a\0b"}, "text"),
    ],
)
def test_what_cannot_go_into_the_draft_is_marked_and_shown_again(editor, part, fields, control):
    text, page = editor.text, editor.edit(part, fields | {"title": "Typed"})
    assert (list(marked(page)), Fields(page.text).values["title"], editor.text) == ([control], "Typed", text)


def test_a_mistake_is_kept_marked_beside_its_field_and_never_saved(editor):
    page = editor.edit({"topic": "design"}, {"participants": "many", "primary.margin": "-"})
    assert marked(page).keys() == {"participants", "primary.margin"}
    assert "Number of participants</a>: Write a whole number." in editor.get().text
    assert ("cannot be saved" in editor.save().text, Study.objects.count()) == (True, 0)


def test_numbers_may_be_typed_on_one_line(editor):
    editor.edit({"topic": "design"}, {"primary.sessions:lines": "1, 2"})
    assert editor.data["primary"]["sessions"] == ["1", "2"]


def test_a_switch_that_another_key_implies_is_shown_and_kept_as_it_is(admin_client):
    load(replies=None)
    editor = Editor(admin_client)
    assert editor.opened("part", {"topic": "chats"})["replies.adaptive"] == "true"
    editor.edit({"topic": "chats"}, {"replies.delay.0": "5s"})
    assert editor.changes() == [("changed", "Showing replies › Delay", "2s–4s", "5s")]


def test_text_that_the_forms_cannot_show_is_kept_and_its_line_named(editor):
    assert "Line 2" in editor.write("slug: a\ntitle: [b\n").text
    assert editor.get().redirect_chain[-1][0] == editor.address("text")
    odd = source(
        {"chat": "x"}, {"nothing": None}, "word", agents=["a"], questions={"q": 3}, titel="x", factors={"f": 1}
    )
    editor.write(odd)
    for row in rows(document.read(odd)):
        assert editor.preview({"topic": row.topic, "at": row.address}) == "" or row.topic
        editor.edit({"topic": row.topic, "at": row.address})
    assert editor.text == odd
    editor.edit({"topic": "more"}, {"titel:text": ""})
    assert "titel" not in editor.text


def test_files_are_uploaded_in_a_form_and_in_the_outline(editor):
    editor.edit("personas", {":as": "0", "file:upload": SimpleUploadedFile("人.yaml", b"cook: [I cook.]")})
    editor.edit("agents/full-history", {"warm_up:as": "0", "warm_up.file": "script.txt"})
    assert "script.txt is not among this draft" in editor.get().text
    editor.upload("script.txt", "\ufeffHello\r\nBye\r\n".encode())
    assert editor.get("files", {"name": "人.yaml"}).content == b"cook: [I cook.]"
    editor.save()
    spec = Study.objects.get().current_protocol().spec
    assert (spec.personas, spec.agents["full-history"].warm_up) == ({"cook": ["I cook."]}, ["Hello", "Bye"])


def test_the_preview_shows_what_is_typed_as_text_and_stores_nothing(editor):
    def counts():
        return {model: model.objects.count() for model in apps.get_models()}

    before = counts()
    page = editor.preview("questions/habit", {"text": SCRIPT, "options:lines": "Daily\r\nNever"})
    assert ("&lt;script&gt;alert" in page, SCRIPT in page, 'value="Daily"' in page) == (True, False, True)
    assert "About your chat with" in editor.preview("sessions/0/steps/0/for_each_agent/steps/1")
    assert "同意" in editor.preview({"topic": "basics"}, {"language": "ja"})
    assert editor.preview(CHAT, {"turns.0": "none"}) == ""
    assert counts() == before


def test_a_part_is_not_called_incomplete_while_its_preview_loads(editor):
    assert '<p id="no-preview" class="es-dim" hidden>' in editor.get("part", CHAT).text


def test_a_researchers_text_stays_text_on_every_page(editor):
    editor.edit({"topic": "basics"}, {"title": SCRIPT, "slug": f"`{SCRIPT}`"})
    editor.edit("sessions/0", {"name": SCRIPT, "opens_after": SCRIPT})
    pages = [editor.get(), editor.get("part", "sessions/0"), editor.get("text"), editor.get("review")]
    assert [(SCRIPT in page.text, "&lt;script&gt;" in page.text) for page in pages] == [(False, True)] * 4
