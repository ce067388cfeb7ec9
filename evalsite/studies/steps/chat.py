from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from agents import memories
from agents.models import Message
from agents.schema import Problem, Text
from annotations.judging import create_form, reply_item
from evalsite.studies.scenarios import MAX_SCENARIOS, Scenario
from evalsite.studies.steps.base import Names, unknown_names
from evalsite.studies.steps.conversing import Conversing

if TYPE_CHECKING:
    from evalsite.studies.models import Partner, Protocol, Step
    from evalsite.studies.spec import StudySpec


class Chatting(Conversing):
    """A conversation with a partner, whose replies may be rated."""

    kind = "chat"

    rate_each_reply: Names = []
    rate_when: Literal["during", "after"] = "after"
    scenarios: list[Scenario] | None = Field(None, min_length=1, max_length=MAX_SCENARIOS)
    gap: Text | None = Field(None, max_length=200)

    def question_names(self) -> list[str]:
        return self.rate_each_reply

    def problems(self, study: StudySpec) -> Iterator[Problem]:
        yield from unknown_names("question", "rate_each_reply", self.rate_each_reply, study.known_questions())
        by_id = {scenario.id: scenario for scenario in reversed(scenarios_in(study))}
        seen = set()
        for index, scenario in enumerate(self.scenarios or []):
            if not scenario.sessions:
                yield ("scenarios", index), f"`{scenario.id}` has no `dialogue`. Is there a `-` too many?"
            if scenario.id in seen or by_id[scenario.id] != scenario:
                yield ("scenarios", index, "id"), f"another scenario has the id `{scenario.id}`. Rename one."
            seen.add(scenario.id)

    def prepare(self, protocol: Protocol) -> None:
        for version in protocol.versions.filter(
            agent__decoy_of=None, agent__name__in=self.agents or protocol.spec.agents
        ):
            for scenario in self.scenarios or []:
                for persona in [scenario.persona] if scenario.persona else protocol.spec.personas_of(version.config):
                    memories.prepare_ahead(version, persona, scenario.sessions)

    def begin(self, step: Step) -> None:
        assert step.partner
        if self.scenarios:
            step.partner = self._in_next_scenario(step.partner, {each.id: each for each in self.scenarios})
            step.save(update_fields=["partner"])
        partner = step.partner
        self.open_chat(step, partner.version, partner.memory, 1, "partner", partner.alias, partner.persona_id, self.gap)

    def _in_next_scenario(self, before: Partner, scenarios: dict[str, Scenario]) -> Partner:
        """The same agent under the same alias, with a memory that holds the scenario and nothing else."""
        participant, version = before.participant, before.version
        original, *earlier = participant.partners.filter(version=version).order_by("pk")
        trial = sum(partner.scenario in scenarios for partner in earlier)
        scenario = scenarios[participant.allocation.scenario(version.agent.name, scenarios, trial)]
        persona = scenario.persona or original.persona
        return participant.partners.create(
            version=version,
            memory=memories.new_memory(version, persona, scenario.sessions, queue=participant.queue),
            alias=original.alias,
            persona_id="" if scenario.persona else original.persona_id,
            persona=persona,
            scenario=scenario.id,
            role=scenario.role,
            backstory=scenario.sessions,
        )

    def on_message(self, step: Step, message: Message) -> None:
        if self.rate_each_reply:
            participant = step.session.participant
            questions = participant.protocol.spec.asked(self.rate_each_reply)
            step.add_form(create_form(participant.rater, reply_item(message.reply), questions))

    @property
    def rates_during_chat(self) -> bool:
        return self.rate_when == "during"


def scenarios_in(study: StudySpec) -> list[Scenario]:
    return [scenario for step in study.all_steps() if isinstance(step, Chatting) for scenario in step.scenarios or []]
