"""What the methods section says of factors, arms, strata and days."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from evalsite.results.description.records import Description
from evalsite.results.report import prose
from evalsite.results.report.numbers import listed


def sentences(about: Description) -> Iterator[str]:
    arms = len(about.ratio) or about.agent_count
    if arms > about.agent_count or len(set(about.ratio)) > 1:
        yield from _arms(about)
    elif arms > 1:
        yield _equal_agents(about) % {"count": arms}
    if about.stratify_by:
        text = _("Randomization was stratified by %(names)s, and took place once a participant had answered.")
        yield text % {"names": prose.enumerated(about.stratify_by)}
    if len(about.factor_sizes) > 1:
        yield _factors(about)
    if any("opens_on_day" in session.timing for session in about.sessions):
        text = _("Days were counted from each participant's enrolment, which was day 1, in the time zone %(zone)s.")
        yield text % {"zone": about.time_zone}


def _arms(about: Description) -> Iterator[str]:
    text = _("Each participant was assigned to one of %(count)d arms, in randomly permuted blocks of %(block)d.")
    yield text % {"count": len(about.ratio), "block": sum(about.ratio)}
    if len(set(about.ratio)) > 1:
        ratio = ":".join(map(str, about.weights.values() or about.ratio))
        if about.weights:
            text = _("The allocation ratio was %(ratio)s, for %(arms)s.")
            yield text % {"ratio": ratio, "arms": prose.enumerated(about.weights)}
        else:
            yield _("The allocation ratio was %(ratio)s.") % {"ratio": ratio}
    if about.no_chat and about.is_blind:
        yield _("Of the arms, %(count)d had no chat.") % {"count": len(about.no_chat)}
    elif about.no_chat:
        yield _("Participants in %(arms)s had no chat.") % {"arms": prose.enumerated(about.no_chat)}


def _equal_agents(about: Description) -> str:
    if about.design == "between":
        return _("Each participant was assigned one of %(count)d agents, in randomly permuted blocks.")
    if any(step.sides for step in about.all_steps()) and about.order is None:
        return _("In each round, agents were drawn from all %(count)d, balanced over pairings and sides.")
    return {
        "balanced": _("Each participant was assigned all %(count)d agents, in an order balanced by a Williams square."),
        "partly": _(
            "Each participant was assigned all %(count)d agents. Their order was counterbalanced only in part, so "
            "tiredness or practice may favour one."
        ),
        "fixed": _(
            "Every participant met the %(count)d agents in the same order, so a difference between them cannot be "
            "told from an effect of order."
        ),
        None: _("Each participant was assigned all %(count)d agents."),
    }[about.order]


def _factors(about: Description) -> str:
    names = list(about.factor_sizes)
    if not about.is_blind:
        named = _("%(factor)s (%(levels)s)")
        names = [named % {"factor": name, "levels": listed(levels)} for name, levels in about.factors.items()]
    text = _("A %(shape)s factorial design crossed %(factors)s.")
    return text % {"shape": " × ".join(map(str, about.factor_sizes.values())), "factors": prose.enumerated(names)}
