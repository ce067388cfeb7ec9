from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from evalsite.studies.models import Participant
from evalsite.studies.participation import tokens


class ParticipantToken(TokenAuthentication):
    """Sets `request.auth` to the participant, who is no Django user, and the language to their study's."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[None, Participant]:
        participant = tokens.holder(key)
        if participant is None:
            raise AuthenticationFailed(_("This token is not known."))
        translation.activate(participant.protocol.spec.locale)
        return None, participant


class IsParticipant(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return isinstance(request.auth, Participant)


class ParticipantTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = ParticipantToken
    name = "participant"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "The token that enrolment returns."}
