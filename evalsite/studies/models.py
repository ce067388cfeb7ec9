import hashlib
import secrets
from collections.abc import Callable
from functools import cached_property, lru_cache

from django.conf import settings
from django.db import models
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from agents.lib import seeds, sql
from agents.lib.ids import public_id
from agents.models import Agent, AgentSet, AgentVersion, Conversation, Memory, Message, Reply
from agents.work import Queue
from annotations.items.storing import author_mark
from annotations.models import Assignment, Form, Item, Pool, Rater
from evalsite.studies.spec import StudySpec, aliases, course
from evalsite.studies.spec.allocation import Allocation
from evalsite.studies.spec.sessions import Sitting
from evalsite.studies.spec.steps.base import Planned
from evalsite.studies.spec.steps.rate import rate_steps


def new_key() -> str:
    return secrets.token_hex(16)


class Study(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        OPEN = "open", pgettext_lazy("status", "Open")
        CLOSED = "closed", _("Closed")

    slug = models.SlugField(unique=True)
    title = models.CharField(_("title"), max_length=200)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.DRAFT)
    agent_set = models.OneToOneField(AgentSet, models.PROTECT, related_name="study")
    pools = models.ManyToManyField(Pool, related_name="studies")
    researchers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="studies")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")  # one of them
    # It was stored before the defaults changed, so what its file leaves out keeps the old values.
    first_defaults = models.BooleanField(default=False)
    coding_key = models.CharField(max_length=32, default=new_key)  # for codes and hashes; never shown
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("study")
        verbose_name_plural = _("studies")

    def __str__(self) -> str:
        return self.title

    def current_protocol(self) -> "Protocol":
        return self.protocols.latest("number")

    def has_participants(self) -> bool:
        """Pilots apart."""
        return self.participants.filter(pilot=False).exists()

    def unblinding(self) -> "Event | None":
        """One from the time when there were only pilots lapses with the first participant."""
        events = self.events.filter(action=Event.Action.UNBLINDED).order_by("pk")
        return (events.exclude(detail=Event.PILOTS_ONLY) if self.has_participants() else events).first()

    def is_blind(self) -> bool:
        """Also while it holds transcripts of a blind study, whose agents its items would give away."""
        return self._asks_for_blinding() or bool(self.blind_origins())

    def origins(self) -> set[str]:
        """Under any protocol, since the items and their ratings stay."""
        protocols = self.protocols.defer("source", "changes") if self.pools.exists() else ()
        return {slug for protocol in protocols for slug in protocol.spec.origins()}

    def blind_origins(self) -> list["Study"]:
        origins = Study.objects.filter(slug__in=self.origins()).exclude(pk=self.pk)
        return [origin for origin in origins if origin._asks_for_blinding()]

    def _asks_for_blinding(self) -> bool:
        return self.current_protocol().spec.blind_analysis and not self.unblinding()

    def agent_names(self) -> list[str]:
        """Its own agents and arms with no chat, and those whose items its raters judge."""
        spec = self.current_protocol().spec
        pools = self.pools.filter(key__in=[rate.pool_key("items") for rate in rate_steps(spec)])
        rated = [name for pool in pools for stratum, _count in pool.strata for name in stratum.split("|") if name]
        return list(dict.fromkeys([*spec.arms, *sorted(rated)]))


def lock_study(study: Study) -> Study:
    """Enrolling and changing a study take turns."""
    return Study.objects.select_for_update(no_key=True).get(pk=study.pk)


@lru_cache(maxsize=256)
def _parse_spec(data: str) -> StudySpec:
    return StudySpec.model_validate_json(data)


