from __future__ import annotations

import json
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.core.management import CommandError

from agents.refusals import Refusal
from agents.schema import unknown
from annotations import cells
from annotations.stats import PARTS
from evalsite.arguments import encoding_name, positive
from evalsite.management.base import EvalsiteCommand, read_study_file
from evalsite.markdown import printable

if TYPE_CHECKING:
    from annotations.stats.inference import Figures
    from evalsite.results.planning import Test

EXAMPLE = "participant=0.1,participant_agent=0.05,conversation=0.05,residual=0.3"
SMALL_PILOT = 20


def _within(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := cells.number(text)) <= high:
            raise ArgumentTypeError(f"write a number from {low:g} to {high:g}")
        return value

    return number


def _variances(text: str) -> dict[str, float]:
    found = {}
    for part in re.split(r",(?!\d)", text.strip(" ,")):
        name, _sign, size = (each.strip() for each in part.partition("="))
        if name not in PARTS or name in found:
            raise ArgumentTypeError(f"`{name}` is there twice" if name in found else unknown("part", name, PARTS))
        found[name] = _within(0, 1e9)(size)
    if not any(size for name, size in found.items() if name not in ("participant", "scenario")):
        raise ArgumentTypeError(f"give `residual` a variance above 0, as in {EXAMPLE}")
    return found


class Command(EvalsiteCommand):
    help = "Find the participants that a study needs, or the smallest difference that it can detect, by simulation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a study file")
        noise = parser.add_mutually_exclusive_group(required=True)
        noise.add_argument("--variances", type=_variances, help=f"such as {EXAMPLE}; the parts: {', '.join(PARTS)}")
        noise.add_argument("--pilot", metavar="SLUG|FILE|DIR", help="take the variances from these ratings")
        parser.add_argument("--difference", type=_within(1e-6, 1e6), help="in points: how many people does it take?")
        parser.add_argument("--participants", type=positive, metavar="N", help="what can they detect? default: FILE's")
        parser.add_argument("--power", type=_within(0.1, 0.99), default=0.8, help="default: 0.8")
        parser.add_argument("--drop-out", type=_within(0, 0.9), default=0, help="the share who leave early; default: 0")
        parser.add_argument("--question", help="default: the primary one, or else the first")
        parser.add_argument("--contrast", nargs=2, metavar="AGENT", help="default: the primary one, or else the first")
        parser.add_argument("--studies", type=_within(100, 1e5), default=2000, help="for each size; default: 2000")
        parser.add_argument("--seed", type=positive, default=1)
        parser.add_argument("--encoding", type=encoding_name, help="FILE's encoding, if it is not recognized")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: Path, pilot: str | None, **options: Any) -> None:
        from evalsite.results.planning import Test

        read = read_study_file(Path(file), options["encoding"])
        try:
            test = Test.of(read, options["question"], options["contrast"], options["drop_out"])
        except Refusal as refusal:
            raise CommandError(f"{file}: {refusal.detail}") from None
        people = options["participants"]
        if not (people or options["difference"]):
            people = read.spec.participants or (None if test.is_own else test.outline.most)
            if not people:
                raise CommandError(f"{file} has no `participants`. Give --participants or --difference.")
        if test.is_own and people and people > test.outline.most:
            raise CommandError(f"At most {test.outline.most:,} participants of this study can be simulated.")
        options["variances"] = self._from_pilot(pilot, test) if pilot else options["variances"]
        found = _simulate(test, people and min(people, test.outline.most), **options)
        self.say(json.dumps(found, indent=1) if options["json"] else "\n".join(map(printable, _words(test, found))))

    def _from_pilot(self, name: str, test: Test) -> dict[str, float]:
        from evalsite.management.sources import find_source
        from evalsite.results.planning.pilots import pilot_variances

        found, people = pilot_variances(find_source(name, include_pilot=True).tables, test.question, own=test.is_own)
        if people < SMALL_PILOT:
            self.note(f"Warning: variances from {people} people are rough. Try larger ones with --variances too.")
        return found


def _simulate(test: Test, people: int | None, difference: float | None, power: float, **options: Any) -> Figures:
    from tqdm import tqdm

    with tqdm(desc="Simulated", unit=" studies", mininterval=1, delay=2) as bar:
        simulation = test.simulation(options["variances"], int(options["studies"]), options["seed"], bar.update)
        if people:
            studies = simulation.run(people)
        else:
            assert difference
            people, studies = simulation.needed(difference, power, test.outline.block, test.outline.most)
    smallest = None if difference else studies.detectable(power)
    smallest = smallest if smallest and smallest <= test.widest else None
    reached = studies.power(difference) if difference else power if smallest else None
    return {
        **{"question": test.question, "contrast": test.contrast, "level": test.level, "participants": people},
        **{"difference": difference or smallest, "power": reached, "target": power, "enough": (reached or 0) >= power},
        **{name: options[name] for name in ("variances", "drop_out", "seed")},
        "studies": simulation.studies,
        "unused": sorted(studies.unused),
    }


def _words(test: Test, found: Figures) -> Iterator[str]:
    from annotations.stats.inference import LEVEL

    yield f"Test: {' against '.join(test.contrast)} on {test.question}, two-sided at {test.level:.3g}."
    if test.level < LEVEL:
        yield "That is the strictest level of Holm's correction. A `primary` test needs no correction."
    yield "Variances: " + ",".join(f"{name}={size:.3g}" for name, size in found["variances"].items())
    if found["unused"]:
        cause = "With under three scenarios or raters, a result holds for those ones only."
        yield f"Left out: {', '.join(found['unused'])}. {cause}"
    yield f"Simulated: {found['studies']:,} studies of each size, with a drop-out of {found['drop_out']:.0%}."
    what = "a win rate that differs from a half by" if test.is_choice else "a difference of"
    if found["difference"] is None:
        yield f"{found['participants']:,} participants give too little data to detect any difference."
    else:
        size = f"{what} {found['difference']:.3g}"
        yield f"{found['participants']:,} participants detect {size} with a power of {found['power']:.0%}."
    if not found["enough"]:
        yield f"That is under the {found['target']:.0%} asked for."
        if found["participants"] + test.outline.block > test.outline.most:
            more = (
                "scenarios or ratings for each person" if test.is_own else "items, or raters by a lower items_per_rater"
            )
            yield f"More participants cannot be {'simulated' if test.is_own else 'given items'}. Try more {more}."
