"""An agent or a decoy as a study file gives it."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny

from agents import languages
from agents.backends import parse_model
from agents.backends.base import Model, Sampling
from agents.config import AgentConfig, tasks_used
from agents.lib.schema import Language, Schema, Text, fold
from agents.lib.schema import gettext_noop as _
from agents.memory import AnyMemory, parse_memory
from agents.prompts.wording import PromptSet, default_prompts, default_wording
from evalsite.studies.spec.scenarios import Persona

Heading = Literal[
    "example", "own_facts", "participant_facts", "participant_fact", "earlier", "gap", "participant", "agent"
]
MAX_SCRIPT = 10_000
MAX_AGENTS = 50
_MERGED = ("sampling", "wording")  # key by key


def _name_or_model(value: object) -> str | Model:
    return value if isinstance(value, str) else parse_model(value)


def _given_sampling(values: dict[str, Any]) -> dict[str, Any]:
    return Sampling.model_validate(values).model_dump(exclude_unset=True)


def _switch_or_count(value: object) -> bool | int:
    text = str(fold(value)).lower()
    if text in ("true", "yes", "on", "false", "no", "off"):
        return text in ("true", "yes", "on")
    if not text.isdecimal() or len(text) > 3:
        raise ValueError("write `true`, `false` or a whole number below 1000.")
    return int(text)


ModelChoice = Annotated[str | SerializeAsAny[Model], BeforeValidator(_name_or_model)]
SwitchOrCount = Annotated[bool | int, BeforeValidator(_switch_or_count)]


class AgentSpec(Schema):
    """What is left out comes from the defaults or, for a decoy, from its target."""

    language: Language | None = Field(
        None,
        exclude_if=lambda code: code is None,
        title=_("Language"),
        description=_("Of its built-in prompts and its memory method. If you give none, it is the study's."),
    )
    model: ModelChoice | None = Field(
        None, title=_("Model"), description=_("The language model that writes its replies.")
    )
    memory: AnyMemory | None = Field(
        None,
        title=_("Memory"),
        description=_(
            "What it remembers from one chat to the next. If you choose nothing, it has its persona and the current "
            "chat."
        ),
    )
    sampling: Annotated[dict[str, Any], AfterValidator(_given_sampling)] = Field(
        {}, title=_("Sampling"), description=_("How its replies are drawn. Write null to leave a value to the model.")
    )
    prompt: Text | None = Field(
        None,
        title=_("Prompt"),
        description=_("The instruction at the start of its prompt. If you give none, it is told to chat in character."),
    )
    wording: dict[Heading, Text] = Field(
        {},
        title=_("Headings and labels"),
        description=_("Replaces single headings and speakers' labels in its prompt."),
    )
    persona: Persona | None = Field(
        None,
        title=_("Persona"),
        description=_("Facts about itself, in the first person. If it has none, it gets one of the study's personas."),
    )
    recent_utterances: int | None = Field(
        None,
        ge=1,
        title=_("Recent utterances"),
        description=_("How many utterances of the current chat it is given. With no number, it gets them all."),
    )
    whole_turns: bool | None = Field(
        None,
        title=_("Whole turns"),
        description=_("The recent utterances start with the participant, unless you turn this off."),
    )
    flag_words: list[Text] = Field(
        [],
        title=_("Words that give it away"),
        description=_("A reply with one of these is flagged for you. Its own name and its model's are flagged anyway."),
    )
    shots: SwitchOrCount | None = Field(
        None,
        title=_("Examples in the prompt"),
        description=_("How many example chats its prompt has. Write true for all five."),
    )
    continue_short: SwitchOrCount | None = Field(
        None,
        title=_("Continue short replies"),
        description=_(
            "A reply of up to this many characters gets one more sentence. Write true for the language's usual length."
        ),
    )
    prompts: PromptSet | None = Field(
        None,
        title=_("Own prompts"),
        description=_("Replaces the built-in wording, examples or memory prompts. What it leaves out stays as it is."),
    )
    memory_model: ModelChoice | None = Field(
        None,
        title=_("Model that keeps the memory"),
        description=_("It completes the memory's prompts. If you choose none, the model that chats does."),
    )
    embedding_model: Text | None = Field(
        None,
        title=_("Embedding model"),
        description=_("For memory methods that compare texts: a name on the hub, or a folder."),
    )
    nli_model: Text | None = Field(
        None,
        title=_("NLI model"),
        description=_("For memory methods that look for contradictions: a name on the hub, or a folder."),
    )
    warm_up: list[Text] | None = Field(
        None,
        max_length=MAX_SCRIPT,
        title=_("Warm-up"),
        description=_("A script that it chats with before it meets anyone."),
    )

    def given(self) -> list[tuple[str, ...]]:
        """The keys that it sets, such as `("prompt",)` and `("sampling", "top_p")`."""
        whole = [(name,) for name, value in self if name not in _MERGED and value != self._left_out(name)]
        return [*whole, *((name, key) for name in _MERGED for key in getattr(self, name))]

    def changed_by(self, other: "AgentSpec") -> "AgentSpec":
        changes = {name: value for name, value in other if value is not None}
        changes |= {name: getattr(self, name) | getattr(other, name) for name in _MERGED}
        changes["flag_words"] = self.flag_words + other.flag_words
        return self.model_copy(update=changes)

    def beyond(self, base: "AgentSpec") -> "AgentSpec":
        """The least by which `base` must be changed to give this."""
        # By type too, since in Python `shots: true` equals `shots: 1`.
        same = [name for name, value in base if (own := getattr(self, name)) == value and type(own) is type(value)]
        changes = {name: self._left_out(name) for name in same}
        for name in _MERGED:
            inherited = getattr(base, name).items()
            changes[name] = dict(pair for pair in getattr(self, name).items() if pair not in inherited)
        changes["flag_words"] = list((Counter(self.flag_words) - Counter(base.flag_words)).elements())
        return self.model_copy(update=changes)

    @classmethod
    def _left_out(cls, name: str) -> object:
        return cls.model_fields[name].get_default()

    def config(self, study_language: Language, models: Mapping[str, Model]) -> AgentConfig:
        language = self.language or study_language
        defaults, own = default_prompts(language), self.prompts or PromptSet()
        wording = own.wording or default_wording(language)
        memory = self.memory or parse_memory("fixed")
        short = languages.about(language).short_reply if self.continue_short is True else int(self.continue_short or 0)
        used = [name for name in tasks_used(memory, short) if name in defaults.tasks]
        shots = own.reply_shots or defaults.reply_shots or []
        wants_shots = bool(own.reply_shots) if self.shots is None else self.shots
        settings = {
            "language": language,
            "model": models[self.model] if isinstance(self.model, str) else self.model,
            "memory": memory,
            "sampling": self.sampling,
            "wording": dict([*wording, *self.wording.items(), ("prompt", self.prompt or wording.prompt)]),
            "persona": self.persona,
            "recent_utterances": self.recent_utterances,
            "whole_turns": self.whole_turns,
            "flag_words": self.flag_words,
            "shots": shots if wants_shots is True else shots[:wants_shots],
            "continue_short": short,
            "tasks": {name: defaults.tasks[name] for name in used} | own.tasks,
            "memory_model": models[self.memory_model] if isinstance(self.memory_model, str) else self.memory_model,
            "embedding_model": self.embedding_model,
            "nli_model": self.nli_model,
            "warm_up": self.warm_up,
        }
        return AgentConfig.model_validate({key: value for key, value in settings.items() if value is not None})
