import secrets
from itertools import zip_longest
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from agents.chat import conversations
from agents.config import differences
from agents.lib.refusals import Refusal
from agents.memory_log import timeline
from agents.models import AgentVersion, Reply
from annotations.questions.base import whole_number
from evalsite.studies.admin.agent_form import AgentForm
from evalsite.studies.admin.base import OwnStudies, PagedAdmin, posted
from evalsite.studies.models import Protocol, Study, StudyAgent
from evalsite.studies.piloting import try_outs
from evalsite.studies.research import agent_edits
from evalsite.studies.research.access import studies_of
from evalsite.studies.spec.agents import AgentSpec


@admin.register(StudyAgent)
class AgentAdmin(PagedAdmin):
    list_display = ("name", "study", "model_name", "memory", "version")
    list_filter = (("agent_set__study", OwnStudies),)
    ordering = ("-agent_set", "pk")
    pages = ("copy", "versions", "try_it", "remove")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.has_change_permission(request))  # adding one changes a study, as an edit does

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """The agents of each study's current protocol."""
        protocol = Protocol.objects.filter(study__agent_set=OuterRef("agent_set")).order_by("-number").values("pk")[:1]
        own = StudyAgent.objects.filter(agent_set__study__in=studies_of(request.user)).order_by(*self.ordering)
        agents = own.alias(protocol=Subquery(protocol)).filter(decoy_of=None, versions__protocols=F("protocol"))
        versions = Prefetch("versions", AgentVersion.objects.filter(original=None).order_by("-number"), "newest_first")
        return agents.select_related("agent_set__study").prefetch_related(versions)

    @admin.display(description=_("Study"))
    def study(self, agent: StudyAgent) -> Study:
        return agent.agent_set.study

    @admin.display(description=_("Model"))
    def model_name(self, agent: StudyAgent) -> str:
        return _current(agent).config.model.name

    @admin.display(description=_("Memory method"))
    def memory(self, agent: StudyAgent) -> str:
        return _current(agent).config.memory.method

    @admin.display(description=_("Version"))
    def version(self, agent: StudyAgent) -> int:
        return _current(agent).number

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        studies = studies_of(request.user).filter(pk__in=self.get_queryset(request).values("agent_set__study"))
        if "study" not in request.GET:
            waiting = studies.exclude(participants__pilot=False).order_by("-created_at")
            return self.show(request, "choose_study", None, _("Add an agent"), studies=waiting)
        study = get_object_or_404(studies, pk=whole_number(request.GET["study"]))
        return self._edit(request, study, None, is_new=True)

    def detail(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        return self._edit(request, self.study(agent), agent, is_new=False)

    def copy(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        return self._edit(request, self.study(agent), agent, is_new=True)

    def _edit(self, request: HttpRequest, study: Study, agent: StudyAgent | None, *, is_new: bool) -> HttpResponse:
        protocol, is_live = study.current_protocol(), study.has_participants()
        if is_new and is_live:
            return _cast_is_fixed(request, study)
        like = agent.name if agent else None
        form = _form(request, protocol, like, is_new=is_new, is_live=is_live)
        if form.is_valid():
            try:
                return self._save(request, protocol, form, like)
            except Refusal as refusal:
                form.add_error(None, refusal.detail)
        new_title = _("Copy of %(name)s") % {"name": like} if like else _("Add an agent")
        title = new_title if is_new else like
        return self.show(request, "agent", agent, title, form=form, is_new=is_new, study=study)

    def _save(self, request: HttpRequest, protocol: Protocol, form: AgentForm, like: str | None) -> HttpResponse:
        spec, name = protocol.spec, str(form.cleaned_data.get("name", like))
        is_new = name not in spec.agents
        if is_new:
            edited = agent_edits.with_added(spec, name, form.agent, like)
        else:
            edited = agent_edits.with_changed(spec, name, form.agent)
        stored = agent_edits.store_edit(
            protocol, edited, user=cast(User, request.user), amend=form.cleaned_data.get("amend", False)
        )
        version = stored.protocol.versions.get(agent__name=name, agent__decoy_of=None)
        text = _("Saved as version %(number)d.") if stored.changed else _("Nothing was changed.")
        messages.success(request, text % {"number": version.number})
        for effect in agent_edits.side_effects(spec, edited) if is_new else ():
            messages.info(request, effect)
        return self.go(version.agent)

    def versions(self, request: HttpRequest, agent: Any) -> HttpResponse:
        study = self.study(agent)
        # The time at which a server changed its model would tell whose chat that was.
        successors = [] if study.is_blind() else list(agent.versions.exclude(original=None).select_related("original"))
        history = [
            (new, differences({"old": old.config, "new": new.config}) if old else None)
            for new, old in zip_longest(agent.newest_first, agent.newest_first[1:])
        ]
        history += [(version, _served_changes(version)) for version in successors]
        history.sort(key=lambda entry: -entry[0].number)
        return self.show(request, "versions", agent, agent.name, history=history, study=study)

    def remove(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        study = self.study(agent)
        if study.has_participants():
            return _cast_is_fixed(request, study)
        protocol = study.current_protocol()
        edited = agent_edits.without(protocol.spec, agent.name)
        effects = list(agent_edits.side_effects(protocol.spec, edited))
        if request.method != "POST":
            text = _("This takes the agent out of the study. The study's log keeps its settings.")
            return self.show(request, "confirm", agent, _("Remove the agent"), text=" ".join([str(text), *effects]))
        agent_edits.store_edit(protocol, edited, user=cast(User, request.user))
        for effect in effects:
            messages.info(request, effect)
        return redirect("admin:studies_study_change", study.pk)

    def try_it(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        user, version, spec = cast(User, request.user), _current(agent), self.study(agent).current_protocol().spec
        current, text = try_outs.latest(user, version), request.POST.get("text", "")
        if request.method == "POST":
            persona = request.POST.get("persona", "")
            if current is None or "afresh" in request.POST or persona not in ("", current.persona_id):
                current = try_outs.start_afresh(user, version, spec, persona)
            try:
                if "next" in request.POST:
                    try_outs.start_next(current)
                elif "retry" in request.POST:
                    conversations.retry_reply(current.conversation)
                elif "afresh" not in request.POST:
                    conversations.send_message(current.conversation, text, request.POST.get("key", ""))
                return self.go(agent, "try_it")
            except Refusal as refusal:
                messages.error(request, refusal.detail)
        memory = current.conversation.memory_id if current else None
        replies = Reply.objects.filter(message__conversation__memory=memory).select_related("message__conversation")
        is_poll = "HX-Request" in request.headers
        is_replying = replies.filter(finished_at=None).exists()
        inspection = timeline.inspect(memory, version.config.language) if memory else None
        return self.show(
            request,
            "try_log" if is_poll else "try",
            agent,
            agent.name,
            study=self.study(agent),
            format=spec.replies.format,
            is_poll=is_poll,
            current=current,
            stand_ins=try_outs.stand_ins(version, spec),
            replies=replies.order_by("pk"),
            memory=inspection,
            waiting=is_replying or bool(inspection and any(job.status != job.Status.FAILED for job in inspection.jobs)),
            personas=list(spec.personas) if version.config.persona is None else [],
            key=secrets.token_hex(8),
            text=text,
        )


def _cast_is_fixed(request: HttpRequest, study: Study) -> HttpResponse:
    messages.error(request, _("This study has participants, so its set of agents cannot change."))
    return redirect("admin:studies_study_change", study.pk)


def _form(request: HttpRequest, current: Protocol, name: str | None, *, is_new: bool, is_live: bool) -> AgentForm:
    """With no `name`, for an agent that has the first one's model and sampling, and else the defaults."""

    def of(protocol: Protocol) -> AgentForm:
        agents = protocol.spec.agents
        first = next(iter(agents.values()))
        original = agents[name] if name else AgentSpec(model=first.model, sampling=first.sampling)
        return AgentForm(
            posted(request), protocol, original, is_new=is_new, is_live=is_live, is_superuser=request.user.is_superuser
        )

    form = of(current)
    shown = current.study.protocols.filter(number=whole_number(request.POST.get("protocol")) or 0).first()
    if shown and shown != current and name in shown.spec.agents:
        form.catch_up(of(shown))
    return form


def _served_changes(version: Any) -> dict[str, dict[str, Any]]:
    before = version.original.served
    return {
        role: {"old": before.get(role), "new": name}
        for role, name in version.served.items()
        if before.get(role) != name
    }


def _current(agent: Any) -> AgentVersion:
    return cast(AgentVersion, agent.newest_first[0])
