from functools import cached_property

from django.db import models
from django.db.models import Q

from agents.ids import public_id
from agents.models import Conversation, Reply
from annotations.questions import load_question
from annotations.questions.base import Answer, Question


class Rater(models.Model):
    """Someone who judges, known by a pseudonymous id."""

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    exclusion = models.TextField(blank=True)  # the reason; empty unless excluded

    def __str__(self) -> str:
        return self.public_id


class Item(models.Model):
    """What is judged. An item for a reply or a conversation has the same public id as that."""

    class Kind(models.TextChoices):
        REPLY = "reply"
        CONVERSATION = "conversation"
        LINEUP = "lineup"
        GENERAL = "general"

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    kind = models.CharField(max_length=20, choices=Kind)
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="items")
    reply = models.OneToOneField(Reply, models.CASCADE, null=True, related_name="item")

    def __str__(self) -> str:
        return self.public_id


class Form(models.Model):
    """Questions put to one rater about one item, with the wording that they were given."""

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    rater = models.ForeignKey(Rater, models.CASCADE, related_name="forms")
    item = models.ForeignKey(Item, models.CASCADE, related_name="forms")
    asked = models.JSONField()  # [[name, question], ...]: PostgreSQL would reorder the keys of an object

    def __str__(self) -> str:
        return self.public_id

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {name: load_question(data) for name, data in self.asked}


class Judgment(models.Model):
    """A rater's current answer to one question."""

    form = models.ForeignKey(Form, models.CASCADE, related_name="judgments")
    question = models.CharField(max_length=60)
    score = models.IntegerField(null=True)
    text = models.TextField(blank=True)
    seconds = models.FloatField()  # from when the form could be answered to this answer
    answered_at = models.DateTimeField()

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
