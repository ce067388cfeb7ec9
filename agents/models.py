import json
from datetime import datetime, timedelta
from functools import cached_property, lru_cache

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents.config import AgentConfig
from agents.lib import sql
from agents.lib.ids import public_id
from agents.prompts.deltas import Chains, Given
from agents.work import Queue, Work

MAX_TRIES = 8  # of one turn
MAX_GROUP = 4  # conversations that get the same messages


class AgentSet(models.Model):
    """Agents that are compared with each other. A study points to one."""

    def __str__(self) -> str:
        return f"Agent set {self.pk}"


class Agent(models.Model):
    agent_set = models.ForeignKey(AgentSet, models.CASCADE, related_name="agents")
    name = models.CharField(_("name"), max_length=60)
    # A decoy is its target with some settings changed, so each target has its own row for each decoy.
    decoy_of = models.ForeignKey("self", models.CASCADE, null=True, related_name="decoys")
    recent_seconds = models.JSONField(default=list)  # that its latest replies took

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["agent_set", "name"], condition=Q(decoy_of=None), name="agent_name"),
            models.UniqueConstraint(fields=["decoy_of", "name"], name="decoy_name"),
        ]

    def __str__(self) -> str:
        return self.name


@lru_cache(maxsize=256)
def _parse_config(data: str) -> AgentConfig:
    return AgentConfig.model_validate(json.loads(data))


class AgentVersion(models.Model):
    """Written once and never changed, but for `served`, which is filled in as its servers first answer."""

    agent = models.ForeignKey(Agent, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    data = models.JSONField()
    served = models.JSONField(default=dict)  # the names that servers gave for its `model` and its `memory_model`
    # The version with the same config whose server changed its model. A version that has one is in no protocol.
    original = models.ForeignKey("self", models.CASCADE, null=True, related_name="successors")
    author = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["agent", "number"], name="agent_version_number")]

    def __str__(self) -> str:
        return f"{self.agent} v{self.number}"

    @cached_property
    def config(self) -> AgentConfig:
        return _parse_config(json.dumps(self.data))

    @cached_property
    def running_config(self) -> AgentConfig:
        """Its config, reaching its models as the latest version does: a server that moves is the same treatment."""
        latest = _latest_version(self.agent_id)[0].config
        model = self.config.model.reached_like(latest.model)
        keeper = self.config.memory_model and self.config.memory_model.reached_like(latest.memory_model)
        return self.config.model_copy(update={"model": model, "memory_model": keeper})


@sql.Select
def _latest_version(agent: int) -> QuerySet[AgentVersion]:
    return AgentVersion.objects.filter(agent=agent, original=None).order_by("-number")[:1]


class Memory(models.Model):
    """What one agent holds for one person: the log in `changes`."""

    lane = models.CharField(max_length=12, default=public_id, db_index=True)  # shared with its copies
    queue = models.CharField(max_length=10, choices=Queue, default=Queue.PEOPLE)
    # A prepared memory belongs to nobody. It is built once from its recipe, and people get copies.
    recipe = models.CharField(max_length=64, blank=True)
    prepared_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    episodes = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["recipe"], condition=~Q(recipe=""), name="memory_recipe")]

    def __str__(self) -> str:
        return f"Memory {self.pk}"


