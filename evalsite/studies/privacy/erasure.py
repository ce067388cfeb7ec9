"""Erasing a participant's data."""

from django.db import transaction
from django.db.models import Q

from agents.lib.ids import public_id
from agents.models import Memory, MemoryJob, Reply
from annotations.items import holds, queue
from annotations.models import Item, Rater
from evalsite.db.sqlite import wiping
from evalsite.site.models import Job
from evalsite.studies.models import Event, Mailbox, Participant, Step, lock_study
from evalsite.studies.participation import randomization, sessions
from evalsite.studies.participation.enrolment import id_digest
from evalsite.studies.privacy import ledger
from evalsite.studies.rating import redactions

Status = Participant.Status


@transaction.atomic
def erase(participant: Participant, author: str = "") -> None:
    """All that is left is a row with a new id, its place, its arm and the day, so that the counts add up.

    An `author` is a researcher who does it for them. The log then says who and when, and not whom.
    """
    study = lock_study(participant.study)
    participant = sessions.lock_participant(participant)
    rater, day = participant.rater, participant.enrolled_at.replace(hour=0, minute=0, second=0, microsecond=0)
    ledger.record_erasure(study, participant)
    if author and participant.status != Status.ERASED:
        study.events.create(action=Event.Action.ERASED, author=author)
    # A study with items may hold copies of their chats.
    Job.objects.filter(Q(study=study) | Q(study__pools__isnull=False), is_personal=True).delete()
    if participant.external_id:
        study.erased_ids.get_or_create(digest=id_digest(study, participant.external_id))
        study.invitations.filter(external_id__iexact=participant.external_id).delete()
    holds.lock_those_of(rater)
    queue.hand_back(rater)
    redactions.erase_items_of(rater.public_id)
    # A lane holds a partner's memory and its copies in line-ups. Its chats, jobs and cached outputs go with it.
    lanes = list(participant.partners.values_list("memory__lane", flat=True))
    for model in (Reply, MemoryJob, Memory):  # in a worker's order, so that it adds nothing meanwhile
        list(model.objects.select_for_update().filter(lane__in=lanes).values_list("pk"))
    Item.objects.filter(forms__rater=rater, pool=None).delete()
    for rows in (rater.forms, participant.partners, participant.tokens, participant.events, participant.complaints):
        rows.all().delete()
    Memory.objects.filter(lane__in=lanes).delete()
    Step.objects.filter(session__participant=participant).delete()
    Mailbox.objects.filter(participant=participant).delete()
    participant.sessions.exclude(pk=participant.sessions.earliest("number").pk).delete()
    randomization.forget_stratum(participant)
    unset = dict.fromkeys(("closes_at", "finished_at", "reminded_at", "bonus"))
    participant.sessions.update(opens_at=day, code="", return_url="", missed=False, **unset)
    ground = rater.excluded_for if rater.excluded_for in Rater.AT_THE_DOOR else ""  # or they would count as a drop-out
    Rater.objects.filter(pk=rater.pk).update(
        public_id=public_id(), excluded_for=ground, exclusion=ground, reinstated_at=None, other_selves=[]
    )
    redactions.drop_unused(study)
    times = {"enrolled_at": day, "begin_by": day, "began_at": participant.began_at and day, "ended_at": day}
    emptied = {"external_id": "", "key_digest": "", "link_parameters": {}}
    Participant.objects.filter(pk=participant.pk).update(status=Status.ERASED, **emptied, **times)
    transaction.on_commit(wiping.wipe)