class Protocol(models.Model):
    """One version of a study, written once and never changed."""

    class Origin(models.TextChoices):
        FILE = "file"
        ADMIN = "admin"

    study = models.ForeignKey(Study, models.CASCADE, related_name="protocols")
    number = models.PositiveIntegerField()
    data = models.TextField()  # the spec as JSON; a JSON column on PostgreSQL would reorder its keys
    source = models.TextField()  # a study file that loads to that spec
    origin = models.CharField(max_length=10, choices=Origin)
    amendment = models.BooleanField(default=False)  # live participants had enrolled
    changes = models.TextField(blank=True)  # a diff against the protocol before
    versions = models.ManyToManyField(AgentVersion, related_name="protocols")
    author = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["study", "number"], name="protocol_number")]

    def __str__(self) -> str:
        return f"{self.study.slug} v{self.number}"

    @property
    def spec(self) -> StudySpec:
        return _parse_spec(self.data)

    @property
    def sha256(self) -> str:
        """Of its study file, as the admin gives it."""
        return hashlib.sha256(self.source.encode()).hexdigest()


class Participant(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active", _("Active")
        FINISHED = "finished", _("Finished")
        EXPIRED = "expired", _("Expired")
        NO_SHOW = "no_show", _("No-show")
        NO_ITEMS = "no_items", _("No items left")  # a rater who has had none, and may come back
        WITHDRAWN = "withdrawn", _("Withdrawn")
        ERASED = "erased", _("Erased")

    rater = models.OneToOneField(Rater, models.CASCADE, related_name="participant")
    study = models.ForeignKey(Study, models.CASCADE, related_name="participants", verbose_name=_("study"))
    protocol = models.ForeignKey(Protocol, models.RESTRICT, related_name="participants")
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.ACTIVE)
    pilot = models.BooleanField(_("pilot"), default=False)
    simulated = models.BooleanField(_("simulated"), default=False)

    place = models.PositiveIntegerField()  # pilots have a row of places of their own
    holds_place = models.BooleanField(default=True)
    refill = models.BooleanField(default=False)  # took over from a drop-out
    # In a stratified study the place only counts towards the cap, and these decide the arm once they have answered.
    stratum = models.TextField(blank=True)
    stratum_place = models.PositiveIntegerField(null=True)

    external_id = models.CharField(max_length=200, blank=True)
    link_parameters = models.JSONField(default=dict)  # name -> text; never the recruitment id
    key_digest = models.CharField(max_length=64, blank=True)

    enrolled_at = models.DateTimeField(_("enrolled"), default=timezone.now)
    begin_by = models.DateTimeField()  # after this, the place of someone who has not begun can be given out again
    began_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("participant")
        verbose_name_plural = _("participants")
        constraints = [
            models.UniqueConstraint(
                fields=["study", "pilot", "place"], condition=Q(holds_place=True), name="one_holder"
            ),
            models.UniqueConstraint(
                fields=["study", "pilot", "stratum", "stratum_place"],
                condition=Q(holds_place=True, stratum_place__isnull=False),
                name="one_holder_in_stratum",
            ),
            models.UniqueConstraint(fields=["study", "key_digest"], condition=~Q(key_digest=""), name="enrolment_key"),
            models.UniqueConstraint("study", Lower("external_id"), condition=~Q(external_id=""), name="external_id"),
            models.CheckConstraint(condition=Q(simulated=False) | Q(pilot=True), name="simulated_is_pilot"),
        ]
        indexes = [
            models.Index(fields=["study", "pilot", "place"], name="participant_place"),
            models.Index(fields=["study", "pilot", "place"], condition=Q(holds_place=False), name="place_given_up"),
        ]

    def __str__(self) -> str:
        return self.rater.public_id

    @classmethod
    def in_full(cls) -> QuerySet["Participant"]:
        """With what each of their requests needs."""
        unused = (f"protocol__{name}" for name in ("source", "changes", "created_at"))
        return cls.objects.select_related("rater", "protocol").defer(*unused)

    @property
    def allocation(self) -> Allocation:
        return course.allotted(self.protocol.spec, self.place, self.pilot, self.stratum, self.stratum_place)

    @property
    def seed(self) -> int:
        return seeds.derive(course.seed_of(self.protocol.spec, self.pilot), "place", self.place)

    @property
    def ids(self) -> list[str]:
        """By which an item may name them as its author."""
        return [each for each in (self.external_id, self.rater.public_id) if each]

    @property
    def marks(self) -> list[str]:
        """Those of the items that they must not rate."""
        return [*map(author_mark, self.ids), *self.rater.other_selves]

    @property
    def queue(self) -> str:
        return Queue.SIMULATED if self.simulated else Queue.PEOPLE

    def alias(self, number: int) -> str:
        spec = self.protocol.spec
        return aliases.alias(spec.language, self.seed, number, avoid=[*spec.agents, *spec.decoys, *spec.personas])

    def log(self, action: str, author: str, detail: str = "") -> None:
        self.events.create(study_id=self.study_id, action=action, author=author, detail=detail)


