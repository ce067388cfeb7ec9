"""A study's pages for getting ready: the checklist, and what its buttons have a worker do."""

import re
import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminIntegerFieldWidget, UnfoldAdminSelectWidget

from agents.backends.local import LocalModel
from agents.jobs.health import Health
from agents.lib.refusals import Refusal
from evalsite.site import jobs
from evalsite.site.models import Job
from evalsite.studies.admin import planning
from evalsite.studies.admin.base import LongText, PagedAdmin, posted
from evalsite.studies.models import Study
from evalsite.studies.participation import budget, invitations, links, tokens
from evalsite.studies.piloting import checklist, model_tests
from evalsite.studies.research import access, advice
from evalsite.studies.spec import StudySpec

MOST_SIMULATED = 50
MOST_INVITED = 5000
SECRET_KEPT = timedelta(days=90)


class SimulationForm(forms.Form):
    participants = forms.IntegerField(
        label=_("Simulated participants"),
        initial=2,
        min_value=1,
        max_value=MOST_SIMULATED,
        widget=UnfoldAdminIntegerFieldWidget,
    )
    played_by = forms.ChoiceField(label=_("Played by"), required=False, widget=UnfoldAdminSelectWidget)

    def __init__(self, data: Any, study: Study, spec: StudySpec, user: Any) -> None:
        super().__init__(data)
        self.study, self.spec = study, spec
        # A player's tokens are outside the budget, so a server's are for a superuser to spend.
        models = [name for name, model in spec.models.items() if user.is_superuser or isinstance(model, LocalModel)]
        choices = [("", _("A script")), *zip(models, models, strict=True)]
        self.fields["played_by"].choices = choices  # type: ignore[attr-defined]
        if not models:
            del self.fields["played_by"]

    def clean(self) -> None:
        if budget.is_spent(self.study, self.spec):
            self.add_error("participants", _("The study's budget is spent."))


class InvitationsForm(forms.Form):
    ids = LongText(
        rows=8,
        label=_("Whom to invite"),
        help_text=_("One ID on each line, such as a number. An earlier invitation for the same ID stops working."),
    )

    def __init__(self, data: Any, study: Study, secret: str) -> None:
        super().__init__(data)
        self.study, self.secret = study, secret

    def clean_ids(self) -> dict[str, str]:
        given = [each for each in re.split(r"[\n\t,;、，]", self.cleaned_data["ids"]) if each.strip()]
        if not 0 < len(given) <= MOST_INVITED:
            raise forms.ValidationError(_("Give from 1 to %(most)d IDs at a time.") % {"most": MOST_INVITED})
        try:
            return invitations.digests(self.study, given, self.secret)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None


class OpeningPages(PagedAdmin):
    def checklist(self, request: HttpRequest, study: Study) -> HttpResponse:
        protocol = study.current_protocol()
        job = jobs.of_kind("simulate", study.pk).first()
        form = SimulationForm(posted(request), study, protocol.spec, request.user)
        if form.is_valid():
            if job is None or job.is_finished:
                jobs.submit("simulate", study.pk, request.user.get_username(), form.cleaned_data)
            return self.go(study, "checklist")
        return self.show(
            request,
            "checklist",
            study,
            _("Before opening"),
            list=checklist.Checklist.of(protocol, links.site(request)),
            advice=[text for text in advice.about_study(study) if text != advice.template_codes(protocol.spec)],
            form=form,
            job=job if job and job.created_at >= protocol.created_at else None,
            is_veiled=model_tests.is_veiled(study),
            status=Health.now().status,
        )

    def plan(self, request: HttpRequest, study: Study) -> HttpResponse:
        spec, job = study.current_protocol().spec, jobs.of_kind("plan", study.pk).first()
        pilots = access.studies_of(request.user).filter(participants__simulated=False).distinct().order_by("-pk")
        if not request.user.has_perm(access.READ_PARTICIPANTS):
            pilots = pilots.none()
        form = planning.PlanForm(posted(request), study, pilots, job.arguments["typed"] if job else {})
        if form.is_valid():
            asked = jobs.submit("plan", study.pk, request.user.get_username(), form.arguments())
            if job and job != asked:
                jobs.stop(job)
            return self.go(study, "plan")
        context: dict[str, Any] = {"can_plan": bool(checklist.plannable_questions(study, spec))}
        if job and job.result:
            context |= {"words": list(planning.in_words(job.result)), "chart": planning.curve(job.result)}
            context["is_stale"] = job.arguments["design"] != checklist.design_digest(spec)
        return self.show(request, "plan", study, _("Plan the size"), form=form, job=job, spec=spec, **context)

    def test_models(self, request: HttpRequest, study: Study) -> HttpResponse:
        protocol, is_veiled = study.current_protocol(), model_tests.is_veiled(study)
        results = model_tests.latest(protocol)
        is_running = not all(result.is_finished for result in results)
        if request.method == "POST":
            if not is_running:
                model_tests.start(study)
            return self.go(study, "checklist" if "from_checklist" in request.POST else "test_models")
        return self.show(
            request,
            "model_test_results" if "HX-Request" in request.headers else "model_tests",
            study,
            _("Test the models"),
            results=[] if is_veiled else results,
            verdict=checklist.of_models(protocol) if is_veiled else None,
            is_running=is_running,
            message=" / ".join(model_tests.messages(protocol)),
            format=protocol.spec.replies.format,
            status=Health.now().status,
        )

    def invite(self, request: HttpRequest, study: Study) -> HttpResponse:
        secret, batch = request.COOKIES.get(invitations.COOKIE) or tokens.new(), secrets.token_hex(8)
        form = InvitationsForm(posted(request), study, secret + batch)
        if form.is_valid():
            digests = list(form.cleaned_data["ids"].items())
            arguments = {"batch": batch, "digests": digests, "browser": tokens.digest(secret)}
            jobs.submit("invite", study.pk, request.user.get_username(), arguments, is_personal=True)
            response = self.go(study, "invite")
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(
                invitations.COOKIE, secret, SECRET_KEPT, path="/admin/", secure=secure, httponly=True, samesite="Lax"
            )
            return response
        made = list(jobs.of_kind("invite", study.pk))
        batches = [
            (job, job.arguments["browser"] == tokens.digest(secret)) for job in made if job.status == Job.Status.DONE
        ]
        context = {"form": form, "job": next(iter(made), None), "batches": batches, "unused": study.invitations.count()}
        return self.show(request, "invite", study, _("Invitations"), **context)
