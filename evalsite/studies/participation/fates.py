"""What became of each participant. The study's page, the export and the report all count by this one definition."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from django.db.models import Case, Q, Value, When
from django.utils.translation import gettext as _

from annotations.models import Rater
from annotations.stats.checks import attrition
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Participant, Study
from evalsite.studies.spec import StudySpec, course

Status = Participant.Status

SCREENED_OUT = Q(rater__excluded_for__in=Rater.AT_THE_DOOR)
EXCLUDED = ~Q(rater__excluded_for="")
LEFT = Q(status__in=[Status.EXPIRED, Status.WITHDRAWN, Status.ERASED])

FATE = Case(
    When(SCREENED_OUT, then=Value("never_began")),
    When(EXCLUDED, then=Value("excluded")),
    When(status=Status.FINISHED, then=Value("finished")),
    When(Q(began_at=None) | Q(status__in=[Status.NO_SHOW, Status.NO_ITEMS]), then=Value("never_began")),
    When(LEFT, then=Value("dropped")),
    default=Value("active"),
)


@dataclass
class Arm:
    """Between subjects, an agent; within subjects, an order of agents."""

    name: str
    fates: Counter[str] = field(default_factory=Counter)
    people: dict[int, str] = field(default_factory=dict)  # the fate of each row
    places: int = 0
    planned: int | None = None  # its share of the cap
    is_drawn: bool = True  # or else these are the people who have not been randomized

    @property
    def enrolled(self) -> int:
        return self.fates.total()

    @property
    def began(self) -> int:
        return self.enrolled - self.fates["never_began"]

    @property
    def dropped(self) -> int:
        return self.fates["dropped"]


def arms(study: Study) -> list[Arm]:
    spec, coding = study.current_protocol().spec, Coding.of(study)
    agent = cache(coding.agent)
    planned = _planned(spec, coding) if spec.design == "between" else {}
    found = {agent(name): Arm(agent(name), planned=share) for name, share in planned.items()}
    specs = {protocol.pk: protocol.spec for protocol in study.protocols.defer("source", "changes")}
    people = study.participants.filter(pilot=False).annotate(fate=FATE)
    rows = people.values_list("pk", "protocol", "place", "stratum", "stratum_place", "holds_place", "fate")
    for pk, protocol, place, stratum, stratum_place, holds_place, fate in rows:
        own = specs[protocol]
        order = course.study_order(own, course.allotted(own, place, False, stratum, stratum_place))
        is_drawn = bool(order) or not own.allocation.stratify_by
        name = (" → ".join(map(agent, order)) or "–") if is_drawn else _("Not randomized")
        arm = found.setdefault(name, Arm(name, is_drawn=is_drawn))
        arm.fates[fate] += 1
        arm.people[pk] = fate
        arm.places += holds_place
    return sorted(found.values(), key=lambda arm: (not arm.is_drawn, arm.name))


def _planned(spec: StudySpec, coding: Coding) -> dict[str, int | None]:
    """Unequal shares would say which code is which arm."""
    weights, block = course.weights(spec), course.block_size(spec)
    if not spec.participants or (coding.is_blind and len(set(weights.values())) > 1):
        return dict.fromkeys(weights)
    return {arm: spec.participants * weight // block for arm, weight in weights.items()}


def attrition_warning(found: list[Arm]) -> str:
    found = [arm for arm in found if arm.is_drawn]
    if not attrition.is_unequal((arm.dropped, arm.began) for arm in found):
        return ""
    ranked = sorted((arm for arm in found if arm.began), key=lambda arm: arm.dropped / arm.began)
    shares = ", ".join(f"{arm.name}: {arm.dropped}/{arm.began}" for arm in ranked)
    return _("Drop-out differs between the arms, which can bias a comparison (%(shares)s).") % {"shares": shares}
