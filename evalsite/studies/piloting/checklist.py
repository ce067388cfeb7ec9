"""What to see to before a study opens. Each state comes from the rows, and none stops a researcher from opening."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

from django.utils.translation import gettext as _

from agents.backends.local import LocalModel
from evalsite.site import jobs
from evalsite.site.models import Job
from evalsite.site.reach import Reach
from evalsite.studies import starters
from evalsite.studies.judging import versions
from evalsite.studies.judging.progress import Progress
from evalsite.studies.models import Participant, Protocol, Study
from evalsite.studies.piloting import model_tests
from evalsite.studies.research import advice
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.steps.rate import rate_steps

State = Literal["done", "to_do", "failed", "running"]
_PLANNED_ON = {"design", "primary", "allocation", "questions", "sessions"}


@dataclass(frozen=True)
class Check:
    state: State
    text: str


@dataclass(frozen=True)
class Placeholder:
    text: str
    topic: str = ""  # of the editor


@dataclass(frozen=True)
class Checklist:
    checks: dict[str, Check]  # those that apply to the study, in the order in which they are best done
    placeholders: list[Placeholder]
    reach: Reach

    @classmethod
    def of(cls, protocol: Protocol, site: str) -> Self:
        left, reach = list(_placeholders(protocol.spec)), Reach.of(site)
        nothing_left = Check("done", _("None of the templates' placeholders is left."))
        checks = {
            "placeholders": Check("to_do", _("These are still as the template had them:")) if left else nothing_left,
            "size": _size(protocol),
            "models": of_models(protocol),
            "judges": _judges(protocol.study),
            "pilot": _pilot(protocol),
            "link": _link(reach),
        }
        return cls({name: check for name, check in checks.items() if check}, left, reach)

    @property
    def done(self) -> int:
        return sum(check.state == "done" for check in self.checks.values())

    @property
    def is_complete(self) -> bool:
        return self.done == len(self.checks)


@cache
def _in_templates() -> tuple[set[str], set[str], set[str]]:
    """Their notes in italics, their small local models and their made-up files."""
    each = [(name, language) for name in starters.names() for language in starters.languages(name)]
    text = "\n".join(starters.study_file(name, language, name) for name, language in each)
    return (
        set(re.findall(r"(?m)^ +\*([^*\n]+)\*$", text)),
        set(re.findall(r"backend: transformers, name: ([\w./-]+)", text)),
        {file for name, language in each for file in starters.other_files(name, language)},
    )


def _placeholders(spec: StudySpec) -> Iterator[Placeholder]:
    notes, small_models, files = _in_templates()
    for note in sorted(notes):
        if any(note in (text or "") for text in (spec.consent, spec.instructions, spec.closing, spec.debrief)):
            yield Placeholder(_("Participants will read “%(text)s”") % {"text": note}, "basics")
    if codes := advice.template_codes(spec):
        yield Placeholder(codes)
    used = [config.model for config in spec.configs()] + [judge.model for judge in spec.judge_configs().values()]
    for name in sorted({model.name for model in used if isinstance(model, LocalModel)} & small_models):
        yield Placeholder(_("%(name)s is a small model for trying things out.") % {"name": name})
    if examples := sorted({str(each.file) for rate in rate_steps(spec) for each in rate.sources().values()} & files):
        yield Placeholder(
            _("These files have the names of made-up examples: %(names)s") % {"names": ", ".join(examples)}
        )


def plannable_questions(study: Study, spec: StudySpec) -> list[str]:
    known = [name for name in spec.comparable_questions() if course.outcome_sessions(spec, name)]
    return known if len(study.agent_names()) > 1 else []


def design_digest(spec: StudySpec) -> str:
    """Of what a plan rests on. The size, the consent text or a model may change, and the plan still holds."""
    design = spec.model_dump_json(include=_PLANNED_ON, exclude={"sessions": {"__all__": {"completion", "name"}}})
    return hashlib.sha256(f"{design} {spec.arms} {list(spec.personas)}".encode()).hexdigest()


def _size(protocol: Protocol) -> Check | None:
    spec, job = protocol.spec, jobs.of_kind("plan", protocol.study_id).exclude(status=Job.Status.STOPPED).first()
    if not plannable_questions(protocol.study, spec):
        return None
    if job and not job.is_finished:
        return Check("running", _("The size is being planned."))
    if not (job and job.result):
        return Check("to_do", _("Find out how many participants it takes to detect the difference that matters."))
    if job.arguments["design"] != design_digest(spec):
        return Check("to_do", _("The design has changed since the size was planned."))
    found = job.result["answer"]
    numbers = {"planned": found["participants"], "places": spec.participants, "power": 100 * (found["power"] or 0)}
    if not found["enough"]:
        return Check("failed", _("%(planned)d participants do not give the power that you asked for.") % numbers)
    if spec.participants and spec.participants < found["participants"]:
        return Check(
            "failed", _("The plan needs %(planned)d participants, and the study has %(places)d places.") % numbers
        )
    text = _("%(planned)d participants give a power of %(power).0f%% for a difference of %(difference)s.")
    return Check("done", text % (numbers | {"difference": f"{found['difference']:.3g}"}))


def of_models(protocol: Protocol) -> Check | None:
    if not protocol.spec.agents:
        return None
    results = model_tests.latest(protocol)
    if not all(result.is_finished for result in results):
        return Check("running", _("Testing…"))
    if failed := [result.agent for result in results if result.error]:
        if model_tests.is_veiled(protocol.study):
            return Check("failed", _("A model failed the test. It is not named, because the analysis is blind."))
        return Check("failed", _("These agents failed the test: %(names)s") % {"names": ", ".join(failed)})
    if len(results) < len(list(model_tests.to_test(protocol))):
        return Check("to_do", _("Send each agent one message, to see that its model answers."))
    return Check("done", _("Every agent answered its latest test."))


def _judges(study: Study) -> Check | None:
    if not (judges := list(map(Progress.of, versions.current(study)))):
        return None
    if untried := [each.name for each in judges if each.done <= each.unusable]:
        text = _("These judges have given no usable answer yet: %(names)s") % {"names": ", ".join(untried)}
        return Check("to_do", text)
    return Check("done", _("Every judge has given usable answers."))


def _pilot(protocol: Protocol) -> Check:
    if jobs.unfinished().filter(kind="simulate", study=protocol.study_id).exists():
        return Check("running", _("Simulated participants are going through the study."))
    finished = protocol.study.participants.filter(pilot=True, status=Participant.Status.FINISHED)
    if kinds := list(finished.filter(protocol=protocol).values_list("simulated", flat=True)):
        text = _("Pilots who finished the study as it is now: %(people)d by hand and %(simulated)d simulated.")
        return Check("done", text % {"people": kinds.count(False), "simulated": kinds.count(True)})
    if finished.exists():
        return Check("to_do", _("The study has changed since a pilot last finished it."))
    return Check("to_do", _("Go through the study yourself, or let simulated participants do it."))


def _link(reach: Reach) -> Check:
    names = {"site": reach.site}
    if reach.is_local:
        text = _(
            "%(site)s works only on this computer or this network, which is enough for a study in your lab. For "
            "people elsewhere, whoever runs the site has to give it a public address."
        )
        return Check("to_do", text % names)
    if not reach.is_encrypted:
        return Check("failed", _("%(site)s does not use HTTPS, so others could read what participants type.") % names)
    if reach.visit:
        text = _("The test link was opened from a public internet address on %(day)s.")
        return Check("done", text % {"day": f"{reach.visit:%Y-%m-%d}"})
    if reach.inside_visit:
        text = _(
            "The test link was opened, but only from a private address. Either that device was on the site's own "
            "network, or the site is behind a proxy that EVALSITE_PROXY does not name."
        )
        return Check("to_do", text)
    return Check("to_do", _("Nobody has opened the test link from outside yet."))
