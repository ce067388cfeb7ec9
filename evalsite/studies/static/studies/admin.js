// What the admin's theme lacks for screen readers and keyboards. Its templates have no block in which to add it.

addEventListener("load", () => {
  (document.getElementById("main") ?? document.getElementById("page"))?.setAttribute("role", "main");
  document.getElementById("nav-sidebar-inner")?.setAttribute("aria-label", "evalsite");
  // The theme makes each of these a landmark, all with the same name.
  for (const box of document.querySelectorAll(".simplebar-content-wrapper")) {
    for (const name of ["role", "aria-label"]) box.removeAttribute(name);
  }
});

// A study's page holds several tabs' panels. The address's fragment names a panel, or something in one.
function showPanel() {
  const panels = [...document.querySelectorAll("[data-panel]")];
  if (!panels.length) return;
  const name = location.hash.slice(1);
  const target = document.getElementById(name);
  const shown = panels.find((panel) => panel.dataset.panel === name || panel.contains(target)) ?? panels[0];
  for (const panel of panels) panel.classList.toggle("es-shown", panel === shown);
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.ariaCurrent = tab.dataset.tab === shown.dataset.panel ? "page" : null;
  }
  target?.scrollIntoView();
}

addEventListener("DOMContentLoaded", showPanel);
addEventListener("hashchange", showPanel);

addEventListener("click", async ({ target }) => {
  const button = target.closest?.("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // The clipboard's own interface exists only over HTTPS and on this machine.
  const isCopied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  if (!isCopied) return;
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
});
