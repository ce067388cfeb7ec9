from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _

from agents.config import differences
from agents.jobs.health import Health
from evalsite.studies.admin.base import posted
from evalsite.studies.admin.rating import RatingPages
from evalsite.studies.admin.transcripts import TranscriptPages
from evalsite.studies.admin.upload import UploadForm
from evalsite.studies.models import Study
from evalsite.studies.monitoring import overview, safety_flags, safety_mail, spending
from evalsite.studies.monitoring.model_health import SiteHealth, failing_models
from evalsite.studies.monitoring.panels import Panels, log_entries
from evalsite.studies.pages import cookies
from evalsite.studies.participation import fates, links, tokens
from evalsite.studies.participation.enrolment import enrol_pilot
from evalsite.studies.piloting import model_tests
from evalsite.studies.research import access, advice, controls, protocols


def _may_read(request: HttpRequest) -> bool:
    return request.user.has_perm(access.READ_PARTICIPANTS)


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    studies = overview.studies(request.user) if request.user.has_perm("studies.view_study") else Study.objects.none()
    spent = [(study.title, spending.spent_notice(budget)) for study, budget in spending.spent_among(studies)]
    waiting = safety_flags.unreviewed(access.studies_of(request.user)) if _may_read(request) else {}
    flagged = [(study, waiting[study.pk]) for study in studies if study.pk in waiting]
    return context | {
        "studies": studies,
        "spent": spent,
        "flagged": flagged,
        "health": SiteHealth.for_user(request.user),
    }


@admin.register(Study)
class StudyAdmin(RatingPages, TranscriptPages):
    list_display = ("title", "slug", "status", "enrolled", "finished", "created_at")
    ordering = ("-created_at",)
    pages = (
        *("status", "preview", "file", "log", "remove", "unblind", "share", "test_models"),
        *("search", "safety"),
        *("items", "add_items", "raters", "judges", "disagreements"),
    )
    needs = {
        **dict.fromkeys(("items", "add_items", "raters", "judges", "disagreements"), access.READ_PARTICIPANTS),
        **dict.fromkeys(("search", "safety"), access.READ_PARTICIPANTS),
        "remove": "studies.delete_study",
    }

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
        form = UploadForm(posted(request), request.FILES or None)
        if form.is_valid() and (study := form.store(request)):
            return self.go(study)
        return self.show(request, "upload", None, _("Upload a study file"), form=form, mistakes=form.mistakes)

    def detail(self, request: HttpRequest, study: Study) -> HttpResponse:
        protocol, arms = study.current_protocol(), fates.arms(study)
        spec, health, tokens_used = protocol.spec, Health.now(), spending.Spending.of(study)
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
                *failing_models(request.user, health, only=study),
                *tokens_used.warnings(),
                *filter(None, [fates.attrition_warning(arms)]),
                *advice.warnings(spec),
                *advice.about_items(study),
            ],
            arms=arms,
            places=sum(arm.places for arm in arms),
            pilots=study.participants.filter(pilot=True).count(),
            whereabouts=overview.whereabouts(study),
            versions=versions,
            differences=differences({version.agent.name: version.config for version in versions}),
            pools=overview.pools(study),
            panels=Panels.of(study, with_quotes=_may_read(request)),
            unreviewed=safety_flags.unreviewed([study]).get(study.pk) if _may_read(request) else None,
            no_safety_mail=safety_mail.why_not_mailed(study),
            spending=tokens_used,
            is_blind=study.is_blind(),
            is_in_charge=access.is_in_charge(request.user, study),
            status=health.status if spec.agents else None,
        )

    def test_models(self, request: HttpRequest, study: Study) -> HttpResponse:
        protocol = study.current_protocol()
        results = model_tests.results(protocol)
        is_running = not all(result.is_finished for result in results)
        if request.method == "POST":
            if not is_running:
                model_tests.start(study)
            return self.go(study, "test_models")
        return self.show(
            request,
            "model_test_results" if "HX-Request" in request.headers else "model_tests",
            study,
            _("Test the models"),
            results=results,
            is_running=is_running,
            message=" / ".join(model_tests.messages(protocol)),
            format=protocol.spec.replies.format,
            is_blind=study.is_blind(),
            status=Health.now().status,
        )

    def status(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method == "POST":
            controls.set_open(study, "open" in request.POST, request.user.get_username())
        return self.go(study)

    def share(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method == "POST":
            if "remove" in request.POST and not access.is_in_charge(request.user, study):
                raise PermissionDenied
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
        controls.unblind(study, request.user.get_username())
        return redirect("results", study.slug)

    def preview(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method != "POST":
            return self.go(study)
        if study.pools.exists() and not _may_read(request):
            raise PermissionDenied  # a pilot is given the items
        pilot = enrol_pilot(study)
        return cookies.sign_in(pilot, tokens.issue(pilot), "pilot_consent")

    def file(self, request: HttpRequest, study: Study) -> HttpResponse:
        number = request.GET.get("protocol", "")
        chosen = next((p for p in study.protocols.all() if str(p.number) == number), study.current_protocol())
        headers = {"Content-Disposition": content_disposition_header(True, f"{study.slug}.yaml")}
        return HttpResponse(chosen.source, "application/yaml; charset=utf-8", headers=headers)

    def log(self, request: HttpRequest, study: Study) -> HttpResponse:
        stored = study.protocols.annotate(enrolled=Count("participants", filter=Q(participants__pilot=False)))
        events = log_entries(study, with_participants=_may_read(request))
        return self.show(request, "log", study, _("Log"), protocols=stored.order_by("-number"), events=events)

    def remove(self, request: HttpRequest, study: Study) -> HttpResponse:
        if not access.is_in_charge(request.user, study):
            raise PermissionDenied
        if request.method != "POST":
            text = _("This deletes the study, its agents and its pilots for good.")
            return self.show(request, "confirm", study, _("Delete the study"), text=text)
        protocols.delete_study(study)
        return redirect("admin:studies_study_changelist")
