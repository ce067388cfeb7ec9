"""How often a biased judge makes equal agents differ, what a useless one costs, and what a good one is worth."""

import sys
from argparse import ArgumentParser
from dataclasses import replace

from tqdm import tqdm

from evalsite.markdown import table
from tests.support.validity.judged import Judged, Rates, rates

MAX_SIZE, MAX_WIDTH, MIN_GAIN = 0.07, 1.05, 1.8
MISS = " (!)"

CROSSED = Judged(raters=12, per_item=3, noise=0.7, taste=0.5)
DESIGNS = {
    "Independent items": Judged(),
    "Scores from 1 to 5, 40 items rated": Judged(rated=40, points=True),
    "Raters crossed with items": CROSSED,
    "Raters crossed, turns within chats": replace(CROSSED, turns=5),
    "Three raters, scores from 1 to 5": replace(CROSSED, raters=3, points=True),
    "Both agents answer the same prompts": replace(CROSSED, prompts=True),
    "A judge that is a tenth of the way": Judged(reached=0.1),
    "Added items, of which people rate one for each agent": Judged(added=True),
    "Pairs, raters crossed, turns within chats": replace(CROSSED, pairs=True, turns=5),
}
GOOD = "Independent items"  # where the judge's r is that with people's scores


def cells(biased: Rates, useless: Rates, *, has_target: bool) -> list[str]:
    return [
        f"{biased.found:.1%} ({biased.alone:.1%})" + MISS * (biased.found > MAX_SIZE),
        f"{useless.width:.3f}" + MISS * (useless.width > MAX_WIDTH),
        f"{biased.gain:.2f} ({biased.true_gain:.2f})"
        + MISS * (has_target and min(biased.gain, biased.true_gain) < MIN_GAIN),
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1000, help="with a useless judge, a fifth as many")
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORDS", help="the designs with these in their name")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rows = []
    for name in tqdm([name for name in DESIGNS if any(words in name for words in options.only)], unit="design"):
        biased = rates(DESIGNS[name], options.studies, options.seed)
        useless = rates(replace(DESIGNS[name], r=0), max(2, options.studies // 5), options.seed)
        rows.append([name, *cells(biased, useless, has_target=name == GOOD)])
    header = ["Design", "False positives (people alone)", "Width with a useless judge", "Gain as stated (as measured)"]
    print(text := table(header, rows))
    sys.exit(f"The cells marked{MISS} miss their target." if MISS in text else 0)


if __name__ == "__main__":
    main()
