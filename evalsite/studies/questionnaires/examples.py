"""Stand-ins for a participant's answers, where an agent talks with no participant: try-outs, tests and experiments."""

import random

from agents import languages
from agents.prompts.variables import Given, Variables
from annotations.questions import with_parts
from annotations.questions.base import Answer
from evalsite.studies.spec import StudySpec


def example_variables(spec: StudySpec) -> Variables:
    """What a simulated participant might have answered. They are the same each time."""
    if not spec.variables:
        return {}
    rng, lines = random.Random(0), languages.about(spec.language).simulated
    names = [name for step in spec.all_steps() if step.is_questionnaire for name in step.question_names()]
    questions = with_parts(spec.asked(names))
    answers: dict[str, Answer] = {}
    for name, question in reversed(questions.items()):  # so a grid's items come before its score
        if question.has_parts:
            answer = question.total(name, answers)
        else:
            answer = question.read(question.example(rng, rng.choice(lines)))
        if answer:
            answers[name] = answer
    given: dict[str, Given] = {name: questions[name].given(answer) for name, answer in answers.items()}
    return {"answers": given, "link": dict.fromkeys(spec.link_parameters, "example")}