class Conversation(models.Model):
    # Those that share it get the same messages, and show their replies together. Most are alone in theirs.
    group = models.CharField(max_length=12, default=public_id, db_index=True)
    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    version = models.ForeignKey(AgentVersion, models.RESTRICT, related_name="conversations")
    memory = models.ForeignKey(Memory, models.CASCADE, related_name="conversations")
    episode = models.PositiveIntegerField()
    turns = models.PositiveIntegerField()  # the most
    least_turns = models.PositiveIntegerField(null=True)  # null if it is all of them
    least_time = models.DurationField(default=timedelta)
    most_time = models.DurationField(null=True)
    clock_from = models.DateTimeField(null=True)  # its first message, moved on by the time lost to failed replies
    closed_at = models.DateTimeField(null=True)  # when the participant ended it, if that was before either most
    opening = models.TextField(blank=True)  # a fixed text for turn 0
    variables = models.JSONField(default=dict)  # the participant's answers and link parameters when it began
    seed = models.PositiveIntegerField()
    stream = models.BooleanField(default=False)
    shortest_delay = models.DurationField(default=timedelta)
    longest_delay = models.DurationField(default=timedelta)
    keeps_pace = models.BooleanField(default=False)  # the delay grows with the times of its set's slowest agent
    min_words = models.PositiveIntegerField(default=0)
    gap = models.TextField(blank=True)  # how much later the agent is told that it is
    learns = models.BooleanField(default=True)  # False if nothing will use its memory after it
    ended = models.BooleanField(default=False)  # for its memory, which has been asked to review it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["memory", "episode"], name="conversation_episode")]

    def __str__(self) -> str:
        return self.public_id


class Message(models.Model):
    """What the participant said in one turn. That of turn 0 is empty, and only cues an agent that speaks first."""

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="messages")
    turn = models.PositiveIntegerField()
    text = models.TextField()
    key = models.CharField(max_length=200)
    sent_at = models.DateTimeField(default=timezone.now)
    # Its reply failed and the participant wrote something else in the same turn.
    superseded = models.BooleanField(default=False)
    dropped = models.BooleanField(default=False)  # its reply failed, and the agent does not get it with the next one
    pasted_characters = models.PositiveIntegerField(null=True)
    seconds_away = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "key"], name="message_key"),
            models.UniqueConstraint(
                fields=["conversation", "turn"], condition=Q(superseded=False), name="message_turn"
            ),
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def is_cue(self) -> bool:
        return self.turn == 0


class Reply(Work):
    """The one answer to a message: first the work still to do, then its text and how that was made."""

    class FinishReason(models.TextChoices):
        STOP = "stop"
        CUT = "length"
        FILTERED = "content_filter"
        REFUSED = "refusal"

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    message = models.OneToOneField(Message, models.CASCADE, related_name="reply")
    text = models.TextField(blank=True)  # partial until done
    # It is done, but another of its group failed and the participant wrote on. So its agent is not reminded of it.
    withheld = models.BooleanField(default=False)
    # Only if it is not the conversation's version, because the server's model had changed.
    served_version = models.ForeignKey(AgentVersion, models.RESTRICT, null=True, related_name="served_replies")

    tries = models.PositiveSmallIntegerField(default=1)  # how often the participant has asked in this turn
    requested_at = models.DateTimeField()
    due_at = models.DateTimeField()  # the end of the drawn delay

    seed = models.PositiveIntegerField(null=True)
    model_revision = models.TextField(blank=True)
    # Its prompt and facts, as their difference from those of a reply that is done, in the same lane.
    delta = models.TextField(blank=True)
    # The database's own check would lock the base, and so could deadlock with an erasure.
    base = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+", db_constraint=False)
    has_dropped_facts = models.BooleanField(default=False)
    memory_size = models.PositiveIntegerField(null=True)  # how much of the memory's log it was made from
    dropped_turns = models.PositiveIntegerField(default=0)
    prompt_cut = models.BooleanField(default=False)  # by the server, to judge from the tokens that it counted
    sent = models.JSONField(default=dict)  # the parameters that the model really got
    finish_reason = models.CharField(max_length=20, choices=FinishReason, blank=True)
    reasoning = models.TextField(blank=True)  # for researchers only
    flags = models.TextField(blank=True)  # the words that give the agent away, joined with |

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=~Q(status="done") | (~Q(text="") & Q(finished_at__isnull=False)), name="reply_done_has_text"
            )
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def given(self) -> Given:
        """This reads its whole lane. For many replies, use `prompts_in` once."""
        return prompts_in(self.lane).at(self.pk).given

    @property
    def prompt(self) -> str:
        return self.given.prompt

    @property
    def facts(self) -> list[str]:
        return self.given.facts

    @property
    def shown_at(self) -> datetime | None:
        """When the outcome reaches the participant. A failure waits out the delay too."""
        return max(self.finished_at, self.due_at) if self.finished_at else None

    @property
    def is_scripted(self) -> bool:
        """It is the study's fixed opening, which no model has written."""
        return self.message.is_cue and bool(self.message.conversation.opening)

    @property
    def is_given_up(self) -> bool:
        """It has failed so often that its turn is spent, which bounds what one person can cost and lets them go on."""
        return self.status == self.Status.FAILED and self.tries >= MAX_TRIES

    @property
    def keeps_turn(self) -> bool:
        """Whether the participant may try again, or write something else, in the same turn."""
        return self.status == self.Status.FAILED and not self.is_given_up

    def is_settled(self, now: datetime) -> bool:
        return self.shown_at is not None and self.shown_at <= now

    TIMING = ("status", "finished_at", "due_at")  # all that tells whether it is shown

    def is_shown(self, now: datetime) -> bool:
        return self.status == self.Status.DONE and self.is_settled(now)


