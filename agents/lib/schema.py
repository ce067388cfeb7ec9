"""The base of every part of a study file, and the value types that the parts share."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from agents import languages

Location = tuple[str | int, ...]
Problem = tuple[Location, str]
T = TypeVar("T")
_LISTED, _COMPARED, _REPORTED = 40, 500, 100  # names, and problems


def raise_problems(problems: Iterable[Problem]) -> None:
    """Fail validation at places below the value being validated, so that each error gets its own line."""
    errors = [
        InitErrorDetails(type=PydanticCustomError("problem", "{text}", {"text": text}), loc=place, input=None)
        for place, text in islice(problems, _REPORTED)
    ]
    if errors:
        raise ValidationError.from_exception_data("study", errors)


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not one of `known`, with the likeliest cure."""
    known = list(known)
    typed = unicodedata.normalize("NFKC", str(name)).lower()
    if close := _closest(typed, known):
        return f"unknown {what} `{name}`. Did you mean `{close}`?"
    choices = ", ".join(known[:_LISTED]) + (f" and {len(known) - _LISTED:,} more" if len(known) > _LISTED else "")
    return f"unknown {what} `{name}`. " + (f"Choose from: {choices}." if known else "None is defined.")


def _closest(typed: str, known: list[str]) -> str | None:
    """One that is a single slip of the finger away or, if it is long, two."""
    for name in difflib.get_close_matches(typed[:100], known[:_COMPARED], cutoff=0.7):
        same = sum(block.size for block in difflib.SequenceMatcher(None, name, typed[:100]).get_matching_blocks())
        if max(len(name), len(typed)) - same <= (2 if len(name) >= 10 else 1):
            return name
    return None


def pick(registry: Mapping[str, T], what: str, name: object, place: Location = ()) -> T:
    if not isinstance(name, str) or name not in registry:
        raise_problems([(place, unknown(what, name, registry))])
    return registry[str(name)]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _name_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            keys = cls.model_fields
            raise_problems(((key,), unknown("key", key, keys)) for key in data if key not in keys)
        return data

    @field_validator("*", mode="before")
    @classmethod
    def _fold_numbers_and_keywords(cls, value: Any, info: ValidationInfo) -> Any:
        kind = getattr(cls.model_fields.get(str(info.field_name)), "annotation", None)
        return (
            fold(value)
            if kind in (int, int | None, float, float | None, bool) or get_origin(kind) is Literal
            else value
        )


def fold(value: Any) -> Any:
    """Where only a number or a keyword can be meant, `１２` is 12 and `Within` is within."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


_UNITS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1}
_AMOUNT = r"(\d+(?:\.\d+)?)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)\s*"


def parse_duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    text = unicodedata.normalize("NFKC", str(value)).strip()
    if re.fullmatch(r"\d+(\.\d+)?", text):
        raise ValueError(f"`{text}` has no unit. Write `{text}d` for days; the units are s, m, h, d and w.")
    # A capital M could mean months, so it is not read as minutes.
    if not re.fullmatch(f"(?:{_AMOUNT})+", text.lower()) or re.search(r"M(?![a-zA-Z])", text):
        raise ValueError(f"`{value}` is not a length of time. Write a number and a unit: 30s, 10m, 2h, 7d or 1w.")
    seconds = sum(float(number) * _UNITS[unit[0]] for number, unit in re.findall(_AMOUNT, text.lower()))
    if seconds > 520 * _UNITS["w"]:
        raise ValueError(f"`{value}` is too long: the limit is 520w.")
    return timedelta(seconds=round(seconds, 3))


def format_duration(duration: timedelta) -> str:
    seconds = duration.total_seconds()
    for unit in "dhm":
        if seconds and not seconds % _UNITS[unit]:
            return f"{seconds // _UNITS[unit]:.0f}{unit}"
    return f"{seconds:.3f}".rstrip("0").rstrip(".") + "s"


def is_dotted_path(name: object) -> bool:
    return isinstance(name, str) and "." in name and all(part.isidentifier() for part in name.split("."))


def _check_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,59}", name):
        raise ValueError(f"`{name}` cannot be a name. Use up to 60 letters, digits, `-`, `_` and `.`, with no spaces.")
    return name


def _check_language(code: str) -> str:
    if code not in languages.codes():
        raise ValueError(unknown("language", code, languages.codes()))
    return code


Duration = Annotated[timedelta, BeforeValidator(parse_duration), PlainSerializer(format_duration, when_used="json")]
Whole = Annotated[int, BeforeValidator(fold)]
Name = Annotated[str, AfterValidator(_check_name)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Language = Annotated[str, BeforeValidator(fold), AfterValidator(_check_language)]


def gettext_noop(text: str) -> str:
    """Marks a key's title or help for translation, in modules that import no Django. The admin translates it."""
    return text
