"""The pages that need no login, and a job's progress."""

from django.contrib import admin, auth
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django_htmx.http import HttpResponseClientRefresh

from agents.jobs import health
from agents.lib.refusals import NotFound
from evalsite.site import address, jobs, logins, reach
from evalsite.site.forms import NewLoginForm
from evalsite.site.models import Job, Role


@never_cache
@sensitive_post_parameters()
def new_login(request: HttpRequest, token: str) -> HttpResponse:
    invitation = logins.invitation_for(token)
    if invitation is None:
        text = _("This link has been used, or has run out. Sign in, or ask whoever gave it to you for a new one.")
        return _notice(request, _("This link no longer works"), text, status=404)
    form = NewLoginForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            logins.accept(invitation, user := form.save(commit=False))
        except (NotFound, IntegrityError):
            return redirect(request.path)
        auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
        return redirect("admin:index")
    role = Role(invitation.role)
    context = {"title": _("Make your login"), "form": form, "role": role.label, "about": logins.ABOUT[role]}
    return render(request, "site/new_login.html", admin.site.each_context(request) | context)


@never_cache
def outside_visit(request: HttpRequest, proof: str) -> HttpResponse:
    visit = reach.record_visit(address.of_site(request), proof, request.META.get("REMOTE_ADDR", ""))
    if visit is None:
        return _notice(request, _("This link no longer works"), _("Reload the checklist for a new one."), status=404)
    if visit.is_public:
        return _notice(request, _("The link works"), _("This device reached the site from the internet."))
    text = _("This device reached the site, but the site saw a private address. The checklist says what that means.")
    return _notice(request, _("The link works on this network"), text)


def _notice(request: HttpRequest, title: str, text: str, status: int = 200) -> HttpResponse:
    context = admin.site.each_context(request) | {"title": title, "text": text}
    return render(request, "site/notice.html", context, status=status)


def job(request: HttpRequest, pk: int) -> HttpResponse:
    """Its progress, which a page polls. A post stops it."""
    own = Job.objects.all() if request.user.is_superuser else Job.objects.filter(study__researchers=request.user.pk)
    if request.method == "POST":
        if not request.user.has_perm("studies.change_study"):
            raise PermissionDenied
        jobs.stop(get_object_or_404(own, pk=pk))
        back = request.POST.get("next", "")
        return redirect(back if back[:1] == "/" and url_has_allowed_host_and_scheme(back, None) else "admin:index")
    found = own.filter(pk=pk).defer("arguments", "result").first()
    if found is None or found.is_finished:
        return HttpResponseClientRefresh()
    return render(request, "site/job_progress.html", {"job": found, "no_worker": not health.workers().exists()})
