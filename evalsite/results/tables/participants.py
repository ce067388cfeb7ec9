"""Who took part, and in which sessions."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Count, F, Min, Q

from evalsite.results.tables import base, outside
from evalsite.results.tables.base import Participants, Row, Table, select, unparsed
from evalsite.results.tables.plans import Plans
from evalsite.studies.care import safety
from evalsite.studies.models import Chat, Participant, Partner, SafetyFlag, Session
from evalsite.studies.participation.fates import FATE
from evalsite.studies.spec import course


def _fetch_participants(participants: Participants) -> Iterator[Row]:
    personas: dict[int, dict[str, str]] = defaultdict(dict)
    first_chat = Min("all_chats", filter=Q(all_chats__role=Chat.Role.PARTNER))
    partners = Partner.objects.filter(participant__in=participants).annotate(met=first_chat)
    partners = partners.order_by(F("met").asc(nulls_last=True), "pk")
    for participant, agent, persona in partners.values_list("participant", "version__agent__name", "persona_id"):
        personas[participant].setdefault(agent, persona)
    flags = SafetyFlag.objects.filter(participant__in=participants).values_list("participant")
    flagged = dict(flags.annotate(Count("message__key", distinct=True)))  # one sent to several sides is stored for each
    senders = safety.unchecked(participants).values_list("conversation__chat__step__session__participant", flat=True)
    plans, unchecked = Plans(), set(senders.distinct())
    for row in select(
        participants.order_by("pk"),
        "",
        *("id", "status", "enrolled_at", "began_at", "ended_at", "refill", "simulated", "stratum", "stratum_place"),
        *outside.LOOKUPS,
        place=F("place") + 1,
        protocol="protocol__number",
        protocol_id="protocol",
        exclusion="rater__exclusion",
        excluded_for="rater__excluded_for",
        fate=FATE,
        sessions_finished=Count("sessions", filter=Q(sessions__finished_at__isnull=False)),
        sessions_missed=Count("sessions", filter=Q(sessions__missed=True)),
    ):
        spec = plans.spec(row["protocol_id"])
        allocation = course.allotted(spec, row["place"] - 1, bool(row["pilot"]), row["stratum"], row["stratum_place"])
        agents = course.study_order(spec, allocation)
        theirs = [personas[row["id"]].get(agent, "") for agent in agents]
        yield row | {
            **outside.link_cells(row),
            "safety_flags": flagged.get(row["id"], None if row["id"] in unchecked else 0),
            "agents": agents,
            "personas": theirs if any(theirs) else None,
            "randomized": bool(agents) or not spec.allocation.stratify_by,
            "stratum": "" if row["status"] == Participant.Status.ERASED else row["stratum"],
        }


def _fetch_sessions(participants: Participants) -> Iterator[Row]:
    plans = Plans()
    for row in select(
        Session.objects.filter(participant__in=participants).order_by("participant", "number"),
        "participant__",
        *("opens_at", "closes_at", "finished_at", "missed", "wait_skipped", "empty"),
        session="number",
        protocol="participant__protocol",
        allotted=unparsed("order"),
        started_at=Min("steps__started_at"),
    ):
        yield row | {"agents": plans.session(row["protocol"], row["session"], row["allotted"]).order}


PARTICIPANTS = Table(
    "participants",
    "One row for everyone who enrolled, whether or not they went on.",
    {
        "participant": "A pseudonymous id. A recruitment site's id is only in the table `ids`, on request.",
        "status": "`active`, `finished`, `expired` (ran out of time), `no_show` (lost the place before beginning), "
        "`no_items` (a rater who found nothing to rate), `withdrawn` or `erased`.",
        "agents": "Their agents in the order of their first chats, joined with `|`. It names their arm, also "
        "one with no chat, and is empty if they were not randomized.",
        "enrolled_at": "When they consented.",
        "personas": "The persona of each of those agents.",
        "place": "Their place in the allocation, from 1. A place that was given out again appears twice. With strata, "
        "it only counts towards the cap.",
        "refill": "1 if they replaced a drop-out.",
        "protocol": "The version of the study that they enrolled under.",
        "began_at": "When they first sent a message or an answer.",
        "ended_at": "When they finished, expired or lost their place.",
        "sessions_finished": "How many sessions they finished.",
        "sessions_missed": "How many closed before they finished them.",
        "exclusion": "The reason for excluding them.",
        "simulated": "1 for a simulated participant, whether scripted or played by a model.",
        "fate": "How the study's page and the report count them: `finished`, `active`, `dropped`, `excluded` or "
        "`never_began` (which includes those who failed a screening or a qualification).",
        "excluded_for": "The ground of their exclusion: `researcher`, `screening`, `qualification`, `attention`, "
        "`gold` or `speed`.",
        "randomized": "0 if the study is stratified and they have not answered the questions before the draw.",
        "stratum": "Their answers to those questions, such as `lives_alone=Yes|sex=Female`.",
        "safety_flags": "How many of their messages matched the safety list; empty for 0 if some were not checked.",
    },
    _fetch_participants,
    agent_column="agents",
    study_columns=outside.link_columns,
)

SESSIONS = Table(
    "sessions",
    "One row for each session that a participant has reached. One with nothing in it for their arm has none.",
    {
        "participant": base.PARTICIPANT,
        "session": base.SESSION,
        "agents": "The agents of this session in the order of their chats, joined with `|`.",
        "opens_at": "When it opened or will open.",
        "closes_at": "When it closes, with any extension.",
        "started_at": "When its first step was shown.",
        "finished_at": "When its last step was finished.",
        "missed": "1 if it closed first.",
        "wait_skipped": "1 if the participant skipped the wait for it.",
        "empty": "1 if a rater found no item left in it, so that it was neither finished nor missed.",
    },
    _fetch_sessions,
)
