"""The methods section. Each sentence is filled in from what happened, and left out if there is nothing to say."""

from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from agents import languages
from annotations.stats.checks.flow import FATES
from annotations.stats.conduct import Conduct
from annotations.stats.records import Results
from evalsite.results.description.records import Description
from evalsite.results.report import prose
from evalsite.results.report.blocks import Block, Text
from evalsite.results.report.judges import wording
from evalsite.results.report.methods import allocation, treatments
from evalsite.results.report.methods.analysis import analysis_sentences
from evalsite.results.report.methods.tables import particulars
from evalsite.results.report.numbers import listed


def methods(about: Description | None, found: Results) -> Iterator[Block]:
    paragraphs = [*(_procedure(about, found) if about else ()), [*analysis_sentences(about, found)]]
    paragraphs.append([*wording.methods(found)])
    yield from (Text(prose.run_on(sentences)) for sentences in paragraphs if sentences)
    if about:
        yield from particulars(about, found.conduct)


def _procedure(about: Description, found: Results) -> Iterator[list[str]]:
    yield [*_design(about), *_amendments(about)]
    yield [*_people(found), *_sessions(found.conduct)]
    yield [*_replies(about, found.conduct), *_together(about), *_rating_tasks(about)]
    yield [*treatments.prompts(about)]
    yield [*treatments.models(about, found.conduct)]


def people(found: Results) -> dict[str, int]:
    arms = found.flow.arms.values() if found.flow else []
    return {key: sum(getattr(arm, key) for arm in arms) for key in ("enrolled", *FATES)}


def _design(about: Description) -> Iterator[str]:
    text = _("The study ran on evalsite %(version)s, in %(language)s. Sessions for each participant: %(sessions)d.")
    if about.no_chat or any(session.skipped_by for session in about.sessions):
        text = _(
            "The study ran on evalsite %(version)s, in %(language)s. Sessions: %(sessions)d, of which participants "
            "skipped any that had nothing for their arm."
        )
    sessions = sum(session.repeat for session in about.sessions)
    yield text % {"version": about.evalsite, "language": language_name(about.language), "sessions": sessions}
    if set(about.agent_languages) - {about.language}:
        text = _("The agents' built-in prompts and memory methods were in %(languages)s.")
        yield text % {"languages": prose.enumerated(map(language_name, about.agent_languages))}
    yield from allocation.sentences(about)
    if about.agent_count:
        yield _("Agents went by neutral aliases. The seed was %(seed)s.") % {"seed": about.seed}
    if about.scenarios > 1:
        yield _("Chats began from %(count)d stored scenarios, rotated over the agents.") % {"count": about.scenarios}
    baselines = [step for step in about.all_steps() if step.is_baseline]
    if names := dict.fromkeys(name for step in baselines for name in step.questions):
        text = _("These questions were asked before the chats, as a baseline: %(names)s.")
        yield text % {"names": prose.enumerated(names)}


def _amendments(about: Description) -> Iterator[str]:
    for before, after in pairwise(about.protocols):
        if after.is_amendment:
            text = _("An amendment on %(date)s changed %(keys)s, and %(count)d enrolled under it.")
            yield text % {
                "date": f"{after.created_at:%Y-%m-%d}",
                "keys": listed(after.changed),
                "count": after.enrolled,
            }
        if after.is_amendment and before.planned and after.planned and before.planned != after.planned:
            text = _("It changed the planned size from %(old)d to %(new)d.")
            yield text % {"old": before.planned, "new": after.planned}


def _people(found: Results) -> Iterator[str]:
    counts, conduct = people(found), found.conduct
    if not counts["enrolled"]:
        yield _("Nobody has enrolled.")
        return
    fates = {
        "finished": _("%(count)d finished"),
        "active": _("%(count)d had yet to finish"),
        "dropped": _("%(count)d dropped out"),
        "excluded": _("%(count)d had to be excluded"),
        "never_began": _("%(count)d never began"),
    }
    parts = [text % {"count": counts[fate]} for fate, text in fates.items() if counts[fate] or fate == "finished"]
    yield _("Of %(enrolled)d who enrolled, %(fates)s.") % {
        "enrolled": counts["enrolled"],
        "fates": prose.enumerated(parts),
    }
    if conduct.refills:
        yield _("Of those, %(count)d took the place of someone who had left.") % {"count": conduct.refills}
    if conduct.pilots:
        text = _("The figures include pilots: %(pilots)d, with %(simulated)d of them simulated.")
        yield text % {"pilots": conduct.pilots, "simulated": conduct.simulated}


def _sessions(conduct: Conduct) -> Iterator[str]:
    if conduct.interval:
        text = _("The time from the end of one session to the start of the next was %(time)s.")
        yield text % {"time": prose.median_and_span(conduct.interval)}
    if skipped := sum(each.waits_skipped for each in conduct.sessions.values()):
        began = sum(each.began for each in conduct.sessions.values() if each.interval or each.waits_skipped)
        text = _("Participants skipped the planned wait before %(count)d of %(all)d later sessions.")
        yield text % {"count": skipped, "all": max(skipped, began)}


def _replies(about: Description, conduct: Conduct) -> Iterator[str]:
    if not conduct.replies:
        return
    if not conduct.delay:
        streamed = _("Replies appeared as they were generated.")
        yield _("Replies appeared whole, with no added delay.") if about.delay else streamed
        return
    values = {"time": prose.span(conduct.delay), "count": conduct.delay.n, "all": conduct.replies}
    if conduct.delay.n == conduct.replies:
        yield _("Each reply was held back for %(time)s, whichever agent gave it, and then appeared whole.") % values
    else:
        text = _("Of %(all)d replies, %(count)d were held back for %(time)s, whichever agent gave them.")
        yield text % values
    if about.is_delay_adaptive:
        yield _("That delay followed the recent times of the slowest agent.")
    if conduct.overrun:
        text = _(
            "In %(count)d of %(all)d cases the reply took longer, by %(time)s, so its agent's speed could be seen."
        )
        if _has_sides(about):
            text = _("In %(count)d of %(all)d cases the reply took longer, by %(time)s.")
        yield text % {
            "count": conduct.overrun.n,
            "all": conduct.delay.n,
            "time": prose.median_and_span(conduct.overrun),
        }
    else:
        yield _("None took longer than its delay.")


def _has_sides(about: Description) -> bool:
    return any(step.sides for step in about.all_steps())


def _together(about: Description) -> Iterator[str]:
    if _has_sides(about):
        yield _("Replies that stood side by side appeared together, so their speed could not be seen.")


def _rating_tasks(about: Description) -> Iterator[str]:
    for task in about.rating_tasks:
        text = _(
            "Third parties judged %(judged)d of %(items)d items, %(judgments)d times in all, in random order and blind "
            "to the agent. The aim was %(raters_per_item)d raters for each."
        )
        yield text % task.model_dump()


def language_name(code: str) -> str:
    """Django's own catalogue translates it. An export may be in a language that has no folder here."""
    return _(languages.about(code).english_name) if code in languages.codes() else code
