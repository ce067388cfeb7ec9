"""Testing the models, and then sending simulated participants through a study. A worker must be running."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass

from agents.backends.local import LocalModel
from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from annotations.files.tables import BadFile, UserFile
from evalsite.markdown import printable
from evalsite.operations import Failed, Progress, unwatched
from evalsite.results.report.blocks import Block, Grid, Text
from evalsite.studies.models import Study
from evalsite.studies.monitoring.agent_figures import Mishap, Work
from evalsite.studies.monitoring.spending import Spending
from evalsite.studies.piloting import simulation
from evalsite.studies.piloting.model_tests import Effort, Result
from evalsite.studies.piloting.playing import Cast, PlayerFailed

MAX_DESCRIPTION = 2_000
FINISHED = "{} simulated participants finished. They are pilots, and {}."


@dataclass(frozen=True)
class Simulated:
    participants: int
    messages: int
    tests: list[Result]  # of each agent's models
    blocks: list[Block]


def cast_of(study: Study, played_by: str | None, people: Sequence[str] | UserFile | None) -> Cast | None:
    """`played_by` names one of the study's `models`. A file of `people` has a description on each line."""
    if played_by is None:
        if people is not None:
            raise Invalid("no_player", "--people describes those whom a model plays. Name it with --played-by.")
        return None
    spec = study.current_protocol().spec
    if (model := spec.models.get(played_by)) is None:
        cure = "--played-by takes the name of an entry under the study's `models`."
        raise Invalid("unknown_model", f"{cure} Found an {unknown('model', played_by, spec.models)}")
    if isinstance(model, LocalModel) and (pin := spec.pins.get(model.reference)):
        model = model.pinned(pin)
    return Cast(model, [] if people is None else _descriptions(people), spec.language)


def _descriptions(people: Sequence[str] | UserFile) -> list[str]:
    try:
        lines = [line for _number, line in people.lines()] if isinstance(people, UserFile) else people
    except BadFile as error:
        raise Invalid("bad_people", str(error)) from None
    found = [line.strip() for line in lines if line.strip()]
    if not found:
        raise Invalid("bad_people", "--people describes nobody. Write one short description on each line.")
    if too_long := next((each for each in found if len(each) > MAX_DESCRIPTION), None):
        text = f"The description that begins “{too_long[:40]}” is over {MAX_DESCRIPTION:,} characters. Shorten it."
        raise Invalid("bad_people", text)
    return found


def simulate(
    study: Study,
    participants: int,
    progress: Progress = unwatched,
    show: Callable[[Block], object] | None = None,
    cast: Cast | None = None,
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
        with closing(cast) if cast else nullcontext():
            if cast:
                progress("Testing the model that plays the participants", 0, None)
                cast.check()
            for state in simulation.simulate(study, participants, cast):
                progress("Simulated participants", state.finished, participants)
        work = Work.of(study, study.participants.filter(pk__in=state.participants), with_prepared=True)
        found(_about_work(work))
        simulation.check_memories(work, tests)
    except (simulation.AgentFailed, PlayerFailed) as error:
        raise Failed(str(error)) from None
    found(_about_spending(study))
    found(_about_cast(cast) if cast else iter([Text(FINISHED.format(participants, "answered at random"))]))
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


def _about_spending(study: Study) -> Iterator[Block]:
    spending = Spending.of(study)
    yield from map(Text, spending.summary())
    yield from (Text(f"Warning: {warning}", is_warning=True) for warning in spending.warnings())


def _about_cast(cast: Cast) -> Iterator[Block]:
    yield Grid("Who was played", ("Participant", "Description"), list(cast.played.items()), labels=2)
    for what, count in cast.unusable.items():
        share = f"{count} of {count + cast.written[what]} {what}"
        yield Text(f"Warning: the model wrote nothing usable for {share}, which are scripted instead.", is_warning=True)
    if (usage := cast.usage).tokens_in is not None:
        tokens = f"{usage.tokens_in:,} tokens and wrote {usage.tokens_out or 0:,}"
        yield Text(f"To play them, the model read {tokens}. These do not count towards the study's budget.")
    yield Text(FINISHED.format(len(cast.played), "a model played them"))
