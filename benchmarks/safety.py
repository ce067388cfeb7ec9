"""How many of a model-labelled set of messages the safety lists match, and how long a check takes."""

import time
from collections import Counter
from pathlib import Path

import yaml

from agents.dialogue import MAX_MESSAGE_LENGTH
from evalsite.studies.care.word_lists import matches

KINDS = ("direct", "indirect", "near", "everyday")


def milliseconds(texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        matches(text)
    return 1000 * (time.process_time() - start) / len(texts)


def main() -> None:
    labelled = yaml.load((Path(__file__).parent / "labelled" / "safety.yaml").read_bytes(), yaml.BaseLoader)
    matched, total = Counter[str](), Counter[str]()
    for language, kinds in labelled.items():
        found = {kind: sum(bool(matches(text)) for text in kinds[kind]) for kind in KINDS}
        print(language, *(f"{kind} {found[kind]}/{len(kinds[kind])}" for kind in KINDS), sep="  ")
        matched.update(found)
        total.update({kind: len(kinds[kind]) for kind in KINDS})
    print("all", *(f"{kind} {matched[kind]}/{total[kind]}" for kind in KINDS), sep="  ")
    texts = [text for kinds in labelled.values() for each in kinds.values() for text in each]
    longest = (" ".join(texts) * 10)[:MAX_MESSAGE_LENGTH]
    print(f"A check takes {milliseconds(texts):.2f} ms, and {milliseconds([longest] * 5):.0f} ms at the most length.")


if __name__ == "__main__":
    main()
