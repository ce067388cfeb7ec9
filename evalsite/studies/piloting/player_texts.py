"""A participant's screen in words, for a model that plays them, and what to make of the words that come back."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from agents import languages
from agents.chat.transcripts import Line
from agents.lib.text import count_words
from agents.prompts.wording import one_line
from annotations.questions.base import Given, Option, plain_number
from evalsite.studies.participation.form_screens import QuestionScreen
from evalsite.studies.participation.screens import ChatScreen, Screen
from evalsite.studies.rating.item_screens import ItemScreen, PassageScreen

FILE = "player.yaml"
LONGEST_LINE = 1_500  # characters of a message that the player reads
_NUMBER = re.compile(r"(?<![\d.])-?\d+(?:\.\d+)?")
_QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”|「([^「」]*)」')
_SENTENCES = re.compile(r".*[.!?。！？]", re.DOTALL)


@dataclass(frozen=True)
class Texts:
    """What a language's `player.yaml` says."""

    role: str
    language: str
    before: str
    now: str
    chat: str
    empty_chat: str
    you: str
    own_role: str
    persona: str
    item: str
    speakers: dict[str, str]
    fact: str
    answered: str
    message: str
    about_reply: str
    question: str
    write: str
    least_words: str
    choose: str
    choose_several: str
    number: str
    number_between: str
    out_of_character: list[str]
    people: list[str]

    def of_screen(self, screen: Screen) -> str:
        parts = [screen.text, *map(self._of_chat, screen.conversations)]
        parts += self._of_item(screen.item) if screen.item else []
        return "\n\n".join(filter(None, parts))

    def _of_chat(self, chat: ChatScreen) -> str:
        labels = {"participant": self.you, "agent": chat.partner}
        parts = [self.chat.format(partner=chat.partner)]
        if chat.role:
            parts.append(" ".join([self.own_role, *chat.role]))
        if chat.persona:
            parts.append(" ".join([self.persona.format(partner=chat.partner), *chat.persona]))
        # Their own earlier chats are among the screens that they have seen.
        parts += [_transcript(each.messages, labels) for each in chat.earlier if each.is_scenario]
        parts += [f"({chat.gap})"] if chat.gap else []
        return "\n".join([*parts, _transcript(chat.messages, labels) or self.empty_chat])

    def _of_item(self, item: ItemScreen) -> Iterator[str]:
        yield self.item
        yield from map(self._of_passage, (item, *item.sides))
        if item.fact:
            yield f"{self.fact} {item.fact}"

    def _of_passage(self, passage: PassageScreen) -> str:
        agent = self.speakers["agent"]
        parts = [f"{passage.label}:"] if passage.label else []
        parts += [" ".join([self.persona.format(partner=agent), *passage.persona])] if passage.persona else []
        reply = [Line("", "agent", passage.response)] if passage.response else []
        parts += [_transcript(lines, self.speakers) for lines in (*passage.earlier, passage.turns, reply)]
        return "\n".join(filter(None, parts))

    def for_message(self, chat: ChatScreen) -> str:
        return self._with_length(self.message.format(partner=chat.partner), chat.min_words)

    def for_answer(self, question: QuestionScreen, reply: str | None) -> str:
        """`reply` is that under which the question stands, if it does."""
        about = [self.about_reply.format(reply=one_line(reply)[:LONGEST_LINE])] if reply else []
        return "\n".join([*about, self.question.format(question=question.whole_text), self._how_to_answer(question)])

    def _how_to_answer(self, question: QuestionScreen) -> str:
        options: Sequence[Option] = question.options or []
        if not _takes_number(question):
            if not options:
                return self._with_length(self.write, question.min_words)
            how = self.choose_several if question.type == "labels" else self.choose
            return "\n".join([how, *(option.label for option in options)])
        low, high = _ends(question)
        meanings = [f"{option.value} = {option.label}" for option in options if option.label]
        how = self.number if low is None or high is None else self.number_between.format(low=low, high=high)
        return "\n".join([*meanings, how])

    def _with_length(self, task: str, words: int) -> str:
        return f"{task} {self.least_words.format(count=words)}" if words else task

    def read_text(self, output: str, words: int, most: int, others: Sequence[str] = ()) -> str | None:
        """Without a label or quotation marks, and without the lines that it went on to write for `others`."""
        text = re.sub(rf"^\W*{re.escape(self.you)}\W?\W?[:：]\**\s*", "", output.strip())
        labels = "|".join(map(re.escape, (self.you, *others)))
        text = re.split(rf"(?m)^\W*(?:{labels})\W?\W?[:：]", text)[0].strip()
        if quoted := _QUOTED.fullmatch(text):
            text = "".join(quoted.groups("")).strip()
        has_left_part = any(phrase in _folded(text) for phrase in self.out_of_character)
        return text if text and not has_left_part and count_words(text) >= words and len(text) <= most else None


@cache
def texts(language: str) -> Texts:
    return Texts(**languages.read(languages.DEFAULT if languages.lacks(language, FILE) else language, FILE))


def _transcript(lines: Sequence[Line], labels: dict[str, str]) -> str:
    """One line for each message, so that no text can pass for another speaker's."""
    return "\n".join(f"{labels[line.speaker]}: {one_line(line.text)[:LONGEST_LINE]}" for line in lines)


def is_playable(question: QuestionScreen) -> bool:
    return is_written(question) or _takes_number(question) or bool(question.options and question.type != "spans")


def is_written(question: QuestionScreen) -> bool:
    return question.type == "text"


def _takes_number(question: QuestionScreen) -> bool:
    return question.type in ("number", "scale", "slider")


def _ends(question: QuestionScreen) -> tuple[float | None, float | None]:
    values = [option.value for option in question.options or [] if isinstance(option.value, int)]
    return (min(values), max(values)) if values else (question.min, question.max)


def whole_sentences(output: str) -> str:
    """Of a text that a token limit has cut."""
    return match[0] if (match := _SENTENCES.match(output)) else ""


def read_choice(output: str, question: QuestionScreen) -> Given | None:
    """None unless it names exactly one answer or, where several are allowed, at least one."""
    options: Sequence[Option] = question.options or []
    if _takes_number(question):
        return _read_number(output, question)
    named = _named(output, options)
    if question.type == "labels":
        return [str(option.value) for option in named] or None
    return named[0].value if len(named) == 1 else None


def _read_number(output: str, question: QuestionScreen) -> float | None:
    numbers = {float(each) for each in _NUMBER.findall(_folded(output))}
    if not numbers and len(named := _named(output, question.options or [])) == 1:
        numbers = {float(named[0].value)}
    if len(numbers) != 1:
        return None
    number, (low, high) = numbers.pop(), _ends(question)
    is_within = (low is None or number >= low) and (high is None or number <= high)
    return plain_number(number) if is_within and round(number, question.decimals or 0) == number else None


def _named(output: str, options: Sequence[Option]) -> list[Option]:
    """The longest labels are looked for first, so that `Strongly agree` does not name `Agree` too."""
    rest, found = unicodedata.normalize("NFKC", output), []
    for option in sorted((each for each in options if each.label), key=lambda each: -len(each.label)):
        label = unicodedata.normalize("NFKC", option.label)
        flags = re.ASCII if len(label) == 1 else re.ASCII | re.IGNORECASE  # the word `a` does not name side A
        rest, count = re.subn(rf"(?<!\w){re.escape(label)}(?!\w)", " ", rest, flags=flags)
        found += [option] if count else []
    return found


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
