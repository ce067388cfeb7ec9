// Sending messages, and keeping the end of the chat in view. htmx fetches what is new.

import { nextQuestion, pointAt, setOffline } from "./answers.js";

const hasKeyboard = matchMedia("(hover: hover)").matches;
const composers = () => [...document.querySelectorAll(".composer")];
const tailOf = (composer) => composer.closest(".chat").querySelector(".tail");
const isReplying = (composer) => "replying" in tailOf(composer).dataset;
const atBottom = () => document.documentElement.scrollHeight - scrollY - innerHeight < 160;
const toBottom = () => scrollTo(0, document.documentElement.scrollHeight);
const isSingle = Boolean(document.querySelector(".single"));
let following = true;

// The same text is sent again under the same key, so a resend cannot double it.
function renewKey(composer) {
  composer.elements.key.value = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
}

function complain(composer, text) {
  Object.assign(composer.querySelector(".alert"), { textContent: text, hidden: !text });
}

function updateComposers() {
  for (const composer of composers()) {
    composer.querySelector("button").disabled = isReplying(composer);
    // Whatever was typed during the last reply would be lost, and its digits would then be taken for ratings.
    composer.elements.text.readOnly = "last" in tailOf(composer).dataset;
    if (!composer.elements.key.value) renewKey(composer);
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".composer textarea")) renewKey(target.form);
});

document.addEventListener("keydown", (event) => {
  // Enter and Escape also end Japanese input. Safari ends the composition first, and only its key code tells.
  if (!event.target.matches(".composer textarea") || event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape" && nextQuestion()) pointAt(nextQuestion());
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("htmx:beforeRequest", (event) => {
  const composer = event.detail.elt;
  if (!composer.matches(".composer")) return;
  if (isReplying(composer) || !composer.elements.text.value.trim()) event.preventDefault();
  else composer.dataset.sent = composer.elements.text.value;
});

// No reply can be shown before the study's shortest delay is over, so until then there is nothing to poll for.
document.addEventListener("htmx:load", ({ detail: { elt } }) => {
  if (elt.dataset.quietMs) setTimeout(() => delete elt.dataset.quietMs, elt.dataset.quietMs);
});
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.elt.dataset.quietMs) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
  if (xhr.status === 403) return location.reload();
  const refusal = [400, 409, 413, 429].includes(xhr.status);
  const delivered = xhr.status >= 200 && xhr.status < 300;
  if (!elt.matches(".composer")) return setOffline(!delivered);
  complain(elt, delivered ? "" : refusal ? xhr.responseText : elt.querySelector(".alert").dataset.unsent);
  // Another tab may have moved the chat on.
  if (xhr.status === 409) htmx.trigger(tailOf(elt), "refresh");
  if (!delivered) return;
  const field = elt.elements.text;
  if (field.value.startsWith(elt.dataset.sent)) field.value = field.value.slice(elt.dataset.sent.length);
  renewKey(elt);
  if (isSingle) toBottom();
});

document.addEventListener("htmx:beforeSwap", () => {
  following = atBottom();
});

document.addEventListener("htmx:afterSettle", () => {
  updateComposers();
  if (isSingle && following) toBottom();
  // A reply never takes the focus from anything: a digit that is meant for a message must not become a rating.
  if (document.activeElement !== document.body) return;
  if (!composers().length && nextQuestion()) pointAt(nextQuestion());
  else if (hasKeyboard && !nextQuestion()) {
    document.querySelector(".composer textarea:not([readonly]), #advance button")?.focus();
  }
});

updateComposers();
if (isSingle && composers().length && document.querySelector(".chat .bubble")) toBottom();
if (hasKeyboard) composers()[0]?.elements.text.focus({ preventScroll: true });
