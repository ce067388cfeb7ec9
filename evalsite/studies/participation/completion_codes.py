"""The code and the address that someone takes back to the site that sent them."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urljoin

from django.db.models import Q
from django.utils.translation import gettext as _

from agents.lib.ids import keyed_hash
from annotations.models import Rater
from evalsite.studies.models import Participant, Session, Study
from evalsite.studies.participation.tokens import LETTERS
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.recruitment import PLACEHOLDER, Ending

_PROLIFIC_SUBMISSIONS = "https://app.prolific.com/submissions"


@dataclass(frozen=True)
class Completion:
    session: str  # its name; empty if it is for no session
    code: str
    url: str


@dataclass(frozen=True)
class WayBack:
    text: str
    url: str


def award(session: Session) -> None:
    """By the latest protocol if it has the same sessions, since a later wave's code may not exist at enrolment.

    There is nothing for a session in which no step was possible.
    """
    participant = session.participant
    own, latest = participant.protocol.spec, participant.study.current_protocol().spec
    for spec in (latest, own) if len(latest.schedule()) == len(own.schedule()) else (own,):
        if (ending := spec.schedule()[session.number - 1].completion) and session.steps.exists():
            given = _given(ending, spec, participant, session.number)
            Session.objects.filter(pk=session.pk).update(code=given.code, return_url=given.url)
            return


def award_late(study: Study) -> None:
    """After an amendment, for those who finished while their session had no real code."""
    lacking = Q(code="", return_url="") | Q(code__startswith=PLACEHOLDER)
    if any(session.completion for session in study.current_protocol().spec.sessions):
        for session in Session.objects.filter(lacking, participant__study=study, finished_at__isnull=False):
            award(session)


def just_earned(session: Session, now: datetime) -> Completion | None:
    """What belongs on the screen of someone whose latest session this is. An older code would go to the wrong wave."""
    participant = session.participant
    has_left = participant.status not in (Participant.Status.ACTIVE, Participant.Status.FINISHED)
    if participant.rater.excluded_for or has_left:
        # A check that is failed on added items does not take back the code that they had earned before.
        keeps_code = session.finished_at and participant.rater.excluded_for != Rater.Ground.RESEARCHER
        return _shown(session) if keeps_code and (session.code or session.return_url) else of_early_end(participant)
    last = session if session.finished_at else _just_finished(session, now)
    return _shown(last) if last and (last.code or last.return_url) else None


def _just_finished(session: Session, now: datetime) -> Session | None:
    """The one that they came straight from, past any that were skipped for their arm or had closed by then."""
    if session.number == 1:
        return None
    earlier = session.participant.sessions.filter(number__lt=session.number).order_by("-number")
    had_closed = None
    for each in earlier:
        if each.finished_at:
            is_fresh = session.opens_at > now or session.opens_at <= each.finished_at
            return each if is_fresh and (had_closed is None or had_closed <= each.finished_at) else None
        if not each.missed:
            break
        had_closed = had_closed or each.closes_at
    return None


def _shown(session: Session) -> Completion:
    return Completion(session.sitting.name, session.code, session.return_url)


def is_screened_out(participant: Participant) -> bool:
    return participant.rater.excluded_for in Rater.AT_THE_DOOR


def of_early_end(participant: Participant) -> Completion | None:
    """For someone whom a check has stopped, or who found no item. They have no finished session to be paid for."""
    ground = participant.rater.excluded_for
    if ground == Rater.Ground.RESEARCHER or not (ground or participant.status == Participant.Status.NO_ITEMS):
        return None
    spec = participant.study.current_protocol().spec
    recruitment = spec.recruitment
    if not ground:
        return of_stranger(recruitment.full, spec, participant.external_id)
    ending = recruitment.screened_out if is_screened_out(participant) else recruitment.failed_check
    if ending is None and recruitment.site in ("prolific", "typed"):
        ending = Ending(personal=True)  # with which they can submit, for the researcher to decide on
    return _given(ending, spec, participant, 0) if ending else None


def of_stranger(ending: Ending | None, spec: StudySpec, external_id: str) -> Completion | None:
    """For someone of whom nothing may be stored."""
    if ending is None:
        return None
    return Completion("", ending.code or "", ending.address(spec.recruitment.site, external_id, ending.code or ""))


def way_back(spec: StudySpec) -> WayBack | None:
    """For someone who leaves with no code."""
    site = spec.recruitment.site
    if site == "prolific":
        return WayBack(_("Please go back to Prolific and return your submission."), _PROLIFIC_SUBMISSIONS)
    if site == "sona":
        addresses = (ending.url for session in spec.sessions for ending in session.completion if ending.url)
        home = next((urljoin(address, "/") for address in addresses), "")
        return WayBack(_("Please go back to the site that sent you, and cancel your sign-up there."), home)
    if site == "typed":
        return WayBack(_("There is no code for this. Please cancel the task on the site that sent you."), "")
    return None


def earned(participant: Participant) -> list[Completion]:
    finished = participant.sessions.exclude(code="", return_url="").order_by("number")
    return list(map(_shown, finished))


def _given(ending: Ending, spec: StudySpec, participant: Participant, number: int) -> Completion:
    code = ending.code or ""
    if ending.personal:
        drawn = bytes.fromhex(keyed_hash(participant.study.coding_key, f"code {participant} {number}"))
        code = "".join(LETTERS[byte % len(LETTERS)] for byte in drawn[:8])
    return Completion("", code, ending.address(spec.recruitment.site, participant.external_id, code))
