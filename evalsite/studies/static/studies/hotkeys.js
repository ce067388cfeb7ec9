// A digit answers the current question, which is the one in focus or else the first that has no answer.

import { answer, nextQuestion, pointAt, questions, valueOf } from "./answers.js";

const isTyping = () => document.activeElement.matches("textarea, input[readonly], input[type=text]");

// A rater with hundreds of items should not have to tab out of an optional comment each time.
const isWanted = (question) => !valueOf(question) && !question.matches(".rating .text:not([data-required])");

function current() {
  return document.activeElement.closest(".question") ?? (isTyping() ? null : nextQuestion());
}

function mark() {
  const marked = current();
  for (const question of questions()) question.classList.toggle("current", question === marked);
}

function moveOn(from) {
  const all = questions();
  const next = all.slice(all.indexOf(from) + 1).find(isWanted);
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
    if (option.type === "checkbox") {
      question.focus();
      option.click();
    } else {
      answer(question, option.value);
      moveOn(question);
    }
  } else if (event.key === "Enter" && !event.repeat && !event.target.matches("a, button, summary")) {
    event.preventDefault();
    if (event.target.closest(".question")) moveOn(question);
    else document.getElementById("advance")?.requestSubmit();
  } else if (document.querySelector(`[data-hotkey="${event.code}"]`)) {
    event.preventDefault();
    document.querySelector(`[data-hotkey="${event.code}"]`).click();
    document.querySelector(".skip[open] [type=text]")?.focus();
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
// After going back an item, the next digit is for its first question.
if (document.querySelector(".rating") && !questions().some(isWanted)) questions()[0]?.focus();
mark();
