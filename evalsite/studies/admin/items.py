"""A study's page for reading, redacting and withholding its items."""

import tempfile
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.storage import FileSystemStorage
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget

from agents.lib.refusals import Refusal
from agents.lib.text import storable
from annotations.files.encoding import ENCODINGS
from annotations.files.tables import UserFile
from annotations.items.blackout import Match, Search, blacked_out
from annotations.models import Hold, Item
from annotations.questions.base import whole_number
from evalsite.studies.admin.base import PagedAdmin, posted
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Redaction, Study
from evalsite.studies.rating import added_items, redactions, withholding
from evalsite.studies.rating.item_screens import PassageScreen, material
from evalsite.studies.research.access import studies_of

PER_PAGE = 25
MATCHES_PER_ITEM = 5
MAX_SEARCH = 500

WHY_WITHHELD = {
    Hold.Cause.RESEARCHER: gettext_lazy("Withheld"),
    Hold.Cause.AUTHOR: gettext_lazy("Withheld: its author is excluded"),
    Hold.Cause.REDACTION: gettext_lazy("Withheld: a rater had seen a redacted text"),
    Hold.Cause.ERASURE: gettext_lazy("Erased"),
}


@dataclass(frozen=True)
class ItemCard:
    """An item as the researcher may see it: redacted, and in a blind analysis with nothing that names its agent."""

    id: str
    name: str
    agents: str
    flags: str
    is_flagged: bool
    holds: list[str]
    can_release: bool
    can_withhold: bool
    is_seen: bool
    reports: list[str]
    matches: list[Match]
    passages: list[PassageScreen]
    fact: str | None


def hidden_in(item: Item | None, coding: Coding) -> list[Search]:
    """What a researcher is not shown of it, or of what was written about it."""
    return [*redactions.searches(item.pool.redactions.all() if item and item.pool else []), *map(Search, coding.names)]


def sides_shown(item: Item, coding: Coding) -> list[int]:
    """A table of pairs tends to have one agent on side a throughout, so a blind analysis gets another order."""
    sides = item.content.get("sides", [])
    order = list(range(len(sides)))
    return sorted(order, key=lambda side: coding.disguise(str(sides[side]), pilot=False)) if coding.is_blind else order


def with_related(items: QuerySet[Item]) -> QuerySet[Item]:
    """All that `card_of` reads."""
    return redactions.with_seen(items).prefetch_related("holds", "complaints", "pool__redactions")


def card_of(item: Any, search: Search, coding: Coding) -> ItemCard:
    hidden = hidden_in(item, coding)
    content, causes = blacked_out(item.content, hidden), {hold.cause for hold in item.holds.all()}
    flags = item.details.get("flags") or ""
    shown = material(content, sides_shown(item, coding))
    return ItemCard(
        id=item.public_id,
        name=item.public_id if coding.is_blind else item.name,
        agents="" if coding.is_blind else item.stratum,
        flags="" if coding.is_blind else flags,
        is_flagged=bool(flags),
        holds=[str(text) for cause, text in WHY_WITHHELD.items() if cause in causes],
        can_release=Hold.Cause.RESEARCHER in causes and Hold.Cause.ERASURE not in causes,
        can_withhold=not causes & {Hold.Cause.RESEARCHER, Hold.Cause.ERASURE},
        is_seen=item.is_seen,
        reports=[blacked_out(each.reason, hidden) for each in item.complaints.all()],
        matches=list(islice(search.matches(content), MATCHES_PER_ITEM)),
        passages=[shown, *shown.sides],
        fact=shown.fact,
    )


def _undoable(request: HttpRequest, study: Study) -> QuerySet[Redaction]:
    """A redaction's text is from a study's chats, so it is for those who can open that study, and for its author."""
    may_read = Q(study__in=studies_of(request.user)) | Q(author=request.user.get_username())
    return Redaction.objects.filter(may_read, pools__studies=study).distinct().order_by("pk")


class AddItemsForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Table of items"),
        help_text=gettext_lazy("Items that the queue has already are left out. Raters who had finished can go on."),
        widget=UnfoldAdminFileFieldWidget,
    )
    step = forms.ChoiceField(label=gettext_lazy("Step"), widget=UnfoldAdminSelectWidget)
    encoding = forms.ChoiceField(
        label=gettext_lazy("Encoding"),
        required=False,
        choices=[("", gettext_lazy("Recognize it")), *((name, name) for name in ENCODINGS)],
        widget=UnfoldAdminSelectWidget,
    )

    def __init__(self, request: HttpRequest, study: Study) -> None:
        super().__init__(posted(request), request.FILES or None)
        self.fields["step"].choices = [(name, name) for name in added_items.queues(study)]  # type: ignore[attr-defined]


