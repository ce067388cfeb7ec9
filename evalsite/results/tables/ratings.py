import json
from collections.abc import Iterator

from django.db.models import Case, When

from annotations.models import Item, Judgment
from evalsite.results.tables import answering, base, third_party
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed
from evalsite.results.tables.plans import Plans
from evalsite.results.tables.versions import Versions
from evalsite.studies.models import Step


def _fetch(participants: Participants) -> Iterator[Row]:
    step, plans, versions = "form__steps__", Plans(), Versions(participants)
    judgments = Judgment.objects.filter(form__steps__in=Step.objects.filter(session__participant__in=participants))
    for row in select(
        judgments.filter(form__item__pool=None)
        .exclude(form__item__kind=Item.Kind.LINEUP)
        .order_by("form__rater", "form", "question"),
        f"{step}session__participant__",
        *third_party.ANSWER,
        rater="form__rater__public_id",
        session=f"{step}session__number",
        conversation="form__item__conversation__public_id",
        turn="form__item__reply__message__turn",
        item="form__item__public_id",
        agent=f"{step}partner__version__agent__name",
        agent_version=f"{step}partner__version__number",
        persona_id=f"{step}partner__persona_id",
        scenario=f"{step}partner__scenario",
        partner=f"{step}partner",
        step_id=f"{step}id",
        reply="form__item__reply__public_id",
        step=f"{step}position",
        protocol=f"{step}session__participant__protocol",
        allotted=unparsed(f"{step}session__order"),
        flags="form__item__reply__flags",
        exclusion="form__rater__exclusion",
        asked_about_sides=Case(When(form__item__kind=Item.Kind.CONVERSATION_PAIR, then=unparsed("form__asked"))),
        **answering.LOOKUPS,
    ):
        if _is_vote(row):
            continue
        plan = plans.session(row["protocol"], row["session"], row["allotted"])
        row["agent"] = row["agent"] or plan.arm  # which has no partner if it has no chat, or was not drawn yet
        order = plan.order.index(row["agent"]) + 1 if row["agent"] in plan.order else None
        row.update(order=order, pool=None, baseline=int(row["step"] in plan.baselines))
        row["agent_version"] = versions.number(row["partner"], row["step_id"], row["reply"]) or row["agent_version"]
        row["shown_options"] = answering.shown_options(row)
        yield row
    yield from (dict.fromkeys(answering.COLUMNS) | row for row in third_party.ratings(participants))


def _is_vote(row: Row) -> bool:
    """A choice between sides is a row of `comparisons`."""
    asked = row["asked_about_sides"]
    return bool(asked) and dict(json.loads(asked))[row["question"]]["type"] == "position"


TABLE = Table(
    "ratings",
    "One row for each answer to a question, as it last stood.",
    {
        "rater": third_party.RATER,
        "participant": base.PARTICIPANT,
        "session": base.SESSION,
        "conversation": "The conversation that was judged, or that holds the reply; empty for a general question.",
        "turn": "The reply's turn, from 1; empty unless a reply was judged.",
        "item": "The id of what was judged: a reply's in `messages`, or that of an item in its file.",
        "agent": "The agent that the step is about; empty if none. Between subjects, always the participant's arm.",
        "agent_version": base.AGENT_VERSION,
        "persona_id": base.PERSONA_ID,
        "scenario": base.SCENARIO,
        "question": "The question's name. A grid's items are `NAME.ITEM`, and its score is `NAME`.",
        "score": "The answer on a scale or a slider, a number, or a grid's score. A reversed item is as answered.",
        "text": "A written or chosen answer. Several labels are joined with `|`.",
        "seconds": "From when the question could be answered to this answer.",
        "step": "The step's position in its session, from 1.",
        "order": "The agent's position among this participant's chats in the session, from 1.",
        "answered_at": "When this answer was given.",
        "flags": base.FLAGS,
        "exclusion": third_party.EXCLUSION,
        "pool": base.POOL,
        "baseline": "1 for an answer from before any chat. The analysis never takes it for an outcome.",
        **answering.COLUMNS,
    },
    _fetch,
)
