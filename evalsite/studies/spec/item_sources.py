"""Where a `rate` step's items come from. The items themselves are stored apart from the study, as pools."""

import hashlib
import json
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from agents.lib.schema import Schema, Text, fold, raise_problems
from agents.lib.schema import gettext_noop as _
from annotations.files.encoding import known_encoding
from annotations.files.items.speakers import Meaning
from annotations.files.items.turns import Splitting
from annotations.items.drafts import Kind

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class ItemSource(Schema):
    file: Text | None = Field(
        None,
        max_length=1000,
        title=_("File"),
        description=_("A table or a log with one item in each row, such as CSV, Excel or JSON lines."),
    )
    encoding: Annotated[Text, AfterValidator(known_encoding)] | None = Field(
        None, title=_("Encoding"), description=_("Such as utf-8 or cp932. If you give none, it is recognized.")
    )
    columns: dict[Text, Text | None] | None = Field(
        None,
        title=_("Columns"),
        description=_("The file's own name for each column that is named differently, such as model for agent."),
    )
    speakers: dict[Text, Annotated[Meaning, BeforeValidator(fold)]] | None = Field(
        None, title=_("Speakers"), description=_("What each of the file's speaker labels means.")
    )
    turns: Annotated[Splitting, BeforeValidator(fold)] | None = Field(
        None,
        title=_("Splitting into turns"),
        description=_("Whether a text is split at speakers' labels or at each line, or is kept whole."),
    )
    digest: Digest | None = Field(
        None, title=_("Hash of the items"), description=_("It is filled in when the file is read.")
    )
    stored: Digest | None = Field(
        None,
        exclude=True,
        title=_("Stored items to keep"),
        description=_("The hash of items that are stored already, so that the file is not read again."),
    )
    study: Text | None = Field(
        None,
        title=_("From a study"),
        description=_("In place of a file, the name in the link of a study whose chats are to be rated."),
    )
    include_pilot: bool = Field(
        False, title=_("Include pilots"), description=_("Takes the chats of that study's pilots too.")
    )
    kind: Kind | None = Field(
        None,
        title=_("Kind of item"),
        description=_("What one item is. A file's columns usually tell, and a study gives replies unless you choose."),
    )
    sample: int | None = Field(
        None,
        ge=1,
        title=_("Sample"),
        description=_("How many items to draw, balanced over the agents. With no number, all are taken."),
    )

    @model_validator(mode="before")
    @classmethod
    def _a_name_is_a_file(cls, data: Any) -> Any:
        return {"file": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if bool(self.file) == bool(self.study):
            raise_problems([((), "give either `file` or `study`.")])
        return self

    @property
    def item_kind(self) -> Kind:
        return self.kind or "reply"

    def key(self, queue: str) -> str:
        """Its pool's. A study's transcripts are copied once, so loading again does not add to them."""
        origin = self.digest or [self.study, self.item_kind, self.sample, self.include_pilot]
        return hashlib.sha256(json.dumps([queue, origin]).encode()).hexdigest()


class Known(ItemSource):
    """Items with an answer key."""

    @model_validator(mode="after")
    def _is_a_file(self) -> Self:
        if self.study:
            raise_problems([(("study",), "these items need right answers, so they come from a `file`.")])
        return self


class Qualification(Known):
    pass_mark: float = Field(
        0.8,
        ge=0,
        le=1,
        title=_("Pass mark"),
        description=_("The share of the test that a rater must get right, from 0 to 1."),
    )


class Gold(Known):
    every: int = Field(
        10,
        ge=1,
        title=_("One in every"),
        description=_("One of these items is hidden at a random place in each block of so many."),
    )
    misses: int = Field(
        1, ge=0, title=_("Misses allowed"), description=_("A rater who gets more than this many wrong is excluded.")
    )
