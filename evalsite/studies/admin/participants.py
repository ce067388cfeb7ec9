from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents.lib.ids import is_public_id
from agents.lib.refusals import Conflict
from agents.memory_log import timeline
from agents.models import Reply
from evalsite.studies.admin.base import OwnStudies, PagedAdmin, posted
from evalsite.studies.admin.participant_forms import ExclusionForm, ExtensionForm, Standing
from evalsite.studies.models import Chat, Participant, Partner, SafetyFlag
from evalsite.studies.monitoring import overview, records
from evalsite.studies.monitoring.paging import Paging, paging
from evalsite.studies.participation import completion_codes, exclusion, links
from evalsite.studies.privacy import erasure
from evalsite.studies.research import controls
from evalsite.studies.research.access import studies_of


@admin.register(Participant)
class ParticipantAdmin(PagedAdmin):
    list_display = ("code", "study", "standing", "where", "agents", "enrolled_at", "marks")
    list_filter = (("study", OwnStudies), Standing, "pilot")
    search_fields = ("rater__public_id", "external_id")
    ordering = ("-pk",)
    pages = ("memory", "prompt", "extend", "exclusion", "reinstate", "free", "link", "erase")
    actions = ("exclude_several",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        own = studies_of(request.user)
        partners = Partner.objects.filter(scenario="").select_related("version__agent").order_by("pk")
        people = Participant.objects.filter(study__in=own).select_related("rater", "study").order_by(*self.ordering)
        # Whether a blind analysis keeps their agents out of sight.
        is_hidden = Q(pilot=False, study__in=overview.blind_among(own))
        people = people.annotate(is_hidden=ExpressionWrapper(is_hidden, BooleanField()))
        people = people.annotate(is_flagged=Exists(SafetyFlag.objects.filter(participant=OuterRef("pk"))))
        return overview.with_whereabouts(people.prefetch_related("protocol", Prefetch("partners", partners)))

    @admin.display(description=_("Participant"))
    def code(self, participant: Participant) -> str:
        return str(participant)

    @admin.display(description=_("status"), ordering="status")
    def standing(self, participant: Participant) -> str:
        """Their status, unless an exclusion has ended their part."""
        if participant.status == Participant.Status.ERASED or not participant.rater.excluded_for:
            return participant.get_status_display()
        return str(_("Screened out") if completion_codes.is_screened_out(participant) else _("Excluded"))

    @admin.display(description=_("Where"), ordering="session_number")
    def where(self, participant: Any) -> str:
        place = {
            "session": participant.session_number,
            "step": participant.step_position,
            "kind": participant.step_kind,
        }
        if participant.status == Participant.Status.FINISHED or participant.rater.excluded_for:
            return "–"
        if participant.step_position:
            return _("Session %(session)d, step %(step)d (%(kind)s)") % place
        waiting = participant.status == Participant.Status.ACTIVE and participant.session_opens > timezone.now()
        return (_("Waiting for session %(session)d") if waiting else _("Session %(session)d")) % place

    @admin.display(description=_("Agents"))
    def agents(self, participant: Any) -> str:
        if participant.is_hidden:
            return "–"
        names = [partner.version.agent.name for partner in participant.partners.all()]
        return " → ".join(names or participant.allocation.order(session=1))  # an arm with no chat has no partner

    @admin.display(description=_("Notes"))
    def marks(self, participant: Any) -> str:
        marks = {
            _("simulated") if participant.simulated else _("pilot"): participant.pilot,
            _("refill"): participant.refill,
            _("no place"): not participant.holds_place,
            _("safety list"): participant.is_flagged,
        }
        return ", ".join(str(name) for name, applies in marks.items() if applies)

    def detail(self, request: HttpRequest, participant: Any) -> HttpResponse:
        shown = _paging(request, records.replies_of(participant), is_blind=participant.is_hidden)
        return self.show(
            request,
            "participant",
            participant,
            participant,
            marks=self.marks(participant),
            standing=self.standing(participant),
            is_blind=participant.is_hidden,
            link_parameters=list(participant.link_parameters.items()),
            sessions=records.sessions_of(participant, shown),
            page=shown.page,
            can_extend=controls.extendable(participant).exists(),
        )

    def prompt(self, request: HttpRequest, participant: Any) -> HttpResponse:
        """What one reply was given, for the page that lists it."""
        if participant.is_hidden:
            raise PermissionDenied
        if not is_public_id(reply_id := request.GET.get("reply", "")):
            raise Http404
        reply = get_object_or_404(records.replies_of(participant), public_id=reply_id)
        return render(request, "researcher/prompt.html", {"given": reply.given})

    def memory(self, request: HttpRequest, participant: Any) -> HttpResponse:
        if participant.is_hidden:
            raise Conflict("blind", str(_("Memories would give the agents away, and the analysis is still blind.")))
        chats = Chat.objects.filter(step__session__participant=participant).order_by("-pk")
        chats = chats.select_related("conversation__version__agent", "partner", "step__session")
        firsts = sorted({chat.conversation.memory_id: chat for chat in chats}.values(), key=lambda chat: chat.pk)
        asked = [chat for chat in firsts if str(chat.conversation.memory_id) == request.GET.get("of")]
        context: dict[str, Any] = {"chats": firsts}
        if chosen := next(iter(asked or firsts), None):
            memory = chosen.conversation.memory_id
            shown = _paging(request, Reply.objects.filter(message__conversation__memory=memory))
            replies = Reply.objects.filter(pk__in=shown.replies)
            context["page"] = shown.page
            context["chosen"] = chosen
            context["memory"] = timeline.inspect(memory, chosen.conversation.version.config)
            context["replies"] = replies.select_related("message__conversation__chat__step__session").order_by("pk")
        return self.show(request, "memory", participant, _("Memory"), **context)

    def extend(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        form = ExtensionForm(posted(request), participant)
        if not form.is_valid():
            return self.show(request, "confirm", participant, _("Change a window"), form=form)
        number, by, seen = (form.cleaned_data[name] for name in ("session", "by", "seen"))
        controls.extend_window(participant, number, by, request.user.get_username(), seen)
        messages.success(request, _("The window is changed."))
        return self.go(participant)

    def exclusion(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        form = ExclusionForm(posted(request))
        if not form.is_valid():
            return self.show(request, "confirm", participant, _("Exclude"), form=form)
        form.exclude(participant, request.user.get_username())
        return self.go(participant)

    @admin.action(description=_("Exclude the selected participants"), permissions=["change"])
    def exclude_several(self, request: HttpRequest, chosen: QuerySet[Participant]) -> HttpResponse | None:
        form = ExclusionForm(request.POST if "reason" in request.POST else None)
        if not form.is_valid():
            return self.show(request, "exclude_several", None, _("Exclude"), form=form, chosen=chosen)
        for participant in chosen.exclude(status=Participant.Status.ERASED):
            form.exclude(participant, request.user.get_username())
        return None

    def free(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        if request.method == "POST":
            exclusion.free_place(participant, request.user.get_username())
        return self.go(participant)

    def reinstate(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        if request.method == "POST":
            if taken := exclusion.reinstate(participant, request.user.get_username()):
                text = _("Their ratings that count only if someone else's place comes free: %(count)d")
                messages.warning(request, text % {"count": taken})
            participant.refresh_from_db(fields=["holds_place"])
            if controls.extendable(participant).filter(missed=True).exists():
                text = _("They have missed a session that has closed. To let them do it, change its window.")
                messages.warning(request, text)
            if not participant.holds_place:
                text = _("Their place has gone to someone else. If they go on, their arm has one participant more.")
                lost = _("They had not begun and their place has gone to someone else, so they cannot go on.")
                messages.warning(request, lost if participant.status == Participant.Status.NO_SHOW else text)
        return self.go(participant)

    def erase(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        if not request.user.has_perm("studies.delete_participant"):
            raise PermissionDenied
        if request.method != "POST":
            text = _("For someone who has asked for it. Their chats, answers and ID go for good, and a count stays.")
            return self.show(request, "confirm", participant, _("Erase"), text=text)
        erasure.erase(participant, request.user.get_username())
        return self.go(participant)

    def link(self, request: HttpRequest, participant: Participant) -> HttpResponse:
        title = _("New private link")
        if request.method != "POST":
            text = _(
                "For someone who has lost their link. It opens their chats, so make sure who is asking. Their earlier "
                "links and recovery codes stop working."
            )
            return self.show(request, "confirm", participant, title, text=text)
        link = links.private_link(controls.new_token(participant, request.user.get_username()), request)
        return self.show(request, "link", participant, title, link=link)


def _paging(request: HttpRequest, replies: QuerySet[Reply], *, is_blind: bool = False) -> Paging:
    return paging(replies, request.GET.get("page"), request.GET.get("at"), is_blind=is_blind)
