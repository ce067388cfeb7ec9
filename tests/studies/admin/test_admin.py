import re

import pytest
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from agents.memory import METHODS
from agents.models import Agent
from evalsite.studies.models import Participant, Study
from tests.support.admin import agent_page, page, upload
from tests.support.editor import Editor, edit_agent, marked
from tests.support.person import Person
from tests.support.studies import agent, ask, chat, learner, load, rated, source, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
SCRIPT = "<script>alert(1)</script>"


def test_a_file_is_uploaded_opened_closed_and_downloaded_as_it_was(admin_client):
    text = "# 覚え書き\n" + source()
    assert "Stored as protocol 1" in upload(admin_client, text).text
    study = Study.objects.get()
    assert admin_client.get(page("study", study, "file")).text == text
    admin_client.post(page("study", study, "status"), {"open": ""})
    Person()
    admin_client.post(page("study", study, "status"), {"close": ""})
    assert Client().get("/s/study/").status_code == 409
    assert [(event.action, event.author) for event in study.events.order_by("pk")] == [
        ("opened", "admin"),
        ("closed", "admin"),
    ]
    assert "is an amendment" in upload(admin_client, source(title="New")).context["mistakes"]
    assert "Stored as protocol 2" in upload(admin_client, source(title="New"), amend="on").text


def test_a_bad_upload_names_the_line_and_stores_nothing(admin_client):
    assert "mine.yaml, line 2: titel" in upload(admin_client, source().replace("title", "titel")).text
    assert not Study.objects.exists()


def test_saving_an_untouched_agent_changes_nothing(admin_client):
    settings = {"persona": ["One\nfact", "Two"], "prompt": "Be\nbrief.", "sampling": {"stop": ["\n", " Friend:"]}}
    study = load(agents={"only": agent(**settings)})
    assert "Unchanged" in edit_agent(admin_client)
    assert study.protocols.count() == 1


def test_an_edit_makes_a_version_with_a_diff_and_leaves_other_agents_alone(admin_client):
    models = {"shared": {"backend": "transformers", "name": "org/tiny"}}
    study = load({"for_each_agent": [chat()]}, models=models, agents={name: {"model": "shared"} for name in "ab"})
    server = {"model:as": "1", "model.backend": "openai", "model.name": "m", "model.base_url": "http://127.0.0.1:1/v1"}
    edits = {"memory.method": "history", "persona:lines": "I sing.\r\n\r\n- I row.", "sampling.temperature": "0.25"}
    edit_agent(admin_client, server | edits | {"prompt": "Be brief."}, "a")
    assert re.search(r"(?s)Server address.*Temperature: 0\.25.*Be brief", admin_client.get(agent_page("a")).text)
    spec = study.current_protocol().spec
    config = spec.config("a")
    assert (config.model.backend, config.memory.method, config.persona) == ("openai", "history", ["I sing.", "I row."])
    assert (config.sampling.temperature, config.wording.prompt) == (0.25, "Be brief.")
    assert (spec.config("b").model.backend, Agent.objects.get(name="b").versions.count()) == ("transformers", 1)
    assert re.search(r"Sampling › Temperature.*>0\.7<.*>0\.25<", admin_client.get(agent_page("a", "versions")).text)
    assert "Unchanged" in upload(admin_client, admin_client.get(page("study", study, "file")).text).text


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"sampling.temperature": "9"}, "sampling.temperature"),
        ({"model.backend": "openai"}, "model.base_url"),
        ({"model.timeout": "7"}, "model.timeout"),
        ({"persona:lines": "a\0"}, "persona:lines"),
    ],
)
def test_a_bad_edit_is_marked_on_its_field(admin_client, change, field):
    study = load()
    assert list(marked(Editor(admin_client).edit("agents/only", change))) == [field]
    assert study.protocols.count() == 1


def test_editing_a_live_studys_agent_needs_the_amendment_box(admin_client):
    study = load()
    Person()
    assert "is an amendment" in edit_agent(admin_client, {"sampling.top_p": "0.5"})
    assert study.protocols.count() == 1
    edit_agent(admin_client, {"sampling.top_p": "0.5"}, amend=True)
    assert study.current_protocol().amendment
    assert re.search(r"(?s)› Sampling.{,200}Top-p.{,200}0\.5<", admin_client.get(page("study", study, "log")).text)


def test_an_agent_is_copied_and_removed_until_there_are_participants(admin_client):
    study = load({"for_each_agent": [chat()]}, agents={"only": agent(persona=["I sing."])})
    editor = Editor(admin_client)
    for name in ("twin", "triplet"):
        editor.press("copy", "agents/only")
        assert ":name" in marked(editor.edit("agents/only-2", {":name": "only"}))
        editor.edit("agents/only-2", {":name": name, "memory.method": "none"})
    editor.press("remove", "agents/triplet")
    editor.save()
    spec = study.current_protocol().spec
    assert (list(spec.agents), spec.config("twin").persona, spec.config("twin").memory.method) == (
        ["only", "twin"],
        ["I sing."],
        "none",
    )
    assert [row.name for row in admin_client.get("/admin/studies/studyagent/").context["cl"].result_list] == [
        "only",
        "twin",
    ]
    Person()
    editor = Editor(admin_client)
    for button in ("remove", "copy"):
        assert "cannot change" in editor.press(button, "agents/twin").text
        editor.press("undo")


