"""Agents whose replies a test can foresee."""

import json
import os
import time
from pathlib import Path

from evalsite.api import MemoryMethod, Recall
from tests.support import instant_model


def echo(turn):
    return f"You said: {turn.message}"


def parrot(turn):
    return turn.message


def slow(turn):
    """Long enough that one worker's threads cannot keep up."""
    time.sleep(0.2)
    return instant_model.reply(turn)


def shared(turn):
    """No worker replies until two have begun to."""
    Path(f"{os.getpid()}.began").touch()
    while len(list(Path().glob("*.began"))) < 2:
        time.sleep(0.05)
    return instant_model.reply(turn)


def tell(turn):
    """Everything that it was given."""
    heard = turn.state.setdefault("heard", [])
    known = {
        "persona": turn.persona,
        "dialogue": [said.text for said in turn.dialogue if said.speaker == "participant"],
        "earlier": [said.text for chat in turn.earlier for said in chat if said.speaker == "participant"],
        "own_earlier": sum(said.speaker == "agent" for chat in turn.earlier for said in chat),
        "state": list(heard),
        "replies": turn.own_state.get("replies", 0),
    }
    heard.append(turn.message)
    turn.own_state["replies"] = known["replies"] + 1
    return json.dumps(known)


def obey(turn):
    """`fail FILE` fails, and `hold FILE` stops after its first word, until that file exists."""
    order, _, name = turn.message.partition(" ")
    if order == "fail" and not Path(name).exists():
        turn.state["damaged"] = True
        raise RuntimeError("plantederror")
    yield "Well, "
    if order == "hold":
        Path(f"{name}.pid").write_text(str(os.getpid()))
        while not Path(name).exists():
            time.sleep(0.05)
    yield "damaged" if turn.state else "fine."


CALLS = []


def keeper(turn):
    """A memory model: an utterance that starts with `I ` is a fact, and of a pair the new one stays."""
    CALLS.append(turn.message)
    line = turn.message.splitlines()[-1].partition(": ")[2]
    if "\nNew: " in turn.message:
        return f"It changed. => {line}"
    return line if line.startswith("I ") else "a|b|c|d|e|f" if line == "Gibberish" else "-"


def facts(turn):
    """The facts in its prompt."""
    return json.dumps([line[2:] for line in turn.messages[0]["content"].splitlines() if line.startswith("- I")])


class LastWords(MemoryMethod):
    count: int = 1

    def hear(self, memory, dialogue):
        if dialogue[-1].speaker == "participant":
            memory.record("add", "participant", dialogue[-1].text, dialogue[-1])

    def recall(self, memory, dialogue, seed):
        return Recall(participant_facts=tuple(fact.text for fact in memory.facts("participant")[-self.count :]))
