"""Agents are managed in the admin, and no edit undoes another unseen."""

import pytest
from django.core.management import CommandError

from evalsite.studies import starters
from evalsite.studies.models import Study, TryOut
from evalsite.studies.research.protocols import WouldUndoEdits
from tests.support.admin import agent_page, upload
from tests.support.editor import Editor, edit_agent, marked
from tests.support.person import Person
from tests.support.results import run
from tests.support.studies import agent, ask, chat, load, source, store

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]


def copy(editor, original, name):
    told = editor.press("copy", f"agents/{original}").text
    editor.edit(f"agents/{original}-2", {":name": name})
    return told


def test_the_form_keeps_and_changes_a_local_models_settings(admin_client):
    options = {"enable_thinking": True, "a b": {"tools": ["1", 2.5, "ねこ"]}}
    model = {"backend": "transformers", "name": "/models/m", "template_options": options, "checkpoint_rules": True}
    study = load(agents={"only": {"model": model | {"device_map": "auto"}, "sampling": {"top_p": "null"}}})
    before = study.current_protocol().spec.config("only")
    assert "Unchanged" in edit_agent(admin_client)
    changes = {"model.trust_remote_code": "true", "sampling.temperature": "null", "sampling.seed": "null"}
    edit_agent(admin_client, changes)
    after = study.current_protocol().spec.config("only")
    assert after.model == before.model.model_copy(update={"trust_remote_code": True})
    assert (after.sampling.temperature, after.sampling.top_p, after.sampling.seed) == (None, None, None)
    editor = Editor(admin_client)
    for name, bad in (("model.template_options.0:text", "{a: 1"), ("model.template_date", "soon")):
        assert list(marked(editor.edit("agents/only", {name: bad}))) == [name]
    page = editor.edit("agents/only", {"model.template_date": "", "model.device": "cpu"})
    assert list(marked(page)) == ["model.device_map"]


def test_an_amendment_by_upload_first_names_the_edits_that_it_would_undo(admin_client):
    study = load()
    Person()
    edit_agent(admin_client, {"sampling.temperature": "0.2", "prompt": "Be brief."}, amend=True)
    assert "overwrite" not in admin_client.get("/admin/studies/study/add/").context["form"].fields
    text = source(title="New", agents={"only": agent(prompt="Be brief.")})
    refused = upload(admin_client, text, amend="on")
    assert "agents.only.sampling.temperature: the admin has 0.2, and the file has 0.7." in refused.text
    assert ("prompt" in refused.context["mistakes"], study.protocols.count()) == (False, 2)
    assert 'name="overwrite"' in refused.text
    assert "Undone: agents.only.sampling.temperature" in upload(admin_client, text, amend="on", overwrite="on").text
    assert study.current_protocol().spec.title == "New"


def test_load_undoes_edits_to_a_live_study_only_after_naming_them(admin_client, tmp_path):
    study = load()
    Person()
    edit_agent(admin_client, {"sampling.temperature": "0.2"}, amend=True)
    (tmp_path / "study.yaml").write_text(source(title="New"))
    with pytest.raises(CommandError, match=r"(?s)temperature: the admin has 0.2.*--overwrite"):
        run("load", tmp_path / "study.yaml", "--amend")
    run("load", tmp_path / "study.yaml", "--amend", "--overwrite")
    assert study.current_protocol().spec.config("only").sampling.temperature == 0.7


def test_a_file_that_keeps_the_edits_needs_no_confirmation_and_an_older_download_does(admin_client):
    study = load({"for_each_agent": [chat()]}, agents={"only": agent(), "other": agent()})
    edit_agent(admin_client, {"sampling.temperature": "0.2"})
    downloaded = study.current_protocol().source
    assert not store(downloaded).changed
    assert store(downloaded.replace("A study", "Renamed")).undone == []
    editor = Editor(admin_client)
    copy(editor, "only", "twin")
    editor.press("remove", "agents/other")
    editor.save()
    with pytest.raises(WouldUndoEdits, match=r"(?s)agents.other: it was removed.*agents.twin: it was added"):
        store(downloaded)
    assert len(store(downloaded, amend=True).undone) == 2


def test_agents_of_the_default_study_are_added_copied_and_removed(admin_client):
    def cast():
        return list(editor.data["agents"]), editor.data.get("primary", {}).get("contrast")

    editor = Editor(admin_client, template="two-weeks")
    assert "compares persona-only with full-history" in copy(editor, "full-history", "twin")
    editor.add("agents", {":name": "blank", "memory.method": "none"})
    assert cast() == (["persona-only", "full-history", "twin", "blank"], ["persona-only", "full-history"])
    assert editor.data["agents"]["blank"]["model"] == "small"
    for name in ("blank", "full-history"):
        editor.press("remove", f"agents/{name}")
    assert (cast(), editor.data["primary"]["question"]) == ((["persona-only", "twin"], None), "consistency")
    assert "no longer has a primary test" in editor.press("remove", "agents/twin").text
    assert "needs an agent" in editor.press("remove", "agents/persona-only").text
    editor.press("undo")
    editor.save()
    assert list(Study.objects.get().current_protocol().spec.agents) == ["persona-only"]


@pytest.mark.standalone
@pytest.mark.parametrize("template", starters.names())
def test_every_templates_first_agent_can_be_copied_and_then_removed(admin_client, template):
    editor = Editor(admin_client, template=template)
    agents = list(editor.data.get("agents", {}))
    for first in agents[:1]:
        editor.press("copy", f"agents/{first}")
        assert editor.press("remove", f"agents/{first}").context["outline"].problems == []
        assert list(editor.data["agents"]) == [*agents[1:], f"{first}-2"]


def test_the_steps_follow_when_agents_come_and_go(admin_client):
    def saved_plan():
        editor.save()
        steps = Study.objects.get().current_protocol().spec.sessions[0].steps
        return [(step.kind, step.agents) for outer in steps for step in outer.walk()]

    load(ask("fluency"), chat(), ask("vocabulary", agents=["only"]))
    editor = Editor(admin_client)
    copy(editor, "only", "twin")
    editor.add("agents", {":name": "new"})
    shared = [("ask", None), ("for_each_agent", None), ("chat", None)]
    assert saved_plan() == [*shared, ("ask", ["only", "twin"])]
    editor = Editor(admin_client)
    for name in ("only", "twin"):
        editor.press("remove", f"agents/{name}")
    assert saved_plan() == shared


def test_trying_an_agent_uses_the_persona_that_is_chosen(admin_client):
    load(personas={"x": ["I sing."], "y": ["I row."]})
    address = agent_page(tab="try_it")
    assert '<select form="say"' in admin_client.get(address).text
    for key, persona in enumerate("yx"):
        admin_client.post(address, {"text": "Hi", "key": key, "persona": persona})
    facts = [each.conversation.memory.changes.get().text for each in TryOut.objects.order_by("pk")]
    assert facts == ["I row.", "I sing."]
