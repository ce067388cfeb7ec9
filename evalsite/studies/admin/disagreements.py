"""A study's page for the items on which raters, or a judge and the raters, disagree most."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from agents.lib.refusals import Invalid, Refusal
from agents.lib.text import storable
from annotations.items import asking, disagreement, marking
from annotations.items.blackout import Search, blacked_out
from annotations.items.disagreement import Case, Opinion, Value
from annotations.models import Assignment, FinalAnswer, Item, Pool
from annotations.questions import with_parts
from annotations.questions.base import Answer, Question
from annotations.questions.choice import SIDES, Labels, Side
from annotations.questions.spans import Mark, Spans
from annotations.questions.text import FreeText
from evalsite.studies.admin.base import PagedAdmin
from evalsite.studies.admin.items import ItemCard, card_of, hidden_in, sides_shown, with_related
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study
from evalsite.studies.rating import added_items, final_answers

PER_PAGE = 20


@dataclass(frozen=True)
class Topic:
    """One question of one queue."""

    label: str
    pool: Pool
    name: str
    question: Question
    judges: list[str]


def _topics(study: Study) -> dict[str, Topic]:
    spec, queues, found = study.current_protocol().spec, added_items.queues(study), {}
    for number, (queue, rate) in enumerate(queues.items(), start=1):
        pool = study.pools.get(key=rate.pool_key("items"))
        for name, question in with_parts(spec.asked([*rate.questions, *rate.rate_each_reply])).items():
            if not (isinstance(question, FreeText) or question.has_parts or question.expect):
                label = f"{queue}: {name}" if len(queues) > 1 else name
                found[f"{number}.{name}"] = Topic(label, pool, name, question, rate.judges)
    return found


@dataclass(frozen=True)
class Wording:
    """Answers about one item as this page has them: with its sides in the page's order, and nothing that is hidden."""

    question: Question
    item: Item
    coding: Coding

    def letter(self, side: int) -> str:
        return SIDES[sides_shown(self.item, self.coding).index(side)].upper()

    def lines(self, value: Value) -> list[str]:
        if isinstance(value, frozenset):
            return sorted(self._mark(each)[1] if isinstance(each, Mark) else each for each in value)
        if isinstance(self.question, Side):
            return [_("About the same") if value == "tie" else self.letter(SIDES.index(str(value)))]
        label = next((option.label for option in self.question.choices() or [] if option.value == value), "")
        return [str(value) if label in ("", value) else f"{value} ({label})"]

    def _mark(self, mark: Mark) -> tuple[str, str]:
        """As a final answer has it, and in words."""
        part = marking.parts(self.item.content, marking.own_order(self.item.content))[mark.part]
        passage = blacked_out(part.text[mark.start : mark.end], hidden_in(self.item, self.coding))
        side = "" if part.side is None else f" ({self.letter(part.side)})"
        return f"{part.position + mark.start}-{part.position + mark.end}:{mark.label}", f"{mark.label}: {passage}{side}"

    def options(self, case: Case) -> dict[str, str]:
        """What a final answer can be, by what the form sends. For marks, those that anyone has made."""
        if isinstance(self.question, Spans):
            values = [each.value for each in (*case.raters, *case.judges) if isinstance(each.value, frozenset)]
            marks = {mark for value in values for mark in value if isinstance(mark, Mark)}
            return dict(sorted(map(self._mark, marks), key=lambda each: (int(each[0].partition("-")[0]), each)))
        if isinstance(self.question, Side):
            letters = {self.letter(side): self.letter(side) for side in sides_shown(self.item, self.coding)}
            return letters | ({"tie": _("About the same")} if self.question.ties else {})
        return {str(option.value): self.lines(option.value)[0] for option in self.question.choices() or []}

    def sent(self, final: FinalAnswer) -> list[str]:
        if final.choice:
            return [final.choice if final.choice == "tie" else self.letter(SIDES.index(final.choice))]
        return final.text.split("|") if self.takes_several else [str(Answer(final.score, final.text).value)]

    @property
    def takes_several(self) -> bool:
        return isinstance(self.question, Labels | Spans)

    def read(self, case: Case, sent: list[str]) -> Answer:
        options, one = self.options(case), "|".join(sent)
        if isinstance(self.question, Spans) and options.keys() >= set(sent):
            return Answer(len(set(sent)), "|".join(key for key in options if key in sent))
        if isinstance(self.question, Side) and one in options:
            order = sides_shown(self.item, self.coding)
            return Answer(text=one if one == "tie" else SIDES[order[SIDES.index(one.lower())]])
        if not isinstance(self.question, Spans | Side) and (answer := self.question.read(one)):
            return answer
        raise Invalid(
            "invalid_answer", _("That is not one of the answers to “%(text)s”.") % {"text": self.question.text}
        )


