"""The `compare` step."""

import json
from collections import Counter
from itertools import combinations

import pytest
from django.test import Client

from agents import queue
from agents.jobs.replying import make_reply
from agents.models import MAX_TRIES, Conversation, Memory, Message, Reply
from annotations.models import Item, Judgment
from evalsite.studies import studyfile
from evalsite.studies.rating.transcript_items import drafts_from
from tests.support.person import Person
from tests.support.results import run
from tests.support.studies import agent, ask, load, simulate_here, source, store, tables, work

pytestmark = pytest.mark.django_db
LONG = "# Title\n\n- **one**\n- two\n\n```\n# no heading\n- no item\n```"
TEXTS = {"plantedone": "Short.", "plantedtwo": LONG, "plantedthree": "Third", "plantedfour": "Fourth"}


def compare(**options):
    return {"compare": {"questions": ["better", "reason"], **options}}


@pytest.fixture
def server(serve):
    return serve(reply=lambda asked: TEXTS[asked["model"]])


@pytest.fixture
def arena(server):
    def start(count=2, keys=None, **options):
        agents = {name: {"model": server.model(name), "memory": "history"} for name in list(TEXTS)[:count]}
        return load(compare(**options), agents=agents, **(keys or {})), Person()

    return start


def alike(person):
    """What the API says of the sides, having checked that they differ only in their ids, names and replies."""
    sides = []
    for chat in person.me["conversations"]:
        lines = [(each["speaker"], each["dropped"]) for each in chat["messages"]]
        sides.append(chat | {"id": None, "partner": None, "messages": lines})
    assert all(side == sides[0] for side in sides)
    return sides[0]


def replies(person):
    return [chat["messages"][-1]["text"] for chat in person.me["conversations"]]


def stop(person):
    return person.call("POST", "me/advance", {"step": person.me["step"], "stop": True})


def vote(person, better=1):
    person.say()
    assert person.answer(better=better)[0] == 200


def test_a_message_to_any_side_goes_to_all_once(arena):
    _study, person = arena(3, sides=3)
    assert [person.send("Hi", "key", position)[0] for position in (2, 2, 3)] == [202] * 3
    work()
    assert (Message.objects.count(), alike(person)["turns_left"]) == (3, 0)
    assert sorted(replies(person)) == sorted(list(TEXTS.values())[:3])
    options = person.me["forms"][0]["questions"][0]["options"]
    assert [each["label"] for each in options] == ["A", "B", "C", "About the same"]


def test_no_reply_is_shown_before_the_slowest_even_where_the_study_streams(arena, later):
    study, person = arena(keys={"replies": {"show": "stream"}}, time=["0s", "1h"])
    assert not alike(person)["replying"]
    work()  # the memories are copied
    person.send()
    make_reply(queue.claim("celery"))
    later("30s")
    waiting, browser = alike(person), Client()
    assert (waiting["replying"], waiting["slow"], waiting["draft"], len(waiting["messages"])) == (True, True, "", 1)
    home = browser.post(person.link).url
    pages = [browser.get(home + path).text for path in ("", "report", "data.json")]
    assert not [page for page in pages if "Short." in page or "Title" in page]
    assert [row["speaker"] for row in tables(study)["messages"]] == ["participant"] * 2
    work()
    assert len(alike(person)["messages"]) == 2
    assert len({row["sent_at"] for row in tables(study)["messages"] if row["speaker"] == "agent"}) == 1
    assert "planted" not in json.dumps(person.me) + "".join(browser.get(home + p).text for p in ("", "data.json"))


def test_when_one_side_fails_all_have_failed_and_only_that_one_is_asked_again(arena, server):
    _study, person = arena()
    server.by_name["plantedtwo"] = {"status": 401}
    person.send()
    work()
    assert (alike(person)["failed"], len(person.chat["messages"]), person.me["forms"]) == (True, 1, [])
    server.by_name.clear()
    person.call("POST", f"conversations/{person.chat['id']}/retry")
    assert alike(person)["replying"]
    work()
    assert sorted(replies(person)) == [LONG, "Short."]
    assert Counter(each["model"] for each in server.requests) == {"plantedone": 1, "plantedtwo": 2}


@pytest.mark.parametrize(("fault", "given"), [({"status": 401}, "One\n\nTwo"), ({"ending": "content_filter"}, "Two")])
def test_after_a_failure_all_sides_go_on_from_what_the_participant_has_seen(arena, server, fault, given):
    study, person = arena(keys={"show_to_raters": True})
    server.by_name["plantedtwo"] = fault
    person.send("One")
    work()
    server.by_name.clear()
    person.say("Two")
    assert [speaker for speaker, _dropped in alike(person)["messages"]] == ["participant", "participant", "agent"]
    assert [each["messages"][1:] for each in server.requests[-2:]] == [[{"role": "user", "content": given}]] * 2
    person.answer(better=1)
    [row], [pair] = tables(study)["comparisons"], drafts_from(study, "conversation_pair", False, 0)
    assert (row["turns"], row["length_a"]) == (1, len("Short."))
    assert [[turn["text"] for turn in side["turns"]] for side in pair.content["sides"]] == [
        [given, "Short."],
        [given, LONG],
    ]


