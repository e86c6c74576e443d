// The review page's commands, by key or by button, and how their changes reach the server.
"use strict";

(() => {
  const workspace = document.getElementById("workspace");
  const { address, query, textDigest } = workspace.dataset;
  const { current, spansOf } = reviewPanel;
  const written = (spans) => spans.map((span) => span.join("-")).join(",");
  const isOpen = () => "open" in reviewPanel.element().dataset;
  const isCorrectable = () => "correctable" in reviewPanel.element().dataset;
  const isOffered = (command) => document.querySelector(`[data-command=${command}]`);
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

  // Shows a span with the text around it in a text box, so that it can be reselected by keyboard.
  function offerWords(form, span, margin, { caret = null } = {}) {
    const box = form.querySelector(".words");
    const context = documentText.around(span, margin);
    box.value = context.text.slice(0, context.local(caret ?? span[0]));
    const above = box.scrollHeight > box.clientHeight ? box.scrollHeight - 60 : 0;
    box.value = context.text;
    box.setSelectionRange(context.local(caret ?? span[0]), context.local(caret ?? span[1]));
    box.scrollTop = above;
    const echo = () => {
      const end = caret === null ? box.selectionEnd : undefined;
      form.querySelector(".chosen").textContent = box.value.slice(box.selectionStart, end);
    };
    box.onkeyup = box.onpointerup = box.onselect = echo;
    box.onbeforeinput = (event) => event.preventDefault();
    echo();
    return () => [context.global(box.selectionStart), context.global(box.selectionEnd)];
  }

  const extent = (item) => [spansOf(item)[0][0], spansOf(item).at(-1)[1]];
  const onDraft = (command) => () => isOpen() && current()?.dataset.draft && command(current(), current().dataset.draft);
  const decide = (state) => onDraft((item, draft) => {
    post({ action: "decide", draft, state });
    if (state !== "pending") reviewPanel.move(1);
  });

  function correctTerm(item) {
    const { field, value, control: wanted } = item.dataset;
    const evidence = documentText.selection();
    ask("term", (form) => {
      form.querySelector(".term-name").textContent = item.querySelector(".name").textContent;
      form.querySelector(".term-machine").textContent = item.querySelector(".machine").textContent;
      const context = evidence && documentText.around(evidence, 0);
      form.querySelector(".chosen").textContent = context?.text.slice(...evidence.map(context.local)) ?? "";
      for (const part of form.querySelectorAll("[data-for]")) {
        const control = part.querySelector("[name=value]");
        part.hidden = control.disabled = part.dataset.for !== wanted;
        control.value = value;
      }
      const control = form.querySelector("[name=value]:enabled");
      control.focus();
      control.select?.();
      return () => ({ field, spans: evidence ? written([evidence]) : "" });
    });
  }

  const recategorise = onDraft((item, draft) => ask("category", (form) => {
    form.elements.category.value = item.dataset.category;
    return () => ({ draft });
  }));

  const commands = {
    next: () => reviewPanel.move(1),
    previous: () => reviewPanel.move(-1),
    accept: decide("accepted"),
    reject: decide("rejected"),
    adopt: onDraft((item, draft) => item.querySelector(".twin") && post({ action: "adopt", draft })),
    undo() {
      const { field, corrected } = current()?.dataset ?? {};
      if (corrected !== undefined && isCorrectable()) post({ action: "restore", field });
      else decide("pending")();
    },
    edit: () => (current()?.dataset.field ? isCorrectable() && correctTerm(current()) : recategorise()),
    create() {
      const span = documentText.selection() ?? spansOf(current())[0] ?? [0, 1];
      if (!isOpen()) return;
      ask("create", (form) => {
        const chosen = offerWords(form, span, 2);
        return () => ({ spans: written([chosen()]) });
      });
    },
    span: onDraft((item, draft) => {
      const span = documentText.selection() ?? extent(item);
      ask("span", (form) => {
        const chosen = offerWords(form, span, 2);
        return () => ({ draft, spans: written([...(form.querySelector(".adding").checked ? spansOf(item) : []), chosen()]) });
      });
    }),
    split: onDraft((item, draft) => {
      const [start, end] = extent(item);
      const context = documentText.around([start, end], 0);
      const border = context.text.slice(context.local(start), context.local(end)).search(/(?<=\n|\p{L}[.;] )/u);
      const caret = documentText.selection()?.[0] ?? context.global(context.local(start) + Math.max(border, 0));
      ask("split", (form) => {
        const chosen = offerWords(form, [start, end], 0, { caret });
        return () => ({ draft, at: chosen()[0] });
      });
    }),
    merge: onDraft((item, draft) => ask("merge", (form) => {
      const nearest = item.nextElementSibling ?? item.previousElementSibling;
      form.elements.other.replaceChildren(...reviewPanel.items("drafts").filter((other) => other !== item).map((other) => {
        const name = `${other.querySelector(".name").textContent}: ${other.querySelector("blockquote").textContent}`;
        return new Option(name.slice(0, 90), other.dataset.draft, false, other === nearest);
      }));
      return () => ({ draft });
    })),
    condition: onDraft((item, draft) => ask("condition", (form) => {
      const condition = JSON.parse(item.dataset.condition ?? '{"min_inclusive": true, "investor_types": []}');
      for (const input of form.querySelectorAll("input")) {
        const value = condition[input.name];
        if (input.type === "checkbox") input.checked = Array.isArray(value) ? value.includes(input.value) : value;
        else input.value = value ?? "";
      }
      return () => ({ draft });
    })),
    "accept-above": () => isOpen() && ask("accept-above", (form) => form.elements.percent.select()),
    confirm: () => isOffered("confirm") && ask("confirm", (form) => (form.querySelector(":invalid") ?? form.querySelector(".primary")).focus()),
    "reject-document": () => isOpen() && ask("reject-document"),
    withdraw: () => isOffered("withdraw") && ask("withdraw"),
    analyse: () => isOffered("analyse") && post({ action: "analyse" }),
    retry: () => post({ action: "retry" }),
    skip: () => waiting.length || location.assign(`${address}/next${query}`),
    help: () => ask("help"),
    picture: () => documentText.togglePicture(),
    "page-back": () => documentText.turnPage(-1),
    "page-on": () => documentText.turnPage(1),
    "show-page"(button) {
      documentText.togglePicture(true);
      documentText.showPage(Number(button.dataset.page));
    },
  };

  // Shortcuts are matched by physical key, not by letter, so they also work in a Russian layout.
  const keys = {
    KeyJ: "next", KeyK: "previous", KeyA: "accept", KeyX: "reject", KeyU: "undo", KeyE: "edit", KeyW: "span",
    KeyM: "merge", KeyS: "split", KeyN: "create", KeyO: "condition", KeyL: "adopt", KeyC: "confirm", KeyD: "analyse",
    KeyP: "picture", KeyG: "skip",
  };
  const shiftedKeys = { KeyA: "accept-above", KeyX: "reject-document", KeyU: "withdraw" };
  const arrows = { ArrowDown: "next", ArrowUp: "previous" };

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) {
      if (event.key !== "Enter" || !event.target.matches("dialog :is(select, textarea)")) return;
      event.preventDefault();
      return event.target.form.requestSubmit(event.target.form.querySelector(".primary"));
    }
    const tab = !event.shiftKey && document.querySelectorAll("[role=tab]")[event.code.match(/^Digit(\d)/)?.[1] - 1];
    const byPlace = (event.shiftKey ? shiftedKeys : keys)[event.code];
    const name = event.key === "?" ? "help" : byPlace ?? (event.target.closest(".item") && arrows[event.key]);
    if (!tab && !name) return;
    event.preventDefault();
    if (name) commands[name]();
    else reviewPanel.open(tab.dataset.tab);
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-command]");
    if (button) commands[button.dataset.command](button);
  });
  document.addEventListener("close", () => document.querySelector("dialog[open]") || reviewPanel.refocus(), true);

  const selectionTools = document.getElementById("selection-tools");
  selectionTools.addEventListener("mousedown", (event) => event.preventDefault());
  // A press on a button must not drop the selection that its command is about to use.
  workspace.addEventListener("mousedown", (event) => event.target.closest(".tools") && event.preventDefault());
  document.addEventListener("selectionchange", () => {
    const chosen = getSelection();
    selectionTools.hidden = !isOpen() || chosen.isCollapsed || !chosen.anchorNode?.parentElement?.closest("#text");
    selectionTools.querySelector(".for-draft").hidden = !current()?.dataset.draft;
  });

  setInterval(() => {
    if ("moving" in reviewPanel.element().dataset && !waiting.length && !document.querySelector("dialog[open]")) {
      htmx.ajax("GET", `${address}/progress`, { swap: "none" }).catch(() => {});
    }
  }, 2000);
  addEventListener("beforeunload", (event) => waiting.length > 1 && event.preventDefault());
})();
