"""Dividing someone's exchanges into pages that are quick to load, however long the replies are."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, Value
from django.db.models.functions import Length

from agents.models import Reply

PAGE_SIZE = 100_000  # characters
MARKUP = 1_000  # around each exchange


@dataclass(frozen=True)
class Paging:
    page: Page
    numbers: dict[int, int]  # of each reply's page

    @property
    def replies(self) -> list[int]:
        return [pk for pk, number in self.numbers.items() if number == self.page.number]


def paging(replies: QuerySet[Reply], number: str | None, at: str | None, *, is_blind: bool = False) -> Paging:
    """The page with that `number`; or else the one that has the message or the reply with the id `at`."""
    size = Length("text") + Length("message__text") + (Value(0) if is_blind else Length("reasoning"))
    rows = replies.order_by("message__conversation", "pk").values_list("pk", size, "public_id", "message__public_id")
    numbers, last, filled, found = {}, 1, 0, 1
    for pk, characters, *ids in rows:
        if filled and filled + characters + MARKUP > PAGE_SIZE:
            last, filled = last + 1, 0
        numbers[pk], filled = last, filled + characters + MARKUP
        found = last if at in ids else found
    return Paging(Paginator(range(last), 1).get_page(number or found), numbers)
