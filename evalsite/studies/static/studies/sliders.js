// A finger on a slider. Browsers move the thumb as a scroll begins and miss some taps, so their own handling is undone.

import { answer } from "./answers.js";
import { show, valueOf } from "./questions.js";

const SLOP = 10; // pixels that a tap may stray
const THUMB = 26; // its width in questions.css
let touch = null; // `move` is "tap" until it turns out to be a "slide" or a "scroll"

function valueAt(x) {
  const { left, right, width } = touch.slider.getBoundingClientRect();
  const fromStart = getComputedStyle(touch.slider).direction === "rtl" ? right - x : x - left;
  const share = Math.min(1, Math.max(0, (fromStart - THUMB / 2) / (width - THUMB)));
  const [low, high] = [Number(touch.slider.min), Number(touch.slider.max)];
  return String(Math.round(low + share * (high - low)));
}

const preview = () => show(touch.question, touch.move === "slide" ? valueAt(touch.x) : touch.before);

document.addEventListener("touchstart", ({ target, changedTouches: [start] }) => {
  if (touch) {
    touch.move = "scroll"; // a second finger zooms
  } else if (target.matches("[type=range]:enabled")) {
    const question = target.closest(".question");
    touch = { slider: target, question, before: valueOf(question), start, x: start.clientX, move: "tap" };
  }
});

document.addEventListener("touchmove", ({ touches: [now] }) => {
  if (!touch) return;
  const [across, down] = [Math.abs(now.clientX - touch.start.clientX), Math.abs(now.clientY - touch.start.clientY)];
  if (touch.move === "tap" && Math.max(across, down) > SLOP) touch.move = across > down ? "slide" : "scroll";
  touch.x = now.clientX;
  preview();
});

// The browser has taken the gesture for itself.
document.addEventListener("pointercancel", () => {
  if (touch) touch.move = "scroll";
});

document.addEventListener("input", (event) => {
  if (event.target !== touch?.slider) return;
  event.stopPropagation();
  preview();
}, { capture: true });

for (const type of ["touchend", "touchcancel"]) {
  document.addEventListener(type, (event) => {
    if (!touch || event.touches.length) return;
    if (event.cancelable) event.preventDefault(); // or a click would follow
    if (type === "touchend" && touch.move !== "scroll") answer(touch.question, valueAt(touch.x));
    else show(touch.question, touch.before);
    touch = null;
  });
}
