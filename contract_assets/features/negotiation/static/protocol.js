// Opens a point's dialog, and keeps a typed wording in this tab until it is saved.
"use strict";

(() => {
  const fieldOf = (form) => form.querySelector?.("textarea[data-draft]");

  function bringBack(within) {
    for (const field of within.querySelectorAll("textarea[data-draft]")) {
      field.value = sessionStorage.getItem(field.dataset.draft) ?? field.defaultValue;
      field.form.querySelector("[data-unsaved]").hidden = field.value === field.defaultValue;
    }
  }
  bringBack(document);

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "point") return;
    bringBack(target);
    document.getElementById("toasts").replaceChildren();
    target.showModal();
  });
  document.addEventListener("input", ({ target }) => target.dataset.draft && sessionStorage.setItem(target.dataset.draft, target.value));

  function forget(form) {
    if (!fieldOf(form)) return;
    sessionStorage.removeItem(fieldOf(form).dataset.draft);
    form.querySelector("[data-unsaved]").hidden = true;
  }
  document.addEventListener("reset", ({ target }) => forget(target));
  document.addEventListener("htmx:beforeOnLoad", ({ target, detail }) => {
    if (detail.xhr.status < 400 && !detail.requestConfig.parameters.strike) forget(target);
  });
})();
