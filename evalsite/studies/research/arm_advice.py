"""What is allowed in a study's factors, arms, strata and days, but probably not meant."""

import math
from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from agents.config import differences
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.factors import cells
from evalsite.studies.spec.steps.instructions import Instructions


def warnings(spec: StudySpec) -> list[str]:
    return [*_factors(spec), *_balance(spec), *_no_chat(spec), *_blinding(spec), *_days(spec)]


def _factors(spec: StudySpec) -> Iterator[str]:
    crossed = cells(spec.factors)
    for a, b in combinations(crossed, 2):
        differing = [factor for factor in spec.factors if crossed[a][factor] != crossed[b][factor]]
        if len(differing) == 1 and not differences({name: spec.config(name) for name in (a, b)}):
            text = _("%(a)s and %(b)s have the same settings, so the factor %(factor)s changes nothing between them.")
            yield text % {"a": a, "b": b, "factor": differing[0]}
            return


def _balance(spec: StudySpec) -> Iterator[str]:
    block = course.block_size(spec)
    if block < 2 or not spec.participants:
        return
    if spec.design == "within" and block % 2:
        block *= 2
    if spec.participants % block:
        yield _("The design is fully balanced only with a multiple of %(block)d participants.") % {"block": block}
    questions = spec.asked(spec.allocation.stratify_by).values()
    strata = math.prod(len(question.choices() or []) for question in questions)
    if strata > 1 and strata * block * 2 > spec.participants:
        text = _(
            "With %(strata)d strata and blocks of %(block)d, many blocks will stay unfilled, and the arms may end up "
            "unequal. Stratify by fewer questions or options."
        )
        yield text % {"strata": strata, "block": block}


def _no_chat(spec: StudySpec) -> Iterator[str]:
    for arm in spec.allocation.no_chat:
        for sitting in course.own_schedule(spec, [arm]):
            left = course.plan(spec, sitting.spec.steps, [arm])
            has_chat = any(step.needs_agent for step in sitting.spec.steps)
            if has_chat and left and all(isinstance(each.spec, Instructions) and not each.spec.agents for each in left):
                text = _(
                    "The arm %(arm)s has to attend %(name)s only to read its instructions. Make them the chat's own "
                    "`instructions`, and the session is skipped for that arm."
                )
                yield text % {"arm": arm, "name": sitting.name}
                break
        last = spec.schedule()[-1]
        if last.completion and last.number in course.skipped_sessions(spec, arm):
            text = _("The arm %(arm)s skips the last session, so it does not get that session's completion code.")
            yield text % {"arm": arm}


def _blinding(spec: StudySpec) -> Iterator[str]:
    if not spec.blind_analysis:
        return
    if spec.allocation.no_chat:
        yield _("An arm with no chat can be recognized in a blind analysis, since it has no messages.")
    if len({course.weights(spec)[agent] for agent in spec.agents}) > 1:
        yield _("Agents with unequal weights can be recognized in a blind analysis, by their numbers of participants.")


def _days(spec: StudySpec) -> Iterator[str]:
    by_day = [sitting for sitting in spec.schedule() if sitting.day]
    for sitting in by_day:
        is_daily = sitting.repetition == 1 and sitting.day == (sitting.spec.opens_on_day or 0) + 1
        if is_daily and "{n}" in (sitting.spec.name or "") and sitting.number != sitting.day:
            text = _("%(name)s opens on day %(day)d: `{n}` is the session's number. For its day, write `{day}`.")
            yield text % {"name": sitting.name, "day": sitting.day}
        if sitting.repetition == 1 and not (sitting.spec.closes_after and sitting.spec.if_missed == "skip"):
            text = _(
                "Whoever misses %(name)s does not go straight on to the next day. For that, give it `closes_after` "
                "and `if_missed: skip`."
            )
            yield text % {"name": sitting.name}
