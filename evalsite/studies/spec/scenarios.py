"""A stored dialogue that a chat can start from."""

from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, model_validator

from agents.lib.schema import Schema, Text
from agents.lib.schema import gettext_noop as _
from agents.lib.text import is_storable
from agents.prompts.wording import Lines, to_dialogue

MAX_SCENARIOS = 500

Persona = Annotated[list[Text], Field(max_length=200)]
Session = Annotated[Lines, Field(min_length=1)]
_UNDER_ITS_KEY = TypeAdapter(dict[str, Session])


class Scenario(Schema):
    id: Text = Field(max_length=60, title=_("ID"), description=_("Its name in the export."))
    persona: Persona = Field(
        [], title=_("The agent's persona"), description=_("Facts about the agent in this scenario.")
    )
    role: Persona = Field(
        [], title=_("The participant's role"), description=_("Facts about the person whom the participant plays.")
    )
    sessions: list[Session] = Field(
        [], title=_("Earlier dialogues"), description=_("What the two have said before, in order.")
    )

    @classmethod
    def expand_shorthand(cls, data: Any) -> Any:
        """One `dialogue` is one session."""
        if isinstance(data, dict) and "dialogue" in data and "sessions" not in data:
            data = dict(data)
            data["sessions"] = list(_UNDER_ITS_KEY.validate_python({"dialogue": data.pop("dialogue")}).values())
        return data

    @model_validator(mode="wrap")
    @classmethod
    def _takes_the_shorthand(cls, data: Any, validate: Any) -> Any:
        return validate(cls.expand_shorthand(data))

    @model_validator(mode="after")
    def _can_be_stored(self) -> Self:
        said = [utterance.text for session in self.sessions for utterance in to_dialogue(session)]
        if not all(map(is_storable, [self.id, *self.persona, *self.role, *said])):
            raise ValueError("a text has an escape that is not a character. Remove it.")
        return self
