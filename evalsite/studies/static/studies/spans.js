// Marking passages: they are chosen by mouse, touch or keyboard, and then given a label.
// A question's marks are kept as JSON in its hidden field, which is saved like any other answer.

import { answer } from "./answers.js";
import { MarkedText } from "./marked-text.js";
import { allQuestions, nextQuestion, valueOf } from "./questions.js";

const COLOURS = 6;
const GAP = 8;
const MOVES = { ArrowLeft: ["word", -1], ArrowRight: ["word", 1], ArrowUp: ["sentence", -1], ArrowDown: ["sentence", 1] };
const texts = [...document.querySelectorAll("[data-part]")].map((element) => new MarkedText(element));
const asked = allQuestions().filter((question) => question.matches(".spans"));
const marker = document.getElementById("marker");
const labels = new Map(); // each of the marker's buttons -> its question

let chosen = []; // [{text, stretch}]: a selection may reach over several messages
let anchor = null; // where a choice by touch or keyboard began
let cursor = null; // and where the keyboard has taken it
let pointer = "mouse";
let isDragging = false;

const textAt = (target) => texts.find(({ element }) => element.contains(target));
const marksOf = (question) => (valueOf(question).startsWith("[") ? JSON.parse(valueOf(question)) : []);
const offered = () => [...labels.keys()].filter((button) => !labels.get(button).hidden);
const spanning = (a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
const announce = (words) => (document.getElementById("marker-status").textContent = words);
const paint = (name, ranges) => CSS.highlights?.set(name, new Highlight(...ranges));

function colourOf(question, label) {
  return [...labels].findIndex(([button, own]) => own === question && button.value === label) % COLOURS;
}

function listed(question, mark, words) {
  const { remove } = question.querySelector(".marking").dataset;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const button = make("button", { type: "button", className: "quiet", textContent: "×", ariaLabel: `${remove}: ${mark.label}, ${words}` });
  button.addEventListener("click", () => {
    store(question, marksOf(question).filter((other) => JSON.stringify(other) !== JSON.stringify(mark)));
    question.focus();
  });
  const entry = make("li", { className: `colour-${colourOf(question, mark.label)}` });
  entry.append(make("b", { textContent: mark.label }), make("span", { textContent: words, dir: "auto", translate: false }), button);
  return entry;
}

let drawn;
function draw() {
  const state = JSON.stringify(asked.map((question) => [question.hidden, valueOf(question)]));
  if (state === drawn) return;
  drawn = state;
  const ranges = Array.from({ length: COLOURS }, () => []);
  for (const question of asked) {
    const entries = marksOf(question).map((mark) => {
      const text = texts.find(({ part }) => part === mark.part);
      const stretch = text?.stretchOf(mark);
      if (stretch && !question.hidden) ranges[colourOf(question, mark.label)].push(text.rangeOf(stretch));
      return listed(question, mark, stretch ? text.wordsOf(stretch) : "");
    });
    question.querySelector(".marks").replaceChildren(...entries);
    const nothing = question.querySelector("[data-nothing]");
    if (nothing) Object.assign(nothing, { disabled: entries.length > 0, ariaPressed: valueOf(question) === nothing.value });
  }
  ranges.forEach((own, colour) => paint(`colour-${colour}`, own));
}

function store(question, marks) {
  const distinct = [...new Set(marks.map((mark) => JSON.stringify(mark)))];
  answer(question, distinct.length ? `[${distinct}]` : "");
  draw();
}

function choose(stretches) {
  chosen = stretches;
  paint("chosen", chosen.map(({ text, stretch }) => text.rangeOf(stretch)));
  marker.hidden = !chosen.length || isDragging || !offered().length;
  marker.classList.toggle("by-keys", pointer === "keyboard");
  for (const [button, question] of labels) button.parentElement.hidden = question.hidden;
  offered().forEach((button, index) => (button.dataset.digit = index < 9 ? index + 1 : ""));
  place();
}

// Under what is chosen, or else above it.
function place() {
  if (marker.hidden) return;
  const { text, stretch } = chosen.at(-1);
  const { left, top, bottom } = text.rangeOf(stretch).getBoundingClientRect();
  const { width, height } = marker.getBoundingClientRect();
  const within = (wanted, most) => `${Math.max(GAP, Math.min(wanted, most - GAP))}px`;
  // A finger still has to reach the passage's last word, so the marker stays at the edge.
  const below = pointer === "touch" ? innerHeight - height - GAP : bottom + GAP;
  const fits = bottom < below && below + height <= innerHeight;
  marker.style.top = within(fits ? below : top - height - GAP, innerHeight - height);
  marker.style.left = within(left, innerWidth - width);
}

function cancel() {
  anchor = null;
  if (textAt(getSelection().anchorNode)) getSelection().removeAllRanges();
  choose([]);
}

function label(button) {
  const [question, { text, stretch }] = [labels.get(button), chosen[0]];
  const marks = chosen.map((each) => ({ ...each.text.offsetsOf(each.stretch), label: button.value }));
  store(question, [...marksOf(question), ...marks]);
  announce(`${question.querySelector(".marking").dataset.marked} ${button.value}, ${text.wordsOf(stretch)}`);
  cancel();
  if (pointer === "keyboard") text.element.focus({ preventScroll: true });
  else document.activeElement.blur();
}

// Mouse, and touch with a long press: the browser's own selection.
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  if (selection.isCollapsed) return; // as it also is after a tap on a label
  const all = texts.map((text) => ({ text, stretch: text.stretchIn(selection.getRangeAt(0)) }));
  anchor = null;
  choose(all.filter(({ stretch }) => stretch));
});
document.addEventListener("pointerdown", ({ target, pointerType }) => {
  if (marker.contains(target)) return;
  pointer = pointerType === "mouse" ? "mouse" : "touch";
  isDragging = pointer === "mouse";
  if (isDragging) choose([]);
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    isDragging = false;
    choose(chosen);
  });
}