class Token(models.Model):
    """The secret of a private link or an API client, as a hash."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    recovery_digest = models.CharField(max_length=64, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Token {self.pk}"


class Invitation(models.Model):
    """A link for one person, which becomes their private link when they enrol."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="invitations")
    external_id = models.CharField(max_length=200)
    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return self.external_id


class Mailbox(models.Model):
    """Where a participant has asked to be reminded."""

    participant = models.OneToOneField(Participant, models.CASCADE, related_name="mailbox")
    address = models.EmailField()
    key = models.CharField(max_length=32, unique=True, default=new_key)  # it can only end the reminders

    def __str__(self) -> str:
        return f"Mailbox {self.pk}"


class ErasedId(models.Model):
    """A keyed hash that is linked to nobody's rows, so that erasing is no way to join twice."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="erased_ids")
    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest


class Bonus(models.Model):
    """One bonus file. A session is in at most one."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="bonuses")
    number = models.PositiveIntegerField()
    amount = models.DecimalField(max_digits=9, decimal_places=2)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["study", "number"], name="bonus_number")]

    def __str__(self) -> str:
        return str(self.number)


class Complaint(models.Model):
    """A participant's report of a harmful reply, or a rater's of an item."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="complaints")
    reply = models.OneToOneField(Reply, models.CASCADE, null=True, related_name="complaint")
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="complaints")
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["participant", "item"], name="complaint_once"),
            models.CheckConstraint(condition=Q(reply=None) ^ Q(item=None), name="complaint_about_one"),
        ]

    def __str__(self) -> str:
        return str(self.reply or self.item)


class SafetyFlag(models.Model):
    """A participant's message that matched the safety list."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="safety_flags")
    message = models.OneToOneField(Message, models.CASCADE, related_name="safety_flag")
    words = models.TextField()  # that matched, joined with |
    mailed_at = models.DateTimeField(null=True)
    reviewed_at = models.DateTimeField(null=True)  # by a researcher

    def __str__(self) -> str:
        return f"Safety flag {self.pk}"


class Redaction(models.Model):
    """A text that raters must not read. It belongs to the study that the items came from, and follows every copy."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="redactions")
    pools = models.ManyToManyField(Pool, related_name="redactions")
    text = models.TextField()
    whole_words = models.BooleanField(default=True)
    author = models.CharField(max_length=150, blank=True)  # empty for a flagged word, which nobody had to ask for
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Redaction {self.pk}"


class Withholding(models.Model):
    """What a researcher has withheld. Like a redaction, it belongs to the study that the items came from."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="withholdings")
    marks = models.JSONField()  # hashes of its exchanges

    def __str__(self) -> str:
        return f"Withholding {self.pk}"


