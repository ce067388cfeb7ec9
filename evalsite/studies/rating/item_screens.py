"""What a third party is shown of an item. Like `screens`, it holds no row; and a gold item looks like any other."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from agents.chat.transcripts import Line
from annotations.forms import answers_of
from annotations.items import asking, marking, quality
from annotations.models import Assignment
from annotations.questions.base import Question
from annotations.questions.choice import SIDES
from evalsite.studies.models import Step
from evalsite.studies.questionnaires.step_texts import StepTexts
from evalsite.studies.rating import rounds
from evalsite.studies.spec.steps.rate import Rate

Role = Assignment.Role


@dataclass(frozen=True)
class PassageScreen:
    label: str
    persona: list[str] | None
    earlier: list[list[Line]]
    turns: list[Line]
    response: str | None

    @property
    def context(self) -> str:
        return "\n".join(line.text for line in self.turns)


@dataclass(frozen=True)
class Material(PassageScreen):
    """All of an item that a rater reads, and so all that a judge is given."""

    fact: str | None
    sides: list[PassageScreen]


@dataclass(frozen=True)
class Verdict:
    question: str
    given: str
    expected: list[str]
    right: bool


@dataclass(frozen=True)
class ItemScreen(Material):
    id: str
    kind: str
    is_for_marking: bool
    markable: list[str]  # the names of the parts in which passages can be marked
    rated_replies: dict[int, int]  # the turn of each reply that has questions under it, by its index in `turns`
    phase: str  # practice, feedback, qualification or items
    number: int
    total: int | None
    can_go_back: bool
    skips_left: int
    verdicts: list[Verdict] = field(default_factory=list)
    feedback: str = ""


def passage(content: Mapping[str, Any], label: str = "") -> PassageScreen:
    def lines(turns: list[dict[str, Any]]) -> list[Line]:
        return [Line(str(index), **turn) for index, turn in enumerate(turns)]

    earlier = [lines(turns) for turns in content.get("earlier", [])]
    return PassageScreen(
        label, content.get("persona") or None, earlier, lines(content.get("turns", [])), content.get("response")
    )


def material(content: Mapping[str, Any], order: Sequence[int]) -> Material:
    sides = [passage(content["sides"][side], SIDES[place].upper()) for place, side in enumerate(order)]
    return Material(**vars(passage(content)), fact=content.get("fact"), sides=sides)


def item_screen(rate: Rate, step: Step) -> ItemScreen:
    assignment = step.assignment
    assert assignment
    item, is_feedback = assignment.item, step.mode == Step.Mode.FEEDBACK
    roles = (Role.ITEM, Role.GOLD) if assignment.role in (Role.ITEM, Role.GOLD) else (assignment.role,)
    done = rounds.done_so_far(step)
    is_for_marking = not is_feedback and rounds.has_spans(rate, step)
    replies = asking.replies(item.content) if rate.rate_each_reply else {}
    return ItemScreen(
        **vars(material(item.content, assignment.order)),
        id=item.public_id,
        kind=item.kind,
        is_for_marking=is_for_marking,
        markable=list(marking.parts(item.content, assignment.order)) if is_for_marking else [],
        rated_replies={index: turn for turn, index in replies.items()},
        phase="feedback" if is_feedback else "items" if len(roles) > 1 else assignment.role,
        number=sum(done[role] for role in roles) + (assignment.status != Assignment.Status.DONE),
        total=_most(rate, step) if len(roles) > 1 else sum(size for _stratum, size in assignment.pool.strata),
        can_go_back=rounds.can_go_back(step),
        skips_left=rounds.skips_left(rate, step),
        verdicts=_verdicts(assignment, StepTexts(step)) if is_feedback else [],
        feedback=item.feedback if is_feedback else "",
    )


def _most(rate: Rate, step: Step) -> int | None:
    """Gold items included, or the count would give them away."""
    if rate.items_per_rater is None or rate.gold is None:
        return rate.items_per_rater
    blocks = math.ceil(rate.items_per_rater / rate.gold.every)
    return rate.items_per_rater + min(blocks, rounds.pool_of(rate, step, "gold").items.count())


def _verdicts(assignment: Assignment, texts: StepTexts) -> list[Verdict]:
    answers = answers_of(assignment.form)
    return [
        Verdict(
            texts.wording(question.text),
            _worded(question, answers[name].value) if name in answers else "",
            [_worded(question, value) for value in key],
            question.matches(answers.get(name), key),
        )
        for name, question, key in quality.graded(assignment)
    ]


def _worded(question: Question, value: object) -> str:
    answer = question.read(value)
    label = next((each.label for each in question.choices() or [] if answer and each.value == answer.value), "")
    if question.type in ("scale", "slider"):
        return f"{value} ({label})" if label else str(value)
    return label or str(value).replace("|", ", ")
