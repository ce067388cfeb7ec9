// Sending messages. htmx makes the requests, one at a time for each chat, and swaps in what is new.

import { needsReload, pauseAfter, reasonIn } from "./connection.js";
import { drop, keep, kept, setText } from "./drafts.js";
import { isInView, nextQuestion, pointAt } from "./questions.js";
import { toBottom } from "./scrolling.js";
import { noteSent, signsOfMessage } from "./signs.js";

const hasKeyboard = matchMedia("(hover: hover)").matches;
const composers = () => [...document.querySelectorAll(".composer")];
const tailOf = (composer) => composer.closest(".chat").querySelector(".tail");

// A message that may or may not have arrived cannot be changed. It is sent again under its key until the site answers.
const pending = new Map(); // a composer's id -> { text, key }

function deliver(composer, message) {
  pending.set(composer.id, message);
  keep(composer.id, message);
  complain(composer, "");
  updateComposers();
  htmx.trigger(composer, "request");
}

function settle(composer, complaint) {
  const field = composer.elements.text;
  if (complaint) setText(field, pending.get(composer.id).text + field.value);
  else noteSent(composer.id, pending.get(composer.id));
  pending.delete(composer.id);
  drop(composer.id);
  complain(composer, complaint);
  updateComposers();
}

function complain(composer, text) {
  Object.assign(composer.querySelector(".alert"), { textContent: text, hidden: !text });
}

const mustWait = (composer) => pending.has(composer.id) || "replying" in tailOf(composer).dataset;

function updateComposers() {
  for (const composer of composers()) {
    const bubble = composer.closest(".chat").querySelector(".pending");
    bubble.hidden = !pending.has(composer.id);
    bubble.querySelector("[dir]").textContent = pending.get(composer.id)?.text ?? "";
    composer.querySelector("button").disabled = mustWait(composer);
    // Whatever was typed during the last reply would be lost.
    composer.elements.text.readOnly = "last" in tailOf(composer).dataset;
  }
}

document.addEventListener("submit", (event) => {
  const composer = event.target;
  if (!composer.matches(".composer")) return;
  event.preventDefault();
  const field = composer.elements.text;
  if (mustWait(composer) || !field.value.trim()) return;
  const message = { text: field.value, key: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...signsOfMessage(composer.id) };
  setText(field, "");
  deliver(composer, message);
  toBottom();
});

document.addEventListener("keydown", (event) => {
  // Enter and Escape also end Japanese input. Safari ends the composition first, and only its key code tells.
  if (event.isComposing || event.keyCode === 229) return;
  const isWriting = event.target.matches(".composer textarea");
  if (event.key === "Escape" && (isWriting || event.target === document.body) && nextQuestion()) pointAt(nextQuestion());
  if (!isWriting || event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  Object.assign(parameters, pending.get(elt.id));
});

// A poll goes on by itself afterwards. Anything else has to be triggered.
function pause(element, milliseconds) {
  element.dataset.paused = "";
  setTimeout(() => {
    delete element.dataset.paused;
    htmx.trigger(element, "request");
  }, milliseconds);
}

document.addEventListener("htmx:confirm", (event) => {
  const { elt } = event.detail;
  if ("paused" in elt.dataset || (elt.matches(".composer") && !pending.has(elt.id))) event.preventDefault();
});

// No reply can be shown before the study's shortest delay is over, so until then there is nothing to poll for.
document.addEventListener("htmx:load", ({ detail: { elt } }) => {
  if (elt.dataset.quietMs) pause(elt, Number(elt.dataset.quietMs));
});

// The longer it has polled in vain, the less often it does, so that a waiting crowd leaves time for making its replies.
// That depends on the clock alone, and so is the same for every agent.
const REST_SHARE = 1 / 15;
const LONGEST_REST_MS = 1500;
const inVainSince = new WeakMap(); // by tail, which any news replaces

function rest(tail) {
  if (!inVainSince.has(tail)) inVainSince.set(tail, performance.now());
  pause(tail, Math.min(REST_SHARE * (performance.now() - inVainSince.get(tail)), LONGEST_REST_MS));
}

document.addEventListener("htmx:afterRequest", ({ detail: { requestConfig: { elt }, xhr } }) => {
  const milliseconds = pauseAfter(xhr.status, xhr.getResponseHeader("Retry-After"));
  if (milliseconds) return pause(elt, milliseconds);
  if (needsReload(xhr.status)) return location.reload();
  if (xhr.status === 204 && "replying" in elt.dataset) rest(elt);
  if (!elt.matches(".composer")) return;
  settle(elt, xhr.status < 300 ? "" : reasonIn(xhr.responseText, xhr.getResponseHeader("Content-Type")));
  // Another tab may have moved the chat on.
  if (xhr.status === 409) htmx.trigger(tailOf(elt), "request");
});

document.addEventListener("htmx:afterSettle", () => {
  updateComposers();
  // A reply never takes the focus from anything: a digit that is meant for a message must not become a rating.
  if (document.activeElement !== document.body) return;
  const question = nextQuestion();
  if (question && !composers().length && isInView(question) && !question.matches(".text")) {
    question.focus({ preventScroll: true });
  } else if (hasKeyboard && !question) {
    document.querySelector(".composer textarea:not([readonly]), #advance button")?.focus({ preventScroll: true });
  }
});

// htmx is ready once it has loaded the body.
document.addEventListener("htmx:load", () => {
  for (const composer of composers()) htmx.trigger(composer, "request");
}, { once: true });

for (const { id } of composers()) {
  if (kept(id)) pending.set(id, kept(id));
}
updateComposers();
if (hasKeyboard) composers()[0]?.elements.text.focus({ preventScroll: true });
