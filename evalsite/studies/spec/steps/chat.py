from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from agents.lib.schema import Problem, Text
from agents.lib.schema import gettext_noop as _
from evalsite.studies.spec.scenarios import MAX_SCENARIOS, Scenario
from evalsite.studies.spec.steps.base import Names, Outline, scenarios_in, unknown_names
from evalsite.studies.spec.steps.conversing import Conversing


class Chatting(Conversing):
    """A conversation with a partner, whose replies may be rated."""

    kind = "chat"
    meets_partner = True

    first: Literal["participant", "agent"] | None = Field(
        None,
        title=_("Who speaks first"),
        description=_("With `agent`, the agent writes the first message. That spends no turn."),
    )
    opening: Text | None = Field(
        None,
        max_length=5000,
        title=_("Opening"),
        description=_("A fixed text that the agent says first. It spends no turn."),
    )
    rate_each_reply: Names = Field(
        [],
        title=_("Questions about each reply"),
        description=_("The participant answers these under each of the agent's replies."),
    )
    rate_when: Literal["during", "after"] = Field(
        "after",
        title=_("When replies are rated"),
        description=_("As soon as each reply is shown, or once the chat is over."),
    )
    scenarios: list[Scenario] | None = Field(
        None,
        min_length=1,
        max_length=MAX_SCENARIOS,
        title=_("Scenarios"),
        description=_("Stored dialogues, one of which the chat continues."),
    )
    gap: Text | None = Field(
        None,
        max_length=200,
        title=_("Time that has passed"),
        description=_("Such as “one week later”. Both the participant and the agent are told."),
    )

    @property
    def agent_is_first(self) -> bool:
        return self.first == "agent" or self.opening is not None

    def question_names(self) -> list[str]:
        return self.rate_each_reply

    def problems(self, study: Outline) -> Iterator[Problem]:
        yield from unknown_names("question", "rate_each_reply", self.rate_each_reply, study.known_questions())
        if self.opening and self.first == "participant":
            yield ("first",), "with an `opening`, the agent speaks first. Remove one of the two."
        by_id = {scenario.id: scenario for scenario in reversed(scenarios_in(study))}
        seen = set()
        for index, scenario in enumerate(self.scenarios or []):
            if not scenario.sessions:
                yield ("scenarios", index), f"`{scenario.id}` has no `dialogue`. Is there a `-` too many?"
            if scenario.id in seen or by_id[scenario.id] != scenario:
                yield ("scenarios", index, "id"), f"another scenario has the id `{scenario.id}`. Rename one."
            seen.add(scenario.id)

    def times_asked(self) -> tuple[int, int]:
        return self.turns

    def shown_texts(self) -> list[str | None]:
        return [self.instructions, self.gap, self.opening]

    def starting_points(self) -> list[Scenario]:
        return self.scenarios or []
