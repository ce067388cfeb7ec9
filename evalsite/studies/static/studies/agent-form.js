// Shows only the model settings that the chosen backend has.

const backend = document.querySelector("[name='model.backend']");

function update() {
  for (const field of document.querySelectorAll("[data-backends]")) {
    field.hidden = !field.dataset.backends.split(" ").includes(backend.value);
  }
}

backend.addEventListener("change", update);
update();
