// On a document's page: marks the selected words as an example, and opens the topics' passages.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-shows-topics]")) document.getElementById("topic-passages").showModal();
  const dialog = document.getElementById("mark-topic");
  const span = target.closest("[data-marks-topic]") && documentText.selection();
  if (!span || !dialog) return;
  dialog.querySelector("[name=place]").value = span.join("-");
  dialog.querySelector("blockquote").textContent = getSelection().toString().slice(0, 600);
  dialog.showModal();
});
