"""Planning a study's size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from agents.lib.refusals import Invalid, Refusal
from agents.lib.schema import unknown
from annotations.stats import PARTS
from annotations.stats.planning.populations import Population
from annotations.stats.planning.power import Simulation
from evalsite.markdown import printable
from evalsite.operations import Progress, unwatched
from evalsite.operations.sources import Named, find_source
from evalsite.results.planning import Asked, Test, answers, scores
from evalsite.results.report import plots
from evalsite.results.report.blocks import Plot, Section, Text
from evalsite.studies.studyfile import StudyFile

EXAMPLE = "participant=0.1,participant_agent=0.05,conversation=0.05,residual=0.3"
CURVE = (0.25, 0.5, 0.75, 1.25, 1.5)  # sizes, as multiples of the one that was found
CURVE_STUDIES = 400


@dataclass(frozen=True)
class Expected:
    """The scores to plan for: either `variances`, or those of a `pilot`."""

    variances: Mapping[str, float] | None = None
    pilot: Named | None = None
    mean: float | None = None
    shares: Sequence[float] | None = None


@dataclass(frozen=True)
class Wanted:
    """Whichever of `participants`, `difference` and the power is not given will be found."""

    participants: int | None = None
    difference: float | None = None
    power: float = 0.8
    drop_out: float = 0
    studies: int = 2000
    seed: int = 1
    curve: bool = False


@dataclass(frozen=True)
class Planned:
    answer: answers.Answer
    words: list[str]
    curve: dict[int, float]  # the power at several sizes, if that was wanted


def plan(
    file: StudyFile, name: str, asked: Asked, expected: Expected, wanted: Wanted, progress: Progress = unwatched
) -> Planned:
    """`name` is what messages call the study file."""
    try:
        test = Test.of(file, asked, wanted.drop_out)
    except Refusal as refusal:
        raise Invalid(refusal.code, f"{name}: {refusal.detail}") from None
    people = wanted.participants
    if not people and wanted.difference is None:
        people = file.spec.participants or (None if test.is_own else test.outline.most)
        if not (people or test.margin):
            raise Invalid("no_size", f"{name} has no `participants`. Give --participants or --difference.")
    population, pilots = _population(test, expected)
    done = count(1)

    def on_study() -> None:
        progress("Simulated studies", next(done), None)

    simulation = Simulation(test.outline.layout, test.comparison, population, wanted.studies, wanted.seed, on_study)
    found = answers.answer(test, simulation, people, wanted.difference, wanted.power, pilots)
    curve = _curve(test, simulation, found) if wanted.curve else {}
    return Planned(found, list(map(printable, answers.in_words(test, found))), curve)


def section(found: answers.Answer, words: Sequence[str], curve: Mapping[int, float]) -> Section:
    """A plan in words, with its power curve."""
    points: dict[str, plots.Point] = {str(size): (100 * power, None) for size, power in curve.items()}
    draw = partial(plots.lines, {found.question: points}, list(points), ("Participants", "Power (%)"), (0, 100))
    return Section("Planned size", [*map(Text, words), *([Plot("The power at each size.", draw)] if curve else [])])


def _population(test: Test, expected: Expected) -> tuple[Population, int | None]:
    """And how many people were in the pilot."""
    if (expected.variances is None) == (expected.pilot is None):
        raise Invalid("no_scores", "Give either --variances or --pilot.")
    if expected.shares and expected.mean is not None:
        raise Invalid("no_scores", "Give either --mean or --shares.")
    if expected.pilot is None:
        _check_stated(variances := expected.variances or {}, expected.shares)
        return scores.stated(test, variances, expected.mean, expected.shares), None
    if expected.shares:
        raise Invalid("no_scores", "A pilot has shares of its own. To move them along the scale, give --mean.")
    return scores.piloted(test, find_source(expected.pilot, include_pilot=True).tables, expected.mean)


def _check_stated(variances: Mapping[str, float], shares: Sequence[float] | None) -> None:
    if strange := [name for name in variances if name not in PARTS]:
        raise Invalid("no_scores", f"--variances: {unknown('part', strange[0], PARTS)}")
    if not any(size for name, size in variances.items() if name not in ("participant", "scenario", "persona")):
        raise Invalid("no_scores", f"--variances: give `residual` a variance above 0, as in {EXAMPLE}")
    if shares is not None and sum(share > 0 for share in shares) < 2:
        raise Invalid("no_scores", "--shares: write the share of each point from the lowest, such as 3,12,85")


def _curve(test: Test, simulation: Simulation, found: answers.Answer) -> dict[int, float]:
    if found.difference is None or found.power is None:
        return {}
    block, rough = test.outline.block, replace(simulation, studies=min(simulation.studies, CURVE_STUDIES))
    sizes = {min(max(1, round(times * found.participants / block)) * block, test.outline.most) for times in CURVE}
    powers = {size: rough.run(size, found.difference).power() for size in sizes - {found.participants}}
    return dict(sorted((powers | {found.participants: found.power}).items()))
