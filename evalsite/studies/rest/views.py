from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, Serializer
from rest_framework.viewsets import ViewSet

from agents.lib.refusals import Invalid
from agents.lib.signs import Signs
from evalsite.studies.caching import never_stored
from evalsite.studies.care import debriefing
from evalsite.studies.models import Participant, Study
from evalsite.studies.participation import actions, links, reminders, sessions, tokens
from evalsite.studies.participation.enrolment import come_back, enrol
from evalsite.studies.participation.form_screens import form_screen
from evalsite.studies.participation.progress import Position
from evalsite.studies.participation.screens import screen_after, screen_for
from evalsite.studies.privacy import complaints, erasure, own_data
from evalsite.studies.rest import form_serializers, serializers
from evalsite.studies.rest.authentication import IsParticipant, ParticipantToken
from evalsite.studies.rest.errors import ErrorSerializer

View = TypeVar("View", bound=Callable[..., Response])
_RECENT = OpenApiParameter("recent", bool, description="Only the latest turns of long chats, with their forms.")


def _operation(
    request: type[Serializer] | None, status: int, answer: type[Serializer] | OpenApiTypes | None
) -> Callable[[View], View]:
    """The method's name is the operation's id in the schema."""
    described: dict[str, Any] = {"request": request, "responses": {status: answer, "4XX": ErrorSerializer}}
    described["parameters"] = [_RECENT] if answer is serializers.Screen else []
    return lambda view: extend_schema(view.__name__, tags=["Participants"], **described)(view)


@lru_cache(256)
def _shared(shape: type[Serializer], _language: str) -> Serializer:
    """A new serializer copies all its fields, which takes longer than using them. They keep their errors' wording."""
    return shape()


def _read(shape: type[Serializer], request: Request) -> dict[str, Any]:
    return dict(_shared(shape, translation.get_language()).run_validation(request.data))


def _written(shape: type[Serializer], screen: object, status: int = 200) -> Response:
    return Response(_shared(shape, translation.get_language()).to_representation(screen), status)


class Joining(ViewSet):
    permission_classes = ()

    @_operation(serializers.EnrolmentRequest, 201, serializers.Enrolment)
    def enrol(self, request: Request, slug: str) -> Response:
        """Join a study. 409 when it is full or closed, has nothing left to rate, or the external id has joined."""
        study = get_object_or_404(Study, slug=slug)
        translation.activate(study.current_protocol().spec.locale)
        body = _read(serializers.EnrolmentRequest, request)
        if not body["consent"]:
            raise Invalid("no_consent", _("Taking part needs your consent."))
        participant = enrol(
            study,
            external_id=body.get("external_id"),
            key=body.get("key") or "",
            invitation=body.get("invitation") or "",
            link_parameters=body.get("link_parameters"),
        )
        return _admitted(request, participant)

    @_operation(serializers.ReturnRequest, 201, serializers.Enrolment)
    def come_back(self, request: Request, slug: str) -> Response:
        """Get a new token for someone who has joined."""
        study, body = get_object_or_404(Study, slug=slug), _read(serializers.ReturnRequest, request)
        translation.activate(study.current_protocol().spec.locale)
        return _admitted(request, come_back(study, body.get("code", ""), body.get("external_id")))


def _admitted(request: Request, participant: Participant) -> Response:
    token = tokens.issue(participant)
    ways = {"link": links.private_link(token, request), "recovery_code": tokens.recovery_code(token)}
    return Response({"token": token, **ways}, 201)


