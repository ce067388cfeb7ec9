"""What in a study's design would hide a difference between agents, or make one up."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from agents.config import AgentConfig, differences
from agents.memory.baselines import NoMemory
from evalsite.studies.spec import StudySpec, course
from evalsite.studies.spec.factors import cells
from evalsite.studies.spec.primary import Primary

_OF_MEMORY = ("memory", "tasks", "embedding_model", "nli_model", "flag_words")


def warnings(spec: StudySpec) -> Iterator[str]:
    if course.balance(spec) in ("fixed", "partly"):
        yield _(
            "Steps that name their agents run in the file's order, so tiredness or practice can pass for a difference "
            "between the agents. `for_each_agent` balances the order."
        )
        if spec.blind_analysis:
            yield _("The order of agents is fixed by the file, so it shows which code is which in a blind analysis.")
    if spec.primary and not course.is_for_third_parties(spec, spec.primary.question):
        yield from _about_primary(spec, spec.primary)


def _about_primary(spec: StudySpec, primary: Primary) -> Iterator[str]:
    question, pairs = primary.question, _compared(spec, primary)
    agents = list(dict.fromkeys(agent for pair in pairs for agent in pair))
    tested = primary.sessions or course.outcome_sessions(spec, question)
    if unrated := [agent for agent in agents if not _is_rated(spec, agent, question, tested)]:
        text = _("No session of the primary test asks %(question)s about %(agents)s after a chat, so it has no result.")
        yield text % {"question": question, "agents": ", ".join(unrated)}
    each_alike = [sessions_alike(spec, question, pair) for pair in pairs]
    if not (alike := [number for number in tested if all(number in numbers for numbers in each_alike)]):
        return
    text = _(
        "The primary test includes session %(number)d, where its agents cannot differ: they differ only in what they "
        "remember, and there is no earlier chat. That dilutes the difference."
    )
    others = [number for number in tested if number not in alike]
    cure = _("Add `sessions: %(numbers)s` to `primary`.") if others else _("Ask its question after a second chat.")
    yield f"{text % {'number': alike[0]}} {cure % {'numbers': others}}"


def _compared(spec: StudySpec, primary: Primary) -> list[Sequence[str]]:
    """The agents that the test sets against each other: for a factor, each pair that differs in it alone."""
    if not (primary.factor and primary.pair):
        return [primary.pair or spec.arms]
    crossed = cells(spec.factors).items()
    a, b = ([name for name, levels in crossed if levels[primary.factor] == level] for level in primary.pair)
    return list(zip(a, b, strict=True))


def _is_rated(spec: StudySpec, agent: str, question: str, sessions: Sequence[int]) -> bool:
    return any(
        planned.agent == agent and not course.is_baseline(spec, number, planned.spec)
        for number, planned in course.steps_with(spec, agent)
        if number in sessions and course.asks(planned.spec, question)
    )


def sessions_alike(spec: StudySpec, question: str, agents: Sequence[str]) -> list[int]:
    """The sessions whose answers to `question` are all about chats that these agents cannot yet conduct differently."""
    if len(agents) != 2 or not set(agents) <= set(spec.agents) or not _start_alike(spec, agents):
        return []
    asked = course.outcome_sessions(spec, question)
    start = min(_first_remembering(spec, agent, question) for agent in agents)
    return [number for number in asked if number < start]


def _start_alike(spec: StudySpec, agents: Sequence[str]) -> bool:
    """Whether they differ only in how they remember a chat once it has ended."""
    configs = {name: spec.config(name) for name in agents}
    differing = differences(configs)
    if not differing or not all(key.startswith(_OF_MEMORY) for key in differing):
        return False
    if any(config.warm_up or config.memory.overrides("hear") for config in configs.values()):
        return False
    return len({_is_told_its_persona(spec, config) for config in configs.values()}) == 1


def _is_told_its_persona(spec: StudySpec, config: AgentConfig) -> bool:
    return not isinstance(config.memory, NoMemory) and any(spec.personas_of(config))


def _first_remembering(spec: StudySpec, agent: str, question: str) -> int:
    """The first session that asks `question` once `agent` has replied with something to remember."""
    has_chatted = has_remembered = False
    for number, planned in course.steps_with(spec, agent):
        step = planned.spec
        if planned.agent == agent and step.meets_partner:
            has_chatted, has_remembered = True, has_chatted or bool(step.starting_points())
        if (has_remembered or step.identifies) and course.asks(step, question):
            return number
    return len(spec.schedule()) + 1
