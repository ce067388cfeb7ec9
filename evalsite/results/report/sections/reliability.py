"""How far the items of each grid measure one thing."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from annotations.stats.records import Consistency, Reliability
from evalsite.results.report.blocks import Grid
from evalsite.results.report.numbers import NONE, ci_heading, interval, number


def of_grids(grids: Mapping[str, Reliability]) -> Iterator[Grid]:
    rows = [
        [name, _when(each), f"{each.n:,}", len(each.items), number(each.alpha), interval(each.ci)]
        for name, grid in grids.items()
        for each in grid.occasions
    ]
    header = [_("Question"), _("Session"), "n", _("Number of items"), _("Cronbach's α"), ci_heading()]
    note = _("From the answers that left no item out, after reversing. Only the score is tested, and not its items.")
    yield Grid(_("The reliability of scores"), header, rows, note, labels=2)
    yield from (_items(name, grid) for name, grid in grids.items())


def _when(occasion: Consistency) -> str:
    label = occasion.session or NONE
    return _("%(session)s, before any chat") % {"session": label} if occasion.baseline else label


def _items(name: str, grid: Reliability) -> Grid:
    occasion = grid.fullest()
    rows = [
        [
            _("%(item)s (reversed)") % {"item": item} if item in grid.reversed else item,
            *map(number, (each.mean, each.sd, each.rest_correlation, each.alpha_without)),
        ]
        for item, each in occasion.items.items()
    ]
    header = ["", _("Mean"), "SD", _("r with the rest"), _("α without it")]
    note = _("Session %(session)s. Means are of the answers as given, and the correlations after reversing.")
    return Grid(_("%(title)s: its items") % {"title": name}, header, rows, note % {"session": _when(occasion)})
