import secrets
from itertools import zip_longest
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from agents.chat import conversations
from agents.lib.refusals import Conflict, Refusal
from agents.memory_log import timeline
from agents.models import AgentVersion, Reply
from evalsite.studies.admin import wording
from evalsite.studies.admin.base import OwnStudies, PagedAdmin
from evalsite.studies.editing import changes, parts
from evalsite.studies.models import Protocol, Study, StudyAgent
from evalsite.studies.piloting import model_tests, try_outs
from evalsite.studies.research.access import studies_of
from evalsite.studies.spec import factors


@admin.register(StudyAgent)
class AgentAdmin(PagedAdmin):
    list_display = ("name", "study", "model_name", "memory", "version")
    list_filter = (("agent_set__study", OwnStudies),)
    ordering = ("-agent_set", "pk")
    pages = ("versions", "try_it")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # that is done in the study's editor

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

    def detail(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        """Its settings, with those that it inherits. The editor changes them."""
        study = self.study(agent)
        spec = study.current_protocol().spec
        is_own = agent.name not in factors.cells(spec.factors)
        editor = {"study": study.pk} | ({"at": parts.address(("agents", agent.name))} if is_own else {})
        settings = changes.settings_of(spec, agent.name)
        return self.show(request, "agent", agent, agent.name, study=study, settings=settings, editor=urlencode(editor))

    def versions(self, request: HttpRequest, agent: Any) -> HttpResponse:
        study = self.study(agent)
        # The time at which a server changed its model would tell whose chat that was.
        successors = [] if study.is_blind() else list(agent.versions.exclude(original=None).select_related("original"))
        history = [
            (new, wording.differences([old.config, new.config]) if old else None)
            for new, old in zip_longest(agent.newest_first, agent.newest_first[1:])
        ]
        history += [(version, _served_changes(version)) for version in successors]
        history.sort(key=lambda entry: -entry[0].number)
        first = list(wording.settings(agent.newest_first[-1].config).items())
        return self.show(request, "versions", agent, agent.name, history=history, study=study, first=first)

    def try_it(self, request: HttpRequest, agent: StudyAgent) -> HttpResponse:
        if model_tests.is_veiled(self.study(agent)):
            why = _("While the analysis is blind, trying an agent could give it away. Preview the study instead.")
            raise Conflict("blind", str(why))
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
        inspection = timeline.inspect(memory, version.config) if memory else None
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


def _served_changes(version: Any) -> list[tuple[str, list[str]]]:
    before = version.original.served
    return [(role, [before.get(role, "–"), name]) for role, name in version.served.items() if before.get(role) != name]


def _current(agent: Any) -> AgentVersion:
    return cast(AgentVersion, agent.newest_first[0])
