"""What a study file says, checked. docs/study-file.md describes every key."""

import re
import zoneinfo
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, Literal, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from agents import languages, pins
from agents.backends import AnyModel
from agents.backends.hub import Pin
from agents.config import AgentConfig
from agents.dialogue import MAX_MESSAGE_LENGTH
from agents.lib.markdown import ReplyFormat
from agents.lib.schema import Duration, Name, Problem, Schema, Text, raise_problems, unknown
from agents.lib.schema import gettext_noop as _
from annotations.questions import AnyQuestion
from annotations.questions.base import Question
from annotations.questions.choice import Side
from annotations.stats import IDENTIFICATION
from evalsite.studies.spec import design_checks, factors
from evalsite.studies.spec import texts as interface
from evalsite.studies.spec.agents import MAX_AGENTS, AgentSpec
from evalsite.studies.spec.allocation import Design
from evalsite.studies.spec.arms import AllocationSpec
from evalsite.studies.spec.embedding import LinkParameters, Origins
from evalsite.studies.spec.factors import Factors, Settings
from evalsite.studies.spec.judges import JudgeConfig, JudgeSpec, judge_problems
from evalsite.studies.spec.primary import Primary
from evalsite.studies.spec.recruitment import ID_PARAMETERS, Recruitment
from evalsite.studies.spec.safety import Safety
from evalsite.studies.spec.scenarios import Persona
from evalsite.studies.spec.sessions import SessionSpec, Sitting
from evalsite.studies.spec.steps.base import Planned, StepSpec, problems_in
from evalsite.studies.spec.steps.instructions import Instructions
from evalsite.studies.spec.texts import Code, Texts

FORMAT = 1


class Replies(Schema):
    format: ReplyFormat = Field(
        "markdown",
        title=_("Format of replies"),
        description=_("Replies are rendered as Markdown, or shown exactly as they were written."),
    )
    show: Literal["whole", "stream"] = Field(
        "whole",
        title=_("How replies appear"),
        description=_(
            "A reply appears whole after a delay, so that speed gives nothing away, or streams as it is written."
        ),
    )
    delay: tuple[Duration, Duration] = Field(
        (timedelta(seconds=2), timedelta(seconds=4)),
        title=_("Delay"),
        description=_(
            "The shortest and the longest wait for a whole reply. Make the shortest longer than your slowest agent "
            "needs."
        ),
    )
    adaptive: bool = Field(
        False,
        title=_("Adapt the delay"),
        description=_("The delay grows with the slowest agent's recent times. This is on unless you give a delay."),
    )

    @model_validator(mode="before")
    @classmethod
    def _adapts_unless_a_delay_is_named(cls, data: Any) -> Any:
        return {"adaptive": "delay" not in data} | data if isinstance(data, dict) else data

    @field_validator("delay", mode="before")
    @classmethod
    def _one_value_is_a_range(cls, value: object) -> object:
        return (value, value) if isinstance(value, str) else value

    @field_validator("delay")
    @classmethod
    def _is_a_range(cls, delay: tuple[timedelta, timedelta]) -> tuple[timedelta, timedelta]:
        if not delay[0] <= delay[1] <= timedelta(hours=1):
            raise ValueError("write the shortest delay and then the longest, up to 1h, such as `[2s, 4s]`.")
        return delay


class Budget(Schema):
    tokens: int = Field(
        ge=1,
        lt=2**63,
        title=_("Most tokens"),
        description=_("Once the models have used so many tokens, nobody new can join. Nobody is cut off in mid-study."),
    )


