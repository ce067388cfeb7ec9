"""What the admin's buttons have a worker do. Each takes its job and a `Progress`, and returns its result as JSON."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from agents import languages
from agents.backends import parse_model
from agents.backends.base import Request, Sampling
from agents.dialogue import Utterance
from agents.lib.errors import describe
from agents.lib.refusals import Refusal
from agents.lib.text import storable
from agents.memory.base import Recall
from agents.prompts.reply import Prompt
from agents.prompts.wording import default_wording
from agents.work import Queue
from annotations.items.drafts import Draft
from annotations.stats import PARTS
from evalsite.operations import Failed, Progress
from evalsite.runtime import supervisor
from evalsite.site.models import Job
from evalsite.studies.models import Study
from evalsite.studies.participation import invitations
from evalsite.studies.spec.steps.rate import rate_steps
from evalsite.studies.studyfile import StudyFile

TEST_TOKENS = 200
# The operations name their stages in English, for the command line.
STAGES = (
    gettext_noop("Testing the models"),
    gettext_noop("Testing the model that plays the participants"),
    gettext_noop("Simulated participants"),
    gettext_noop("Simulated studies"),
)
# For the refusals whose own words name the command's options.
_IN_THE_ADMIN = {
    "no_scale": gettext_noop("Answers on this scale cannot have that mean and that deviation. Leave the mean empty."),
    **dict.fromkeys(
        ("no_answers", "small_pilot", "constant_pilot"),
        gettext_noop("Too few people have given varied answers to this question there. Give a deviation instead."),
    ),
}


def simulate(job: Job, progress: Progress) -> Any:
    from evalsite.operations import simulating

    study = _study(job)
    cast = simulating.cast_of(study, job.arguments.get("played_by") or None, None)
    with supervisor.child_worker("--queue", Queue.SIMULATED):
        found = simulating.simulate(study, job.arguments["participants"], progress, cast=cast)
    scripted = sum(cast.unusable.values()) if cast else 0
    return {"participants": found.participants, "messages": found.messages, "scripted": scripted}


def plan(job: Job, progress: Progress) -> Any:
    # pandas and scipy take seconds, which the other jobs are spared.
    from evalsite.operations import planning
    from evalsite.results.planning import Asked

    study, given = _study(job), job.arguments
    pilot = Study.objects.get(pk=given["pilot"]) if given["pilot"] else None
    # PostgreSQL reorders a JSON column's keys, and their order decides the random draws.
    stated = given["variances"] and {name: given["variances"][name] for name in PARTS if name in given["variances"]}
    expected = planning.Expected(stated, pilot, given["mean"])
    wanted = planning.Wanted(**given["wanted"], curve=True)
    spec = study.current_protocol().spec
    file = StudyFile(spec, "", dict(_stored_items(study)), [], {})
    try:
        planned = planning.plan(file, study.slug, Asked(**given["asked"]), expected, wanted, progress)
    except Refusal as refusal:
        raise Failed(_(_IN_THE_ADMIN.get(refusal.code, refusal.detail))) from None
    return {"answer": asdict(planned.answer), "curve": list(planned.curve.items()), "words": planned.words}


def _stored_items(study: Study) -> Iterator[tuple[str, list[Draft]]]:
    """By their file's digest, with those that were added since, and without their texts, which planning never reads."""
    for rate in rate_steps(study.current_protocol().spec):
        if rate.items.digest:
            rows = study.pools.get(key=rate.pool_key("items")).items.filter(withheld=False).order_by("pk")
            kind = rate.items.item_kind
            yield rate.items.digest, [Draft(name, kind, {}, each) for name, each in rows.values_list("name", "details")]


def analyze(job: Job, progress: Progress) -> Any:
    """For the results page."""
    from evalsite.results.sources import Source

    options = job.arguments["options"]
    source = Source.of_study(_study(job), include_pilot=options["include_pilot"])
    report = source.report(include_pilot=options["include_pilot"], z_scores=options["z_scores"] or None)
    is_blind = bool(report.about and report.about.is_blind)
    return {"title": report.title, "is_blind": is_blind, "parts": report.parts(), "json": report.json()}


def invite(job: Job, progress: Progress) -> Any:
    invited = dict(job.arguments["digests"])
    progress(_("Inviting"), 0, len(invited))
    invitations.store(_study(job), invited, job.author)
    return {"invited": len(invited)}


def test_model(job: Job, progress: Progress) -> Any:
    """One reply from a model of the site, which no study need use yet."""
    model, language = parse_model(job.arguments["settings"]), languages.DEFAULT
    prompt = Prompt(
        default_wording(language), Recall(), (Utterance("participant", languages.about(language).test_message),)
    )
    progress(_("Waiting for the model"), 0, None)
    began = time.monotonic()

    def check_time(text: str) -> None:
        if time.monotonic() - began > model.timeout.total_seconds():
            raise TimeoutError(_("The model did not answer within its time limit."))

    try:
        reply = model.generate(Request(prompt, Sampling(max_tokens=TEST_TOKENS), 1, language), check_time)
    except Exception as error:
        # Whatever a server, a library or a researcher's function raises is the finding.
        raise Failed(describe(error)) from None
    return {"text": storable(reply.text), "seconds": time.monotonic() - began}


def _study(job: Job) -> Study:
    assert job.study
    return job.study


# These give way to participants. Those that write do not, since they would then hold SQLite's one lock for longer.
COMPUTING = (plan.__name__, analyze.__name__)
KINDS: dict[str, Callable[[Job, Progress], Any]] = {
    each.__name__: each for each in (simulate, plan, analyze, invite, test_model)
}
