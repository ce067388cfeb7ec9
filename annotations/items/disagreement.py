"""How far apart the answers about each item are, from 0 for the same to 1 for as far as the question allows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from statistics import fmean

from django.db.models import Q, QuerySet

from annotations.items import asking, marking
from annotations.items.quality import side_chosen
from annotations.models import Assignment, Judgment, Pool, Verdict
from annotations.questions.base import Question
from annotations.questions.choice import Labels, Side
from annotations.questions.number import Number
from annotations.questions.spans import Mark, Spans, marks_of

# A score; an option; a side's letter in the item, or `tie`; labels; or marks, with their parts named by those letters.
Value = float | str | frozenset[str] | frozenset[Mark]


@dataclass(frozen=True)
class Opinion:
    who: str
    value: Value
    reason: str = ""


@dataclass
class Case:
    """The answers to one question about one item, or about one of its replies."""

    item: int
    asked: str  # the question's name in a form
    rank: float
    raters: list[Opinion] = field(default_factory=list)
    judges: list[Opinion] = field(default_factory=list)
    distance: float = 0


def ranked(pool: Pool, assignments: QuerySet[Assignment], name: str, question: Question, judge: str = "") -> list[Case]:
    """By the mean distance between two raters, or between that judge and a rater. Cases with none are left out."""
    found = cases(pool, assignments, name, question)
    width = _width(question, (each.value for case in found for each in (*case.raters, *case.judges)))
    for case in found:
        own = [each for each in case.judges if each.who == judge]
        pairs = product(own, case.raters) if judge else combinations(case.raters, 2)
        case.distance = fmean([_distance(question, a.value, b.value, width) for a, b in pairs] or [0])
    return sorted((case for case in found if case.distance), key=lambda case: (-case.distance, case.rank, case.asked))


def cases(pool: Pool, assignments: QuerySet[Assignment], name: str, question: Question) -> list[Case]:
    done = assignments.filter(pool=pool, status=Assignment.Status.DONE, item__withheld=False)
    judgments = Judgment.objects.filter(Q(question=name) | Q(question__endswith=f".{name}"), form__assignment__in=done)
    columns = ("form__item", "form__item__rank", "form__rater__public_id", "form__assignment__order")
    found: dict[int, dict[str, Case]] = defaultdict(dict)
    rows = judgments.order_by("form__rater").values_list(*columns, "question", "score", "text")
    for item, rank, rater, order, asked, score, text in rows.iterator():
        if asking.subject(asked).question == name:
            case = found[item].setdefault(asked, Case(item, asked, rank))
            case.raters.append(Opinion(rater, _value(question, score, text, order)))
    verdicts = Verdict.objects.filter(judge__is_current=True, status=Verdict.Status.DONE, item__in=done.values("item"))
    said = verdicts.order_by("judge__name", "pk").values_list("item", "judge__name", "order", "answers", "reason")
    for item, judge, order, answers, reason in said.iterator():
        for asked, case in found[item].items():
            _type, score, text = answers.get(asked, (None, None, ""))
            if score is not None or text:
                case.judges.append(Opinion(judge, _value(question, score, text, order), reason))
    return [case for of_item in found.values() for case in of_item.values()]


def _value(question: Question, score: float | None, text: str, order: Sequence[int]) -> Value:
    if isinstance(question, Side):
        return side_chosen(int(score or 0), order)
    if isinstance(question, Spans):
        return frozenset(replace(mark, part=marking.own_name(mark.part, order)) for mark in marks_of(text))
    if isinstance(question, Labels):
        return frozenset(text.split("|"))
    return text if score is None else score


def _width(question: Question, values: Iterable[Value]) -> float:
    """Of its scale or, for a number that lacks a limit, of the answers."""
    ends = question.score_range() or (0, 1)
    if isinstance(question, Number) and None in (question.min, question.max):
        scores = [value for value in values if isinstance(value, int | float)]
        ends = min(scores, default=0), max(scores, default=0)
    return ends[1] - ends[0] or 1


def _distance(question: Question, a: Value, b: Value, width: float) -> float:
    if a == b:
        return 0
    if isinstance(a, frozenset) and isinstance(b, frozenset):
        first, second = set(_elements(a)), set(_elements(b))
        return len(first ^ second) / len(first | second)
    if isinstance(a, int | float) and isinstance(b, int | float):
        return abs(a - b) / width
    return 0.5 if isinstance(question, Side) and "tie" in (a, b) else 1


def _elements(values: Iterable[str | Mark]) -> Iterator[object]:
    """Each label, or each marked character with its label."""
    for each in values:
        if isinstance(each, Mark):
            yield from ((each.part, place, each.label) for place in range(each.start, each.end))
        else:
            yield each
