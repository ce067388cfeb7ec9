"""Enrolment over time and return from session to session, by arm."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.dateformat import format as formatted
from django.utils.translation import gettext as _

from evalsite.studies.models import Session, Study
from evalsite.studies.monitoring.charts import MOST_LINES, Chart, Point
from evalsite.studies.participation.fates import Arm
from evalsite.studies.spec import StudySpec, course

STEPS = 120  # into which the time is cut
MOST_SESSIONS = 12  # that get a label


def enrolment(study: Study, spec: StudySpec, arms: Sequence[Arm], *, is_blind: bool) -> Chart | None:
    """While blind, all arms are one line: the time of a rise would join a transcript to its arm's code."""
    times = dict(study.participants.filter(pilot=False).values_list("pk", "enrolled_at"))
    if not times:
        return None
    end = max([*times.values(), *([timezone.now()] if study.status == Study.Status.OPEN else [])])
    span = max(end - min(times.values()), timedelta(minutes=2))
    start = end - span * (1 + 1 / STEPS)
    moments = [end - (end - start) * (STEPS - step) / STEPS for step in range(STEPS + 1)]
    is_by_arm = not is_blind and 1 < len(arms) <= MOST_LINES
    groups = {arm.name: list(arm.people) for arm in arms} if is_by_arm else {_("Everyone"): list(times)}
    series = {name: _rising([times[pk] for pk in people], moments) for name, people in groups.items()}
    zone, pattern = ZoneInfo(str(spec.time_zone)), "m-d" if span > timedelta(days=4) else "m-d H:i"
    ticks = {float(step): formatted(moments[step].astimezone(zone), pattern) for step in (0, STEPS // 2, STEPS)}
    return Chart.of(series, ticks)


def _rising(times: list[datetime], moments: list[datetime]) -> list[Point]:
    times.sort()
    return [(step, bisect_right(times, moment)) for step, moment in enumerate(moments)]


def returning(study: Study, spec: StudySpec, arms: Sequence[Arm], *, is_blind: bool) -> Chart | None:
    """Of those who began, the share who have finished each session, up to the latest that anyone has."""
    began = {arm.name: [pk for pk, fate in arm.people.items() if fate != "never_began"] for arm in arms if arm.is_drawn}
    if len(spec.schedule()) < 2 or not any(began.values()):
        return None
    skipped = {arm: set(course.skipped_sessions(spec, arm)) for arm in spec.arms}
    # An arm with no chat skips sessions, by which its code would be known.
    uneven = set[int]().union(*skipped.values()) if is_blind or len(began) > MOST_LINES else set()
    if not 1 < len(began) <= MOST_LINES:
        began = {_("Everyone"): [pk for people in began.values() for pk in people]}
    arm_of = {pk: name for name, people in began.items() for pk in people}
    done = Session.objects.filter(participant__study=study, participant__pilot=False, finished_at__isnull=False)
    counts = Counter((arm_of[pk], number) for pk, number in done.values_list("participant", "number") if pk in arm_of)
    latest = max((number for _arm, number in counts), default=0)
    numbers = [number for number in range(1, latest + 1) if number not in uneven]
    if not numbers:
        return None
    series = {
        name: [(n, 100 * counts[name, n] / len(people)) for n in numbers if is_blind or n not in skipped.get(name, ())]
        for name, people in began.items()
        if people
    }
    last = max(latest, len(spec.schedule()))
    labelled = range(1, last + 1, math.ceil(last / MOST_SESSIONS))
    return Chart.of(series, {last: ""} | {number: str(number) for number in labelled}, is_percent=True)
