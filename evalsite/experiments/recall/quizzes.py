"""Long conversations with questions about them, in LoCoMo's own file or our plain format."""

import datetime
import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ValidationError, model_validator

from agents.lib.schema import Problem, Schema, Text, fold, raise_problems
from agents.lib.text import fold_name
from evalsite.studies.spec.scenarios import Scenario
from evalsite.studies.studyfile import corpora, errors
from evalsite.studies.studyfile.corpora import plain
from evalsite.studies.studyfile.corpora.source import Source

FORMATS = ["plain", "locomo"]
Place = tuple[int, int]  # a session and an utterance in it, each from 1
_CATEGORIES = {"1": "multi-hop", "2": "temporal", "3": "open-domain", "4": "single-hop", "5": None}  # it has no answer


class _Misfit(Exception):
    """A value that LoCoMo's format does not allow, which would change the scores if it were guessed at."""


def _places(text: object) -> list[Place]:
    return [(int(session), int(turn)) for session, turn in re.findall(r"(\d+)\s*:\s*(\d+)", str(fold(text)))]


def _read_places(value: object) -> list[Place]:
    parts = value if isinstance(value, list) else [value]
    if not parts or not all(map(_places, parts)):
        raise ValueError("write the session and the utterance, such as `2:5`.")
    return [place for part in parts for place in _places(part)]


class Probe(Schema):
    question: Text
    answer: Text
    evidence: Annotated[list[Place], BeforeValidator(_read_places)]
    category: Text | None = None


class Quiz(Scenario):
    dates: list[datetime.date] = []  # of the sessions; without them, a week apart
    questions: list[Probe] = []

    @model_validator(mode="after")
    def _fits_its_sessions(self) -> Self:
        raise_problems(self._problems())
        return self

    def _problems(self) -> Iterator[Problem]:
        if self.dates and len(self.dates) != len(self.sessions):
            yield ("dates",), f"give one date for each of the {len(self.sessions)} sessions."
        places = set(self.places())
        for index, probe in enumerate(self.questions):
            for session, turn in sorted(set(probe.evidence) - places):
                yield ("questions", index, "evidence"), f"session {session} has no utterance {turn}."

    def places(self) -> list[Place]:
        return [(number, turn) for number, lines in enumerate(self.sessions, 1) for turn in range(1, len(lines) + 1)]


def read(source: Source, file_format: str | None) -> list[Quiz]:
    if not source.text.strip():
        raise source.error(None, "the file is empty.")
    if file_format == "plain":
        return corpora.checked(source, plain.read_yaml(source, list[Quiz]))
    data = source.json(source.text)
    samples = enumerate(data if isinstance(data, list) else [data], start=1)
    return corpora.checked(source, [_of_locomo(source, number, sample) for number, sample in samples])


def _of_locomo(source: Source, number: int, sample: Any) -> Quiz:
    try:
        return Quiz.model_validate({"id": sample.get("sample_id") or source.name(number), **_fields(sample)})
    except ValidationError as error:
        raise source.error(f"conversation {number}", errors.with_path(error.errors()[0])) from None
    except _Misfit as error:
        raise source.error(f"conversation {number}", str(error)) from None
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        what = f"it has no `{error.args[0]}`" if isinstance(error, KeyError) else "a value is of the wrong kind"
        raise source.error(f"conversation {number}", f"this is not LoCoMo's format: {what}.") from None


def _fields(sample: dict[str, Any]) -> dict[str, Any]:
    """Its questions name the speakers, so each utterance starts with a name. The first speaker is the participant."""
    talk = sample.get("conversation", sample)
    speakers = {"participant": talk["speaker_a"], "agent": talk["speaker_b"]}
    names = sorted(
        (key for key in talk if re.fullmatch(r"session_\d+", key) and talk[key]), key=lambda key: int(key[8:])
    )
    places = {
        place: f"{number}:{index}"
        for number, name in enumerate(names, start=1)
        for index, turn in enumerate(talk[name], start=1)
        for place in _places(turn["dia_id"])
    }
    # A few marks name no utterance, and a few questions have none.
    marked = [(each, [places[at] for at in _places(each.get("evidence")) if at in places]) for each in sample["qa"]]
    return {
        "sessions": [[_line(turn, speakers) for turn in talk[name]] for name in names],
        "dates": [_date(talk[f"{name}_date_time"]) for name in names],
        "questions": [
            {"question": each["question"], "answer": _answer(each), "evidence": evidence, "category": category}
            for each, evidence in marked
            if evidence and (category := _category(each))
        ],
    }


def _line(turn: dict[str, Any], names: dict[str, str]) -> dict[str, str]:
    role = next((role for role, name in names.items() if fold_name(name) == fold_name(turn["speaker"])), None)
    if role is None:
        raise _Misfit(f"the speaker of {turn['dia_id']} is `{turn['speaker']}`, not {' or '.join(names.values())}.")
    if turn["text"] is None:
        raise _Misfit(f"the `text` of {turn['dia_id']} is null.")
    picture = f" [{turn['blip_caption']}]" if turn.get("blip_caption") else ""
    return {role: f"{names[role]}: {turn['text']}{picture}"}


def _answer(probe: dict[str, Any]) -> str:
    if probe["answer"] is None:
        raise _Misfit(f"the `answer` to “{probe['question']}” is null.")
    return str(probe["answer"])


def _category(probe: dict[str, Any]) -> str | None:
    number = str(probe["category"]).strip().removesuffix(".0")
    if number not in _CATEGORIES:
        raise _Misfit(f"the `category` of “{probe['question']}” is `{probe['category']}`, not a number from 1 to 5.")
    return _CATEGORIES[number]


def _date(text: str) -> datetime.date:
    return datetime.datetime.strptime(text.rpartition(" on ")[2], "%d %B, %Y").date()  # noqa: DTZ007
