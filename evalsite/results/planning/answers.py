"""What `evalsite power` finds, as a record and in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.lib.refusals import Invalid
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.planning.power import Simulation
from evalsite.results.planning import Test


@dataclass(frozen=True)
class Answer:
    question: str
    contrast: tuple[str, str]
    factor: str | None
    repeats: tuple[int, int] | None  # the turns or rounds of each person, where they may choose
    sessions: list[int] | None
    margin: float | None
    level: float
    participants: int
    difference: float | None  # None if none can be detected
    power: float | None
    power_range: list[float] | None  # that a pilot allows
    target: float
    enough: bool
    variances: dict[str, float]
    means: list[float] | None  # of the two simulated agents; None if scores were not drawn on the scale
    pilot: int | None  # people
    drop_out: float
    seed: int
    studies: int
    unused: list[str]


def answer(
    test: Test, simulation: Simulation, people: int | None, difference: float | None, target: float, pilot: int | None
) -> Answer:
    """Finds whichever of the people, the difference and the power is not given."""
    difference = abs(difference) if difference is not None else 0 if test.margin else None
    _check(test, people, difference)
    people = people and min(people, test.outline.most)
    if difference is None:
        assert people
        difference, studies = simulation.detectable(people, target, test.widest)
        power = None if difference is None else target
    elif people:
        studies = simulation.run(people, difference)
        power = studies.power()
    else:
        people, studies = simulation.needed(difference, target, test.outline.block, test.outline.most)
        power = studies.power()
    population, half = simulation.population, (difference or 0) / 2
    centre = population.centre(2 * half)
    return Answer(
        question=test.question,
        contrast=test.contrast,
        factor=test.factor,
        repeats=test.repeats,
        sessions=test.sessions,
        margin=test.margin,
        level=test.level,
        participants=people,
        difference=difference,
        power=power,
        power_range=None if power is None else studies.power_range(),
        target=target,
        enough=(power or 0) >= target,
        variances=dict(population.variances),
        means=[centre - half, centre + half] if population.scale and not test.is_choice else None,
        pilot=pilot,
        drop_out=test.drop_out,
        seed=simulation.seed,
        studies=simulation.studies,
        unused=sorted(studies.unused),
    )


def _check(test: Test, people: int | None, difference: float | None) -> None:
    if test.is_own and people and people > test.outline.most:
        raise Invalid("too_large", f"At most {test.outline.most:,} participants of this study can be simulated.")
    if max(difference or 0, test.margin or 0) >= test.widest:
        raise Invalid("no_test", f"No difference on `{test.question}` can be over {test.widest:g}. Give a smaller one.")
    if people:
        return
    if test.margin and (difference or 0) >= test.margin:
        raise Invalid("no_test", f"Agents that differ by the margin of {test.margin:g} or more are not equivalent.")
    if not (test.margin or difference):
        raise Invalid("no_test", "Give a --difference other than 0, or a --margin to plan a test of equivalence.")


def in_words(test: Test, found: Answer) -> Iterator[str]:
    yield from _about_test(test)
    yield "Variances: " + ",".join(f"{name}={size:.3g}" for name, size in found.variances.items())
    if found.unused:
        cause = "The study has too few scenarios, personas or raters for them, so a result holds for its own only."
        yield f"Left out: {', '.join(found.unused)}. {cause}"
    yield f"Simulated: {found.studies:,} studies of each size, with a drop-out of {found.drop_out:.0%}."
    low, high = test.ends
    if found.means:
        means = " and ".join(f"{mean:.3g}" for mean in found.means)
        whose = "levels'" if test.factor else "agents'"
        yield f"Scores are the points {low:g} to {high:g}, and the {whose} means {means}. --mean moves them."
    elif test.points is None:
        yield "Scores are normal, since they have many possible values."
    elif not test.is_choice:
        what = "the pilot's scores" if found.pilot else "these variances"
        yield f"Scores are normal, since the points {low:g} to {high:g} cannot have {what}."
    yield _verdict(test, found)
    if found.power_range:
        least, most = (f"{power:.0%}" for power in found.power_range)
        yield f"That is an average over what a pilot of {found.pilot} leaves in doubt: probably {least} to {most}."
    if not found.enough:
        yield from _shortfall(test, found)


def _about_test(test: Test) -> Iterator[str]:
    when = f" in session {', '.join(map(str, test.sessions))}" if test.sessions else ""
    how = f"equivalence within {test.margin:g}" if test.margin else "two-sided"
    effect = f" (the main effect of {test.factor})" if test.factor else ""
    yield f"Test: {' against '.join(test.contrast)}{effect} on {test.question}{when}, {how} at {test.level:.3g}."
    if test.level < LEVEL:
        yield "That is the strictest level of Holm's correction. A `primary` test needs no correction."
    if test.repeats:
        times = " to ".join(map(str, sorted(set(test.repeats))))
        yield f"Each person does {times} of the turns or rounds that they may. --repeats changes that."
    if test.is_choice and test.is_own and len(test.outline.agents) > 2:
        yield "The test rests on this pair's own votes, as the verdict does. The leaderboard's ranks use all votes."
    if test.is_conditional:
        yield "The question is asked on a condition, so these participants are those who meet it."
    if test.alike:
        cure = "Leave it out with `sessions` in `primary`."
        yield f"The agents cannot differ in session {test.alike[0]}, so it was simulated with no difference. {cure}"


def _verdict(test: Test, found: Answer) -> str:
    people = f"{found.participants:,} participants"
    if found.difference is None:
        return f"{people} give too little data to detect any difference."
    what = "a win rate that differs from a half by" if test.is_choice else "a difference of"
    if test.margin:
        return f"{people} show equivalence with a power of {found.power:.0%}, given {what} {found.difference:.3g}."
    return f"{people} detect {what} {found.difference:.3g} with a power of {found.power:.0%}."


def _shortfall(test: Test, found: Answer) -> Iterator[str]:
    yield f"That is under the {found.target:.0%} asked for."
    if found.participants + test.outline.block <= test.outline.most:
        return
    if test.is_own:
        yield "More participants cannot be simulated. Try more scenarios, personas or ratings for each person."
    else:
        yield "More participants cannot be given items. Try more items, or raters by a lower items_per_rater."
