"""A model that plays simulated participants, each from a short description.

A player gets `Screen`s and nothing else, so it knows no more of the agents than a person would.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import Any, TypeVar

from agents import languages
from agents.backends.base import Generation, Model, Request, Sampling
from agents.backends.local import LocalModel
from agents.dialogue import Utterance
from agents.lib import seeds
from agents.lib.errors import describe
from agents.memory.base import Recall
from agents.prompts.reply import Prompt, PromptTooLong
from agents.prompts.wording import default_wording, one_line
from agents.turn import calls
from annotations.forms import MAX_ANSWER_LENGTH
from annotations.questions.base import Given
from evalsite.studies.participation.form_screens import FormScreen, QuestionScreen
from evalsite.studies.participation.screens import ChatScreen, Screen
from evalsite.studies.piloting import player_texts

T = TypeVar("T")
TRIES = 3
THREADS = 8
# In characters: how much a player reads of the screens before, and of the present one.
RECALLED, SHOWN = 4_000, 12_000
# A local model is slow and tends to ramble. On a server, reasoning counts towards the limit.
LOCAL_TOKENS = 120


class Thinking(Exception):
    """The player's model is at work. Ask again later."""


class PlayerFailed(Exception):
    pass


@dataclass
class Cast:
    """The model, the people whom it plays in turn, and how it has done. It is closed when the simulation ends."""

    model: Model
    people: Sequence[str]
    language: str
    played: dict[str, str] = field(default_factory=dict)  # by participant
    written: Counter[str] = field(default_factory=Counter)  # of "messages" and of "answers"
    unusable: Counter[str] = field(default_factory=Counter)
    usage: calls.Usage = field(default_factory=calls.Usage)

    def __post_init__(self) -> None:
        self.texts = player_texts.texts(self.language)
        self.people = self.people or self.texts.people
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="player")
        self._lock, self._is_closed = Lock(), Event()

    def close(self) -> None:
        self._is_closed.set()
        self.threads.shutdown(cancel_futures=True)

    def check(self) -> None:
        """So that no pilot is enrolled for a model that cannot be reached."""
        self.generate(self.role(self.people[0]), languages.about(self.language).test_message, seed=0)

    def player(self, participant: str, seed: int) -> "Player":
        self.played[participant] = person = self.people[len(self.played) % len(self.people)]
        return Player(self, self.role(person), seed)

    def role(self, person: str) -> str:
        role = self.texts.role.format(person=one_line(person))
        if languages.is_known(self.language) and not languages.lacks(self.language, player_texts.FILE):
            return role
        name = languages.about(self.language).english_name if languages.is_known(self.language) else self.language
        return f"{role}\n\n{self.texts.language.format(language=name)}"

    def generate(self, role: str, task: str, seed: int) -> Generation:
        wording = default_wording(languages.nearest(self.language)).model_copy(update={"prompt": role})
        prompt = Prompt(wording, Recall(), (Utterance("participant", task),))
        sampling = Sampling.model_validate({"max_tokens": LOCAL_TOKENS} if isinstance(self.model, LocalModel) else {})
        try:
            generation = calls.generate(self.model, Request(prompt, sampling, seed, self.language), self._go_on)
        except (PromptTooLong, calls.Abandoned):
            raise
        except Exception as error:
            raise PlayerFailed(f"The model that plays the participants failed. {describe(error)}") from error
        with self._lock:
            self.usage.add(generation)
        return generation

    def _go_on(self, _text: str) -> None:
        if self._is_closed.is_set():
            raise calls.Abandoned

    def count(self, what: str, *, is_usable: bool) -> None:
        with self._lock:
            (self.written if is_usable else self.unusable)[what] += 1


