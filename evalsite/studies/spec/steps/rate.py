from collections.abc import Iterator
from datetime import timedelta

from pydantic import Field

from agents.lib.schema import Duration, Name, Problem, Schema, Text, unknown
from agents.lib.schema import gettext_noop as _
from annotations.items.drafts import WITH_SIDES
from annotations.questions.choice import Side
from evalsite.studies.spec.item_sources import Gold, ItemSource, Known, Qualification
from evalsite.studies.spec.steps.base import Names, Outline, StepSpec, unknown_names

_OF_THE_QUEUE = ("questions", "rate_each_reply", "raters_per_item", "judges", "human_sample")


class Attention(Schema):
    question: Text = Field(title=_("Question"), description=_("A question that has an expected answer."))
    every: int = Field(
        10, ge=1, title=_("One in every"), description=_("The question comes with one item in each block of so many.")
    )


class Rate(StepSpec):
    """Other people's transcripts, one item at a time. Each item is a round of this step."""

    kind = "rate"
    has_rounds = True
    is_about_others = True

    items: ItemSource = Field(
        title=_("Items"), description=_("What is rated: the rows of a file, or the chats of a study.")
    )
    questions: Names = Field([], title=_("Questions"), description=_("These are asked about each item."))
    rate_each_reply: Names = Field(
        [],
        title=_("Questions about each reply"),
        description=_("For items that are whole conversations: the questions that stand under each of its replies."),
    )
    name: Name | None = Field(
        None,
        title=_("Name of the queue"),
        description=_("Steps with the same items share a queue, unless they have different names."),
    )
    raters_per_item: int = Field(
        3, ge=1, le=1000, title=_("Raters for each item"), description=_("How many people rate each item.")
    )
    items_per_rater: int | None = Field(
        None,
        ge=1,
        title=_("Items for each rater"),
        description=_("The most items that one person rates in this step. With no number, there is no limit."),
    )
    lease: Duration = Field(
        timedelta(minutes=30),
        gt=timedelta(0),
        title=_("Time to hold an item"),
        description=_("An item that is left for this long goes to someone else."),
    )
    skips: int = Field(
        3, ge=0, title=_("Skips"), description=_("How many items a rater may skip in a session, each with a reason.")
    )
    practice: Known | None = Field(
        None,
        title=_("Practice items"),
        description=_("They come first, each followed by the right answers and your feedback."),
    )
    qualification: Qualification | None = Field(
        None,
        title=_("Qualification test"),
        description=_("Items with right answers, which a rater must pass before rating."),
    )
    gold: Gold | None = Field(
        None,
        title=_("Gold items"),
        description=_("Items with right answers, hidden among the others to check the raters."),
    )
    attention: Attention | None = Field(
        None,
        title=_("Attention check"),
        description=_("A question that comes with some items, to check that the rater is reading."),
    )
    min_time: Duration | None = Field(
        None,
        title=_("Least time for an item"),
        description=_("A rater whose median time is shorter is excluded, from the fifth item on."),
    )
    judges: Names = Field(
        [], title=_("Judges"), description=_("The entries of the study's `judges` that rate every item of this step.")
    )
    human_sample: int | None = Field(
        None,
        ge=1,
        title=_("Human sample"),
        description=_("How many items people rate, drawn at random and evenly over the agents. Without it, all."),
    )

    @property
    def identifies(self) -> bool:
        return self.items.item_kind == "match"

    def sources(self) -> dict[str, ItemSource]:
        found = {"items": self.items, "practice": self.practice, "qualification": self.qualification, "gold": self.gold}
        return {key: source for key, source in found.items() if source}

    def pool_key(self, source: str) -> str:
        return self.sources()[source].key(f"{source} {self.name or ''}")

    def question_names(self) -> list[str]:
        return [*self.questions, *self.rate_each_reply, *([self.attention.question] if self.attention else [])]

    def problems(self, study: Outline) -> Iterator[Problem]:
        known, kind = study.known_questions(), self.items.item_kind
        yield from unknown_names("question", "questions", self.questions, known)
        yield from unknown_names("judge", "judges", self.judges, study.judges)
        yield from self._reply_problems(study)
        if not self.questions and not self.rate_each_reply:
            yield ("questions",), "name at least one question to ask about each item."
        for index, name in enumerate(self.questions):
            if isinstance(known.get(name), Side) and kind not in WITH_SIDES:
                yield ("questions", index), f"`{name}` chooses between sides, and a `{kind}` item has none."
        for key, source in self.sources().items():
            if source.item_kind != kind:
                cure = "Give them the same columns."
                yield (key,), f"these are `{source.item_kind}` items, and the others `{kind}`. {cure}"
        if self.attention and (name := self.attention.question) not in known:
            yield ("attention", "question"), unknown("question", name, known)
        elif self.attention and (not known[name].expect or name in self.questions):
            yield ("attention", "question"), "a check needs `expect`, and is not among the step's `questions`."
        for other in rate_steps(study):
            same_queue = other.pool_key("items") == self.pool_key("items") and (self.items.digest or self.items.study)
            if same_queue and any(getattr(other, key) != getattr(self, key) for key in _OF_THE_QUEUE):
                yield ("items",), "another step asks something else about these items. Give each step a `name`."

    def _reply_problems(self, study: Outline) -> Iterator[Problem]:
        known = study.known_questions()
        yield from unknown_names("question", "rate_each_reply", self.rate_each_reply, known)
        if self.rate_each_reply and self.items.item_kind != "conversation":
            cure = "Give the items `kind: conversation`, or list these under `questions`."
            yield ("rate_each_reply",), f"these are `{self.items.item_kind}` items, not whole conversations. {cure}"
        for index, name in enumerate(self.rate_each_reply):
            if name in self.questions:
                cure = "Give one of them a question of its own."
                yield ("rate_each_reply", index), f"`{name}` is asked about the whole conversation too. {cure}"
            elif name in known and (known[name].type in ("side", "spans") or known[name].expect):
                yield ("rate_each_reply", index), f"`{name}` is about a whole item, so it cannot stand under a reply."


def rate_steps(study: Outline) -> list[Rate]:
    return [step for step in study.all_steps() if isinstance(step, Rate)]
