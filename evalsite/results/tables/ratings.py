import json
from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter

from django.db.models import Case, QuerySet, When

from annotations.models import Item, Judgment
from evalsite.results.tables import answering, base, third_party
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed
from evalsite.results.tables.plans import Plans
from evalsite.results.tables.versions import Versions
from evalsite.studies.models import Step


def _fetch(participants: Participants) -> Iterator[Row]:
    for row in _own(participants, seconds="seconds", **answering.LOOKUPS):
        row["shown_options"] = answering.shown_options(row)
        yield row
    yield from (dict.fromkeys(answering.COLUMNS) | row for row in third_party.ratings(participants))


def _fetch_analyzed(participants: Participants) -> Iterator[Row]:
    return chain(_own(participants), third_party.ratings(participants))


def _own(participants: Participants, **more: object) -> Iterator[Row]:
    """A step has many answers, so what they share is read once, beside them and in the same order of raters."""
    steps = Step.objects.filter(session__participant__in=participants, assignment=None)
    by_rater, versions = groupby(_steps(steps), itemgetter("rater_id")), Versions(participants)
    at, shared = 0, dict[int, Row]()
    for answer in _answers(steps, **more):
        while at < answer["rater_id"] and (found := next(by_rater, None)):
            at, shared = found[0], {step["step_id"]: step for step in found[1]}
        # The steps are read later, so one is missing only if its participant was erased in between.
        if (step := shared.get(answer["step_id"])) and not _is_vote(answer):
            row = step | answer
            row["agent_version"] = versions.number(row["partner"], row["step_id"], row["reply"]) or row["agent_version"]
            yield row


def _answers(steps: QuerySet[Step], **more: object) -> Iterator[Row]:
    judgments = Judgment.objects.filter(form__steps__in=steps, form__item__pool=None)
    return select(
        judgments.exclude(form__item__kind=Item.Kind.LINEUP).order_by("form__rater", "form", "question"),
        None,
        *("question", "score", "text", "answered_at"),
        rater_id="form__rater",
        step_id="form__steps__id",
        conversation="form__item__conversation__public_id",
        turn="form__item__reply__message__turn",
        item="form__item__public_id",
        reply="form__item__reply__public_id",
        flags="form__item__reply__flags",
        asked_about_sides=Case(When(form__item__kind=Item.Kind.CONVERSATION_PAIR, then=unparsed("form__asked"))),
        **more,
    )


def _steps(steps: QuerySet[Step]) -> Iterator[Row]:
    plans, person = Plans(), "session__participant__"
    for row in select(
        steps.order_by(f"{person}rater"),
        person,
        "partner",
        rater_id=f"{person}rater",
        step_id="id",
        session="session__number",
        **base.OF_PARTNER,
        step="position",
        protocol=f"{person}protocol",
        allotted=unparsed("session__order"),
    ):
        plan = plans.session(row["protocol"], row["session"], row["allotted"])
        agent = row["agent"] or plan.arm  # which has no partner if it has no chat, or was not drawn yet
        yield row | {
            "rater": row["participant"],
            "exclusion": row["excluded"],
            "agent": agent,
            "order": plan.order.index(agent) + 1 if agent in plan.order else None,
            "pool": None,
            "baseline": int(row["step"] in plan.baselines),
        }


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
    fetch_analyzed=_fetch_analyzed,
)
