"""A table's layout from its columns' usual names. Where that would be a gamble, the user is asked."""

from collections.abc import Mapping

from annotations.files.columns import Naming
from annotations.files.frames import SHAPES, Reader
from annotations.files.ratings import names, tools
from annotations.files.ratings.answers import Answers
from annotations.files.ratings.asking import Asking
from annotations.files.ratings.contents import Contents
from annotations.files.ratings.layouts import ACROSS, Layout, wide_keys
from annotations.stats.checks.soundness import ANSWERS


def find_layout(export: tools.Export, given: Mapping[str, str], answers: Answers, more: Mapping[str, Reader]) -> Layout:
    plain = {key: column for key, column in given.items() if key not in wide_keys(given)}
    if winner := plain.pop("winner", None):
        plain["choice"] = winner
    naming = Naming(export.table)
    naming.give(plain, [*dict.fromkeys(name for kind in ANSWERS for name in SHAPES[kind].columns), *more, *ACROSS])
    layout = Layout(export, naming, names.kind_of(naming), holds="names" if winner else None, more=more)
    names.take_usual(layout, given)
    contents = Contents(layout, answers)
    asking, shape = Asking(layout, given, contents), layout.shape
    required = [ours for ours in shape.needs if not shape.answer or ours in ("agent_a", "agent_b")]
    if missing := [ours for ours in required if not naming.has(ours)]:
        raise asking.about_columns(missing)
    if shape.answer and not _settle(layout, contents):
        raise asking.about_layout()
    return layout


def _settle(layout: Layout, contents: Contents) -> bool:
    """Fills in what can be only one way. False if anything is still in doubt."""
    if not layout.wide and not layout.naming.has(layout.shape.answer):
        if not _are_questions(layout, contents.scored):
            return False
        layout.spread("question", contents.scored)
    for ours in layout.missing():
        is_by_row = layout.export.is_survey and ours != "agent"
        if not is_by_row and (ours == "rater" or contents.candidates(ours, layout.wide)):
            return False
        layout.naming.taken[ours] = ""
    return True


def _are_questions(layout: Layout, scored: list[str]) -> bool:
    """Whether the columns of answers can be nothing else."""
    if layout.says("question") or not scored:
        return False
    if len(scored) == 1 or layout.kind == "comparisons":
        return len(scored) == 1
    if layout.export.is_survey:
        return layout.says("agent")
    return layout.export.is_task or not (layout.missing() or names.rater_is_doubtful(layout))
