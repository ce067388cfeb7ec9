import json
from collections.abc import Iterator
from functools import lru_cache

from annotations.models import Item, Judgment
from evalsite.results.tables import base, third_party
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed
from evalsite.studies.models import Step


@lru_cache(maxsize=256)
def _place(agent: str, order_json: str) -> int:
    return int(json.loads(order_json).index(agent) + 1)


def _fetch(participants: Participants) -> Iterator[Row]:
    step = "form__steps__"
    judgments = Judgment.objects.filter(form__steps__in=Step.objects.filter(session__participant__in=participants))
    for row in select(
        judgments.filter(form__item__pool=None)
        .exclude(form__item__kind=Item.Kind.LINEUP)
        .order_by("form__rater", "form", "question"),
        f"{step}session__participant__",
        rater="form__rater__public_id",
        session=f"{step}session__number",
        conversation="form__item__conversation__public_id",
        turn="form__item__reply__message__turn",
        item="form__item__public_id",
        agent=f"{step}partner__version__agent__name",
        agent_version=f"{step}partner__version__number",
        persona_id=f"{step}partner__persona_id",
        scenario=f"{step}partner__scenario",
        question="question",
        score="score",
        text="text",
        seconds="seconds",
        step=f"{step}position",
        order=unparsed(f"{step}session__order"),
        answered_at="answered_at",
        flags="form__item__reply__flags",
        exclusion="form__rater__exclusion",
    ):
        row.update(order=_place(row["agent"], row["order"]) if row["agent"] else None, pool=None)
        yield row
    yield from third_party.ratings(participants)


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
        "agent": "The agent that the step is about; empty if none. Between subjects, always the participant's agent.",
        "agent_version": base.AGENT_VERSION,
        "persona_id": base.PERSONA_ID,
        "scenario": base.SCENARIO,
        "question": "The question's name.",
        "score": "The answer on a scale or a slider.",
        "text": "A written or chosen answer. Several labels are joined with `|`.",
        "seconds": "From when the question could be answered to this answer.",
        "step": "The step's position in its session, from 1.",
        "order": "The agent's position in this participant's order for the session, from 1.",
        "answered_at": "When this answer was given.",
        "flags": base.FLAGS,
        "exclusion": third_party.EXCLUSION,
    },
    _fetch,
    added_columns={
        "pool": base.POOL,
    },
)
