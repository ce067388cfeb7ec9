"""Doing one memory job. Its changes are stored with its completion, so a retry applies nothing twice."""

from django.db import transaction
from django.utils import timezone

from agents import queue
from agents.config import AgentConfig
from agents.dialogue import SPEAKERS
from agents.jobs.failures import record_failure
from agents.lib import seeds
from agents.lib.db_threads import uses_database
from agents.memory import log
from agents.memory.working import WorkingMemory
from agents.memory_log import store
from agents.models import MemoryJob
from agents.prompts.wording import to_dialogue
from agents.turn import calls, responding

Kind = MemoryJob.Kind


def run_job(job: MemoryJob) -> None:
    config, memory = _read(job)
    with calls.counted() as usage:
        try:
            _do(job, config, memory)
            _store(job, config, memory, usage)
        except Exception as error:
            # A method runs models and other people's code, so anything can come out of it.
            record_failure(job, error, usage)


@uses_database
def _read(job: MemoryJob) -> tuple[AgentConfig, WorkingMemory]:
    config, episode = job.version.running_config, job.conversation.episode if job.conversation else 0
    return config, store.open_memory(job.memory, config, episode, urgent=job.urgent, on_use=lambda: _progress(job))


@uses_database
def _store(job: MemoryJob, config: AgentConfig, memory: WorkingMemory, usage: calls.Usage) -> None:
    served = usage.served.get((config.memory_model or config.model).key, "")
    queue.held(job).update(served_model=served, **queue.spending(job, usage))
    try:
        with transaction.atomic():
            if queue.held(job).update(status=MemoryJob.Status.DONE, finished_at=timezone.now()):
                store.save_memory(job.memory, memory)
    except store.Overtaken:
        queue.release(job)


def _progress(job: MemoryJob) -> None:
    job.progressed_at = timezone.now()


def _do(job: MemoryJob, config: AgentConfig, memory: WorkingMemory) -> None:
    if job.conversation:
        answered, _unanswered = store.exchanges(job.conversation, job.last_turn)
        dialogue = sum((said for turn, said in answered.items() if turn >= job.first_turn), ())
        if job.kind == Kind.REVIEW:
            config.memory.review(memory, dialogue, SPEAKERS)
        elif job.last_turn in answered:  # or its reply has been withheld since
            responding.learn_after_reply(config, memory, dialogue, new=len(answered[job.last_turn]) - 1)
    elif job.kind == Kind.PREPARE:
        _prepare(job, config, memory)
    elif job.kind == Kind.COPY:
        memory.log += store.read_log(job.source_id or 0)
    else:
        _overhear(store.read_log(job.source_id or 0), config, memory)


def _prepare(job: MemoryJob, config: AgentConfig, memory: WorkingMemory) -> None:
    if config.warm_up:
        responding.warm_up(config, memory, config.warm_up, seeds.derive(*config.warm_up) // 2, lambda: _progress(job))
    for memory.episode, lines in enumerate(job.dialogues, start=1):
        responding.overhear(config, memory, to_dialogue(lines))


def _overhear(original: list[log.Change], config: AgentConfig, memory: WorkingMemory) -> None:
    """With the target's method this asks what the target asked, so the lane's cache answers it."""
    days = {change.episode: change.day for change in reversed(original)}
    for memory.episode, dialogue in log.dialogues(original).items():
        if memory.episode:  # episode 0 is the target's warm-up, which this participant never said
            memory.day = days[memory.episode]  # a decoy that dated it all today would stand out
            responding.overhear(config, memory, dialogue, ["participant"])
    if (state := log.stored_state(original, "participant")) != "{}":
        memory.record("store", "participant", state, None)
