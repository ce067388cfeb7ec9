"""A researcher's own answer about an item. It stands beside the raters' answers, and changes none of them."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict, check_text
from annotations.forms import MAX_ANSWER_LENGTH
from annotations.items import storing
from annotations.models import Item
from annotations.questions.base import Answer
from evalsite.studies.models import Event, Study


@transaction.atomic
def record(study: Study, item: Item, asked: str, answer: Answer, *, is_side: bool, note: str, author: str) -> None:
    """A note may quote the item, so none is taken once its author may be being erased."""
    check_text(note, MAX_ANSWER_LENGTH)
    storing.lock(item.pool_id or 0)
    if Item.objects.filter(pk=item.pk, withheld=True).exists():
        raise Conflict("withheld", _("This item is withheld."))
    given = {"score": answer.score, "text": "", "choice": ""} | {"choice" if is_side else "text": answer.text}
    about = {"note": note, "author": author, "was_blind": study.is_blind(), "recorded_at": timezone.now()}
    item.final_answers.update_or_create(question=asked, defaults=given | about)
    study.events.create(action=Event.Action.SETTLED, author=author, detail=f"{item.public_id}, {asked}")


@transaction.atomic
def remove(study: Study, item: Item, asked: str, author: str) -> None:
    if item.final_answers.filter(question=asked).delete()[0]:
        study.events.create(action=Event.Action.UNSETTLED, author=author, detail=f"{item.public_id}, {asked}")
