"""What is allowed in a study but probably not meant."""

import importlib.util
import math
import os
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents import pins
from agents.backends import extra
from agents.backends.base import Model
from agents.backends.server import ServerModel
from agents.config import AgentConfig, differences
from agents.memory.baselines import NoMemory
from agents.memory.plugin import Plugin
from agents.turn import tells
from annotations.models import Item
from evalsite.studies.models import Redaction, Study
from evalsite.studies.research import arm_advice, confounds, pinning
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.recruitment import PLACEHOLDER
from evalsite.studies.spec.steps.base import plan_steps, scenarios_in
from evalsite.studies.spec.steps.rate import rate_steps


def warnings(spec: StudySpec) -> list[str]:
    configs = spec.configs()
    found = [
        *_leaks(spec),
        *_design(spec),
        *arm_advice.warnings(spec),
        *_decoys(spec),
        *_schedule(spec),
        *_recruitment(spec),
    ]
    found += [*confounds.warnings(spec), *pinning.warnings(spec), *_missing_extra(configs)]
    for config in configs:
        found += [text for model in filter(None, (config.model, config.memory_model)) for text in _unreachable(model)]
        found += _missing_module(config.memory.method) if isinstance(config.memory, Plugin) else []
        if config.model.backend == "python" and not config.memory_model and "memory" in config.memory.uses:
            text = _("%(name)s will be asked to extract facts as well as to reply. Give its agent a memory_model.")
            found.append(text % {"name": config.model.name})
        if config.language != spec.language and config.memory.language_files:
            text = _("The memory method %(method)s reads messages as %(own)s, and will misread any in %(study)s.")
            found.append(text % {"method": config.memory.method, "own": config.language, "study": spec.language})
    return list(dict.fromkeys(found))


def _recruitment(spec: StudySpec) -> Iterator[str]:
    if spec.recruitment.reminders and not (settings.MAIL_URL and settings.PUBLIC_URL):
        yield _("Reminders need the settings EMAIL_URL and EVALSITE_URL.")
    if left := template_codes(spec):
        yield left
    lacking = [str(sitting.number) for sitting in spec.schedule() if not sitting.completion]
    if lacking and spec.recruitment.site in ("prolific", "sona", "typed"):
        text = _("These sessions have no `completion`, so people get no code for them: %(numbers)s")
        yield text % {"numbers": ", ".join(lacking)}


def template_codes(spec: StudySpec) -> str:
    """A warning, if any is left."""
    codes = [ending for session in spec.sessions for ending in session.completion]
    given = (ending.code or "" for ending in (*codes, *spec.recruitment.endings().values()))
    left = [code for code in given if code.startswith(PLACEHOLDER)]
    return _("These codes are still the template's: %(codes)s") % {"codes": ", ".join(left)} if left else ""


def about_study(study: Study) -> list[str]:
    return [*warnings(study.current_protocol().spec), *about_items(study)]


def about_items(study: Study) -> Iterator[str]:
    spec = study.current_protocol().spec
    if Redaction.objects.filter(pools__studies=study, author="").exists():
        yield _("Words that give an agent away are blacked out in the items. Look them over on the items' page.")
    for rate in rate_steps(spec):
        if rate.gold:
            items, gold = (study.pools.get(key=rate.pool_key(name)).items.all() for name in ("items", "gold"))
            needed = math.ceil((rate.items_per_rater or items.count()) / rate.gold.every) + rate.skips
            if gold.count() < needed:
                text = _("Checks stop when a rater runs out of gold items. With skips, that takes %(needed)d to avoid.")
                yield text % {"needed": needed}
            if not _shapes(gold) <= _shapes(items):
                yield _("Raters can tell some gold items from the others, by a persona or a context that only one has.")


def _shapes(items: QuerySet[Item]) -> set[tuple[bool, ...]]:
    contents = items.order_by("rank").values_list("content", flat=True)[:500]
    parts = ((content, *content.get("sides", [])) for content in contents)
    return {tuple(bool(part.get(key)) for part in each for key in ("persona", "earlier", "turns")) for each in parts}


