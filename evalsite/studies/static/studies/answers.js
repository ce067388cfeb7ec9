// Each answer is sent as it is given, and again until the server has it. Continue takes along those still unsent.

import { isInTrouble, post, reasonIn, untilReachable } from "./connection.js";
import { drop, keep, kept } from "./drafts.js";
import { allQuestions, pointAt, questions, show, valueOf } from "./questions.js";
import { signsOfAnswer } from "./signs.js";

const given = new Map(); // a question's id -> its latest value
const unsaved = new Map(); // a question's id -> the fields to send
const refused = new Set();
let saving = null;
let isLeaving = false;
let typingTimer;

const unanswered = () => questions().filter((question) => "required" in question.dataset && !valueOf(question).trim());

function tally() {
  const line = document.getElementById("tally");
  if (!line || !questions().length) return;
  const left = unanswered().length;
  const answered = questions().some(valueOf);
  const saved = unsaved.size ? line.dataset.saving : answered && !refused.size ? line.dataset.saved : "";
  const text = left ? `${line.dataset.left} ${left}` : saved;
  if (line.textContent !== text) line.textContent = text;
}

async function saveOldest() {
  const [[id, fields]] = unsaved;
  const { url, form, question } = document.getElementById(id).dataset;
  const response = await post(url, { question, ...fields });
  const news = response.status === 200 ? await response.json().catch(() => null) : {};
  if (!news) return; // it broke off, so the answer is sent again
  const complaint = response.ok ? "" : reasonIn(await response.text(), response.headers.get("Content-Type"));
  if (unsaved.get(id) === fields) {
    unsaved.delete(id);
    if (response.ok) drop(id);
  }
  complaint ? refused.add(id) : refused.delete(id);
  Object.assign(document.getElementById(id).querySelector(".alert"), { textContent: complaint, hidden: !complaint });
  if (news.hidden) showFollowUps(form, news.hidden);
  tally();
}

// The server alone decides what is asked. It forgets a hidden question's answer, which is sent again if it comes back.
function showFollowUps(form, hidden) {
  for (const question of allQuestions().filter(({ dataset }) => dataset.form === form)) {
    const wasHidden = question.hidden;
    question.hidden = hidden.includes(question.dataset.question);
    if (question.hidden) {
      refused.delete(question.id);
      question.classList.remove("missing");
    } else if (wasHidden && valueOf(question)) {
      unsaved.delete(question.id); // so that it comes after the answers that it depends on
      enqueue(question, valueOf(question));
    }
  }
}

// One request at a time, so that an older answer can never overtake a newer one.
async function saveWhile(shouldGoOn) {
  while (saving || (unsaved.size && shouldGoOn())) {
    saving ??= saveOldest().finally(() => {
      saving = null;
    });
    await saving;
  }
}

const save = () => saveWhile(() => !isLeaving);
const saveAll = () => saveWhile(() => true);

// Until then, more questions may be about to appear or to go.
export const isUndecided = () => [...unsaved.keys()].some((id) => "decides" in document.getElementById(id).dataset);
export const untilDecided = () => saveWhile(isUndecided);

function enqueue(question, value) {
  unsaved.set(question.id, { value, ...(question.matches(".text") && signsOfAnswer(question.id)) });
  keep(question.id, value);
}

export function answer(question, value, delay = 0) {
  if (isLeaving) return;
  show(question, value);
  given.set(question.id, value);
  enqueue(question, value);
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
    else if (type === "input" || target.type === "range") answer(question, target.value, question.matches(".number") ? 1500 : 400);
  });
}

// A number waits longer, since half of one is often out of range, but not once its field is left.
document.addEventListener("change", ({ target }) => target.closest(".number") && save());

// Once the step may be over, an answer that changed on the page would not be stored.
function setLeaving(leaving) {
  isLeaving = leaving;
  for (const question of allQuestions()) question.disabled = leaving;
}

async function follow(form) {
  const response = await post(form.action, new FormData(form));
  location.assign(response.redirected ? response.url : location.pathname);
}

// The server's response, if it has stored them and finished the step.
async function continueWithAnswers(advance) {
  await save(); // which now only waits for the request that is on its way
  if ([...refused].some((id) => !unsaved.has(id))) return null;
  const answers = [...unsaved].flatMap(([id, { value, ...signs }]) => {
    const { form, question } = document.getElementById(id).dataset;
    const field = `${form}:${question}`;
    return [[field, value], ...Object.entries(signs).map(([name, count]) => [`${field}:${name}`, count])];
  });
  const response = await post(advance.dataset.withAnswers, [...new FormData(advance), ...answers]);
  return response.ok ? response : null;
}

// A rater's next item comes with that response, and saves them loading a page. Each script begins anew with it.
async function showNext(response) {
  const html = await response.text().catch(() => "");
  if (!html.includes("</main>")) {
    if (response.status === 200) await untilReachable(); // it broke off
    return location.assign(location.pathname);
  }
  const next = new DOMParser().parseFromString(html, "text/html");
  for (const part of [".where", "progress", "main"]) document.querySelector(part).replaceWith(next.querySelector(part));
  document.body.dataset.step = document.getElementById("advance").elements.step.value;
  scrollTo(0, 0);
  document.querySelector("h1").focus({ preventScroll: true });
  document.dispatchEvent(new Event("evalsite:item"));
}

async function goOn(advance) {
  if (isUndecided()) await untilDecided();
  if (isLeaving) return;
  const missing = unanswered();
  for (const question of missing) question.classList.add("missing");
  if (missing.length) return pointAt(missing[0]);
  setLeaving(true);
  const response = await continueWithAnswers(advance);
  if (response) return showNext(response);
  await saveAll(); // one by one, which says what is wrong
  if (!refused.size) return follow(advance);
  setLeaving(false);
  pointAt(document.getElementById([...refused][0]));
}

// The second click of a double click would land on the next item's button.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(".rating #advance button")) event.preventDefault();
});

document.addEventListener("submit", async (event) => {
  if (!event.target.matches("#advance, [data-after-saving]")) return;
  event.preventDefault();
  if (isLeaving) return;
  if (event.target.id === "advance") return goOn(event.target);
  setLeaving(true);
  await saveAll();
  follow(event.target);
});

// Without this script, they would leave the step and its unsent answers behind.
function enableButtons() {
  for (const button of document.querySelectorAll("[data-saves]")) button.disabled = false;
}

// The server may have drawn a swapped-in question before its latest answer arrived.
document.addEventListener("htmx:afterSettle", () => {
  for (const [id, value] of given) show(document.getElementById(id), value);
  tally();
  enableButtons();
});
document.addEventListener("visibilitychange", save);
window.addEventListener("beforeunload", (event) => {
  if (unsaved.size && isInTrouble()) event.preventDefault();
});

// On a slow network, someone may have answered before this script came.
const isChanged = (field) => field.checked !== field.defaultChecked || (["textarea", "text"].includes(field.type) && field.value !== field.defaultValue);

function begin() {
  for (const each of [given, unsaved, refused]) each.clear();
  isLeaving = false;
  for (const question of allQuestions()) {
    if ([...question.elements].some(isChanged)) answer(question, valueOf(question));
    else if (kept(question.id) !== null) answer(question, kept(question.id));
  }
  tally();
  enableButtons();
  const firstMissing = document.querySelector(".question.missing");
  if (firstMissing) pointAt(firstMissing);
}

begin();
document.addEventListener("evalsite:item", begin);
