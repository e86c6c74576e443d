// The review page's side panel. It keeps the open tab and the selected item when the panel is reloaded.
"use strict";

const reviewPanel = (() => {
  const element = () => document.getElementById("panel");
  const spansOf = (item) => documentText.parse(item?.dataset.spans);
  const selected = {}; // By tab: the item's id and its place in the list.
  let tab = element().dataset.first;
  let scrolled = 0;

  const items = (of = tab) => [...document.querySelectorAll(`#${of} .item`)];
  const current = () => element().querySelector(".item.current");

  function select(item, { marking = true } = {}) {
    current()?.classList.remove("current");
    for (const added of element().querySelectorAll(".tools, .places, .whole")) added.remove();
    if (!item) return;
    selected[tab] = { id: item.id, index: items().indexOf(item) };
    item.classList.add("current");
    item.closest("details")?.setAttribute("open", "");
    if (item.dataset.draft) showWhole(item);
    offerPlaces(item);
    if (item.dataset.tools && (item.dataset.field ? "correctable" : "open") in element().dataset) {
      item.append(document.getElementById(`${item.dataset.tools}-tools`).content.cloneNode(true));
    }
    if (!document.querySelector("dialog[open]")) item.focus({ preventScroll: true });
    item.scrollIntoView({ block: "nearest" });
    if (marking) documentText.mark(spansOf(item), documentText.placesOf(spansOf(item))[0]);
  }

  // The list holds only a draft's first words, so that a long contract's page stays small.
  function showWhole(item) {
    const textContent = spansOf(item).map(documentText.wordsOf).join("\n");
    item.querySelector("blockquote").after(Object.assign(document.createElement("p"), { className: "whole wording", textContent }));
  }

  // Words that stand in several places get a button for each.
  function offerPlaces(item) {
    const places = documentText.placesOf(spansOf(item));
    if (places.length < 2) return;
    const row = document.getElementById("places").content.firstElementChild.cloneNode(true);
    const button = row.querySelector("button");
    button.replaceWith(...places.map((place, n) => {
      const copy = Object.assign(button.cloneNode(), { textContent: n + 1, ariaPressed: n === 0 });
      copy.dataset.place = place.join("-");
      return copy;
    }));
    item.append(row);
  }

  // A button leads to one of the item's own places, or to other words, such as a runner-up's.
  function showPlace(button) {
    const item = button.closest(".item");
    const places = documentText.parse(button.dataset.place);
    for (const other of item.querySelectorAll(".places button")) other.ariaPressed = other === button;
    documentText.mark(button.closest(".runner-up") ? places : spansOf(item), places[0]);
    item.querySelector(".shown")?.classList.remove("shown");
    button.classList.add("shown");
  }

  // Goes round the selected item's places, and then its runners-up's words.
  function nextPlace() {
    const [own, others] = [".places button", ".runner-up [data-place]"].map((it) => [...(current()?.querySelectorAll(it) ?? [])]);
    const round = [...(own.length ? own : [null]), ...others];
    const at = Math.max(round.findIndex((button) => button?.matches(".shown")), 0);
    const next = round[(at + 1) % round.length];
    if (next) return showPlace(next);
    current()?.querySelector(".shown")?.classList.remove("shown");
    documentText.mark(spansOf(current()));
  }

  function nextDoubt() {
    const doubtful = items("terms").filter((item) => item.matches(".doubtful"));
    if (!doubtful.length) return;
    showTab("terms");
    select(doubtful[(doubtful.indexOf(current()) + 1) % doubtful.length]);
  }

  // Opens one of the checklist's groups at its top.
  function showGroup(name) {
    const group = document.getElementById(`checks-${name}`);
    for (const folded of [group, ...group.querySelectorAll("details")]) folded.open = true;
    if (group.querySelector(".item")) select(group.querySelector(".item"));
    else group.querySelector("summary").focus({ preventScroll: true });
    group.scrollIntoView({ block: "start" });
  }

  function showTab(name) {
    tab = name;
    for (const button of element().querySelectorAll("[role=tab]")) {
      button.setAttribute("aria-selected", button.dataset.tab === name);
      document.getElementById(button.dataset.tab).hidden = button.dataset.tab !== name;
    }
  }

  function open(name) {
    showTab(name);
    const { id, index = 0 } = selected[name] ?? {};
    const listed = items();
    const start = id === undefined && listed.find((item) => item.matches(".held .item, .term"));
    select(listed.find((item) => item.id === id) ?? (start || listed[Math.min(index, listed.length - 1)]));
    if (start) document.getElementById(name).scrollTop = 0;
  }

  function move(by) {
    const listed = items();
    select(listed[Math.min(Math.max(listed.indexOf(current()) + by, 0), listed.length - 1)]);
  }

  // Restores the tab and the selection after the server has sent a new panel.
  function restore() {
    documentText.markUncovered(items("gaps").flatMap(spansOf));
    const { made } = element().dataset;
    if (made && tab !== "gaps") selected[(tab = "drafts")] = { id: `draft-${made}` };
    showTab(tab);
    document.getElementById(tab).scrollTop = scrolled;
    open(tab);
  }

  // A click in the text selects the draft, or the uncovered paragraph, that is there.
  function selectAt(start, end) {
    for (const name of [tab, "drafts", "gaps"]) {
      const found = items(name).find((item) => spansOf(item).some(([from, to]) => from < end && start < to));
      if (found) {
        showTab(name);
        return select(found);
      }
    }
  }

  document.addEventListener("scroll", ({ target }) => target.id === tab && (scrolled = target.scrollTop), true);
  document.addEventListener("click", ({ target }) => {
    const [button, item] = [target.closest("[role=tab]"), target.closest(".item")];
    const start = documentText.startOf(target);
    if (button) open(button.dataset.tab);
    else if (item && item !== current()) select(item);
    else if (start >= 0 && getSelection().isCollapsed) selectAt(start, start + documentText.lengthOf(target));
  });

  restore();
  const [linked] = documentText.parse(new URLSearchParams(location.search).get("span"));
  if (linked) {
    select(items().find((item) => spansOf(item).some(([start]) => start === linked[0])), { marking: false });
    documentText.mark([linked]);
  } else scrollTo(0, 0); // On a phone, selecting an item has scrolled the head away.

  return {
    element, items, current, spansOf, open, move, restore, showPlace, nextPlace, nextDoubt, showGroup,
    refocus: () => current()?.focus({ preventScroll: true }),
  };
})();
