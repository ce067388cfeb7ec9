import secrets
from itertools import zip_longest
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from agents import conversations, timeline
from agents.config import differences
from agents.models import AgentVersion, Reply
from agents.refusals import Refusal
from evalsite.studies import protocols, try_outs
from evalsite.studies.access import studies_of
from evalsite.studies.admin.agent_form import AgentForm
from evalsite.studies.admin.base import OwnStudies, PagedAdmin, posted
from evalsite.studies.models import Protocol, Study, StudyAgent


@admin.register(StudyAgent)
class AgentAdmin(PagedAdmin):
    list_display = ("name", "study", "model_name", "memory", "version")
    list_filter = (("agent_set__study", OwnStudies),)
    ordering = ("-agent_set", "pk")
    pages = ("copy", "versions", "try_it", "remove")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # a new agent starts as a copy, which says what study it is for

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """The agents of each study's current protocol."""
        protocol = Protocol.objects.filter(study__agent_set=OuterRef("agent_set")).order_by("-number").values("pk")[:1]
        agents = StudyAgent.objects.filter(agent_set__study__in=studies_of(request.user)).alias(
            protocol=Subquery(protocol)
        )
        return (
            agents.filter(decoy_of=None, versions__protocols=F("protocol"))
            .select_related("agent_set__study")
            .prefetch_related(Prefetch("versions", AgentVersion.objects.order_by("-number"), "newest_first"))
            .order_by(*self.ordering)
        )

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

    def detail(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        return self._edit(request, agent, is_new=False)

    def copy(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        return self._edit(request, agent, is_new=True)

    def _edit(self, request: HttpRequest, agent: StudyAgent, *, is_new: bool) -> HttpResponse:
        study = self.study(agent)
        spec, is_live = study.current_protocol().spec, study.has_participants()
        if is_new and is_live:
            messages.error(request, _("This study has participants, so its set of agents cannot change."))
            return self.go(agent)
        form = AgentForm(posted(request), spec, spec.agents[agent.name], is_new=is_new, is_live=is_live)
        if form.is_valid():
            name, amend = form.cleaned_data.get("name", agent.name), form.cleaned_data.get("amend", False)
            try:
                stored = protocols.set_agent(study, name, form.agent, user=cast(User, request.user), amend=amend)
            except Refusal as refusal:
                form.add_error(None, refusal.detail)
            else:
                version = stored.protocol.versions.get(agent__name=name, agent__decoy_of=None)
                text = _("Saved as version %(number)d.") if stored.changed else _("Nothing was changed.")
                messages.success(request, text % {"number": version.number})
                return self.go(version.agent)
        title = _("Copy of %(name)s") % {"name": agent.name} if is_new else agent.name
        return self.show(request, "agent", agent, title, form=form, is_new=is_new)

    def versions(self, request: HttpRequest, agent: Any) -> HttpResponse:
        history = [
            (new, differences({"old": old.config, "new": new.config}) if old else None)
            for new, old in zip_longest(agent.newest_first, agent.newest_first[1:])
        ]
        return self.show(request, "versions", agent, agent.name, history=history)

    def remove(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        if request.method != "POST":
            text = _("This takes the agent out of the study. The study's log keeps its settings.")
            return self.show(request, "confirm", agent, _("Remove the agent"), text=text)
        protocols.set_agent(self.study(agent), agent.name, None, user=cast(User, request.user))
        return redirect("admin:studies_study_change", self.study(agent).pk)

    def try_it(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        user, version, spec = cast(User, request.user), _current(agent), self.study(agent).current_protocol().spec
        current, text = try_outs.latest(user, version), request.POST.get("text", "")
        if request.method == "POST":
            if current is None or "afresh" in request.POST:
                current = try_outs.start_afresh(user, version, spec, request.POST.get("persona", ""))
            try:
                if "next" in request.POST:
                    try_outs.start_next(current)
                elif "retry" in request.POST:
                    conversations.retry_reply(current.conversation)
                elif "text" in request.POST:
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
            is_poll=is_poll,
            current=current,
            replies=replies.order_by("pk"),
            memory=inspection,
            waiting=is_replying or bool(inspection and any(job.status != "failed" for job in inspection.jobs)),
            personas=list(spec.personas) if version.config.persona is None else [],
            key=secrets.token_hex(8),
            text=text,
        )


def _current(agent: Any) -> AgentVersion:
    return cast(AgentVersion, agent.newest_first[0])
