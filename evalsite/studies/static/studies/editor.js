// The study editor. The server draws every form; this only asks for it again, and for the preview, as things change.

const PAUSE = 400; // milliseconds without typing
// The frame runs no script and loads nothing from elsewhere, and none of its links leads anywhere.
const PREVIEW_HEAD = `<head><meta http-equiv="Content-Security-Policy" content="default-src 'self' 'unsafe-inline'; script-src 'none'">
  <style>noscript, .bar { display: none } main { padding-top: 1rem !important } a { pointer-events: none } [data-saves] { opacity: 1 !important }</style>`;

const part = () => document.getElementById("part");
let isUnsent = Boolean(document.querySelector("[data-unsent]"));
let typing;
let previews = 0;
let edits = 0;

async function post(fields) {
  const response = await fetch(location.href, { method: "POST", body: fields, redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

function tell(text) {
  Object.assign(document.getElementById("notice"), { textContent: text, hidden: false }).scrollIntoView({ block: "center" });
}

async function redraw(source, name, value) {
  const [form, mine] = [part(), ++edits];
  if (source.files?.[0]?.size > Number(form.dataset.mostUpload)) {
    source.value = "";
    return tell(form.dataset.tooLarge);
  }
  const fields = new FormData(form);
  fields.set(name, value);
  form.ariaBusy = "true";
  const page = await post(fields).catch(() => null);
  form.ariaBusy = null;
  if (page === null) return tell(form.dataset.offline);
  if (form !== part()) return;
  if (mine !== edits) return redraw(source, name, value); // this answer lacks what was typed meanwhile
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("part");
  const focused = form.contains(document.activeElement) && document.activeElement;
  const known = new Set([...form.elements].map((each) => each.id));
  const open = [...form.querySelectorAll("details[open]")].map((each) => each.id);
  form.replaceWith(fresh);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  const controls = [...fresh.elements];
  const added = value.startsWith("add ") && controls.find((each) => each.id && !known.has(each.id));
  const same = focused && controls.find((each) => (focused.id ? each.id === focused.id : each.value === focused.value));
  (added || same || null)?.focus({ preventScroll: true });
  showPreview();
}

async function showPreview() {
  const frame = document.getElementById("preview");
  if (!frame) return;
  const [fields, mine] = [new FormData(part()), ++previews];
  for (const input of part().querySelectorAll("[type=file]")) fields.delete(input.name);
  fields.set(":preview", "");
  const page = await post(fields).catch(() => null);
  if (page === null || mine !== previews) return;
  frame.hidden = !page;
  document.getElementById("no-preview").hidden = Boolean(page);
  const quiet = new DOMParser().parseFromString(page, "text/html");
  for (const each of quiet.querySelectorAll("script")) each.remove();
  for (const each of quiet.querySelectorAll("[autofocus]")) each.removeAttribute("autofocus");
  frame.srcdoc = `<!doctype html>${quiet.documentElement.outerHTML.replace("<head>", PREVIEW_HEAD)}`;
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-guarded]")) return;
  isUnsent = true;
  edits += 1;
  clearTimeout(typing);
  typing = setTimeout(showPreview, PAUSE);
});

// On the way down, since the theme listens to every file input and fails on one that it has not drawn.
function changed(event) {
  const { target } = event;
  if (target.type === "file") event.stopPropagation();
  if ("redraws" in target.dataset) redraw(target, ":redraw", "");
  if ("submits" in target.dataset) target.form.requestSubmit();
}
document.addEventListener("change", changed, { capture: true });

document.addEventListener("submit", (event) => {
  if (event.submitter?.name === ":row") {
    event.preventDefault();
    isUnsent = true;
    redraw(event.submitter, ":row", event.submitter.value);
  } else if ("guarded" in event.target.dataset) {
    isUnsent = false;
  }
});

addEventListener("beforeunload", (event) => isUnsent && event.preventDefault());

function numberLines(text, numbers) {
  const draw = () => {
    numbers.textContent = text.value.split("\n").map((_line, index) => index + 1).join("\n");
    numbers.scrollTop = text.scrollTop;
  };
  text.addEventListener("input", draw);
  text.addEventListener("scroll", () => (numbers.scrollTop = text.scrollTop));
  draw();
  for (const link of document.querySelectorAll("[data-line]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const [lines, index] = [text.value.split("\n"), Number(link.dataset.line) - 1];
      const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
      text.focus();
      text.setSelectionRange(start, start + (lines[index] ?? "").length);
      text.scrollTop = (index - 5) * parseFloat(getComputedStyle(text).lineHeight);
    });
  }
}

if (document.getElementById("text")) numberLines(document.getElementById("text"), document.getElementById("line-numbers"));
document.querySelector("#part [aria-invalid]")?.focus();
showPreview();
