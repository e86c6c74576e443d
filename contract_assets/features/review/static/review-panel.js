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
    element().querySelector(".tools")?.remove();
    if (!item) return;
    selected[tab] = { id: item.id, index: items().indexOf(item) };
    item.classList.add("current");
    if (item.dataset.tools && (item.dataset.field ? "correctable" : "open") in element().dataset) {
      item.append(document.getElementById(`${item.dataset.tools}-tools`).content.cloneNode(true));
    }
    if (!document.querySelector("dialog[open]")) item.focus({ preventScroll: true });
    item.scrollIntoView({ block: "nearest" });
    if (marking) documentText.mark(spansOf(item));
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
    select(listed.find((item) => item.id === id) ?? listed[Math.min(index, listed.length - 1)]);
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
  }

  return { element, items, current, spansOf, open, move, restore, refocus: () => current()?.focus({ preventScroll: true }) };
})();
