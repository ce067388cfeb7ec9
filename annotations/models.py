import json
from functools import cached_property, lru_cache

from django.db import models
from django.db.models import Q
from django.utils import timezone

from agents.lib.ids import public_id
from agents.models import Conversation, Reply
from agents.work import Leased
from annotations.fields import ScoreField
from annotations.questions import load_question
from annotations.questions.base import Answer, Question

MAX_QUESTION_NAME = 130  # with a grid's item, and the turn of a reply


class Rater(models.Model):
    """Someone who judges, known by a pseudonymous id."""

    class Ground(models.TextChoices):
        RESEARCHER = "researcher"
        SCREENING = "screening"
        QUALIFICATION = "qualification"
        ATTENTION = "attention"
        GOLD = "gold"
        SPEED = "speed"

    # Whoever is turned away on these grounds has not begun the study itself.
    AT_THE_DOOR = (Ground.SCREENING, Ground.QUALIFICATION)

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    excluded_for = models.CharField(max_length=15, choices=Ground, blank=True)
    exclusion = models.TextField(blank=True)  # the reason in words, for people to read
    reinstated_at = models.DateTimeField(null=True)  # checks that they failed before this no longer count
    other_selves = models.JSONField(default=list)  # the author marks of those who chatted in their browser

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(excluded_for="", exclusion="") | (~Q(excluded_for="") & ~Q(exclusion="")),
                name="exclusion_has_ground",
            )
        ]

    def __str__(self) -> str:
        return self.public_id


class Pool(models.Model):
    """Items that are handed out to third parties. Whatever changes who holds them locks the pool's whole group."""

    group = models.CharField(max_length=64, db_index=True)  # the pools that one rater may meet
    key = models.CharField(max_length=64)
    digest = models.CharField(max_length=64, blank=True)  # of the items that it began with
    strata = models.JSONField()  # [[stratum, number of items], ...]
    grown_at = models.DateTimeField(default=timezone.now)  # when it last got items
    sample_size = models.PositiveIntegerField(null=True)  # how many of them people get, unless they get all

    def __str__(self) -> str:
        return self.key


class Item(models.Model):
    """What is judged. An item for a reply or a conversation has the same public id as that."""

    class Kind(models.TextChoices):
        REPLY = "reply"
        CONVERSATION = "conversation"
        LINEUP = "lineup"
        GENERAL = "general"
        REPLY_PAIR = "reply_pair"
        CONVERSATION_PAIR = "conversation_pair"
        FACT = "fact"
        MATCH = "match"

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    kind = models.CharField(max_length=20, choices=Kind)
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="items")
    reply = models.OneToOneField(Reply, models.CASCADE, null=True, related_name="item")

    # An item of a pool is a copy, and `annotations.items.drafts.Draft` says what these hold.
    pool = models.ForeignKey(Pool, models.CASCADE, null=True, related_name="items")
    name = models.TextField(blank=True)
    content = models.JSONField(default=dict)
    original = models.JSONField(null=True)  # the content before anything was blacked out
    details = models.JSONField(default=dict)
    stratum = models.CharField(max_length=400, blank=True)
    authors = models.TextField(blank=True)  # each between two |
    answer_key = models.JSONField(default=dict)
    feedback = models.TextField(blank=True)
    rank = models.FloatField(default=0)  # random
    draw = models.PositiveIntegerField(default=1)  # 1 if the pool began with it, and one more for each addition
    sampled = models.BooleanField(default=True)  # it goes to people
    withheld = models.BooleanField(default=False)  # it has a hold
    taken = models.PositiveSmallIntegerField(default=0)  # its open and done assignments
    taken_by_scripts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["pool", "stratum", tally, "rank"], condition=Q(sampled=True), name=f"item_{tally}")
            for tally in ("taken", "taken_by_scripts")
        ]

    def __str__(self) -> str:
        return self.public_id


