// Signs of text that a model wrote: how much was pasted into each field, and how long the page was out of sight or
// of focus. Only these two counts are sent, never the clipboard. They are kept beside the drafts, to outlast a reload.

import { drop, keep, kept } from "./drafts.js";

const SHORTEST_ABSENCE_MS = 1000;
let record;
const isBlank = () => !record.awayMs && record.leftAt === null && !Object.values(record.pasted).some(Boolean);
const save = () => (isBlank() ? drop("signs") : keep("signs", record));
const inSeconds = (milliseconds) => Math.max(0, Math.round(milliseconds / 100) / 10);

// For a written answer: all so far in this step.
export const signsOfAnswer = (id) => ({ pasted_characters: record.pasted[id] ?? 0, seconds_away: inSeconds(record.awayMs) });

// For a message: all since the one before.
export const signsOfMessage = (id) => ({ ...signsOfAnswer(id), seconds_away: inSeconds(record.awayMs - record.sentMs) });

// Once the site has the message. A refused one goes back into its field, and keeps its signs.
export function noteSent(id, { pasted_characters = 0, seconds_away = 0 }) {
  record.pasted[id] = Math.max(0, (record.pasted[id] ?? 0) - pasted_characters);
  record.sentMs += 1000 * seconds_away;
  if (pasted_characters || seconds_away) save();
}

function notePasted(field, text) {
  const owner = field.matches?.("textarea:not([readonly])") && field.closest(".question, .composer");
  if (!owner || !text) return;
  record.pasted[owner.id] = (record.pasted[owner.id] ?? 0) + [...text.replaceAll("\r\n", "\n")].length;
  save();
}

function leave() {
  record.leftAt ??= Date.now();
  save();
}

function comeBack(at = Date.now()) {
  if (record.leftAt === null) return;
  const absence = at - record.leftAt;
  if (absence >= SHORTEST_ABSENCE_MS) record.awayMs += absence;
  record.leftAt = null;
  save();
}

document.addEventListener("paste", ({ target, clipboardData }) => notePasted(target, clipboardData?.getData("text")));
document.addEventListener("drop", ({ target, dataTransfer }) => notePasted(target, dataTransfer?.getData("text")));
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
window.addEventListener("blur", leave);
window.addEventListener("focus", () => comeBack());

function begin() {
  record = kept("signs") ?? { pasted: {}, awayMs: 0, leftAt: null, sentMs: 0 };
  if (!document.hidden) comeBack(Date.now() - performance.now()); // waiting for a slow page is no absence
}

begin();
document.addEventListener("evalsite:item", begin);
