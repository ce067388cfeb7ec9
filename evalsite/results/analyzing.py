"""What a study's description means for its analysis: the plan, and warnings about amendments."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from annotations.stats.notices import Notice
from annotations.stats.plan import Asked, Plan, Primary
from evalsite.results.description.records import Description, Wording


def plan_of(about: Description) -> Plan:
    primary = None
    tasks = [] if about.agent_count else about.rating_tasks  # a study with chats is planned in people
    if about.primary_question:
        a, b = about.primary_contrast or (None, None)
        sessions, margin = about.primary_sessions, about.primary_margin
        primary = Primary(about.primary_question, a, b, sessions, margin, about.primary_factor)
    wordings = defaultdict(list)
    for each in about.questions:
        wordings[each.name].append(each)
        for item in each.items:
            wordings[f"{each.name}.{item}"].append(each.model_copy(update={"type": "scale", "score": None}))
    return Plan(
        primary=primary,
        questions={name: _asked(own) for name, own in wordings.items()},
        planned=about.planned,
        refill=about.refill,
        judgments=(
            sum(each.judgments for each in tasks),
            sum((each.for_people or each.items) * each.raters_per_item for each in tasks),
        ),
        is_closed=about.is_closed,
        is_blind=about.is_blind,
    )


def _asked(wordings: Sequence[Wording]) -> Asked:
    """An amendment may have changed the answers, and then all of them count."""
    last = wordings[-1]
    ends = [end * (len(each.items) if each.score == "sum" else 1) for each in wordings for end in each.scale or ()]
    lows = [-math.inf if each.min is None else each.min for each in wordings]
    highs = [math.inf if each.max is None else each.max for each in wordings]
    return Asked(
        type="check" if last.is_check else last.type,
        scale=(min(ends), max(ends)) if ends else None,
        options=list(dict.fromkeys(option for each in wordings for option in each.options)),
        limits=(min(lows), max(highs)) if all(each.type == "number" for each in wordings) else None,
        items=list(last.items) if last.score else (),
        reverse=last.reverse if last.score else (),
    )


def about_amendments(about: Description) -> Iterator[Notice]:
    if about.is_blind and about.has_changed_agents:
        yield {"code": "pooled_while_blind"}
    names = [each.name for each in about.questions]
    for name in dict.fromkeys(names):
        if names.count(name) > 1:
            yield {"code": "reworded", "question": name}