def test_trying_an_agent_can_keep_its_memory_and_is_never_exported(admin_client):
    def say(text):
        admin_client.post(address, {"text": text, "key": text})
        work()
        return admin_client.get(address).context["replies"].last().text

    study = load(agents={"only": agent("tell", memory="history")}, personas={"x": ["I sing."], "y": ["I row."]})
    address = agent_page(tab="try_it")
    assert "I sing." in say("First")
    admin_client.post(address, {"next": ""})
    assert '"earlier": ["First"]' in say("Second")
    admin_client.post(address, {"afresh": "", "persona": "y"})
    assert '"persona": ["I row."], "dialogue": ["Third"], "earlier": []' in say("Third")
    assert not any(tables(study, include_pilot=True).values())


def test_a_preview_is_a_pilot_that_works_before_the_study_opens(admin_client):
    upload(admin_client, source())
    study = Study.objects.get()
    consent = admin_client.post(page("study", study, "preview"), follow=True)
    assert "We store what you type." in consent.text
    assert "Keep this link" in admin_client.post(consent.request["PATH_INFO"], follow=True).text
    assert Participant.objects.get().pilot
    assert tables(study)["participants"] == []


def test_the_admin_shows_who_is_where_and_extends_a_window(admin_client, later):
    sessions = [{"steps": [chat()]}, {"opens_after": "1d", "closes_after": "1d", "steps": [chat()]}]
    study = load(design="between", participants=6, agents={"a": agent(), "b": agent()}, sessions=sessions)
    waiting, chatting, _ = Person(), Person(), Person()
    waiting.finish_session()
    chatting.send()
    overview = admin_client.get(page("study", study)).context
    assert sorted((arm.places, arm.planned) for arm in overview["arms"]) == [(1, 3), (2, 3)]
    assert overview["whereabouts"] == [(1, {"started": 1, "due": 1}), (2, {"waiting": 1})]
    listed = admin_client.get("/admin/studies/participant/").text
    assert all(place in listed for place in ("Waiting for session 2", "Session 1, step 1 (chat)"))
    later("3d")
    assert waiting.me["state"] == "ended"
    extend = page("participant", Participant.objects.earliest("pk"), "extend")
    assert "by" in admin_client.post(extend, {"session": 2, "seen": 0, "by": "2"}).context["form"].errors
    admin_client.post(extend, {"session": 2, "seen": 0, "by": "2d"})
    assert waiting.me["state"] == "active"


