// The page follows the end of a chat, but never past the start of a long reply.

import { topOfView } from "./questions.js";

const MARGIN = 12;
const page = document.documentElement;
const topOf = (element) => element.getBoundingClientRect().top;
const bubbles = () => [...document.querySelectorAll(".single .log .bubble")];
const isAtBottom = () => page.scrollHeight - scrollY - innerHeight < 160;

export function toBottom() {
  if (document.querySelector(".single")) scrollTo(0, page.scrollHeight);
}

// Only ever downwards, so that a reply that is still growing leaves its reader alone.
function toLatest() {
  const latest = bubbles().at(-1);
  if (latest?.matches(".agent")) scrollBy(0, Math.max(0, topOf(latest) - topOfView() - MARGIN));
  else if (latest) toBottom();
}

let before = null;

document.addEventListener("htmx:beforeSwap", ({ detail: { shouldSwap, requestConfig } }) => {
  if (!shouldSwap) return;
  const messages = bubbles().filter((bubble) => bubble.id);
  const anchor = messages.findLast((bubble, index) => !index || topOf(bubble) < topOfView() + 2 * MARGIN);
  before = { wasAtBottom: isAtBottom() && !requestConfig.elt.matches(".more"), id: anchor?.id, top: anchor && topOf(anchor) };
});

// Older lines can appear above, and ratings between the replies. The turn that was being read keeps its place.
document.addEventListener("htmx:afterSettle", () => {
  const anchor = before?.id && document.getElementById(before.id);
  if (anchor) scrollBy(0, topOf(anchor) - before.top);
  if (before?.wasAtBottom) toLatest();
  before = null;
});

if (document.querySelector(".single .composer")) {
  toLatest();
  // A banner makes the bar taller, which would push the latest message out of sight.
  let barHeight = topOfView();
  new ResizeObserver(() => {
    scrollBy(0, topOfView() - barHeight);
    barHeight = topOfView();
  }).observe(document.querySelector(".bar"));
}
