"""What needs a researcher's attention in a study, the most urgent first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.dateformat import format as formatted
from django.utils.translation import gettext as _

from agents.jobs.health import Health
from evalsite.studies.judging import running, versions
from evalsite.studies.models import Study
from evalsite.studies.monitoring import safety_flags
from evalsite.studies.monitoring.model_health import failing_models
from evalsite.studies.monitoring.panels import Panels
from evalsite.studies.monitoring.spending import Spending
from evalsite.studies.participation import fates


@dataclass(frozen=True)
class Notice:
    text: str
    link: str = ""  # to where it is dealt with


def notices(
    user: Any, study: Study, health: Health, panels: Panels, spending: Spending, arms: list[fates.Arm]
) -> Iterator[Notice]:
    """`panels` has quotes only for someone who may read what participants said."""

    def page(name: str) -> str:
        return reverse(f"admin:studies_study_{name}", args=[study.pk])

    if panels.quotes and (unreviewed := safety_flags.unreviewed([study]).get(study.pk)):
        yield Notice(unreviewed, page("safety"))
    yield from (Notice(text, page("test_models")) for text in failing_models(user, health, only=study))
    yield from map(Notice, spending.warnings())
    yield from _changed_models(panels)
    if panels.quotes:
        if panels.quotes.reported:
            yield Notice(f"{_('Replies that participants reported')}: {panels.quotes.reported}", "#reported")
        if count := panels.quotes.reported_items:
            yield Notice(f"{_('Items that raters reported')}: {count}", page("items") + "?show=reported")
        troubles = filter(None, map(running.why_unfinished, versions.current(study)))
        yield from (Notice(text, page("judges")) for text in troubles)
    if unequal := fates.attrition_warning(arms):
        yield Notice(unequal)


def _changed_models(panels: Panels) -> Iterator[Notice]:
    for each in panels.changed_models:
        text = _(
            "On %(since)s the server of %(agent)s began to answer with another model (%(names)s). Its replies count "
            "as a new version:"
        ) % {"since": formatted(each.since, "Y-m-d H:i e"), "agent": each.agent, "names": ", ".join(each.names)}
        yield Notice(f"{text} v{each.version}", reverse("admin:studies_studyagent_versions", args=[each.agent_id]))
    if panels.has_changed_model and not panels.changed_models:
        text = _(
            "A server has changed the model behind one of the agents. Its replies count as a new version, which you "
            "will see once you unblind."
        )
        yield Notice(text)