def test_a_round_with_a_side_that_never_answers_has_no_vote_and_traps_nobody(arena, server):
    study, person = arena()
    server.by_name["plantedtwo"] = {"status": 401}
    for _ in range(MAX_TRIES):
        person.send()
        work()
    assert (alike(person)["gave_up"], person.me["forms"]) == (True, [])
    assert (person.advance()[1]["state"], tables(study)["comparisons"]) == ("finished", [])


@pytest.mark.parametrize("answered", [0, 1])
def test_a_round_can_be_left_after_two_failures_with_a_vote_on_what_was_shown(arena, server, answered):
    study, person = arena(turns=[3, 5], time=["5m", "9m"], rounds=2)
    for _ in range(answered):
        person.say()
    server.by_name["plantedtwo"] = {"status": 401}
    person.send()
    work()
    assert (alike(person)["can_finish"], person.advance()[0]) == (False, 409)
    person.call("POST", f"conversations/{person.chat['id']}/retry")
    work()
    assert (alike(person)["can_finish"], len(person.me["forms"])) == (True, answered)
    if answered:
        assert (person.advance()[0], person.answer(better=1)[0]) == (409, 200)
    assert person.advance()[1]["round"]["number"] == 2
    assert [row["turns"] for row in tables(study)["comparisons"]] == [1] * answered


def test_the_report_lists_a_reason_once_under_the_agent_that_won(arena):
    _study, person = arena(3, sides=3)
    winner = {text: name for name, text in TEXTS.items()}[person.say()]
    person.answer(better=1, reason="Because of this")
    [line] = [line for line in run("analyze", "study").splitlines() if "Because of this" in line]
    assert winner in line


def test_rounds_can_be_stopped_from_the_least_and_end_at_the_most(arena):
    study, person = arena(rounds=[2, 3], turns=[1, 2])
    vote(person)
    assert (person.me["round"]["can_stop"], stop(person)[1]["code"]) == (False, "too_few_rounds")
    person.advance()
    assert stop(person)[1]["code"] == "incomplete"
    person.say()
    assert stop(person)[1]["code"] == "incomplete"
    person.answer(better=2)
    assert person.advance()[1]["round"] == {"number": 3, "least": 2, "most": 3, "can_stop": True}
    assert stop(person)[1]["state"] == "finished"
    brief, thorough = Person(), Person()
    for each in (brief, thorough):
        each.finish_step()
    vote(brief)
    assert stop(brief)[1]["state"] == "finished"
    assert len(thorough.finish_session()) == 2
    assert [row["round"] for row in tables(study)["comparisons"]] == [1, 2, 1, 2, 1, 2, 3]


def test_no_agent_recalls_an_earlier_round(arena, server):
    _study, person = arena(rounds=2)
    person.say("Remember this")
    person.finish_step()
    person.say()
    assert "Remember this" not in json.dumps(server.requests[2:])


def test_a_vote_is_exported_with_the_length_and_formatting_of_what_it_had_seen(arena, later):
    study, person = arena(turns=[1, 3])
    person.say()
    position = replies(person).index(LONG) + 1
    person.answer(better=position, reason="Fuller")
    later("1s")
    person.say()
    assert tables(study)["comparisons"][0]["turns"] == 1
    person.advance()
    found = tables(study)
    [row] = found["comparisons"]
    expected = {
        **{"agent_a": "plantedone", "length_a": 12, "headings_a": 0, "list_items_a": 0, "bold_a": 0},
        **{"agent_b": "plantedtwo", "length_b": 2 * len(LONG), "headings_b": 2, "list_items_b": 4, "bold_b": 2},
        **{"choice": "b", "winner": "plantedtwo", "position_b": position, "shown_first": "ba"[position - 1]},
        **{"participant": found["participants"][0]["participant"], "round": 1, "turns": 2, "reason": "Fuller"},
    }
    assert {name: row[name] for name in expected} == expected
    assert {each["agent"] for each in found["messages"] if each["conversation"] == row["conversation_b"]} == {
        "plantedtwo"
    }
    assert [(each["question"], each["agent"]) for each in found["ratings"]] == [("reason", None)]


