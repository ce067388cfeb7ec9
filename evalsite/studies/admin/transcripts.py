"""A study's pages across its transcripts: the search, and the messages that matched the safety list."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from annotations.questions.base import whole_number
from evalsite.studies.admin.base import PagedAdmin
from evalsite.studies.models import Study
from evalsite.studies.monitoring import safety_flags, safety_mail, search

PER_PAGE = 50


class TranscriptPages(PagedAdmin):
    def search(self, request: HttpRequest, study: Study) -> HttpResponse:
        query, speaker = request.GET.get("q", "")[: search.MAX_QUERY_LENGTH], request.GET.get("speaker", "")
        context: dict[str, object] = {"query": query, "speaker": speaker, "is_blind": study.is_blind()}
        if terms := search.terms_of(query):
            page = Paginator(search.find(study, terms, speaker), PER_PAGE).get_page(request.GET.get("page"))
            context |= {"page": page, "hits": search.hits(study, list(page), terms)}
        return self.show(request, "search", study, _("Search the transcripts"), **context)

    def safety(self, request: HttpRequest, study: Study) -> HttpResponse:
        if request.method == "POST":
            safety_flags.review(study, filter(None, map(whole_number, request.POST.getlist("flag"))))
            return self.go(study, "safety")
        page = Paginator(safety_flags.of_study(study), PER_PAGE).get_page(request.GET.get("page"))
        context = {
            "page": page,
            "flags": list(map(safety_flags.FlaggedMessage.of, page)),
            "is_checked": study.current_protocol().spec.safety.check,
            "no_mail": safety_mail.why_not_mailed(study),
        }
        return self.show(request, "safety", study, _("Safety"), **context)
