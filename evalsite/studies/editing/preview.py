"""The participant's page for one part of a draft.

It is the real page: a study of that step alone is stored and joined, and then rolled back. Its agents are stand-ins,
its seed is its own and it has no stored item, so it tells nothing of the real study's arms and reaches no model.
"""

import secrets
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, cast

from django.db import transaction
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents.chat.conversations import send_message
from agents.lib.refusals import Refusal
from agents.lib.schema import Location
from agents.models import AgentSet, Reply
from annotations.items.drafts import WITH_SIDES, Content, Draft, Kind, Passage, Turn
from annotations.questions import parse_question
from evalsite.studies.editing import names
from evalsite.studies.editing.attachments import DraftAttachments, folder_of
from evalsite.studies.editing.document import Data, mapping, value_at
from evalsite.studies.models import Protocol, Revision, Study
from evalsite.studies.participation import enrolment, progress
from evalsite.studies.participation.screens import screen_for
from evalsite.studies.rating import pools
from evalsite.studies.research.protocols import record_versions
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.steps.ask import Ask
from evalsite.studies.spec.steps.base import KINDS
from evalsite.studies.spec.steps.chat import Chatting
from evalsite.studies.studyfile.attachments import BadAttachment

_SHOWN_BY = ("language", "texts", "replies", "show_persona", "max_message_length")  # the study's keys that a page shows
# A step's keys that decide who gets it, or what comes before its page.
_NOT_SHOWN = ("when", "agents", "screen", "judges", "human_sample", "practice", "qualification", "gold", "attention")
_STAND_IN = {"language": "en", "model": {"backend": "python", "name": "evalsite.never_called"}}
_A_CHAT = {Chatting.kind: {"turns": "1"}}
_EXAMPLE = "0" * 64  # the digest of made-up items
_ITEMS = 3


def exists_for(place: Location, topic: str) -> bool:
    return topic == "basics" or (place[:1] in (("sessions",), ("questions",)) and len(place) > 1)


def page(revision: Revision, data: Data, place: Location) -> str | None:
    """The consent page if there is no `place`. None while the part has a mistake."""
    with folder_of(revision.draft) as folder:
        for steps in _ways_to_show(data, place):
            try:
                spec, items = _study_of(data, steps, folder, revision.base)
                with translation.override(spec.locale):
                    return _step_page(spec, items, after_chat=len(steps) > 1) if place else _consent_page(spec)
            except (ValidationError, BadAttachment, Refusal):
                continue
    return None


def _ways_to_show(data: Data, place: Location) -> Iterator[list[Any]]:
    """Lists of steps, of which the last is the one to show."""
    value = value_at(data, place)
    if not place:
        yield [{"instructions": {"instructions": "-"}}]
    elif place[0] == "questions":
        if not _is_valid(value):
            return
        yield [{Ask.kind: {"questions": [place[1]]}}]
        for step in names.steps(data):  # some types are asked only about an item or a comparison
            if "questions" in (options := mapping(step[_kind(step)])) or KINDS[_kind(step)].has_sides:
                yield [{_kind(step): options | {"questions": [place[1]], "rate_each_reply": None}}]
    else:
        options = mapping(mapping(value).get(_kind(value), value))
        if isinstance(options.get("steps"), list):  # a session, or a step that has no page of its own
            yield from _ways_to_show(data, (*place, *filter(None, [_kind(value)]), "steps", 0))
        elif _kind(value) and isinstance(place[-1], int):
            # A questionnaire is about the chat before it, and a line-up needs one.
            earlier = (_kind(step) for step in value_at(data, place[:-1])[: place[-1]])
            follows_chat = any(kind and KINDS[kind].meets_partner for kind in earlier)
            yield from ([_A_CHAT, value], [value]) if follows_chat else ([value], [_A_CHAT, value])


def _kind(step: Any) -> str:
    return next((key for key in mapping(step) if key in KINDS), "")


