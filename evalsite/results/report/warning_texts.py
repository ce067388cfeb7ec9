"""The words for an analysis' warnings."""

from django.utils.translation import gettext_lazy as _

from annotations.stats.notices import Notice
from evalsite.results.report.judges import wording
from evalsite.results.report.numbers import listed

_WORDS = {
    "unused_columns": _("These columns play no part: %(columns)s. If one is misspelled, the design was misread."),
    "repeated_rows": _(
        "Repeated rows: %(count)d, of which %(changed)d give another answer (such as on lines %(lines)s). Each "
        "rater's last answer about an item counts."
    ),
    "columns_taken": _("The columns were read as %(columns)s. If that is wrong, name them with --columns."),
    "respelled": _(
        "On line %(line)d, the %(column)s %(name)s differs from %(other)s only in how it is typed. They count as two."
    ),
    "missing_codes": _("Answers that were read as missing, as --missing says: %(count)d."),
    "identical_rows": _("Rows that are the same as an earlier one: %(count)d. Each counts as a trial of its own."),
    "doubtful_ids": _(
        "Several people's own ratings have the same ids. With a `conversation`, they count as separate chats, and "
        "without one as shared texts. Give separate chats ids of their own, and shared texts no `participant`."
    ),
    "unnumbered_sessions": _("There is no trend, since the sessions are not numbered. Write them as 1, 2 and so on."),
    "mixed_levels": _(
        "The factor %(factor)s is left out, since %(agent)s has several of its levels. Give each combination of levels "
        "an agent's name of its own, or leave the column `agent` out."
    ),
    "not_crossed": _(
        "There are no main effects, since some combinations of the levels of %(factors)s have no answers. One factor's "
        "effect would hold part of another's."
    ),
    "contrary_items": _(
        "In %(question)s, these items run against the others: %(items)s. Check which items are reversed."
    ),
    "no_pair": _("Choices that are not between two different agents, which are left out: %(count)d."),
    "no_scores": _("Rows of questions that have text and no score, which are only listed: %(count)d."),
    "pooled_while_blind": _("Several versions of an agent are pooled. Unblinding shows which."),
    "encoding": _("The file was read as %(encoding)s. Please check that this line looks right: %(line)s"),
    "pilots_left_out": _("There are only pilots so far (%(count)d), and they are left out unless you include them."),
    "pilots_included": _("Pilots' answers are included (%(count)d). Simulated participants answer at random."),
    "reworded": _("%(question)s was reworded by an amendment, and the answers to its wordings are pooled."),
    "pooled_versions": _("Several versions of %(agent)s are pooled: %(versions)s."),
    "mixed_scales": _("The questions have different scales. Take z-scores for each question apart."),
    "unequal_attrition": _("Drop-out differs between the arms, which can bias a comparison (%(arms)s)."),
    "unequal_exclusion": _("Exclusions differ between the arms, which can bias a comparison (%(arms)s)."),
    "still_running": _(
        "People are still taking part (%(count)d). If you stop because of what you see here, the p-values are invalid, "
        "except that of a primary test with a planned size."
    ),
    "flagged_replies": _("Some replies may have given their agent away (%(agents)s)."),
    "visible_speed": _("Some agents were late more often, which participants may have noticed (%(agents)s)."),
    "visible_speed_while_blind": _("Some agents were late more often, which participants may have noticed."),
    "unfinished_replies": _(
        "Some replies were cut off, filtered or refused, which may have lowered their ratings (%(agents)s)."
    ),
    "cut_prompts": _(
        "A server cut some prompts short, so the agent may have lacked its persona or memory (%(agents)s)."
    ),
    "missing_scores": _("%(question)s has missing scores, which are left out: %(count)d."),
    "no_agent": _("%(question)s has scores with no agent, which are in no comparison: %(count)d."),
    "fragile": _("What is found for %(question)s depends on whether exclusions, drop-outs or flagged replies count."),
    "fixed_order": _(
        "For %(question)s, everyone met the agents in the same order, so a difference may come from that order."
    ),
    "order_effect": _("The answers to %(question)s depend on the order of presentation."),
    **wording.WARNINGS,
}


def worded(warning: Notice) -> str:
    particulars = {key: listed(value) if isinstance(value, list) else value for key, value in warning.items()}
    return _WORDS[str(warning["code"])] % particulars