class ItemPages(PagedAdmin):
    def add_items(self, request: HttpRequest, study: Study) -> HttpResponse:
        form = AddItemsForm(request, study)
        if form.is_valid():
            upload, step, encoding = (form.cleaned_data[name] for name in ("file", "step", "encoding"))
            with tempfile.TemporaryDirectory() as folder:
                file = UserFile(Path(folder, FileSystemStorage(folder).save(upload.name, upload)), encoding or None)
                try:
                    added = added_items.add(study, file, request.user.get_username(), step)
                except Refusal as refusal:
                    form.add_error("file", refusal.detail.replace(f"{folder}/", ""))
                else:
                    messages.success(request, added.summary)
                    for note in added.notes:
                        messages.warning(request, note.replace(f"{folder}/", ""))
                    return self.go(study)
        return self.show(request, "confirm", study, _("Add items"), form=form)

    def items(self, request: HttpRequest, study: Study) -> HttpResponse:
        text = storable(request.GET.get("text", "")).strip()[:MAX_SEARCH]
        search, sources = Search(text, "parts" not in request.GET), redactions.sources(study)
        if request.method == "POST":
            return self._change_items(request, study, search)
        coding, pools = Coding.of(study), [source.pool for source in sources if not source.is_check]
        items = Item.objects.filter(pool__in=pools).order_by("public_id" if coding.is_blind else "pk")
        found = redactions.containing(pools, search) if text else {}
        shown = request.GET.get("show", "")
        if shown == "reported":
            items = Item.objects.filter(complaints__participant__study=study).distinct().order_by("public_id")
        elif shown == "flagged":
            items = items.filter(details__has_key="flags").exclude(details__flags="")
        keys = items.values_list("pk", flat=True)
        listed = [pk for pk in keys if pk in found] if text else keys
        page = Paginator(listed, PER_PAGE).get_page(request.GET.get("page"))
        rows = with_related(items.filter(pk__in=list(page)))
        checks = [source.pool for source in sources if source.is_check]
        copies = redactions.with_other_copies(study, studies_of(request.user))[len(sources) :] if text else []
        elsewhere = redactions.containing([source.pool for source in copies], search)
        undoable = _undoable(request, study)
        return self.show(
            request,
            "items",
            study,
            _("Items"),
            page=page,
            cards=[card_of(item, search, coding) for item in rows],
            search=search,
            show=shown,
            to_change=list((found | elsewhere).values()).count(False),
            to_withhold=sum((found | elsewhere).values()),
            elsewhere=len(elsewhere),
            in_checks=len(redactions.containing(checks, search)) if text else 0,
            redactions=undoable.exclude(author="") if coding.is_blind else undoable,
            reply_format=study.current_protocol().spec.replies.format,
        )

    def _change_items(self, request: HttpRequest, study: Study, search: Search) -> HttpResponse:
        author = request.user.get_username()
        if "redact" in request.POST and search.text:
            sources = redactions.with_other_copies(study, studies_of(request.user))
            among = [source for source in sources if "checks" in request.POST or not source.is_check]
            changed, withheld = redactions.redact(study, search, author, among)
            report = _("Items redacted: %(changed)d. Withheld, since a rater has seen them: %(withheld)d.")
            messages.success(request, report % {"changed": changed, "withheld": withheld})
            return self.go(study, "items")
        if "undo" in request.POST:
            if redaction := _undoable(request, study).filter(pk=whole_number(request.POST["undo"]) or 0).first():
                redactions.undo(study, redaction, author)
                messages.success(request, _("It is undone. Items that raters have seen blacked out stay so."))
            return self.go(study, "items")
        item = get_object_or_404(Item, pool__studies=study, public_id=storable(request.POST.get("item", "")))
        if "withhold" not in request.POST:
            withholding.release(study, item, author)
        elif (count := withholding.withhold(study, item, author)) > 1:
            messages.success(request, _("Items that show this, and are now withheld: %(count)d.") % {"count": count})
        return redirect(f"{request.get_full_path()}#{item.public_id}")
