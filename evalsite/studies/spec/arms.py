"""The key `allocation`: the arms' weights, arms with no chat, and the questions that stratify the draw."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from agents.lib.schema import Name, Schema, Whole
from agents.lib.schema import gettext_noop as _
from annotations.questions.base import one_or_more
from evalsite.studies.spec.steps.base import Names


class AllocationSpec(Schema):
    weights: dict[Name, Annotated[Whole, Field(ge=1, le=100)]] = Field(
        {},
        title=_("Weights"),
        description=_("How many places each arm has in a block. An arm that is left out has one."),
    )
    no_chat: Annotated[list[Name], BeforeValidator(one_or_more)] = Field(
        [],
        max_length=20,
        title=_("Arms with no chat"),
        description=_("Names of control arms that meet no agent, such as a waiting list. They get all other steps."),
    )
    stratify_by: Names = Field(
        [],
        title=_("Stratify by"),
        description=_(
            "Questions with options. The arm is drawn once they are answered, and balanced among the people who gave "
            "the same answers."
        ),
    )
