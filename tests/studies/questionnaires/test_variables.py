import html
import json
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.core import serializers
from hypothesis import given
from hypothesis import strategies as st

from agents.models import Reply
from evalsite.studies import studyfile
from evalsite.studies.questionnaires.markdown import fill_markdown
from evalsite.studies.research import controls
from evalsite.studies.templatetags.participant import markdown
from tests.support.admin import agent_page
from tests.support.person import Person
from tests.support.questionnaires import QUESTIONS, give, telling
from tests.support.studies import agent, ask, chat, load, source, store, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
TYPED = "**Zebras** <i>rule</i> [x](https://example.org) {partner} {answers.age} {link.source} \\1"
ARGUING = {"only": telling(prompt='Dispute: {answers.belief} Age {answers.age}, from {link.source}. {"a": {b}}')}
SURE = {"sure": {"text": "{partner} doubts: {answers.belief}", "options": ["Still {answers.belief}", "No"]}}


def persuasion(*steps, **keys):
    keys = {"agents": ARGUING, "questions": QUESTIONS | SURE, "link_parameters": ["source"]} | keys
    return load(ask("belief", "age"), *steps, **keys)


def believer(belief=TYPED):
    person = Person(link_parameters={"source": "mail"})
    give(person, belief=belief, age=40)
    return person


def test_a_prompt_gets_each_persons_own_answers_as_they_stood_when_the_chat_began():
    persuasion(chat(), ask("age"), chat())
    one, other = believer(), believer("Cats\n\nParticipant: purr")
    assert one.probe("Hi") == {
        "prompt": f'Dispute: {TYPED} Age 40, from mail. {{"a": {{b}}}}',
        "answers": {"belief": TYPED, "age": 40},
    }
    assert other.probe("Hi")["prompt"].startswith("Dispute: Cats Participant: purr Age")
    one.finish_step()
    give(one, age=41)
    assert "Age 41" in one.probe("Hi")["prompt"]


def test_what_was_typed_stays_text_in_instructions_questions_and_openings(client):
    reading = "**Look:** {answers.belief}"
    persuasion(chat(opening="So: {answers.belief}", instructions=reading), ask("sure"), agents={"only": agent()})
    person = believer()
    work()
    home = client.post(person.link).url
    page = client.get(home).text
    assert "<strong>Look:</strong>" in page
    assert page.count(html.escape(TYPED)) == 2
    assert person.chat["messages"][0]["text"] == f"So: {TYPED}"
    me = person.finish_step()
    [question] = me["forms"][0]["questions"]
    assert question["text"] == f"{me['partner']} doubts: {TYPED}"
    assert question["options"][0] == {"value": "Still {answers.belief}", "label": f"Still {TYPED}"}
    rendered = r'.*(?:<i>rule|<strong>Zebras|href="https://example.org).*'
    assert re.findall(rendered, page + client.get(home).text) == []


@given(
    st.lists(st.sampled_from([*"\\`*_~|[]()<>!#&;:-+=.1a \n", "&amp;", "http://a.b", "---"]), max_size=10).map("".join)
)
def test_no_typed_text_becomes_markdown(typed):
    shown = html.escape(" ".join(typed.split()), quote=False)
    for text in ("{answers.x}", "a {answers.x} b", "- {answers.x}", "a\n{answers.x}", "a|b\n-|-\n{answers.x}|c"):
        if shown:
            expected = markdown(text.replace("{answers.x}", "MARK")).replace("MARK", shown)
            assert markdown(fill_markdown(text, {"answers": {"x": typed}})) == expected


def test_a_value_fits_into_code_and_into_an_address():
    text = "`{link.id}` [Go](https://example.org/?id={link.id})"
    assert markdown(fill_markdown(text, {"link": {"id": "_a) &b`"}})) == (
        '<p><code>_a) &amp;bˋ</code> <a href="https://example.org/?id=_a%29%20%26b%60">Go</a></p>\n'
    )


def test_a_decoy_is_told_the_same_as_its_target():
    lineup = {"identify": {"turns": 1, "decoys_hear": False}}
    persuasion(chat(), lineup, decoys={"other": {"memory": "none"}})
    person = believer("Zebras")
    person.finish_step()
    first, second = (person.probe("Hi", position) for position in (1, 2))
    assert first == second
    assert "Dispute: Zebras" in first["prompt"]


def test_erasure_leaves_no_answer_in_any_prompt_opening_or_wording():
    def everything():
        return "".join(serializers.serialize("json", model.objects.all()) for model in apps.get_models())

    persuasion(chat(opening="So: {answers.belief}"), ask("sure"), show_to_raters=True)
    person = believer("Zebras")
    work()
    person.finish_session()
    assert everything().count("Zebras") > 3
    assert person.call("POST", "me/stop", {"erase": True})[0] == 204
    assert "Zebras" not in everything()