// Touch: a tap on the first word, and one on the last.
function tap(text, x, y) {
  const word = text.wordAt(x, y);
  if (!word) return;
  if (!anchor || chosen[0]?.text !== text) anchor = word;
  choose([{ text, stretch: spanning(anchor, word) }]);
}

document.addEventListener("click", (event) => {
  const { target, clientX, clientY } = event;
  const [button, text] = [target.closest("button"), textAt(target)];
  if (labels.has(button)) label(button);
  else if (button?.matches("[data-nothing]")) answer(button.closest(".question"), button.value);
  else if (button?.matches("[data-begin]")) begin();
  else if (text && pointer === "touch" && (anchor || !target.closest("a"))) {
    event.preventDefault(); // a passage may end in a link
    tap(text, clientX, clientY);
  } else if (button?.matches("[data-cancel]") || (pointer === "touch" && !marker.contains(target))) cancel();
  draw();
});

// Keyboard: a cursor of our own, since a browser has none in text that cannot be edited.
function begin() {
  const text = texts.find(({ element }) => element.matches(".agent, .fact")) ?? texts[0];
  cursor = null;
  text?.element.focus();
  if (text) move(text, "word", 1, false);
}

function move(text, granularity, direction, extending) {
  const pieces = text.pieces(granularity);
  const here = cursor?.text === text ? cursor.stretch : null;
  const next = direction > 0 ? pieces.find(([, to]) => !here || to > here[1]) : pieces.findLast(([from]) => !here || from < here[0]);
  const neighbour = texts[texts.indexOf(text) + direction];
  if (!next && !extending && neighbour) {
    neighbour.element.focus({ preventScroll: true });
    return move(neighbour, granularity, direction, false);
  }
  if (!next && !here) return; // a text with nothing to show, such as a rule
  anchor = extending && here ? (anchor ?? here) : (next ?? here);
  cursor = { text, stretch: next ?? here };
  pointer = "keyboard";
  reveal(text.rangeOf(cursor.stretch));
  choose([{ text, stretch: spanning(anchor, cursor.stretch) }]);
  announce(text.wordsOf(chosen[0].stretch));
}

function reveal(range) {
  for (const scroller of [document.querySelector(".material"), document.documentElement]) {
    const view = scroller.matches("html") ? { top: innerHeight / 6, bottom: (innerHeight * 2) / 3 } : scroller.getBoundingClientRect();
    const { top, bottom } = range.getBoundingClientRect();
    scroller.scrollTop += Math.min(top - view.top - GAP, Math.max(0, bottom - view.bottom + 5 * GAP));
  }
}

// True if the key was for marking.
function press({ key, code, shiftKey, target }) {
  const text = textAt(target);
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (text && key in MOVES) move(text, ...MOVES[key], shiftKey);
  else if (key === "Escape" && (text || !marker.hidden)) {
    cancel();
    (nextQuestion() ?? asked[0]).focus();
  } else if (marker.hidden) return false;
  else if (digit) offered().find((button) => button.dataset.digit === digit)?.click();
  else if (key === "Enter" && !marker.contains(target)) offered()[0].focus();
  else return false;
  return true;
}

// Before the page's other keys, to which a digit is a rating and Enter is Continue.
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, input[type=text]")) return;
  if (press(event)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

for (const question of asked) {
  const group = question.querySelector("template").content.firstElementChild;
  for (const button of group.querySelectorAll("button")) {
    button.classList.add(`colour-${labels.size % COLOURS}`);
    labels.set(button, question);
  }
  marker.querySelector("[data-cancel]").before(group);
  new MutationObserver(draw).observe(question, { attributeFilter: ["hidden"] });
}
for (const { element } of texts) element.setAttribute("aria-describedby", "marker-keys");
marker.classList.toggle("several", asked.length > 1);
document.addEventListener("keydown", onKey, true);
document.addEventListener("keyup", draw);
document.addEventListener("focusin", ({ target }) => target.closest(".question, #advance") && cancel());
document.addEventListener("scroll", place, true);
draw();
