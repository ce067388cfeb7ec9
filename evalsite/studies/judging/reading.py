"""Reading what a judge wrote. An answer counts only if a rater could have given it, and none is guessed."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from agents.backends.base import Generation
from agents.lib import offsets
from agents.lib.text import fold_name, storable
from annotations.items.marking import Part
from annotations.models import Verdict
from annotations.questions import pages
from annotations.questions.base import Answer
from annotations.questions.choice import Position
from annotations.questions.spans import Mark, Spans, as_answer
from evalsite.studies.judging.prompts import Sheet

Flaw = Verdict.Flaw


@dataclass(frozen=True)
class Reading:
    answers: dict[str, tuple[str, float | None, str]]  # as a verdict keeps them
    reason: str = ""
    flaw: str = ""


class _Unusable(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def unusable(sheet: Sheet, flaw: Flaw) -> Reading:
    asked = {name: Answer() for name, question in sheet.answerable.items() if not question.when}
    return Reading(_typed(sheet, asked), flaw=flaw)


def _typed(sheet: Sheet, answers: dict[str, Answer]) -> dict[str, tuple[str, float | None, str]]:
    return {name: (sheet.questions[name].type, answer.score, answer.text) for name, answer in answers.items()}


def read(sheet: Sheet, generation: Generation) -> Reading:
    if generation.prompt_cut:
        return unusable(sheet, Flaw.TOO_LONG)
    if generation.finish_reason in ("refusal", "content_filter"):
        return unusable(sheet, Flaw.REFUSED)
    if (written := _object_in(generation.text)) is None:
        return unusable(sheet, Flaw.CUT_SHORT if generation.finish_reason == "length" else Flaw.NOT_JSON)
    given, flaws = {}, {}
    for name in sheet.answerable:
        try:
            if answer := _answer(sheet, name, written["answers"].get(name)):
                given[name] = answer
        except _Unusable as error:
            flaws[name] = error.flaw
    answers = pages.counting(sheet.questions, given)
    flaws = {
        name: flaw for name, flaw in flaws.items() if pages.holds(sheet.questions[name].when, sheet.questions, answers)
    }
    reason = storable(str(written.get("reason") or "")).strip()
    return Reading(_typed(sheet, answers | dict.fromkeys(flaws, Answer())), reason, next(iter(flaws.values()), ""))


def _object_in(text: str) -> dict[str, Any] | None:
    """A server that takes no schema lets a model put words or a code fence around it.

    With two such objects it is not known which is meant: one may be quoted from the item.
    """
    found = []
    for start in re.finditer(r'\{\s*"(reason|answers)"', text):
        with suppress(ValueError, RecursionError):
            value = json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]
            if isinstance(value.get("answers"), dict):
                found.append(value)
    return found[0] if len(found) == 1 else None


def _answer(sheet: Sheet, name: str, value: Any) -> Answer | None:
    question, value = sheet.questions[name], _as_listed(value, sheet.options(name))
    if isinstance(question, Spans) and isinstance(value, list):
        value = as_answer(_marks(sheet, value, question.options)).text
    elif isinstance(question, Position) and value is not None:
        value = question.options.index(value) + 1 if value in question.options else 0
    is_left = value in (None, "", [])
    if is_left and not question.required and not isinstance(question, Spans):
        return None
    if is_left or not (answer := question.read(storable(value) if isinstance(value, str) else value)):
        raise _Unusable(Flaw.NO_SUCH_ANSWER)
    return answer


def _as_listed(value: Any, options: list[Any]) -> Any:
    """The one option that it is, whatever its case or width; of a list, each."""
    if isinstance(value, list):
        return [each if isinstance(each, list) else _as_listed(each, options) for each in value]
    same = [option for option in options if isinstance(value, str) and fold_name(str(option)) == fold_name(value)]
    return same[0] if len(same) == 1 else value


def _marks(sheet: Sheet, entries: list[Any], labels: list[str]) -> list[Mark]:
    """A passage that is quoted again with the same label is its next occurrence, if it has one."""
    marks: list[Mark] = []
    for entry in entries:
        if not (isinstance(entry, dict) and all(isinstance(entry.get(key), str) for key in ("quote", "label"))):
            raise _Unusable(Flaw.NO_SUCH_ANSWER)
        places = _places(sheet, str(entry.get("part")), entry["quote"].strip())
        found = [Mark(*place, storable(_as_listed(entry["label"], labels))) for place in places]
        marks.append(next((mark for mark in found if mark not in marks), found[0]))
    return marks


def _places(sheet: Sheet, named: str, quote: str) -> list[tuple[str, int, int]]:
    """In the part that the judge named or, failing that, in the one other part that holds the quotation."""
    found = {name: spans for name, part in sheet.parts.items() if (spans := _occurrences(sheet, part, quote))}
    if named not in found and len(found) != 1:
        raise _Unusable(Flaw.NO_SUCH_QUOTE)
    name = named if named in found else next(iter(found))
    return [(name, start, end) for start, end in found[name]]


def _occurrences(sheet: Sheet, part: Part, quote: str) -> list[tuple[int, int]]:
    """As it is written or else as a rater sees it, with no markup and whatever its white space."""
    if not quote:
        return []
    if exact := [found.span() for found in re.finditer(re.escape(quote), part.text)]:
        return exact
    seen = offsets.seen(part.text, sheet.brief.reply_format if part.speaker == "agent" else "text")
    matches = re.finditer(re.escape(offsets.visible(quote)), "".join(each.character for each in seen))
    return [(seen[found.start()].start, seen[found.end() - 1].end) for found in matches]
