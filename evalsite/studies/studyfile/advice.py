"""What is allowed in a study but probably not meant."""

import importlib.util
import os
from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _

from agents import unblinding
from agents.backends.base import Model
from agents.backends.server import ServerModel
from agents.config import differences
from evalsite.studies.spec import StudySpec
from evalsite.studies.steps.base import plan_steps
from evalsite.studies.steps.identify import Identify


def warnings(spec: StudySpec) -> list[str]:
    models = [spec.config(agent, decoy).model for agent in spec.agents for decoy in (None, *spec.decoys)]
    found = [*_leaks(spec), *_design(spec), *(text for model in models for text in _unreachable(model))]
    return list(dict.fromkeys(found))


def _leaks(spec: StudySpec) -> Iterator[str]:
    shown = [spec.slug, spec.title, spec.consent, spec.instructions, spec.closing]
    shown += [session.name for session in spec.sessions] + [step.instructions for step in spec.all_steps()]
    for question in spec.questions.values():
        shown += [question.text, question.title, *(option.label for option in question.choices() or [])]
    words = [word for agent in spec.agents for word in unblinding.telltale_words(agent, spec.config(agent))]
    for word in unblinding.mentioned("\n".join(filter(None, shown)), words):
        yield _("Participants will read “%(word)s”, which also names an agent or its model.") % {"word": word}


def _design(spec: StudySpec) -> Iterator[str]:
    count = len(spec.agents)
    if count > 1 and not differences({name: spec.config(name) for name in spec.agents}):
        yield _("The agents do not differ in any setting.")
    block = count * 2 if spec.design == "within" and count % 2 else count
    if count > 1 and spec.participants and spec.participants % block:
        yield _("The design is fully balanced only with a multiple of %(block)d participants.") % {"block": block}
    sharing = sum(agent.persona is None for agent in spec.agents.values())
    if spec.design == "within" and 0 < len(spec.personas) < sharing:
        yield _("There are fewer personas than agents, so one participant's partners will share a persona.")
    met = list(spec.agents)[: 1 if spec.design == "between" else None]
    plan = [planned.spec for sitting in spec.schedule() for planned in plan_steps(sitting.spec.steps, met)]
    needed = sum(step.lineup - 1 for step in plan if isinstance(step, Identify))
    if needed > len(spec.decoys):
        yield _("A participant will meet some decoys twice. That takes %(needed)d decoys to avoid.") % {
            "needed": needed
        }
    if spec.skip_waits:
        yield _("Every participant can skip the waits between sessions.")


def _unreachable(model: Model) -> Iterator[str]:
    if model.backend == "python" and not importlib.util.find_spec(module := model.name.partition(".")[0]):
        yield _("The module %(name)s is not found here. Start the worker in the folder that holds it.") % {
            "name": module
        }
    if model.backend == "transformers" and model.name.startswith(("/", ".", "~")) and not Path(model.name).is_dir():
        yield _("The folder %(name)s is not found here. The worker will need it.") % {"name": model.name}
    if isinstance(model, ServerModel) and model.api_key_env and not os.environ.get(model.api_key_env):
        yield _("The variable %(name)s is not set here. The worker will need it.") % {"name": model.api_key_env}
