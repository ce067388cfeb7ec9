"""The researcher's API, which only reads."""

from collections.abc import Iterator, Sequence
from itertools import islice

from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.authentication import TokenScheme
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.authentication import TokenAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from agents.lib.refusals import NotFound
from evalsite.results import formats
from evalsite.results.tables import TABLES, participants_of
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study
from evalsite.studies.monitoring import overview
from evalsite.studies.research.access import studies_of
from evalsite.studies.rest.errors import ErrorSerializer


class ResearcherToken(TokenAuthentication):
    keyword = "Bearer"


class ResearcherTokenScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = "evalsite.results.views.rest.ResearcherToken"
    name = "researcher"
    match_subclasses = False
    priority = 1


class MayReadResults(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.user.is_staff and request.user.has_perm("studies.view_participant")


class ResearcherView(APIView):
    authentication_classes = (ResearcherToken,)
    permission_classes = (MayReadResults,)


class StudySummary(serializers.Serializer):
    slug = serializers.CharField()
    title = serializers.CharField()
    status = serializers.ChoiceField(Study.Status.values)
    participants = serializers.IntegerField(source="enrolled", help_text="How many have enrolled, pilots apart.")
    tables = serializers.ListField(child=serializers.CharField(), default=list(TABLES))


class Studies(ResearcherView):
    @extend_schema(
        operation_id="studies", tags=["Researchers"], responses={200: StudySummary(many=True), "4XX": ErrorSerializer}
    )
    def get(self, request: Request) -> Response:
        """The studies that this login may see."""
        return Response(StudySummary(overview.studies(request.user), many=True).data)


def _json_array(columns: Sequence[str], rows: formats.Rows) -> Iterator[str]:
    yield "["
    for index, line in enumerate(formats.json_lines(columns, rows)):
        yield f",{line}" if index else line
    yield "]"


def _in_blocks(lines: Iterator[str]) -> Iterator[str]:
    """A server takes longer to send a line by itself than it takes to make it."""
    while block := "".join(islice(lines, 200)):
        yield block


_FORMATS = {
    "json": (_json_array, "application/json"),
    "jsonl": (formats.json_lines, "application/jsonl"),
    "csv": (formats.csv_lines, "text/csv; charset=utf-8"),
}


class TableQuery(serializers.Serializer):
    format = serializers.ChoiceField(list(_FORMATS), default="json")
    include_pilot = serializers.BooleanField(default=False)


class TableRows(ResearcherView):
    @extend_schema(
        operation_id="table",
        tags=["Researchers"],
        parameters=[TableQuery, OpenApiParameter("name", location="path", description=", ".join(TABLES))],
        responses={
            200: {"type": "array", "items": {"type": "object"}},
            (200, "text/csv"): OpenApiTypes.STR,
            "4XX": ErrorSerializer,
        },
    )
    def get(self, request: Request, slug: str, name: str) -> StreamingHttpResponse:
        """One exported table. A name such as `ratings.csv` also chooses the format."""
        study = get_object_or_404(studies_of(request.user), slug=slug)
        name, _dot, suffix = name.partition(".")
        if name not in TABLES:
            raise NotFound
        query = TableQuery(data=request.query_params.dict() | ({"format": suffix} if suffix else {}))
        query.is_valid(raise_exception=True)
        table, (lines, content_type) = TABLES[name], _FORMATS[query.validated_data["format"]]
        coding = Coding.of(study)
        rows = table.rows(participants_of(study, include_pilot=query.validated_data["include_pilot"]), coding)
        return StreamingHttpResponse(
            _in_blocks(lines(list(table.columns_in(coding)), rows)), content_type, headers={"Cache-Control": "no-store"}
        )


urlpatterns = [path("studies", Studies.as_view()), path("studies/<slug:slug>/tables/<str:name>", TableRows.as_view())]
