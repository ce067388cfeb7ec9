"""The gallery and the study editor."""

from typing import Any, cast

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import content_disposition_header, urlencode
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from agents.lib.refusals import Refusal
from agents.lib.text import storable
from annotations.questions.base import whole_number
from evalsite.studies.admin.base import PagedAdmin
from evalsite.studies.editing import cast as agents_cast
from evalsite.studies.editing import changes, checking, document, drafts, gallery, parts, preview
from evalsite.studies.editing.document import Data
from evalsite.studies.editing.keys import describing
from evalsite.studies.editing.outline import Outline
from evalsite.studies.editing.part_form import PartForm
from evalsite.studies.models import Revision, Study, StudyDraft
from evalsite.studies.research import access, advice, pinning
from evalsite.studies.spec import StudySpec
from evalsite.studies.templatetags.researcher import upload_limit


@admin.register(StudyDraft)
class DraftAdmin(PagedAdmin):
    pages = ("part", "act", "text", "files", "review", "discard")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("studies.change_study")

    has_view_permission = has_change_permission

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["studies.add_study", "studies.change_study"])

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        own = drafts.drafts_of(_user(request))
        return own if self.has_add_permission(request) else own.exclude(study=None)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        language = request.GET.get("language") or get_language() or settings.LANGUAGE_CODE
        if request.method == "POST":
            try:
                return self.go(
                    drafts.from_template(_user(request), *request.POST.get("template", "").partition(" ")[::2])
                )
            except Refusal as refusal:
                messages.error(request, refusal.detail)
        context = {"templates": gallery.templates(language), "language": language, "languages": settings.LANGUAGES}
        return self.show(request, "editor/gallery", None, _("New study"), opts=Study._meta, **context)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The way into the editor from a stored study. The rest of the query names a part."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        query = request.GET.dict()
        study = get_object_or_404(access.studies_of(request.user), pk=whole_number(query.pop("study", "")))
        draft = drafts.of_study(_user(request), study)
        return redirect(_url(draft, "part", query)) if query else self.go(draft)

    def _show(self, request: HttpRequest, page: str, revision: Revision, **context: Any) -> HttpResponse:
        draft = revision.draft
        context |= {"opts": Study._meta, "draft": draft, "revision": revision, "tab": page}
        context |= {"can_undo": draft.revisions.count() > 1, "newer": drafts.newer_protocol(revision)}
        return self.show(request, f"editor/{page}", draft.study, drafts.title_of(revision), **context)

    def _view(self, name: str) -> Any:
        """Forms need a text that can be read."""
        page = super()._view(name)

        def view(request: HttpRequest, pk: int | str) -> Any:
            try:
                return page(request, pk)
            except document.Unreadable:
                messages.error(request, _("The forms cannot show the study until this text is corrected."))
                return redirect("admin:studies_studydraft_text", pk)

        return view

    def detail(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        revision = drafts.latest(draft)
        outline = Outline(document.read(revision.text), checking.check(revision, _user(request)).problems)
        files = draft.files.annotate(size=Length("content")).order_by("name").values("name", "size")
        return self._show(request, "outline", revision, outline=outline, files=files)

    def part(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        (seen, notice), sent = _seen_or_latest(request, draft), request.POST.dict()
        data = document.read(seen.text)
        try:
            if uploads := {field: request.FILES.getlist(field)[-1] for field in request.FILES}:
                drafts.set_files(draft, {str(file.name): file.read() for file in uploads.values()})
                sent |= {field.removesuffix(":upload"): str(file.name) for field, file in uploads.items()}
        except Refusal as refusal:
            notice = refusal.detail
        form = PartForm(data, request.GET.dict(), sent, draft.files.values_list("name", flat=True))
        if ":preview" in sent:
            return HttpResponse(preview.page(seen, form.result, form.place) or "", "text/plain; charset=utf-8")
        overrule = ":overrule" in sent
        if sent and not sent.keys() & {":row", ":redraw"} and not notice:
            try:
                if form.is_sound:
                    return self._keep(request, seen, form, overrule=overrule)
                notice = _("Nothing was kept yet. Please correct what is marked.")
            except drafts.Overtaken as refusal:
                notice, overrule = _second_chance(refusal), True
            except Refusal as refusal:
                notice = refusal.detail
        if not form.is_new:
            text = document.write(form.result) if sent else seen.text
            form.show(checking.check(Revision(draft=draft, base=seen.base, text=text), _user(request)).problems)
        context = {"has_preview": preview.exists_for(form.place, form.topic), "most_bytes": upload_limit()["bytes"]}
        return self._show(request, "part", seen, form=form, notice=notice, overrule=overrule, **context)

    def _keep(self, request: HttpRequest, seen: Revision, form: PartForm, *, overrule: bool) -> HttpResponse:
        """A mistake does not stop a change, since its cure may lie in another part."""
        drafts.change(seen, form.result, overrule=overrule)
        _tell_effects(request, form.data, form.result)
        if form.own(checking.check(drafts.latest(seen.draft), _user(request)).problems):
            messages.warning(request, _("This is in the draft, but the study cannot be saved until it is corrected."))
            return redirect(_url(seen.draft, "part", form.query))
        return redirect(_url(seen.draft, "change") + f"#at-{form.topic or parts.address(form.place)}")

    def act(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        """The outline's buttons. Each is named after what it does, and its value is a part's address."""
        seen, sent = _seen(request, draft), request.POST
        if "undo" in sent:
            drafts.undo(seen)
            messages.success(request, _("The last change was undone."))
            return self.go(draft, "text" if sent["undo"] == "text" else "change")
        if not (action := next((name for name in parts.ACTIONS if name in sent), None)):
            return self.go(draft)
        before = document.read(seen.text)
        after, place = parts.act(before, action, sent[action])
        drafts.change(seen, after)
        if action == "remove":
            name = describing.where(before, parts.find(before, sent[action]))
            messages.success(request, _("Removed: %(part)s. Undo brings it back.") % {"part": name})
        _tell_effects(request, before, after)
        if action == "copy":
            return redirect(_url(draft, "part", {"at": parts.address(place)}))
        return redirect(_url(draft, "change") + ("" if action == "remove" else f"#at-{parts.address(place)}"))

    def text(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        seen, notice = _seen_or_latest(request, draft)
        text = request.POST.get("text", seen.text).replace("\r\n", "\n")
        if "download" in request.GET:
            return _download("draft.yaml", text.encode())
        if notice:
            return self._show(request, "text", seen, text=text, notice=notice)
        if request.method == "POST":
            try:
                drafts.set_text(seen, text, overrule="overrule" in request.POST)
            except Refusal as refusal:
                overrule = isinstance(refusal, drafts.Overtaken)
                notice = _second_chance(refusal) if overrule else refusal.detail
                return self._show(request, "text", seen, text=text, notice=notice, overrule=overrule)
            messages.success(request, _("The text is in the draft."))
            return self.go(draft, "text")
        problems = checking.check(seen, _user(request)).problems
        is_too_long = len(text.encode()) > 0.9 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        return self._show(request, "text", seen, text=text, problems=problems, is_too_long=is_too_long)

    def files(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        if request.method != "POST":
            file = get_object_or_404(draft.files, name=storable(request.GET.get("name", "")))
            return _download(file.name, bytes(file.content))
        given: dict[str, bytes | None] = {str(file.name): file.read() for file in request.FILES.getlist("files")}
        if given := given | dict.fromkeys(request.POST.getlist("remove")):
            drafts.set_files(draft, given)
        return redirect(_url(draft, "change") + "#files")

    def review(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        seen, user, sent = _seen(request, draft), _user(request), request.POST
        if newer := drafts.newer_protocol(seen):
            has_chosen = "keep" in sent and sent.get("newer") == str(newer.number)  # about this very protocol
            if clashes := drafts.catch_up(seen, newer, prefers_mine=sent["keep"] == "mine" if has_chosen else None):
                return self._show(request, "review", seen, clashes=clashes)
            text = _("%(author)s saved protocol %(number)d meanwhile. Your draft now builds on it: please review it.")
            messages.warning(request, text % {"author": newer.author, "number": newer.number})
            return self.go(draft, "review")
        if "save" in sent:
            try:
                stored = drafts.save(seen, user, amend="amend" in sent)
            except Refusal as refusal:
                messages.error(request, refusal.detail)
                return self.go(draft, "review")
            text = _("Stored as protocol %(number)d.") if stored.changed else _("Unchanged since protocol %(number)d.")
            messages.success(request, text % {"number": stored.protocol.number})
            return redirect("admin:studies_study_change", stored.protocol.study_id)
        checked = checking.check(seen, user)
        if checked.problems or not checked.file:
            return self._show(request, "review", seen, outline=Outline(document.read(seen.text), checked.problems))
        spec, base = checking.as_stored(checked.file.spec, seen.base), seen.base
        return self._show(
            request,
            "review",
            seen,
            changes=changes.between(base.spec, spec) if base else changes.of_new(spec),
            # Only for a study that they may store: advice looks for modules and variables on this machine.
            warnings=[*checked.file.notes, *_advice(spec)],
            doubtful=checked.file.doubtful.items(),
            is_live=bool(draft.study and draft.study.has_participants()),
            number=base.number + 1 if base else 1,
        )

    def discard(self, request: HttpRequest, draft: StudyDraft) -> HttpResponse:
        if request.method != "POST":
            return self._show(request, "discard", drafts.latest(draft))
        draft.delete()
        return redirect("admin:studies_study_change", draft.study_id) if draft.study_id else redirect("admin:index")


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _url(draft: StudyDraft, page: str, query: dict[str, str] | None = None) -> str:
    return reverse(f"admin:studies_studydraft_{page}", args=[draft.pk]) + (f"?{urlencode(query)}" if query else "")


def _seen(request: HttpRequest, draft: StudyDraft) -> Revision:
    """The revision that the page showed, from which this was sent."""
    if request.method != "POST":
        return drafts.latest(draft)
    if seen := draft.revisions.filter(number=whole_number(request.POST.get(":revision")) or 0).first():
        return seen
    raise drafts.Overtaken


def _seen_or_latest(request: HttpRequest, draft: StudyDraft) -> tuple[Revision, str]:
    """For a page with typed text, which is shown again with a notice if its revision has been undone."""
    try:
        return _seen(request, draft), ""
    except drafts.Overtaken as refusal:
        return drafts.latest(draft), _second_chance(refusal)


def _second_chance(refusal: Refusal) -> str:
    return " ".join([refusal.detail, _("Apply again to replace that change with yours.")])


def _tell_effects(request: HttpRequest, before: Data, after: Data) -> None:
    for effect in agents_cast.effects(before, after):
        messages.info(request, effect)


def _advice(spec: StudySpec) -> list[str]:
    """Models are pinned when the study is stored, so it is too early to say that one is not."""
    too_early = set(pinning.warnings(spec))
    return [each for each in advice.warnings(spec) if each not in too_early]


def _download(name: str, content: bytes) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, "application/octet-stream", headers=headers)
