"""Ratings as other tools export them."""

import json
import re
import shlex

import pytest
from django.core.management import CommandError

from annotations.files.ratings.answers import Answers, parse_scale
from annotations.files.results import Told, read_results
from annotations.files.tables import BadFile, UserFile
from evalsite.arguments import column_names
from tests.support.rating import as_csv
from tests.support.results import run, warned

pytestmark = pytest.mark.standalone
HEADER = "item,agent,rater,question,score\n"
# By rater: fluency and warmth of x, then of y.
GIVEN = {"r1": (3, 4, 2, 1), "r2": (5, 4, 1, 2)}
LONG = [
    (rater, agent, question, scores[2 * a + q])
    for rater, scores in GIVEN.items()
    for a, agent in enumerate("xy")
    for q, question in enumerate(("fluency", "warmth"))
]
TASKS = [(rater, agent, *scores[2 * a : 2 * a + 2]) for rater, scores in GIVEN.items() for a, agent in enumerate("xy")]


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def read(tmp_path, warnings):
    def read(table, columns=None, scale=(), missing=None):
        (tmp_path / "t").write_text(table if isinstance(table, str) else as_csv(table), encoding="utf-8")
        told = Told(dict(column_names(columns)) if columns else {}, Answers(parse_scale(scale), missing))
        return read_results(UserFile(tmp_path / "t"), warnings, told).popitem()[1]

    return read


def answers(frame):
    counted = frame[~frame["pilot"] & ~frame["excluded"]]
    return sorted(counted[["rater", "agent", "question", "score"]].itertuples(index=False, name=None))


def advice(read, table):
    with pytest.raises(BadFile) as error:
        read(table)
    return shlex.split(re.search(r"\n  --columns (.*)", str(error.value))[1])[0]


def qualtrics(names, titles, rows):
    lines = [
        ["StartDate", "Status", "Duration (in seconds)", "ResponseId", *names],
        ["Start Date", "Response Type", "Duration (in seconds)", "Response ID", *titles],
        [json.dumps({"ImportId": f"QID{n}"}) for n in range(4 + len(names))],
        ["2026-01-01 09:00", "Survey Preview", 5, "R_0", *rows[0][1:]],
        *(["2026-01-01 10:00", "IP Address", 60, *row] for row in rows),
    ]
    return [dict(zip(lines[0], line, strict=True)) for line in lines[1:]]


def label_studio():
    def annotation(rater, fluency, warmth, **more):
        result = [
            {"from_name": "fluency", "type": "rating", "value": {"rating": fluency}},
            {"from_name": "warmth", "type": "choices", "value": {"choices": [f"{warmth} - so-so"]}},
        ]
        return {"completed_by": rater, "result": result, **more}

    tasks = [
        {
            "id": number,
            "data": {"text": "Hi", "model": agent},
            "annotations": [annotation(r, *scores) for r, a, *scores in TASKS if a == agent]
            + [annotation("r3", 1, 1, was_cancelled=True)],
        }
        for number, agent in enumerate("xy")
    ]
    return json.dumps(tasks)


