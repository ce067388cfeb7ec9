// Shows only the settings that the chosen backend and memory method have.

function update() {
  for (const field of document.querySelectorAll("[data-if]")) {
    field.hidden = !field.dataset.is.split(" ").includes(document.getElementsByName(field.dataset.if)[0].value);
  }
}

document.addEventListener("change", update);
update();
