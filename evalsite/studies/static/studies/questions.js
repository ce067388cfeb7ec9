// The questions on the page: what they show, and which of them can be seen.

const TYPED = "textarea, select, [type=text], [type=number]";

// With the follow-ups that no answer has brought up.
export const allQuestions = () => [...document.querySelectorAll(".question")];
export const questions = () => allQuestions().filter((question) => !question.hidden);

export function valueOf(question) {
  if (question.matches(".labels")) return [...question.querySelectorAll(":checked")].map(({ value }) => value).join("|");
  const field = question.querySelector(`input:checked, ${TYPED}, [type=range]:not([data-untouched])`);
  return field?.value ?? "";
}

export const nextQuestion = () => questions().find((question) => !valueOf(question));

export function show(question, value) {
  for (const radio of question.querySelectorAll("[type=radio]")) radio.checked = radio.value === value;
  for (const box of question.querySelectorAll("[type=checkbox]")) box.checked = value.split("|").includes(box.value);
  const field = question.querySelector(`${TYPED}, [type=range]`);
  if (field && field.value !== value) field.value = value;
  if (field?.type === "range") {
    field.toggleAttribute("data-untouched", value === "");
    question.querySelector("output").value = value;
  }
}

export const topOfView = () => document.querySelector(".bar").getBoundingClientRect().bottom;

// Whether a line of it shows between the bar and the dock. A question about a reply needs that reply's last line too.
export function isInView(question) {
  const LINE = 24;
  const bottomOfView = Math.min(innerHeight, document.querySelector(".single .dock, #advance")?.getBoundingClientRect().top ?? Infinity);
  const parts = [question, question.closest(".ratings")?.previousElementSibling].filter(Boolean);
  return parts.every((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > topOfView() + LINE && top < bottomOfView - LINE;
  });
}

export function pointAt(question) {
  question.scrollIntoView({ block: "center" });
  (question.querySelector(`${TYPED}, [type=range]`) ?? question).focus({ preventScroll: true });
}
