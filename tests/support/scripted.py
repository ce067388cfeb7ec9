"""Agents whose replies a test can foresee."""

import json
import os
import time
from pathlib import Path


def echo(turn):
    return f"You said: {turn.message}"


def parrot(turn):
    return turn.message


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