class StudySpec(Schema):
    format: int = Field(FORMAT, title=_("File format"), description=_("The version of the study file's format."))
    slug: str = Field(
        title=_("Name in the link"),
        description=_(
            "It identifies the study and is part of its link, so participants see it. Use a-z, 0-9, - and _."
        ),
    )
    title: Text = Field(
        max_length=200, title=_("Title"), description=_("Participants see it, so keep the agents' names out of it.")
    )
    language: Code = Field(
        languages.DEFAULT,
        title=_("Language"),
        description=_(
            "The language of the participant's pages: de, en, es, fr, ja or zh, or another code together with "
            "interface texts."
        ),
    )
    texts: Texts = Field(
        {},
        max_length=2000,
        exclude_if=lambda texts: not texts,
        title=_("Interface texts"),
        description=_(
            "Replacements for the texts of the participant's pages and the built-in questions, by their English "
            "originals."
        ),
    )
    consent: Text = Field(
        title=_("Consent text"),
        description=_(
            "What people agree to before they join, in Markdown. Nothing is stored about someone who declines."
        ),
    )
    instructions: Text | None = Field(
        None,
        title=_("Opening instructions"),
        description=_("Shown as the first step of the first session, in Markdown."),
    )
    closing: Text | None = Field(None, title=_("Closing text"), description=_("Shown on the last page, in Markdown."))
    participants: int | None = Field(
        None,
        ge=1,
        le=1_000_000,
        title=_("Number of participants"),
        description=_("How many places there are. With no number, there is no limit."),
    )
    design: Design = Field(
        "within",
        title=_("Design"),
        description=_("Within subjects, everyone meets every agent. Between subjects, each participant meets one."),
    )
    seed: int | None = Field(
        None,
        ge=0,
        lt=2**63,
        title=_("Seed"),
        description=_(
            "It decides allocation, aliases, line-ups, delays and sampling. If you give none, one is drawn once."
        ),
    )
    time_zone: str = Field(
        "UTC",
        title=_("Time zone"),
        description=_(
            "For the study's dates and days, such as Europe/London or Asia/Tokyo. Participants see times in their own."
        ),
    )
    start_within: Duration = Field(
        timedelta(hours=1),
        title=_("Time to begin"),
        description=_(
            "Someone who has not begun within this time is a no-show, and their place can be given out again."
        ),
    )
    refill: bool = Field(
        False,
        title=_("Replace drop-outs"),
        description=_(
            "Gives the places of people who drop out to new participants. This can bias a study, and is marked in the"
            " export."
        ),
    )
    id_parameter: Name | None = Field(
        None,
        title=_("ID parameter"),
        description=_("The parameter of the link that carries a recruitment ID, such as PROLIFIC_PID."),
    )
    recruitment: Recruitment = Field(
        Recruitment(),
        title=_("Recruitment"),
        description=_("The site that sends you participants, and what they take back there."),
    )
    link_parameters: LinkParameters = Field(
        [],
        max_length=20,
        title=_("Link parameters"),
        description=_("Parameters of the study's link that are kept for each participant, and exported."),
    )
    embed_in: Origins = Field(
        [],
        max_length=20,
        title=_("Sites that may embed the study"),
        description=_("The origins, such as https://survey.example.org, whose pages may show the study in a frame."),
    )
    safety: Safety = Field(
        Safety(),
        title=_("Safety"),
        description=_("What happens when a participant's message matches a list of words about self-harm."),
    )
    debrief: Text | None = Field(
        None,
        title=_("Debriefing"),
        description=_("Shown when someone's part ends in any way after consent, in Markdown."),
    )
    variables: bool = Field(
        True,
        exclude_if=lambda is_on: is_on,
        title=_("Variables"),
        description=_("Whether answers and link parameters are filled into texts. Turn it off to keep all braces."),
    )
    show_persona: bool = Field(
        False, title=_("Show personas"), description=_("Shows each partner's starting persona above the chat.")
    )
    skip_waits: bool = Field(
        False,
        title=_("Let everyone skip waits"),
        description=_("Anyone can go straight on to the next session. Pilots always can."),
    )
    show_to_raters: bool = Field(
        False,
        title=_("Others may read the chats"),
        description=_("Choose this only if the consent text lets third parties read the chats."),
    )
    attention_misses: int = Field(
        1,
        ge=0,
        title=_("Attention checks that may be missed"),
        description=_("Someone who misses more than this many is excluded."),
    )
    primary: Primary | None = Field(
        None,
        title=_("Primary test"),
        description=_("The one test that the study is run for. It is fixed once someone joins."),
    )
    blind_analysis: bool = Field(
        False,
        title=_("Blind analysis"),
        description=_("Results show codes in place of the agents until you unblind them."),
    )
    replies: Replies = Field(
        Replies(), title=_("Showing replies"), description=_("How and when an agent's replies appear.")
    )
    budget: Budget | None = Field(None, title=_("Budget"), description=_("A limit on what the models may use."))
    max_message_length: int = Field(
        MAX_MESSAGE_LENGTH,
        ge=100,
        le=MAX_MESSAGE_LENGTH,
        title=_("Longest message"),
        description=_("The most characters in a participant's message."),
    )
    models: dict[Name, AnyModel] = Field(
        {},
        title=_("Models"),
        description=_("The language models that the study uses, each under a name of your choice."),
    )
    pins: dict[Text, Pin] = Field(
        {},
        title=_("Pinned commits"),
        description=_("The commit of each model from the hub. It is filled in when the study is stored."),
    )
    agent_defaults: AgentSpec | None = Field(
        None,
        exclude_if=lambda defaults: defaults is None,
        title=_("Settings for every agent"),
        description=_("An agent has these unless one of its levels or its own entry says otherwise."),
    )
    factors: Factors = Field(
        {},
        max_length=5,
        exclude_if=lambda factors: not factors,
        title=_("Factors"),
        description=_(
            "Each factor's levels, with the settings that they change. Every combination of levels becomes an agent, "
            "named like warm.remembers."
        ),
    )
    agents: dict[Name, Settings] = Field(
        {},
        max_length=MAX_AGENTS,
        validate_default=True,
        title=_("Agents"),
        description=_("The chatbots that you compare. Participants never see their names."),
    )
    allocation: AllocationSpec = Field(
        AllocationSpec(),
        exclude_if=lambda allocation: allocation == AllocationSpec(),
        title=_("Allocation"),
        description=_("Unequal arms, arms with no chat, and strata. Without it, all agents get equal shares."),
    )
    personas: dict[Name, Persona] = Field(
        {},
        title=_("Personas"),
        description=_(
            "Lists of facts in the first person, shared out evenly among the agents that have no persona of their own."
        ),
    )
    decoys: dict[Name, AgentSpec] = Field(
        {},
        max_length=100,
        title=_("Decoys"),
        description=_("In a line-up, a decoy is the participant's partner with some settings changed."),
    )
    judges: dict[Name, JudgeSpec] = Field(
        {},
        max_length=20,
        title=_("Judges"),
        description=_("Models that rate items as raters do. A `rate` step names those that it uses."),
    )
    questions: dict[Name, AnyQuestion] = Field(
        {},
        title=_("Questions"),
        description=_(
            "Your own questions, which steps ask by name. One with the name of a built-in question replaces it."
        ),
    )
    sessions: list[SessionSpec] = Field(
        min_length=1,
        max_length=366,
        title=_("Sessions"),
        description=_("Each visit that a participant makes, with its steps in order."),
    )

    @model_validator(mode="before")
    @classmethod
    def _check_format_first(cls, data: Any) -> Any:
        # A newer format's keys would be reported as unknown, which is not the cause.
        number = str(data.get("format", FORMAT)).strip() if isinstance(data, dict) else ""
        if number.isdecimal() and int(number) != FORMAT:
            text = f"this evalsite reads format {FORMAT}, not {number}. Correct it, or upgrade evalsite."
            raise_problems([(("format",), text)])
        return data

    @field_validator("slug")
    @classmethod
    def _is_slug(cls, slug: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}", slug):
            raise ValueError("the slug goes into the study's link: use up to 50 of a-z, 0-9, `-` and `_`.")
        return slug

    @field_validator("time_zone")
    @classmethod
    def _is_zone(cls, name: str) -> str:
        try:
            zoneinfo.ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f"unknown time zone `{name}`. Write a name such as Asia/Tokyo or Europe/Paris.") from None
        return name

    @field_validator("agents")
    @classmethod
    def _inherit(cls, agents: dict[str, AgentSpec], info: ValidationInfo) -> dict[str, AgentSpec]:
        return factors.resolved(info.data.get("agent_defaults"), info.data.get("factors", {}), agents)

    @field_serializer("agents", mode="wrap")
    def _write_own_settings(self, agents: dict[str, AgentSpec], write: SerializerFunctionWrapHandler) -> Any:
        return write(factors.own_settings(self.agent_defaults, self.factors, agents))

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        raise_problems(interface.problems(self.language, self.texts))
        of_agents = design_checks.at_source(self, self._agent_problems())
        raise_problems([*of_agents, *judge_problems(self.judges, self.models), *self._session_problems()])
        raise_problems(design_checks.problems(self))
        raise_problems([*self._primary_problems(), *self._recruitment_problems()])
        raise_problems(design_checks.at_source(self, self._config_problems()))
        return self

    def _agent_problems(self) -> Iterator[Problem]:
        for section, agents in (("agents", self.agents), ("decoys", self.decoys)):
            for name, agent in agents.items():
                for key, model in (("model", agent.model), ("memory_model", agent.memory_model)):
                    if isinstance(model, str) and model not in self.models:
                        yield (section, name, key), unknown("model", model, self.models)
                if agent.model is None and section == "agents":
                    yield (section, name), "an agent needs a `model`: the name of an entry of `models`."
                language = agent.language or (self.prompt_language if section == "agents" else None)
                if language and languages.lacks(language, languages.PROMPTS):
                    cure = f"Give this one a `language` of its own: {' or '.join(languages.codes(languages.PROMPTS))}."
                    yield (section, name, "language"), f"there are no prompts for agents in `{language}`. {cure}"
                if section == "decoys" and name in self.agents:
                    yield (section, name), "an agent has this name too. Rename the decoy."

    def _config_problems(self) -> Iterator[Problem]:
        for agent in self.agents:
            for decoy in (None, *self.decoys):
                for place, text in self.config(agent, decoy).problems():
                    yield (*(("decoys", decoy) if decoy else ("agents", agent)), *place), text

    def _session_problems(self) -> Iterator[Problem]:
        known = self.known_questions()
        own = (each for step in self.all_steps() for each in step.own_questions().items())
        for name in {name for name, question in own if name not in self.questions and question != known[name]}:
            yield ("sessions",), f"two steps ask different things as `{name}`, whose answers would be pooled."
        one_agent = self.design == "between" or len(self.agents) == 1
        for index, session in enumerate(self.sessions):
            for place, text in problems_in(session.steps, self, has_agent=one_agent):
                yield ("sessions", index, *place), text
            sitting = Sitting(1, session, 0, zoneinfo.ZoneInfo(self.time_zone))
            opens, closes = sitting.opens_at, sitting.closes_at
            if opens and closes and closes <= opens:
                yield ("sessions", index, "closes_at"), "this is not after `opens_at`."

    def _primary_problems(self) -> Iterator[Problem]:
        for place, text in self.primary.problems(self) if self.primary else ():
            yield ("primary", *place), text

    def _recruitment_problems(self) -> Iterator[Problem]:
        yield from self.recruitment.problems(bool(self.id_parameter))
        for index, session in enumerate(self.sessions):
            for ending in session.completion:
                if text := ending.problem(self.recruitment.site):
                    yield ("sessions", index, "completion"), text

    @property
    def locale(self) -> str:
        """What Django activates for a participant: the language, with the study's own texts."""
        return interface.locale(self.language, self.texts)

    @property
    def prompt_language(self) -> str:
        """That of an agent or a judge that names none."""
        return languages.nearest(self.language)

    @property
    def link_parameter(self) -> str | None:
        return self.id_parameter or ID_PARAMETERS.get(self.recruitment.site)

    def comparable_questions(self) -> list[str]:
        """Those that are asked and on which agents can be compared."""
        steps, known = self.all_steps(), self.known_questions()
        asked = dict.fromkeys(name for step in steps for name in step.question_names())
        scored = [name for name in asked if known[name].score_range() or isinstance(known[name], Side)]
        names = [name for name in scored if not known[name].expect]
        matching = [name for step in steps if step.identifies for name in step.question_names()]
        return [
            *(name for name in names if not (name in matching and isinstance(known[name], Side))),
            *([IDENTIFICATION] if any(step.identifies for step in steps) else []),
        ]

    @property
    def arms(self) -> list[str]:
        """The agents, and then the arms with no chat."""
        return [*self.agents, *self.allocation.no_chat]

    def schedule(self) -> list[Sitting]:
        zone = zoneinfo.ZoneInfo(self.time_zone)
        repeats = [(session, repetition) for session in self.sessions for repetition in range(session.repeat)]
        return [Sitting(number, *repeat, zone) for number, repeat in enumerate(repeats, start=1)]

    def first_miss(self, enrolled_at: datetime) -> Sitting | None:
        """The session that would end the study for someone who enrols then, however quick they are."""
        schedule, now = self.schedule(), enrolled_at
        for sitting in schedule:
            opens, closes = sitting.window(now, enrolled_at)
            is_missed = closes is not None and closes <= max(now, opens)
            if is_missed and (sitting.spec.if_missed == "end" or sitting is schedule[-1]):
                return sitting
            now = now if is_missed else max(now, opens)
        return None

    def opening(self, session: int) -> list[Planned]:
        """The study's own instructions are the first step of the first session."""
        if self.instructions and session == 1:
            return [Planned(Instructions(instructions=self.instructions), None)]
        return []

    def all_steps(self) -> list[StepSpec]:
        return [step for session in self.sessions for outer in session.steps for step in outer.walk()]

    def origins(self) -> set[str]:
        """The slugs of the studies whose transcripts its raters get."""
        return {each.study for step in self.all_steps() for each in step.sources().values() if each.study}

    def known_questions(self) -> dict[str, Question]:
        of_steps = {name: question for step in self.all_steps() for name, question in step.own_questions().items()}
        return interface.questions(self.language, self.texts) | of_steps | self.questions

    def asked(self, names: list[str]) -> dict[str, Question]:
        known = self.known_questions()
        return {name: known[name] for name in names}

    def config(self, agent: str, decoy: str | None = None) -> AgentConfig:
        spec = self.agents[agent].changed_by(self.decoys[decoy]) if decoy else self.agents[agent]
        return pins.applied(spec.config(self.prompt_language, self.models), self.pins)

    def configs(self) -> list[AgentConfig]:
        """Of each agent, and of each decoy beside it."""
        return [self.config(agent, decoy) for agent in self.agents for decoy in (None, *self.decoys)]

    def judge_configs(self) -> dict[str, JudgeConfig]:
        return {name: judge.config(self.prompt_language, self.models, self.pins) for name, judge in self.judges.items()}

    def personas_of(self, config: AgentConfig) -> list[list[str]]:
        """Each persona that an agent can be given."""
        return [config.persona] if config.persona is not None else list(self.personas.values()) or [[]]

    def pinned(self, seed: int) -> "StudySpec":
        """With a seed, and the wording of the built-in questions that it asks, so that no later release changes it."""
        used = self.asked([name for step in self.all_steps() for name in step.question_names()])
        seed = seed if self.seed is None else self.seed
        return self.model_copy(update={"seed": seed, "questions": self.questions | used})