class Partner(models.Model):
    """An agent as one participant meets it, from week to week. A scenario starts a new one, under the same alias."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="partners")
    version = models.ForeignKey(AgentVersion, models.RESTRICT, related_name="partners")
    memory = models.OneToOneField(Memory, models.RESTRICT, related_name="partner")
    alias = models.CharField(max_length=60)
    persona_id = models.CharField(max_length=60, blank=True)
    persona = models.JSONField(default=list)
    scenario = models.CharField(max_length=60, blank=True)
    role = models.JSONField(default=list)  # the participant's own persona in the scenario
    backstory = models.JSONField(default=list)  # the scenario's dialogues

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["participant", "version"], condition=Q(scenario=""), name="partner_version")
        ]

    def __str__(self) -> str:
        return self.alias

    def chats(self) -> QuerySet["Chat"]:
        """The chats in which something was said, oldest first, line-ups apart."""
        chats = Chat.objects.filter(partner=self, role=Chat.Role.PARTNER, conversation__messages__isnull=False)
        return chats.select_related("conversation", "step__session").distinct().order_by("pk")


class Session(models.Model):
    """Created when the session before ends, since its window may depend on that."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    order = models.JSONField()  # the agents' names, or that of an arm with no chat; empty until the arm is drawn
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    missed = models.BooleanField(default=False)
    empty = models.BooleanField(default=False)  # it is for rating and had no item left: neither finished nor missed
    wait_skipped = models.BooleanField(default=False)
    reminded_at = models.DateTimeField(null=True)
    # What they were given for finishing it.
    code = models.CharField(max_length=100, blank=True)
    return_url = models.TextField(blank=True)
    bonus = models.ForeignKey("Bonus", models.RESTRICT, null=True, related_name="sessions")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["participant", "number"], name="session_number")]

    def __str__(self) -> str:
        return f"{self.number}: {self.sitting.name}"

    @cached_property
    def sitting(self) -> Sitting:
        return _courses_of(self.participant.protocol.data)(self.number, *self.order)[0]

    @cached_property
    def plan(self) -> tuple[Planned, ...]:
        return _courses_of(self.participant.protocol.data)(self.number, *self.order)[1]


@lru_cache(maxsize=64)
def _courses_of(data: str) -> Callable[..., tuple[Sitting, tuple[Planned, ...]]]:
    """A cache for each protocol, so that its long text is a key only once."""
    spec = _parse_spec(data)

    @lru_cache(maxsize=1024)
    def of(session: int, *order: str) -> tuple[Sitting, tuple[Planned, ...]]:
        return course.sitting_of(spec, order, session), course.session_plan(spec, session, order)

    return of


class Step(models.Model):
    """Created when its turn comes, since a line-up copies the memory as it is then."""

    class Mode(models.TextChoices):
        AGAIN = "again"  # the rater has gone back to its item
        FEEDBACK = "feedback"  # on its item, which was for practice
        LAST = "last"  # the participant has asked for no more rounds

    public_id = models.CharField(max_length=12, unique=True, default=public_id)
    session = models.ForeignKey(Session, models.CASCADE, related_name="steps")
    position = models.PositiveIntegerField()  # in the session's plan, from 1
    round = models.PositiveIntegerField(default=1)  # `rate` has one for each screen, `compare` for each draw
    kind = models.CharField(max_length=30)
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="steps")
    mode = models.CharField(max_length=10, choices=Mode, blank=True)
    went_back = models.BooleanField(default=False)
    missed_checks = models.PositiveSmallIntegerField(default=0)
    partner = models.ForeignKey(Partner, models.CASCADE, null=True, related_name="steps")  # whom it asks about
    forms = models.ManyToManyField(Form, related_name="steps")
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "position", "round"], name="step_position"),
            models.UniqueConstraint(fields=["session"], condition=Q(finished_at=None), name="one_open_step"),
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def planned(self) -> Planned:
        return self.session.plan[self.position - 1]

    def add_form(self, form: Form) -> None:
        sql.insert(Step.forms.through(step_id=self.pk, form_id=form.pk))


