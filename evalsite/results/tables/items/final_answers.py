from collections.abc import Iterator

from annotations.models import FinalAnswer, Pool
from evalsite.results.tables import third_party
from evalsite.results.tables.base import Row
from evalsite.results.tables.items.base import ITEM, ItemTable, select


def _rows(pool: Pool) -> Iterator[Row]:
    answers = FinalAnswer.objects.filter(item__pool=pool).order_by("item__rank", "question")
    fields = ("question", "score", "text", "choice", "note", "author", "was_blind", "recorded_at")
    for row in select(answers, "item__", *fields):
        yield third_party.about_question(row, "") | {"winner": row.get(f"agent_{row['choice']}")}


TABLE = ItemTable(
    "final_answers",
    "One row for each answer that a researcher recorded beside the raters' own. No analysis uses them.",
    {
        **ITEM,
        "turn": "The reply's turn, if the question is about one.",
        "question": "The question's name.",
        "score": "The answer on a scale or a slider, a number, or the number of marks.",
        "text": "A chosen answer. Labels are joined with `|`, and so are marks: `FROM-TO:LABEL`, by `position`.",
        "choice": "For a choice between sides: `a`, `b` or `tie`.",
        "winner": "The agent of that side.",
        "note": "The researcher's reason.",
        "author": "The researcher's login.",
        "was_blind": "1 if the analysis was blind when it was recorded.",
        "recorded_at": "When that was.",
        "exclusion": third_party.EXCLUSION,
    },
    of_pool=_rows,
)
