"""The settings that reach past a study, to a server, a secret, or files and code on the worker's machine.

Only a superuser sets them. Anyone else may go on using them as they are, and may pick a model that is registered for
the site, within its limits.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path

from django.utils.translation import gettext as _

from agents.backends import hub
from agents.backends.base import Model
from agents.backends.local import LocalModel
from agents.backends.server import ServerModel
from agents.memory.plugin import Plugin
from agents.prompts.wording import default_prompts
from evalsite.site.models import SiteModel
from evalsite.studies.spec import StudySpec

_LONGEST_NAME = 200
_HARMLESS = {"timeout", "silence", "device", "device_map", "dtype"}


@dataclass(frozen=True)
class Setting:
    label: str
    value: str = ""


def added(old: StudySpec | None, new: StudySpec) -> list[str]:
    """The labels of those that `new` has and `old` has not."""
    offered = _offered()
    settings = set(_settings(new)) - set(_settings(old) if old else ()) - offered.keys()
    allowed = {key: limit for key, limit in _token_limits(old).items() if key[0] not in offered} if old else {}
    raised = {
        f"max_tokens ({model.label})"
        for (model, purpose), limit in _token_limits(new).items()
        if model not in settings and model not in offered and limit > allowed.get((model, purpose), 0)
    }
    if allowed and old and _budget(new) > _budget(old):
        raised.add("budget")
    return sorted({setting.label for setting in settings} | raised)


def over_limits(old: StudySpec | None, new: StudySpec) -> Iterator[str]:
    """A sentence for each limit of a registered model that `new` breaks, unless a superuser let `old` do so."""
    offered, allowed = _offered(), _token_limits(old, with_local=True) if old else {}
    for (model, purpose), limit in _token_limits(new, with_local=True).items():
        if (entry := offered.get(model)) and limit > max(entry.max_tokens or inf, allowed.get((model, purpose), 0)):
            text = _("The site's model %(name)s allows %(most)d tokens in a reply. Lower “Longest reply” (max_tokens).")
            yield text % {"name": entry.name, "most": entry.max_tokens}
    kept = set(_settings(old)) if old else set()
    for model in offered.keys() & _settings(new):
        if _budget(new) > max((entry := offered[model]).budget or inf, _budget(old) if old and model in kept else 0):
            text = _("A study that uses the site's model %(name)s needs a budget of at most %(most)d tokens.")
            yield text % {"name": entry.name, "most": entry.budget}


def _offered() -> dict[Setting, SiteModel]:
    return {setting: entry for entry in SiteModel.objects.all() if (setting := _of_model(entry.model))}


def _budget(spec: StudySpec) -> float:
    return spec.budget.tokens if spec.budget else inf


def _settings(spec: StudySpec) -> Iterator[Setting]:
    yield from filter(None, map(_of_model, spec.models.values()))
    yield from filter(None, (_of_model(judge.model) for judge in spec.judge_configs().values()))
    for config in spec.configs():
        yield from filter(None, map(_of_model, (config.model, config.memory_model or config.model)))
        for encoder in (config.embedding_model, config.nli_model):
            if not _is_on_hub(*hub.split(encoder)):
                yield Setting(encoder)
        if isinstance(config.memory, Plugin):
            yield Setting(config.memory.method, config.memory.model_dump_json())


def _of_model(model: Model) -> Setting | None:
    """All of it counts: behind the same address and key, another name or `extra_body` is another bill."""
    if isinstance(model, LocalModel) and model.trust_remote_code:
        label = f"{model.name} (trust_remote_code)"
    elif isinstance(model, LocalModel) and _is_on_hub(model.name, model.revision, model.base_revision):
        return None
    else:
        label = f"{model.name} ({model.base_url})" if isinstance(model, ServerModel) else model.name
    if isinstance(model, LocalModel) and not model.trust_remote_code and hub.is_commit(model.base_revision):
        model = model.model_copy(update={"base_revision": None})  # which storing a study fills in for an adapter
    return Setting(label, model.model_dump_json(exclude=_HARMLESS))


def _is_on_hub(name: str, *revisions: str | None) -> bool:
    """transformers takes `models/mine` for a folder wherever there is one."""
    is_plain = not any(".." in revision or revision.startswith("/") for revision in filter(None, revisions))
    return is_plain and len(name) <= _LONGEST_NAME and hub.is_hub_name(name) and not Path(name).exists()


def _token_limits(spec: StudySpec, *, with_local: bool = False) -> dict[tuple[Setting, str], float]:
    """The longest answer that each such model is asked for, for each purpose."""
    limits: dict[tuple[Setting, str], float] = defaultdict(float)
    for model, purpose, limit in _asked(spec):
        if (with_local or not isinstance(model, LocalModel)) and (setting := _of_model(model)):
            limits[setting, purpose] = max(limits[setting, purpose], limit)
    return limits


def _asked(spec: StudySpec) -> Iterator[tuple[Model, str, float]]:
    """In replies, in memory prompts beyond the built-in, and by each judge, since a judge spends with nobody there."""
    for config in spec.configs():
        built_in = max((task.max_tokens for task in default_prompts(config.language).tasks.values()), default=0)
        yield config.model, "reply", config.sampling.max_tokens or inf
        keeper = config.memory_model or config.model
        yield from ((keeper, "memory", task.max_tokens) for task in config.tasks.values() if task.max_tokens > built_in)
    for name, judge in spec.judge_configs().items():
        yield judge.model, f"judge {name}", judge.sampling.max_tokens or inf
