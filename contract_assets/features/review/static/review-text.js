// The review page's text pane: highlighting spans, reading the selection, and showing the page image.
// A span is [start, end] in code points of the record's text; JavaScript's own strings count UTF-16 units.
"use strict";

const documentText = (() => {
  const pane = document.getElementById("text");
  const picture = document.getElementById("picture");
  const paragraphs = [...pane.querySelectorAll("p[data-start]")];
  const starts = paragraphs.map((paragraph) => Number(paragraph.dataset.start));
  const length = (text) => [...text].length;
  let marked = [];
  let boxes = [];
  let page = 1;

  function indexAt(offset) {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  function parse(written) {
    return [...(written ?? "").matchAll(/(\d+)-(\d+)/g)].map((found) => [Number(found[1]), Number(found[2])]);
  }

  function markWithin(index, spans) {
    const letters = [...paragraphs[index].textContent];
    const parts = [];
    let done = 0;
    for (const [start, end] of spans) {
      const from = Math.max(start - starts[index], done);
      const to = Math.min(end - starts[index], letters.length);
      if (from >= to) continue;
      const mark = Object.assign(document.createElement("mark"), { textContent: letters.slice(from, to).join("") });
      parts.push(letters.slice(done, from).join(""), mark);
      done = to;
    }
    paragraphs[index].replaceChildren(...parts, letters.slice(done).join(""));
  }

  function mark(spans) {
    for (const index of marked) markWithin(index, []);
    const touched = new Set();
    const ordered = paragraphs.length ? [...spans].sort((a, b) => a[0] - b[0]) : [];
    for (const [start, end] of ordered) for (let i = indexAt(start); i <= indexAt(end - 1); i++) touched.add(i);
    marked = [...touched];
    for (const index of marked) markWithin(index, ordered);
    bringIntoView(pane, pane.querySelector("mark"));
    boxes = marked.flatMap((index) => (paragraphs[index].dataset.boxes ?? "").split(",").filter(Boolean))
      .map((box) => box.split(" ").map(Number));
    showPage(boxes[0]?.[0] ?? page);
  }

  function bringIntoView(scroller, element) {
    if (!element) return;
    const [frame, place] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
    if (place.top < frame.top + 40 || place.bottom > frame.bottom - frame.height / 4) {
      scroller.scrollTop += place.top - frame.top - frame.height / 4;
    }
  }

  function markUncovered(spans) {
    const uncovered = new Set(spans.map(([start]) => start));
    paragraphs.forEach((paragraph, index) => paragraph.classList.toggle("uncovered", uncovered.has(starts[index])));
  }

  // The span that the person has selected in the text, if any.
  function selection() {
    const chosen = getSelection();
    if (chosen.isCollapsed || !pane.contains(chosen.anchorNode)) return null;
    const range = chosen.getRangeAt(0);
    const inside = paragraphs.filter((paragraph) => range.intersectsNode(paragraph));
    if (!inside.length) return null;
    const offset = (paragraph, node, at, otherwise) => {
      const before = new Range();
      before.selectNodeContents(paragraph);
      if (paragraph.contains(node)) before.setEnd(node, at);
      else if (otherwise === "start") before.collapse(true);
      return Number(paragraph.dataset.start) + length(before.toString());
    };
    const start = offset(inside[0], range.startContainer, range.startOffset, "start");
    const end = offset(inside.at(-1), range.endContainer, range.endOffset, "end");
    return start < end ? [start, end] : null;
  }

  // The whole paragraphs around a span, with a conversion between their offsets and the document's.
  function around([start, end], margin) {
    const first = Math.max(indexAt(start) - margin, 0);
    const text = paragraphs.slice(first, indexAt(end - 1) + margin + 1).map((p) => p.textContent).join("\n");
    return {
      text,
      local: (offset) => [...text].slice(0, offset - starts[first]).join("").length,
      global: (units) => starts[first] + length(text.slice(0, units)),
    };
  }

  function showPage(number) {
    if (!picture) return;
    page = Math.min(Math.max(number, 1), Number(picture.dataset.pages));
    if (picture.hidden) return;
    const [image, overlay] = [picture.querySelector("img"), picture.querySelector("svg")];
    const address = picture.dataset.address + page;
    if (image.getAttribute("src") !== address) image.src = address;
    picture.querySelector("output").value = page;
    overlay.replaceChildren(...boxes.filter(([on]) => on === page).map(([, left, top, right, bottom]) => {
      const rect = document.createElementNS(overlay.namespaceURI, "rect");
      const sides = { x: left - 0.006, y: top - 0.003, width: right - left + 0.012, height: bottom - top + 0.006 };
      for (const [name, value] of Object.entries(sides)) rect.setAttribute(name, value);
      return rect;
    }));
    bringIntoView(picture.querySelector(".picture-scroll"), overlay.firstChild);
  }

  function togglePicture(shown = picture?.hidden) {
    if (!picture) return;
    picture.hidden = !shown;
    showPage(page);
  }

  picture?.querySelector("img").addEventListener("load", () => showPage(page));
  togglePicture(!matchMedia("(max-width: 44rem)").matches); // A phone has no room for it.

  return {
    parse, mark, markUncovered, selection, around, togglePicture, showPage,
    turnPage: (by) => showPage(page + by),
    startOf: (element) => Number(element.closest("p[data-start]")?.dataset.start ?? NaN),
    lengthOf: (element) => length(element.closest("p[data-start]").textContent),
  };
})();
