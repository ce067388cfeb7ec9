"""A folder for each language, named by its code. docs/architecture.md says what goes into one."""

import importlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import yaml

DEFAULT = "en"
ABOUT = "language.yaml"  # a folder that has it is a language
PROMPTS = "prompts.yaml"  # agents can speak a language that has it
ANALYSER = "words.py"


@dataclass(frozen=True)
class About:
    """What `language.yaml` says."""

    name: str  # in the language itself
    english_name: str
    aliases: list[str]  # for partners: none is a person's name or a hint of quality. Seeds draw by position.
    simulated: list[str]  # what simulated participants say
    test_message: str  # for a test of the models; it holds a fact that any memory should keep
    # What an agent that speaks first gets in place of a message.
    cue: str = "(The other person has just opened the chat, and has not written yet. Write the first message.)"
    short_reply: int = 25  # characters, for `continue_short: true`
    space: str = " "  # between words and sentences
    script: str = ""  # a pattern for one of its letters, unless they are Latin
    is_ascii: bool = False  # its words are spelt with a to z alone
    mixed_with: list[str] = field(default_factory=list)  # languages whose cue words count in its chats too


@dataclass(frozen=True)
class Word:
    """What the function `words` of a language's `words.py` finds."""

    text: str
    lemma: str
    part: str  # of speech, in the analyser's own tags
    is_name: bool = False  # of a person, if the analyser can tell


@cache
def _folders(*roots: str) -> dict[str, Path]:
    return {found.parent.name: found.parent for root in roots for found in Path(root).glob(f"*/{ABOUT}")}


def codes(*files: str) -> list[str]:
    """Of the languages that have all of `files`."""
    return [code for code in sorted(_folders(*__path__)) if not lacks(code, *files)]


def lacks(code: str, *files: str) -> list[str]:
    return [file for file in files if not path(code, file).exists()]


def is_known(code: str) -> bool:
    return nearest(code) in (code, code.partition("-")[0])


def nearest(code: str) -> str:
    """The folder that serves a language: its own, that of `de` for `de-at`, or else the default one."""
    return next((each for each in (code, code.partition("-")[0]) if each in _folders(*__path__)), DEFAULT)


def path(code: str, file: str) -> Path:
    return _folders(*__path__)[nearest(code)] / file


def read(code: str, file: str, *, typed: bool = False) -> Any:
    """A YAML file. Unless it is `typed` every value is text, so that a word such as `no` stays a word."""
    return yaml.load(path(code, file).read_bytes(), yaml.SafeLoader if typed else yaml.BaseLoader)


@cache
def about(code: str) -> About:
    return About(**read(code, ABOUT, typed=True))


def heard_in(code: str) -> list[str]:
    return [code, *about(code).mixed_with]


def analyser(code: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{code}.words")
