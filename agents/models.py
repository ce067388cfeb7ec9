from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents.config import AgentConfig
from agents.ids import public_id


class AgentSet(models.Model):
    """Agents that are compared with each other. A study points to one."""

    def __str__(self) -> str:
        return f"Agent set {self.pk}"


class Agent(models.Model):
    agent_set = models.ForeignKey(AgentSet, models.CASCADE, related_name="agents")
    name = models.CharField(_("name"), max_length=60)
    # A decoy is its target with some settings changed, so each target has its own row for each decoy.
    decoy_of = models.ForeignKey("self", models.CASCADE, null=True, related_name="decoys")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["agent_set", "name"], condition=Q(decoy_of=None), name="agent_name"),
            models.UniqueConstraint(fields=["decoy_of", "name"], name="decoy_name"),
        ]

    def __str__(self) -> str:
        return self.name


class AgentVersion(models.Model):
    """Written once and never changed."""

    agent = models.ForeignKey(Agent, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    data = models.JSONField()
    author = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["agent", "number"], name="agent_version_number")]

    def __str__(self) -> str:
        return f"{self.agent} v{self.number}"

    @cached_property
    def config(self) -> AgentConfig:
        return AgentConfig.model_validate(self.data)


class Memory(models.Model):
    """What one agent holds for one person: the log in `changes`."""

    copy_of = models.ForeignKey("self", models.CASCADE, null=True, related_name="copies")
    episodes = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Memory {self.pk}"


class Conversation(models.Model):
    class Priority(models.IntegerChoices):
        PERSON = 0
        SCRIPT = 1

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    version = models.ForeignKey(AgentVersion, models.RESTRICT, related_name="conversations")
    memory = models.ForeignKey(Memory, models.CASCADE, related_name="conversations")
    episode = models.PositiveIntegerField()
    turns = models.PositiveIntegerField()
    seed = models.PositiveIntegerField()
    stream = models.BooleanField(default=False)
    shortest_delay = models.DurationField(default=timedelta)
    longest_delay = models.DurationField(default=timedelta)
    min_words = models.PositiveIntegerField(default=0)
    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.PERSON)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["memory", "episode"], name="conversation_episode")]

    def __str__(self) -> str:
        return self.public_id


class Message(models.Model):
    """What the participant said in one turn."""

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="messages")
    turn = models.PositiveIntegerField()
    text = models.TextField()
    key = models.CharField(max_length=200)
    sent_at = models.DateTimeField(default=timezone.now)
    # Its reply failed and the participant wrote something else in the same turn.
    superseded = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "key"], name="message_key"),
            models.UniqueConstraint(
                fields=["conversation", "turn"], condition=Q(superseded=False), name="message_turn"
            ),
        ]

    def __str__(self) -> str:
        return self.public_id


class Reply(models.Model):
    """The one answer to a message: first the work still to do, then its text and how that was made."""

    class Status(models.TextChoices):
        PENDING = "pending"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    message = models.OneToOneField(Message, models.CASCADE, related_name="reply")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    text = models.TextField(blank=True)  # partial until done

    attempt = models.PositiveIntegerField(default=0)
    attempts_left = models.PositiveSmallIntegerField()
    lease_until = models.DateTimeField(null=True)
    error = models.TextField(blank=True)  # the latest, for researchers only

    requested_at = models.DateTimeField()
    due_at = models.DateTimeField()  # the end of the drawn delay
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    seed = models.PositiveIntegerField(null=True)
    model_revision = models.TextField(blank=True)
    prompt = models.TextField(blank=True)
    facts = models.JSONField(default=list)
    memory_size = models.PositiveIntegerField(null=True)  # how much of the memory's log it was made from
    dropped_turns = models.PositiveIntegerField(default=0)
    cut_short = models.BooleanField(default=False)
    flags = models.TextField(blank=True)  # the words that give the agent away, joined with |

    class Meta:
        indexes = [models.Index(fields=["status"], name="reply_status")]
        constraints = [
            models.CheckConstraint(
                condition=~Q(status="done") | (~Q(text="") & Q(finished_at__isnull=False)), name="reply_done_has_text"
            )
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def shown_at(self) -> datetime | None:
        """When the outcome reaches the participant. A failure waits out the delay too."""
        return max(self.finished_at, self.due_at) if self.finished_at else None

    def is_settled(self, now: datetime) -> bool:
        return self.shown_at is not None and self.shown_at <= now

    def is_shown(self, now: datetime) -> bool:
        return self.status == self.Status.DONE and self.is_settled(now)


class MemoryChange(models.Model):
    """One entry of a memory's log; `agents.memory.base.Change` says what the fields mean."""

    memory = models.ForeignKey(Memory, models.CASCADE, related_name="changes")
    position = models.PositiveIntegerField()
    operation = models.CharField(max_length=20)
    owner = models.CharField(max_length=20)
    text = models.TextField()
    episode = models.PositiveIntegerField()
    source = models.ForeignKey(Message, models.CASCADE, null=True, related_name="+")  # the turn that it came from

    class Meta:
        constraints = [models.UniqueConstraint(fields=["memory", "position"], name="memory_change_position")]

    def __str__(self) -> str:
        return f"{self.operation} {self.text}"
