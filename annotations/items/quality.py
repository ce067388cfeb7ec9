"""How well a rater is doing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from django.db.models import QuerySet

from agents.lib.text import fold_name
from annotations.forms import answers_of, shown_questions
from annotations.models import Assignment, Form, Judgment, Rater
from annotations.questions.base import Question, Value
from annotations.questions.choice import SIDES, Labels, Position


@dataclass(frozen=True)
class Failure:
    """A check that ends someone's part."""

    ground: Rater.Ground
    reason: str


def side_chosen(position: int, order: Sequence[int]) -> str:
    """The letter that a shown position has in the item, or `tie`."""
    return SIDES[order[position - 1]] if position <= len(order) else "tie"


def expected(assignment: Assignment) -> Iterator[tuple[str, Question, list[str]]]:
    """Each question in the item's answer key, with its right answers as this rater would give them."""
    for name, question in assignment.form.questions.items():
        if key := assignment.item.answer_key.get(fold_name(name)):
            if isinstance(question, Position):
                positions = range(1, len(question.options) + 1)
                key = [str(n) for n in positions if side_chosen(n, assignment.order) in map(fold_name, key)]
            yield name, question, ["|".join(key)] if isinstance(question, Labels) else key


def graded(assignment: Assignment) -> list[tuple[str, Question, list[str]]]:
    """Without a hidden follow-up, if the key also has the questions that hide it. Hiding one never passes a test."""
    keyed, shown = list(expected(assignment)), shown_questions(assignment.form)
    names = {name for name, _question, _key in keyed}
    return [(name, question, key) for name, question, key in keyed if name in shown or not names >= {*question.when}]


def is_right(assignment: Assignment) -> bool:
    answers = answers_of(assignment.form)
    return all(question.matches(answers.get(name), key) for name, question, key in graded(assignment))


def missed_checks(form: Form) -> int:
    checks = [(name, question) for name, question in shown_questions(form).items() if question.expect]
    answers = answers_of(form) if checks else {}
    return sum(not question.matches(answers.get(name), question.expect or []) for name, question in checks)


def since_reinstated(rater: Rater) -> QuerySet[Assignment]:
    finished = rater.assignments.filter(seconds__isnull=False)
    return finished.filter(finished_at__gt=rater.reinstated_at) if rater.reinstated_at else finished


@dataclass
class Record:
    counts: Counter[str] = field(default_factory=Counter)  # of statuses; and `gold`, `qualification`, each `... right`
    times: list[float] = field(default_factory=list)
    compared: int = 0
    agreed: int = 0

    @property
    def seconds(self) -> float | None:
        return median(self.times) if self.times else None

    @property
    def agreement(self) -> float | None:
        return 100 * self.agreed / self.compared if self.compared else None


def records(assignments: QuerySet[Assignment]) -> dict[int, Record]:
    """By rater. Agreement is how often an answer of theirs is the same as one that counts, on the same item."""
    found: dict[int, Record] = defaultdict(Record)
    for rater, role, status, seconds, right in assignments.values_list(
        "rater", "role", "status", "seconds", "is_right"
    ):
        if role == Assignment.Role.ITEM:
            found[rater].counts[status] += 1
            found[rater].times += [] if seconds is None else [seconds]
        elif right is not None:
            found[rater].counts.update({role: 1, f"{role}_right": right})
    for answers in _answers(assignments).values():
        counting = Counter(value for _rater, value, counts in answers if counts)
        for rater, value, counts in answers:
            found[rater].compared += counting.total() - counts
            found[rater].agreed += counting[value] - counts
    return found


def _answers(assignments: QuerySet[Assignment]) -> dict[tuple[int, str], list[tuple[int, Value, bool]]]:
    done = assignments.filter(role=Assignment.Role.ITEM, status__in=["done", "returned"])
    columns = ("form__item", "form__rater", "form__asked", "form__assignment__order", "form__assignment__status")
    rows = Judgment.objects.filter(form__assignment__in=done).values_list(*columns, "question", "score", "text")
    found = defaultdict(list)
    for item, rater, asked, order, status, name, score, text in rows.iterator():
        question = dict(asked)[name]
        if question["type"] not in ("text", "slider", "number", "grid", "spans") and not question.get("expect"):
            value = side_chosen(score, order) if question["type"] == "position" else text if score is None else score
            found[item, name].append((rater, value, status == "done"))
    return found
