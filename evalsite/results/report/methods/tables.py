"""The tables under a report's methods: sessions, questions, agents and protocols."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from agents.lib.schema import parse_duration
from annotations.stats.conduct import Conduct
from evalsite.results.description.records import Description, Sitting, Step, Wording
from evalsite.results.report import prose
from evalsite.results.report.blocks import Grid
from evalsite.results.report.numbers import NONE, listed


def particulars(about: Description, conduct: Conduct) -> Iterator[Grid]:
    yield _table(_("Sessions"), [_("Session"), _("Name"), _("Timing"), _("Steps")], list(_sessions(about)))
    if len(conduct.sessions) > 1:
        yield _attendance(conduct)
    if about.questions:
        rows = [row for asked in about.questions for row in _question(asked)]
        yield _table(_("What was asked"), [_("Name"), _("Wording"), _("Answers"), _("Protocol")], rows)
    if about.agents:
        yield _agents(about)
    yield _protocols(about)
    if about.codes:
        yield _table(_("Codes of the blind analysis"), [_("Agent"), _("Code")], list(about.codes.items()))


def settings(values: dict[str, str]) -> str:
    return "; ".join(f"{key}: {value}" for key, value in values.items()) or NONE


def _table(caption: str, header: list[str], rows: Sequence[Sequence[object]]) -> Grid:
    return Grid(caption, header, rows, labels=len(header))


def _question(asked: Wording) -> Iterator[list[str]]:
    """A grid has a further row for each item."""
    answers = asked.answers
    if asked.scale:
        answers = answers.replace("{} to {}".format(*asked.scale), prose.between(*asked.scale), 1)
    answers = "; ".join(filter(None, [answers, *_how_asked(asked)]))
    scores = {"mean": _("The score is the mean of the items."), "sum": _("The score is the sum of the items.")}
    answers += f". {scores[asked.score]}" if asked.score else ""
    yield [asked.name, prose.as_shown(asked.text), answers or NONE, listed(asked.protocols)]
    for item, text in asked.items.items():
        note = _("reversed in the score") if item in asked.reverse else NONE
        yield [f"{asked.name}.{item}", prose.as_shown(text), note, listed(asked.protocols)]


def _how_asked(part: Wording | Step) -> Iterator[str]:
    if part.shuffle:
        yield _("in random order")
    if part.when:
        yield _("only when %(condition)s") % {"condition": part.when}


def _sessions(about: Description) -> Iterator[list[str]]:
    last = 0
    for sitting in about.sessions:
        first, last = last + 1, last + sitting.repeat
        numbers = str(first) if first == last else f"{first}–{last}"
        timing = listed(_timing(sitting, about.time_zone, is_first=first == 1))
        name = (sitting.name or NONE).replace("{n}", numbers).replace("{day}", _days(sitting) or "{day}")
        steps = _steps(sitting.steps)
        if sitting.skipped_by:
            steps = _("%(steps)s; skipped by %(arms)s") % {"steps": steps, "arms": listed(sitting.skipped_by)}
        yield [numbers, name, timing or NONE, steps]


def _days(sitting: Sitting) -> str | None:
    if not (first := sitting.timing.get("opens_on_day")) or sitting.repeat == 1:
        return first
    every = parse_duration(sitting.timing.get("every", "1d")).days
    return f"{first}–{int(first) + every * (sitting.repeat - 1)}"


def _timing(sitting: Sitting, zone: str | None, *, is_first: bool) -> Iterator[str]:
    if day := sitting.timing.get("opens_on_day"):
        is_daily = sitting.repeat > 1 and "every" not in sitting.timing
        yield (_("opens daily from day %(day)s") if is_daily else _("opens on day %(day)s")) % {"day": day}
    after_enrolment = is_first and sitting.repeat == 1
    words = {
        "opens_after": _("opens %(time)s after enrolment")
        if after_enrolment
        else _("opens %(time)s after the session before"),
        "opens_at": _("opens at %(time)s"),
        "closes_after": _("stays open for %(time)s"),
        "closes_at": _("closes at %(time)s"),
        "every": _("repeats every %(time)s"),
    }
    for key, text in words.items():
        if value := sitting.timing.get(key):
            is_moment = key.endswith("_at")
            time = _moment(value, zone) if is_moment else prose.length(parse_duration(value).total_seconds())
            yield text % {"time": time}


def _moment(value: str, zone: str | None) -> str:
    moment = datetime.fromisoformat(value)
    return f"{moment:%Y-%m-%d %H:%M} {moment.tzname() or zone or ''}".strip()


def _steps(steps: Sequence[Step | str]) -> str:
    return " → ".join(step if isinstance(step, str) else _step(step) for step in steps)


def _step(step: Step) -> str:
    counts = {"turns": _range(step.turns), "rounds": _range(step.rounds), "sides": step.sides, "lineup": step.lineup}
    values = counts | {"steps": _steps(step.steps)}
    name = {
        "for_each_agent": _("for each agent [%(steps)s]"),
        "instructions": _("instructions"),
        "chat": _("a chat of %(turns)s turns") if isinstance(step.turns, tuple) else _("a %(turns)s-turn chat"),
        "compare": _("%(sides)s anonymous agents side by side, with rounds: %(rounds)s, and turns in each: %(turns)s"),
        "ask": _("baseline questions") if step.is_baseline else _("questions"),
        "identify": _("a line-up of %(lineup)s, with a %(turns)s-turn chat with each"),
        "rate": _("rating others' items"),
    }.get(step.kind, step.kind)
    details = "; ".join(_details(step))
    return _("%(step)s (%(details)s)") % {"step": name % values, "details": details} if details else name % values


def _range(ends: int | tuple[int, int] | None) -> str:
    return prose.between(*ends) if isinstance(ends, tuple) else str(ends)


def _details(step: Step) -> Iterator[str]:
    if step.time:
        ends = [step.time] if isinstance(step.time, str) else step.time
        lengths = [prose.length(parse_duration(each).total_seconds()) for each in ends]
        yield _("lasting %(time)s") % {"time": prose.between(*lengths) if len(lengths) > 1 else lengths[0]}
    if step.opening:
        yield _("opened by the agent with “%(text)s”") % {"text": prose.as_shown(step.opening)}
    elif step.first == "agent":
        yield _("opened by the agent")
    if step.agents:
        yield _("only for %(agents)s") % {"agents": listed(step.agents)}
    if step.gap:
        yield _("set “%(gap)s”") % {"gap": step.gap}
    if step.questions:
        during, after = _("each reply rated at once on %(names)s"), _("each reply rated afterwards on %(names)s")
        text = {"during": during, "after": after}.get(step.rate_when or "", "%(names)s")
        yield text % {"names": listed(step.questions)}
    yield from _how_asked(step)
    if step.decoys_hear is not None:
        yield _("decoys had heard the participant") if step.decoys_hear else _("decoys had not heard the participant")


def _attendance(conduct: Conduct) -> Grid:
    header = [
        _("Session"),
        _("Since the session before"),
        _("Began"),
        _("Finished"),
        _("Missed"),
        _("Skipped the wait"),
    ]
    rows = [
        [number, prose.median_and_span(each.interval), each.began, each.finished, each.missed, each.waits_skipped]
        for number, each in conduct.sessions.items()
    ]
    note = _("An interval runs from the end of one session to the start of the next. Excluded people are left out.")
    return Grid(_("Attendance"), header, rows, note, labels=2)


def _agents(about: Description) -> Grid:
    header = [_("Agent"), _("Model"), _("Revision"), _("Memory"), _("Settings, with their defaults")]
    rows = [
        [f"{one.name} v{one.version}", one.model, listed(one.revisions) or NONE, one.memory, settings(one.settings)]
        for one in about.agents
    ]
    return _table(_("Agents"), header, rows)


def _protocols(about: Description) -> Grid:
    rows = []
    for each in about.protocols:
        name = "{} ({})".format(each.number, _("amendment")) if each.is_amendment else each.number
        stored = f"{each.created_at:%Y-%m-%d %H:%M} UTC"
        rows.append([name, stored, listed(each.changed) or NONE, each.enrolled, each.sha256])
    return _table(_("Protocols"), [_("Protocol"), _("Stored"), _("Changed"), _("Enrolled"), "SHA-256"], rows)