@method_decorator(never_stored, name="dispatch")
class Participation(ViewSet):
    authentication_classes = (ParticipantToken,)
    permission_classes = (IsParticipant,)

    @property
    def participant(self) -> Participant:
        return cast(Participant, self.request.auth)

    @property
    def recent(self) -> bool:
        return self.request.query_params.get("recent") in BooleanField.TRUE_VALUES

    def screen(self, status: int = 200, reached: Position | None = None) -> Response:
        """After an action."""
        return _written(serializers.Screen, screen_after(self.participant, reached, recent=self.recent), status)

    @_operation(None, 200, serializers.Screen)
    def me(self, request: Request) -> Response:
        """The current step. Poll it while a conversation is `replying`."""
        return _written(serializers.Screen, screen_for(self.participant, recent=self.recent))

    @_operation(serializers.MessageRequest, 202, serializers.MessageAccepted)
    def send_message(self, request: Request, id: str) -> Response:
        """Say something; in a `compare` step, to all sides. 409 while `replying` or with no turns left."""
        body = _read(serializers.MessageRequest, request)
        signs = Signs(body.get("pasted_characters"), body.get("seconds_away"))
        message = actions.say(self.participant, id, body["text"], body["key"], signs)
        return Response({"id": message.public_id}, 202)

    @_operation(None, 202, serializers.Screen)
    def retry_reply(self, request: Request, id: str) -> Response:
        """Ask again for a reply that has `failed`."""
        actions.retry(self.participant, id)
        return self.screen(202)

    @_operation(form_serializers.AnswersRequest, 200, form_serializers.Form)
    def answer(self, request: Request, id: str) -> Response:
        """Merge answers into a form, which stays open until its step ends."""
        values = form_serializers.values_in(_read(form_serializers.AnswersRequest, request))
        return _written(form_serializers.Form, form_screen(*actions.answer(self.participant, id, values)))

    @_operation(serializers.AdvanceRequest, 200, serializers.Screen)
    def advance(self, request: Request) -> Response:
        """Finish a step. 409 while something required is missing, or a conversation cannot be finished yet."""
        body = _read(serializers.AdvanceRequest, request)
        return self.screen(reached=actions.advance(self.participant, body["step"], stop=body["stop"]))

    @_operation(serializers.StepRequest, 200, serializers.Screen)
    def go_back(self, request: Request) -> Response:
        """Go back one item. 409 unless `can_go_back`."""
        actions.act(self.participant, _read(serializers.StepRequest, request)["step"], "go_back")
        return self.screen()

    @_operation(serializers.SkipItemRequest, 200, serializers.Screen)
    def skip_item(self, request: Request) -> Response:
        """Leave an item to someone else. 409 with no `skips_left`."""
        body = _read(serializers.SkipItemRequest, request)
        actions.act(self.participant, body["step"], "skip", reason=body["reason"])
        return self.screen()

    @_operation(serializers.SkipRequest, 200, serializers.Screen)
    def skip_wait(self, request: Request) -> Response:
        """Open the next session now. 409 unless `can_skip_wait`."""
        number = _read(serializers.SkipRequest, request).get("session")
        actions.skip_wait(self.participant, number or sessions.current_session(self.participant).number)
        return self.screen()

    @_operation(None, 200, OpenApiTypes.OBJECT)
    def own_data(self, request: Request) -> Response:
        """All that this participant gave and was shown."""
        return Response(own_data.own_data(self.participant))

    @extend_schema(responses={200: serializers.Erased, 204: None, "4XX": ErrorSerializer})
    @_operation(serializers.StopRequest, 204, None)
    def stop(self, request: Request) -> Response:
        """Stop for good. With `erase`, the participant's data go too, and so does this token."""
        erases = _read(serializers.StopRequest, request)["erase"]
        (erasure.erase if erases else own_data.stop)(self.participant)
        if erases and (debrief := debriefing.text(self.participant)):
            return Response({"debrief": debrief})  # since `me` can no longer be asked
        return Response(status=204)

    @_operation(serializers.ReminderRequest, 204, None)
    def reminders(self, request: Request) -> Response:
        """Say where to send reminders. 409 if the study sends none."""
        reminders.set_address(self.participant, _read(serializers.ReminderRequest, request)["address"])
        return Response(status=204)

    @_operation(serializers.ReportRequest, 204, None)
    def report_reply(self, request: Request, id: str) -> Response:
        """Tell the researcher that a reply was harmful."""
        complaints.report(self.participant, id, _read(serializers.ReportRequest, request)["reason"])
        return Response(status=204)

    @_operation(serializers.ReportRequest, 204, None)
    def report_item(self, request: Request, id: str) -> Response:
        """Tell the researcher that an item is harmful, or shows who someone is."""
        complaints.report(self.participant, id, _read(serializers.ReportRequest, request)["reason"])
        return Response(status=204)
