// The review page's commands, which buttons name in data-command and review-keys.js binds to keys.
"use strict";

const reviewCommands = (() => {
  const workspace = document.getElementById("workspace");
  const { address, query } = workspace.dataset;
  const { post, ask, isBusy } = reviewChanges;
  const { current, spansOf } = reviewPanel;
  const written = (spans) => spans.map((span) => span.join("-")).join(",");
  const isOpen = () => "open" in reviewPanel.element().dataset;
  const isCorrectable = () => "correctable" in reviewPanel.element().dataset;
  const isOffered = (command) => document.querySelector(`[data-command=${command}]`);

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

  const editTyped = (dialog) => onDraft((item, draft) => ask(dialog, (form) => {
    const typed = JSON.parse(item.dataset.typed);
    for (const input of form.querySelectorAll("input")) {
      const value = typed[input.name];
      if (input.type === "checkbox") input.checked = Array.isArray(value) ? value.includes(input.value) : value;
      else input.value = value ?? "";
    }
    for (const part of form.querySelectorAll("details")) {
      part.open = [...part.querySelectorAll("input")].some((input) => input.name in typed);
    }
    return () => ({ draft });
  }));

  const commands = {
    next: () => reviewPanel.move(1),
    previous: () => reviewPanel.move(-1),
    accept() {
      const { field, value } = current()?.dataset ?? {};
      if (current()?.matches(".doubtful") && isCorrectable()) post({ action: "correct", field, value });
      else decide("accepted")();
    },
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
    condition: editTyped("condition"),
    traits: editTyped("traits"),
    "accept-above": () => isOpen() && ask("accept-above", (form) => form.elements.percent.select()),
    confirm: () => isOffered("confirm") && ask("confirm", (form) => (form.querySelector(":invalid") ?? form.querySelector(".primary")).focus()),
    "reject-document": () => isOpen() && ask("reject-document"),
    withdraw: () => isOffered("withdraw") && ask("withdraw"),
    move: () => ask("move"),
    analyse: () => isOffered("analyse") && post({ action: "analyse" }),
    retry: () => post({ action: "retry" }),
    skip: () => isBusy() || location.assign(`${address}/next${query}`),
    help: () => ask("help"),
    "runner-up"(button) {
      const { value, spans } = button.closest(".runner-up").dataset;
      post({ action: "correct", field: button.closest(".item").dataset.field, value, spans });
    },
    set: ({ dataset: { field, value } }) => post({ action: "correct", field, value }),
    unset: ({ dataset: { field } }) => post({ action: "restore", field }),
    roles: (button) => ask("roles", (form) => {
      const parties = JSON.parse(button.dataset.roles);
      const inputs = [...form.elements.role];
      inputs.forEach((input, n) => {
        input.parentElement.hidden = input.disabled = !parties[n];
        [input.previousElementSibling.textContent, input.value] = parties[n] ?? [];
      });
      return () => ({ field: "roles", value: inputs.slice(0, parties.length).map(({ value }) => value).join(",") });
    }),
    kind: () => ask("kind", (form) => () => {
      const [field, value] = form.elements.choice.value.split(" ");
      return { field, value };
    }),
    companies: () => ask("companies"),
    forget: ({ dataset: { value } }) => post({ action: "forget", value }),
    // Each press goes to the next of the button's places.
    words(button) {
      const spans = documentText.parse(button.dataset.place);
      const places = documentText.placesOf(spans);
      button.dataset.at = (Number(button.dataset.at ?? -1) + 1) % places.length;
      documentText.mark(spans, places[button.dataset.at]);
    },
    place: (button) => reviewPanel.showPlace(button),
    "next-place": () => reviewPanel.nextPlace(),
    "next-doubt": () => reviewPanel.nextDoubt(),
    checks: (button) => reviewPanel.showGroup(button.dataset.group),
    landmark: (button) => documentText.nextLandmark(button?.dataset.landmarks),
    picture: () => pagePicture.toggle("text"),
    "picture-alone": () => pagePicture.toggle("page"),
    layout: (button) => pagePicture.arrange(button.dataset.layout),
    "page-back": () => pagePicture.turn(-1),
    "page-on": () => pagePicture.turn(1),
    "zoom-in": () => pagePicture.zoom(1),
    "zoom-out": () => pagePicture.zoom(-1),
    "zoom-fit": () => pagePicture.zoom(0),
    "show-page": (button) => pagePicture.open(pagePicture.boxesOf(button.parentElement)),
  };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-command]");
    if (button) commands[button.dataset.command](button);
  });
  document.addEventListener("close", () => document.querySelector("dialog[open]") || reviewPanel.refocus(), true);

  const selectionTools = document.getElementById("selection-tools");
  selectionTools?.addEventListener("mousedown", (event) => event.preventDefault());
  // A press on a button must not drop the selection that its command is about to use.
  workspace.addEventListener("mousedown", (event) => event.target.closest(".tools") && event.preventDefault());
  document.addEventListener("selectionchange", () => {
    if (!selectionTools) return;
    const chosen = getSelection();
    selectionTools.hidden = chosen.isCollapsed || !chosen.anchorNode?.parentElement?.closest("#text");
    selectionTools.querySelector("[data-command=create]").hidden = !isOpen();
    selectionTools.querySelector(".for-draft").hidden = !isOpen() || !current()?.dataset.draft;
  });

  return commands;
})();