def test_among_four_a_vote_decides_the_winners_pairs_and_a_tie_all(arena):
    study, person = arena(4, sides=4, rounds=2)
    person.say()
    person.answer(better=replies(person).index("Third") + 1)
    person.advance()
    vote(person, 5)
    rows = tables(study)["comparisons"]
    assert [(row["round"], row["winner"]) for row in rows] == [(1, "plantedthree")] * 3 + [(2, None)] * 6
    assert sorted((row["agent_a"], row["agent_b"]) for row in rows[3:]) == list(combinations(sorted(TEXTS), 2))
    places = [tuple(sorted((row["position_a"], row["position_b"]))) for row in rows[3:]]
    assert places == list(combinations(range(1, 5), 2))


def test_a_blind_analysis_sees_codes_that_keep_each_side_together(arena, admin_client):
    study, person = arena(keys={"blind_analysis": True})
    person.say()
    person.answer(better=replies(person).index(LONG) + 1)
    [row] = (found := tables(study))["comparisons"]
    assert (row[f"length_{row['choice']}"], row[f"agent_{row['choice']}"]) == (len(LONG), row["winner"])
    page = admin_client.get(f"/admin/studies/participant/{study.participants.get().pk}/change/", follow=True).text
    assert ("Short." in page, "planted" in page + json.dumps(found)) == (True, False)


def test_a_reply_can_be_reported_and_erasure_leaves_nothing(arena):
    study, person = arena(rounds=2)
    vote(person)
    side = person.me["conversations"][replies(person).index(LONG)]
    assert person.call("POST", f"replies/{side['messages'][1]['id']}/report", {"reason": "Rude"})[0] == 204
    assert [row["agent"] for row in tables(study)["reports"]] == ["plantedtwo"]
    own = person.call("GET", "me/data")[1]
    assert ([chat["partner"] for chat in own["chats"]], len(own["answers"])) == (["A", "B"], 1)
    person.advance()
    person.send()
    assert person.call("POST", "me/stop", {"erase": True})[0] == 204
    assert not [model for model in (Conversation, Reply, Memory, Item, Judgment) if model.objects.exists()]


def test_an_amendment_changes_the_draw_only_for_those_who_join_later():
    agents = {name: agent() for name in "abc"}
    study, before = load(compare(rounds=3, agents=["a", "b"]), agents=agents), Person()
    store(source(compare(rounds=3), agents=agents), amend=True)
    for person in (before, Person()):
        person.finish_session()
    pairs = [row["agent_a"] + row["agent_b"] for row in tables(study)["comparisons"]]
    assert (pairs[:3], sorted(pairs[3:])) == (["ab"] * 3, ["ab", "ac", "bc"])


def test_scripts_do_the_least_rounds_or_a_few_more():
    study = load(compare(rounds=[2, 20], turns=[1, 5]), ask("fluency"), agents={"a": agent(), "b": agent()})
    simulate_here(study, 4)
    rounds = Counter(row["participant"] for row in tables(study, include_pilot=True)["comparisons"])
    assert (len(rounds), min(rounds.values()), tables(study)["comparisons"]) == (4, 2, [])


@pytest.mark.parametrize(("count", "sides", "rounds"), [(2, 2, 1), (4, 2, 3), (5, 2, 4), (5, 3, 2), (6, 4, 5)])
def test_the_draw_is_balanced_over_groups_and_sides(count, sides, rounds):
    spec = studyfile.parse(
        source(compare(sides=sides, rounds=rounds), agents={f"a{n}": agent() for n in range(count)}), "s"
    )
    step, groups = spec.all_steps()[0], len(list(combinations(range(count), sides)))
    for number in (1, 2, 7):
        drawn = [step.draw(spec, 7, place, number) for place in range(groups * sides)]
        assert set(Counter(map(frozenset, drawn)).values()) == {sides}
        seats = Counter((name, side) for each in drawn for side, name in enumerate(each))
        assert (len(seats), len(set(seats.values()))) == (count * sides, 1)
    for place in range(30):
        assert len({frozenset(step.draw(spec, 7, place, number + 1)) for number in range(groups)}) == groups
    assert len({step.draw(spec, seed, 0, 1) for seed in range(20)}) > 1


@pytest.mark.parametrize(
    ("step", "keys", "complaint"),
    [
        (compare(sides=3), {}, "3 sides need as many agents"),
        (compare(agents=["a"]), {}, "2 sides need as many agents"),
        (compare(questions=["reason"]), {}, "chooses between the sides"),
        (compare(), {"design": "between"}, "design: within"),
        ({"for_each_agent": [compare()]}, {}, "draws its own agents"),
    ],
)
def test_an_arena_that_cannot_run_is_refused(step, keys, complaint):
    with pytest.raises(studyfile.BadStudyFile, match=complaint):
        studyfile.parse(source(step, agents={"a": agent(), "b": agent()}, **keys), "study.yaml")
