// A digit answers the current question, which is the one in focus or else the first that has no answer.

import { answer, nextQuestion, pointAt, questions, valueOf } from "./answers.js";

const isTyping = () => document.activeElement.matches("textarea, input[readonly]");

function current() {
  return document.activeElement.closest(".question") ?? (isTyping() ? null : nextQuestion());
}

function mark() {
  const marked = current();
  for (const question of questions()) question.classList.toggle("current", question === marked);
}

function moveOn(from) {
  const all = questions();
  const next = all.slice(all.indexOf(from) + 1).find((question) => !valueOf(question));
  if (next) pointAt(next);
  else document.querySelector(".composer textarea, #advance button")?.focus();
}

document.addEventListener("keydown", (event) => {
  if (isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
  // By its place on the keyboard, so that it works with Japanese input on and on a French layout.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const question = current();
  const option = digit && question?.querySelector(`[data-key="${digit}"]`);
  if (option) {
    event.preventDefault();
    if (event.repeat) return;
    answer(question, option.value);
    moveOn(question);
  } else if (/^Key/.test(event.code)) {
    document.querySelector(".single .composer textarea")?.focus();
  }
});

document.addEventListener("click", ({ target, detail }) => {
  // After a click with the mouse, the next digit is for the next question. Arrow keys also fire clicks, with no detail.
  if (target.type === "radio" && detail) target.blur();
});
for (const type of ["focusin", "focusout", "input", "htmx:afterSettle"]) {
  document.addEventListener(type, () => setTimeout(mark));
}
mark();