class Chat(models.Model):
    """A conversation's place in a step."""

    class Role(models.TextChoices):
        PARTNER = "partner", _("partner")
        TARGET = "target", _("target")
        DECOY = "decoy", _("decoy")
        SIDE = "side", _("side")  # of a comparison

    step = models.ForeignKey(Step, models.CASCADE, related_name="chats")
    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="chat")
    # Whom it is with or, for a decoy, whom that stands beside.
    partner = models.ForeignKey(Partner, models.CASCADE, related_name="all_chats")
    position = models.PositiveIntegerField()
    role = models.CharField(max_length=10, choices=Role)
    alias = models.CharField(max_length=60)
    persona_id = models.CharField(max_length=60, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["step", "position"], name="chat_position")]

    def __str__(self) -> str:
        return self.alias


class Event(models.Model):
    """Something that a researcher did to a study or a participant."""

    PILOTS_ONLY = "pilots"

    class Action(models.TextChoices):
        OPENED = "opened", _("Opened the study")
        CLOSED = "closed", _("Closed the study")
        EXTENDED = "extended", _("Extended a window")
        SHORTENED = "shortened", _("Shortened a window")
        FREED = "freed", _("Freed a place")
        EXCLUDED = "excluded", _("Excluded a participant")
        REINSTATED = "reinstated", _("Reinstated a participant")
        REDACTED = "redacted", _("Redacted items")
        UNREDACTED = "unredacted", _("Undid a redaction")
        ADDED = "added", _("Added items")
        WITHHELD = "withheld", _("Withheld an item")
        RELEASED = "released", _("Released an item")
        ERASED = "erased", _("Erased a participant's data")
        INVITED = "invited", _("Made invitations")
        LINKED = "linked", _("Made a new private link")
        UNBLINDED = "unblinded", _("Unblinded the analysis")
        SHARED = "shared", _("Gave a researcher access")
        UNSHARED = "unshared", _("Took a researcher's access away")
        BONUS = "bonus", _("Wrote a bonus file")
        JUDGE_STARTED = "judge_started", _("Started a judge")
        JUDGE_PAUSED = "judge_paused", _("Paused a judge")
        SETTLED = "settled", _("Recorded a final answer")
        UNSETTLED = "unsettled", _("Removed a final answer")
        BUDGET_SPENT = "budget_spent", _("The budget was spent")

    study = models.ForeignKey(Study, models.CASCADE, related_name="events")
    participant = models.ForeignKey(Participant, models.CASCADE, null=True, related_name="events")
    action = models.CharField(max_length=20, choices=Action)
    detail = models.TextField(blank=True)
    author = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.get_action_display()


class TryOut(models.Model):
    """A researcher's chat with an agent in the admin. It belongs to no participant and is never exported."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="try_out")
    persona_id = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return self.conversation.public_id


class ModelTest(models.Model):
    """One turn with an agent, to see whether its models work. It belongs to no participant and is never exported."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="model_tests")
    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="model_test")

    def __str__(self) -> str:
        return self.conversation.public_id


class StudyAgent(Agent):
    """An agent, for the admin, which edits it as part of its study."""

    class Meta:
        proxy = True
        verbose_name = _("agent")
        verbose_name_plural = _("agents")


class StudyDraft(models.Model):
    """One researcher's changes in the editor, until they are saved as a protocol."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    study = models.ForeignKey(Study, models.CASCADE, null=True, related_name="drafts")  # none for a new study

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["author", "study"], name="one_draft")]

    def __str__(self) -> str:
        return f"draft {self.pk}"


class Revision(models.Model):
    """A draft's study file after one change. The last few are kept, to undo and to merge."""

    draft = models.ForeignKey(StudyDraft, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    base = models.ForeignKey(Protocol, models.CASCADE, null=True, related_name="+")  # which it changes
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["draft", "number"], name="revision_number")]

    def __str__(self) -> str:
        return f"{self.draft} r{self.number}"


class DraftFile(models.Model):
    """A file that a draft's study file names."""

    draft = models.ForeignKey(StudyDraft, models.CASCADE, related_name="files")
    name = models.CharField(max_length=255)
    content = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["draft", "name"], name="draft_file_name")]

    def __str__(self) -> str:
        return self.name
