"""What judges said. It has the columns of people's tables, and is in none of them."""

from collections.abc import Iterator

from annotations.items import asking, sampling
from annotations.models import Item, Pool, Verdict
from annotations.questions.choice import SIDES
from evalsite.results.tables import base, comparisons, ratings, third_party
from evalsite.results.tables.base import Row, unparsed
from evalsite.results.tables.items.base import DESIGN, LENGTH, LENGTHS_OF_SIDES, ItemTable, design, select
from evalsite.studies.judging.briefs import brief_of
from evalsite.studies.judging.progress import Progress

EARLIER = "an earlier version of the judge"
JUDGE = {
    "rater": "The judge's name; from its second version on, with `@` and that number.",
    "judge": "The judge's name.",
    "judge_version": "Its version, from 1. The rows of all but the current one are marked as excluded.",
}
_VERDICT = {
    **JUDGE,
    "seconds": "How long the judge took over the item.",
    "reason": "The judge's reason for its answers about the item.",
    "unusable": f"Why the row has no answer: {', '.join(f'`{flaw}`' for flaw in Verdict.Flaw.values)}.",
    **DESIGN,
}


def answers(pool: Pool) -> Iterator[tuple[Row, str]]:
    """Each with its question's type."""
    cells = sampling.cells(pool)
    for judge in pool.judges.order_by("name", "version"):
        done = judge.verdicts.filter(status=Verdict.Status.DONE).order_by("rank", "item", "showing")
        own = {"rater": str(judge), "judge": judge.name, "judge_version": judge.version, "baseline": 0}
        own |= {} if judge.is_current else {"excluded": EARLIER, "exclusion": EARLIER}
        fields = ("answers", "reason", "flaw", "started_at")
        for row in select(done, "item__", *fields, side_order=unparsed("order"), answered_at="finished_at"):
            row |= own | design(row, cells) | {"seconds": (row["answered_at"] - row["started_at"]).total_seconds()}
            row["shown_first"] = SIDES[row["side_order"][0]] if row["agent_a"] is not None else None
            for name, (kind, score, text) in sorted(row["answers"].items()):
                unusable = row["flaw"] if score is None and not text else None
                yield row | {"question": name, "score": score, "text": text, "unusable": unusable}, kind


def _ratings(pool: Pool) -> Iterator[Row]:
    for row, kind in answers(pool):
        if (turn := asking.subject(row["question"]).reply) is not None:
            row["length"] = len(row["content"]["turns"][asking.replies(row["content"])[turn]]["text"])
        if kind != "position":
            yield third_party.about_question(row, kind)
        elif row["kind"] == Item.Kind.MATCH:
            is_right = row["score"] and row["side_order"][row["score"] - 1] == row["details"]["target"]
            yield row | {"score": None, "correct": is_right}


def _comparisons(pool: Pool) -> Iterator[Row]:
    for row, kind in answers(pool):
        if kind == "position" and row["kind"] != Item.Kind.MATCH:
            yield row | third_party.chosen_side(row)


def _versions(pool: Pool) -> Iterator[Row]:
    for judge in pool.judges.order_by("name", "version"):
        brief, standing = brief_of(judge), Progress.of(judge)
        yield {
            "judge": judge.name,
            "judge_version": judge.version,
            "pool": pool.key[:8],
            "backend": brief.model.backend,
            "model": brief.model.name,
            "answered_by": judge.answered_by,
            "instructions": brief.instructions,
            "sampling": brief.sampling.model_dump_json(),
            "language": brief.language,
            **{name: getattr(standing, name) for name in ("total", "done", "unusable", "failed")},
            "tokens_in": judge.tokens_in,
            "tokens_out": judge.tokens_out,
            "pilot": 0,
            "excluded": not judge.is_current,
        }


RATINGS = ItemTable(
    "model_ratings",
    "One row for each answer of a judge. It has the columns of `ratings`, and some of them stay empty.",
    {
        **ratings.TABLE.own_columns,
        **_VERDICT,
        **LENGTH,
        "shown_first": "For a pair, which has a row for each order: the side that came first.",
        "correct": "For a choice in a `match` item, 1 if the judge chose the target.",
    },
    of_pool=_ratings,
)

COMPARISONS = ItemTable(
    "model_comparisons",
    "Two rows for each pair and question that a judge has answered, one for each order. It is like `comparisons`.",
    {**comparisons.TABLE.own_columns, **_VERDICT, **LENGTHS_OF_SIDES},
    of_pool=_comparisons,
)

VERSIONS = ItemTable(
    "judges",
    "One row for each version of each judge of each `rate` step.",
    {
        "judge": JUDGE["judge"],
        "judge_version": JUDGE["judge_version"],
        "pool": base.POOL,
        "backend": "How its model is reached.",
        "model": "Its model's name.",
        "answered_by": "The name that the server gave for that model, or the revision of its weights or code.",
        "instructions": "What it was told on top of what raters are told.",
        "sampling": "Its sampling settings, as JSON.",
        "language": "The language of its prompt.",
        "total": "The verdicts that it has to make: one for each item that is not withheld, and two for a pair.",
        "done": "Those that it has made.",
        "unusable": "Those of them that have an unusable answer.",
        "failed": "Those for which its model gave an error in every attempt.",
        "tokens_in": "The tokens that it has read.",
        "tokens_out": "The tokens that it has written.",
    },
    of_pool=_versions,
)
