"""A draft becomes one protocol, after a review; nobody's change is lost, and nobody reaches more than before."""

import re

import pytest
from django.core.management import CommandError

from evalsite.studies.models import DraftFile, Study, StudyDraft
from tests.support.admin import researcher_client
from tests.support.editor import DRAFTS, Editor, Fields
from tests.support.person import Person
from tests.support.rating import as_csv, load_rating, rate, replies
from tests.support.results import run
from tests.support.studies import ask, chat, load, source, store

pytestmark = pytest.mark.django_db
BASICS, AGENT = {"topic": "basics"}, "agents/only"


def current():
    return Study.objects.get().current_protocol()


def test_several_changes_are_shown_in_words_and_saved_as_one_protocol(admin_client):
    load(chat(), ask("fluency"), ask("vocabulary"))
    editor = Editor(admin_client)
    editor.edit(AGENT, {"memory.method": "history", "sampling.temperature": "0.7"})
    editor.edit("sessions/0/steps/0", {"turns.1": "5"})
    editor.press("down", "sessions/0/steps/1")
    editor.edit({"topic": "design"}, {"blind_analysis": "true"})
    assert current().number == 1
    assert editor.changes() == [
        ("changed", "Blind analysis", "No", "Yes"),
        ("added", "Agents › only › Memory", "", "history"),
        ("added", "Agents › only › Sampling › Temperature", "", "0.7"),
        ("moved", "Session 1 › Step 2 (Questionnaire)", "Place 3", "Place 2"),
        ("changed", "Session 1 › Step 1 (Chat) › Turns", "1", "1–5"),
    ]
    editor.save()
    assert (current().number, current().origin, current().spec.sessions[0].steps[0].turns) == (2, "admin", (1, 5))
    assert not StudyDraft.objects.exists()


def test_the_text_is_stored_with_its_comments(admin_client):
    load()
    editor, text = Editor(admin_client), "# 覚え書き\n" + source(title="New")
    editor.write(text.replace("\n", "\r\n"))
    editor.save()
    assert (current().source, Editor(admin_client).text) == (text, text)


def test_a_file_that_would_mean_something_else_here_is_not_what_the_draft_begins_from(admin_client, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "study.yaml").write_text(
        source(agents={"only": {"model": {"backend": "transformers", "name": "mine"}}})
    )
    run("load", tmp_path / "study.yaml")
    editor = Editor(admin_client)
    assert (editor.data["agents"]["only"]["model"]["name"], editor.changes()) == (str(tmp_path / "mine"), [])


def test_two_editors_keep_each_others_changes_and_choose_where_they_clash(admin_client):
    study = load()
    mine, theirs = Editor(admin_client), Editor(researcher_client("them", study))
    mine.edit(BASICS, {"title": "Mine", "closing": "Bye"})
    reviewed = mine.opened("review")
    theirs.edit(BASICS, {"title": "Theirs", "debrief": "Why"})
    theirs.save()
    [clash] = mine.post("review", {"save": ""}, opened=reviewed).context["clashes"]
    assert (clash.where, clash.before, clash.after, current().number) == ("Title", "Theirs", "Mine", 2)
    mine.post("review", {"keep": "theirs"})
    assert mine.changes() == [("added", "Closing text", "", "Bye")]
    mine.save()
    assert (current().spec.title, current().spec.debrief, current().spec.closing) == ("Theirs", "Why", "Bye")


def test_only_what_was_reviewed_is_saved(admin_client):
    load()
    editor = Editor(admin_client)
    editor.edit(BASICS, {"title": "Mine"})
    for meanwhile in (lambda: store(source(closing="Bye")), lambda: editor.edit(AGENT, {"prompt": "Unseen."})):
        reviewed = editor.opened("review")
        meanwhile()
        editor.post("review", {"save": ""}, opened=reviewed)
        assert current().spec.title == "A study"
    editor.save()
    assert (current().spec.title, current().spec.closing) == ("Mine", "Bye")


def test_a_second_tab_keeps_the_firsts_changes_and_replaces_one_only_after_a_warning(admin_client):
    load()
    editor = Editor(admin_client)
    form, text = editor.opened("part", AGENT), editor.opened("text")
    editor.edit(AGENT, {"prompt": "First.", "persona:lines": "I row."})
    editor.edit(AGENT, {"sampling.top_p": "0.5"}, form)
    warned = editor.edit(AGENT, {"prompt": "Second."}, form)
    assert ("another tab" in warned.text, editor.data["agents"]["only"]["prompt"]) == (True, "First.")
    editor.edit(AGENT, opened=Fields(warned.text).values)
    kept = editor.data["agents"]["only"]
    assert (kept["prompt"], kept["persona"], kept["sampling"]) == ("Second.", ["I row."], {"top_p": "0.5"})
    warned = editor.write(source(title="Typed"), opened=text)
    assert ("another tab" in warned.text, "Typed" in warned.text, "Typed" in editor.text) == (True, True, False)


