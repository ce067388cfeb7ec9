// Each answer is sent as it is given, and again until the server has it. Continue takes along those still unsent.

const given = new Map(); // a question's id -> its latest value
const unsaved = new Map();
const refused = new Set();
let saving = null;
let continuing = null;
let typingTimer;

export const questions = () => [...document.querySelectorAll(".question")];

export function valueOf(question) {
  if (question.matches(".labels")) return [...question.querySelectorAll(":checked")].map(({ value }) => value).join("|");
  const field = question.querySelector("input:checked, textarea, [type=range]:not([data-untouched])");
  return field?.value ?? "";
}

export const nextQuestion = () => questions().find((question) => !valueOf(question));

const unanswered = () => questions().filter((question) => "required" in question.dataset && !valueOf(question).trim());

export function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

function show(question, value) {
  for (const radio of question.querySelectorAll("[type=radio]")) radio.checked = radio.value === value;
  for (const box of question.querySelectorAll("[type=checkbox]")) box.checked = value.split("|").includes(box.value);
  const field = question.querySelector("textarea, [type=range]");
  if (field && field.value !== value) field.value = value;
  if (field?.type === "range") {
    field.toggleAttribute("data-untouched", value === "");
    question.querySelector("output").value = value;
  }
}

function tally() {
  const line = document.getElementById("tally");
  if (!line || !questions().length) return;
  const left = unanswered().length;
  const answered = questions().some(valueOf);
  const saved = unsaved.size ? line.dataset.saving : answered && !refused.size ? line.dataset.saved : "";
  const text = left ? `${line.dataset.left} ${left}` : saved;
  if (line.textContent !== text) line.textContent = text;
}

function post(url, fields) {
  return fetch(url, {
    method: "POST",
    body: new URLSearchParams(fields),
    headers: { "X-CSRFToken": document.getElementById("step").dataset.csrf, "HX-Request": "true" },
    signal: AbortSignal.timeout(15000),
    keepalive: true,
  });
}

async function send(id, value) {
  const { url, question } = document.getElementById(id).dataset;
  const response = await post(url, { question, value });
  if (response.headers.has("HX-Refresh") || response.status === 403) {
    unsaved.clear();
    location.reload();
    return new Promise(() => {});
  }
  if (response.ok) return "";
  if (![400, 409, 413].includes(response.status)) throw new Error(`status ${response.status}`);
  return response.text();
}

async function saveAll() {
  // One request at a time, so that an older answer can never overtake a newer one.
  while (unsaved.size && !continuing) {
    const [[id, value]] = unsaved;
    try {
      const complaint = await send(id, value);
      if (unsaved.get(id) === value) unsaved.delete(id);
      complaint ? refused.add(id) : refused.delete(id);
      Object.assign(document.getElementById(id).querySelector(".alert"), { textContent: complaint, hidden: !complaint });
      setOffline(false);
    } catch {
      setOffline(true);
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
    tally();
  }
}

function save() {
  if (continuing) return continuing;
  saving ??= saveAll().finally(() => {
    saving = null;
  });
  return saving;
}

export function answer(question, value, delay = 0) {
  show(question, value);
  given.set(question.id, value);
  unsaved.set(question.id, value);
  question.classList.remove("missing");
  tally();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(save, delay);
}

// A click may land on the value that is already shown, which fires no input event. Another tab may have changed it.
for (const type of ["input", "click"]) {
  document.addEventListener(type, ({ target }) => {
    const question = target.closest(".question");
    if (!question) return;
    if (target.matches("[data-clear]")) answer(question, "");
    else if (target.type === "checkbox") type === "input" && answer(question, valueOf(question));
    else if (target.type === "radio") type === "click" && answer(question, target.value);
    else if (type === "input" || target.type === "range") answer(question, target.value, 400);
  });
}

export function pointAt(question) {
  question.scrollIntoView({ block: "center" });
  (question.querySelector("textarea, [type=range]") ?? question).focus({ preventScroll: true });
}

// True if the server has stored them and finished the step. Otherwise they are sent one by one, which says what is wrong.
async function continueWithAnswers(advance) {
  await saving;
  const answers = [...unsaved].map(([id, value]) => {
    const { form, question } = document.getElementById(id).dataset;
    return [`${form}:${question}`, value];
  });
  const fields = [["step", advance.elements.step.value], ...answers];
  const isWorthTrying = unsaved.size && [...refused].every((id) => unsaved.has(id));
  const response = isWorthTrying && (await post(advance.dataset.withAnswers, fields).catch(() => null));
  return response?.status === 204 && !response.headers.has("HX-Refresh");
}

document.addEventListener("submit", async (event) => {
  if (!event.target.matches("#advance, [data-after-saving]")) return;
  event.preventDefault();
  if (continuing) return;
  if (event.target.id !== "advance") {
    while (unsaved.size) await save();
    return event.target.submit();
  }
  const missing = unanswered();
  for (const question of missing) question.classList.add("missing");
  if (missing.length) return pointAt(missing[0]);
  continuing = continueWithAnswers(event.target).finally(() => {
    continuing = null;
  });
  if (await continuing) {
    unsaved.clear();
    return location.assign(location.pathname);
  }
  while (unsaved.size) await save();
  if (refused.size) return pointAt(document.getElementById([...refused][0]));
  document.getElementById("advance").submit();
});

// The server may have drawn a swapped-in question before its latest answer arrived.
document.addEventListener("htmx:afterSettle", () => {
  for (const [id, value] of given) show(document.getElementById(id), value);
  tally();
});
document.addEventListener("visibilitychange", save);
window.addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

tally();
const firstMissing = document.querySelector(".question.missing");
if (firstMissing) pointAt(firstMissing);
