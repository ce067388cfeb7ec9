// What someone has typed stays on their device until the site has it, the step is over, or the device forgets them.

import { read, remove, removeWhere, write } from "./storage.js";

const { participant } = document.body.dataset;
const folderOf = (code) => `evalsite/${code}/`;
let ofThisPage;

export const kept = (name) => read(ofThisPage + name);
export const keep = (name, value) => write(ofThisPage + name, value);
export const drop = (name) => remove(ofThisPage + name);
export const forget = (code) => removeWhere((key) => key.startsWith(folderOf(code)));

// For a field with `data-draft`.
export function setText(field, text) {
  field.value = text;
  remember(field);
}

function remember({ dataset, value }) {
  if (value) keep(dataset.draft, value);
  else drop(dataset.draft);
}

function begin() {
  const { step } = document.body.dataset;
  ofThisPage = `${folderOf(participant)}${step || "menu"}/`;
  if (step) removeWhere((key) => key.startsWith(folderOf(participant)) && !key.startsWith(ofThisPage));
  for (const field of document.querySelectorAll("[data-draft]")) setText(field, field.value || (kept(field.dataset.draft) ?? ""));
}

begin();
document.addEventListener("evalsite:item", begin);
document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-draft]")) remember(target);
});
