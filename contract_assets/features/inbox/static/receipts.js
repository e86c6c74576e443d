// Keeps the list of receipts through a reload of the tab, and true to what has become of each file.
"use strict";

(() => {
  const receipts = document.getElementById("receipts");
  const key = `receipts ${document.documentElement.lang} ${receipts.dataset.user}`;
  const AT_ONCE = 100;
  const linesOf = (html) => [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("li")];

  async function follow(lines) {
    const query = new URLSearchParams(lines.map((line) => ["id", line.dataset.id]));
    const answer = await fetch(`/app/inbox/outcomes?${query}`, { redirect: "manual" }).catch(() => null);
    if (!answer?.ok) return;
    const stored = new Map(linesOf(await answer.text()).map((line) => [line.dataset.id, line]));
    for (const line of lines) {
      const [shown, outcome] = [line, stored.get(line.dataset.id)].map((each) => each?.querySelector(".outcome"));
      if (!outcome) line.remove(); // The document was deleted.
      else if (shown && !shown.isEqualNode(outcome)) shown.replaceWith(outcome.cloneNode(true));
    }
  }

  async function followAll() {
    const lines = [...receipts.querySelectorAll("[data-id]")];
    while (lines.length) await follow(lines.splice(0, AT_ONCE));
  }

  function keep() {
    const answered = [...receipts.children].filter((line) => !line.matches(".sending"));
    sessionStorage.setItem(key, answered.map((line) => line.outerHTML).join(""));
  }

  receipts.append(...linesOf(sessionStorage.getItem(key) ?? ""));
  new MutationObserver(keep).observe(receipts, { childList: true, subtree: true });
  document.addEventListener("htmx:afterSwap", followAll);
  document.getElementById("clear-receipts").addEventListener("click", () => {
    for (const line of receipts.querySelectorAll("li:not(.sending)")) line.remove();
  });
  followAll();
})();
