"""A task's prompt for one case."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, replace

from agents.dialogue import SPEAKERS, Dialogue
from agents.prompts.wording import Task, one_line, to_dialogue

Fields = Mapping[str, str | Dialogue]


@dataclass(frozen=True)
class FewShot:
    instruction: str
    shots: tuple[tuple[str, str], ...]
    question: str
    json_schema: str = ""  # that the answer is held to, if the backend can do that

    def shorter(self) -> "FewShot":
        """Without the start of a long question, or else its first shot."""
        if self.shots and len(self.question) < 2 * len(self.as_text()) // (len(self.shots) + 2):
            return replace(self, shots=self.shots[1:])
        return replace(self, question=self.question[len(self.question) // 4 + 1 :])

    def as_messages(self) -> list[dict[str, str]]:
        messages = [{"role": "system", "content": self.instruction}]
        for question, answer in self.shots:
            messages += [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]
        return [*messages, {"role": "user", "content": self.question}]

    def as_text(self) -> str:
        shots = "".join(f"{question}\n> {answer}\n\n" for question, answer in self.shots)
        return f"{self.instruction}\n\n{shots}{self.question}\n>"


def few_shot(task: Task, fields: Fields, *, direct: bool = False) -> FewShot:
    """With `direct`, the shots give their answers without their reasoning."""
    shots = []
    for shot in task.shots:
        given = {name: value if isinstance(value, str) else to_dialogue(value) for name, value in shot.given.items()}
        answer = shot.answer if direct or not shot.reasoning else f"{shot.reasoning} => {shot.answer}"
        shots.append((_fill(task, given), answer))
    return FewShot(task.instruction, tuple(shots), _fill(task, fields))


def _fill(task: Task, fields: Fields) -> str:
    values = {name: one_line(each) if isinstance(each, str) else _lines(task, each) for name, each in fields.items()}
    return string.Template(task.question).substitute(values)


def _lines(task: Task, dialogue: Dialogue) -> str:
    """Unless the task names them, whoever spoke last is B, so that one set of shots serves both speakers."""
    labels = task.speakers or {each: "B" if each == dialogue[-1].speaker else "A" for each in SPEAKERS}
    return "\n".join(f"{labels[said.speaker]}: {one_line(said.text)}" for said in dialogue)
