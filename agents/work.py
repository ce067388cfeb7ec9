"""What all work for a model has in common: each piece is a row that a worker claims on a lease."""

from datetime import datetime

from django.db import models

ATTEMPTS = 3


class Queue(models.TextChoices):
    """Celery's queues. `simulate` has a worker of its own, so scripts never delay or fail anyone's reply."""

    PEOPLE = "celery"
    SIMULATED = "simulated"


class Leased(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING, db_index=True)
    attempt = models.PositiveIntegerField(default=0)
    attempts_left = models.PositiveSmallIntegerField(default=ATTEMPTS)
    lease_until = models.DateTimeField(null=True)
    error = models.TextField(blank=True)  # the latest, for researchers only
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    # Over all its attempts and all its prompts. Null if no model has counted any.
    tokens_in = models.PositiveIntegerField(null=True)
    tokens_out = models.PositiveIntegerField(null=True)
    refused = models.JSONField(default=dict)  # by a server: each parameter or role, with what was sent in its place
    served_model = models.TextField(blank=True)  # the name that a server gave for what answered

    progressed_at: datetime | None = None  # when its model last answered; only its own worker knows it
    is_lost = False  # its worker has found that this attempt is no longer the current one

    class Meta:
        abstract = True


class Work(Leased):
    """A reply or a memory job."""

    queue = models.CharField(max_length=10, choices=Queue)
    lane = models.CharField(max_length=12, db_index=True)  # its memory's

    class Meta:
        abstract = True
