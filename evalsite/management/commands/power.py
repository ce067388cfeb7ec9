"""Find the participants that a study needs, or the smallest difference that it can detect, by simulation."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from agents.lib.schema import unknown
from annotations.stats import PARTS
from evalsite import api
from evalsite.arguments import encoding_name, positive, within
from evalsite.management.base import EvalsiteCommand, chosen
from evalsite.operations.planning import EXAMPLE

SCORES = ("variances", "pilot", "mean", "shares")
TEST = ("question", "contrast", "sessions", "margin", "repeats")
SIZE = ("difference", "participants", "power", "drop_out", "seed")


def _shares(text: str) -> list[float]:
    return [within(0, 1e9)(part.strip(" %")) for part in re.split("[,/]", text)]


def _variances(text: str) -> dict[str, float]:
    found = {}
    for part in re.split(r",(?!\d)", text.strip(" ,")):
        name, _sign, size = (each.strip() for each in part.partition("="))
        if name not in PARTS or name in found:
            raise ArgumentTypeError(f"`{name}` is there twice" if name in found else unknown("part", name, PARTS))
        found[name] = within(0, 1e9)(size)
    return found


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a study file")
        noise = parser.add_mutually_exclusive_group(required=True)
        noise.add_argument("--variances", type=_variances, help=f"such as {EXAMPLE}; the parts: {', '.join(PARTS)}")
        noise.add_argument("--pilot", metavar="SLUG|FILE|DIR", help="take the scores' shares and variances from these")
        place = parser.add_mutually_exclusive_group()
        place.add_argument("--mean", type=within(-1e6, 1e6), help="of the agent that is nearer an end of the scale")
        place.add_argument("--shares", type=_shares, help="of each point for that agent, such as 3,12,85")
        parser.add_argument("--difference", type=within(-1e6, 1e6), help="in points: how many people does it take?")
        parser.add_argument("--participants", type=positive, metavar="N", help="what can they detect? default: FILE's")
        parser.add_argument("--power", type=within(0.1, 0.99), default=0.8, help="default: 0.8")
        parser.add_argument("--drop-out", type=within(0, 0.9), default=0, help="the share who leave early; default: 0")
        parser.add_argument("--question", help="default: the primary one, or else the first")
        parser.add_argument("--contrast", nargs=2, metavar="NAME", help="agents or levels; default: the primary one")
        parser.add_argument("--sessions", nargs="+", type=positive, metavar="N", help="default: the primary test's")
        parser.add_argument("--margin", type=within(1e-6, 1e6), help="of equivalence; default: the primary test's")
        parser.add_argument(
            "--repeats",
            nargs="+",
            type=positive,
            metavar="N",
            help="the turns or rounds that people will do, as a number or a range; default: the least allowed",
        )
        parser.add_argument("--studies", type=within(100, 1e5), default=2000, help="for each size; default: 2000")
        parser.add_argument("--seed", type=positive, default=1)
        parser.add_argument("--encoding", type=encoding_name, help="FILE's encoding, if it is not recognized")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: Path, studies: float, **options: Any) -> None:
        found = api.power(file, studies=int(studies), curve=False, **chosen(options, *SCORES, *TEST, *SIZE, "encoding"))
        self.say(found.to_json() if options["json"] else str(found))
