"""Storing a study. Each change is a new protocol; participants stay with the one that they enrolled under."""

import difflib
import secrets
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from agents.models import Agent, AgentSet, AgentVersion
from agents.refusals import Conflict
from agents.versions import record_version
from evalsite.studies import studyfile
from evalsite.studies.models import Protocol, Study
from evalsite.studies.spec import StudySpec


class NeedsAmendment(Conflict):
    def __init__(self, detail: str) -> None:
        super().__init__("needs_amendment", detail)


@dataclass(frozen=True)
class Stored:
    protocol: Protocol
    changed: bool


def lock_study(study: Study) -> Study:
    """Enrolling and changing a study take turns."""
    return Study.objects.select_for_update(no_key=True).get(pk=study.pk)


@transaction.atomic
def store_study(spec: StudySpec, source: str | None, *, author: str, amend: bool = False) -> Stored:
    """Store `spec` unless it is the study's current protocol. With no `source`, it is an edit made in the admin."""
    study, _created = Study.objects.get_or_create(
        slug=spec.slug, defaults={"title": spec.title, "agent_set": AgentSet.objects.create}
    )
    study = lock_study(study)
    current = study.protocols.order_by("number").last()
    spec = spec.pinned(seed=current.spec.seed or 0 if current else secrets.randbelow(2**31))
    if current and current.spec == spec:
        return Stored(current, changed=False)
    live = study.participants.filter(pilot=False).exists()
    if current and live:
        _check_frozen(current.spec, spec)
        if not amend:
            raise NeedsAmendment(_("This study has participants, so a change is an amendment."))
    if current and source is not None and current.origin == Protocol.Origin.ADMIN and not amend:
        raise NeedsAmendment(_("This would overwrite changes made in the admin. Download the study file to keep them."))
    protocol = study.protocols.create(
        number=current.number + 1 if current else 1,
        data=spec.model_dump_json(),
        source=studyfile.write(spec) if source is None else source,
        origin=Protocol.Origin.ADMIN if source is None else Protocol.Origin.FILE,
        amendment=live,
        changes=_diff(current.spec, spec) if current else "",
        author=author,
    )
    protocol.versions.set(_record_versions(study.agent_set, spec, author))
    study.title = spec.title
    study.save(update_fields=["title"])
    return Stored(protocol, changed=True)


def _check_frozen(old: StudySpec, new: StudySpec) -> None:
    same = {"design": old.design == new.design, "seed": old.seed == new.seed, "agents": {*old.agents} == {*new.agents}}
    if changed := [key for key, is_same in same.items() if not is_same]:
        detail = _(
            "This study has participants, so its design, its seed and its set of agents cannot change (changed: "
            "%(keys)s). Undo that, or start a new study under another slug."
        )
        raise Conflict("frozen", detail % {"keys": ", ".join(changed)})


def _diff(old: StudySpec, new: StudySpec) -> str:
    lines = difflib.unified_diff(studyfile.write(old).splitlines(), studyfile.write(new).splitlines(), lineterm="")
    return "\n".join(list(lines)[2:])


def _record_versions(agent_set: AgentSet, spec: StudySpec, author: str) -> list[AgentVersion]:
    versions = []
    for name in spec.agents:
        agent, _created = Agent.objects.get_or_create(agent_set=agent_set, name=name, decoy_of=None)
        versions.append(record_version(agent, spec.config(name), author))
        for decoy_name in spec.decoys:
            decoy, _created = Agent.objects.get_or_create(agent_set=agent_set, name=decoy_name, decoy_of=agent)
            versions.append(record_version(decoy, spec.config(name, decoy_name), author))
    return versions
