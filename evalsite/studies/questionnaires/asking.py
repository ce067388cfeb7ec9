"""What a participant's earlier answers make of a step: whether it comes, what it asks, and its variables."""

import random
from collections.abc import Iterator, Mapping

from django.db.models import Max, Q, QuerySet

from agents.lib import seeds, sql
from agents.prompts.variables import Variables
from annotations.forms import create_form
from annotations.models import Form, Item, Judgment
from annotations.questions import pages, with_parts
from annotations.questions.base import Answer, Question
from evalsite.studies.models import Session, Step
from evalsite.studies.spec import course
from evalsite.studies.spec.steps.base import KINDS, Planned

Place = tuple[int, int]  # a session's number, and a step's position in it


def applies(session: Session, position: int) -> bool:
    """False if `when` leaves out the step at this position, or all the questions of a questionnaire."""
    planned, spec = session.plan[position - 1], session.participant.protocol.spec
    questions = spec.asked(planned.spec.question_names()) if planned.spec.is_questionnaire else {}
    if not planned.conditions and not any(question.when for question in questions.values()):
        return True
    known, answers = with_parts(spec.known_questions()), earlier_answers(session, position)
    if not all(pages.holds(when, known, answers) for when in planned.conditions):
        return False
    return not questions or bool(pages.narrowed(questions, known, answers))


def new_form(step: Step, item: Item, questions: Mapping[str, Question], *, shuffle: bool = False) -> Form:
    """Without the questions that earlier answers rule out. One participant gets one order throughout a step."""
    session, participant = step.session, step.session.participant
    if any(question.when for question in questions.values()):
        known = with_parts(participant.protocol.spec.known_questions())
        questions = pages.narrowed(questions, known, earlier_answers(session, step.position))
    seed = seeds.derive(participant.seed, "order", session.number, step.position)
    if shuffle:
        questions = pages.shuffled(questions, random.Random(seed))
    return create_form(participant.rater, item, questions, seed)


def variables_at(step: Step) -> Variables:
    """As they stood when the step began. Earlier answers cannot change, so this is the same whenever it is asked."""
    participant = step.session.participant
    spec = participant.protocol.spec
    if not spec.variables:
        return {}
    known, answers = with_parts(spec.known_questions()), earlier_answers(step.session, step.position)
    given = {name: known[name].given(answer) for name, answer in answers.items()}
    return {"answers": given, "link": participant.link_parameters}


def earlier_answers(session: Session, position: int) -> dict[str, Answer]:
    """The latest answer to each question of a questionnaire, unless a `when` has left the question out since."""
    kinds = [kind for kind, step in KINDS.items() if step.is_questionnaire]
    answers: dict[str, Answer] = {}
    places: dict[str, Place] = {}
    for number, at, name, score, text in _given(session.participant_id, session.number, position, *kinds):
        answers[name], places[name] = Answer(score, text), (number, at)
    for place, name in _under_conditions(session, position) if answers else ():
        if name in answers and places[name] < place:
            del answers[name]
    return answers


@sql.Select
def _given(
    participant: int, session: int, position: int, *kinds: str
) -> QuerySet[Judgment, tuple[int, int, str, float | None, str]]:
    number, at = "form__steps__session__number", "form__steps__position"
    is_earlier = Q(**{f"{number}__lt": session}) | Q(**{number: session, f"{at}__lt": position})
    found = Judgment.objects.filter(
        is_earlier, form__steps__session__participant=participant, form__steps__kind__in=kinds
    )
    return found.order_by("form").values_list(number, at, "question", "score", "text")


def _under_conditions(current: Session, position: int) -> Iterator[tuple[Place, str]]:
    """Each place that the participant has passed where a `when` decided on a question, with that question."""
    spec = current.participant.protocol.spec
    known = spec.known_questions()
    if not (any(question.when for question in known.values()) or any(step.when for step in spec.all_steps())):
        return
    for number, plan in (*_passed(current), (current.number, current.plan[: position - 1])):
        for at, planned in enumerate(plan, start=1):
            names = planned.spec.question_names() if planned.spec.is_questionnaire else []
            for name in with_parts({name: known[name] for name in names if planned.conditions or known[name].when}):
                yield (number, at), name


def _passed(current: Session) -> Iterator[tuple[int, list[Planned]]]:
    """The steps of each earlier session, as far as they got. One that was left out altogether has no row."""
    spec = current.participant.protocol.spec
    earlier = Session.objects.filter(participant=current.participant_id, number__lt=current.number)
    rows = {row.number: row for row in earlier.annotate(reached=Max("steps__position"))}
    for sitting in spec.schedule()[: current.number - 1]:
        row = rows.get(sitting.number)
        plan = spec.opening(sitting.number) + course.plan(spec, sitting.spec.steps, (row or current).order)
        yield sitting.number, plan[: row.reached or 0] if row and row.missed else plan
