"""The participant's interface texts, as a language's folder or a study's `texts` replaces them.

Both map an English text to its replacement. They are laid over Django's catalogue, so code only calls gettext.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated

from django.utils import translation
from django.utils.translation import trans_real
from pydantic import AfterValidator, BeforeValidator

from agents import languages
from agents.lib.schema import Problem, Text, fold, raise_problems, unknown
from annotations.questions import built_in
from annotations.questions.base import Question

FILE = "texts.yaml"
OWN = "-x-"  # in a language tag, what follows is for private use
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")
_OPTIONAL = {"%(characters)s"}  # a least length in characters, for scripts with no spaces


def _as_code(text: str) -> str:
    code = text.lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", code):
        raise ValueError(unknown("language", text, languages.codes()))
    return code


def _problems(texts: Mapping[str, str]) -> Iterator[Problem]:
    for english, text in texts.items():
        needed, given = (set(_PLACEHOLDER.findall(each)) for each in (english, text))
        if (needed := needed - (_OPTIONAL - given)) != given:
            wrong = min(needed - given or given - needed)
            yield (english,), f"keep `{wrong}` as it is." if wrong in needed else f"the original has no `{wrong}`."
        elif sign := re.search("[<>%]", _PLACEHOLDER.sub("", text)):
            yield (english,), f"an interface text cannot hold `{sign[0]}`. Write it as a word."


def _fit_for_pages(texts: dict[str, str]) -> dict[str, str]:
    """Templates do not escape a translation, and put some into attributes."""
    raise_problems(_problems(texts))
    return {english: re.sub(r'"([^"]*)"', r"“\1”", text).replace('"', "”") for english, text in texts.items()}


Code = Annotated[str, BeforeValidator(fold), AfterValidator(_as_code)]
Texts = Annotated[dict[Text, Text], AfterValidator(_fit_for_pages)]


def problems(language: str, texts: Mapping[str, str]) -> Iterator[Problem]:
    if not (texts or languages.is_known(language)):
        cure = "For another one, add `texts: FILE`, which `evalsite texts` starts."
        yield ("language",), f"{unknown('language', language, languages.codes())} {cure}"


def notes(language: str, texts: Mapping[str, str]) -> Iterator[str]:
    """A text that the site does not have is no error, since a later release may have reworded it."""
    known = current(language) if texts else {}
    if strange := [english for english in texts if english not in known]:
        yield f"`texts` has {len(strange)} that the site does not show, such as “{strange[0]}”. See `evalsite texts`."
    if not languages.is_known(language) and (left := [each for each in known if texts.get(each, each) == each]):
        yield f"{len(left)} of the {len(known)} interface texts stay in English, such as “{left[0]}”."


def current(language: str) -> dict[str, str]:
    """Every text that a study can replace, by its English, as it is in that language."""
    found = {}
    with translation.override(locale(language, {})):
        for entry in languages.read(languages.DEFAULT, FILE):
            if isinstance(entry, str):
                found[entry] = translation.gettext(entry)
            else:
                one, several = entry
                found |= {english: translation.ngettext(one, several, n) for english, n in ((one, 1), (several, 2))}
    own = built_in(language)
    for name, question in built_in(languages.DEFAULT).items():
        found |= dict(zip(_wording(question), _wording(own.get(name, question)), strict=False))
    return found


def questions(language: str, texts: Mapping[str, str]) -> dict[str, Question]:
    """The built-in ones."""
    own = built_in(language)
    if not texts:
        return own
    english = built_in(languages.DEFAULT)
    return {name: _reworded(question, english.get(name, question), texts) for name, question in own.items()}


def _wording(question: Question) -> list[str]:
    return [question.text, *filter(None, [question.title]), *getattr(question, "labels", {}).values()]


def _reworded(question: Question, english: Question, texts: Mapping[str, str]) -> Question:
    changes: dict[str, object] = {
        key: texts[text] for key in ("text", "title") if (text := getattr(english, key)) in texts
    }
    if labels := {point: texts[text] for point, text in getattr(english, "labels", {}).items() if text in texts}:
        changes["labels"] = getattr(question, "labels", {}) | labels
    return question.model_copy(update=changes)


def locale(language: str, texts: Mapping[str, str]) -> str:
    """What to give Django's `activate` or `override`."""
    return _register(language, tuple(texts.items()))


@cache
def _register(language: str, own: tuple[tuple[str, str], ...]) -> str:
    is_translated = languages.nearest(language) != languages.DEFAULT and not languages.lacks(language, FILE)
    texts = (languages.read(language, FILE) if is_translated else {}) | dict(own)
    tag = f"{language}{OWN}{hashlib.sha256(repr(own).encode()).hexdigest()[:8]}" if own else language
    if texts:
        # Django has no public way to add a catalogue that is not in a file.
        trans_real._translations[tag] = _Overlay(language, tag, texts)  # type: ignore[attr-defined]
    return tag


class _Overlay(trans_real.DjangoTranslation):
    def __init__(self, language: str, tag: str, texts: Mapping[str, str]) -> None:
        super().__init__(language)
        self.tag, self.texts = tag, texts

    def to_language(self) -> str:
        return self.tag

    def gettext(self, message: str) -> str:
        return self.texts.get(message.rpartition(trans_real.CONTEXT_SEPARATOR)[2]) or super().gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.texts.get(msgid1 if n == 1 else msgid2) or super().ngettext(msgid1, msgid2, n)
