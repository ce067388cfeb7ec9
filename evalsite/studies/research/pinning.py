"""Fixing the commit of each hub model that a study names, so that a model which is updated is not a new treatment."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.utils.translation import gettext as _

from agents import pins
from agents.backends import hub
from agents.backends.local import LocalModel
from evalsite.studies.models import Protocol
from evalsite.studies.spec import StudySpec

AT_ONCE = 8
BRANCH = (
    "main"  # as a pin, it only says that the name is the hub's: a worker takes no folder for a name with a revision
)


def pinned(spec: StudySpec, *, may_name_folders: bool = True) -> StudySpec:
    """With a pin for each name: the file's own, the stored study's, or today's. It may ask the hub: hold no lock."""
    current = Protocol.objects.filter(study__slug=spec.slug).order_by("number").last()
    known = (current.spec.pins if current else {}) | spec.pins
    # Today's commit may not be the one that its participants have met.
    in_use = _references(current.spec) if current and current.study.has_participants() else set()
    wanted = _references(spec)
    new = sorted(wanted - _fixed(known) - in_use)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        known |= {name: pin for name, pin in zip(new, pool.map(hub.look_up, new), strict=True) if pin}
    if not may_name_folders:
        # `models/mine` may be a folder where a worker runs, which this process cannot see.
        folders = _without_revision(_references(current.spec), current.spec.pins) if current else set()
        known |= dict.fromkeys(_without_revision(wanted, known) - folders, hub.Pin(revision=BRANCH))
    return spec.model_copy(update={"pins": {name: known[name] for name in sorted(wanted & known.keys())}})


def _fixed(known: pins.Pins) -> set[str]:
    return {name for name, pin in known.items() if pin.revision != BRANCH}


def _without_revision(references: set[str], known: pins.Pins) -> set[str]:
    """Those that a worker would take for a folder, if there is one where it runs."""
    return {name for name in references if hub.is_hub_name(name) and not (name in known and known[name].revision)}


def warnings(spec: StudySpec) -> Iterator[str]:
    for reference in sorted(_references(spec) - _fixed(spec.pins)):
        name, revision = hub.split(reference)
        if hub.is_hub_name(name) and not hub.is_commit(revision) and not Path(name).is_dir():
            text = _(
                "%(name)s is not pinned to a commit, so it could change in mid-study. Check its name and the "
                "connection to the hub, or give its revision."
            )
            yield text % {"name": name}


def _references(spec: StudySpec) -> set[str]:
    """As the file has them."""
    unpinned = spec.model_copy(update={"pins": {}})
    judging = (judge.model for judge in unpinned.judge_configs().values())
    of_judges = {model.reference for model in judging if isinstance(model, LocalModel)}
    return of_judges | {name for config in unpinned.configs() for name in pins.references(config)}
