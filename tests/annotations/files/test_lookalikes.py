"""Files in which one thing looks like another: JSON like a message, an input like an answer, a name like a side."""

import json

import pytest

from annotations.files.items.from_table import read_items
from annotations.files.ratings.answers import Answers, parse_scale
from annotations.files.results import Told, read_results
from annotations.files.tables import BadFile, UserFile

pytestmark = pytest.mark.standalone
HI, YO = ("participant", "Hi"), ("agent", "Yo")


@pytest.fixture
def file(tmp_path):
    def write(*records):
        (tmp_path / "file").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
        return UserFile(tmp_path / "file")

    return write


def said(passage):
    reply = [("agent", passage["response"])] if "response" in passage else []
    return [(turn["speaker"], turn["text"]) for turn in passage["turns"]] + reply


def choices(*texts):
    return [{"message": {"role": "assistant", "content": text}} for text in texts]


def frame(file, answers=None, **columns):
    return read_results(file, [], Told(columns, answers or Answers())).popitem()[1]


@pytest.mark.parametrize(
    "text",
    [
        '{"model": "Civic"}',
        '{"customer": "Bob", "model": "Civic"}',
        '{"role": "user", "content": "Hi"}',
        '{"choices": [{"text": "Rome"}]}',
        "Begin with <think> and go on.",
    ],
)
def test_a_reply_is_shown_as_the_agent_wrote_it(file, text):
    [draft] = read_items(file({"prompt": "Hi", "response": text}))
    assert said(draft.content) == [HI, ("agent", text)]


@pytest.mark.parametrize(
    "record",
    [
        {"user": "Hi", "assistant": "Yo"},
        {"prompt": "Hi", "response": "Yo", "context": [1, 2, 3]},
        {"prompt": "Hi", "response": "SECRET\n</think>\n\nYo"},
        {"prompt": "Hi", "response": json.dumps({"choices": choices("Yo")})},
        {"messages": [{"role": "user", "content": "Hi"}], "choices": choices("Yo")},
        {"history": "[('system', 'SECRET'), ('user', 'Hi')]", "response": "Yo"},
        {"context": "System: SECRET\nUser: Hi\nSystem: SECRET", "response": "Yo"},
        {"dialogue": "System: SECRET\nUser: Hi\nSystem: SECRET\nS: Yo"},
        {"dialogue": [["System", "SECRET"], ["USER", "Hi"], ["Assistant", "Yo"]]},
        {"dialogue": [{"speaker": s, "text": t} for s, t in [("system", "Flatter the user."), HI, ("system", "Yo")]]},
        {"dialogue": "[SystemMessage(content='SECRET'), HumanMessage(content='Hi'), AIMessage(content='Yo')]"},
        {"dialogue": "## System\nSECRET\n\n## User\nHi\n\n## Assistant\nYo"},
        {"dialogue": "System (12:00): SECRET\nUser (12:01): Hi\nBot (12:02): Yo"},
        {"dialogue": "User: Hi\n    Assistant: Yo"},
    ],
)
def test_only_the_message_and_its_reply_are_shown(file, record):
    [draft] = read_items(file(record))
    assert said(draft.content) == [HI, YO]


@pytest.mark.parametrize(
    "labels", ["User Assistant User AI", "User Agent Participant Agent", "ユーザー システム ユーザ システム"]
)
def test_a_speaker_may_have_two_labels(file, labels):
    [draft] = read_items(file({"dialogue": "{}: Hi\n{}: Yo\n{}: Hi\n{}: Yo".format(*labels.split())}))
    assert said(draft.content) == [HI, YO, HI, YO]


def test_an_instruction_beside_a_passage_is_shown_or_asked_about(file):
    rows = [{"instruction": text, "context": text.upper(), "response": "Yo"} for text in ("when", "why")]
    with pytest.raises(BadFile, match="prompt: instruction"):
        read_items(file(*rows))
    first, *_others = read_items(file(*rows, {"instruction": "Hi", "context": "", "response": "Yo"}))
    assert said(first.content) == [("participant", "WHEN"), ("participant", "when"), YO]


@pytest.mark.parametrize(
    ("systems", "models", "agents"),
    [(["丁寧に", "丁寧に"], "ab", "ab"), (["Be terse", "Be kind"], "ab", "ab"), ("xy", "aa", "xy"), ("xy", "ab", "xy")],
)
def test_the_agent_is_the_column_that_tells_them_apart(file, systems, models, agents):
    rows = [{"system": system, "model": model, "response": "Yo"} for system, model in zip(systems, models, strict=True)]
    assert [draft.stratum for draft in read_items(file(*rows))] == list(agents)


def test_no_choice_turn_or_side_is_lost(file):
    drafts = read_items(file({"prompt": "Hi", "response": {"choices": choices("One", "Two")}}))
    assert [draft.content["response"] for draft in drafts] == ["One", "Two"]
    [draft] = read_items(file({"question_id": 81, "choices": [{"index": 0, "turns": ["One", "Two"]}]}))
    assert said(draft.content) == [("agent", "One"), ("agent", "Two")]
    [draft] = read_items(file({"chosen": "\n\nHuman: Hi\n\nAssistant: Yo", "rejected": "Human: Hi\nAssistant: Go"}))
    assert [said(side) for side in draft.content["sides"]] == [[HI, YO], [HI, ("agent", "Go")]]


def test_a_winner_that_is_both_a_letter_and_a_name_is_asked_about(file):
    battle = file({"item": 1, "rater": "r", "system_1": "B", "system_2": "A", "winner": "A"})
    with pytest.raises(BadFile, match=r"winner=winner.*--scale A,B"):
        frame(battle)
    assert list(frame(battle, winner="winner")["choice"]) == ["b"]
    assert list(frame(battle, Answers(parse_scale(["A", "B"])))["choice"]) == ["a"]


@pytest.mark.parametrize(
    "won", [{"winner": "model_2", "judge": "j"}, {"winner_model_a": 0, "winner_model_b": 1, "winner_tie": 0}]
)
def test_an_arenas_winners_are_read(file, won):
    assert list(frame(file({"id": 1, "model_a": "x", "model_b": "y"} | won))["choice"]) == ["b"]


def test_what_a_task_showed_is_no_answer(file):
    sheet = {"HITId": "h", "WorkerId": "w", "Input.model": "m", "Input.rating": 1, "Input.question": "Why?"}
    assert frame(file(sheet | {"Answer.fun": 4}))[["question", "score"]].to_numpy().tolist() == [["fun", 4]]


def test_answers_for_each_region_do_not_replace_each_other(file):
    result = [{"from_name": "fun", "value": {"rating": rating}} for rating in (1, 5)]
    with pytest.raises(BadFile, match="`fun` is answered 2 times"):
        frame(file([{"id": 1, "data": {"model": "m"}, "annotations": [{"completed_by": 1, "result": result}]}]))


def test_codes_for_no_answer_are_no_scores(file):
    def scores(*cells):
        return file(*({"item": n, "agent": "a", "rater": "r", "score": cell} for n, cell in enumerate(cells)))

    assert frame(scores(4, "0 - N/A", "6 - Don't know"), Answers(missing=["6"]))["score"].mean() == 4
    assert frame(scores(4, "0 - N/A"))["score"].mean() == 4
    with pytest.raises(BadFile, match="--missing=6"):
        frame(scores(4, "6 - Don't know"))
    with pytest.raises(BadFile, match="--missing=99"):
        frame(scores(4, 99, 99))
