// What every participant page needs: local times, the copy button, the menu, and waking up when a session opens.

import { untilReachable } from "./connection.js";
import "./leaving.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short", year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short",
});
for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const field = document.getElementById(target.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // There is no navigator.clipboard over plain HTTP, and another site's frame may not use it.
    document.execCommand("copy");
  }
  target.textContent = target.dataset.done;
});

const openPopups = () => document.querySelectorAll(".popup[open]");

document.addEventListener("click", ({ target }) => {
  for (const popup of openPopups()) popup.open = popup.contains(target);
});
document.addEventListener("keydown", (event) => {
  // Escape also cancels Japanese input.
  if (event.key !== "Escape" || event.isComposing || event.keyCode === 229) return;
  for (const popup of openPopups()) {
    popup.open = false;
    popup.querySelector("summary").focus();
    event.stopPropagation();
  }
}, { capture: true });

const waiting = document.querySelector("[data-reload-at]");
if (waiting) {
  // Measured against the server's clock, since the device's may be wrong.
  const due = Date.now() + (new Date(waiting.dataset.reloadAt) - new Date(waiting.dataset.now));
  const timer = setInterval(() => {
    if (Date.now() < due) return;
    clearInterval(timer);
    untilReachable().then(() => location.reload());
  }, 1000);
}
