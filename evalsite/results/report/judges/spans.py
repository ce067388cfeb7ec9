"""The tables about marked passages."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from annotations.stats.records.judges import SpanFindings
from evalsite.results.report.blocks import Grid
from evalsite.results.report.judges.trust import figure
from evalsite.results.report.numbers import ci_heading


def tables(found: SpanFindings) -> Iterator[Grid]:
    rows: list[list[object]] = [[label, f"{count:,}"] for label, count in found.marks.items()]
    note = _("The question's score is the number of passages that a rater marked in an item.")
    yield Grid(_("Passages that people marked"), [_("Label"), "n"], rows, note)
    judges = {_("%(judge)s and a person") % {"judge": name}: each for name, each in found.judges.items()}
    rows = [
        [who, label, f"{agreement.shared_items:,}", *figure(overlap.f1), *figure(overlap.alpha)]
        for who, agreement in [(_("Two people"), found.people), *judges.items()]
        if agreement.shared_items
        for label, overlap in [(_("Any label"), agreement.any_label), *agreement.labels.items()]
    ]
    note = _("By character. F1 is the share of one's marks that the other marked too, and α allows for chance.")
    header = [_("Between"), _("Label"), _("Items"), "F1", ci_heading(), "Krippendorff α", ci_heading()]
    if rows:
        yield Grid(_("Agreement on marked passages"), header, rows, note, labels=2)
