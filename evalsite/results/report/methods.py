"""The methods section, filled in from the study."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from annotations.stats.inference import Figures
from evalsite.results.description import Description
from evalsite.results.report.blocks import Block, Grid, Text
from evalsite.results.report.figures import NONE, listed


def methods(about: Description | None, found: Figures) -> Iterator[Block]:
    if about:
        yield Text(" ".join(_procedure(about, found)))
    yield Text(" ".join(_analysis(about, found)))
    if about:
        yield from _particulars(about)


def people(found: Figures) -> dict[str, int]:
    arms = found["flow"]["arms"].values() if found["flow"] else []
    return {key: sum(arm[key] for arm in arms) for key in ("enrolled", "finished", "dropped", "excluded")}


def _procedure(about: Description, found: Figures) -> Iterator[str]:
    text = _("The study ran on evalsite %(version)s, in %(language)s. Sessions for each participant: %(sessions)d.")
    sessions = sum(session.repeat for session in about.sessions)
    yield text % {"version": about.evalsite, "language": language(about), "sessions": sessions}
    if about.agent_count > 1:
        within = _("Each participant was assigned all %(count)d agents, in an order balanced by a Williams square.")
        between = _("Each participant was assigned one of %(count)d agents, in randomly permuted blocks.")
        yield (within if about.design == "within" else between) % {"count": about.agent_count}
    if about.agent_count:
        yield _("Agents went by neutral aliases. The seed was %(seed)s.") % {"seed": about.seed}
        delayed = _(
            "Each reply appeared whole, after a delay of %(least)s to %(most)s that did not depend on the agent."
        )
        streamed = _("Replies appeared as they were generated.")
        yield delayed % {"least": about.delay[0], "most": about.delay[1]} if about.delay else streamed
    if about.personas > 1:
        yield _("%(count)d personas were balanced over the agents.") % {"count": about.personas}
    if about.scenarios > 1:
        yield _("Chats began from %(count)d stored scenarios, balanced over the agents.") % {"count": about.scenarios}
    for task in about.rating_tasks:
        text = _(
            "Third parties judged %(judged)d of %(items)d items, %(judgments)d times in all, in random order and blind "
            "to the agent. The aim was %(raters_per_item)d raters for each."
        )
        yield text % task.model_dump()
    text = _(
        "Of %(enrolled)d who enrolled, %(finished)d finished, %(dropped)d dropped out and %(excluded)d were excluded."
    )
    yield text % people(found)
    if about.refill:
        yield _("Those who dropped out were replaced.")


def _analysis(about: Description | None, found: Figures) -> Iterator[str]:
    yield _("Excluded people's answers were left out, and those of people who dropped out were kept.")
    if found["z_scores"]:
        by_rater = _("Scores were standardized for each rater, over all questions.")
        yield by_rater if found["z_scores"] == "rater" else _("Scores were standardized for each rater and question.")
    yield _(
        "Standard errors are cluster-robust, with Bell and McCaffrey's correction, over raters and over any items or "
        "scenarios that raters shared. With raters alone, a comparison is a t-test on their means. "
        "Tests are two-sided, and Holm's correction is applied over the pairs of agents within each question."
    )
    yield from _about_rates({rate["method"] for rate in _rates(found)})
    if any(each["shared_items"] for each in found["questions"].values()):
        yield _("The intervals of Krippendorff's α are from a jackknife.")
    if about and about.primary_question:
        text = _("The primary test, on %(question)s, was fixed before anyone enrolled. All others are exploratory.")
        yield text % {"question": about.primary_question}
    if about and about.unblinded_at:
        text = _("Results showed codes in place of the agents' names until %(time)s UTC.")
        yield text % {"time": f"{about.unblinded_at:%Y-%m-%d %H:%M}"}


def _rates(found: Figures) -> Iterator[Figures]:
    for figures in found["identification"].values():
        yield from (figures, *figures["agents"].values())
    for figures in found["pairwise"].values():
        yield from (*figures["agents"].values(), *filter(None, [figures["first_shown"]]))
        for sample in (figures, *figures["sensitivity"].values()):
            yield from sample["comparisons"]


def _about_rates(used: set[str | None]) -> Iterator[str]:
    if "t" in used:
        yield _(
            "Where chance is a half and there are ties, or trials that share a rater or an item, rates have t "
            "intervals and t-tests from those standard errors, if such an interval exists and lies between 0 and 1."
        )
    if used >= {"t", "binomial"}:
        yield _(
            "The other rates have Clopper-Pearson intervals and binomial tests at Korn and Graubard's effective "
            "sample size."
        )
    elif "binomial" in used:
        yield _("Rates have Clopper-Pearson intervals and binomial tests at Korn and Graubard's effective sample size.")


def language(about: Description) -> str:
    return _("Japanese") if about.language == "ja" else _("English")


def _particulars(about: Description) -> Iterator[Grid]:
    sessions = [
        [each.name or number, each.repeat, _settings(each.timing), " → ".join(each.steps)]
        for number, each in enumerate(about.sessions, start=1)
    ]
    yield _prose(_("Sessions"), [_("Session"), _("Repeats"), _("Timing"), _("Steps")], sessions)
    if about.questions:
        rows = [[each.name, each.text, each.answers or NONE, listed(each.protocols)] for each in about.questions]
        yield _prose(_("What was asked"), [_("Name"), _("Wording"), _("Answers"), _("Protocol")], rows)
    if about.agents:
        header = [_("Agent"), _("Model"), _("Revision"), _("Memory"), _("Settings")]
        rows = [
            [
                f"{one.name} v{one.version}",
                one.model,
                listed(one.revisions) or NONE,
                one.memory,
                _settings(one.settings),
            ]
            for one in about.agents
        ]
        yield _prose(_("Agents"), header, rows)
    history = [
        [
            "{} ({})".format(each.number, _("amendment")) if each.is_amendment else each.number,
            *(f"{each.created_at:%Y-%m-%d %H:%M} UTC", listed(each.changed) or NONE, each.enrolled, each.sha256),
        ]
        for each in about.protocols
    ]
    yield _prose(_("Protocols"), [_("Protocol"), _("Stored"), _("Changed"), _("Enrolled"), "SHA-256"], history)
    if about.codes:
        yield _prose(_("Codes of the blind analysis"), [_("Agent"), _("Code")], list(map(list, about.codes.items())))


def _prose(caption: str, header: list[str], rows: list[list]) -> Grid:
    return Grid(caption, header, rows, labels=len(header))


def _settings(values: dict[str, str]) -> str:
    return "; ".join(f"{key}: {value}" for key, value in values.items()) or NONE
