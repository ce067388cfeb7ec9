// What the admin's theme lacks for screen readers and keyboards. Its templates have no block in which to add it.

addEventListener("load", () => {
  (document.getElementById("main") ?? document.getElementById("page"))?.setAttribute("role", "main");
  document.getElementById("nav-sidebar-inner")?.setAttribute("aria-label", "evalsite");
  // The theme makes each of these a landmark, all with the same name.
  for (const box of document.querySelectorAll(".simplebar-content-wrapper")) {
    for (const name of ["role", "aria-label"]) box.removeAttribute(name);
  }
});
