"""The text of every prompt. The defaults are each language's `prompts.yaml`; a study can replace any part."""

import string
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from agents import languages
from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib.schema import Language, Schema, Text, raise_problems
from agents.lib.schema import gettext_noop as _


def _is_one_utterance(line: dict[Speaker, str]) -> dict[Speaker, str]:
    # Two keys would have no order in PostgreSQL's JSON.
    if len(line) != 1:
        raise ValueError("each utterance is an entry of its own. Start it with `- participant:` or `- agent:`.")
    return line


Lines = list[Annotated[dict[Speaker, Text], AfterValidator(_is_one_utterance)]]


def to_dialogue(lines: Lines) -> Dialogue:
    return tuple(Utterance(speaker, text) for line in lines for speaker, text in line.items())


class Wording(Schema):
    """The fixed text of a reply's prompt: the instruction, the headings and the speakers' labels."""

    prompt: Text
    example: Text
    own_facts: Text
    participant_facts: Text
    earlier: Text
    gap: Text
    participant: Text
    agent: Text

    def transcript(self, dialogue: Dialogue) -> str:
        # One line for each utterance, so that no text can pass for another speaker's line.
        labels = {"participant": self.participant, "agent": self.agent}
        return "\n".join(f"{labels[said.speaker]}: {one_line(said.text)}" for said in dialogue)


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


class ReplyShot(Schema):
    own_facts: list[Text] = []
    participant_facts: list[Text] = []
    dialogue: Lines = Field(min_length=1)


class Shot(Schema):
    given: dict[str, Text | Lines]
    reasoning: Text | None = None
    answer: Text


class Task(Schema):
    """A few-shot prompt. `question` is filled in with each shot's `given`, and then with the case at hand."""

    instruction: Text
    question: Text
    shots: list[Shot] = Field(max_length=50)
    speakers: dict[Speaker, Text] | None = Field(
        None,
        min_length=2,
        exclude_if=lambda labels: labels is None,
        title=_("Speakers' labels"),
        description=_("What a dialogue calls the participant and the agent. Without them, whoever spoke last is B."),
    )
    max_tokens: int = Field(64, ge=1, le=4096)

    @property
    def fields(self) -> set[str]:
        return set(string.Template(self.question).get_identifiers())

    @model_validator(mode="after")
    def _shots_fill_the_question(self) -> Self:
        if not string.Template(self.question).is_valid():
            raise_problems([(("question",), "write a field as `$name`, and a dollar sign as `$$`.")])
        raise_problems(
            (("shots", index, "given"), f"the question needs `{name}`.")
            for index, shot in enumerate(self.shots)
            for name in sorted(self.fields)
            if name not in shot.given
        )
        return self


class PromptSet(Schema):
    """A prompts file, or the part of one that a study replaces."""

    wording: Wording | None = None
    reply_shots: list[ReplyShot] | None = Field(None, max_length=50)
    tasks: dict[str, Task] = {}


@cache
def default_prompts(language: Language) -> PromptSet:
    return PromptSet.model_validate(languages.read(language, languages.PROMPTS))


def default_wording(language: Language) -> Wording:
    wording = default_prompts(language).wording
    assert wording
    return wording
