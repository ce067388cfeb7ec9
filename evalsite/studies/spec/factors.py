"""Where an agent's settings come from: the defaults, then its level of each factor, then its own entry."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from agents.lib.schema import Location, Name, Problem, raise_problems, unknown
from agents.lib.text import fold_name
from evalsite.studies.spec.agents import MAX_AGENTS, AgentSpec

# A level that changes nothing, or an agent with nothing but the defaults, may be left empty.
Settings = Annotated[AgentSpec, BeforeValidator(lambda value: {} if value in (None, "", "null", "~") else value)]
Crossed = Mapping[str, Mapping[str, AgentSpec]]


def _checked(factors: Crossed) -> Crossed:
    raise_problems(_shape_problems(factors))
    raise_problems(_clashes(factors))
    return factors


Factors = Annotated[dict[Name, dict[Name, Settings]], AfterValidator(_checked)]


def _shape_problems(factors: Crossed) -> Iterator[Problem]:
    columns: dict[str, str] = {}
    for factor, levels in factors.items():
        if (twin := columns.setdefault(fold_name(factor), factor)) != factor:
            yield (factor,), f"this name is too like `{twin}` to have a column of its own. Rename one."
        if len(levels) < 2:
            yield (factor,), "a factor needs two levels or more. Settings for every agent go under `agent_defaults`."
        for level in levels:
            if "." in level:
                yield (factor, level), "a level's name cannot have a `.`, which joins levels into an agent's name."
    if (count := math.prod(map(len, factors.values()))) > MAX_AGENTS:
        yield (), f"these levels cross into {count:,} agents, and a study can have at most {MAX_AGENTS}."
    elif too_long := [name for name in cells(factors) if len(name) > 60]:
        yield (), f"the agent's name `{too_long[0]}` is longer than 60 characters. Shorten the levels' names."


def _clashes(factors: Crossed) -> Iterator[Problem]:
    """The first for each setting. One factor would overrule the other, which would then seem to have no effect."""
    for first, second in combinations(factors, 2):
        taken = {key: level for level, settings in factors[first].items() for key in settings.given()}
        for level, settings in factors[second].items():
            for key in settings.given():
                if key != ("flag_words",) and (other := taken.pop(key, None)):
                    cure = "Set it in one factor only, or for each combination of levels under `agents`."
                    yield (second, level, *key), f"the level `{other}` of `{first}` sets `{'.'.join(key)}` too. {cure}"


def cells(factors: Crossed) -> dict[str, dict[str, str]]:
    """The agents that the factors cross into, each with its level of each factor."""
    if not factors:
        return {}
    return {".".join(levels): dict(zip(factors, levels, strict=True)) for levels in product(*factors.values())}


def resolved(defaults: AgentSpec | None, factors: Crossed, own: Mapping[str, AgentSpec]) -> dict[str, AgentSpec]:
    """Every agent with all its settings: those of the factors first, and then any others."""
    crossed = cells(factors)
    raise_problems(((name,), unknown("agent", name, crossed)) for name in own if _is_misspelt_cell(name, factors))
    agents = {name: AgentSpec() for name in crossed} | dict(own)
    if len(agents) > MAX_AGENTS:
        raise ValueError(f"a study can have at most {MAX_AGENTS} agents, with those of its `factors`.")
    inherited = {name: _inherited(defaults, factors, crossed.get(name, {})) for name in agents}
    return {name: base.changed_by(agent) if (base := inherited[name]) else agent for name, agent in agents.items()}


def own_settings(defaults: AgentSpec | None, factors: Crossed, agents: Mapping[str, AgentSpec]) -> dict[str, AgentSpec]:
    """What `resolved` needs to give `agents`, so that a study that is written out still follows its defaults."""
    crossed, found = cells(factors), {}
    for name, agent in agents.items():
        base = _inherited(defaults, factors, crossed.get(name, {}))
        own = agent.beyond(base) if base else agent
        if name not in crossed or own.given():
            found[name] = own
    return found


def source_of(defaults: AgentSpec | None, factors: Crossed, name: str, agent: AgentSpec, key: object) -> Location:
    """The entry of the study file that gives the agent `name` its setting `key`."""
    levels = cells(factors).get(name, {})
    own = own_settings(defaults, factors, {name: agent}).get(name)
    entries: list[tuple[Location, AgentSpec | None]] = [
        (("agents", name), own),
        *((("factors", factor, level), factors[factor][level]) for factor, level in levels.items()),
        (("agent_defaults",), defaults),
    ]
    for place, settings in entries:
        if settings and any(given[0] == key for given in settings.given()):
            return place
    return entries[0 if own else 1][0]


def _inherited(defaults: AgentSpec | None, factors: Crossed, levels: Mapping[str, str]) -> AgentSpec | None:
    agent = defaults
    for factor, level in levels.items():
        agent = (agent or AgentSpec()).changed_by(factors[factor][level])
    return agent


def _is_misspelt_cell(name: str, factors: Crossed) -> bool:
    parts = name.split(".")
    has_level = any(part in levels for levels in factors.values() for part in parts)
    return has_level and name not in cells(factors)
