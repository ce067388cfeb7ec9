"""The section about what became of the participants, and whether anything but its words set an agent apart."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.conduct import Conduct
from annotations.stats.records import Flow, Results
from evalsite.results.report import plots
from evalsite.results.report.blocks import Block, Grid, Plot, Text
from evalsite.results.report.numbers import number, p_value


def soundness(found: Results) -> Iterator[Block]:
    if flow := found.flow:
        yield from _flow(flow)
    if found.replies:
        yield Grid(
            _("Replies"),
            [_("Agent"), "n", _("Median (s)"), _("p95 (s)"), _("Late"), _("Failed"), _("Characters"), _("Flagged")],
            [
                [
                    *(name, each.n, number(each.median_seconds, 1), number(each.p95_seconds, 1)),
                    *(each.overruns, each.failed, number(each.characters, 0), each.flagged),
                ]
                for name, each in found.replies.items()
            ],
            _("Times are until a reply was ready. A late one took longer than the delay that hides this."),
        )
    yield from _endings(found.conduct)
    if any((left_out := asdict(found.left_out)).values()):
        yield Text(_("Answers left out: %(excluded)d that are excluded, and %(pilot)d of pilots.") % left_out)


def _flow(flow: Flow) -> Iterator[Block]:
    fates = {
        **{"finished": _("Finished"), "dropped": _("Dropped out"), "active": _("Active")},
        **{"excluded": _("Excluded"), "never_began": _("Never began")},
    }
    unnamed = _("Not randomized") if any(flow.arms.keys()) else _("Overall")
    arms = {name or unnamed: arm for name, arm in sorted(flow.arms.items(), key=lambda each: not each[0])}
    counts = {name: [getattr(arm, fate) for fate in fates] for name, arm in arms.items()}
    draw = partial(plots.stacks, counts, list(fates.values()), _("Participants"), is_scale=False)
    yield Plot(_("What became of the participants"), draw)
    note = _("The p of Fisher's test that drop-out differs by arm: %(p)s.") % {"p": p_value(flow.attrition_p)}
    rows = [[name, arms[name].enrolled, *own] for name, own in counts.items()]
    header = [_("Arm"), _("Enrolled"), *fates.values()]
    yield Grid(_("Flow of participants"), header, rows, "" if flow.attrition_p is None else note)


def _endings(conduct: Conduct) -> Iterator[Grid]:
    if conduct.endings:
        header = [_("Agent"), "n", _("Cut off"), _("Filtered"), _("Refused"), _("Prompt cut")]
        rows = [
            [name, each.n, each.cut, each.filtered, each.refused, each.cut_prompts]
            for name, each in conduct.endings.items()
        ]
        note = _(
            "A reply is cut off by a limit on tokens, filtered by the provider, or refused by the model. Those that "
            "gave no text count too. A prompt is cut by a server that has too little room for it."
        )
        yield Grid(_("How replies ended"), header, rows, note)