def test_a_live_study_takes_an_amendment_and_keeps_what_is_frozen(admin_client):
    load()
    Person()
    editor = Editor(admin_client)
    editor.press("copy", AGENT)
    assert "set of agents cannot change" in editor.save(amend=True).text
    editor.press("undo")
    editor.edit(AGENT, {"sampling.top_p": "0.5"})
    assert ("is an amendment" in editor.save().text, current().number) == (True, 1)
    editor.save(amend=True)
    assert (current().number, current().amendment) == (2, True)


def test_no_study_is_replaced_through_its_slug(admin_client, tmp_path):
    editor = Editor(admin_client, template="rate-replies")
    editor.edit(BASICS, {"slug": "study"})
    twin = Editor(admin_client, template="pairwise")
    twin.edit(BASICS, {"slug": "study"})
    editor.save()
    assert "Another study has this name" in twin.save().text
    assert "keeps the name in its link" in Editor(admin_client).edit(BASICS, {"slug": "other"}).text
    (tmp_path / "study.yaml").write_text(source())
    with pytest.raises(CommandError, match="would undo"):
        run("load", tmp_path / "study.yaml")
    assert current().number == 1


def test_stored_items_stay_until_their_file_is_uploaded_again(admin_client):
    editor, step = Editor(admin_client, template="rate-replies"), "sessions/0/steps/0"
    editor.save()
    assert not DraftFile.objects.exists()
    editor = Editor(admin_client)
    editor.edit(step, {"skips": "2"})
    assert editor.changes() == [("changed", "Session 1 › Step 1 (Rating of items) › Skips", "1", "2")]
    assert "This is an example" in editor.preview(step)
    assert "Upload it" in editor.edit(step, {"items.sample": "2"}).text
    editor.upload("replies.en.csv", as_csv(replies(2)).encode())
    assert ("The stored items", "Other items") in [change[2:] for change in editor.changes()]
    editor.save()
    key = current().spec.sessions[0].steps[0].pool_key("items")
    assert Study.objects.get().pools.get(key=key).items.count() == 2


@pytest.mark.parametrize(
    "reaching",
    [
        {"model": {"backend": "python", "name": "planted.reply"}},
        {"model": {"backend": "openai", "name": "m", "base_url": "http://127.0.0.1:1/v1", "api_key_env": "HOME"}},
        {"model": {"backend": "transformers", "name": "/planted"}},
        {"model": {"backend": "transformers", "name": "org/m", "trust_remote_code": True}},
        {"memory": "planted.inner.Method"},
        {"warm_up": "FOLDER/secret.txt"},
    ],
)
def test_a_researcher_reaches_no_code_folder_or_server(reaching, tmp_path, monkeypatch):
    (tmp_path / "secret.txt").write_text("The secret")
    (tmp_path / "planted").mkdir()
    (tmp_path / "planted/__init__.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    editor = Editor(researcher_client("me"), template="pairwise")
    only = {"model": {"backend": "transformers", "name": "org/m"}} | reaching
    editor.write(source(agents={"only": only}).replace("FOLDER", str(tmp_path)))
    pages = editor.preview("sessions/0/steps/0") + editor.save().text
    assert re.search("Only a superuser|not among this draft", pages)
    assert ("The secret" in pages, Study.objects.count()) == (False, 0)


def test_a_researcher_is_shown_nothing_of_another_study():
    load(slug="chat", show_to_raters=True)
    Person("chat").say("Private")
    editor = Editor(researcher_client("me"), template="pairwise")
    editor.upload("None", b"")
    editor.write(source(rate({"study": "chat"}), agents=None))
    assert "This is an example" in editor.preview("sessions/0/steps/0")
    assert "whose transcripts you may read" in editor.save().text


def test_a_draft_is_its_authors_while_they_may_change_its_study():
    study = load()
    editor, other = Editor(researcher_client("me", study)), researcher_client("other", study)
    viewer = researcher_client("viewer", study, permissions=["view_study"])
    assert other.get(editor.url).status_code == 404
    assert researcher_client("stranger").get(f"{DRAFTS}add/?study={study.pk}").status_code == 404
    assert {viewer.get(each).status_code for each in (DRAFTS, f"{DRAFTS}add/?study={study.pk}")} == {403}
    study.researchers.clear()
    assert {editor.get(page).status_code for page in ("change", "text", "review")} == {404}


def test_a_blind_studys_editor_is_the_same_whichever_code_each_agent_has(admin_client):
    def pages():
        shown = [editor.get(page).text for page in ("change", "text", "review")]
        shown += [editor.get("part", part).text for part in ({"topic": "design"}, "sessions/0/steps/0")]
        return [re.sub(r'value="\w{64}"', "", page) for page in shown]

    study = load_rating(rate(), files={"items": replies(2)}, blind_analysis=True)
    editor = Editor(admin_client)
    before = pages()
    Study.objects.filter(pk=study.pk).update(coding_key="another")
    assert pages() == before
    assert [page for page in [*before, editor.preview("sessions/0/steps/0")] if "planted" in page] == []
