"""Logins, API tokens and the site's models, in the admin's own look."""

from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from rest_framework.authtoken import admin as token_admin
from rest_framework.authtoken.models import TokenProxy
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm

from annotations.questions.base import whole_number
from evalsite.site import address, jobs, logins
from evalsite.site.forms import InvitationForm, LoginForm, SiteModelForm
from evalsite.site.models import Role, SiteModel

admin.site.unregister([User, Group, TokenProxy])


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, ModelAdmin):  # type: ignore[misc]
    form = LoginForm
    change_password_form = AdminPasswordChangeForm
    actions = None
    list_display = ("username", "role", "email", "is_active", "last_login")
    list_filter = ()
    list_before_template = "site/invite_button.html"
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "role", "is_active")}),
        (
            _("Single permissions"),
            {"classes": ["collapse"], "fields": ("is_staff", "is_superuser", "groups", "user_permissions")},
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.prefetch_related("groups").order_by("username")

    @admin.display(description=pgettext_lazy("of a login", "Role"))
    def role(self, user: User) -> object:
        return role.label if (role := logins.role_of(user)) else _("Single permissions")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(request.user.is_superuser)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A login is switched off instead, so that its studies keep their owner."""
        return False

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.new_role:
            logins.set_role(form.instance, form.new_role)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """People make their own logins, so that nobody else knows their password."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        if "withdraw" in request.POST:
            logins.open_invitations().filter(pk=whole_number(request.POST["withdraw"]) or 0).delete()
            return redirect(request.path)
        form, link = InvitationForm(request.POST or None), None
        if form.is_valid():
            given = form.cleaned_data
            link = address.of_site(request) + logins.invite(given["role"], cast(User, request.user), given["note"])
            form = InvitationForm()
        context = {
            "opts": self.opts,
            "title": _("Invite someone"),
            "form": form,
            "link": link,
            "roles": [(role.value, role.label, logins.ABOUT[role]) for role in Role],
            "invitations": logins.open_invitations(),
            "days": logins.VALID_FOR.days,
        }
        return render(request, "site/invite.html", self.admin_site.each_context(request) | context)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):  # type: ignore[misc]
    pass


@admin.register(TokenProxy)
class TokenAdmin(token_admin.TokenAdmin, ModelAdmin):  # type: ignore[misc]
    """A token opens its login's studies, so only a superuser sees or makes those of others."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        tokens: QuerySet[Any] = super().get_queryset(request)
        return tokens if request.user.is_superuser else tokens.filter(user=request.user)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if not request.user.is_superuser:
            kwargs["queryset"] = User.objects.filter(username=request.user.get_username())
        return super().formfield_for_foreignkey(db_field, request, **kwargs)


@admin.register(SiteModel)
class SiteModelAdmin(ModelAdmin):  # type: ignore[misc]
    """It has no permissions that could be given, so only superusers get here."""

    form = SiteModelForm
    fieldsets = (
        (None, {"fields": ("name", "description")}),
        (_("How it is reached"), {"fields": ("backend", "model_name", "base_url", "api_key_env", "more")}),
        (_("Limits"), {"fields": ("max_tokens", "budget", "concurrency")}),
    )

    def save_model(self, request: HttpRequest, obj: SiteModel, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change:
            messages.info(request, _("Studies that use it keep its earlier settings until they pick it again."))
        _test(request, obj)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            _test(request, get_object_or_404(SiteModel, pk=whole_number(request.POST.get("test")) or 0))
            return redirect(request.path)
        tests = list(jobs.of_kind("test_model", None))
        rows = [
            (each, next((job for job in tests if job.arguments["settings"] == each.settings), None))
            for each in SiteModel.objects.all()
        ]
        context = {"opts": self.opts, "title": _("Models"), "rows": rows}
        return render(request, "site/models.html", self.admin_site.each_context(request) | context)


def _test(request: HttpRequest, entry: SiteModel) -> None:
    jobs.submit("test_model", None, request.user.get_username(), {"settings": entry.settings})
