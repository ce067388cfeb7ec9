"""The export, the files for paying people and their invitations, for the admin."""

import io
import tempfile
import zipfile
from pathlib import Path

from django.contrib.auth.decorators import permission_required
from django.http import FileResponse, Http404, HttpRequest
from django.shortcuts import get_object_or_404

from evalsite.results import payments
from evalsite.results.export import export
from evalsite.results.formats import WRITERS, csv_lines
from evalsite.studies.participation import invitations, links
from evalsite.studies.research.access import studies_of


@permission_required("studies.view_participant", raise_exception=True)
def download(request: HttpRequest, slug: str) -> FileResponse:
    study, file_format = get_object_or_404(studies_of(request.user), slug=slug), request.GET.get("format", "csv")
    if file_format not in WRITERS:
        raise Http404
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    archive = zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with tempfile.TemporaryDirectory() as folder, archive:
        export(
            study, Path(folder), file_format, **{name: name in request.GET for name in ("include_pilot", "with_ids")}
        )
        for path in sorted(Path(folder).iterdir()):
            archive.write(path, path.name)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{slug}-{file_format}.zip")


@permission_required("studies.view_participant", raise_exception=True)
def download_payments(request: HttpRequest, slug: str) -> FileResponse:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in payments.files(get_object_or_404(studies_of(request.user), slug=slug)).items():
            archive.writestr(name, text)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{slug}-payments.zip")


@permission_required("studies.change_participant", raise_exception=True)
def download_invitations(request: HttpRequest, slug: str, batch: str) -> FileResponse:
    study = get_object_or_404(studies_of(request.user), slug=slug)
    unused = invitations.unused(study, request.COOKIES.get(invitations.COOKIE, "") + batch)
    lines = csv_lines(["id", "link"], ((name, links.invitation_link(token, request)) for name, token in unused))
    return FileResponse(io.BytesIO("".join(lines).encode()), as_attachment=True, filename=f"{slug}-invitations.csv")
