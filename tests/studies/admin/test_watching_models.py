"""What a researcher learns of the models: by testing them, by simulating, and from the tokens that they use."""

from contextlib import nullcontext
from io import StringIO

import pytest
from django.core import mail
from django.core.management import CommandError, call_command
from django.utils import timezone

from agents.models import Agent, Reply, Worker
from evalsite.runtime import supervisor
from evalsite.studies.models import Participant
from evalsite.studies.monitoring import spending
from evalsite.studies.monitoring.spending import Spending
from evalsite.studies.piloting import simulation
from evalsite.studies.privacy import erasure
from tests.support.admin import agent_page, page, researcher_client
from tests.support.editor import edit_agent
from tests.support.person import Person
from tests.support.studies import agent, chat, learner, load, request, simulate_here, source, store, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
EACH = {"for_each_agent": [chat(2)]}


@pytest.fixture
def server(serve):
    return serve(reply="One two three.")


@pytest.fixture
def simulate(monkeypatch):
    """Runs the command, whose pauses do the worker's part, and gives all that it prints."""
    monkeypatch.setattr(supervisor, "child_worker", lambda *arguments: nullcontext())
    monkeypatch.setattr(simulation, "sleep", lambda seconds: work())

    def run():
        out = StringIO()
        call_command("simulate", "study", stdout=out, stderr=out)
        return out.getvalue()

    return run


def row_of(name, printed, column):
    """In the printed table that has this column."""
    table = next(block for block in printed.split("\n\n") if f"| {column}" in block)
    header, _rule, *rows = ([cell.strip() for cell in line.split("|")] for line in table.strip().splitlines())
    return next(dict(zip(header, row, strict=True)) for row in rows if row[1] == name)


def test_a_worker_tests_each_model_and_the_page_says_how_it_went(admin_client, server, encoded):
    server.by_name = {
        "thinker": {
            "reasons_in": "reasoning",
            "refuses": {"top_p": "Unsupported parameter: 'top_p'"},
            "reply": "**Hi**",
        },
        "keeper": {"reply": "I have a cat"},
        "down": {"status": 401},
    }
    agents = {
        "fine": {"model": server.model("thinker"), "memory": "accumulate", "memory_model": server.model("keeper")}
    }
    decoys = {"same": {"persona": ["I row."], "model": server.model("thinker")}, "own": {"model": server.model("own")}}
    study = load(EACH, agents=agents | {"broken": {"model": server.model("down")}})
    address = page("study", study, "test_models")
    for _ in range(2):
        waiting = admin_client.post(address, follow=True).text
    assert ("hx-trigger" in waiting, "No worker" in waiting, server.requests) == (True, True, [])
    work()
    shown = admin_client.get(address, headers={"HX-Request": "true"})
    fine, broken = shown.context["results"]
    assert (fine.learnt[0], fine.remarks) == ("I have a cat", ["The server refused “top_p”, so it was left out."])
    assert (fine.memory.tokens_out, fine.reply.tokens_in > 10, "401" in broken.error) == (8, True, True)
    assert ("<strong>Hi</strong>" in shown.text, "SECRET" in shown.text, "hx-trigger" in shown.text) == (
        True,
        True,
        False,
    )
    assert not any(tables(study, include_pilot=True).values())

    store(source(EACH, agents=agents, decoys=decoys))
    server.by_name["keeper"] = {"reply": "-"}
    assert [each.agent for each in admin_client.post(address, follow=True).context["results"]] == ["fine", "own"]
    work()
    assert "The memory learnt nothing" in admin_client.get(address).text


def test_simulate_enrols_nobody_when_a_model_fails_its_test(simulate, server):
    server.play(status=401)
    load(agents={"only": {"model": server.model()}})
    with pytest.raises(CommandError, match=r"`only` did not reply.*401"):
        simulate()
    assert not Participant.objects.exists()


def test_simulate_primes_the_delay_of_one_turn_chats_but_not_with_a_cold_start(simulate, server):
    load(chat(1), agents={"only": {"model": server.model()}}, replies={})
    simulate()
    replies = Reply.objects.filter(status="done").count()
    assert len(Agent.objects.get().recent_seconds) == replies - 1 > 0


def test_simulate_fails_when_a_memory_can_read_none_of_its_models_outputs(simulate, server, encoded):
    server.play(reply="a|b|c|d|e|f")
    deaf = agent(memory="accumulate", memory_model=server.model())
    load(EACH, agents={"deaf": deaf, "keen": learner("accumulate")})
    with pytest.raises(CommandError, match=r"`deaf` learnt nothing.*a\|b\|c") as failure:
        simulate()
    assert "keen" not in str(failure.value)


def test_simulate_and_the_admin_count_cut_filtered_and_refused_replies_by_agent(simulate, server, admin_client):
    server.by_name = {"picky": {"refuses": {"seed": "Unsupported parameter: 'seed'"}}}
    server.script = [{}, {}, {}, {}, {"ending": "content_filter"}, {"ending": "refusal"}]
    agents = {
        "short": {"model": server.model(), "sampling": {"max_tokens": 2}},
        "picky": {"model": server.model("picky")},
    }
    study = load(EACH, agents=agents)
    printed = simulate()
    short, picky = (row_of(name, printed, "Cut") for name in agents)
    assert [int(short[column]) + int(picky[column]) for column in ("Filtered", "Refused")] == [1, 1]
    assert (int(short["Cut"]) >= 3, picky["Cut"], short["Parameter refused"]) == (True, "0", "0")
    assert "picky: The server refused “seed”, so it was left out." in printed
    shown = admin_client.get(page("study", study))
    assert "refused “seed”" in shown.text
    for row in shown.context["panels"].replies:
        counts = {str(mishap.label): str(count) for mishap, count in row.mishaps.items() if mishap != "overrun"}
        assert counts.items() <= row_of(row.agent, printed, "Cut").items()


