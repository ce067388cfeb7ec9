"""Storing a study. Each change is a new protocol; participants stay with the one that they enrolled under."""

import difflib
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from agents.lib.refusals import Conflict, Invalid
from agents.memory_log import lifecycle
from agents.models import Agent, AgentSet, AgentVersion, Conversation, Memory, MemoryJob
from agents.prompts.variables import VARIABLE
from agents.versions import record_version
from annotations.items.drafts import Draft
from annotations.models import Item, Pool, Rater
from evalsite.studies import studyfile
from evalsite.studies.judging import versions as judges
from evalsite.studies.models import Partner, Protocol, Study, lock_study
from evalsite.studies.participation import completion_codes
from evalsite.studies.rating import pools
from evalsite.studies.research import access, overwriting, pinning
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.steps.base import plan_steps
from evalsite.studies.steps.base import behaviour
from evalsite.studies.studyfile import first_defaults
from evalsite.studies.studyfile.kept_items import how_to_keep


class NeedsAmendment(Conflict):
    def __init__(self, detail: str) -> None:
        super().__init__("needs_amendment", detail)


class WouldUndoEdits(Conflict):
    def __init__(self, edits: list[str]) -> None:
        lines = [_("This file would undo these changes made in the admin:"), *edits]
        lines.append(_("To keep them, download the study file in the admin and make your changes in that."))
        super().__init__("would_undo_edits", "\n".join(lines))


@dataclass(frozen=True)
class Stored:
    protocol: Protocol
    changed: bool
    undone: Sequence[str] = ()  # the edits made in the admin that it did not keep


@dataclass(frozen=True)
class _Change:
    source: str | None
    author: str
    amend: bool
    overwrite: bool
    user: User | None
    edited: bool
    base: Protocol | None


def store_study(
    spec: StudySpec,
    source: str | None,
    *,
    author: str,
    amend: bool = False,
    overwrite: bool = False,
    items: Mapping[str, Sequence[Draft]] | None = None,
    user: User | None = None,
    edited: bool = False,
    base: Protocol | None = None,
) -> Stored:
    """Store `spec` unless it is the study's current protocol. With no `source`, one is written.

    If it was `edited` in the admin, the current protocol must still be `base`, which is None for a new study.

    With no `user`, it comes from the command line, which may do anything. A file undoes edits made in the admin only
    with `overwrite`, which `amend` stands for until there are participants.

    Call it outside any transaction: it may ask the hub, and it stores a large table of items in short ones.
    """
    change = _Change(source, author, amend, overwrite, user, edited or source is None, base)
    try:
        return _store(pinning.pinned(spec, may_name_folders=not user or user.is_superuser), change, staged={})
    except pools.Missing as missing:
        with pools.staging(missing.spec, items or {}) as staged:
            return _store(missing.spec, change, staged)


@transaction.atomic
def _store(spec: StudySpec, change: _Change, staged: Mapping[str, Pool]) -> Stored:
    defaults: dict[str, Any] = {"title": spec.title, "agent_set": AgentSet.objects.create}
    study = lock_study(Study.objects.get_or_create(slug=spec.slug, defaults=defaults)[0])
    current = study.protocols.order_by("number").last()
    if change.edited and change.base != current:
        raise Conflict("overtaken", _("Someone changed the study at the same moment. Please try again."))
    if study.first_defaults:
        spec = first_defaults.applied(spec)
    if change.user:
        access.check_change(change.user, study, current.spec if current else None, spec)
        if not current:
            access.give_to_uploader(study, change.user)
    spec = spec.pinned(seed=current.spec.seed or 0 if current else secrets.randbelow(2**31))
    if current and _canonical(current.spec) == _canonical(spec):
        return Stored(current, changed=False)
    live = study.has_participants()
    undone = _check_replacing(current, spec, change, live=live) if current else []
    pools.attach(study, spec, staged)
    protocol = study.protocols.create(
        number=current.number + 1 if current else 1,
        data=spec.model_dump_json(),
        source=pools.with_digests(studyfile.write(spec) if change.source is None else change.source, study, spec),
        origin=Protocol.Origin.ADMIN if change.edited else Protocol.Origin.FILE,
        amendment=live,
        changes=_diff(current.spec, spec) if current else "",
        author=change.author,
    )
    protocol.versions.set(record_versions(study.agent_set, spec, change.author))
    judges.record(study, spec)
    _check_contrast(spec, study.agent_names())
    if live:
        completion_codes.award_late(study)
    else:
        lifecycle.cancel_preparations(study.agent_set)
    _prepare_memories(protocol)
    study.title = spec.title
    study.save(update_fields=["title"])
    return Stored(protocol, changed=True, undone=undone)


def _check_replacing(current: Protocol, spec: StudySpec, change: _Change, *, live: bool) -> list[str]:
    """Returns the edits made in the admin that are to be undone."""
    if live:
        check_frozen(current.spec, spec)
    undone = [] if change.edited else overwriting.undone_by(spec, current)
    if undone and not (change.overwrite or (change.amend and not live)):
        raise WouldUndoEdits(undone)
    if live and not change.amend:
        detail = _("This study has participants, so a change is an amendment.")
        raise NeedsAmendment(detail + how_to_keep(current.spec, spec))
    return undone


