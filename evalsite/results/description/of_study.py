"""A study's `Description`, from the database."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import pairwise
from typing import Any

from django.db.models import Count, Max, Min

from agents.lib.schema import format_duration
from annotations.questions.base import Question
from annotations.questions.choice import Choice
from annotations.questions.conditions import in_symbols
from annotations.questions.number import Number
from annotations.questions.scale import Scale
from evalsite.results.description import of_agents
from evalsite.results.description.records import Description, RatingTask, Sitting, Step, Version, Wording
from evalsite.results.tables.base import Participants
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Protocol, Study
from evalsite.studies.monitoring import overview
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.steps.base import StepSpec

_OF_SOME_TYPES = ("items", "reverse", "score", "min", "max", "shuffle")


def describe(study: Study, participants: Participants, coding: Coding) -> Description:
    protocols = list(study.protocols.order_by("number"))
    spec, names = protocols[-1].spec, study.agent_names()
    only_pilots = not study.has_participants()
    event = study.unblinding() if spec.blind_analysis else None
    enrolled = dict(participants.values_list("protocol").annotate(Count("pk")))
    used = [each for each in protocols if each.pk in enrolled] or protocols[-1:]
    run = used[-1].spec  # an amendment that nobody has enrolled under has changed nothing yet
    chats = of_agents.chats_of(participants)
    personas = of_agents.personas(used, participants)
    return Description(
        evalsite=version("evalsite"),
        **spec.model_dump(include={"slug", "title", "language", "design", "seed", "refill"}),
        **run.model_dump(include={"instructions", "time_zone"}),
        agent_languages=sorted({each.spec.config(name).language for each in used for name in each.spec.agents}),
        planned=spec.participants,
        is_closed=study.status == Study.Status.CLOSED,
        agent_count=len(spec.agents),
        **_arms(spec, coding, only_pilots),
        order=_order(used),
        personas=len(personas),
        scenarios=chats.exclude(step__partner__scenario="").values("step__partner__scenario").distinct().count(),
        delay=None if run.replies.show == "stream" else tuple(map(format_duration, run.replies.delay)),
        is_delay_adaptive=run.replies.adaptive,
        **participants.aggregate(first_enrolled=Min("enrolled_at"), last_ended=Max("ended_at")),
        sessions=list(_sittings(run, coding)),
        questions=wordings(used),
        agents=[] if coding.is_blind else list(of_agents.agents(used, participants)),
        shared_personas=[] if coding.is_blind else personas,
        decoys=[] if coding.is_blind else of_agents.decoys(used, participants),
        rating_tasks=list(_rating_tasks(study, participants)),
        protocols=list(_versions(protocols, enrolled)),
        primary_question=spec.primary.question if spec.primary else None,
        primary_factor=spec.primary.factor if spec.primary else None,
        primary_contrast=_contrast(spec, names, coding, only_pilots),
        primary_sessions=spec.primary.sessions if spec.primary else None,
        primary_margin=spec.primary.margin if spec.primary else None,
        is_blind=coding.is_blind,
        has_changed_agents=of_agents.versions_in(used, participants).count() > len(spec.agents),
        unblinded_at=event.created_at if event else None,
        codes={name: coding.code(name, only_pilots) for name in names} if event else {},
    )


def _arms(spec: StudySpec, coding: Coding, pilot: bool) -> dict[str, Any]:
    weights = course.weights(spec) if spec.design == "between" else {}
    in_order = sorted if coding.is_blind else list  # the file's order would say which code is which
    factors = spec.factors if coding.levels else {}
    return {
        "factor_sizes": {name: len(levels) for name, levels in spec.factors.items()},
        "factors": {name: in_order(coding.level(name, level, pilot) for level in factors[name]) for name in factors},
        "ratio": sorted(weights.values(), reverse=True),
        "weights": {} if coding.is_blind else weights,
        "no_chat": in_order(coding.agent(arm, pilot) for arm in spec.allocation.no_chat),
        "stratify_by": spec.allocation.stratify_by,
    }


def _contrast(spec: StudySpec, agents: list[str], coding: Coding, pilot: bool) -> tuple[str, str] | None:
    """In a blind analysis, only if there is no third agent or level that naming the two would set apart."""
    if not spec.primary:
        return None
    factor, pair = spec.primary.factor, spec.primary.pair or agents
    among = list(spec.factors[factor]) if factor else agents
    if coding.is_blind and (len(among) != 2 or (factor and not coding.levels)):
        return None
    a, b = (coding.level(factor, name, pilot) if factor else coding.agent(name, pilot) for name in pair)
    return (min(a, b), max(a, b)) if coding.is_blind else (a, b)


def wordings(protocols: Sequence[Protocol]) -> list[Wording]:
    """In the order in which they are first asked."""
    found: dict[str, Wording] = {}
    for protocol in protocols:
        asked = [name for step in protocol.spec.all_steps() for name in step.question_names()]
        for name, question in protocol.spec.asked(asked).items():
            wording = Wording(
                name=name,
                **question.model_dump(include={"type", "title", "text", *_OF_SOME_TYPES}),
                when=in_symbols(question.when),
                answers=_answers(question),
                points=len(question.choices() or []) or None,
                scale=question.scale if isinstance(question, Scale) else None,
                options=question.options if isinstance(question, Choice) else [],
                is_check=bool(question.expect),
                protocols=[],
            )
            found.setdefault(wording.model_dump_json(), wording).protocols.append(protocol.number)
    return list(found.values())


def _answers(question: Question) -> str:
    if isinstance(question, Number):
        limits = [f"{sign} {end:.15g}" for sign, end in (("≥", question.min), ("≤", question.max)) if end is not None]
        return ", ".join(limits)
    options = question.choices() or []
    if not options or isinstance(options[0].value, str):
        return "; ".join(option.label for option in options)
    labels = [f"{option.value} = {option.label}" for option in options if option.label]
    return "; ".join([f"{options[0].value} to {options[-1].value}", *labels])


def _order(protocols: Sequence[Protocol]) -> course.Balance | None:
    found = {course.balance(protocol.spec) for protocol in protocols}
    return found.pop() if len(found) == 1 else "partly"


def _sittings(spec: StudySpec, coding: Coding) -> Iterator[Sitting]:
    timing = {"opens_after", "closes_after", "opens_at", "closes_at", "every", "opens_on_day"}
    skipped = {} if coding.is_blind else {arm: course.skipped_sessions(spec, arm) for arm in spec.arms}
    for sitting in spec.schedule():
        if sitting.repetition == 0:
            session, last = sitting.spec, sitting.number + sitting.spec.repeat - 1
            times = session.model_dump(mode="json", include=timing, exclude_none=True)
            yield Sitting(
                name=session.name,
                repeat=session.repeat,
                timing={key: str(value) for key, value in times.items()},
                skipped_by=[arm for arm, numbers in skipped.items() if last in numbers],
                steps=[_step(spec, sitting.number, step, coding) for step in session.steps],
            )


def _step(spec: StudySpec, session: int, step: StepSpec, coding: Coding) -> Step:
    _itself, *inner = step.walk()
    options = {"turns", "time", "first", "sides", "rounds", "rate_when", "gap", "lineup", "decoys_hear"}
    is_withheld = coding.is_blind and any(each.agents for each in spec.all_steps())
    return Step(
        kind=step.kind,
        agents=[] if coding.is_blind else step.agents or [],
        questions=step.question_names(),
        when=in_symbols(step.when),
        shuffle=getattr(step, "shuffle", False),
        is_baseline=course.is_baseline(spec, session, step),
        **step.model_dump(mode="json", include=options if is_withheld else options | {"opening"}),
        steps=[_step(spec, session, each, coding) for each in inner],
    )


def _rating_tasks(study: Study, participants: Participants) -> Iterator[RatingTask]:
    # Not a join: SQLite would go through all participants for each assignment.
    counting = participants.filter(rater__exclusion="").values("rater")
    for pool in overview.pools(study):
        rate = pool.rate
        done = pool.pool.assignments.filter(status="done", rater__in=counting)
        yield RatingTask(
            kind=rate.items.item_kind,
            items=pool.items,
            for_people=pool.pool.items.filter(sampled=True).count() if rate.human_sample else None,
            **done.aggregate(judged=Count("item", distinct=True), judgments=Count("pk")),
            is_sample=bool(rate.items.sample),
            digest=rate.items.digest,
            raters_per_item=rate.raters_per_item,
            checks=[
                key for key in ("practice", "qualification", "gold", "attention", "min_time") if getattr(rate, key)
            ],
        )


def _versions(protocols: Sequence[Protocol], enrolled: dict[int, int]) -> Iterator[Version]:
    for before, protocol in pairwise([protocols[0], *protocols]):
        old, new = (each.spec.model_dump(mode="json") for each in (before, protocol))
        yield Version(
            number=protocol.number,
            sha256=protocol.sha256,
            created_at=protocol.created_at,
            is_amendment=protocol.amendment,
            changed=[key for key in new | old if new.get(key) != old.get(key)],
            enrolled=enrolled.get(protocol.pk, 0),
            planned=protocol.spec.participants,
        )