@pytest.mark.parametrize(("design", "met"), [("within", 2), ("between", 1)])
def test_the_whole_study_is_projected_from_pilots_and_then_from_participants(design, met):
    def count_tokens(rows, cheap, dear):
        for name, tokens in (("cheap", cheap), ("dear", dear)):
            rows.filter(message__conversation__version__agent__name=name).update(tokens_in=tokens, tokens_out=10)

    study = load(EACH, agents={"cheap": agent(), "dear": agent()}, design=design, participants=10)
    simulate_here(study, 3)  # between subjects, the arms are unequal
    count_tokens(Reply.objects.all(), 90, 290)
    pilots, each = Spending.of(study).used, met * 2 * 200
    assert pilots == sum(reply.tokens_in + 10 for reply in Reply.objects.all())
    assert (Spending.of(study).each, Spending.of(study).projected) == (each, pilots + 10 * each)
    for _ in range(2):
        Person().finish_session()
    count_tokens(Reply.objects.filter(tokens_in=None), 190, 590)
    found = Spending.of(study)
    assert (found.each, found.projected, found.is_from_pilots) == (2 * each, pilots + 20 * each, False)


def test_tokens_are_too_rough_to_tell_the_arms_apart_while_blind():
    study = load(agents={"cheap": agent(), "dear": agent()}, design="between", blind_analysis=True, participants=9)
    for _ in range(3):
        Person().finish_session()
    Reply.objects.update(tokens_in=1200, tokens_out=34)
    found = Spending.of(study)
    assert (found.used, found.parts, found.each, found.projected) == (4000, None, 1000, 10_000)


def test_a_spent_budget_lets_nobody_new_in_and_cuts_nobody_off(server, admin_client, admin_user, settings):
    def enrolment():
        status, body = request("POST", "/api/v1/studies/study/enrol", {"consent": True})
        return status, body.get("code")

    settings.MAIL_URL = "smtp://unused"
    keys = {"agents": {"only": {"model": server.model()}}}
    study = load(chat(2), budget={"tokens": 10}, **keys)
    study.researchers.add(admin_user)
    early, idle = Person(), Person()
    spending.announce_spent_budgets()
    assert not mail.outbox
    early.say()
    assert enrolment() == (409, "full")
    for person in (early, idle):
        person.finish_session()
        assert person.me["state"] == "finished"
    assert all(
        "budget of 10 tokens is spent" in admin_client.get(each).text for each in ("/admin/", page("study", study))
    )
    for _ in range(2):
        spending.announce_spent_budgets()
    assert [message.to for message in mail.outbox] == [[admin_user.email]]
    for participant in Participant.objects.all():
        erasure.erase(participant)
    assert enrolment() == (409, "full")
    store(source(chat(2), budget={"tokens": 10_000}, **keys), amend=True)
    assert enrolment()[0] == 201


def test_a_budget_says_when_a_model_counts_no_tokens(admin_client):
    study = load(budget={"tokens": 10})
    Person().say()
    assert "not charged to the budget" in admin_client.get(page("study", study)).text


def test_a_failing_model_is_named_to_its_own_researchers_only(server):
    study = load(agents={"only": {"model": server.model("shaky")}})
    troubles = {study.current_protocol().spec.config("only").model.key: "rate_limited"}
    Worker.objects.create(name="worker", threads=1, busy=1, seen_at=timezone.now(), troubles=troubles)
    own = researcher_client("ann", study)
    assert all("The model shaky of" in own.get(each).text for each in ("/admin/", page("study", study)))
    assert "shaky" not in researcher_client("bo", load(slug="other")).get("/admin/").text
    blind = load(slug="blind", agents={"only": {"model": server.model("shaky")}}, blind_analysis=True)
    blind.researchers.set(study.researchers.all())
    assert all("The model shaky" not in own.get(each).text for each in ("/admin/", page("study", study)))


def test_a_servers_new_model_is_a_new_version_and_the_form_still_edits_the_settings(server, admin_client):
    study = load(chat(2), agents={"only": {"model": server.model(extra_body={"top_k": 5}, concurrency=3)}})
    person = Person()
    person.say()
    server.play(served="mock-2")
    person.say()
    assert "another model (mock-2)" in admin_client.get(page("study", study)).text
    assert "Unchanged" in edit_agent(admin_client, amend=True)
    effort = {"model.extra_body:rows": "0 n1", "model.extra_body.n1:name": "effort"}
    values = {"model.extra_body.0:text": "6", "model.extra_body.n1:text": "{level: low}"}
    edit_agent(admin_client, effort | values, amend=True)
    model = study.current_protocol().spec.config("only").model
    assert (model.extra_body, model.concurrency) == ({"top_k": 6, "effort": {"level": "low"}}, 3)
    assert study.current_protocol().versions.get().number == 3
    history = admin_client.get(agent_page(tab="versions")).context["history"]
    assert (history[1][0].number, history[1][1]) == (2, [("model", ["mock-1", "mock-2"])])
