// Sends dropped or chosen files one at a time, or together as pages, and lists what became of each.
"use strict";

(() => {
  const form = document.getElementById("upload");
  const receipts = document.getElementById("receipts");
  let sending = Promise.resolve();
  let unsent = 0;

  function line(name, state, tone) {
    const item = document.createElement("li");
    const badge = Object.assign(document.createElement("span"), { className: `badge ${tone}`, textContent: state });
    item.append(Object.assign(document.createElement("span"), { textContent: name }), " ", badge);
    return item;
  }

  async function send(files, name, action, choices, waiting) {
    const refuse = (why) => waiting.replaceWith(line(name, why, "bad"));
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (size > Number(form.dataset.mostBytes)) return refuse(form.dataset.tooLarge);
    choices.delete("file");
    for (const file of files) choices.append("file", file);
    try {
      const answer = await fetch(action, { method: "POST", body: choices, headers: { "HX-Request": "true" } });
      const { body } = new DOMParser().parseFromString(await answer.text(), "text/html");
      if (answer.ok && body.querySelector("li")) waiting.replaceWith(...body.querySelectorAll("li"));
      else refuse(body.querySelector(".notice")?.textContent ?? form.dataset.lost);
    } catch {
      refuse(form.dataset.lost);
    }
  }

  function take(files) {
    if (!files.length) return;
    const joins = form.elements.join.checked;
    const batch = `${Date.now()}-${Math.random()}`; // It ties signatures and receipts to their contract.
    form.elements.join.checked = false;
    for (const group of joins ? [files] : files.map((file) => [file])) {
      const name = group.map((file) => file.name).join(", ");
      const waiting = receipts.appendChild(line(name, form.dataset.sending, "plain"));
      waiting.className = "sending";
      const choices = new FormData(form);
      choices.set("batch", batch);
      unsent += 1;
      sending = sending.then(async () => {
        await send(group, name, joins ? form.dataset.joinAction : form.action, choices, waiting);
        unsent -= 1;
        if (unsent % 10 === 0) htmx.trigger(document.body, "queue-changed");
      });
    }
  }

  form.elements.file.addEventListener("change", ({ target }) => {
    const files = [...target.files];
    target.value = "";
    take(files);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    form.classList.add("dragged-over");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dragged-over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    form.classList.remove("dragged-over");
    const files = [];
    for (const item of event.dataTransfer.items) {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) receipts.append(line(entry.name, form.dataset.folder, "bad"));
      else if (item.kind === "file") files.push(item.getAsFile());
    }
    take(files);
  });
  addEventListener("beforeunload", (event) => unsent && event.preventDefault());
})();
