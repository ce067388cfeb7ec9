"""`summary` and `retrieve`, the baselines that reviewers expect."""

import math
from dataclasses import replace

import pytest

from agents.dialogue import SPEAKERS
from agents.memory import bm25, parse_memory
from agents.memory.base import Recall
from agents.memory.working import Completion
from agents.models import Computed, MemoryChange, Reply
from agents.prompts.reply import Prompt
from agents.prompts.wording import default_wording
from evalsite.studies import studyfile
from evalsite.studies.models import Participant
from tests.support.memory import ScriptedModels, memory_of, talk
from tests.support.person import Person
from tests.support.studies import agent, chat, load, source, tables

pytestmark = pytest.mark.standalone

SMALL_TALK = [f"Filler number{n} here" for n in range(8)]
CHATS = {
    "en": ["I adopted two kittens.", "Lovely.", "Which town is home?", "Aberdeen, by the sea."],
    "ja": ["子猫を二匹引き取りました。", "いいですね。", "どの町に住んでいますか？", "函館です。"],
}


def having_heard(*chats, language="en", **script):
    memory = memory_of(language=language, **script)
    for memory.episode, lines in enumerate(chats, start=1):
        memory.day = f"2027-{memory.episode:02}-08"
        for said in talk(*lines):
            memory.record("hear", said.speaker, said.text, said)
    memory.episode += 1
    return memory


def retrieved(memory, message, **options):
    method = parse_memory({"method": "retrieve", "top": 1, "neighbours": 0, "embeddings": False} | options)
    return [[said.text for said in excerpt] for excerpt in method.recall(memory, talk(message), 0).earlier]


def test_bm25_is_the_textbooks():
    found = bm25.scores([["a", "a", "b"], ["b"], ["c", "d"]], ["a", "z"], k1=1.5, b=0.75)
    assert found == pytest.approx([math.log(1 + 2.5 / 1.5) * 2 * 2.5 / (2 + 1.5 * (0.25 + 0.75 * 3 / 2)), 0, 0])


@pytest.mark.parametrize(("language", "message"), [("en", "How is my ＫＩＴＴＥＮ?"), ("ja", "猫は元気かな")])
def test_a_turn_is_found_by_another_form_of_its_word(language, message):
    memory = having_heard(CHATS[language], SMALL_TALK, language=language)
    assert retrieved(memory, message) == [CHATS[language][:1]]


@pytest.mark.parametrize(("language", "message"), [("en", "My town?"), ("ja", "私の町は？")])
def test_an_answer_is_found_through_its_question(language, message):
    memory = having_heard(CHATS[language], SMALL_TALK, language=language)
    assert retrieved(memory, message, top=2) == [CHATS[language][2:]]


def test_embeddings_find_what_shares_no_word():
    class Alike(ScriptedModels):
        def embed(self, texts):
            return super().embed(["kittens." if text == "Any pets?" else text for text in texts])

    memory = having_heard(CHATS["en"], SMALL_TALK, models=Alike())
    assert retrieved(memory, "Any pets?") == [SMALL_TALK[-1:]]
    assert retrieved(memory, "Any pets?", embeddings=True) == [["I adopted two kittens."]]


@pytest.mark.parametrize(
    ("language", "said", "message"), [("en", "I swam.", "In February?"), ("ja", "泳いだ。", "2月は？")]
)
def test_a_month_finds_its_chat(language, said, message):
    memory = having_heard(["One."], [said], ["Three."], language=language)
    assert retrieved(memory, message) == [[said]]


def test_neighbours_stay_within_their_chat_and_the_current_chat_is_not_searched():
    memory = having_heard(["A", "B", "kayak"], ["kayak", "C", "D"], ["kayak kayak"])
    memory.episode = 3
    assert retrieved(memory, "kayak", top=2, neighbours=1) == [["B", "kayak"], ["kayak", "C"]]
    assert retrieved(having_heard(["?"]), "!") == [["?"]]
    assert retrieved(memory_of(), "kayak") == []


def test_excerpts_have_their_dates_also_when_the_prompt_is_cut():
    memory = having_heard(["old kayak", "Nice.", "A red one."], ["new kayak"])
    recall = parse_memory({"method": "retrieve", "embeddings": False}).recall(memory, talk("kayak"), 0)
    prompt = Prompt(default_wording("en"), recall, talk("kayak"))
    assert (
        prompt.without(1).instruction().endswith("(2027-01-08)\nFriend: A red one.\n\n(2027-02-08)\nFriend: new kayak")
    )


class Summarizer(ScriptedModels):
    def _answer(self, task, fields):
        self.asked.append((fields["summary"], [said.text for said in fields["dialogue"]]))
        return self.answers.pop(0)


def summarized(answers, *chats, speakers=SPEAKERS, **options):
    method = parse_memory({"method": "summary", **options})
    memory = memory_of(
        models=Summarizer([each if isinstance(each, Completion) else Completion(each) for each in answers])
    )
    for lines in chats:
        method.review(memory, talk(*lines), speakers)
    return method.recall(memory, talk("Hi"), 0).summary, memory


def test_each_chat_rewrites_the_summary():
    summary, memory = summarized(["First.", "Second."], ["a", "b"], ["c"])
    assert (summary, memory.models.asked) == ("Second.", [("-", ["a", "b"]), ("First.", ["c"])])
    assert [change.operation for change in memory.log] == ["add", "rewrite"]


