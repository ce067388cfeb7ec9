"""A study's pages for its items and its raters."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from agents.text import storable
from annotations import quality
from annotations.items import storing
from annotations.models import Assignment, Item
from annotations.questions.base import whole_number
from evalsite.studies import oversight, overview, sessions
from evalsite.studies.admin.base import PagedAdmin
from evalsite.studies.item_screens import passage
from evalsite.studies.models import Study

PER_PAGE = 25
RATERS_PER_PAGE = 100


class RatingPages(PagedAdmin):
    def items(self, request: HttpRequest, study: Study) -> HttpResponse:
        items = Item.objects.filter(pool__in=[figures.pool for figures in overview.pools(study)]).order_by("pk")
        text, author = storable(request.GET.get("text", "")).strip(), request.user.get_username()
        if request.method == "POST":
            if "redact" in request.POST and text:
                changed, withheld = oversight.redact(study, text, author)
                report = _("Items redacted: %(changed)d. Withheld, since a rater has seen them: %(withheld)d.")
                messages.success(request, report % {"changed": changed, "withheld": withheld})
                return self.go(study, "items")
            item = get_object_or_404(items, pk=whole_number(request.POST.get("item")))
            oversight.withhold(study, item, "withhold" in request.POST, author)
            return redirect(f"{request.get_full_path()}#{item.public_id}")
        found = storing.containing(items, text) if text else items.values_list("pk", flat=True)
        page = Paginator(found, PER_PAGE).get_page(request.GET.get("page"))
        shown = [
            (item, [passage(part) for part in (item.content, *item.content.get("sides", []))])
            for item in items.filter(pk__in=list(page))
        ]
        return self.show(request, "items", study, _("Items"), page=page, shown=shown, text=text)

    def raters(self, request: HttpRequest, study: Study) -> HttpResponse:
        sessions.close_overdue(study)
        people = study.participants.filter(pilot="pilots" in request.GET)
        raters = people.filter(Exists(Assignment.objects.filter(rater=OuterRef("rater")))).select_related("rater")
        page = Paginator(raters.order_by("pk"), RATERS_PER_PAGE).get_page(request.GET.get("page"))
        # Their agreement is with everyone who had the same items.
        theirs = Assignment.objects.filter(rater__in=[person.rater_id for person in page])
        shared = Assignment.objects.filter(
            Exists(people.filter(rater=OuterRef("rater"))), item__in=theirs.values("item")
        )
        records = quality.records(shared)
        rows = [(person, records[person.rater_id]) for person in page if person.rater_id in records]
        return self.show(request, "raters", study, _("Raters"), rows=rows, page=page, pilots="pilots" in request.GET)
