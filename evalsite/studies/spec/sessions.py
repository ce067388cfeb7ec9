"""A session as a study file gives it, and when each of its repeats opens and closes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from pydantic import Field, ValidationInfo, field_validator, model_validator

from agents.lib.schema import Duration, Problem, Schema, Text, gettext_noop, raise_problems
from evalsite.studies.spec.recruitment import Ending
from evalsite.studies.spec.steps.parsing import AnyStep

_MOMENT = re.compile(r"(20\d\d)[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?")
# A change of the clocks could swallow a window or an interval up to this long, so these keep their true length.
_SHORT = timedelta(hours=2)
_DAY = timedelta(days=1)


class SessionSpec(Schema):
    name: Text | None = Field(
        None,
        title=gettext_noop("Name"),
        description=gettext_noop("Participants see it. {n} stands for the session's number."),
    )
    opens_after: Duration | None = Field(
        None,
        title=gettext_noop("Opens after"),
        description=gettext_noop(
            "The wait since the participant finished the session before. With none, it opens at once."
        ),
    )
    closes_after: Duration | None = Field(
        None,
        gt=timedelta(0),
        title=gettext_noop("Closes after"),
        description=gettext_noop("How long it stays open. With no time, it never closes."),
    )
    opens_at: datetime | None = Field(
        None,
        title=gettext_noop("Opens at"),
        description=gettext_noop("A fixed time for everyone, such as 2027-01-15 09:00."),
    )
    closes_at: datetime | None = Field(
        None,
        title=gettext_noop("Closes at"),
        description=gettext_noop("A fixed time for everyone. A date alone includes that whole day."),
    )
    opens_on_day: int | None = Field(
        None,
        ge=1,
        le=3650,
        exclude_if=lambda day: day is None,
        title=gettext_noop("Opens on day"),
        description=gettext_noop(
            "Day 1 is the day of enrolment, in the study's time zone. The session opens at the start of its day, and "
            "its repeats follow daily unless an interval is given."
        ),
    )
    repeat: int = Field(
        1,
        ge=1,
        le=366,
        title=gettext_noop("Repeats"),
        description=gettext_noop("So many sessions follow each other with these steps."),
    )
    every: Duration | None = Field(
        None,
        gt=timedelta(0),
        title=gettext_noop("Repeats every"),
        description=gettext_noop("How far its dates move with each repeat."),
    )
    if_missed: Literal["end", "skip"] = Field(
        "end",
        title=gettext_noop("If it is missed"),
        description=gettext_noop("The study ends for that participant, or they skip to the next session."),
    )
    completion: list[Ending] = Field(
        [],
        title=gettext_noop("Completion codes"),
        description=gettext_noop("What people get for finishing it. Give one for all its repeats, or one for each."),
    )
    steps: list[AnyStep] = Field(
        min_length=1, title=gettext_noop("Steps"), description=gettext_noop("What the participant does, in order.")
    )

    @field_validator("opens_at", "closes_at", mode="before")
    @classmethod
    def _read_moment(cls, value: object, info: ValidationInfo) -> datetime | None:
        if value is None:
            return None
        match = _MOMENT.fullmatch(unicodedata.normalize("NFKC", str(value)).strip())
        if not match:
            raise ValueError(f"`{value}` is not a date. Write the year first, such as `2027-01-15 09:00`.")
        year, month, day, hour, rest, offset = match.groups("")
        moment = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}:{rest or '00'}{offset}")
        # To close on a day is to stay open through it.
        return moment + timedelta(days=1) if not hour and info.field_name == "closes_at" else moment

    @field_validator("completion", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: object) -> object:
        return value if isinstance(value, list) else [value]

    @model_validator(mode="after")
    def _check(self) -> Self:
        raise_problems(self._timing_problems())
        if len(self.completion) not in (0, 1, self.repeat):
            raise_problems([(("completion",), f"give one, or one for each of the {self.repeat} repeats.")])
        return self

    def _timing_problems(self) -> Iterator[Problem]:
        if self.opens_at and self.opens_after is not None:
            yield ("opens_at",), "a session has `opens_at` or `opens_after`, not both."
        if self.closes_at and self.closes_after:
            yield ("closes_at",), "a session has `closes_at` or `closes_after`, not both."
        yield from self._day_problems() if self.opens_on_day else self._date_problems()

    def _day_problems(self) -> Iterator[Problem]:
        for key in ("opens_at", "opens_after"):
            if getattr(self, key) is not None:
                yield (key,), f"a session has `opens_on_day` or `{key}`, not both."
        if self.closes_at and self.repeat > 1:
            yield ("closes_at",), "each repeat has its own day, so write `closes_after`, such as `closes_after: 1d`."
        if self.every and self.repeat == 1:
            yield ("every",), "`every` is the time between repeats. Add `repeat`, or remove this."
        elif self.every and self.every % _DAY:
            yield ("every",), "with `opens_on_day`, write a whole number of days, such as `every: 7d`."

    def _date_problems(self) -> Iterator[Problem]:
        dated = bool(self.opens_at or self.closes_at)
        if dated and self.repeat > 1 and not self.every:
            yield ("repeat",), "a session with dates needs `every` to repeat, such as `every: 7d`."
        if self.every and not (dated and self.repeat > 1):
            yield ("every",), "`every` moves the dates of a session that repeats. For an interval, use `opens_after`."

    def day_of(self, repetition: int) -> int | None:
        return self.opens_on_day and self.opens_on_day + repetition * (self.every or _DAY).days


@dataclass(frozen=True)
class Sitting:
    """One session of a participant's schedule: a session of the file, or one of its repeats."""

    number: int
    spec: SessionSpec
    repetition: int
    zone: ZoneInfo
    skipped: Sequence[int] = ()  # the numbers of the sessions that this participant's arm does not have

    @property
    def nth(self) -> int:
        """Its number among the participant's own sessions."""
        return self.number - sum(number < self.number for number in self.skipped)

    @property
    def name(self) -> str:
        name = self.spec.name or _("Session {n}").replace("{n}", str(self.nth))
        if self.day and "{day}" in name:
            name = name.replace("{day}", str(self.day))
        elif self.spec.name and self.spec.repeat > 1 and "{n}" not in name:
            return f"{name} ({self.repetition + 1})"
        return name.replace("{n}", str(self.number))

    @property
    def day(self) -> int | None:
        """The day of a participant's study on which it opens, if it goes by days."""
        return self.spec.day_of(self.repetition)

    @property
    def completion(self) -> Ending | None:
        endings = self.spec.completion
        return endings[self.repetition % len(endings)] if endings else None

    def window(self, previous_end: datetime, enrolled_at: datetime | None = None) -> tuple[datetime, datetime | None]:
        """When it opens and closes, given when the session before ended. For the first, that is the enrolment."""
        spec = self.spec
        if self.day:
            return self._window_on(self.day, enrolled_at or previous_end)
        # A first session that repeats has its `opens_after` between the repeats only.
        wait = None if self.number == 1 and spec.repeat > 1 else spec.opens_after
        opens = self.opens_at or previous_end + (wait or timedelta())
        return opens, self.closes_at or (opens + spec.closes_after if spec.closes_after else None)

    def _window_on(self, day: int, enrolled_at: datetime) -> tuple[datetime, datetime | None]:
        """By the wall clock, so that `closes_after: 1d` ends at midnight also on a day of 23 or 25 hours."""
        enrolled, length = enrolled_at.astimezone(self.zone), self.spec.closes_after
        start = enrolled if day == 1 else datetime.combine(enrolled.date() + (day - 1) * _DAY, time(), self.zone)
        opens = start.astimezone(UTC)
        if length is None:
            return opens, self.closes_at
        return opens, opens + length if length <= _SHORT else (start + length).astimezone(UTC)

    @property
    def opens_at(self) -> datetime | None:
        return self.fixed(self.spec.opens_at)

    @property
    def closes_at(self) -> datetime | None:
        opens, closes = self.spec.opens_at, self.spec.closes_at
        if opens and closes and self.opens_at:
            length = self._local(closes) - self._local(opens)
            if timedelta() < length <= _SHORT:
                return self.opens_at + length
        return self.fixed(closes)

    def fixed(self, moment: datetime | None) -> datetime | None:
        if moment is None:
            return None
        every = self.spec.every or timedelta()
        # A sum in a local zone is in wall-clock time, so 09:00 stays 09:00 when the clocks change.
        start = self._local(moment).astimezone(UTC) if every <= _SHORT else self._local(moment)
        return (start + self.repetition * every).astimezone(UTC)

    def _local(self, moment: datetime) -> datetime:
        return moment if moment.tzinfo else moment.replace(tzinfo=self.zone)