@pytest.mark.parametrize("slip", ["", "-", "...", Completion("Only the start of a", cut_short=True)])
def test_a_slip_of_the_model_keeps_the_summary(slip):
    summary, memory = summarized(["First.", slip], ["a"], ["b"])
    assert (summary, memory.log[-1].operation) == ("First.", "unusable")


def test_a_summary_that_is_cut_short_keeps_its_whole_sentences():
    assert summarized([Completion("One. Two. And thr", cut_short=True)], ["a"])[0] == "One. Two."


def test_a_long_chat_is_summarized_in_parts_with_nothing_left_out():
    _summary, memory = summarized(["1.", "2.", "3."], ["a" * 150, "b" * 250, "c" * 10], chunk=200)
    assert memory.models.asked == [("-", ["a" * 150]), ("1.", ["b" * 200]), ("2.", ["b" * 50, "c" * 10])]


def test_a_decoy_summarizes_the_participants_side_alone():
    _summary, memory = summarized(["S."], ["mine", "the target's"], speakers=["participant"])
    assert memory.models.asked == [("-", ["mine"])]


def test_a_summary_that_does_not_fit_goes_before_the_persona():
    prompt = Prompt(default_wording("en"), Recall(("I sing.",), summary="Long."), talk("Hi"))
    cut = prompt.shortened(lambda each: "Long." not in each.instruction())
    assert (cut.recall, cut.dropped_facts) == (replace(prompt.recall, summary=""), ("Long.",))


def last_words(turn):
    return "They said: " + turn.message.splitlines()[2].partition(": ")[2]


def instruction(turn):
    return turn.messages[0]["content"]


@pytest.mark.parametrize("method", ["summary", "retrieve"])
def test_in_a_study_it_remembers_one_participant_alone_and_is_erased_with_them(admin_client, encoded, method):
    def own(function):
        return {"backend": "python", "name": f"{__name__}.{function.__name__}"}

    only = agent(memory=method, memory_model=own(last_words)) | {"model": own(instruction)}
    study = load(agents={"only": only}, sessions=[{"steps": [chat()], "repeat": 2}])
    people = {"kayak": Person(), "oboe": Person()}
    for thing, person in people.items():
        person.say(f"I own a {thing}")
        person.advance()
    given = people["kayak"].say("What do I own?")
    assert "I own a kayak" in given
    assert "oboe" not in given
    (facts,) = filter(None, (row["facts"] for row in tables(study)["replies"]))
    assert "I own a kayak" in facts
    inspector = admin_client.get(f"/admin/studies/participant/{Participant.objects.earliest('pk').pk}/memory/").text
    notes = {"summary": "The chat up to this turn", "retrieve": "This method learns no facts"}
    assert [name for name, note in notes.items() if note in inspector] == [method]
    assert people["kayak"].call("POST", "me/stop", {"erase": True})[0] == 204
    kept = [*MemoryChange.objects.values_list(), *Reply.objects.values_list(), *Computed.objects.values_list("value")]
    assert "kayak" not in repr(kept)
    assert "oboe" in repr(kept)


def test_a_decoy_dates_what_it_overheard_as_its_target_does(db, encoded, time_machine):
    only = agent(memory="retrieve") | {"model": {"backend": "python", "name": f"{__name__}.instruction"}}
    sessions = [{"steps": [chat()]}, {"steps": [{"identify": {"lineup": 2, "turns": 1, "decoys_hear": True}}]}]
    time_machine.move_to("2027-01-04 12:00 +0000")
    load(agents={"only": only}, decoys={"twin": {"persona": ["I sing."]}}, sessions=sessions)
    person = Person()
    person.say("I own a kayak")
    time_machine.move_to("2027-01-11 12:00 +0000")
    person.advance()
    for side in (1, 2):
        assert "(2027-01-04)\nFriend: I own a kayak" in person.say("What do I own?", side)


def test_a_study_words_the_line_of_each_of_the_participants_facts():
    def worded(line):
        text = source(agents={"only": agent(wording={"participant_fact": line})})
        return studyfile.parse(text, "study.yaml").config("only").wording

    prompt = Prompt(worded('They said "$fact"'), Recall(("I sing.",), ("I have $fact\n{x}",)), talk("Hi"))
    assert "\n- I sing.\n" in prompt.instruction()
    assert prompt.instruction().endswith('\nThey said "I have $fact {x}"')
    with pytest.raises(studyfile.BadStudyFile, match=r"line \d+.*needs `\$fact`"):
        worded("They said so.")


@pytest.mark.parametrize(
    ("fact", "line"),
    [
        ("im sure I was right, and my son tells me so.", "you are sure you were right, and your son tells you so."),
        ("(Do you ski?) I've a $fact to time.", "(Do you ski?) you've a $fact to time."),
        (
            "私の娘は私立高校にいて、うちの犬は僕が世話する。",
            "あなたの娘は私立高校にいて、あなたの犬はあなたが世話する。",
        ),
        ("三人のうちの一人です。", "三人のうちの一人です。"),
    ],
)
def test_a_participants_fact_can_be_retold_in_the_second_person(fact, line):
    wording = default_wording("en").model_copy(update={"participant_fact": "$retold"})
    instruction = Prompt(wording, Recall(("I sing.",), (fact,)), talk("Hi")).instruction()
    assert "\n- I sing.\n" in instruction
    assert instruction.splitlines()[-1] == line
