"""How far a judge has come."""

from dataclasses import dataclass
from typing import Self

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotations.models import Judge, Verdict
from evalsite.studies.judging import verdicts

Status, Flaw = Verdict.Status, Verdict.Flaw

FLAWS = {
    Flaw.TOO_LONG: gettext_lazy("the item is too long for the model"),
    Flaw.REFUSED: gettext_lazy("the model refused"),
    Flaw.CUT_SHORT: gettext_lazy("cut short by max_tokens"),
    Flaw.NOT_JSON: gettext_lazy("not the JSON that was asked for"),
    Flaw.NO_SUCH_ANSWER: gettext_lazy("not one of the question's answers"),
    Flaw.NO_SUCH_QUOTE: gettext_lazy("a quotation that is not in the item"),
}


@dataclass(frozen=True)
class Progress:
    """In verdicts, of which a pair has two. Withheld items are left out."""

    name: str
    version: int
    total: int
    done: int
    failed: int  # the model gave no answer, in any attempt
    flaws: dict[str, int]  # those of `done` with an unusable answer, by cause
    tokens_in: int
    tokens_out: int

    @classmethod
    def of(cls, judge: Judge) -> Self:
        rows = judge.verdicts.filter(item__withheld=False).values_list("status", "flaw").annotate(Count("pk"))
        kinds = verdicts.unplanned(judge).filter(withheld=False).values_list("kind").annotate(Count("pk"))
        to_come = sum(count * (2 if kind in verdicts.PAIRS else 1) for kind, count in kinds)
        return cls(
            name=judge.name,
            version=judge.version,
            total=to_come + sum(count for _status, _flaw, count in rows),
            done=sum(count for status, _flaw, count in rows if status == Status.DONE),
            failed=sum(count for status, _flaw, count in rows if status == Status.FAILED),
            flaws={flaw: count for _status, flaw, count in rows if flaw},
            tokens_in=judge.tokens_in,
            tokens_out=judge.tokens_out,
        )

    @property
    def unusable(self) -> int:
        return sum(self.flaws.values())

    @property
    def causes(self) -> list[str]:
        return [f"{text}: {self.flaws[flaw]:,}" for flaw, text in FLAWS.items() if flaw in self.flaws]

    def __str__(self) -> str:
        text = _(
            "%(name)s, version %(version)s: %(done)s of %(total)s judged, %(unusable)s with an unusable answer. "
            "Tokens: %(tokens_in)s read and %(tokens_out)s written."
        )
        figures = ("version", "done", "total", "unusable", "tokens_in", "tokens_out")
        line = text % ({"name": self.name} | {name: f"{getattr(self, name):,}" for name in figures})
        return "\n".join([line, *(f"  {cause}" for cause in self.causes)])


def latest_error(judge: Judge) -> str:
    """Of a verdict that is still to be made. It may quote the item."""
    troubled = judge.verdicts.filter(status__in=[Status.PENDING, Status.FAILED], attempt__gt=0).exclude(error="")
    return troubled.order_by("started_at").values_list("error", flat=True).last() or ""
