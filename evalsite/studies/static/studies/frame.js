// A study in another site's frame: finding its participant again with no cookies, and telling that site of an ending.

import { read, remove, write } from "./storage.js";

const { slug, origins, ticket, door } = JSON.parse(document.getElementById("embedding").textContent);
const ending = JSON.parse(document.getElementById("ending")?.textContent ?? "null");
const TICKET = `evalsite-frame/${slug}/ticket`;
const KEY = `evalsite-frame/${slug}/key`;

// Every consent form in this browser is the same enrolment, even if the answer to the first was lost.
function shareEnrolmentKey(field) {
  field.value = read(KEY) ?? field.value;
  write(KEY, field.value);
}

function rememberParticipant() {
  if (document.querySelector("[data-forget]")) {
    // Unless the page is about an older ticket, from the tab's history.
    if (read(TICKET) === ticket) [TICKET, KEY].forEach(remove);
  } else if (document.body.dataset.participant) {
    write(TICKET, ticket);
  }
  const field = document.querySelector("input[name=enrolment_key]");
  if (field) shareEnrolmentKey(field);
}

function tellParent() {
  const parentOrigin = location.ancestorOrigins?.[0];
  const targets = origins.includes(parentOrigin) ? [parentOrigin] : origins;
  for (const origin of targets) parent.postMessage({ source: "evalsite", study: slug, ...ending }, origin);
}

// Recruitment sites and helplines refuse to be framed, and the study would be gone from the page.
function openOutside({ target }) {
  const link = target.closest("a[href]");
  if (link && link.origin !== location.origin) Object.assign(link, { target: "_blank", rel: "noreferrer" });
}

if (window.parent !== window) {
  if (ticket) rememberParticipant();
  const wanted = read(TICKET) ?? (ticket || "new");
  if (door && wanted !== ticket) location.replace(`/f/${slug}/${wanted}${door}`);
  else if (ending) tellParent();
  document.addEventListener("click", openOutside, { capture: true });
}
