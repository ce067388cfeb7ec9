"""The text of every prompt. The defaults are each language's `prompts.yaml`; a study can replace any part."""

import re
import string
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from agents import languages
from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib.schema import Language, Schema, Text, raise_problems
from agents.lib.schema import gettext_noop as _
from agents.prompts.retelling import retold

PLAIN_FACT = "- $fact"
_FACT = re.compile(r"\$fact|\$retold")


def _is_one_utterance(line: dict[Speaker, str]) -> dict[Speaker, str]:
    # Two keys would have no order in PostgreSQL's JSON.
    if len(line) != 1:
        raise ValueError("each utterance is an entry of its own. Start it with `- participant:` or `- agent:`.")
    return line


Lines = list[Annotated[dict[Speaker, Text], AfterValidator(_is_one_utterance)]]


def to_dialogue(lines: Lines) -> Dialogue:
    return tuple(Utterance(speaker, text) for line in lines for speaker, text in line.items())


def _holds_the_fact(line: str) -> str:
    if not _FACT.search(line):
        raise ValueError(f"`participant_fact` needs `$fact` or `$retold` where the fact goes, as in `{PLAIN_FACT}`.")
    return line


class Wording(Schema):
    """The fixed text of a reply's prompt: the instruction, the headings and the speakers' labels."""

    prompt: Text = Field(title=_("Instruction"), description=_("The start of the prompt."))
    example: Text = Field(title=_("Heading of an example"), description=_("It stands above each example chat."))
    own_facts: Text = Field(title=_("Heading of its own facts"), description=_("It stands above the agent's persona."))
    participant_facts: Text = Field(
        title=_("Heading of the participant's facts"),
        description=_("It stands above what the agent knows of the participant."),
    )
    participant_fact: Annotated[Text, AfterValidator(_holds_the_fact)] = Field(
        PLAIN_FACT,
        exclude_if=lambda line: line == PLAIN_FACT,
        title=_("A participant's fact"),
        description=_(
            "The line for each of the participant's facts, with $fact in its place, or $retold for the second person."
        ),
    )
    earlier: Text = Field(
        title=_("Heading of earlier chats"), description=_("It stands above the transcripts of earlier chats.")
    )
    gap: Text = Field(
        title=_("Words before the time that has passed"), description=_("They introduce the time since the last chat.")
    )
    participant: Text = Field(
        title=_("The participant's label"), description=_("It starts each of the participant's lines in a transcript.")
    )
    agent: Text = Field(
        title=_("The agent's label"), description=_("It starts each of the agent's lines in a transcript.")
    )

    def transcript(self, dialogue: Dialogue) -> str:
        # One line for each utterance, so that no text can pass for another speaker's line.
        labels = {"participant": self.participant, "agent": self.agent}
        return "\n".join(f"{labels[said.speaker]}: {one_line(said.text)}" for said in dialogue)


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def fact_line(line: str, fact: str) -> str:
    return _FACT.sub(lambda found: one_line(fact if found[0] == "$fact" else retold(fact)), line)


class ReplyShot(Schema):
    own_facts: list[Text] = Field(
        [], title=_("The agent's facts"), description=_("The agent's persona in this example.")
    )
    participant_facts: list[Text] = Field(
        [],
        title=_("The participant's facts"),
        description=_("What the agent knows of the participant in this example."),
    )
    dialogue: Lines = Field(
        min_length=1, title=_("Dialogue"), description=_("The example chat, which ends with the agent's reply.")
    )


class Shot(Schema):
    given: dict[str, Text | Lines] = Field(
        title=_("Given"), description=_("A value for each field of the task's question.")
    )
    reasoning: Text | None = Field(None, title=_("Reasoning"), description=_("The steps that lead to the answer."))
    answer: Text = Field(title=_("Answer"), description=_("What the model should write."))


class Task(Schema):
    """A few-shot prompt. `question` is filled in with each shot's `given`, and then with the case at hand."""

    instruction: Text = Field(title=_("Instruction"), description=_("What the model is asked to do."))
    question: Text = Field(
        title=_("Question"), description=_("How each case is put to the model, with its fields written as $name.")
    )
    shots: list[Shot] = Field(
        max_length=50, title=_("Examples"), description=_("Solved cases that the model sees first.")
    )
    speakers: dict[Speaker, Text] | None = Field(
        None,
        min_length=2,
        exclude_if=lambda labels: labels is None,
        title=_("Speakers' labels"),
        description=_("What a dialogue calls the participant and the agent. Without them, whoever spoke last is B."),
    )
    max_tokens: int = Field(
        64, ge=1, le=4096, title=_("Longest answer"), description=_("The most tokens that the model may write.")
    )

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

    wording: Wording | None = Field(
        None, title=_("Headings and labels"), description=_("All the fixed text of a reply's prompt.")
    )
    reply_shots: list[ReplyShot] | None = Field(
        None, max_length=50, title=_("Example chats"), description=_("The examples in a reply's prompt.")
    )
    tasks: dict[str, Task] = Field(
        {},
        title=_("Memory prompts"),
        description=_("The prompts that memory methods use, by name, such as extract and update."),
    )


@cache
def default_prompts(language: Language) -> PromptSet:
    return PromptSet.model_validate(languages.read(language, languages.PROMPTS))


def default_wording(language: Language) -> Wording:
    wording = default_prompts(language).wording
    assert wording
    return wording
