from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from agents.backends import parse_model
from agents.backends.base import Model


class Job(models.Model):
    """Long work that a researcher asked for. A worker claims it on a lease, and runs it in a process of its own."""

    class Status(models.TextChoices):
        PENDING = "pending"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        STOPPED = "stopped"

    UNFINISHED = (Status.PENDING, Status.RUNNING)

    kind = models.CharField(max_length=30)
    study = models.ForeignKey("studies.Study", models.CASCADE, null=True, related_name="jobs")
    arguments = models.JSONField(default=dict)
    language = models.CharField(max_length=10)  # of its stages, its result and its error
    digest = models.CharField(max_length=64)  # of all the above, so that asking twice makes one job
    author = models.CharField(max_length=150, blank=True)
    is_personal = models.BooleanField(default=False)  # it may quote or name a participant, so any erasure deletes it

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING, db_index=True)
    lease_until = models.DateTimeField(null=True)
    stage = models.CharField(max_length=200, blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(null=True)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["digest"], condition=Q(status__in=["pending", "running"]), name="job_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.status not in self.UNFINISHED


class Role(models.TextChoices):
    RESEARCHER = "researcher", pgettext_lazy("role", "Researcher")
    VIEWER = "viewer", pgettext_lazy("role", "Viewer")
    SUPERUSER = "superuser", pgettext_lazy("role", "Superuser")


class LoginInvitation(models.Model):
    """A link with which one person makes their login. Only its hash is stored."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=20, choices=Role)
    note = models.CharField(max_length=150, blank=True)  # whom it is for
    # None for the link that `serve` prints, which works only while the site has no login.
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.note or self.get_role_display()


class SiteModel(models.Model):
    """A language model that a superuser offers to every researcher, within limits."""

    name = models.SlugField(_("name"), unique=True, help_text=_("What researchers pick it by, such as lab-large."))
    description = models.CharField(_("description"), max_length=200, blank=True)
    settings = models.JSONField()  # as an entry of a study file's `models`
    max_tokens = models.PositiveIntegerField(
        _("longest reply"),
        null=True,
        blank=True,
        help_text=_("The most tokens that a study may ask for in one reply. Leave it empty for no limit."),
    )
    budget = models.PositiveBigIntegerField(
        _("largest budget"),
        null=True,
        blank=True,
        help_text=_(
            "A study that uses it must have a budget of at most this many tokens. Once that is spent, nobody new can "
            "join, and those who have joined can finish. Leave it empty for no limit."
        ),
    )

    class Meta:
        ordering = ["name"]
        default_permissions = ()
        verbose_name = _("model")
        verbose_name_plural = _("models")

    def __str__(self) -> str:
        return self.name

    @cached_property
    def model(self) -> Model:
        return parse_model(self.settings)


class OutsideVisit(models.Model):
    """The latest time that someone opened the test link at one of the site's addresses."""

    site = models.CharField(max_length=300)
    is_public = models.BooleanField()  # it came from an address on the internet
    visited_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["site", "is_public"], name="visit_once")]

    def __str__(self) -> str:
        return self.site
