"""A study's page for its raters."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from annotations.items import quality
from annotations.models import Assignment
from evalsite.studies.admin.disagreements import DisagreementPages
from evalsite.studies.admin.items import ItemPages
from evalsite.studies.admin.judges import JudgePages
from evalsite.studies.models import Study

RATERS_PER_PAGE = 100


class RatingPages(ItemPages, JudgePages, DisagreementPages):
    def raters(self, request: HttpRequest, study: Study) -> HttpResponse:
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
