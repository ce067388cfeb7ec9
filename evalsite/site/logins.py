"""Roles, and the links with which people make their logins."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import Group, Permission, User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents.lib.refusals import NotFound
from evalsite.site.models import LoginInvitation, Role

VALID_FOR = timedelta(days=7)
ABOUT = {
    Role.RESEARCHER: _("Builds and runs their own studies, and those that they are given access to."),
    Role.VIEWER: _(
        "Reads the studies that they are given access to, with transcripts and results, and changes nothing."
    ),
    Role.SUPERUSER: _("Sees and changes everything, invites people and registers the site's models."),
}
_READING = ("view_study", "view_studyagent", "view_participant")
_OWN_TOKEN = ("view_tokenproxy", "add_tokenproxy", "delete_tokenproxy")
_WRITING = (
    *("add_study", "change_study", "delete_study", "change_studyagent"),
    *("change_participant", "delete_participant"),
)
_PERMISSIONS = {Role.RESEARCHER: (*_READING, *_OWN_TOKEN, *_WRITING), Role.VIEWER: (*_READING, *_OWN_TOKEN)}


def _group_name(role: str) -> str:
    return f"evalsite {role}"


def role_of(user: User) -> Role | None:
    """None for a login that has only single permissions, or groups of the site's own making."""
    if user.is_superuser:
        return Role.SUPERUSER
    groups = {group.name for group in user.groups.all()}
    return next((role for role in _PERMISSIONS if _group_name(role) in groups), None)


@transaction.atomic
def set_role(user: User, role: Role) -> None:
    """It takes the place of their earlier groups and permissions, so that a viewer really changes nothing."""
    user.is_staff, user.is_superuser = True, role == Role.SUPERUSER
    user.save(update_fields=["is_staff", "is_superuser"])
    user.user_permissions.clear()
    user.groups.clear()
    if role in _PERMISSIONS:
        group, _created = Group.objects.get_or_create(name=_group_name(role))
        ours = Permission.objects.filter(content_type__app_label__in=["studies", "authtoken"])
        group.permissions.set(ours.filter(codename__in=_PERMISSIONS[role]))
        user.groups.add(group)


def has_login() -> bool:
    return User.objects.filter(is_staff=True).exists()


def invite(role: Role, inviter: User | None, note: str = "") -> str:
    """The link's path."""
    token, now = secrets.token_hex(20), timezone.now()
    LoginInvitation.objects.filter(expires_at__lte=now).delete()
    LoginInvitation.objects.create(
        digest=_digest(token), role=role, note=note, inviter=inviter, expires_at=now + VALID_FOR
    )
    return reverse("new_login", args=[token])


def first_link() -> str | None:
    """The path of a link that makes the first login, unless there is one. An earlier such link stops working."""
    LoginInvitation.objects.filter(inviter=None).delete()
    return None if has_login() else invite(Role.SUPERUSER, None)


def open_invitations() -> QuerySet[LoginInvitation]:
    """An invitation lapses with its inviter's right to give it."""
    valid = Q(inviter__is_superuser=True, inviter__is_active=True) if has_login() else Q(inviter=None)
    return LoginInvitation.objects.filter(valid, expires_at__gt=timezone.now()).order_by("pk")


def invitation_for(token: str) -> LoginInvitation | None:
    return open_invitations().filter(digest=_digest(token)).first()


@transaction.atomic
def accept(invitation: LoginInvitation, user: User) -> None:
    """Save the new `user`. Of two people who use one link at once, only one gets a login."""
    if not open_invitations().filter(pk=invitation.pk).delete()[0]:
        raise NotFound
    user.save()
    set_role(user, Role(invitation.role))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
