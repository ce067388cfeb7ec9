"""The kinds of step, by the keys that a study file uses."""

from evalsite.studies.steps.ask import Ask
from evalsite.studies.steps.chat import Chatting
from evalsite.studies.steps.for_each_agent import ForEachAgent
from evalsite.studies.steps.identify import Identify
from evalsite.studies.steps.instructions import Instructions
from evalsite.studies.steps.parsing import KINDS, AnyStep
from evalsite.studies.steps.rate import Rate

KINDS.update({kind.kind: kind for kind in (Instructions, Chatting, Ask, Identify, Rate, ForEachAgent)})

__all__ = ["KINDS", "AnyStep"]
