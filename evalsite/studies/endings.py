"""The code and the address that someone takes back to the site that sent them."""

import hmac
from dataclasses import dataclass

from evalsite.studies.models import Participant, Session
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.recruitment import Ending
from evalsite.studies.steps.ask import SCREENED_OUT
from evalsite.studies.tokens import LETTERS


@dataclass(frozen=True)
class Completion:
    session: str  # its name; empty if it is for no session
    code: str
    url: str


def of_session(session: Session) -> Completion | None:
    """By the latest protocol that has one, since a later wave's code may not exist when someone enrols."""
    participant = session.participant
    for spec in (participant.study.current_protocol().spec, participant.protocol.spec):
        for sitting in spec.schedule()[session.number - 1 : session.number]:
            if sitting.completion:
                return _given(sitting.completion, spec, participant, session.number)
    return None


def is_screened_out(participant: Participant) -> bool:
    return participant.rater.exclusion.startswith((SCREENED_OUT, "qualification:"))


def of_screening(participant: Participant) -> Completion | None:
    if not is_screened_out(participant):
        return None
    spec = participant.study.current_protocol().spec
    return _given(ending, spec, participant, 0) if (ending := spec.recruitment.screened_out) else None


def of_declining(spec: StudySpec, external_id: str) -> Completion | None:
    if ending := spec.recruitment.no_consent:
        return Completion("", ending.code or "", ending.address(spec.recruitment.site, external_id, ending.code or ""))
    return None


def earned(participant: Participant) -> list[Completion]:
    finished = participant.sessions.exclude(code="", return_url="").order_by("number")
    return [Completion(session.sitting.name, session.code, session.return_url) for session in finished]


def _given(ending: Ending, spec: StudySpec, participant: Participant, number: int) -> Completion:
    code = ending.code or ""
    if ending.personal:
        drawn = hmac.digest(participant.study.coding_key.encode(), f"code {participant} {number}".encode(), "sha256")
        code = "".join(LETTERS[byte % len(LETTERS)] for byte in drawn[:8])
    return Completion("", code, ending.address(spec.recruitment.site, participant.external_id, code))
