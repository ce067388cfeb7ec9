"""Making a login, inviting someone, and registering a model."""

import json
from pathlib import Path
from typing import Any

import yaml
from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import ValidationError
from unfold import forms as unfold_forms
from unfold import widgets

from agents.backends import hub, parse_model
from agents.backends.base import Model
from agents.backends.local import LocalModel
from agents.backends.server import ServerModel
from evalsite.site import logins
from evalsite.site.models import Role, SiteModel

ROLES = [(role.value, role.label) for role in Role]


class NewLoginForm(auth_forms.UserCreationForm):
    class Meta(auth_forms.UserCreationForm.Meta):
        fields = ("username", "email")
        help_texts = {"username": "", "email": _("Optional. For notices about your studies, if the site sends mail.")}

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].help_text = ""
        for field in self.fields.values():
            field.widget.attrs["class"] = " ".join(widgets.INPUT_CLASSES)


class InvitationForm(forms.Form):
    note = forms.CharField(
        label=_("Whom it is for"),
        help_text=_("A note for you. They choose their own username and password."),
        max_length=150,
        required=False,
        widget=widgets.UnfoldAdminTextInputWidget,
    )
    role = forms.TypedChoiceField(choices=ROLES, coerce=Role, initial=Role.RESEARCHER)


class LoginForm(unfold_forms.UserChangeForm):  # type: ignore[misc]
    role = forms.TypedChoiceField(
        label=pgettext_lazy("of a login", "Role"),
        help_text=_("A new role takes the place of all their groups and permissions."),
        choices=[*ROLES, ("", _("Single permissions, as set below"))],
        coerce=Role,
        empty_value=None,
        required=False,
        widget=widgets.UnfoldAdminSelectWidget,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["role"] = logins.role_of(self.instance)

    @property
    def new_role(self) -> Role | None:
        return self.cleaned_data.get("role") if "role" in self.changed_data else None

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        is_superuser = self.new_role == Role.SUPERUSER if self.new_role else given.get("is_superuser")
        stays = is_superuser and given.get("is_active") and (self.new_role or given.get("is_staff"))
        others = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exclude(pk=self.instance.pk)
        if self.instance.is_superuser and not stays and not others.exists():
            raise forms.ValidationError(_("This is the only superuser. Make someone else one first."))


def _declared(key: str, field: type[forms.Field] = forms.CharField, **options: Any) -> Any:
    """With the title and the help that the key has in a study file."""
    declared = ServerModel.model_fields[key]
    options = {"required": False, "widget": widgets.UnfoldAdminTextInputWidget} | options
    return field(label=_(declared.title or key), help_text=_(declared.description or ""), **options)


class SiteModelForm(forms.ModelForm):
    KEYS = {"backend": "backend", "model_name": "name"} | {
        key: key for key in ("base_url", "api_key_env", "concurrency")
    }

    backend = _declared(
        "backend",
        forms.ChoiceField,
        required=True,
        widget=widgets.UnfoldAdminSelectWidget,
        choices=[
            ("openai", _("On an OpenAI-compatible server")),
            ("transformers", _("On the worker's machine")),
            ("python", _("A Python function")),
        ],
    )
    model_name = _declared("name", required=True)
    base_url = _declared("base_url")
    api_key_env = _declared("api_key_env")
    concurrency = _declared("concurrency", forms.IntegerField, widget=widgets.UnfoldAdminIntegerFieldWidget)
    more = forms.CharField(
        label=_("More settings"),
        help_text=_("Any other keys of a model, as in a study file, such as context_tokens: 8000."),
        required=False,
        max_length=10_000,
        widget=widgets.UnfoldAdminTextareaWidget({"rows": 2}),
    )

    class Meta:
        model = SiteModel
        fields = ("name", "description", "max_tokens", "budget")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = dict(self.instance.settings or {})
        self.initial.update({name: stored.pop(key) for name, key in self.KEYS.items() if key in stored})
        self.initial["more"] = yaml.safe_dump(stored, allow_unicode=True) if stored else ""

    def clean_budget(self) -> int | None:
        return self._positive("budget")

    def clean_max_tokens(self) -> int | None:
        return self._positive("max_tokens")

    def _positive(self, name: str) -> int | None:
        if (value := self.cleaned_data[name]) == 0:
            raise forms.ValidationError(_("Write a number above 0, or leave it empty."))
        return None if value is None else int(value)

    def clean_more(self) -> dict[str, Any]:
        try:
            more = json.loads(json.dumps(yaml.safe_load(self.cleaned_data["more"]) or {}, default=str))
        except (yaml.YAMLError, ValueError, TypeError, RecursionError):
            more = None
        if not isinstance(more, dict):
            raise forms.ValidationError(_("Write one setting on each line, as in context_tokens: 8000."))
        return more

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        given = {key: value for name, key in self.KEYS.items() if (value := self.cleaned_data[name]) not in (None, "")}
        self.instance.settings = settings = self.cleaned_data["more"] | given
        try:
            self._check(parse_model(settings))
        except ValidationError as error:
            fields = {key: name for name, key in self.KEYS.items()}
            for each in error.errors():
                key, text = ".".join(map(str, each["loc"])), each["msg"].removeprefix("Value error, ")
                text = str(_("This needs a value.")) if each["type"] == "missing" else text
                self.add_error(fields.get(key, "more"), capfirst(text) if key in fields else f"{key}: {text}")

    def _check(self, model: Model) -> None:
        others = SiteModel.objects.exclude(pk=self.instance.pk)
        if same := next((each for each in others if each.model == model), None):
            self.add_error("model_name", _("%(name)s is registered with the same settings.") % {"name": same.name})
        if not isinstance(model, LocalModel) or Path(model.name).is_absolute():
            return
        if not hub.is_hub_name(model.name):
            self.add_error("model_name", _("Write a name on the hub, or a folder's whole path."))
        elif model.trust_remote_code and not hub.is_commit(model.revision):
            self.add_error("more", _("To trust a model's code, give the commit that you trust as its revision."))
