"""An agent's config as a form. The study file's schema checks it, and only what was changed is written back."""

import re
from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter, ValidationError
from unfold import widgets

from agents.backends import BACKENDS
from agents.memory import METHODS
from agents.schema import Name
from evalsite.studies.admin.base import LongText
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.agents import AgentSpec
from evalsite.studies.studyfile.messages import describe

_LISTS = ("persona", "flag_words", "sampling.stop")
_SECTIONS = (
    (_("Model"), "model."),
    (_("Memory and persona"), ("memory.", "persona", "recent_utterances")),
    (_("Sampling"), "sampling."),
    (_("Prompt"), "wording."),
    (_("Blinding"), "flag_words"),
)


def _text(label: Any, help_text: Any = "", *, required: bool = False) -> forms.Field:
    widget = widgets.UnfoldAdminTextInputWidget
    return forms.CharField(label=label, help_text=help_text, required=required, widget=widget)


def _number(kind: type[forms.IntegerField], label: Any, help_text: Any = "", *, required: bool = True) -> forms.Field:
    return kind(label=label, help_text=help_text, required=required, widget=widgets.UnfoldAdminIntegerFieldWidget)


def _choice(label: Any, names: Any, help_text: Any = "") -> forms.Field:
    choices = [(name, name) for name in names]
    return forms.ChoiceField(label=label, help_text=help_text, choices=choices, widget=widgets.UnfoldAdminSelectWidget)


def _setting_fields() -> dict[str, forms.Field]:
    """By the settings' dotted names."""
    methods = _("none: the current chat only. fixed: also its persona. history: also the earlier chats.")
    return {
        "model.backend": _choice(_("Backend"), BACKENDS),
        "model.name": _text(
            _("Model name"), _("A hub name, a folder, a server's model, or module.function."), required=True
        ),
        "model.revision": _text(_("Revision"), _("A commit on the hub. Empty for the latest.")),
        "model.device": _text(_("Device"), "auto, cpu, cuda, cuda:1, mps"),
        "model.dtype": _choice(_("Number format"), ("auto", "float32", "bfloat16", "float16")),
        "model.base_url": _text(_("Server address"), "http://127.0.0.1:8080/v1"),
        "model.api_key_env": _text(_("Key variable"), _("The environment variable that holds the key.")),
        "model.context_tokens": _number(
            forms.IntegerField, _("Context length"), _("In tokens. Empty for the model's own."), required=False
        ),
        "model.timeout": _text(_("Time limit"), _("For one reply, such as 90s or 5m.")),
        "memory.method": _choice(_("Memory method"), METHODS, methods),
        "recent_utterances": _number(
            forms.IntegerField,
            _("Recent utterances"),
            _("How much of the current chat it sees. Empty for all."),
            required=False,
        ),
        "persona": LongText(
            5,
            label=_("Persona"),
            help_text=_("One fact on each line. Empty to use the study's personas."),
            required=False,
        ),
        "sampling.temperature": _number(forms.FloatField, _("Temperature"), _("0 always takes the likeliest word.")),
        "sampling.top_p": _number(forms.FloatField, "Top-p"),
        "sampling.max_tokens": _number(forms.IntegerField, _("Longest reply"), _("In tokens.")),
        "sampling.stop": LongText(
            2, label=_("Stop at"), help_text=_("One on each line; \\n is a line break."), required=False, strip=False
        ),
        "wording.prompt": LongText(4, label=_("Instruction")),
        "wording.own_facts": _text(_("Heading of its own facts"), required=True),
        "wording.participant_facts": _text(_("Heading of the participant's facts"), required=True),
        "wording.earlier": _text(_("Heading of earlier chats"), required=True),
        "wording.participant": _text(_("The participant's label"), required=True),
        "wording.agent": _text(_("The agent's label"), required=True),
        "flag_words": LongText(
            2,
            label=_("Words to flag"),
            help_text=_("One on each line. Its own name and its model's are flagged anyway."),
            required=False,
        ),
    }


class AgentForm(forms.Form):
    """Changes `original`; or, when `is_new`, makes another agent that starts out like it."""

    def __init__(self, data: Any, spec: StudySpec, original: AgentSpec, *, is_new: bool, is_live: bool) -> None:
        self.spec, self.original = spec, original
        self.settings = original.config(spec.language, spec.models).settings()
        initial = {"model.device": "auto", "model.dtype": "auto"} | self.settings
        for name in _LISTS:
            initial[name] = "\n".join(entry.replace("\n", "\\n") for entry in initial[name] or [])
        super().__init__(data, initial=initial)
        if is_new:
            self.fields["name"] = _text(_("Name"), _("Participants never see it."), required=True)
        self.fields.update(_setting_fields())
        if is_live:
            self.fields["amend"] = forms.BooleanField(
                label=_("This is an amendment"),
                help_text=_("The study has participants. They keep the version that they began with. This is logged."),
                widget=widgets.UnfoldBooleanWidget,
            )

    def sections(self) -> Iterator[tuple[Any, list[tuple[forms.BoundField, str]]]]:
        """Each section's fields, with the backends that a field is for if it is not for all."""
        for title, prefixes in _SECTIONS:
            names = [name for name in self.fields if name.startswith(prefixes)]
            yield title, [(self[name], " ".join(_backends_with(name))) for name in names]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name in self.spec.agents or name in self.spec.decoys:
            raise forms.ValidationError(_("The study already has an agent or a decoy of this name."))
        try:
            return TypeAdapter(Name).validate_python(name)
        except ValidationError:
            raise forms.ValidationError(_("Use up to 60 letters, digits, - and _, with no spaces.")) from None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.agent = AgentSpec.model_validate(self._edited())
        except ValidationError as error:
            for each in error.errors():
                place = ".".join(map(str, each["loc"]))
                field = next((name for name in self.fields if place.startswith(name)), None)
                missing = each["type"] == "missing"
                self.add_error(field, forms.Field.default_error_messages["required"] if missing else describe(each))

    def _edited(self) -> dict[str, Any]:
        data = self.original.model_dump(mode="json", exclude_none=True)
        changed = [name for name in self.changed_data if name not in ("name", "amend")]
        for name in changed:
            group, _dot, key = name.rpartition(".")
            if name == "wording.prompt":
                data["prompt"] = self._value(name)
            elif group in ("sampling", "wording"):
                data[group][key] = self._value(name)
            elif group == "memory":
                data["memory"] = self._value(name)
            elif not group:
                data[name] = self._value(name)
        if any(name.startswith("model.") for name in changed):
            # The agent gets a model of its own, so that others that share the named one do not change with it.
            keys = BACKENDS[self.cleaned_data["model.backend"]].model_fields
            data["model"] = {key: value for key in keys if (value := self._value(f"model.{key}")) is not None}
        return data

    def _value(self, name: str) -> Any:
        value = self.cleaned_data[name]
        if name not in _LISTS:
            return None if value == "" else value
        if name == "sampling.stop":
            return [line.replace("\\n", "\n") for line in value.split("\n") if line]
        entries = [re.sub(r"^- +", "", line.strip()) for line in value.split("\n") if line.strip()]
        return entries or (None if name == "persona" else [])


def _backends_with(field: str) -> list[str]:
    group, _dot, key = field.partition(".")
    return [name for name, backend in BACKENDS.items() if key in backend.model_fields] if group == "model" else []