def _study_of(
    data: Data, steps: list[Any], folder: Path, base: Protocol | None
) -> tuple[StudySpec, dict[str, list[Draft]]]:
    attachments = DraftAttachments(folder, base=base)
    steps = [_alone(step, attachments) for step in steps]
    kinds = [KINDS[kind] for step in steps if (kind := _kind(step))]
    sides, has_agent = any(kind.has_sides for kind in kinds), any(kind.needs_agent for kind in kinds)
    questions: Data = {name: mapping(each) | {"when": {}} for name, each in mapping(data.get("questions")).items()}
    study = {key: data[key] for key in _SHOWN_BY if key in data} | {
        "slug": f"preview-{secrets.token_hex(8)}",
        "title": data.get("title") or "…",
        "consent": data.get("consent") or "…",
        "seed": 0,
        "variables": False,
        "design": "between" if has_agent and not sides else "within",
        "agents": {f"agent{n}": _STAND_IN for n in range(6 if sides else has_agent)},
        "personas": data.get("personas") or {},
        "decoys": {name: {"prompt": name} for name in mapping(data.get("decoys")) if has_agent},
        "questions": {name: each for name, each in questions.items() if _is_valid(each)},
        "sessions": [{"steps": steps}],
    }
    study = deepcopy(study)
    attachments.inline(study)
    spec = StudySpec.model_validate(study).pinned(0)
    assert not spec.origins(), "another study's chats take a permission"
    items = {digest: list(found.drafts[:_ITEMS]) for digest, found in attachments.items.items()}
    with translation.override(spec.locale):
        examples = [_example(each.item_kind) for step in spec.all_steps() for each in step.sources().values()]
    return spec, items | {_EXAMPLE: examples}


def _is_valid(question: Any) -> bool:
    try:
        return bool(parse_question(question))
    except ValueError:
        return False


def _alone(step: Any, attachments: DraftAttachments) -> Any:
    if not (kind := _kind(step)):
        return step
    options = {key: value for key, value in mapping(step[kind]).items() if key not in _NOT_SHOWN and value is not None}
    items = mapping(options.get("items"))
    if items and (items.keys() & {"stored", "study"} or not attachments.has(str(items.get("file")))):
        options["items"] = {
            "file": "example",
            "stored": _EXAMPLE,
            "kind": items.get("kind") or attachments.stored_kind(items.get("file")),
        }
    return {kind: options}


def _example(kind: Kind) -> Draft:
    turns = [Turn(speaker="participant", text=_("This is an example. Your own items will stand here."))]
    reply = _("This is an example of a reply.")
    passage = Passage(turns=[*turns, Turn(speaker="agent", text=reply)])
    if kind in ("reply", "reply_pair"):
        passage = Passage(turns=turns, response=reply)
    content = Content(sides=[passage, passage]) if kind in WITH_SIDES else cast(Content, passage)
    if kind == "fact":
        content["fact"] = _("This is an example of a fact.")
    return Draft("example", kind, content, {"agents": ["a", "b"]} if kind in WITH_SIDES else {"agent": "a"})


def _consent_page(spec: StudySpec) -> str:
    return render_to_string(
        "participant/consent.html", {"title": spec.title, "consent": spec.consent, "csrf_token": "none"}
    )


@transaction.atomic
def _step_page(spec: StudySpec, items: dict[str, list[Draft]], *, after_chat: bool) -> str | None:
    study = Study.objects.create(slug=spec.slug, title=spec.title, agent_set=AgentSet.objects.create())
    protocol = study.protocols.create(number=1, data=spec.model_dump_json())
    protocol.versions.set(record_versions(study.agent_set, spec, ""))
    with pools.staging(spec, items) as staged:
        pools.attach(study, spec, staged)
    pilot = enrolment.enrol_pilot(study)
    if after_chat and (step := progress.locate(pilot, now := timezone.now()).step):
        message = send_message(step.chats.get().conversation, _("This is an example of a message."), "example")
        written = {"status": Reply.Status.DONE, "text": _("This is an example of a reply.")}
        Reply.objects.filter(message=message).update(**written, finished_at=now, due_at=now)
        step.session.steps.update(finished_at=now)
    screen = screen_for(pilot)
    context = {"screen": screen, "title": spec.title, "code": pilot.rater.public_id, "csrf_token": "none"}
    html = render_to_string(f"steps/{screen.kind}.html", context) if screen.kind else None
    transaction.set_rollback(True)
    return html
