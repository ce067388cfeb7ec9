"""What a judge is given for one item. It is made from a rater's screen, so it can hold nothing that they do not see."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import Template
from typing import Any, Self

from django.utils import translation

from agents.backends.local import LocalModel
from agents.chat.transcripts import Line
from agents.lib import seeds
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import PromptTooLong
from annotations.items import asking, marking
from annotations.questions import pages
from annotations.questions.base import Question
from annotations.questions.choice import Labels, Position
from annotations.questions.number import Number
from annotations.questions.scale import Scale
from annotations.questions.spans import Spans
from evalsite.studies.judging.briefs import Brief
from evalsite.studies.rating.item_screens import Material, PassageScreen, material

Json = dict[str, Any]
# Only where the schema binds each token. Some servers refuse a schema with such limits.
LONGEST_TEXT, LONGEST_QUOTE, MOST_MARKS = 600, 200, 10


class Whole(FewShot):
    """A prompt that is never cut: a judge who saw a part of an item would have rated something else."""

    def shorter(self) -> FewShot:
        raise PromptTooLong


@dataclass(frozen=True)
class Sheet:
    """One item with its questions, as a form and a screen give them to a rater."""

    brief: Brief
    material: Material
    questions: dict[str, Question]  # laid out, so with each grid and its items
    option_orders: dict[str, list[str]]
    parts: dict[str, marking.Part]
    turns: dict[int, int]  # of the replies that have questions, by their indexes

    @classmethod
    def of(cls, brief: Brief, content: Mapping[str, Any], order: Sequence[int], seed: int) -> Self:
        """Without the questions that depend on what a person has said about themselves."""
        with translation.override(brief.language):
            page = pages.narrowed(asking.about(content, order, brief.questions, brief.each_reply), {}, {})
        has_spans = any(isinstance(question, Spans) for question in page.values())
        return cls(
            brief,
            material(content, order),
            pages.laid_out(page, seeds.derive(seed, "order")),
            pages.option_orders(page, seeds.derive(seed, "order")),
            marking.parts(content, order) if has_spans else {},
            {index: turn for turn, index in asking.replies(content).items()} if brief.each_reply else {},
        )

    @property
    def answerable(self) -> dict[str, Question]:
        return {name: question for name, question in self.questions.items() if not question.has_parts}

    def options(self, name: str) -> list[Any]:
        """What the judge may answer. It names a side by its letter, as the page does."""
        question = self.questions[name]
        if isinstance(question, Position):
            return question.options
        return self.option_orders.get(name) or [option.value for option in question.choices() or []]

    def prompt(self) -> FewShot:
        """The item is a message of its own and is JSON, so no text in it can end it or pass for another speaker's."""
        return Whole(self._instruction(), (), _json(self._item(), indent=1), _json(self._schema()))

    def _instruction(self) -> str:
        brief, wording = self.brief, self.brief.wording
        blocks = [wording.role]
        blocks += [wording.for_raters, *brief.for_raters] if brief.for_raters else []
        blocks += [wording.for_judge, brief.instructions] if brief.instructions else []
        blocks += [wording.questions, *("\n".join(self._question(name)) for name in self.questions)]
        example = {"reason": "…", "answers": dict.fromkeys(self.answerable, "…")}
        text = "\n\n".join([*blocks, f"{wording.format}\n{_json(example)}"])
        return text.replace("{partner}", wording.item["agent"])

    def _question(self, name: str) -> Iterator[str]:
        question = self.questions[name]
        yield f"{name}: {question.text}"
        if question.has_parts:
            return
        if (turn := asking.subject(name).reply) is not None:
            yield self._say("reply", turn=turn)
        yield self._how_to_answer(name)
        if isinstance(question, Scale):
            yield from (f"{point} = {label}" for point, label in sorted(question.labels.items()))
        if question.when:
            yield self._say("condition", conditions=_json(question.model_dump(mode="json")["when"]))
        if not (question.required or isinstance(question, Spans)):
            yield self._say("optional")

    def _how_to_answer(self, name: str) -> str:
        question, options = self.questions[name], _json(self.options(name))
        if isinstance(question, Scale):
            return self._say("scale", low=question.scale[0], high=question.scale[1])
        if isinstance(question, Number):
            low, high = question.score_range()
            return self._say("number", low=low, high=high, decimals=question.decimals)
        if isinstance(question, Spans):
            return self._say("spans", options=options, parts=_json(list(self.parts)))
        if question.choices() is None:
            return self._say("text")
        return self._say("labels" if isinstance(question, Labels) else "choice", options=options)

    def _say(self, what: str, **values: object) -> str:
        return Template(self.brief.wording.answer[what]).substitute(values)

    def _item(self) -> Json:
        shown = self._passage(self.material)
        if self.material.fact is not None:
            shown[self.brief.wording.item["fact"]] = self._text(marking.FACT, self.material.fact)
        return shown | {side.label: self._passage(side) for side in self.material.sides}

    def _passage(self, passage: PassageScreen) -> Json:
        names = self.brief.wording.item
        shown = {
            names["persona"]: passage.persona,
            names["earlier"]: [[{names[line.speaker]: line.text} for line in turns] for turns in passage.earlier],
            names["turns"]: [self._line(passage, index, line) for index, line in enumerate(passage.turns)],
        }
        found: Json = {key: value for key, value in shown.items() if value}
        if passage.response is not None:
            found[names["response"]] = self._text(marking.part_name(passage.label, marking.REPLY), passage.response)
        return found

    def _line(self, passage: PassageScreen, index: int, line: Line) -> Json:
        part = marking.part_name(passage.label, index + 1)
        handles: Json = {"part": part} if part in self.parts else {}
        handles |= {"turn": self.turns[index]} if index in self.turns else {}
        return handles | {self.brief.wording.item[line.speaker]: line.text}

    def _text(self, part: str, text: str) -> Json | str:
        return {"part": part, "text": text} if part in self.parts else text

    def _schema(self) -> Json:
        answers = {}
        for name, question in self.answerable.items():
            may_be_left = question.when or not (question.required or isinstance(question, Spans))
            answer = self._answer_schema(name)
            answers[name] = {"anyOf": [answer, {"type": "null"}]} if may_be_left else answer
        return _object(reason=self._string(LONGEST_TEXT), answers=_object(**answers))

    def _answer_schema(self, name: str) -> Json:
        question = self.questions[name]
        if isinstance(question, Number):
            low, high = question.score_range()
            return {"type": "number" if question.decimals else "integer", **self._limits(minimum=low, maximum=high)}
        if question.choices() is None:
            return self._string(LONGEST_TEXT)
        one = _one_of(self.options(name))
        if isinstance(question, Spans):
            mark = _object(part=_one_of(list(self.parts) or [""]), quote=self._string(LONGEST_QUOTE), label=one)
            return {"type": "array", "items": mark, **self._limits(maxItems=MOST_MARKS)}
        if isinstance(question, Labels):
            limits = self._limits(minItems=int(question.required), maxItems=len(question.options))
            return {"type": "array", "items": one, **limits}
        return one

    def _string(self, longest: int) -> Json:
        return {"type": "string", **self._limits(maxLength=longest)}

    def _limits(self, **limits: float) -> Json:
        return limits if isinstance(self.brief.model, LocalModel) else {}


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _one_of(values: list[Any]) -> Json:
    return {"type": "string" if isinstance(values[0], str) else "integer", "enum": values}


def _json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)
