"""What a login may reach. Django's permissions say what it may do, and this says to which studies."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.backends.function import FunctionModel
from agents.backends.server import ServerModel
from agents.memory.plugin import Plugin
from agents.refusals import Invalid
from agents.text import storable
from evalsite.studies.models import Event, Study
from evalsite.studies.spec import StudySpec
from evalsite.studies.steps.rate import rate_steps


def studies_of(user: Any) -> QuerySet[Study]:
    return Study.objects.all() if user.is_superuser else Study.objects.filter(researchers=user.pk)


def find_researcher(username: str) -> User:
    if user := User.objects.filter(username=storable(username).strip(), is_staff=True).first():
        return user
    raise Invalid("no_researcher", _("There is no researcher's login called %(name)s.") % {"name": storable(username)})


@transaction.atomic
def set_access(study: Study, user: User, has_access: bool, author: str) -> None:
    if study.researchers.contains(user) != has_access:
        (study.researchers.add if has_access else study.researchers.remove)(user)
        action = Event.Action.SHARED if has_access else Event.Action.UNSHARED
        study.events.create(action=action, author=author, detail=user.get_username())


def check_change(user: User, study: Study, old: StudySpec | None, new: StudySpec) -> None:
    """Only a superuser can point a worker at a server, a secret or code. Others may go on using what is there."""
    if user.is_superuser:
        return
    own = studies_of(user)
    if old and not own.contains(study):
        raise Invalid("slug_taken", _("Someone else's study has this slug. Choose another."))
    for slug in _sources(new) - _sources(old):
        if not own.filter(slug=slug).exists():
            raise Invalid("no_items", _("There is no study called %(name)s to take items from.") % {"name": slug})
    if added := set(_reach(new)) - set(_reach(old) if old else ()):
        text = _("Only a superuser can set a server's address, a key's variable or a dotted path: %(settings)s")
        raise Invalid("needs_superuser", text % {"settings": ", ".join(sorted(added))})


def _sources(spec: StudySpec | None) -> set[str]:
    return {rate.items.study for rate in rate_steps(spec) if rate.items.study} if spec else set()


def _reach(spec: StudySpec) -> Iterator[str]:
    agents = [*spec.agents.values(), *spec.decoys.values()]
    for model in (*spec.models.values(), *(own for agent in agents for own in (agent.model, agent.memory_model))):
        if isinstance(model, ServerModel):
            yield f"{model.base_url} {model.api_key_env or ''}".strip()  # together, or one's key could go to another
        elif isinstance(model, FunctionModel):
            yield f"{model.name}()"
    yield from (agent.memory.method for agent in agents if isinstance(agent.memory, Plugin))
