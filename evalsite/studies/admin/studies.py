from collections import Counter
from itertools import pairwise
from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _

from agents.jobs.health import Health
from evalsite.site.models import SiteModel
from evalsite.studies.admin import wording
from evalsite.studies.admin.base import posted
from evalsite.studies.admin.opening import OpeningPages
from evalsite.studies.admin.rating import RatingPages
from evalsite.studies.admin.transcripts import TranscriptPages
from evalsite.studies.admin.upload import UploadForm
from evalsite.studies.editing import changes, drafts
from evalsite.studies.models import Study
from evalsite.studies.monitoring import attention, overview, safety_flags, safety_mail, spending, trends
from evalsite.studies.monitoring.model_health import SiteHealth
from evalsite.studies.monitoring.panels import Panels, log_entries
from evalsite.studies.pages import cookies
from evalsite.studies.participation import fates, links, tokens
from evalsite.studies.participation.enrolment import enrol_pilot
from evalsite.studies.piloting.checklist import Checklist, of_models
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
        "drafts": drafts.unsaved(cast(User, request.user)) if request.user.has_perm("studies.change_study") else [],
        "flagged": flagged,
        "first_steps": _first_steps() if request.user.is_superuser else [],
        "health": SiteHealth.for_user(request.user),
    }


def _first_steps() -> list[str]:
    """What a superuser has yet to set up."""
    taken = {"model": SiteModel.objects.exists(), "invite": User.objects.filter(is_staff=True).count() > 1}
    return [name for name, is_taken in taken.items() if not is_taken]


@admin.register(Study)
class StudyAdmin(OpeningPages, RatingPages, TranscriptPages):
    list_display = ("title", "slug", "status", "enrolled", "finished", "created_at")
    list_before_template = "researcher/study/new_buttons.html"
    ordering = ("-created_at",)
    pages = (
        *("status", "preview", "file", "log", "remove", "unblind", "share"),
        *("checklist", "plan", "test_models", "invite"),
        *("search", "safety"),
        *("items", "add_items", "raters", "judges", "disagreements"),
    )
    needs = {
        **dict.fromkeys(("items", "add_items", "raters", "judges", "disagreements"), access.READ_PARTICIPANTS),
        **dict.fromkeys(("search", "safety"), access.READ_PARTICIPANTS),
        "invite": "studies.change_participant",
        "remove": "studies.delete_study",
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return overview.studies(request.user)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """The theme's own button for adding would lead to the upload."""
        response: HttpResponse = super().changelist_view(request, {"has_add_permission": False})
        return response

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
        protocol, arms, is_blind = study.current_protocol(), fates.arms(study), study.is_blind()
        spec, health, tokens_used = protocol.spec, Health.now(), spending.Spending.of(study)
        versions = protocol.versions.filter(agent__decoy_of=None).select_related("agent").order_by("agent")
        panels, site = Panels.of(study, with_quotes=_may_read(request)), links.site(request)
        notices = list(attention.notices(request.user, study, health, panels, tokens_used, arms))
        if (tested := of_models(protocol)) and tested.state == "failed":
            notices.append(attention.Notice(tested.text, reverse("admin:studies_study_test_models", args=[study.pk])))
        return self.show(
            request,
            "study",
            study,
            study.title,
            protocol=protocol,
            spec=spec,
            link=links.link_to_paste(study, site),
            notices=notices,
            warnings=advice.about_study(study),
            list=Checklist.of(protocol, site) if study.status == Study.Status.DRAFT else None,
            enrolment=trends.enrolment(study, spec, arms, is_blind=is_blind),
            returning=trends.returning(study, spec, arms, is_blind=is_blind),
            arms=arms,
            totals=sum((arm.fates for arm in arms), Counter[str]()),
            widest=max((max(arm.enrolled, arm.planned or 0) for arm in arms), default=0),
            places=sum(arm.places for arm in arms),
            pilots=study.participants.filter(pilot=True).count(),
            whereabouts=overview.whereabouts(study),
            versions=versions,
            differences=wording.differences([version.config for version in versions]),
            settings=changes.of_new(spec),
            pools=overview.pools(study),
            panels=panels,
            no_safety_mail=safety_mail.why_not_mailed(study),
            spending=tokens_used,
            is_blind=is_blind,
            is_in_charge=access.is_in_charge(request.user, study),
            logins=User.objects.filter(is_staff=True, is_active=True, is_superuser=False).exclude(studies=study),
            status=health.status if spec.agents else None,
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
        return redirect(f"{self.go(study)['Location']}#settings")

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
        ordered = list(stored.order_by("number"))
        changed = [(ordered[0], []), *((new, changes.between(old.spec, new.spec)) for old, new in pairwise(ordered))]
        events = log_entries(study, with_participants=_may_read(request))
        return self.show(request, "log", study, _("Log"), protocols=changed[::-1], events=events)

    def remove(self, request: HttpRequest, study: Study) -> HttpResponse:
        if not access.is_in_charge(request.user, study):
            raise PermissionDenied
        if request.method != "POST":
            text = _("This deletes the study, its agents and its pilots for good.")
            return self.show(request, "confirm", study, _("Delete the study"), text=text)
        protocols.delete_study(study)
        return redirect("admin:studies_study_changelist")
