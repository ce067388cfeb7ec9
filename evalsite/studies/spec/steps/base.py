"""What every kind of step declares. What it does is in `evalsite.studies.steps`."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Protocol

from pydantic import AfterValidator, BeforeValidator, Field

from agents.lib.schema import Problem, Schema, Text, unknown
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import Question
from annotations.questions.choice import Side
from annotations.questions.conditions import When, one_or_more
from evalsite.studies.spec.item_sources import ItemSource
from evalsite.studies.spec.scenarios import Scenario

KINDS: dict[str, type[StepSpec]] = {}


def _are_distinct(names: list[str]) -> list[str]:
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"`{repeated[0]}` is listed twice. Remove one.")
    return names


Names = Annotated[list[Text], Field(max_length=200), BeforeValidator(one_or_more), AfterValidator(_are_distinct)]


@dataclass(frozen=True)
class Planned:
    """One step of one participant's session."""

    spec: StepSpec
    agent: str | None
    follows_chat: bool = False  # a chat stands before it in the same list of steps
    conditions: tuple[When, ...] = ()  # its own `when`, and that of the step around it


class Outline(Protocol):
    """As much of a study as a step may look at."""

    @property
    def design(self) -> str: ...

    @property
    def agents(self) -> Mapping[str, object]: ...

    @property
    def arms(self) -> list[str]: ...

    @property
    def decoys(self) -> Mapping[str, object]: ...

    @property
    def judges(self) -> Mapping[str, object]: ...

    def known_questions(self) -> dict[str, Question]: ...

    def all_steps(self) -> list[StepSpec]: ...


class StepSpec(Schema):
    """A subclass with a `kind` is that kind of step, and its fields are its options in the study file.

    Other code learns what it needs of a step from what stands here, and never from its kind.
    """

    kind: ClassVar[str]
    needs_agent: ClassVar[bool] = False
    has_rounds: ClassVar[bool] = False  # it begins again and again, until nothing is left
    meets_partner: ClassVar[bool] = False  # it is a chat with the participant's own partner, who remembers it
    is_questionnaire: ClassVar[bool] = False  # so it is about the chat before it, or else a baseline
    has_sides: ClassVar[bool] = False  # it draws agents of its own, and its questions may choose between them
    is_about_others: ClassVar[bool] = False  # its questions are about items, and not about the participant's chats

    instructions: Text | None = Field(
        None, title=_("Instructions"), description=_("Shown at the top of the step, as Markdown.")
    )
    agents: Names | None = Field(
        None, min_length=1, title=_("Only for these agents"), description=_("If left out, the step is for all.")
    )
    when: When = Field(
        {},
        exclude_if=lambda when: not when,
        title=_("Only when"),
        description=_("The step is left out unless all these earlier questions have these answers."),
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @classmethod
    def expand_shorthand(cls, options: object) -> object:
        """The options, from a shorter way to write them."""
        return options

    def inner(self) -> list[StepSpec]:
        """The steps under it."""
        return []

    def walk(self) -> Iterator[StepSpec]:
        yield self
        for step in self.inner():
            yield from step.walk()

    def problems(self, study: Outline) -> Iterator[Problem]:
        """What is wrong with this step in this study, at places within its options."""
        return iter(())

    def plan(self, agents: Sequence[str]) -> list[Planned]:
        """The steps that this one stands for, for someone who meets `agents` in that order."""
        if self.agents:
            return [Planned(self, agent) for agent in agents if agent in self.agents]
        return [Planned(self, agents[0] if len(agents) == 1 else None)]

    def own_questions(self) -> dict[str, Question]:
        """Those that it brings along. Like a built-in one, each gives way to the study's own of that name."""
        return {}

    def question_names(self) -> list[str]:
        """All that it asks."""
        return list(self.own_questions())

    def times_asked(self) -> tuple[int, int]:
        """The least and the most times that one participant answers each of its questions, for planning."""
        return 1, 1

    def shown_texts(self) -> list[str | None]:
        """What a participant reads of its options, which must not name an agent."""
        return [self.instructions]

    def starting_points(self) -> list[Scenario]:
        """The stored dialogues that its chat can start from."""
        return []

    def sources(self) -> dict[str, ItemSource]:
        """Its sets of items, by their keys in the study file."""
        return {}

    def decoys_met(self) -> int:
        return 0

    @property
    def identifies(self) -> bool:
        """Whether its answers are trials of identification."""
        return False


def plan_steps(steps: Sequence[StepSpec], agents: Sequence[str]) -> list[Planned]:
    planned: list[Planned] = []
    chatted = False
    for step in steps:
        if step.agents is None or set(step.agents) & set(agents):
            own = [replace(p, follows_chat=chatted) if p.spec is step else p for p in step.plan(agents)]
            planned += [replace(p, conditions=(step.when, *p.conditions)) for p in own] if step.when else own
            chatted = chatted or step.meets_partner
    return planned


def problems_in(steps: Sequence[StepSpec], study: Outline, *, has_agent: bool) -> Iterator[Problem]:
    known = study.known_questions()
    for index, step in enumerate(steps):
        here = ("steps", index, step.kind)
        if step.needs_agent and not study.agents:
            yield here, "this step needs an agent. Add one under `agents`."
        elif step.needs_agent and not (has_agent or step.agents or step.has_sides) and not step.inner():
            yield here, "each participant meets several agents here. Put this step under `- for_each_agent:`."
        for name in () if step.is_about_others or step.has_sides else step.question_names():
            if isinstance(known.get(name), Side):
                yield here, f"`{name}` chooses between sides, so only a `rate` or `compare` step can ask it."
        for place, text in (*unknown_names("agent", "agents", step.agents, study.arms), *step.problems(study)):
            yield (*here, *place), text


def scenarios_in(study: Outline) -> list[Scenario]:
    return [scenario for step in study.all_steps() for scenario in step.starting_points()]


def unknown_names(what: str, key: str, names: list[str] | None, known: Collection[str]) -> Iterator[Problem]:
    for index, name in enumerate(names or []):
        if name not in known:
            yield (key, index), unknown(what, name, known)