def mturk(answer):
    rows = [(*task, "Approved") for task in TASKS] + [("r3", "x", 1, 1, "Rejected")]
    return [
        {"HITId": a, "WorkerId": r, "AssignmentStatus": status, "MaxAssignments": 3, "Input.model": a, **answer(f, w)}
        for r, a, f, w, status in rows
    ]


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ([{"item_id": 1, "Annotator": r, "model": a, "criterion": q, "rating": s} for r, a, q, s in LONG], None),
        ([{"項目": 1, "評価者": r, "モデル": a, "観点": q, "評価": f"{s}点"} for r, a, q, s in LONG], None),
        (json.dumps([{"item": 1, "rater": r, "agent": a, "question": q, "score": s} for r, a, q, s in LONG]), None),
        (
            [{"a": 1, "b": r, "c": a, "d": q, "e": s} for r, a, q, s in LONG],
            "item=a,rater=b,agent=c,question=d,score=e",
        ),
        ([{"item": 1, "agent": a, "rater": r, "fluency": f, "warmth": w, "seconds": 9} for r, a, f, w in TASKS], None),
        ("item,agent,question,r1,r2\n1,x,fluency,3,5\n1,x,warmth,4,4\n1,y,fluency,2,1\n1,y,warmth,1,2", "raters=r*"),
        (mturk(lambda f, w: {"Answer.fluency": f, "Answer.warmth": w, "Answer.comment": "ok"}), None),
        (
            mturk(
                lambda f, w: {
                    "Answer.taskAnswers": json.dumps([{"fluency": f, "warmth": {n: n == w for n in range(1, 6)}}])
                }
            ),
            None,
        ),
        (mturk(lambda f, w: {"Answer.fluency": f, **{f"Answer.warmth.{n}": n == w for n in range(1, 6)}}), None),
        (label_studio(), None),
        (
            [
                {"annotation_id": n, "annotator": r, "id": a, "lead_time": 3, "model": a, "warmth": w}
                | {"fluency": json.dumps([{"rating": f}])}
                for n, (r, a, f, w) in enumerate(TASKS)
            ],
            None,
        ),
        (qualtrics(["condition", "fluency", "warmth"], ["condition", "Fluent?", "Warm?"], TASKS), None),
        (
            qualtrics(
                ["Q1_1", "Q1_2", "Q2_1", "Q2_2"],
                [f"Rate bot {a}.\n - {q}" for a in "xy" for q in ("fluency", "warmth")],
                [(rater, *scores) for rater, scores in GIVEN.items()],
            ),
            "score=Rate bot {agent}. - {question}",
        ),
        (
            "Timestamp,Email Address,fluency [x],warmth [x],fluency [y],warmth [y]\n"
            + "".join(f"2026/01/01 10:00,{rater},{str(scores)[1:-1]}\n" for rater, scores in GIVEN.items()),
            "score={question} [{agent}]",
        ),
    ],
    ids=lambda _value: "",
)
def test_every_layout_gives_the_same_answers(read, table, columns):
    assert answers(read(table, columns)) == LONG


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "item,agent,r1,r2\n1,x,3,\n1,y,2,4",
            [("r1", "x", "score", 3), ("r1", "y", "score", 2), ("r2", "y", "score", 4)],
        ),
        ("item,rater,x,y\n1,r,3,4", [("r", "", "x", 3), ("r", "", "y", 4)]),
        ("item,Fassung,rater,score\n1,x,r,3\n1,y,r,4", [("r", "x", "score", 3), ("r", "y", "score", 4)]),
    ],
)
def test_the_option_that_a_message_gives_does(read, table, expected):
    assert answers(read(table, advice(read, table))) == expected


def test_the_person_who_chatted_is_not_taken_for_the_rater_of_columns_that_may_be_raters(read):
    with pytest.raises(BadFile, match="raters=a,b"):
        read("item,agent,participant,a,b\n1,x,p,3,4")


def test_a_column_that_may_tell_questions_apart_is_asked_about(read):
    table = "item,agent,rater,Frage,score\n1,x,r,a,1\n1,x,r,b,5\n"
    with pytest.raises(BadFile, match=r"line 2: .*--columns question=Frage"):
        read(table)
    assert [len(read(table, columns)) for columns in ("question=Frage", "question=")] == [2, 1]


def test_a_slip_in_a_column_of_scores_does_not_hide_the_column(read):
    with pytest.raises(BadFile, match="line 4"):
        read("item,agent,rater,fluency,warmth\n1,x,r,1,2\n2,x,r,2,3\n3,x,r,3,fuor\n")


def scores(*cells):
    return HEADER + "".join(f"{n},x,r,q,{cell}\n" for n, cell in enumerate(cells))


