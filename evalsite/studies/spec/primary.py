from pydantic import field_validator

from agents.schema import Schema, Text


class Primary(Schema):
    """The one test that a study is run for. With two agents, the contrast goes without saying."""

    question: Text
    contrast: tuple[Text, Text] | None = None

    @field_validator("contrast", mode="before")
    @classmethod
    def _is_two_agents(cls, names: object) -> object:
        if names is not None and not (isinstance(names, list | tuple) and len(names) == 2 and names[0] != names[1]):
            raise ValueError("write two different agents, such as `[new, baseline]`.")
        return names
