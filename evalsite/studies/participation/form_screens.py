"""A step's forms as a participant is shown them. Like the other screens, these hold text and public ids alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from annotations.forms import answers_of, number_hint, shown_questions, unanswered
from annotations.models import Form, Item
from annotations.questions.base import Given, Option, plain_number
from annotations.questions.number import Number
from evalsite.studies.models import Step
from evalsite.studies.questionnaires.step_texts import StepTexts


@dataclass(frozen=True)
class GridScreen:
    name: str
    text: str


@dataclass(frozen=True)
class QuestionScreen:
    name: str
    type: str
    text: str
    title: str | None
    required: bool
    options: tuple[Option, ...] | None
    min_words: int
    grid: GridScreen | None  # of which it is an item
    is_hidden: bool  # until an answer on the same page brings it up
    has_follow_ups: bool
    # Of a number.
    min: float | None = None
    max: float | None = None
    decimals: int | None = None
    hint: str = ""

    @property
    def whole_text(self) -> str:
        """For where it stands alone."""
        return f"{self.grid.text} {self.text}" if self.grid else self.text


@dataclass(frozen=True)
class FormScreen:
    id: str
    about: str | None
    answers: dict[str, Given]
    all_questions: list[QuestionScreen]
    missing: list[str]

    @property
    def questions(self) -> list[QuestionScreen]:
        return [question for question in self.all_questions if not question.is_hidden]


def form_screens(forms: Iterable[Form], step: Step) -> list[FormScreen]:
    texts = StepTexts(step)
    return [_form(form, texts) for form in forms]


def form_screen(form: Form, step: Step) -> FormScreen:
    return _form(form, StepTexts(step))


def _form(form: Form, texts: StepTexts) -> FormScreen:
    answers, shown = answers_of(form), shown_questions(form)
    deciding = {name for question in form.questions.values() for name in question.when}
    grids: dict[str, GridScreen] = {}
    for name, question in form.questions.items():
        if question.has_parts:
            grids |= dict.fromkeys(question.parts(name), GridScreen(name, texts.wording(question.text)))
    questions = [_question(form, name, texts, grids.get(name), name not in shown, deciding) for name in form.answerable]
    return FormScreen(
        id=form.public_id,
        about=None if form.item.kind in (Item.Kind.LINEUP, Item.Kind.GENERAL) else form.item.public_id,
        answers={name: question.given(answers[name]) for name, question in shown.items() if name in answers},
        all_questions=questions,
        missing=unanswered(form),
    )


def _question(
    form: Form, name: str, texts: StepTexts, grid: GridScreen | None, is_hidden: bool, deciding: set[str]
) -> QuestionScreen:
    question = form.questions[name]
    options = question.choices()
    if options and name in form.option_orders:
        options.sort(key=lambda option: form.option_orders[name].index(option.value))
    screen = QuestionScreen(
        name=name,
        type=question.type,
        text=texts.wording(question.text),
        title=question.title and texts.plain(question.title),
        required=question.required,
        options=None if options is None else tuple(Option(each.value, texts.plain(each.label)) for each in options),
        min_words=getattr(question, "min_words", 0),
        grid=grid,
        is_hidden=is_hidden,
        has_follow_ups=name in deciding or bool(grid and grid.name in deciding),
    )
    if not isinstance(question, Number):
        return screen
    low, high = (None if end is None else plain_number(end) for end in (question.min, question.max))
    return replace(screen, min=low, max=high, decimals=question.decimals, hint=number_hint(question))