def _leaks(spec: StudySpec) -> Iterator[str]:
    shown = [spec.slug, spec.title, spec.consent, spec.instructions, spec.closing, spec.id_parameter, *spec.questions]
    shown += [ending.code for session in spec.sessions for ending in session.completion]
    shown += [session.name for session in spec.sessions]
    for question in spec.questions.values():
        shown += [*question.texts(), *question.parts("")]
    shown += [text for step in spec.all_steps() for text in step.shown_texts()]
    shown += [fact for scenario in scenarios_in(spec) for fact in (*scenario.persona, *scenario.role)]
    if spec.show_persona:
        shown += [fact for agent in spec.agents for persona in spec.personas_of(spec.config(agent)) for fact in persona]
    words = [word for agent in spec.agents for word in tells.telltale_words(agent, spec.config(agent))]
    for word in tells.mentioned("\n".join(filter(None, shown)), words):
        yield _("Participants will read “%(word)s”, which also names an agent or its model.") % {"word": word}


def _design(spec: StudySpec) -> Iterator[str]:
    count = len(spec.agents)
    if count > 1 and not differences({name: spec.config(name) for name in spec.agents}):
        yield _("The agents do not differ in any setting.")
    sharing = sum(agent.persona is None for agent in spec.agents.values())
    if spec.design == "within" and 0 < len(spec.personas) < sharing:
        yield _("There are fewer personas than agents, so one participant's partners will share a persona.")
    met = list(spec.agents)[: 1 if spec.design == "between" else None]
    plan = [planned.spec for sitting in spec.schedule() for planned in plan_steps(sitting.spec.steps, met)]
    needed = sum(step.decoys_met() for step in plan)
    if needed > len(spec.decoys):
        text = _("A participant will meet some decoys twice. That takes %(needed)d decoys to avoid.")
        yield text % {"needed": needed}
    if spec.skip_waits:
        yield _("Every participant can skip the waits between sessions.")


def _decoys(spec: StudySpec) -> Iterator[str]:
    for agent in spec.agents:
        for decoy in spec.decoys:
            pair = {"target": spec.config(agent), "decoy": spec.config(agent, decoy)}
            ignored = {"flag_words", *(["persona", "warm_up"] if isinstance(pair["decoy"].memory, NoMemory) else [])}
            if set(differences(pair)) <= ignored:
                text = _("The decoy %(decoy)s replies exactly as %(agent)s does, so nobody can tell them apart.")
                yield text % {"decoy": decoy, "agent": agent}


def _schedule(spec: StudySpec) -> Iterator[str]:
    if missed := spec.first_miss(timezone.now()):
        yield _("Nobody can join now: they could not reach %(name)s before it closes.") % {"name": missed.name}
    later = [each for each in spec.schedule()[1:] if each.spec.opens_after or each.spec.opens_at or each.day]
    if endless := next((each for each in later if not (each.spec.closes_after or each.spec.closes_at)), None):
        text = _("%(name)s never closes, so someone who does not come back is never counted as a drop-out.")
        yield text % {"name": endless.name}


def _missing_module(path: str) -> Iterator[str]:
    if not importlib.util.find_spec(module := path.partition(".")[0]):
        text = _("The module %(name)s is not found here. Start the worker in the folder that holds it.")
        yield text % {"name": module}


def _missing_extra(configs: list[AgentConfig]) -> Iterator[str]:
    """Only a warning, since the worker may be on another machine."""
    if any(map(pins.needs_extra, configs)) and not extra.is_installed():
        yield _(
            "This study has a local model, or a memory method that uses one, and the `local` extra is not installed "
            "here. The worker will need it. In the clone of evalsite on its machine, run: %(command)s"
        ) % {"command": extra.INSTALL}


def _unreachable(model: Model) -> Iterator[str]:
    if model.backend == "python":
        yield from _missing_module(model.name)
    if model.backend == "transformers" and model.name.startswith(("/", ".", "~")) and not Path(model.name).is_dir():
        yield _("The folder %(name)s is not found here. The worker will need it.") % {"name": model.name}
    if isinstance(model, ServerModel) and model.api_key_env and not os.environ.get(model.api_key_env):
        yield _("The variable %(name)s is not set here. The worker will need it.") % {"name": model.api_key_env}
