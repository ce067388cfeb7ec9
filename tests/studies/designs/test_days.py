"""Sessions on days that count from enrolment, and sessions that an arm does not have."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
import time_machine
from django.core import mail
from hypothesis import given
from hypothesis import strategies as st

from evalsite.results import payments
from evalsite.studies import studyfile
from evalsite.studies.participation import reminders
from evalsite.studies.spec.sessions import SessionSpec, Sitting
from tests.support.person import Person
from tests.support.studies import ask, chat, load, source, tables
from tests.support.trials import TRIAL, one_of_each_arm, row_of

pytestmark = pytest.mark.standalone

START, DAILY, END = TRIAL["sessions"]
# London's clocks go forward on the 28th, which is day 3.
ENROLMENT, LAST_DAY = datetime(2027, 3, 26, 23, 30, tzinfo=UTC), datetime(2027, 3, 28, 23, tzinfo=UTC)


@pytest.fixture
def clock():
    with time_machine.travel(ENROLMENT, tick=False) as moving:
        yield moving


def opens_at(person):
    return datetime.fromisoformat(person.me["opens_at"])


@given(
    st.sampled_from(["Europe/London", "America/Santiago", "Australia/Lord_Howe", "Asia/Tokyo"]).map(ZoneInfo),
    st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
)
def test_each_daily_session_is_open_for_exactly_its_own_date(zone, enrolled):
    spec, second = SessionSpec.model_validate(DAILY | {"repeat": 200}), timedelta(seconds=1)
    for repetition in range(200):
        opens, closes = Sitting(2 + repetition, spec, repetition, zone).window(LAST_DAY, enrolled)
        moments = (opens - second, opens, closes - second, closes)
        days = [(each.astimezone(zone).date() - enrolled.astimezone(zone).date()).days - repetition for each in moments]
        assert days == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"opens_after": "1d"}, "not both"),
        ({"every": "36h"}, "a whole number of days"),
        ({"repeat": 5}, "an earlier session opens on day 6"),
    ],
)
def test_days_that_cannot_be_kept_are_refused(change, message):
    with pytest.raises(Exception, match=re.escape(message)):
        studyfile.parse(source(**TRIAL | {"sessions": [START, DAILY | change, END]}), "study.yaml")


@pytest.mark.django_db
def test_a_missed_day_moves_nothing_and_both_arms_are_measured_on_the_same_day(clock):
    study = load(**TRIAL)
    people = one_of_each_arm()
    chatting, waiting = people["bot"], people["waitlist"]
    assert (opens_at(chatting), opens_at(waiting)) == (ENROLMENT + timedelta(minutes=30), LAST_DAY)
    clock.move_to(LAST_DAY - timedelta(seconds=1))
    assert (chatting.me["progress"]["session_name"], waiting.me["state"]) == ("Day 3", "waiting")
    chatting.finish_session()
    assert opens_at(chatting) == LAST_DAY
    clock.move_to(LAST_DAY)
    assert [person.finish_step()["state"] for person in people.values()] == ["finished", "finished"]

    exported = tables(study)
    counts = {row["agents"]: (row["sessions_finished"], row["sessions_missed"]) for row in exported["participants"]}
    assert counts == {"bot": (3, 1), "waitlist": (2, 0)}
    assert [row["session"] for row in exported["sessions"] if row["agents"] == "waitlist"] == [1, 4]


@pytest.mark.django_db
def test_people_are_told_the_number_of_a_session_among_their_own(client, clock):
    load(**TRIAL)
    shown = {arm: client.post(person.link, follow=True) for arm, person in one_of_each_arm().items()}
    assert "Day 2 · session 2 of 4" in shown["bot"].text
    assert "End · session 2 of 2" in shown["waitlist"].text


@pytest.mark.django_db
def test_a_skipped_session_is_no_drop_out_and_a_missed_last_one_is(clock):
    study = load(**TRIAL | {"sessions": [START, DAILY | {"if_missed": "end"}, END]})
    one_of_each_arm()

    def fates_at(moment):
        clock.move_to(moment)
        return {row["agents"]: row["fate"] for row in tables(study)["participants"]}

    assert fates_at(LAST_DAY) == {"bot": "dropped", "waitlist": "active"}
    assert fates_at(LAST_DAY + timedelta(days=1)) == {"bot": "dropped", "waitlist": "dropped"}


@pytest.mark.django_db
def test_the_wait_for_a_skipped_session_still_passes(clock):
    weekly = [
        START,
        {"opens_after": "7d", "repeat": 2, "steps": [chat()]},
        {"opens_after": "1d", "steps": [ask("mood")]},
    ]
    load(**TRIAL | {"sessions": weekly})
    assert opens_at(one_of_each_arm()["waitlist"]) == ENROLMENT + timedelta(days=15)


@pytest.mark.django_db
def test_reminders_the_calendar_and_payments_follow_each_arm_s_own_sessions(client, clock, settings):
    settings.MAIL_URL = "memory://"
    sessions = [session | {"completion": f"CODE{index}"} for index, session in enumerate(TRIAL["sessions"])]
    study = load(**TRIAL | {"sessions": sessions}, recruitment={"site": "typed", "reminders": True})
    people = one_of_each_arm()
    for arm, person in people.items():
        assert person.me["completion"]["code"] == "CODE0"
        reminders.set_address(row_of(person), f"{arm}@example.org")

    waiting = client.post(people["waitlist"].link, follow=True)
    address = re.search(r'href="([^"]*\.ics)"', waiting.text)[1]
    (event,) = icalendar.Calendar.from_ical(client.get(address).content).events
    assert (event.start, event["summary"]) == (LAST_DAY, "A study: End")
    invited = {name: text.split() for name, text in payments.files(study).items() if name.startswith("invite") and text}
    ids = {arm: [row_of(person).external_id] for arm, person in people.items()}
    assert invited == {"invite-to-session-2.txt": ids["bot"], "invite-to-session-4.txt": ids["waitlist"]}

    for day in (2, 1, 0):
        clock.move_to(LAST_DAY - timedelta(days=day, hours=-2))
        reminders.send_due()
    assert sorted((message.to[0].split("@")[0], message.subject) for message in mail.outbox) == [
        ("bot", "A study: Day 2"),
        ("bot", "A study: Day 3"),
        ("bot", "A study: End"),
        ("waitlist", "A study: End"),
    ]


@pytest.mark.django_db
def test_days_count_from_enrolment_however_late_the_first_session_is_finished(clock):
    load(**TRIAL | {"allocation": None})
    person = Person()
    person.answer(alone="Yes", mood=3)
    clock.move_to(LAST_DAY - timedelta(hours=1))
    assert person.advance()[1]["progress"]["session_name"] == "Day 3"
