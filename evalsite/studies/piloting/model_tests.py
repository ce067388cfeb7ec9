"""Test the models: one turn with each agent. A worker answers it and learns from it as it would in a study."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from agents import languages
from agents.chat import conversations
from agents.memory.log import CREATING, Change
from agents.memory_log import store
from agents.models import AgentVersion, Memory, MemoryJob, Reply
from agents.work import Queue, Work
from evalsite.studies.models import Protocol, Study, lock_study
from evalsite.studies.monitoring.exchanges import endings, refusal
from evalsite.studies.questionnaires.examples import example_variables


@dataclass(frozen=True)
class Effort:
    """What a reply, or all the memory jobs after it, came to."""

    is_finished: bool
    took: timedelta | None
    tokens_in: int | None
    tokens_out: int | None
    error: str  # if it failed


@dataclass(frozen=True)
class Result:
    agent: str
    version: int = field(repr=False)  # its row
    model: str
    memory_model: str  # if its memory asks one
    asked_at: datetime
    text: str
    reasoning: str
    reply: Effort
    memory: Effort | None
    learnt: list[str]
    unusable: list[str]
    remarks: list[str]

    @property
    def is_finished(self) -> bool:
        return self.reply.is_finished and (self.memory is None or self.memory.is_finished)

    @property
    def error(self) -> str:
        return self.reply.error or (self.memory.error if self.memory else "")


@transaction.atomic
def start(study: Study, queue: str = Queue.PEOPLE) -> Protocol:
    """Returns the protocol whose agents are tested."""
    protocol = lock_study(study).current_protocol()
    for version in to_test(protocol):
        memory = Memory.objects.create(queue=queue)  # with no warm-up, which can take hours
        persona = protocol.spec.personas_of(version.config)[0]
        store.append(memory, [Change("add", "agent", fact) for fact in persona], after=0)
        stream = protocol.spec.replies.show == "stream"
        chat = conversations.start_conversation(
            version,
            memory,
            turns=1,
            seed=secrets.randbelow(2**31),
            stream=stream,
            variables=example_variables(protocol.spec),
        )
        study.model_tests.create(conversation=chat)
        conversations.send_message(chat, _message(version), "test")
    return protocol


def messages(protocol: Protocol) -> list[str]:
    """What its agents are sent: one for each of their languages."""
    return sorted({_message(version) for version in to_test(protocol)})


def _message(version: AgentVersion) -> str:
    return languages.about(version.config.language).test_message


def results(protocol: Protocol, queue: str = Queue.PEOPLE) -> list[Result]:
    """Of the latest test of each of its agents."""
    tests = protocol.study.model_tests.filter(
        conversation__version__protocols=protocol, conversation__memory__queue=queue
    )
    latest = tests.values("conversation__version").annotate(last=Max("conversation")).values("last")
    replies = Reply.objects.filter(message__conversation__in=latest).order_by("pk")
    return [_result(reply) for reply in replies.select_related("message__conversation__version__agent__decoy_of")]


def latest(protocol: Protocol) -> list[Result]:
    """Whoever asked for them. A simulation that was stopped may have left its own unfinished for good."""
    found = [*results(protocol), *(each for each in results(protocol, Queue.SIMULATED) if each.is_finished)]
    return list({each.version: each for each in sorted(found, key=lambda each: each.asked_at)}.values())


def is_veiled(study: Study) -> bool:
    """Whether a test must not say who failed, since that could be matched with the arm whose people drop out."""
    return study.is_blind() and (study.status != Study.Status.DRAFT or study.has_participants())


def to_test(protocol: Protocol) -> Iterator[AgentVersion]:
    """Every agent, and each decoy that brings a model or a memory method of its own."""
    seen = []
    for version in sorted(protocol.versions.select_related("agent").order_by("agent"), key=_is_decoy):
        uses = (version.config.model, version.config.memory_model, version.config.memory.method)
        if not _is_decoy(version) or uses not in seen:
            seen.append(uses)
            yield version


def _is_decoy(version: AgentVersion) -> bool:
    return version.agent.decoy_of_id is not None


def _result(reply: Reply) -> Result:
    conversation = reply.message.conversation
    config, jobs = conversation.version.config, list(MemoryJob.objects.filter(memory=conversation.memory_id))
    changes: QuerySet = conversation.memory.changes.filter(source__isnull=False).order_by("position")
    refused = {name: instead for row in (reply, *jobs) for name, instead in row.refused.items()}
    unusable = list(changes.filter(operation="unusable").values_list("text", flat=True))
    remarks = [*endings(reply), *(refusal(name, instead) for name, instead in refused.items())]
    if reply.flags:
        remarks.append(_("The reply gives the agent away: %(words)s") % {"words": reply.flags})
    if unusable:
        remarks.append(_("Outputs of the memory's model that were unusable: %(count)d") % {"count": len(unusable)})
    learnt, memory = list(changes.filter(operation__in=CREATING).values_list("text", flat=True)), _effort(jobs)
    if "extract" in config.memory.tasks() and jobs and memory.is_finished and not (learnt or memory.error):
        remarks.append(_("The memory learnt nothing from a message that states a fact."))
    return Result(
        agent=conversation.version.agent.name,
        version=conversation.version_id,
        model=config.model.name,
        memory_model=(config.memory_model or config.model).name if config.memory.tasks() else "",
        asked_at=reply.requested_at,
        text=reply.text,
        reasoning=reply.reasoning,
        reply=_effort([reply]),
        memory=memory if jobs else None,
        learnt=learnt,
        unusable=unusable,
        remarks=remarks,
    )


def _effort(rows: list[Reply] | list[MemoryJob]) -> Effort:
    error = next((row.error for row in rows if row.status == Work.Status.FAILED), "")
    times = [row.finished_at - row.started_at for row in rows if row.finished_at and row.started_at]
    counted = [row for row in rows if row.tokens_out is not None]
    return Effort(
        # The jobs behind one that has failed wait for it.
        is_finished=all(row.status == Work.Status.DONE for row in rows)
        or any(row.status == Work.Status.FAILED for row in rows),
        took=sum(times, timedelta()) if times else None,
        tokens_in=sum(row.tokens_in or 0 for row in counted) if counted else None,
        tokens_out=sum(row.tokens_out or 0 for row in counted) if counted else None,
        error=error,
    )
