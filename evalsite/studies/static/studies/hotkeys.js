// A digit answers the current question, which is the one in focus or else the first that has no answer.

import { answer, isUndecided, untilDecided } from "./answers.js";
import { isInView, pointAt, questions, valueOf } from "./questions.js";

const TYPING_PAUSE_MS = 1000;
let overrunUntil = 0;

const isTyping = () => document.activeElement.matches("textarea, input[readonly], input[type=text]");

// After going back an item, the same keys answer the same questions as they did the first time.
let toRevise;

// A rater with hundreds of items should not have to tab out of an optional comment each time.
const isWanted = (question) => (!valueOf(question) || toRevise.has(question)) && !question.matches(".rating .text:not([data-required])");

function current() {
  return document.activeElement.closest(".question") ?? (isTyping() ? null : questions().find(isWanted));
}

function mark() {
  const marked = current();
  for (const question of questions()) question.classList.toggle("current", question === marked);
}

async function moveOn(from) {
  if (isUndecided()) {
    const focus = document.activeElement;
    await untilDecided();
    if (document.activeElement !== focus) return; // they have moved on by themselves
  }
  const all = questions();
  const next = all.slice(all.indexOf(from) + 1).find(isWanted);
  if (next) pointAt(next);
  else document.querySelector(".composer textarea, #advance button")?.focus();
}

// What is printed on the key. Its place on the keyboard tells that with Japanese input on, and for French digits.
function nameOf({ key, code, shiftKey }) {
  if (/^[0-9a-z]$/i.test(key)) return key.toUpperCase();
  return shiftKey ? undefined : /^(?:Digit|Numpad|Key)(\w)$/.exec(code)?.[1];
}

// Someone may still be typing as their chat ends. Until they pause, their keys are neither ratings nor Continue.
function isOverrun(event) {
  if (event.key === "Escape" || event.key === "Tab") overrunUntil = 0;
  if (event.key.length > 1 && !["Enter", "Process"].includes(event.key)) return false;
  const chatsAreOver = document.querySelector(".chat") && !document.querySelector(".composer");
  const isLostLetter = chatsAreOver && !isTyping() && /^[A-Z]$/.test(nameOf(event) ?? "");
  if (!isLostLetter && !event.target.matches(".composer [readonly]") && event.timeStamp >= overrunUntil) return false;
  overrunUntil = event.timeStamp + TYPING_PAUSE_MS;
  return true;
}

function choose(question, option) {
  if (!isInView(question)) return pointAt(question); // nobody answers what they cannot see
  toRevise.delete(question);
  if (option.type === "checkbox") {
    question.focus();
    option.click();
  } else {
    answer(question, option.value);
    moveOn(question);
  }
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isOverrun(event)) return event.preventDefault();
  const isAfterNumber = event.key === "Enter" && event.keyCode !== 229 && !event.isComposing && event.target.matches(".number input");
  if (isTyping() && !isAfterNumber) return;
  const [name, question] = [nameOf(event), current()];
  const option = question?.querySelector(`[data-key="${name}"], [data-letter="${name}"]`);
  const control = document.querySelector(`[data-hotkey="${name}"]`);
  if (option) {
    event.preventDefault();
    if (!event.repeat) choose(question, option);
  } else if (event.key === "Enter" && !event.repeat && !event.target.matches("a, button, summary")) {
    event.preventDefault();
    if (event.target.closest(".question") && !toRevise.has(question)) moveOn(question);
    else document.getElementById("advance")?.requestSubmit();
  } else if (control) {
    event.preventDefault();
    control.click();
    document.querySelector(".skip[open] [type=text]")?.focus();
  } else if (/^Key/.test(event.code)) {
    document.querySelector(".single .composer textarea")?.focus();
  }
});

document.addEventListener("pointerdown", () => {
  overrunUntil = 0;
});
document.addEventListener("click", ({ target, detail }) => {
  if (target.matches("input")) toRevise.delete(target.closest(".question"));
  // After a click with the mouse, the next digit is for the next question. Arrow keys also fire clicks, with no detail.
  if (target.type === "radio" && detail) target.blur();
});
for (const type of ["focusin", "focusout", "input", "htmx:afterSettle"]) {
  document.addEventListener(type, () => setTimeout(mark));
}

function begin() {
  toRevise = new Set(questions().filter((question) => question.matches(".rating *") && valueOf(question)));
  mark();
}

begin();
document.addEventListener("evalsite:item", begin);
