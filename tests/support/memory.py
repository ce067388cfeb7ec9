"""A memory whose models answer from a script."""

import zlib

import numpy as np

from agents.dialogue import SPEAKERS, Utterance
from agents.memory import parse_memory
from agents.memory.log import Change
from agents.memory.working import LABELS, Completion, Inference, WorkingMemory


class ScriptedModels:
    """Texts that share their last word are similar. Unless told otherwise, an utterance is its own fact, a pair is
    neutral, and both of a pair are kept."""

    def __init__(self, answers=None, labels=None):
        self.answers, self.labels, self.asked = answers or {}, labels or {}, []

    def embed(self, texts):
        return [np.eye(997)[zlib.crc32(text.split()[-1].encode()) % 997] for text in texts]

    def infer(self, pairs):
        return [Inference(*(float(self.labels.get(pair, "neutral") == label) for label in LABELS)) for pair in pairs]

    def complete(self, task, inputs):
        return [self._answer(task, fields) for fields in inputs]

    def _answer(self, task, fields):
        key = fields["dialogue"][-1].text if task == "extract" else (fields["old"], fields["new"])
        self.asked.append((task, key))
        answer = self.answers(key) if callable(self.answers) else self.answers.get(key)
        if answer is None:
            answer = key if task == "extract" else " | ".join(key)
        if isinstance(answer, Completion):
            return answer
        return Completion(f"Because. => {answer}" if task.startswith("merge") and ":" not in task else answer)


def memory_of(*facts, owner="participant", models=None, language="en", **script):
    changes = [Change("add", owner, fact) for fact in facts]
    return WorkingMemory(changes, models or ScriptedModels(**script), language, day="2027-01-08")


def talk(*texts):
    return tuple(Utterance(SPEAKERS[index % 2], text) for index, text in enumerate(texts))


def merged(memory, *facts, **options):
    parse_memory({"method": "generate", **options}).merge(memory, "participant", [(f, *talk(f)) for f in facts])
    return held(memory)


def held(memory, owner="participant"):
    return [fact.text for fact in memory.facts(owner)]


def operations(memory):
    return [change.operation for change in memory.new_changes if change.operation != "hear"]