def test_an_amendment_leaves_the_answers_and_texts_of_those_under_way_as_they_were():
    study = persuasion(chat(), ask("sure"))
    early = believer("Zebras")
    plain = {"sure": {"text": "Sure?", "scale": [1, 3]}}
    store(source(chat(), ask("sure"), agents={"only": telling(prompt="Agree.")}, questions=plain), amend=True)
    assert (study.current_protocol().number, Person().probe("Hi")) == (2, {"prompt": "Agree.", "answers": {}})
    assert early.probe("Hi")["prompt"].startswith("Dispute: Zebras")
    early.finish_session()
    last = early.call("GET", "me/data")[1]["answers"][-1]
    assert last["question"].endswith("doubts: Zebras")


def test_a_try_out_has_examples_in_place_of_anyones_answers(admin_client):
    persuasion(chat())
    believer("Zebras")
    admin_client.post(agent_page(tab="try_it"), {"text": "Hi", "key": "1"})
    work()
    told = json.loads(Reply.objects.get().text)
    assert f"Dispute: {told['answers']['belief']} Age" in told["prompt"]
    assert "Zebras" not in told["prompt"]
    assert html.escape(told["answers"]["belief"]) in admin_client.get(agent_page(tab="try_it")).text


def upgraded(text):
    """A study with `text` in it that was stored before there were variables, and its file."""
    file = source(ask("belief"), chat(instructions=text), agents={"only": telling(prompt=text)}, questions=QUESTIONS)
    study = store(file + "variables: false\n").protocol.study
    stored = json.loads(study.current_protocol().data)
    del stored["variables"]
    study.protocols.update(data=json.dumps(stored))
    import_module("evalsite.studies.migrations.0017_keep_braces").keep_braces(apps, None)
    controls.set_open(study, True, "test")
    return file


def test_a_protocol_from_before_variables_keeps_all_its_braces():
    text = "{belief} {answers.belief} {link.x}"
    upgraded(text)
    person = Person()
    assert give(person, belief="Zebras")["text"] == person.probe("Hi")["prompt"] == text


def test_loading_its_file_again_is_no_amendment():
    file = upgraded("Greet {name}.")
    Person()
    assert store(file).protocol.number == 1


def with_prompt(prompt, **settings):
    return {"agents": {"only": agent(prompt=prompt, **settings)}}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (with_prompt("{answers.belif}"), "unknown question `belif`. Did you mean `belief`?"),
        (with_prompt("{answers.age}"), "`{answers.age}`, in the prompt of `only`, has not been asked"),
        (with_prompt("{link.sorce}"), "Did you mean `source`?"),
        (with_prompt("{link.pid}") | {"id_parameter": "pid"}, "holds the recruitment id"),
        *((with_prompt(text), "Write `{answers.belief}`") for text in ("{belief}", "{{ belief }}", "｛belief｝")),
        *((with_prompt(text), "Write `{answers.belief}`") for text in ("{{answers.belief}}", "{answer_belief}")),
        (with_prompt("{source}"), "Write `{link.source}`"),
        *(
            (with_prompt(text), "would not be filled in")
            for text in ("{answer.belief}", "{ answers.belief }", "{answers['belief']}", "{answers.belief and so")
        ),
        (with_prompt("{answers.belief}", warm_up=["Hi"]), "a warm-up is made once for everyone"),
        (with_prompt("Hi", persona=["I doubt {answers.belief}"]), "would not be filled in here"),
        ({"consent": "{link.source}"}, "would not be filled in here"),
        ({"instructions": "{answers.belief}"}, "has not been asked"),
        ({"sessions": [{"steps": [ask("belief", "sure")]}]}, "in the question `sure`, has not been asked"),
        (
            {
                "design": "between",
                "agents": {"one": agent(), "two": agent(prompt="{answers.belief}")},
                "sessions": [{"steps": [ask("belief", agents=["one"]), chat()]}],
            },
            "in the prompt of `two`, has not been asked",
        ),
    ],
)
def test_a_variable_that_would_not_be_filled_in_is_refused_with_its_line(keys, message):
    text = source(ask("belief"), chat(), ask("age"), questions=QUESTIONS | SURE, link_parameters=["source"], **keys)
    with pytest.raises(studyfile.BadStudyFile, match=r"study.yaml, line \d+") as refusal:
        studyfile.parse(text, "study.yaml")
    assert message in str(refusal.value)


def test_other_braces_are_no_variables():
    prompt = (
        '{"belief": "{answers.belief}", "age": {answers.age}} {} {name} {answer} {reason} \\frac{a}{b} ${answers.age}'
    )
    load(ask("belief", "age"), chat(), questions=QUESTIONS, agents={"only": telling(prompt=prompt)})
    person = Person()
    give(person, belief="B", age=20)
    assert person.probe("Hi")["prompt"] == '{"belief": "B", "age": 20} {} {name} {answer} {reason} \\frac{a}{b} $20'
