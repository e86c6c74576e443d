// Opens a cell in the dialog, and reads its row again after a verdict.
"use strict";

(() => {
  let opened;

  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.target.id !== "checked") return;
    opened = detail.requestConfig.elt.closest("td");
    document.getElementById("checking").showModal();
  });

  document.addEventListener("cell-judged", async () => {
    const row = opened.parentElement;
    const [body, down, across] = [row.parentElement, row.sectionRowIndex, opened.cellIndex];
    await htmx.ajax("GET", `/app/grid/rows/${row.dataset.row}${location.search}`, { target: row, swap: "outerHTML" });
    body.rows[down].cells[across].querySelector("button").focus();
  });
})();
