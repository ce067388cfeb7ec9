"""Where participants come from, and what they take back there."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote

from pydantic import AfterValidator, Field, model_validator

from agents.lib.addresses import is_web_address
from agents.lib.schema import Problem, Schema, Text, raise_problems
from agents.lib.schema import gettext_noop as _

Site = Literal["prolific", "sona", "typed", "invitation"]

ID_PARAMETERS: dict[Site | None, str] = {"prolific": "PROLIFIC_PID", "sona": "id"}
PLACEHOLDER = "REPLACE-"  # how the template's codes begin
_PROLIFIC_RETURN = "https://app.prolific.com/submissions/complete?cc={code}"


def _is_address(url: str) -> str:
    if not is_web_address(url):
        raise ValueError("write a whole address that starts with https://. It may hold `{id}` and `{code}`.")
    return url


class Ending(Schema):
    code: Text | None = Field(None, max_length=100, title=_("Code"), description=_("The code that everyone gets."))
    personal: bool = Field(False, title=_("Personal code"), description=_("Everyone gets a code of their own instead."))
    url: Annotated[Text, AfterValidator(_is_address)] | None = Field(
        None,
        max_length=2000,
        title=_("Return address"),
        description=_("Where people are sent back to. It may hold {id} and {code}."),
    )

    @model_validator(mode="before")
    @classmethod
    def _a_word_is_a_code(cls, data: Any) -> Any:
        return {"url" if "://" in data else "code": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if (self.code and self.personal) or not (self.code or self.personal or self.url):
            raise_problems([((), "give a `code` or `personal: true`, a `url`, or one of each.")])
        return self

    def problem(self, site: Site | None) -> str:
        if site == "prolific" and (self.personal or not re.fullmatch(r"[A-Za-z0-9-]*", self.code or "")):
            return "write the code that Prolific gave you, in half-width letters and digits."
        if site == "sona" and "{id}" not in (self.url or ""):
            return "write Sona's whole credit address, with `{id}` in place of the survey code."
        return ""

    def address(self, site: Site | None, external_id: str, code: str) -> str:
        url = self.url or (_PROLIFIC_RETURN if site == "prolific" else "")
        return url.replace("{id}", quote(external_id, safe="")).replace("{code}", quote(code, safe=""))


class Recruitment(Schema):
    site: Site | None = Field(
        None,
        title=_("Site"),
        description=_("Prolific or Sona; a site whose workers type their ID; or personal invitations."),
    )
    return_by_id: bool = Field(
        False,
        title=_("Return by ID"),
        description=_(
            "People can come back with their recruitment ID alone. Anyone who knows that ID can then read their chats."
        ),
    )
    reminders: bool = Field(
        False,
        title=_("Reminders"),
        description=_("People can leave an e-mail address, to be told when their next session opens."),
    )
    no_consent: Ending | None = Field(
        None, title=_("On declining"), description=_("The code or address for someone who does not consent.")
    )
    screened_out: Ending | None = Field(
        None,
        title=_("On being screened out"),
        description=_("The code or address for someone who is screened out or fails a qualification test."),
    )
    failed_check: Ending | None = Field(
        None,
        title=_("On failing a check"),
        description=_("The code or address for someone who fails the attention or quality checks."),
    )
    full: Ending | None = Field(
        None,
        title=_("When the study is full"),
        description=_("The code or address for someone who finds the study full or closed, or finds nothing to rate."),
    )

    @model_validator(mode="before")
    @classmethod
    def _a_word_is_a_site(cls, data: Any) -> Any:
        return {"site": data} if isinstance(data, str) else data

    def endings(self) -> dict[str, Ending]:
        return {key: value for key, value in self if isinstance(value, Ending)}

    def problems(self, has_parameter: bool) -> Iterator[Problem]:
        if self.reminders and self.site == "prolific":
            yield ("recruitment", "reminders"), "Prolific forbids asking for addresses. Message people there instead."
        if self.return_by_id and not (self.site or has_parameter):
            yield ("recruitment", "return_by_id"), "participants have no id. Give a `site` or an `id_parameter`."
        for key, ending in self.endings().items():
            if self.site == "prolific" and (text := ending.problem(self.site)):
                yield ("recruitment", key), text
            if ending.personal and key in ("no_consent", "full"):
                yield ("recruitment", key), "nothing is stored about someone who does not join, so the code is shared."
