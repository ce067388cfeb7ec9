"""The tokens that a study has used and will use, and its budget."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from agents.models import Reply
from evalsite.studies.models import Event, Participant, Partner, Protocol, Study, lock_study
from evalsite.studies.monitoring.agent_figures import lanes_of, target_name
from evalsite.studies.participation.budget import SUMS, Tokens, is_logged, is_spent, used_by, work_of
from evalsite.studies.participation.fates import FATE
from evalsite.studies.spec import course

logger = logging.getLogger(__name__)

SAMPLE = 200  # participants from whom the rest are estimated


@dataclass(frozen=True)
class Spending:
    """Over all agents. A blind analysis gets one digit of each figure, or they would tell which arm is the dearer."""

    used: int  # by anyone, pilots, researchers and judges too
    parts: Tokens | None  # not while blind
    budget: int | None
    is_spent: bool
    is_incomplete: bool  # it has a budget, and a model that counts no tokens
    has_agents: bool  # or only judges
    each: int | None  # for a participant who finishes
    is_from_pilots: bool
    planned: int | None  # participants
    projected: int | None

    @classmethod
    def of(cls, study: Study) -> Self:
        protocol, (replies, _jobs) = study.current_protocol(), work_of(study)
        spec, used = protocol.spec, used_by(study)
        finished = study.participants.alias(fate=FATE).filter(fate="finished")
        measured = each = None
        if used.total:
            measured = _for_each(finished.filter(pilot=False), protocol)
            each = measured or _for_each(finished.filter(pilot=True, protocol=protocol), protocol)
        projected = _projected(study, used, each * spec.participants) if each and spec.participants else None
        is_blind = study.is_blind() and study.has_participants()
        shown = _one_digit if is_blind else int
        return cls(
            used=shown(used.total),
            parts=None if is_blind else used,
            budget=spec.budget.tokens if spec.budget else None,
            is_spent=is_spent(study, spec),
            is_incomplete=bool(spec.budget) and replies.filter(status=Reply.Status.DONE, tokens_out=None).exists(),
            has_agents=bool(spec.agents),
            each=each and shown(each),
            is_from_pilots=not measured,
            planned=spec.participants,
            projected=projected and shown(projected),
        )

    def summary(self) -> list[str]:
        if not self.used:
            return []
        if self.parts:
            text = _("Tokens so far: %(total)s (%(read)s read and %(written)s written), pilots and try-outs included.")
            lines = [text % _numbers(total=self.used, read=self.parts.read, written=self.parts.written)]
        else:
            text = _(
                "Tokens so far: about %(total)s. These figures are rounded to one digit while the analysis is blind."
            )
            lines = [text % _numbers(total=self.used)]
        if not self.has_agents:
            return lines
        if self.each is None:
            return [*lines, _("For an estimate of the whole study, let a pilot finish with each agent.")]
        lines.append(_("A participant who finishes takes about %(each)s.") % _numbers(each=self.each))
        if self.projected and self.planned:
            text = _("With %(planned)s participants, the whole study will take about %(projected)s.")
            lines.append(text % _numbers(planned=self.planned, projected=self.projected))
        if self.is_from_pilots:
            lines.append(_("This is judged from pilots, and people who write more than they did will take more."))
        return lines

    def warnings(self) -> list[str]:
        if self.budget is None:
            return []
        found = []
        if self.is_spent:
            found.append(spent_notice(self.budget))
        elif self.projected and self.projected > self.budget:
            text = _("The budget of %(budget)s tokens will probably be spent before the study is full.")
            found.append(text % _numbers(budget=self.budget))
        if self.is_incomplete:
            found.append(_("Some replies came with no count of tokens, so they are not charged to the budget."))
        return found


def spent_notice(budget: int) -> str:
    text = _(
        "The budget of %(budget)s tokens is spent, so nobody new can join. Those who have joined can finish. To let "
        "more people in, raise `budget` in the study file."
    )
    return text % _numbers(budget=budget)


def spent_among(studies: QuerySet[Study]) -> Iterator[tuple[Study, int]]:
    """Each open one whose budget is spent, with that budget."""
    for study in studies.filter(status=Study.Status.OPEN):
        spec = study.current_protocol().spec
        if spec.budget and is_spent(study, spec):
            yield study, spec.budget.tokens


def announce_spent_budgets() -> None:
    """Log each once, and mail the study's researchers if the site can send mail."""
    for study, budget in spent_among(Study.objects.all()):
        if not is_logged(study, budget) and _log(study, budget):
            logger.warning("The budget of %s is spent, so nobody new can join.", study.slug)
            _mail(study, budget)


@transaction.atomic
def _log(study: Study, budget: int) -> bool:
    """False if another worker has done so."""
    if is_logged(lock_study(study), budget):
        return False
    study.events.create(action=Event.Action.BUDGET_SPENT, detail=str(budget))
    return True


def _mail(study: Study, budget: int) -> None:
    addresses = list(study.researchers.filter(is_active=True).exclude(email="").values_list("email", flat=True))
    if settings.MAIL_URL and addresses:
        with translation.override(study.current_protocol().spec.language):
            send_mail(f"{study.slug}: {Event.Action.BUDGET_SPENT.label}", spent_notice(budget), None, addresses)


def _for_each(people: QuerySet[Participant], protocol: Protocol) -> int | None:
    """The tokens of one such participant, with the arms by their weights. None unless they have met every agent."""
    people = Participant.objects.filter(pk__in=people.order_by("-pk").values("pk")[:SAMPLE])
    spec, partners = protocol.spec, Partner.objects.filter(participant__in=people)
    met = dict(partners.values_list("version__agent__name").annotate(Count("participant", distinct=True)))
    if not spec.agents or not met.keys() >= spec.agents.keys():
        return None
    tokens: Counter[str] = Counter()
    replies, jobs = work_of(protocol.study)
    for rows, agent in ((replies, "message__conversation__version__agent"), (jobs, "version__agent")):
        sums = rows.filter(lane__in=lanes_of(people)).values_list(target_name(agent)).annotate(**SUMS)
        for name, read, written in sums:
            tokens[name] += read + written
    weights = course.weights(spec)
    with_all = sum(weights[agent] * tokens[agent] / met[agent] for agent in spec.agents)
    return round(with_all / course.block_size(spec) if spec.design == "between" else with_all)


def _projected(study: Study, used: Tokens, for_participants: int) -> int:
    """What participants will use, on top of what pilots, try-outs and preparations have used."""
    lanes = lanes_of(study.participants.filter(pilot=False))
    theirs = Tokens.of(*(rows.filter(lane__in=lanes) for rows in work_of(study))).total
    return used.total + max(0, for_participants - theirs)


def _one_digit(count: int) -> int:
    return round(count, 1 - len(str(count)))


def _numbers(**values: int) -> dict[str, str]:
    return {name: f"{value:,}" for name, value in values.items()}
