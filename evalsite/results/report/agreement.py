from collections.abc import Iterator

from django.utils.translation import gettext as _

from annotations.stats.inference import Figures
from evalsite.results.report.blocks import Grid
from evalsite.results.report.figures import NONE, ci_heading, fine, interval


def agreement(title: str, figures: Figures) -> Iterator[Grid]:
    """Nothing if no two people rated the same thing."""
    if not figures["shared_items"]:
        return
    levels = {"nominal": _("nominal"), "ordinal": _("ordinal"), "interval": _("interval")}
    weights = {"unweighted": _("unweighted"), "linear": _("linear weights"), "quadratic": _("quadratic weights")}
    rows = [
        [f"Krippendorff α ({name})", fine(figures["alpha"][level]), interval(figures["alpha_ci"][level], fine)]
        for level, name in levels.items()
        if level in figures["alpha"]
    ]
    cohen, icc = figures.get("cohen_kappa") or {}, figures.get("icc") or {}
    others = {
        "Fleiss κ": figures["fleiss_kappa"],
        **{f"Cohen κ ({name})": cohen.get(key) for key, name in weights.items()},
        **{f"ICC({form})": value for form, value in icc.items() if "," in form},
    }
    rows += [[name, fine(value), NONE] for name, value in others.items() if value is not None]
    note = _("Items with two raters or more: %(count)d.") % {"count": figures["shared_items"]}
    if cohen.get("pairs", 1) > 1:
        note += " " + _("Cohen's κ is the mean over %(count)d pairs of raters.") % {"count": cohen["pairs"]}
    yield Grid(_("%(title)s: agreement") % {"title": title}, [_("Measure"), _("Value"), ci_heading()], rows, note)
