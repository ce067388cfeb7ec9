"""What the manual's examples take for granted: the reader's files, and the rest of a study that is shown in part."""

import json
import random
import re
from textwrap import indent

import pandas as pd

from evalsite import api
from evalsite.studies.studyfile import syntax
from tests.manual.pages import blocks

ECHO = "{backend: python, name: tests.support.scripted.echo}"
REST_OF_A_STUDY = {
    "slug": "my-study",
    "title": "A study",
    "consent": "We store what you type.",
    "design": "between",
    "models": f"{{small: {ECHO}, large: {ECHO}, served: {ECHO}}}",
    "agents": f"{{remembering: {{model: {ECHO}, memory: history}}, baseline: {{model: {ECHO}}}}}",
    "questions": """{worry: {text: Worry, type: text}, age: {text: Age, type: number}, how: {text: How, type: text},
        lonely: {text: Lonely, scale: [1, 7]}, helped: {text: Helped, options: [Yes, No]}}""",
    "sessions": "[{repeat: 3, steps: [chat: {turns: 1, rate_each_reply: [consistency]}]}]",
}


def whole_study(part):
    """The text as it stands, with the keys that it lacks. A list is taken for the steps of a session."""
    if isinstance(syntax.parse(part).data, list):
        part = "sessions:\n  - steps:\n" + indent(part, " " * 6)
    given = {*syntax.parse(part).data}
    if "slug" in given and "sessions" in given:
        return part
    if re.search(r"\b(compare|for_each_agent|rate):", part):
        given.add("design")
    if "factors" in given or re.search(r"\brate:", part):
        given.add("agents")
    return part + "".join(f"{key}: {value}\n" for key, value in REST_OF_A_STUDY.items() if key not in given)


def ratings():
    draw = random.Random(1)
    rows = [
        (f"p{person}", f"{person}-{agent}-{session}", agent, session, "consistency", draw.randint(1, 3))
        for person in range(8)
        for agent in ("remembering", "baseline")
        for session in (1, 2, 3)
    ]
    return pd.DataFrame(rows, columns=["rater", "item", "agent", "session", "question", "score"])


def judged_scores():
    draw = random.Random(1)
    rows = [
        (item, ("new", "old")[item % 2], rater, "helpful", draw.randint(1, 5))
        for item in range(40)
        for rater in (["gpt-4o", f"r{item % 5}"] if item < 20 else ["gpt-4o"])
    ]
    return pd.DataFrame(rows, columns=["item", "agent", "rater", "question", "score"])


def _chats(path):
    messages = [{"role": "user", "content": "I feel low."}, {"role": "assistant", "content": "I am sorry to hear it."}]
    path.write_text("\n".join(json.dumps({"id": n, "model": "ab"[n % 2], "messages": messages}) for n in range(120)))


def _text(content):
    return lambda path: path.write_text(content, encoding="utf-8")


def _table(frame):
    return lambda path: frame.to_csv(path, index=False)


def _study(part):
    return _text(whole_study(part))


def _template(name):
    return lambda path: api.new(path.stem, template=name)


def _queue(path):
    steps = "sessions: [steps: [rate: {items: replies.csv, questions: [relevance]}]]"
    (path.parent / "queue.yaml").write_text(f"slug: {path.name}\ntitle: Rating\nconsent: We store it.\n{steps}")
    lay_out(path.parent, steps)
    api.load(path.parent / "queue.yaml", quiet=True)


def _export(path):
    store_my_study(path.parent).export(path)
    own = ratings().assign(participant=lambda rows: rows.rater, question="relevance", excluded=0, pilot=0)
    own.reindex(columns=pd.read_csv(path / "ratings.csv").columns).to_csv(path / "ratings.csv", index=False)


CONVAI2 = "".join(f"1 your persona: I am number {n}.\n2 Hello.\tHi, {n}.\n3 How are you?\tWell.\n" for n in range(12))
FILES = {
    "tone.yaml": _text(next(block.text for block in blocks("yaml") if block.place.startswith("README"))),
    "my-study.yaml": _study("participants: 40\nprimary: {question: consistency, sessions: [2, 3]}\n"),
    "my-ratings": _queue,
    "trial.yaml": _template("trial"),
    "arena.yaml": _template("arena"),
    "results/": _export,
    "ratings.csv": _table(ratings()),
    "renamed.csv": _table(ratings().rename(columns={"item": "sentence", "agent": "variant"})),
    "scores.csv": _table(judged_scores()),
    "sheet.xlsx": lambda path: pd.DataFrame(
        {"item": [1, 2, 3, 4], "agent": [*"abab"], "Ann": [1, 2, 99, 3], "Bo": [2, 2, 1, 3], "Yuki": [1, 3, 2, 2]}
    ).to_excel(path, index=False),
    "form.csv": _text(
        "Timestamp,Fluent [a],Fluent [b]\n" + "2027/01/15 9:00:00,Poor,Good\n2027/01/15 9:05:00,Fair,Good\n"
    ),
    "logs.jsonl": _chats,
    "chats.jsonl": _chats,
    "replies.csv": _text("item,agent,context,response\n1,a,Hello,Hi there\n2,b,Hello,Good day\n"),
    "next-week.csv": _text("item,agent,context,response\n3,a,Bye,See you\n"),
    "people.txt": _text("A nurse, 34, who is short of sleep.\n"),
    "texts.yaml": _text("Send: Enviar\n"),
    "valid_self_original.txt": _text(CONVAI2),
}


def lay_out(folder, example):
    """Makes what the example names, unless it is there."""
    for name, make in FILES.items():
        if name in example and not (folder / name).exists():
            make(folder / name)


def store_my_study(folder):
    lay_out(folder, "my-study.yaml")
    return api.load(folder / "my-study.yaml", quiet=True)
