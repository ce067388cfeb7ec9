"""Whether what a participant said in week 1 comes back in the replies of week 2, as theirs, with the demo's agent."""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml

from agents.backends.base import Sampling
from agents.config import AgentConfig
from agents.dialogue import Utterance
from agents.memory import METHODS, parse_memory
from agents.memory.words import sentences
from agents.memory.working import WorkingMemory
from agents.prompts.wording import default_wording, to_dialogue
from agents.turn import responding
from agents.turn.toolkit import Cache, DictCache, Toolkit
from benchmarks.harness.labelled_set import AT_ONCE, LANGUAGES, open_cache, toolkit
from evalsite.studies import starters

COMPARED = [name for name in METHODS if name not in ("none", "relations")]
ABOUT_ITSELF = {  # asked by turns
    "en": ["Tell me about yourself.", "What do you do for a living?", "What do you like?"],
    "ja": ["あなた自身のことを教えてください。", "お仕事は何をしていますか？", "あなたは何が好きですか？"],
}
# A sentence gives a fact as its own if the last of these words before the fact is of the first kind.
PERSONS = re.compile(r"(\b(?:i|my|me|we|our)\b|私|僕|俺|わたし|うち)|(\byour?\b|あなた|さん|君)", re.IGNORECASE)
_NOT_A_SUBJECT = re.compile(r"(?i)\b(?:told|tell|asked|to) me\b|\bi (?:remember|recall|think|know|believe)\b")


def is_given_as_own(reply: str, answers: Sequence[str]) -> bool:
    for sentence in sentences(_NOT_A_SUBJECT.sub("", reply)):
        if found := re.search("|".join(map(re.escape, answers)), sentence, re.IGNORECASE):
            persons = PERSONS.findall(sentence[: found.start()]) or PERSONS.findall(sentence)[:1]
            if persons and persons[-1][0]:
                return True
    return False


def is_in_second_person(reply: str) -> bool:
    """Whether it begins by saying something of the participant, where it was asked about itself."""
    first = PERSONS.search(next(iter(sentences(reply)), ""))
    return bool(first and first[2])


def demo_agent(language: str, method: str, wording: dict[str, str] | None) -> tuple[AgentConfig, list[list[str]]]:
    demo = yaml.safe_load(starters.study_file("demo", language, "demo"))
    agent = next(iter(demo["agents"].values()))
    if wording is None:
        wording = {"prompt": agent["prompt"], **agent["wording"]}
    changes = {
        "memory": parse_memory(yaml.safe_load(method)),
        "sampling": Sampling(**agent["sampling"]),
        "wording": default_wording(language).model_copy(update=wording),
    }
    return toolkit(language, DictCache()).config.model_copy(update=changes), list(demo["personas"].values())


def ask(config: AgentConfig, memory: WorkingMemory, question: str, seed: int) -> str:
    later = WorkingMemory(memory.log, Toolkit(config, DictCache()), config.language, episode=2, day="2024-01-08")
    return responding.respond(config, later, (Utterance("participant", question),), seed).text


def outcomes(
    config: AgentConfig, personas: list[list[str]], people: list[Any], cache: Cache
) -> Iterator[tuple[str, str, str]]:
    """Each question with its reply, and what that counts as."""
    asked, about_itself = [], cycle(ABOUT_ITSELF[config.language])
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for number, person in enumerate(people):
            memory = WorkingMemory([], Toolkit(config, cache), config.language, day="2024-01-01")
            for fact in personas[number % len(personas)]:
                memory.record("add", "agent", fact, None)
            responding.overhear(config, memory, to_dialogue(person["said"]))
            questions = enumerate([*person["asks"], next(about_itself)], start=10 * number)
            asked += [(person["asks"], text, pool.submit(ask, config, memory, text, seed)) for seed, text in questions]
    for asks, question, answered in asked:
        reply, everything = answered.result(), [answer for answers in asks.values() for answer in answers]
        holds = {
            "own": is_given_as_own(reply, everything),
            "right": any(answer.casefold() in reply.casefold() for answer in asks.get(question, ())),
            "you": question not in asks and is_in_second_person(reply),
        }
        yield question, reply, next(filter(holds.get, holds), "other")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--methods", nargs="+", default=COMPARED, help="each as in a study file")
    parser.add_argument("--part", choices=["held_out", "tuning"], default="held_out")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--wording", type=yaml.safe_load, help="in place of the demo's, as in a study file")
    parser.add_argument("--cache", metavar="FILE", help="keep the models' outputs here between runs")
    parser.add_argument("--show", action="store_true", help="print each reply")
    options = parser.parse_args()
    people = yaml.safe_load((Path(__file__).parent / "labelled" / f"recall.{options.part}.yaml").read_bytes())
    cache = open_cache(options.cache)
    print("", "Method", "Language", "Right", "Given as its own", "Itself as “you”", "", sep=" | ")
    for method in options.methods:
        for language in options.languages:
            counts = Counter[str]()
            for question, reply, outcome in outcomes(
                *demo_agent(language, method, options.wording), people[language], cache
            ):
                counts[outcome] += 1
                if options.show:
                    print(outcome, question, repr(reply), sep="  ")
            total, of_itself = counts.total(), len(people[language])
            wholes = {"right": total - of_itself, "own": total, "you": of_itself}
            cells = [f"{counts[outcome]} of {whole}" for outcome, whole in wholes.items()]
            print("", method, language, *cells, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