def test_a_participant_is_excluded_reinstated_and_given_a_new_link(admin_client):
    load()
    person, row = Person(), Participant.objects.get()
    admin_client.post(page("participant", row, "exclusion"), {"reason": "Rushed"})
    assert person.me["state"] == "ended"
    admin_client.post(page("participant", row, "reinstate"))
    partner = person.chat["partner"]
    link = admin_client.post(page("participant", row, "link")).context["link"]
    assert partner in Client().post(link, follow=True).text
    assert list(row.events.order_by("pk").values_list("action", flat=True)) == ["excluded", "reinstated", "linked"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_opens_and_shows_text_as_text(admin_client, language):
    questions = {"why": {"text": SCRIPT, "type": "text"}}
    cast = {"agents": {"only": agent(persona=[SCRIPT], flag_words=["alert"])}, "decoys": {"x": {}}}
    study = load(rated(), {"identify": {"turns": 1}}, ask("why"), title=SCRIPT, questions=questions, **cast)
    person = Person()
    person.say(SCRIPT)
    person.finish_step()
    person.finish_step()
    person.answer(why=SCRIPT)
    row = Participant.objects.get()
    addresses = [
        "/admin/",
        "/admin/auth/user/",
        "/admin/authtoken/tokenproxy/add/",
        "/admin/studies/study/add/",
        "/api/docs",
    ]
    addresses += [f"/admin/studies/{model}/" for model in ("study", "studyagent", "participant")]
    addresses += [page("study", study, name) for name in ("change", "log", "remove", "test_models")]
    addresses += [agent_page(tab=name) for name in ("change", "versions", "try_it")]
    addresses += [page("participant", row, name) for name in ("exclusion", "link", "extend", "memory", "change")]
    for address in addresses:
        response = admin_client.get(address, headers={"Accept-Language": language})
        assert (address, response.status_code, SCRIPT in response.text) == (address, 200, False)
    assert all(
        shown in response.text for shown in ("You said: &lt;script", "relevance: <b>1</b>", "why: <b>&lt;script")
    )
    assert ("プロンプト" in response.text) == (language == "ja")


def test_someone_who_may_only_look_changes_nothing(client):
    study = load()
    Person()
    viewer = User.objects.create_user("viewer", is_staff=True)
    study.researchers.add(viewer)
    client.force_login(viewer)
    addresses = [
        page("study", study),
        agent_page(),
        page("participant", Participant.objects.get()),
        "/admin/exports/study",
    ]
    assert {client.get(address).status_code for address in addresses} == {403}
    viewer.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    assert {client.get(address).status_code for address in addresses} == {200}
    changes = [
        page("study", study, "status"),
        page("study", study, "preview"),
        agent_page(),
        "/admin/studies/study/add/",
    ]
    assert {client.post(address).status_code for address in changes} == {403}


def test_the_lists_take_as_many_queries_for_many_participants_as_for_one(admin_client):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for address in ("/admin/studies/participant/", page("study", study)):
                admin_client.get(address)
        return len(captured)

    study = load()
    Person().finish_session()
    few = queries()
    for _ in range(5):
        Person().finish_session()
    assert queries() == few


def test_a_study_is_uploaded_with_the_files_that_it_names(admin_client):
    text = source(agents={"only": agent(warm_up="scripts/mine.txt")})
    assert "scripts/mine.txt is not there" in upload(admin_client, text).context["mistakes"]
    upload(admin_client, text, others=[SimpleUploadedFile(name, b"I ski.") for name in ("other.txt", "mine.txt")])
    assert "- I ski." in admin_client.get(page("study", Study.objects.get(), "file")).text


def test_a_memory_method_and_its_options_are_edited_in_the_form(admin_client):
    study = load(models={"big": agent("keeper")["model"]})
    edits = {"memory.order": "newest", "memory.route_by_nli": "false", "memory_model": "big", "shots": "3"}
    edit_agent(admin_client, edits | {"memory.method": "generate", "warm_up:lines": "Hello\r\nBye"})
    config = study.current_protocol().spec.config("only")
    assert (config.memory.order, config.memory.route_by_nli, config.memory.chain_of_thought) == ("newest", False, True)
    assert (config.memory_model.name[-6:], len(config.shots), config.warm_up) == ("keeper", 3, ["Hello", "Bye"])
    assert "Unchanged" in edit_agent(admin_client)
    assert "memory.depth" in marked(Editor(admin_client).edit("agents/only", {"memory.depth": "9"}))
    for method in METHODS:
        editor = Editor(admin_client)
        editor.edit("agents/only", {"memory.method": method})
        editor.save()
        assert study.current_protocol().spec.config("only").memory.method == method


def test_an_edit_keeps_a_method_of_ones_own(admin_client):
    study = load(agents={"only": agent(memory={"method": "tests.support.scripted.LastWords", "count": 2})})
    edit_agent(admin_client, {"sampling.temperature": "0.1"})
    assert (study.protocols.count(), study.current_protocol().spec.config("only").memory.count) == (2, "2")


def test_the_inspector_and_the_table_say_what_happened_to_a_fact_and_why(admin_client, encoded):
    study = load(chat(2), agents={"only": learner("track")})
    person = Person()
    person.say("I hate work")
    person.say(f"I {SCRIPT} work")
    row = tables(study)["memory"][1]
    assert (row["operation"], row["about"], row["affected"], row["turn"]) == (
        "replace",
        "participant",
        "I hate work",
        2,
    )
    assert (row["item"], row["utterance"]) == (person.chat["messages"][2]["id"], f"I {SCRIPT} work")
    shown = admin_client.get(page("participant", Participant.objects.get(), "memory")).text
    assert all(text in shown for text in ("replaced", "<s>I hate work</s>", "similarity 1.00", "Chat 1, turn 2"))
    japanese = admin_client.get(page("participant", Participant.objects.get(), "memory"), HTTP_ACCEPT_LANGUAGE="ja")
    assert "「I hate work」との類似度 1.00" in japanese.text
    shown += "".join(admin_client.get(each).text for each in re.findall(r'hx-get="(\S+/prompt/\S+)"', shown))
    assert ("<li>I hate work</li>" in shown, SCRIPT in shown) == (True, False)


def test_the_try_it_chat_shows_the_memory_as_it_changes(admin_client, encoded):
    load(agents={"only": learner("track", "echo")})
    admin_client.post(agent_page(tab="try_it"), {"text": "I ski", "key": "1"})
    assert "hx-trigger" in admin_client.get(agent_page(tab="try_it")).text
    work()
    polled = admin_client.get(agent_page(tab="try_it"), headers={"HX-Request": "true"}).text
    assert ("<li>I ski</li>" in polled.partition('id="memory"')[2], "hx-trigger" in polled) == (True, False)


def test_reinstating_someone_whose_place_has_gone_says_so(admin_client):
    load(participants=1)
    Person()
    row = Participant.objects.get()
    admin_client.post(page("participant", row, "exclusion"), {"reason": "A slip"})
    Person()
    assert "cannot go on" in admin_client.post(page("participant", row, "reinstate"), follow=True).text