@transaction.atomic
def delete_study(study: Study) -> None:
    """Only a study that no live participant has joined can go."""
    if lock_study(study).has_participants():
        raise Conflict("has_participants", _("A study with participants cannot be deleted. Close it instead."))
    raters = list(study.participants.values_list("rater", flat=True))
    versions = AgentVersion.objects.filter(agent__agent_set=study.agent_set)
    users = (model.objects.filter(version__in=versions) for model in (Conversation, Partner, MemoryJob))
    own_memories = {memory for rows in users for memory in rows.values_list("memory", flat=True)}
    Item.objects.filter(forms__rater__in=raters).delete()
    Rater.objects.filter(pk__in=raters).delete()
    study.pools.all().delete()
    study.delete()
    Memory.objects.filter(pk__in=own_memories).delete()
    study.agent_set.delete()


def _canonical(spec: StudySpec) -> str:
    """As text, since in Python `shots: true` equals `shots: 1`. Without a variable, `variables` changes no text.

    The order of keys says nothing, but for that of the factors, which names the agents, and that of a grid's items.
    """
    orders = [list(spec.factors), {name: list(question.parts(name)) for name, question in spec.questions.items()}]
    data = spec.model_dump(mode="json", exclude={"variables"})
    text = json.dumps([data, orders], sort_keys=True, ensure_ascii=False)
    return f"{spec.variables} {text}" if VARIABLE.search(text) else text


def _prepare_memories(protocol: Protocol) -> None:
    for version in protocol.versions.all():
        for persona in protocol.spec.personas_of(version.config):
            lifecycle.prepare_ahead(version, persona)
    for session, agent in product(protocol.spec.sessions, protocol.spec.agents):
        for planned in plan_steps(session.steps, [agent]):
            behaviour(planned.spec).prepare(protocol, agent)


def _check_contrast(spec: StudySpec, agents: list[str]) -> None:
    """Here and not with the file, since a rating study's agents are those of its items."""
    primary = spec.primary
    if primary and not primary.factor and not (set(primary.pair) <= set(agents) if primary.pair else len(agents) == 2):
        detail = _("The primary test needs a `contrast` of two of the study's agents, which are: %(names)s.")
        raise Invalid("invalid_study", detail % {"names": ", ".join(agents) or "–"})


def check_frozen(old: StudySpec, new: StudySpec) -> None:
    if (old.primary, old.blind_analysis) != (new.primary, new.blind_analysis):
        detail = _("This study has participants, so `primary` and `blind_analysis` cannot change. Undo that.")
        raise Conflict("frozen", detail)
    same = {"design": old.design == new.design, "seed": old.seed == new.seed, "agents": {*old.agents} == {*new.agents}}
    now = pools.queues(new)
    if any(now.get(key) != queue for key, queue in pools.queues(old).items()):
        detail = _(
            "This study has raters, so a rate step's items, questions and raters_per_item cannot change. Undo that, "
            "and add another rate step or start a new study. For more items, use Add items or `evalsite add-items`."
        )
        raise Conflict("frozen", detail + how_to_keep(old, new))
    if _randomization(old) != _randomization(new):
        detail = _(
            "This study has participants, so its `allocation`, the names of its factors and the options of the "
            "questions that stratify it cannot change. Undo that, or start a new study under another slug."
        )
        raise Conflict("frozen", detail)
    if changed := [key for key, is_same in same.items() if not is_same]:
        detail = _(
            "This study has participants, so its design, its seed and its set of agents cannot change (changed: "
            "%(keys)s). Undo that, or start a new study under another slug."
        )
        raise Conflict("frozen", detail % {"keys": ", ".join(changed)})


def _randomization(spec: StudySpec) -> tuple[object, ...]:
    """All that decides an arm, or describes it in the tables, beside the design, the seed and the agents."""
    allocation = spec.allocation
    weights = {arm: weight for arm, weight in allocation.weights.items() if weight != 1}
    questions = spec.asked(allocation.stratify_by).items()
    strata = [(name, {option.value for option in question.choices() or []}) for name, question in questions]
    return weights, set(allocation.no_chat), strata, list(spec.factors)


def _diff(old: StudySpec, new: StudySpec) -> str:
    lines = difflib.unified_diff(studyfile.write(old).splitlines(), studyfile.write(new).splitlines(), lineterm="")
    return "\n".join(list(lines)[2:])


def record_versions(agent_set: AgentSet, spec: StudySpec, author: str) -> list[AgentVersion]:
    versions = []
    for name in spec.agents:
        agent, _created = Agent.objects.get_or_create(agent_set=agent_set, name=name, decoy_of=None)
        versions.append(record_version(agent, spec.config(name), author))
        for decoy_name in spec.decoys:
            decoy, _created = Agent.objects.get_or_create(agent_set=agent_set, name=decoy_name, decoy_of=agent)
            versions.append(record_version(decoy, spec.config(name, decoy_name), author))
    return versions
