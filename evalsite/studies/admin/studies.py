import tempfile
from pathlib import Path
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.files.storage import FileSystemStorage
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget, UnfoldBooleanWidget

from agents.config import differences
from agents.health import Health
from agents.refusals import Refusal
from annotations.decoding import ENCODINGS
from evalsite.studies import access, advice, links, oversight, overview, protocols, sessions, studyfile, tokens
from evalsite.studies.admin.base import posted
from evalsite.studies.admin.rating import RatingPages
from evalsite.studies.attachments import Attachments
from evalsite.studies.enrolment import enrol_pilot
from evalsite.studies.models import Complaint, Study
from evalsite.studies.pages import cookies

LATEST = 10


class SeveralFiles(forms.FileField):
    class Input(forms.FileInput):
        allow_multiple_selected = True

    widget = Input({"class": "es-input"})

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [super(SeveralFiles, self).clean(each, initial) for each in data or []]


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Study file"), widget=UnfoldAdminFileFieldWidget({"accept": ".yaml,.yml,.txt"}))
    others = SeveralFiles(
        label=_("The files that it names"),
        help_text=_("Items, scenarios, personas, scripts and prompts."),
        required=False,
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"),
        required=False,
        choices=[("", _("Recognize it")), *((name, name) for name in ENCODINGS)],
        widget=UnfoldAdminSelectWidget,
    )
    amend = forms.BooleanField(
        label=_("This is an amendment"),
        help_text=_("Needed to change a study that has participants, or to overwrite changes made here. It is logged."),
        required=False,
        widget=UnfoldBooleanWidget,
    )


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    studies = overview.studies(request.user) if request.user.has_perm("studies.view_study") else []
    return context | {"studies": studies, "health": Health.now()}


@admin.register(Study)
class StudyAdmin(RatingPages):
    list_display = ("title", "slug", "status", "enrolled", "finished", "created_at")
    ordering = ("-created_at",)
    pages = ("status", "preview", "file", "log", "remove", "items", "raters", "unblind", "share")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return overview.studies(request.user)

    @admin.display(description=_("Enrolled"))
    def enrolled(self, study: Any) -> int:
        return int(study.enrolled)

    @admin.display(description=_("Finished"))
    def finished(self, study: Any) -> int:
        return int(study.finished)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        form, mistakes = UploadForm(posted(request), request.FILES or None), ""
        if form.is_valid():
            try:
                return self._store(request, **form.cleaned_data)
            except (studyfile.BadStudyFile, Refusal) as error:
                mistakes = str(error)
        return self.show(request, "upload", None, _("Upload a study file"), form=form, mistakes=mistakes)

    def _store(self, request: HttpRequest, file: Any, others: list[Any], encoding: str, amend: bool) -> HttpResponse:
        with tempfile.TemporaryDirectory() as folder:
            for other in others:
                FileSystemStorage(folder).save(other.name, other)
            read = studyfile.read(file, file.name, Attachments(Path(folder), confined=True), encoding)
        user = cast(User, request.user)
        stored = protocols.store_study(
            read.spec, read.source, author=user.get_username(), amend=amend, items=read.items, user=user
        )
        text = _("Stored as protocol %(number)d.") if stored.changed else _("Unchanged since protocol %(number)d.")
        messages.success(request, text % {"number": stored.protocol.number})
        for note in read.notes:
            messages.warning(request, note)
        for name, decoded in read.doubtful.items():
            text = _("%(name)s was read as %(encoding)s. Please check that this line looks right: %(line)s")
            messages.warning(
                request, text % {"name": name, "encoding": decoded.encoding, "line": decoded.doubtful_line}
            )
        return self.go(stored.protocol.study)

    def detail(self, request: HttpRequest, study: Study) -> HttpResponse:
        sessions.close_overdue(study)
        protocol, arms = study.current_protocol(), overview.arms(study)
        spec, replies = protocol.spec, overview.replies(study).defer("prompt").order_by("-pk")
        is_blind, figures = study.is_blind(), overview.reply_figures(study)
        # Looking for the latest goes through all replies, so it is left out when none was counted.
        flagged = replies.exclude(flags="") if any(row["flagged"] for row in figures) else replies.none()
        troubled = replies.exclude(error="") if any(row["troubled"] for row in figures) else replies.none()
        complaints = Complaint.objects.filter(participant__study=study).select_related("reply").order_by("-pk")
        versions = protocol.versions.filter(agent__decoy_of=None).select_related("agent").order_by("agent")
        return self.show(
            request,
            "study",
            study,
            study.title,
            protocol=protocol,
            spec=spec,
            link=links.study_link(study, links.site(request)),
            warnings=[
                *filter(None, [overview.attrition_warning(arms)]),
                *advice.warnings(spec),
                *advice.about_items(study),
            ],
            arms=arms,
            places=sum(arm.places for arm in arms),
            share=spec.participants // len(arms) if spec.participants and spec.design == "between" and arms else None,
            pilots=study.participants.filter(pilot=True).count(),
            whereabouts=overview.whereabouts(study),
            versions=versions,
            differences=differences({version.agent.name: version.config for version in versions}),
            figures=figures,
            memory_figures=overview.memory_figures(study),
            pools=overview.pools(study),
            is_blind=is_blind,
            complaints=Paginator(complaints, 2 * LATEST).page(1),
            health=Health.now() if spec.agents else None,
            flagged=(flagged.filter(pilot=True) if is_blind else flagged)[:LATEST],
            troubled=troubled[:LATEST],
        )

    def status(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method == "POST":
            oversight.set_open(study, "open" in request.POST, request.user.get_username())
        return self.go(study)

    def share(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method == "POST":
            user = access.find_researcher(request.POST.get("username", ""))
            access.set_access(study, user, "remove" not in request.POST, request.user.get_username())
        return self.go(study)

    def unblind(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method != "POST":
            text = _(
                "Results and exports will show the agents' names. This is logged and cannot be undone, so settle the "
                "exclusions and the analysis first."
            )
            return self.show(request, "confirm", study, _("Unblind"), text=text)
        oversight.unblind(study, request.user.get_username())
        return redirect("results", study.slug)

    def preview(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method != "POST":
            return self.go(study)
        pilot = enrol_pilot(study)
        return cookies.sign_in(pilot, tokens.issue(pilot), "pilot_consent")

    def file(self, request: HttpRequest, study: Study) -> HttpResponse:
        number = request.GET.get("protocol", "")
        chosen = next((p for p in study.protocols.all() if str(p.number) == number), study.current_protocol())
        headers = {"Content-Disposition": content_disposition_header(True, f"{study.slug}.yaml")}
        return HttpResponse(chosen.source, "application/yaml; charset=utf-8", headers=headers)

    def log(self, request: HttpRequest, study: Study) -> HttpResponse:
        stored = study.protocols.annotate(enrolled=Count("participants", filter=Q(participants__pilot=False)))
        events = study.events.select_related("participant__rater").order_by("-pk")
        return self.show(request, "log", study, _("Log"), protocols=stored.order_by("-number"), events=events)

    def remove(self, request: HttpRequest, study: Study) -> HttpResponse:
        if not request.user.has_perm("studies.delete_study"):
            raise PermissionDenied
        if request.method != "POST":
            text = _("This deletes the study, its agents and its pilots for good.")
            return self.show(request, "confirm", study, _("Delete the study"), text=text)
        protocols.delete_study(study)
        return redirect("admin:studies_study_changelist")