def test_words_are_scores_by_their_number_or_by_the_order_given(read):
    assert read(scores("2 - Poor", "Good (4)", "-1: bad", "5 stars", "３：普通"))["score"].tolist() == [2, 4, -1, 5, 3]
    table = scores("Good", "2 - Poor", "fair")
    with pytest.raises(BadFile, match=r"line 2: .*Good, fair.*--scale"):
        read(table)
    assert read(table, scale=["Poor=2", "Fair", "Good"])["score"].tolist() == [4, 2, 3]
    with pytest.raises(BadFile, match=r"line 3: .*another number"):
        read(table, scale=["Poor", "Fair", "Good"])


@pytest.mark.parametrize("cell", ["2-3", "3 or 4", "2-Mar", "4/5"])
def test_a_score_that_is_two_is_refused(read, cell):
    with pytest.raises(BadFile, match="line 3"):
        read(scores(1, cell))


@pytest.mark.parametrize("code", [99, -99, 999, -9, -1, 9, 77])
def test_a_code_for_no_answer_is_never_averaged_unasked(read, warnings, code):
    table = scores(*[1, 2, 3, 4, 5] * 2, code)
    with pytest.raises(BadFile, match=f"line 12: the score {code} is far.*--missing={code}"):
        read(table)
    assert read(table, missing=[str(code)])["score"].mean() == 3
    assert warnings == [{"code": "missing_codes", "count": 1}]
    assert read(table, missing=["none"])["score"].iloc[-1] == code


@pytest.mark.parametrize("cells", [[0, 0, 100], [-1, 1] * 6, [-3, -2, -1, 1, 2, 3] * 2, [20, 35, 99], [7, 8, 9, 2] * 3])
def test_real_scales_are_not_taken_for_codes(read, cells):
    assert read(scores(*cells))["score"].tolist() == cells


@pytest.mark.parametrize(("first", "second"), [("Ann", "ann"), ("007", "7")])
def test_one_rater_spelt_in_two_ways_gets_its_row(read, warnings, first, second):
    with pytest.raises(BadFile, match=f"line 3: is the rater `{second}` the same as `{first}`"):
        read(f"{HEADER}1,x,{first},q,1\n2,x,{second},q,1\n")
    read(f"{HEADER}{first},x,r,q,1\n{second},x,s,q,1\n")
    assert [(each["code"], each["line"]) for each in warnings] == [("respelled", 3)]


def test_choices_between_sides_are_read_by_letter_name_or_scale(read):
    def choices(*cells, **options):
        rows = [{"id": n, "judge": "r", "model_a": "x", "model_b": "y", "winner": c} for n, c in enumerate(cells)]
        return read(rows, **options)["choice"].tolist()

    assert choices("model_a", "B", "tie (bothbad)", "y") == ["a", "b", "tie", "b"]
    assert choices("Left", "Same", "Right", "?", scale=["Left", "Same", "Right"], missing=["?"]) == [
        "a",
        "tie",
        "b",
        "",
    ]
    with pytest.raises(BadFile, match=r"line 3: .*--missing=1,0"):
        choices("a", 1, 0)


@pytest.mark.django_db
def test_the_command_takes_the_options_and_says_what_it_took(tmp_path):
    (file := tmp_path / "t.csv").write_text("id,model,Ann,Bo\n1,x,Good,Poor\n2,x,Good,99\n")
    with pytest.raises(CommandError, match="--columns raters=Ann,Bo"):
        run("analyze", file, "--scale", "Poor,Good")
    options = ["--columns", "raters=Ann,Bo", "--scale", "Poor,Good", "--missing", "99"]
    found = json.loads(run("analyze", file, "--json", *options))
    assert found["questions"]["score"]["distribution"] == {"1": 1, "2": 2}
    assert "agent=model, item=id, raters=Ann, Bo" in warned(found)["columns_taken"]["text"]


def test_a_question_or_an_agent_may_have_the_name_of_one_of_our_columns(read):
    frame = read("item,agent,rater,fluency,persona\n1,x,r,3,4")
    assert (frame["question"].tolist(), set(frame["persona_id"])) == (["fluency", "persona"], {""})
    table = "item,rater,baseline,order\n1,r,3,4"
    assert answers(read(table, "agents=baseline,order")) == [("r", "baseline", "score", 3), ("r", "order", "score", 4)]
