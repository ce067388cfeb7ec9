"""Tables and sentences about tests between agents, whatever was measured."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from annotations.stats.inference import CONSTANT, LEVEL, TOO_FEW, Figures
from annotations.stats.soundness import THESE_SCENARIOS, direction
from evalsite.results.report.blocks import Block, Grid, Text
from evalsite.results.report.figures import Format, ci_heading, estimate, listed, number, p_value, pair

NAMED = 10  # pairs in a sentence


def explored(caption: str, found: Figures) -> str:
    return _("%(caption)s (exploratory)") % {"caption": caption} if found["primary"] else caption


def effect(test: Figures, write: Format) -> list[str]:
    return estimate(test, "win_rate" if "win_rate" in test else "difference", write)


def with_roles(grid: Grid, tests: list[Figures]) -> Grid:
    """Adds a column that says which test is the primary one, if a study has one."""
    if "exploratory" not in tests[0]:
        return grid
    roles = (_("exploratory") if test["exploratory"] else _("primary") for test in tests)
    rows = [[*row, role] for row, role in zip(grid.rows, roles, strict=True)]
    return Grid(grid.caption, [*grid.header, _("Role")], rows, grid.note)


def verdict(tests: list[Figures]) -> str:
    tested = [test for test in tests if test["p_holm"] is not None]
    if not tested:
        if any(test["note"] == CONSTANT for test in tests):
            return _("The answers do not vary, so no test is possible.")
        return _("There is too little data to compare the agents.")
    clear = [" > ".join((test["a"], test["b"])[:: direction(test)]) for test in tested if test["p_holm"] < LEVEL]
    if not clear:
        return _("No pair of agents differs clearly. That does not show that they are equal: see the intervals.")
    if len(clear) > NAMED:
        return _("%(clear)d of %(all)d pairs differ at Holm's p < 0.05.") % {"clear": len(clear), "all": len(tested)}
    return _("These differ at Holm's p < 0.05: %(pairs)s.") % {"pairs": listed(clear)}


def sensitivity(title: str, figures: Figures, found: Figures, write: Format = number) -> Iterator[Block]:
    names = {
        "with_excluded": _("With the excluded"),
        "finishers_only": _("Finishers only"),
        "without_flagged": _("Without flagged replies"),
        THESE_SCENARIOS: _("For these scenarios only"),
    }
    samples = {_("As reported"): figures} | {names[key]: each for key, each in figures["sensitivity"].items()}
    rows = [
        [pair(test), name, f"{sample['n']:,}", *effect(test, write), p_value(test["p"]), p_value(test["p_holm"])]
        for name, sample in samples.items()
        for test in sample["comparisons"]
    ]
    if len(samples) > 1 and rows:
        header = [_("Pair"), _("Rows"), "n", _("Estimate"), ci_heading(), "p", _("Holm's p")]
        caption = explored(_("%(title)s: how much other choices matter") % {"title": title}, found)
        yield Grid(caption, header, sorted(rows, key=lambda row: row[0]), labels=2)


def generality(figures: Figures) -> Iterator[Text]:
    """Which design was recognized, since a missing column would make every interval too narrow."""
    names = {
        **{"raters": _("raters"), "participants": _("people who chatted"), "conversations": _("conversations")},
        **{"items": _("items"), "scenarios": _("scenarios")},
    }
    factors = listed(f"{names[name]} ({count:,})" for name, count in figures["design"].items())
    text = _("Intervals and tests allow for the variation among: %(factors)s.") % {"factors": factors}
    tests = [test for test in figures["comparisons"] if test["units"]]
    if fixed := [names[name] for name in figures["design"] if any(name not in test["units"] for test in tests)]:
        text += " " + _("With under three %(factors)s, a test holds for these ones only.") % {"factors": listed(fixed)}
    if any(test["note"] == TOO_FEW for test in figures["comparisons"]):
        text += " " + _(
            "A test needs three of each for each agent, and five in all. If ids start again for each person, make them "
            "unique or add the column `participant`."
        )
    yield Text(text)
