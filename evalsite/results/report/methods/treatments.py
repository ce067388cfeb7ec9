"""What the agents were given, in prose: prompts, personas and decoys, and what their models were really sent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from django.utils.translation import gettext as _

from annotations.stats.conduct import Conduct
from annotations.stats.serving import Sent, Treatment
from evalsite.results.description.records import Agent, Decoy, Description, as_text
from evalsite.results.report import prose
from evalsite.results.report.methods.tables import settings
from evalsite.results.report.numbers import listed

QUOTED = 10  # personas or decoys; a corpus may have thousands
VALUES = 3  # of one parameter, beyond which their range is given


def prompts(about: Description) -> Iterator[str]:
    if about.is_blind and about.agent_count:
        yield _("The agents' models, prompts, personas and decoys are withheld until the analysis is unblinded.")
    given = _shared(about, ((each, each.prompt or "") for each in about.agents))
    for prompt, names in given.items():
        is_shared = len(given) == 1 and about.agent_count > 1
        shared, own = _("All agents had the instruction %(prompt)s"), _("The instruction of %(names)s was %(prompt)s")
        yield (shared if is_shared else own) % {"names": names, "prompt": _quoted([prompt])}
    own_personas = ((each, _quoted(each.persona)) for each in about.agents if each.persona)
    for facts, names in _shared(about, own_personas).items():
        yield _("The persona of %(names)s was %(facts)s") % {"names": names, "facts": facts}
    yield from _shared_personas(about)
    yield from map(_decoy, about.decoys[:QUOTED])
    if max(len(about.shared_personas), len(about.decoys)) > QUOTED:
        yield _("The other personas and decoys are in study.json.")


def _shared_personas(about: Description) -> Iterator[str]:
    if about.personas > 1:
        over_all = _("%(count)d personas were rotated over the agents.")
        over_some = _("%(count)d personas were rotated over the agents that had none of their own.")
        has_own = any(each.persona is not None for each in about.agents)
        yield (over_some if has_own else over_all) % {"count": about.personas}
    for each in about.shared_personas[:QUOTED]:
        yield _("The persona %(name)s was %(facts)s") % {"name": each.name, "facts": _quoted(each.facts)}
    if about.personas and (untold := dict.fromkeys(each.name for each in about.agents if each.memory == "none")):
        yield _("With memory: none, no persona was given to %(names)s.") % {"names": prose.enumerated(untold)}


def _decoy(decoy: Decoy) -> str:
    values = {"name": decoy.name, "facts": _quoted(decoy.persona or []), "settings": settings(decoy.settings)}
    if decoy.persona and decoy.settings:
        return (
            _("The decoy %(name)s was the same agent with other settings (%(settings)s) and the persona %(facts)s")
            % values
        )
    if decoy.persona:
        return _("The decoy %(name)s was the same agent with the persona %(facts)s") % values
    if decoy.settings:
        return _("The decoy %(name)s was the same agent with other settings (%(settings)s).") % values
    if decoy.persona is not None:
        return _("The decoy %(name)s was the same agent with no persona.") % values
    return _("The decoy %(name)s had the very same settings as the agent.") % values


def models(about: Description, conduct: Conduct) -> Iterator[str]:
    treatments = {(each.agent, each.version): each for each in conduct.treatments}
    met = [
        (agent, treatments[key]) for agent in about.agents if (key := (agent.name, str(agent.version))) in treatments
    ]
    for parameters, names in _shared(about, ((agent, _parameters(each)) for agent, each in met)).items():
        yield _("The model of %(names)s was sent %(parameters)s.") % {"names": names, "parameters": parameters}
    refused = ((agent, _refusals({one.name: one.replacement for one in each.refused})) for agent, each in met)
    for refusals, names in _shared(about, refused).items():
        yield _("The model of %(names)s refused %(refusals)s.") % {"names": names, "refusals": refusals}
    for model, names in _shared(about, ((agent, agent.memory_model or "") for agent, _each in met)).items():
        yield _("The memory of %(names)s was kept by %(model)s.") % {"names": names, "model": model}
    for refusals, names in _shared(about, ((agent, _refusals(agent.memory_refused)) for agent, _each in met)).items():
        yield _("The memory model of %(names)s refused %(refusals)s.") % {"names": names, "refusals": refusals}
    yield from (_change_of_model(about, agent, each) for agent, each in met if agent.original)


def _parameters(treatment: Treatment) -> str:
    parts = [_parameter(list(values), treatment) for _name, values in groupby(treatment.sent, lambda sent: sent.name)]
    if treatment.seeded:
        parts.append(_in_part(_("a seed for each reply"), treatment.seeded, treatment))
    return prose.enumerated(parts)


def _parameter(values: list[Sent], treatment: Treatment) -> str:
    name, given = values[0].name, [each.value for each in values]
    if len(given) > VALUES and all(isinstance(value, int | float) for value in given):
        span = prose.between(min(given), max(given))
        return _in_part(f"{name} {span}", sum(each.replies for each in values), treatment)
    return listed(_in_part(f"{name} {as_text(each.value)}", each.replies, treatment) for each in values)


def _in_part(text: str, replies: int, treatment: Treatment) -> str:
    counts = {"text": text, "count": replies, "all": treatment.replies}
    return text if replies == treatment.replies else _("%(text)s (in %(count)d of %(all)d replies)") % counts


def _refusals(refused: Mapping[str, str | None]) -> str:
    return prose.enumerated(_refusal(name, replacement) for name, replacement in refused.items())


def _refusal(name: str, replacement: str | None) -> str:
    if name == "system":
        return _("a system message (its text went into the first user message)")
    text = _("%(name)s (sent as %(replacement)s)") if replacement else _("%(name)s (left out)")
    return text % {"name": name, "replacement": replacement}


def _change_of_model(about: Description, agent: Agent, treatment: Treatment) -> str:
    original = next(each for each in about.agents if (each.name, each.version) == (agent.name, agent.original))
    text = _(
        "On %(date)s, a server of %(name)s changed its model from %(old)s to %(new)s. That counts as version "
        "%(version)d (replies: %(replies)d; participants: %(participants)d)."
    )
    changed = [role for role, model in agent.served.items() if original.served.get(role, model) != model]
    return text % {
        "date": f"{agent.created_at:%Y-%m-%d}",
        "name": agent.name,
        "old": listed(original.served[role] for role in changed),
        "new": listed(agent.served[role] for role in changed),
        "version": agent.version,
        "replies": treatment.replies,
        "participants": treatment.participants,
    }


def _shared(about: Description, texts: Iterable[tuple[Agent, str]]) -> dict[str, str]:
    """Each text once, with the agents of which it is true. A version is named only where that matters."""
    found = defaultdict(list)
    for agent, text in texts:
        if text:
            found[text].append(agent)
    versions = Counter(each.name for each in about.agents)
    named = {}
    for text, agents in found.items():
        own = Counter(each.name for each in agents)
        names = (one.name if own[one.name] == versions[one.name] else f"{one.name} v{one.version}" for one in agents)
        named[text] = prose.enumerated(dict.fromkeys(names))
    return named


def _quoted(lines: Iterable[str]) -> str:
    """It ends a sentence, so it ends as one does."""
    text = " ".join(prose.run_on(lines).split())
    closed, unclosed = _("“%(text)s”"), _("“%(text)s”.")
    return (closed if text.endswith(tuple(".!?。！？")) else unclosed) % {"text": text}
