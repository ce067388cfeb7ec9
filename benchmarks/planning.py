"""The power that `evalsite power` promises, beside the power that the analysis really has."""

import os
import sys
from argparse import ArgumentParser

import django
from tqdm import tqdm

from evalsite import markdown

MAX_ERROR = 0.05


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1000)
    parser.add_argument("--pilots", type=int, default=120)
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORDS", help="the designs with these in their name")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "evalsite.settings")
    django.setup()  # a study file's steps import models
    from tests.support.validity.promises import CASES, SMALL_PILOT, TARGET

    known, piloted, errors = [], [], []
    for case in tqdm([each for each in CASES if any(words in each.name for words in options.only)], unit="design"):
        world = case.world(options.seed)
        people, promised = world.promised(options.studies)
        real = world.power(people, options.studies)
        known.append([case.name, people, f"{promised:.0%}", f"{real:.0%}"])
        errors.append(promised - real)
        if options.pilots and case in (CASES[0], CASES[2], CASES[3]):
            powers = world.after_small_pilots(people, options.pilots, options.studies // 3)
            piloted.append([case.name, *(f"{each.mean():.0%} ({(each < 0.65).mean():.0%})" for each in powers)])
            errors.append(max(0, TARGET - powers[0].mean()))  # after a small pilot, it may err on the safe side
    print(markdown.table(["Design", "Participants", "Promised", "Real"], known), end="\n\n")
    print(f"Mean real power after a pilot of {SMALL_PILOT} (and how often it is under 65%)", end="\n\n")
    print(markdown.table(["Design", "With the allowance", "Without"], piloted))
    sys.exit("A promise is off by more than 5 points." if max(map(abs, errors)) > MAX_ERROR else 0)


if __name__ == "__main__":
    main()
