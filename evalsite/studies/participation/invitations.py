"""Personal invitations, many at a time.

Only the hashes of their tokens are stored. Each token follows from a secret that stays with whoever invited them.
"""

from collections.abc import Iterable, Iterator, Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from agents.lib.ids import keyed_hash
from agents.lib.refusals import Conflict, Invalid, Refusal
from evalsite.studies.models import Event, Invitation, Study, lock_study
from evalsite.studies.participation import external_ids, tokens

COOKIE = "invitations"  # in the admin, the secret is in the researcher's browser
LOT = 500


def digests(study: Study, given: Iterable[str], secret: str) -> dict[str, str]:
    """Of each id's token, by the id as it will be stored."""
    spec, names = study.current_protocol().spec, {}
    for each in given:
        try:
            name = external_ids.clean(each, spec)
        except Refusal:
            raise Invalid("invalid_external_id", _("“%(id)s” cannot be an ID.") % {"id": each[:40]}) from None
        names[name.lower()] = name
    return {name: tokens.digest(_token(secret, name)) for name in names.values()}


@transaction.atomic
def store(study: Study, invited: Mapping[str, str], author: str) -> None:
    """All of these `digests`, or none. An earlier invitation for the same id stops working."""
    folded = {name.lower() for name in invited}
    for name in lock_study(study).participants.values_list("external_id", flat=True):
        if name.lower() in folded:
            raise Conflict("already_enrolled", _("%(id)s has already joined.") % {"id": name})
    earlier = [pk for pk, name in study.invitations.values_list("pk", "external_id") if name.lower() in folded]
    for start in range(0, len(earlier), LOT):
        study.invitations.filter(pk__in=earlier[start : start + LOT]).delete()
    rows = (Invitation(study=study, external_id=name, digest=digest) for name, digest in invited.items())
    Invitation.objects.bulk_create(rows, LOT)
    study.events.create(action=Event.Action.INVITED, author=author, detail=str(len(invited)))


def unused(study: Study, secret: str) -> Iterator[tuple[str, str]]:
    """Each id with its token, of those that were made with this secret. One that is used opens chats, and is gone."""
    for name, digest in study.invitations.order_by("pk").values_list("external_id", "digest"):
        if tokens.digest(token := _token(secret, name)) == digest:
            yield name, token


def _token(secret: str, external_id: str) -> str:
    return keyed_hash(secret, external_id)[:40]
