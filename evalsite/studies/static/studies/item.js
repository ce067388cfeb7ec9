// A rater's item opens at what is to be rated: the start of the reply, with the message that it answers above it.

import { topOfView } from "./questions.js";

const MARGIN = 8;
const page = document.documentElement;
let material;
const box = (element) => element.getBoundingClientRect();

function open() {
  // With no room for both, the item and its questions scroll as one page. So they do if questions are in the item.
  const isUnfolded = material.classList.toggle("unfolded", page.scrollHeight > innerHeight + 1 || !!material.querySelector(".ratings"));
  const view = isUnfolded ? { top: topOfView(), bottom: box(document.getElementById("advance")).top } : box(material);
  const judged = material.querySelector(".sides:has(.judged), .judged, .fact");
  const hasInstructions = material.querySelector("details[open]");
  if (!judged || hasInstructions || box(judged).bottom <= view.bottom) return;
  const prompt = [...material.querySelectorAll(".passage > .log > .bubble:not(.judged)")].at(-1) ?? judged;
  const half = (view.bottom - view.top) / 2;
  // A long reply starts in the upper half, and a short one ends in the middle, below as much context as fits.
  const start = Math.max(box(prompt).top - MARGIN, box(judged).top - half);
  (isUnfolded ? page : material).scrollTop += Math.min(start, box(judged).bottom - half) - view.top;
}

function sayIfThereIsMore() {
  material.classList.toggle("has-more", material.scrollHeight - material.scrollTop - material.clientHeight > MARGIN);
}

const sizes = new ResizeObserver(sayIfThereIsMore);

function begin() {
  material = document.querySelector(".material");
  open();
  material.addEventListener("scroll", sayIfThereIsMore);
  sizes.disconnect();
  for (const element of [material, material.firstElementChild]) sizes.observe(element);
}

begin();
document.addEventListener("evalsite:item", begin);
