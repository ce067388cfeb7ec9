"""Agents ranked by people's choices between them."""

from collections.abc import Iterable, Iterator
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.records import Leaderboard, PairFindings, Results, Strength
from evalsite.results.report import plots
from evalsite.results.report.blocks import Block, Grid, Plot, Text
from evalsite.results.report.numbers import NONE, ci_heading, listed, pair, with_interval
from evalsite.results.report.prose import enumerated, run_on
from evalsite.results.report.sections import comparisons

NAMED = 10  # agents in a sentence


def features(names: Iterable[str]) -> list[str]:
    words = {"length": _("length"), "headings": _("headings"), "list_items": _("list items"), "bold": _("bold text")}
    return [words[name] for name in names]


def controlled(findings: PairFindings) -> Leaderboard | None:
    """Unless nothing could be held equal."""
    board = findings.style_controlled
    return board if board and board.style else None


def in_brief(title: str, findings: PairFindings) -> Iterator[str]:
    """For the summary. Of two agents, the verdict has said all that the plain scores do."""
    if len(findings.agents) > 2 and (ranks := _ranks(findings.leaderboard)):
        text = _("The leaderboard of %(title)s, with the ranks that the votes allow: %(agents)s.")
        yield text % {"title": title, "agents": ranks}
    if (board := controlled(findings)) and (ranks := _ranks(board)):
        text = _("The leaderboard of %(title)s with %(features)s held equal: %(agents)s.")
        yield text % {"title": title, "features": enumerated(features(board.style)), "agents": ranks}


def _ranks(board: Leaderboard) -> str:
    if not any(test.p is not None for test in board.comparisons):
        return ""
    ranks = [f"{name} ({_rank(each)})" for name, each in board.agents.items()]
    return listed(ranks if len(ranks) <= NAMED else [*ranks[:NAMED], "…"])


def _rank(strength: Strength) -> str:
    if strength.rank:
        return "–".join(map(str, sorted(set(strength.rank))))
    outside = {"above": _("above the rest"), "below": _("below the rest"), "apart": _("not linked")}
    return outside[strength.outside] if strength.outside else NONE


def leaderboard(title: str, findings: PairFindings, found: Results) -> Iterator[Block]:
    plain, styled = findings.leaderboard, findings.style_controlled
    if not plain.n:
        yield Text(_("There is no leaderboard, since some agents have never lost to the others, or never met them."))
        return
    boards = {_("As voted"): plain} | ({_("Style held equal"): styled} if styled and styled.style else {})
    series = {
        label: {name: (each.score, each.ci) for name, each in board.agents.items() if each.score is not None}
        for label, board in boards.items()
    }
    yield Plot(_("Bradley-Terry scores with confidence intervals"), partial(plots.rankings, series, _("Log-odds")))
    yield _scores(_("%(title)s: leaderboard") % {"title": title}, plain, _about_scores(plain))
    if styled and styled.style:
        caption = _("%(title)s: leaderboard with style held equal") % {"title": title}
        yield _scores(caption, styled, _about_style(styled, plain))
        yield Grid(
            comparisons.explored(_("%(title)s: the effect of style") % {"title": title}, found),
            ["", *comparisons.headings(_("Log-odds"))],
            [[*features([name]), *comparisons.cells(test)] for name, test in styled.style.items()],
            _("Of winning, for twice as much as the other side has."),
        )
    elif styled:
        yield Text(run_on(_uncontrolled(styled)))
    if len(plain.comparisons) > 1 or len(boards) > 1:
        yield from _differences(title, boards, found)


def _scores(caption: str, board: Leaderboard, notes: Iterable[str]) -> Grid:
    rows = [[name, _rank(each), *with_interval(each.score, each.ci, each.note)] for name, each in board.agents.items()]
    return Grid(caption, [_("Agent"), _("Rank"), "Bradley-Terry", ci_heading()], rows, run_on(notes))


def _about_scores(board: Leaderboard) -> Iterator[str]:
    yield _(
        "Scores are log-odds that average 0: an agent that is 0.4 ahead of another is expected to win three votes in "
        "five. A rank is a range until the differences are clear."
    )
    if any(each.outside for each in board.agents.values()):
        yield _("An agent that never lost to the rest, never won or never met them has no score, and is not counted.")


def _about_style(board: Leaderboard, plain: Leaderboard) -> Iterator[str]:
    text = _("These are the scores if both sides were alike in %(features)s. That also takes away their real merit.")
    yield text % {"features": enumerated(features(board.style))}
    if board.n < plain.n:
        yield _("They are from the %(part)d of %(all)d votes that were measured.") % {"part": board.n, "all": plain.n}
    yield from _uncontrolled(board)


def _uncontrolled(board: Leaderboard) -> Iterator[str]:
    if board.uncontrolled:
        text = _("The votes are too few or too alike to tell the effect of %(features)s, which is not held equal.")
        yield text % {"features": enumerated(features(board.uncontrolled))}


def _differences(title: str, boards: dict[str, Leaderboard], found: Results) -> Iterator[Grid]:
    rows = [
        [pair(test), label, *comparisons.cells(test)]
        for label, board in boards.items()
        if len(board.comparisons) <= plots.MAX_PAIRS
        for test in board.comparisons
    ]
    if rows:
        caption = comparisons.explored(_("%(title)s: differences of scores") % {"title": title}, found)
        note = _("These use all votes, and decide the ranks. The verdict uses each pair's own votes, which follow.")
        yield Grid(caption, [_("Pair"), "", *comparisons.headings(_("Difference"))], rows, note, labels=2)