def prompts_in(lane: str) -> Chains:
    """What each of its replies was given, by the reply's number."""
    rows = Reply.objects.filter(lane=lane).values_list("pk", "base", "delta")
    return Chains({pk: (base, delta) for pk, base, delta in rows})


class MemoryChange(models.Model):
    """One entry of a memory's log; `agents.memory.log.Change` says what the fields mean."""

    memory = models.ForeignKey(Memory, models.CASCADE, related_name="changes")
    position = models.PositiveIntegerField()
    operation = models.CharField(max_length=20)
    owner = models.CharField(max_length=20)
    text = models.TextField()
    episode = models.PositiveIntegerField()
    source = models.ForeignKey(Message, models.CASCADE, null=True, related_name="+")  # the turn that it came from
    source_speaker = models.CharField(max_length=20, blank=True)
    source_text = models.TextField(blank=True)
    targets = models.JSONField(default=list)
    reason = models.TextField(blank=True)
    day = models.CharField(max_length=10, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["memory", "position"], name="memory_change_position")]

    def __str__(self) -> str:
        return f"{self.operation} {self.text}"


class MemoryJob(Work):
    class Kind(models.TextChoices):
        LEARN = "learn"  # from `last_turn` of `conversation`
        REVIEW = "review"  # those turns of `conversation`, which has ended
        PREPARE = "prepare"  # from the agent's warm-up and `dialogues`
        COPY = "copy"  # `source`
        OVERHEAR = "overhear"  # the participant's side of `source`

    kind = models.CharField(max_length=10, choices=Kind)
    memory = models.ForeignKey(Memory, models.CASCADE, related_name="jobs")
    version = models.ForeignKey(AgentVersion, models.CASCADE, related_name="jobs")
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="+")
    first_turn = models.PositiveIntegerField(default=1)
    last_turn = models.PositiveIntegerField(default=0)
    source = models.ForeignKey(Memory, models.CASCADE, null=True, related_name="+")
    dialogues = models.JSONField(default=list)
    after = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # a job in another lane
    urgent = models.BooleanField(default=False)  # a reply waits for it
    ahead_of_need = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.pk} ({self.kind})"


class Computed(models.Model):
    """An embedding, an inference or a completion, under a hash of its model and input."""

    memory = models.ForeignKey(Memory, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)
    value = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "memory"], name="computed_key")]

    def __str__(self) -> str:
        return self.key


class Worker(models.Model):
    """A worker's latest sign of life."""

    name = models.CharField(max_length=300, unique=True)  # its machine and process
    threads = models.PositiveIntegerField()
    busy = models.PositiveIntegerField()
    troubles = models.JSONField(default=dict)  # what is wrong with each model that is failing, by the model's key
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
