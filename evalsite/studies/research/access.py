"""What a login may reach. Django's permissions say what it may do, and this says to which studies."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.lib.refusals import Invalid
from agents.lib.text import storable
from evalsite.studies.models import Event, Study
from evalsite.studies.research import privileged
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.steps.rate import rate_steps

# It takes this permission to see anything that a participant said or did, on whatever page.
READ_PARTICIPANTS = "studies.view_participant"


def studies_of(user: Any) -> QuerySet[Study]:
    return Study.objects.all() if user.is_superuser else Study.objects.filter(researchers=user.pk)


def find_researcher(username: str) -> User:
    if user := User.objects.filter(username=storable(username).strip(), is_staff=True).first():
        return user
    raise Invalid("no_researcher", _("There is no researcher's login called %(name)s.") % {"name": storable(username)})


def is_in_charge(user: Any, study: Study) -> bool:
    """Whether they may take others' access away, and delete the study."""
    return bool(user.is_superuser or user.pk == study.owner_id)


@transaction.atomic
def set_access(study: Study, user: User, has_access: bool, author: str) -> None:
    """The first login that a study gets is its owner."""
    if study.researchers.contains(user) == has_access:
        return
    if has_access and not study.researchers.exists():
        _set_owner(study, user)
    elif user.pk == study.owner_id:
        _set_owner(study, None)
    (study.researchers.add if has_access else study.researchers.remove)(user)
    action = Event.Action.SHARED if has_access else Event.Action.UNSHARED
    study.events.create(action=action, author=author, detail=user.get_username())


def give_to_uploader(study: Study, user: User) -> None:
    study.researchers.add(user)
    _set_owner(study, user)


def _set_owner(study: Study, user: User | None) -> None:
    study.owner = user
    study.save(update_fields=["owner"])


def check_change(user: User, study: Study | None, old: StudySpec | None, new: StudySpec) -> None:
    """There is no `study` for a draft that has never been saved."""
    if user.is_superuser:
        return
    if study and old and not studies_of(user).contains(study):
        raise Invalid("slug_taken", _("Someone else's study has this slug. Choose another."))
    # Having a rating study gives the items that it holds, and no other part of the study that they came from.
    for rate in rate_steps(new):
        if (slug := rate.items.study) and not (study and study.pools.filter(key=rate.pool_key("items")).exists()):
            _check_may_copy(user, slug)
    if added := privileged.added(old, new):
        text = _(
            "Only a superuser can add or change a model server, a folder or code on this machine, or let such a model "
            "use more tokens: %(settings)s"
        )
        cure = _("Pick one of the site's models instead (backend: site), or ask a superuser to register this one.")
        raise Invalid("needs_superuser", f"{text % {'settings': ', '.join(added)}}\n{cure}")
    if broken := sorted(set(privileged.over_limits(old, new))):
        raise Invalid("over_limit", "\n".join(broken))


def _check_may_copy(user: User, slug: str) -> None:
    if not (user.has_perm(READ_PARTICIPANTS) and studies_of(user).filter(slug=slug).exists()):
        text = _("There is no study called %(name)s whose transcripts you may read, so no items can be taken from it.")
        raise Invalid("no_items", text % {"name": slug})
