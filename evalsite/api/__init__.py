"""What a researcher's own code may import. These names stay the same from release to release.

    study = api.load("my-study.yaml", open=True)
    study.simulate(participants=2)
    api.analyze(study, include_pilot=True)

A function agent imports this too. So Django, pandas and the statistics are imported only by the calls that need them.
"""

from agents.backends.function import Turn
from agents.dialogue import Utterance
from agents.memory.base import MemoryMethod, Recall
from agents.memory.log import Fact
from agents.memory.working import Completion, Inference, WorkingMemory
from evalsite.api.analysis import analyze, power
from evalsite.api.calls import use_home
from evalsite.api.errors import BadInput, Conflict, Error, Failed, NotFound
from evalsite.api.results import Added, Exported, Figure, Judged, Power, Results, Simulated
from evalsite.api.stored import Study, load, new, studies, study
from evalsite.operations import Progress

__all__ = [
    "Added",
    "BadInput",
    "Completion",
    "Conflict",
    "Error",
    "Exported",
    "Fact",
    "Failed",
    "Figure",
    "Inference",
    "Judged",
    "MemoryMethod",
    "NotFound",
    "Power",
    "Progress",
    "Recall",
    "Results",
    "Simulated",
    "Study",
    "Turn",
    "Utterance",
    "WorkingMemory",
    "analyze",
    "load",
    "new",
    "power",
    "studies",
    "study",
    "use_home",
]
