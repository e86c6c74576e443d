// What every page shares: dialogs, notices, and forms that apply themselves.
"use strict";

(() => {
  const toasts = document.getElementById("toasts");
  let fading;

  // An open dialog covers the page, so a refusal goes into it, beside what the person typed.
  function placeNotice() {
    clearTimeout(fading);
    const inDialog = document.querySelector("dialog[open] .dialog-notice");
    if (toasts.querySelector(".bad")) inDialog?.replaceChildren(...toasts.children);
    else fading = setTimeout(() => toasts.replaceChildren(), 5000);
  }
  new MutationObserver(() => toasts.firstElementChild && placeNotice()).observe(toasts, { childList: true });
  placeNotice();

  function noAnswer() {
    toasts.replaceChildren(document.getElementById("no-answer").content.cloneNode(true));
  }
  document.addEventListener("htmx:sendError", noAnswer);
  document.addEventListener("htmx:responseError", (event) => event.detail.xhr.status === 500 && noAnswer());

  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-opens]");
    if (opener) document.getElementById(opener.dataset.opens).showModal();
    if (target.closest("[data-closes]")) target.closest("dialog").close();
    if (target.closest("[data-prints]")) window.print();
    if (target.closest("#toasts .notice")) toasts.replaceChildren();
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      if (target.closest("summary")?.parentElement !== menu) menu.open = false;
    }
  });
  document.addEventListener("close-dialog", () => document.querySelector("dialog[open]")?.close());
  // Each press of an arrow changes a closed list, so by keyboard a filter waits for its button.
  let byPointer = false;
  document.addEventListener("pointerdown", () => (byPointer = true));
  document.addEventListener("change", ({ target }) => byPointer && target.matches(".filters select") && target.form.requestSubmit());
  document.addEventListener("close", ({ target }) => target.querySelector(".dialog-notice")?.replaceChildren(), true);

  document.addEventListener("keydown", (event) => {
    byPointer = false;
    if (event.key === "Escape") for (const menu of document.querySelectorAll("details.menu")) menu.open = false;
    const search = document.querySelector("input[type=search]");
    if (event.key === "/" && search && !event.target.closest("input, select, textarea")) {
      event.preventDefault();
      search.focus();
    }
  });

  // A notice that came by the address must not come again with a reload.
  const address = new URL(location.href);
  if (address.searchParams.has("done")) {
    address.searchParams.delete("done");
    history.replaceState(null, "", address);
  }
})();