class Hold(models.Model):
    """One reason to keep an item from raters. It is released when the last has gone."""

    class Cause(models.TextChoices):
        RESEARCHER = "researcher"
        AUTHOR = "author"  # who is excluded
        REDACTION = "redaction"  # of text that a rater has already seen
        ERASURE = "erasure"

    item = models.ForeignKey(Item, models.CASCADE, related_name="holds")
    cause = models.CharField(max_length=15, choices=Cause)
    key = models.CharField(max_length=32, blank=True)  # which author, or which withholding

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "cause", "key"], name="hold_once")]

    def __str__(self) -> str:
        return f"{self.item}: {self.cause}"


class ErasedAuthor(models.Model):
    """The mark of someone whose data are erased, so that no table brings their chats back."""

    mark = models.CharField(max_length=32, primary_key=True)

    def __str__(self) -> str:
        return self.mark


@lru_cache(maxsize=256)
def _load_questions(asked: str) -> dict[str, Question]:
    return {name: load_question(data) for name, data in json.loads(asked)}


class Form(models.Model):
    """Questions put to one rater about one item, with the wording that they were given."""

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    rater = models.ForeignKey(Rater, models.CASCADE, related_name="forms")
    item = models.ForeignKey(Item, models.CASCADE, related_name="forms")
    asked = models.JSONField()  # [[name, question], ...]: PostgreSQL would reorder the keys of an object
    option_orders = models.JSONField(default=dict)  # for each shuffled choice, its options as shown

    loaded_answers: dict[str, Answer] | None = None  # if they were read together with it

    def __str__(self) -> str:
        return self.public_id

    @cached_property
    def questions(self) -> dict[str, Question]:
        return dict(_load_questions(json.dumps(self.asked)))

    @property
    def answerable(self) -> dict[str, Question]:
        """In the order shown. A grid is not among them, but its items are."""
        return {name: question for name, question in self.questions.items() if not question.has_parts}


class Judgment(models.Model):
    """A rater's current answer to one question."""

    form = models.ForeignKey(Form, models.CASCADE, related_name="judgments")
    question = models.CharField(max_length=MAX_QUESTION_NAME)
    score = ScoreField(null=True)
    text = models.TextField(blank=True)
    seconds = models.FloatField()  # from when the form could be answered to this answer
    answered_at = models.DateTimeField()
    position = models.PositiveSmallIntegerField(null=True)  # of its question on the page, from 1
    pasted_characters = models.PositiveIntegerField(null=True)  # see `agents.lib.signs`
    seconds_away = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["form", "question"], name="judgment_question"),
            models.CheckConstraint(condition=Q(score__isnull=False) | ~Q(text=""), name="judgment_has_answer"),
        ]

    def __str__(self) -> str:
        return f"{self.question}: {self.answer.value}"

    @property
    def answer(self) -> Answer:
        return Answer(self.score, self.text)


class Assignment(models.Model):
    """One item of a pool, handed to one rater."""

    class Role(models.TextChoices):
        ITEM = "item"
        PRACTICE = "practice"
        QUALIFICATION = "qualification"
        GOLD = "gold"

    class Status(models.TextChoices):
        OPEN = "open"
        DONE = "done"
        SKIPPED = "skipped"
        EXPIRED = "expired"
        RETURNED = "returned"  # it was done, by a rater who was then excluded

    item = models.ForeignKey(Item, models.CASCADE, related_name="assignments")
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="assignments")
    rater = models.ForeignKey(Rater, models.CASCADE, related_name="assignments")
    form = models.OneToOneField(Form, models.CASCADE, related_name="assignment")
    role = models.CharField(max_length=15, choices=Role)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    tally = models.CharField(max_length=20, blank=True)  # the item's count that it is part of, if any
    places = models.PositiveSmallIntegerField()  # how far that count may go
    batch = models.PositiveIntegerField()  # the rater's session, in which their skips are counted
    order = models.JSONField(default=list)  # the item's sides as they are shown, from 0
    started_at = models.DateTimeField()
    lease_until = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    seconds = models.FloatField(null=True)
    is_right = models.BooleanField(null=True)  # by the item's answer key
    skip_reason = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rater", "item"], name="item_once_for_each_rater")]
        indexes = [
            models.Index(fields=["pool", "status", "lease_until"], name="assignment_lease"),
            models.Index(fields=["rater", "pool"], name="assignment_own"),
        ]

    def __str__(self) -> str:
        return f"{self.item} for {self.rater}"


