"""What a study does when a participant writes about harming themselves."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator, model_validator

from agents.lib.phrases import check_phrase
from agents.lib.schema import Schema, Text
from agents.lib.schema import gettext_noop as _


def _is_address(address: str) -> str:
    name, _at, host = address.partition("@")
    if not (name and host) or "@" in host or any(each.isspace() or each in ',;<>()"' for each in address):
        raise ValueError(f"`{address}` is not one email address. Write a list, such as `[me@example.org]`.")
    return address


Phrase = Annotated[Text, Field(max_length=200), AfterValidator(check_phrase)]
Address = Annotated[Text, Field(max_length=254), AfterValidator(_is_address)]


class Safety(Schema):
    check: bool = Field(
        True,
        title=_("Check messages"),
        description=_("Compare each participant's message with a list of words about self-harm."),
    )
    words: list[Phrase] = Field(
        [],
        max_length=1000,
        title=_("More words"),
        description=_("Words and phrases that are added to the built-in list. A star stands for the rest of a word."),
    )
    show: Text | None = Field(
        None,
        max_length=5000,
        title=_("Help text"),
        description=_("What someone is shown after a match, in Markdown. It replaces the built-in text."),
    )
    notify: list[Address] | None = Field(
        None,
        max_length=20,
        title=_("Addresses to notify"),
        description=_("Who gets an email after a match. If this is left out, the study's researchers do."),
    )

    @model_validator(mode="before")
    @classmethod
    def _a_word_is_a_switch(cls, data: Any) -> Any:
        return {"check": data} if isinstance(data, str | bool) and len(str(data)) <= len("false") else data

    @field_validator("words", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @field_validator("notify", mode="before")
    @classmethod
    def _a_switch_or_one_address(cls, value: object) -> object:
        switches: dict[str, list[str] | None] = {"true": None, "yes": None, "false": [], "no": []}
        return switches.get(str(value).lower(), [value]) if isinstance(value, str | bool) else value
