// How the review page's changes reach the server, directly or from a dialog.
"use strict";

const reviewChanges = (() => {
  const workspace = document.getElementById("workspace");
  const { address, query, textDigest } = workspace.dataset;
  const waiting = [];

  // Changes are queued, and each is sent with the latest revision, so fast key presses cause no conflict.
  function post(values) {
    waiting.push(values);
    if (waiting.length === 1) sendNext();
  }

  function sendNext() {
    const values = { ...waiting[0], revision: reviewPanel.element().dataset.revision, text_digest: textDigest };
    workspace.setAttribute("aria-busy", "true");
    htmx.ajax("POST", address + query, { source: workspace, swap: "none", values }).catch(() => {}); // app.js tells.
  }

  workspace.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post" || xhr.getResponseHeader("HX-Redirect")) return;
    const saved = xhr.status === 200;
    const sent = waiting.shift();
    // After a refusal, drop the queued changes: they were made against an outdated page.
    if (!saved) waiting.length = 0;
    if (saved && sent.dialog) document.getElementById(sent.dialog).close();
    if (saved && sent.field) htmx.trigger(document.body, "corrected"); // The contract's status rests on its terms.
    reviewPanel.restore();
    if (waiting.length) setTimeout(sendNext);
    else workspace.removeAttribute("aria-busy");
  });

  // Opens a dialog. `prepare` fills its form, and may return a function that gives further values when it is sent.
  function ask(name, prepare = () => {}) {
    const dialog = document.getElementById(`ask-${name}`);
    const form = dialog?.querySelector("form");
    if (!form) return dialog?.showModal();
    form.reset();
    dialog.showModal();
    const more = prepare(form);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (waiting.some((values) => values.dialog)) return;
      const data = new FormData(form, event.submitter);
      const values = Object.fromEntries([...data.keys()].map((key) => [key, data.getAll(key)]));
      post({ ...values, ...more?.(), action: form.dataset.action, dialog: dialog.id });
    };
  }

  setInterval(() => {
    if ("moving" in reviewPanel.element().dataset && !waiting.length && !document.querySelector("dialog[open]")) {
      htmx.ajax("GET", `${address}/progress`, { swap: "none" }).catch(() => {});
    }
  }, 2000);
  addEventListener("beforeunload", (event) => waiting.length > 1 && event.preventDefault());

  return { post, ask, isBusy: () => waiting.length > 0 };
})();
