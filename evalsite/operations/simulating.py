"""Testing the models, and then sending simulated participants through a study. A worker must be running."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from evalsite.markdown import printable
from evalsite.operations import Failed, Progress, unwatched
from evalsite.results.report.blocks import Block, Grid, Text
from evalsite.studies.models import Study
from evalsite.studies.monitoring.agent_figures import Mishap, Work
from evalsite.studies.monitoring.spending import Spending
from evalsite.studies.piloting import simulation
from evalsite.studies.piloting.model_tests import Effort, Result


@dataclass(frozen=True)
class Simulated:
    participants: int
    messages: int
    tests: list[Result]  # of each agent's models
    blocks: list[Block]


def simulate(
    study: Study, participants: int, progress: Progress = unwatched, show: Callable[[Block], object] | None = None
) -> Simulated:
    """`show` gets each finding as soon as it is known, so also those from before a failure."""
    blocks: list[Block] = []

    def found(more: Iterator[Block]) -> None:
        for block in more:
            if not isinstance(block, Grid) or block.rows:
                blocks.append(block)
                if show:
                    show(block)

    try:
        tests = _test_models(study, progress)
        found(_about_tests(tests))
        simulation.check_models(tests)
        for state in simulation.simulate(study, participants):
            progress("Simulated participants", state.finished, participants)
        work = Work.of(study, study.participants.filter(pk__in=state.participants), with_prepared=True)
        found(_about_work(work))
        simulation.check_memories(work, tests)
    except simulation.AgentFailed as error:
        raise Failed(str(error)) from None
    found(_in_the_end(study, participants))
    return Simulated(participants, state.messages, tests, blocks)


def _test_models(study: Study, progress: Progress) -> list[Result]:
    if not study.current_protocol().spec.agents:
        return []
    progress("Testing the models", 0, None)
    return simulation.try_models(study)


def _about_tests(tests: list[Result]) -> Iterator[Block]:
    rows = [(each.agent, "reply", each.model, *_cells(each.reply)) for each in tests]
    rows += [(each.agent, "memory", each.memory_model, *_cells(each.memory)) for each in tests if each.memory]
    header = ("Agent", "Work", "Model", "Seconds", "Tokens read", "Tokens written")
    yield Grid("One turn with each agent", header, rows, labels=3)
    yield from (Text(f"{each.agent}: {remark}", is_warning=True) for each in tests for remark in each.remarks)


def _cells(effort: Effort) -> list[str]:
    seconds = "failed" if effort.error else "–" if effort.took is None else f"{effort.took.total_seconds():.1f}"
    return [seconds, *("–" if count is None else f"{count:,}" for count in (effort.tokens_in, effort.tokens_out))]


def _about_work(work: Work) -> Iterator[Block]:
    figures = work.reply_figures()
    shown = [mishap for mishap in Mishap if mishap != Mishap.OVERRUN]  # scripts get their replies with no delay
    replies = [
        (
            f"{row.agent} (decoy of {row.decoy_of})" if row.decoy_of else row.agent,
            row.done,
            *map(row.mishaps.get, shown),
        )
        for row in figures
    ]
    yield Grid("Replies", ("Agent", "Replies", *(str(mishap.label) for mishap in shown)), replies)
    memories = [(row.agent, row.done, row.failed, row.learnt, row.unusable) for row in work.memory_figures()]
    yield Grid("Memory", ("Agent", "Memory jobs", "Failed", "Facts learnt", "Unusable outputs"), memories)
    yield from (Text(printable(str(refused)), is_warning=True) for refused in work.refused_parameters(figures))


def _in_the_end(study: Study, participants: int) -> Iterator[Block]:
    spending = Spending.of(study)
    yield from map(Text, spending.summary())
    yield from (Text(f"Warning: {warning}", is_warning=True) for warning in spending.warnings())
    yield Text(f"{participants} simulated participants finished. They are pilots, and answered at random.")