class Judge(models.Model):
    """One version of a model that rates all of a pool. It is no `Rater`, so no query for people's answers meets it."""

    class State(models.TextChoices):
        WAITING = "waiting"  # until its study is opened
        STARTED = "started"
        PAUSED = "paused"
        CHANGED = "changed"  # another model answers than at first

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="judges")
    name = models.CharField(max_length=60)
    version = models.PositiveIntegerField()
    data = models.TextField()  # its model and all that it is told, as JSON; only how the model is reached may change
    is_current = models.BooleanField(default=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    answered_by = models.TextField(blank=True)  # the name that its server first gave, or its weights' revision
    planned_to = models.BigIntegerField(default=0)  # the key of the last item that has its verdicts' rows
    setbacks = models.PositiveIntegerField(default=0)  # errors in a row, after each of which it rests for longer
    rests_until = models.DateTimeField(default=timezone.now)
    # All that it has used, on verdicts that have since been erased or made again too.
    tokens_in = models.BigIntegerField(default=0)
    tokens_out = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pool", "name", "version"], name="judge_version"),
            models.UniqueConstraint(fields=["pool", "name"], condition=Q(is_current=True), name="judge_current"),
        ]

    def __str__(self) -> str:
        return self.name if self.version == 1 else f"{self.name}@{self.version}"


class Verdict(Leased):
    """A judge's answers about one item, with its sides in one order: first the work still to do, then the result."""

    class Flaw(models.TextChoices):
        TOO_LONG = "too_long"  # the item, for the model's context
        REFUSED = "refused"
        CUT_SHORT = "cut_short"
        NOT_JSON = "not_json"
        NO_SUCH_ANSWER = "no_such_answer"
        NO_SUCH_QUOTE = "no_such_quote"

    judge = models.ForeignKey(Judge, models.CASCADE, related_name="verdicts")
    item = models.ForeignKey(Item, models.CASCADE, related_name="verdicts")
    showing = models.PositiveSmallIntegerField(default=0)  # a pair has a second one, the other way round
    order = models.JSONField(default=list)  # the item's sides as they are shown, from 0
    rank = models.FloatField()  # random, and independent of the item's own

    prompt = models.TextField(blank=True)
    output = models.TextField(blank=True)  # as the model wrote it
    reason = models.TextField(blank=True)
    answers = models.JSONField(default=dict)  # by question: [type, score, text], with neither if it is unusable
    flaw = models.CharField(max_length=15, choices=Flaw, blank=True)  # why any answer is unusable
    model_revision = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["judge", "item", "showing"], name="verdict_once")]
        indexes = [models.Index(fields=["judge", "status", "attempt", "rank"], name="verdict_next")]

    def __str__(self) -> str:
        return f"{self.judge} on {self.item}"


class FinalAnswer(models.Model):
    """A researcher's answer to a question about an item. It stands beside the raters' answers, and replaces none."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="final_answers")
    question = models.CharField(max_length=MAX_QUESTION_NAME)
    score = ScoreField(null=True)
    text = models.TextField(blank=True)
    choice = models.CharField(max_length=3, blank=True)  # a side's letter in the item, or `tie`
    note = models.TextField(blank=True)
    author = models.CharField(max_length=150)
    was_blind = models.BooleanField()
    recorded_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "question"], name="final_answer_once")]

    def __str__(self) -> str:
        return f"{self.item}: {self.question}"
