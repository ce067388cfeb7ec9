"""What stands between a draft and a stored protocol. `store_study` checks again, and has the last word."""

import io
from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.lib.refusals import Refusal
from evalsite.studies import studyfile
from evalsite.studies.editing.attachments import DraftAttachments, folder_of
from evalsite.studies.models import Protocol, Revision, Study
from evalsite.studies.research import access, protocols
from evalsite.studies.spec import StudySpec
from evalsite.studies.studyfile import Mistake, first_defaults

# By pydantic's type of error, in the researcher's language and with no word of YAML.
_IN_A_FORM = {
    **dict.fromkeys(("missing", "string_too_short"), gettext_lazy("This needs a value.")),
    **dict.fromkeys(("int_parsing", "int_from_float"), gettext_lazy("Write a whole number.")),
    "float_parsing": gettext_lazy("Write a number, such as 0.7."),
    "string_too_long": gettext_lazy("This can have at most %(max_length)s characters."),
    "too_short": gettext_lazy("Add at least %(min_length)s."),
    "too_long": gettext_lazy("There can be at most %(max_length)s."),
    "greater_than": gettext_lazy("This must be more than %(gt)s."),
    "greater_than_equal": gettext_lazy("This must be at least %(ge)s."),
    "less_than": gettext_lazy("This must be less than %(lt)s."),
    "less_than_equal": gettext_lazy("This must be at most %(le)s."),
}


@dataclass(frozen=True)
class Checked:
    problems: list[Mistake]
    file: studyfile.StudyFile | None = None


def check(revision: Revision, user: User) -> Checked:
    try:
        with folder_of(revision.draft) as folder:
            attachments = DraftAttachments(folder, base=revision.base)
            file = studyfile.read(io.BytesIO(revision.text.encode()), _("The draft"), attachments, "utf-8")
    except studyfile.BadStudyFile as error:
        return Checked([_worded(each) for each in error.mistakes])
    study, slug = revision.draft.study, file.spec.slug
    if study and slug != study.slug:
        text = _("A stored study keeps the name in its link, which is %(slug)s.") % {"slug": study.slug}
        return Checked([Mistake(text, ("slug",))], file)
    if not study and Study.objects.filter(slug=slug).exists():
        return Checked([Mistake(_("Another study has this name in its link. Choose another."), ("slug",))], file)
    try:
        _check_allowed(file.spec, revision.base, user)
    except Refusal as refusal:
        return Checked([Mistake(refusal.detail)], file)
    return Checked([], file)


def _check_allowed(spec: StudySpec, base: Protocol | None, user: User) -> None:
    new = as_stored(spec, base)
    access.check_change(user, base.study if base else None, base.spec if base else None, new)
    if base and base.study.has_participants():
        protocols.check_frozen(base.spec, new)


def _worded(mistake: Mistake) -> Mistake:
    if mistake.error and mistake.error["input"] is None and mistake.error["type"].endswith("_type"):
        return replace(mistake, text=str(_IN_A_FORM["missing"]))
    if mistake.error and (text := _IN_A_FORM.get(mistake.error["type"])):
        return replace(mistake, text=str(text) % mistake.error.get("ctx", {}))
    is_sentence = mistake.text.partition(" ")[0].isalpha()  # and does not begin with a file's name
    return replace(mistake, text=mistake.text[0].upper() + mistake.text[1:]) if is_sentence else mistake


def as_stored(spec: StudySpec, base: Protocol | None) -> StudySpec:
    """With what storing it would fill in, but for a new seed and the commits of new models."""
    if base is None:
        return spec
    spec = first_defaults.applied(spec) if base.study.first_defaults else spec
    return spec.pinned(base.spec.seed or 0).model_copy(update={"pins": base.spec.pins | spec.pins})


def without_files(text: str, base: Protocol) -> StudySpec | None:
    """What the text would be stored as, if it is valid."""
    try:
        with folder_of(None) as folder:
            return as_stored(studyfile.parse(text, "", DraftAttachments(folder, base=base)), base)
    except studyfile.BadStudyFile:
        return None