@dataclass(frozen=True)
class CaseCard:
    id: str
    item: ItemCard
    turn: int | None
    place: int | None  # of that reply among the conversation's messages, from 0
    distance: float
    raters: list[tuple[str, list[str], str]]  # who, their answer, and their reason
    judges: list[tuple[str, list[str], str]]
    options: dict[str, str]
    takes_several: bool
    final: list[str] | None
    note: str
    author: str


def _card(case: Case, wording: Wording) -> CaseCard:
    item, hidden = wording.item, hidden_in(wording.item, wording.coding)
    final = next((each for each in item.final_answers.all() if each.question == case.asked), None)

    def worded(opinions: list[Opinion]) -> list[tuple[str, list[str], str]]:
        return [(each.who, wording.lines(each.value), blacked_out(each.reason, hidden)) for each in opinions]

    return CaseCard(
        id=_id(item, case),
        item=card_of(item, Search(""), wording.coding),
        turn=(turn := asking.subject(case.asked).reply),
        place=None if turn is None else asking.replies(item.content)[turn],
        distance=case.distance,
        raters=worded(case.raters),
        judges=worded(case.judges),
        options=wording.options(case),
        takes_several=wording.takes_several,
        final=wording.sent(final) if final else None,
        note=final.note if final else "",
        author=final.author if final else "",
    )


def _id(item: Item, case: Case) -> str:
    return f"{item.public_id}-{asking.subject(case.asked).reply or 0}"


class DisagreementPages(PagedAdmin):
    def disagreements(self, request: HttpRequest, study: Study) -> HttpResponse:
        if not (topics := _topics(study)):
            raise Invalid("no_questions", _("This study asks raters nothing on which they could disagree."))
        key = request.GET.get("question", next(iter(topics)))
        judge, coding = request.GET.get("judge", ""), Coding.of(study)
        if (topic := topics.get(key)) is None or judge not in ("", *topic.judges):
            raise Http404
        people = study.participants.filter(pilot="pilots" in request.GET, rater__excluded_for="")
        theirs = Assignment.objects.filter(rater__in=people.values("rater"))
        if request.method == "POST":
            return self._settle(request, topic, theirs, coding)
        cases = disagreement.ranked(topic.pool, theirs, topic.name, topic.question, judge)
        page: Any = Paginator(cases, PER_PAGE).get_page(request.GET.get("page"))
        items = with_related(Item.objects.all()).prefetch_related("final_answers").in_bulk([case.item for case in page])
        return self.show(
            request,
            "disagreements",
            study,
            _("Disagreements"),
            topics={name: each.label for name, each in topics.items()},
            topic=key,
            wording=topic.question.text.replace("{partner}", _("the partner")),
            judges=topic.judges,
            judge=judge,
            pilots="pilots" in request.GET,
            page=page,
            cases=[_card(case, Wording(topic.question, items[case.item], coding)) for case in page],
            reply_format=coding.spec.replies.format,
        )

    def _settle(self, request: HttpRequest, topic: Topic, theirs: QuerySet[Assignment], coding: Coding) -> HttpResponse:
        sent, study, author = storable(request.POST.get("case", "")), coding.study, request.user.get_username()
        item = get_object_or_404(topic.pool.items, public_id=sent.rpartition("-")[0])
        cases = disagreement.cases(topic.pool, theirs.filter(item=item), topic.name, topic.question)
        try:
            if (case := next((each for each in cases if _id(item, each) == sent), None)) is None:
                raise Invalid("no_answers", _("The raters' answers about this item no longer count."))
            if "remove" in request.POST:
                final_answers.remove(study, item, case.asked, author)
            else:
                answer = Wording(topic.question, item, coding).read(case, request.POST.getlist("answer"))
                is_side, note = isinstance(topic.question, Side), request.POST.get("note", "").strip()
                final_answers.record(study, item, case.asked, answer, is_side=is_side, note=note, author=author)
        except Refusal as refusal:
            messages.error(request, refusal.detail)
            return redirect(request.get_full_path())
        return redirect(f"{request.get_full_path()}#{sent}")