class Player:
    """One played participant. Where the model gives nothing usable, the script's own line or answer is to stand."""

    def __init__(self, cast: Cast, role: str, seed: int) -> None:
        self.cast, self.texts, self.role, self.seed = cast, cast.texts, role, seed
        self._screens: dict[str, str] = {}  # by step, in the order seen
        self._answered: dict[tuple[str, str], str] = {}  # by form and question
        self._names: list[str] = []  # of the partners on the screen
        self._replies: dict[str, str] = {}  # on the screen, by id
        self._pending: dict[Hashable, Future[Any]] = {}
        self._asked = 0

    @property
    def is_thinking(self) -> bool:
        return not all(future.done() for future in self._pending.values())

    def look(self, screen: Screen) -> None:
        if screen.step:
            self._screens[screen.step] = self.texts.of_screen(screen)
            self._names = [chat.partner for chat in screen.conversations]
            self._replies = {line.id: line.text for chat in screen.conversations for line in chat.messages}

    def message(self, chat: ChatScreen) -> str | None:
        def read(output: str) -> str | None:
            text = self.texts.read_text(output, chat.min_words, chat.max_message_length, self._names)
            is_parroted = any(line.speaker == "agent" and one_line(line.text) == text for line in chat.messages)
            return None if is_parroted else text

        return self._in_background(chat.id, lambda: self._ask("messages", self.texts.for_message(chat), read))

    def answers(self, form: FormScreen, names: Collection[str]) -> dict[str, Given]:
        """To those of its questions that are among `names`, as far as the model gives any."""
        questions = [each for each in form.questions if each.name in names and player_texts.is_playable(each)]

        def answer_all() -> dict[str, Given]:
            given = {question.name: self._answer(form, question) for question in questions}
            return {name: value for name, value in given.items() if value is not None}

        return self._in_background(form.id, answer_all) if questions else {}

    def _answer(self, form: FormScreen, question: QuestionScreen) -> Given | None:
        def read(output: str) -> Given | None:
            if player_texts.is_written(question):
                return self.texts.read_text(output, question.min_words, MAX_ANSWER_LENGTH, self._names)
            return player_texts.read_choice(output, question)

        value = self._ask("answers", self.texts.for_answer(question, self._replies.get(form.about or "")), read)
        if value is not None and form.about not in self._replies:
            label = next((each.label for each in question.options or [] if each.value == value and each.label), value)
            shown = ", ".join(label) if isinstance(label, list) else one_line(str(label))
            self._answered[form.id, question.name] = self.texts.answered.format(
                question=question.whole_text, answer=shown
            )
        return value

    def _in_background(self, key: Hashable, work: Callable[[], T]) -> T:
        """So that the other participants go on meanwhile."""
        if key not in self._pending:
            self._pending = {key: self.cast.threads.submit(work)}
            raise Thinking
        result: T = self._pending.pop(key).result()
        return result

    def _ask(self, what: str, task: str, read: Callable[[str], T | None]) -> T | None:
        value, share = None, 1.0
        for _try in range(TRIES):
            self._asked += 1
            try:
                prompt = f"{self._context(share)}\n\n{task}".lstrip()
                generation = self.cast.generate(self.role, prompt, seeds.derive(self.seed, "player", self._asked))
            except PromptTooLong:
                share /= 4
                continue
            if (value := read(_usable_part(generation))) is not None:
                break
        self.cast.count(what, is_usable=value is not None)
        return value

    def _context(self, share: float) -> str:
        """What they have answered and seen. The oldest part of a text that is too long goes."""
        *earlier, present = self._screens.values()
        recalled = [_end_of("\n\n".join(filter(None, earlier)), share * RECALLED)]
        recalled.append(_end_of("\n".join(self._answered.values()), share * RECALLED))
        parts = [self.texts.before, *filter(None, recalled)] if any(recalled) else []
        parts += [self.texts.now, _end_of(present, share * SHOWN)] if present else []
        return "\n\n".join(parts)


def _usable_part(generation: Generation) -> str:
    if generation.finish_reason == "length":
        return player_texts.whole_sentences(generation.text)
    return generation.text if generation.finish_reason == "stop" else ""


def _end_of(text: str, length: float) -> str:
    return text if len(text) <= length else "…" + text[-int(length) :]
